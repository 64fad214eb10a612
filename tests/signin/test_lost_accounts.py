"""A workspace that loses its state database stays closed."""

import pytest

from cli.main import main
from core.errors import UserError
from core.workspace import Workspace
from state.accounts.users import add_account
from state.database import State
from web.app import create_app
from web.signin.guard import has_sign_in


@pytest.fixture
def workspace(tmp_path, database_url):
    if database_url:
        pytest.skip("about state.sqlite")
    (tmp_path / "workspace.toml").write_text("format = 1\n")
    state = State(tmp_path / "state.sqlite")
    add_account(state, "ann", "a long enough password", None)
    state.close()
    return Workspace.open(tmp_path)


def test_an_emptied_database_stops_the_server_even_if_no_marker_was_ever_written(workspace):
    workspace.state_location.write_bytes(b"")
    for _ in range(2):
        with pytest.raises(UserError, match=r"state\.sqlite is empty"):
            create_app(workspace)


def test_a_deleted_database_stops_the_server(workspace):
    assert has_sign_in(workspace)
    for path in workspace.root.glob("state.sqlite*"):
        path.unlink()
    with pytest.raises(UserError, match="had accounts"):
        create_app(workspace)


def test_removing_the_last_account_on_purpose_opens_it_again(workspace):
    assert has_sign_in(workspace)
    main(["user", "remove", "ann", "--workspace", str(workspace.root)])
    assert not has_sign_in(workspace)
