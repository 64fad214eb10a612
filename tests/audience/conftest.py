import pytest

from core.identity import Identity
from core.workspace import Workspace
from mcp_server.company import Company
from mcp_server.door import Door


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
