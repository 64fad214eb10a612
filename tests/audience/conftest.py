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


@pytest.fixture
def door_to():
    """`door_to(folder)("search_policies", who="L1", query=...)`"""
    companies = []

    def open_door(root):
        companies.append(Company(Workspace.open(root)))
        door = Door(companies[-1])

        def call(tool, /, who="hr", today=None, **arguments):
            return door.call(tool, arguments, Identity(who=who, today=today), from_app=True)

        call.company = door.company
        return call

    yield open_door
    for company in companies:
        company.state.close()
