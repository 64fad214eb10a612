import httpx2
import pytest

from tests.support.browser import browser, visit  # noqa: F401
from tests.support.company import JONAS, MAYA, PASSWORD, company_workspace, email_of, user
from tests.support.identity_provider import identity_provider
from tests.support.served import serving


@pytest.fixture
def company(demo_root, tmp_path):
    return company_workspace(demo_root, tmp_path / "acme")


@pytest.fixture(scope="session")
def provider():
    with identity_provider() as running:
        yield running


@pytest.fixture(scope="session")
def served(demo_root, tmp_path_factory, provider):
    """A company with the identity provider and two local accounts: maya, an employee, and root, an admin."""
    workspace = company_workspace(demo_root, tmp_path_factory.mktemp("signin") / "acme")
    user(workspace, "add", "maya", "--employee", MAYA)
    user(workspace, "add", "root", "--role", "admin")
    with serving(workspace, **provider.settings) as running:
        yield running


@pytest.fixture(scope="session")
def jonas(served):
    return {"sub": "jonas-1", "email": email_of(served.workspace, JONAS), "email_verified": True}


@pytest.fixture
def client(served):
    """`client()`: a new cookie jar; `client("maya")`: one that has signed in."""
    opened = []

    def new(name=None, password=PASSWORD):
        opened.append(httpx2.Client(base_url=served.url, timeout=60, trust_env=False))
        if name:
            assert opened[-1].post("/signin", data={"name": name, "password": password}).status_code == 303
        return opened[-1]

    yield new
    for each in opened:
        each.close()
