from contextlib import ExitStack, closing, contextmanager

import pytest

from core.identity import Identity
from core.workspace import Workspace
from mcp_server.company import Company
from mcp_server.door import Door
from tests.audience.firm import ROLES, copy_of, make_firm
from tests.support.company import user
from tests.support.served import serving


@pytest.fixture(scope="package")
def firm_root(tmp_path_factory):
    """Shared: never write to it."""
    return make_firm(tmp_path_factory.mktemp("firm") / "firm")


@pytest.fixture
def firm(firm_root, tmp_path):
    return copy_of(firm_root, tmp_path / "firm")


@pytest.fixture(scope="package")
def served_firm(firm_root, tmp_path_factory):
    """The running app, and a token for each role."""
    root, tokens = copy_of(firm_root, tmp_path_factory.mktemp("served") / "firm"), {}
    for role, employee in ROLES.items():
        user(root, "add", f"the-{role}", "--employee", employee)
        tokens[role] = user(root, "token", f"the-{role}").split()[0]
    with serving(root, HRDESK_RATE_LIMIT="1000") as served:
        yield served, tokens


@contextmanager
def _door(root):
    door = Door(Company(Workspace.open(root)))

    def call(tool, /, who="hr", today=None, **arguments):
        return door.call(tool, arguments, Identity(who=who, today=today), from_app=True)

    call.company = door.company
    with closing(door.company.state):
        yield call


@pytest.fixture
def door_to():
    """`door_to(folder)("search_policies", who="L1", query=...)`"""
    with ExitStack() as stack:
        yield lambda root: stack.enter_context(_door(root))


@pytest.fixture(scope="module")
def shared_firm(firm_root, tmp_path_factory):
    """The same, opened once, for tests that change nothing."""
    with _door(copy_of(firm_root, tmp_path_factory.mktemp("shared") / "firm")) as call:
        yield call
