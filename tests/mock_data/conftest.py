import pytest

from core.workspace import Workspace
from mcp_server.warehouse.store import current_version, open_warehouse
from mock_data import build_company


@pytest.fixture(scope="session")
def company(tmp_path_factory):
    workspace = Workspace(tmp_path_factory.mktemp("company"), {})
    build_company(workspace)
    return open_warehouse(workspace, current_version(workspace))
