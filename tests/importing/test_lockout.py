"""Accounts made on the Set-up page, and that neither an import nor a change to them locks its maker out."""

import pytest
from sqlalchemy import select

from core.identity import Identity
from core.workspace import Workspace
from mcp_server.company import Company
from mcp_server.door import Door
from mcp_server.importing import job
from mcp_server.tools import imports
from state.accounts import users
from state.tables.door import audit
from tests.importing.test_uploads import upload

HEADINGS = "ID,Name,Email,Hire Date,Exit Date,Department\n"
ANN, BO = "1,Ann Lee,ann@a.example,2020-01-13,,People\n", "2,Bo Roy,bo@a.example,2021-01-13,,Sales\n"


@pytest.fixture
def use(desk, monkeypatch):
    """Calls a tool as an account. Ann has made the first one."""
    monkeypatch.setattr(imports, "run_in_child", job._run)
    with (desk.workspace.root / "workspace.toml").open("a") as settings:
        settings.write('[[grants]]\nholder = "bo@a.example"\nrole = "hr"\n')
    desk.load(HEADINGS + ANN + BO)
    door = Door(Company(Workspace.open(desk.workspace.root, desk.workspace.today())))

    def call(tool, by="ann", **arguments):
        identity = users.find_account(door.company.state, by).identity() if by else Identity(who="hr")
        return door.call(tool, arguments, identity, from_app=True)

    call.state = door.company.state
    assert call("add_first_account", None, account="Ann", password="open sesame", employee="1").status == "answered"
    yield call
    door.company.state.close()


def test_no_import_locks_out_whoever_makes_it(desk, use):
    def imported(rows, by="ann", tool="import_file", **more):
        return use(tool, by, kind="people", **upload("people.csv", HEADINGS + rows), **more)

    use("add_account", account="bo@a.example")
    before = desk.files()
    for by, rows in [
        ("ann", BO),
        ("ann", ANN.replace(",,", ",2026-01-13,") + BO),
        ("ann", ANN.replace("2020", "2027") + BO),
        ("ann", f"X{ANN}X{BO}"),
        ("bo@a.example", ANN + BO.replace("bo@", "robert@")),  # the role was given to the address
    ]:
        assert "lock you out" in imported(rows, by, "preview_import").summary
        assert "lock you out" in imported(rows, by, force=True).summary
    assert desk.files() == before

    assert (
        "1 account whose employee is missing from this file or has left: bo@a.example."
        in imported(ANN).data["removals"][1]
    )
    assert use("describe_caller", "bo@a.example").status == "refused"
    assert use("undo_import", version=use("list_imports").data["undo"]["version"]).status == "answered"
    assert use("describe_caller", "bo@a.example").status == "answered"
    assert "bo@a.example (Bo Roy becomes Cy Poe)" in imported(ANN + BO.replace("Bo Roy", "Cy Poe")).data["notes"][-1]


def test_an_undo_does_not_either(desk, use):
    desk.load(HEADINGS + ANN + BO + "3,Cy Poe,,2026-01-13,,People\n")
    use("add_account", account="cy", employee="3", roles=["hr"])
    assert "lock you out" in use("undo_import", "cy", version=use("list_imports").data["undo"]["version"]).summary
    assert "has changed" in use("undo_import", version="an earlier one").summary
    assert desk.rows("count(*) FROM people") == [(3,)]


def test_an_admin_manages_accounts_and_keeps_their_own(use):
    assert use("add_first_account", None, account="eve", password="open sesame").status == "refused"
    password = use("add_account", account="cy", roles=["hr"]).data["password"]
    assert users.check_password(use.state, "cy", password, "")
    assert use("grant_role", "cy", account="cy", role="admin").status == "refused"
    assert use("grant_role", account="cy", role="analyst", department="sales", until="2027-01-31").status == "answered"
    assert use("revoke_role", account="cy", role="hr").status == "answered"
    assert use("link_account", account="cy", employee="bo@a.example").status == "answered"
    [cy] = use("list_accounts", search="CY").data["accounts"]
    assert (cy["person"], [role["label"] for role in cy["roles"]]) == (
        "Bo Roy",
        ["Analyst for Sales until 31 January 2027", "HR"],
    )
    assert use("reset_password", account="cy").data["password"] != password
    assert not users.check_password(use.state, "cy", password, "")

    for tool, more in [
        ("remove_account", {}),
        ("revoke_role", {"role": "admin"}),
        ("grant_role", {"role": "admin", "until": "2026-09-12"}),
        ("link_account", {"employee": "99"}),
    ]:
        assert use(tool, account="ann", **more).status == "error", tool
    assert use("remove_account", account="cy").status == "answered"
    assert use("list_accounts").data["total"] == 1
    with use.state.read() as connection:
        logged = str(connection.execute(select(audit)).all())
    assert "open sesame" not in logged
    assert password not in logged
