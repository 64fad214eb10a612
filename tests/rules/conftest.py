import pytest

from core.identity import Identity
from mcp_server.company import Company
from mcp_server.door import Door


@pytest.fixture
def door_to():
    """`door_to(workspace)("check_time_off", person=...)`, as HR."""
    companies = []

    def open_door(workspace):
        companies.append(Company(workspace))
        door = Door(companies[-1])
        return lambda tool, /, **arguments: door.call(tool, arguments, Identity(who="hr"))

    yield open_door
    for company in companies:
        company.state.close()
