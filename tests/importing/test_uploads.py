import base64

import pytest

from core.identity import Identity
from core.workspace import Workspace
from mcp_server.company import Company
from mcp_server.door import Door
from mcp_server.tools.imports import MAX_UPLOAD_BYTES, decoded
from web.limits import LARGEST_UPLOAD

EXPORT = (
    "ID,Name,Hire Date,Department,Salary,Rating,Manager\n1,Ann Lee,2020-01-01,Sales,61234,3.71,\n"
    "2,Bo Roy,2021-01-01,Sales,about 55555,4.42,<b>Cy</b>\n3,Di Poe,2021-01-01,Sales,58765,3.1,1\n4,Ed Kay,987654,,,,\n"
)
POLICY = "# Pets\n\n## 1. Dogs\n\n1.1 Dogs are welcome on Fridays.\n"


def upload(name, text):
    return {"name": name, "content": base64.b64encode(text.encode()).decode()}


@pytest.fixture
def use(desk):
    with (desk.workspace.root / "workspace.toml").open("a") as settings:
        settings.write('[[grants]]\nholder = "3"\nrole = "hr"\ndepartment = "Sales"\n')
    door = Door(Company(Workspace.open(desk.workspace.root, desk.workspace.today())))
    yield lambda tool, who="hr", **arguments: door.call(tool, arguments, Identity(who=who), from_app=True)
    door.company.state.close()


def test_a_preview_changes_nothing_and_shows_no_pay_or_rating(desk, use):
    before = desk.files()
    preview = use("preview_import", kind="people", **upload("staff.csv", EXPORT))
    assert (preview.status, preview.data["left_out"], preview.data["warnings"]) == ("answered", 1, 2)
    assert ["Salary", "pay"] in preview.table.rows
    assert "line 3" in preview.attachments[0].content
    assert "<b>" not in preview.summary.replace("\\<", "")
    assert not any(secret in preview.model_dump_json() for secret in ("61234", "55555", "987654", "3.71", "4.42"))
    assert desk.files() == before


def test_imported_people_get_their_rights_and_no_more(desk, use):
    assert use("import_file", kind="people", **upload("staff.csv", EXPORT)).status == "answered"
    assert use("describe_caller", who="1").data["roles"] == ["employee", "everyone", "manager"]
    for who in ("1", "3", "analyst"):
        assert use("import_file", who=who, kind="people", **upload("staff.csv", EXPORT)).status == "refused"
        assert use("withdraw_policy", who=who, source="pets.md").status == "refused"


def test_uploads_are_off_in_the_demo(call):
    assert call("add_policy", **upload("pets.md", POLICY)).status == "refused"
    assert call("preview_import", kind="people", **upload("staff.csv", EXPORT)).status == "refused"


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: "not base64!", "base64"),
        (lambda: "A" * (MAX_UPLOAD_BYTES * 4 // 3 + 8), "25 MB"),
        (lambda: upload("", "ID,Age\n1,40\n")["content"], "hire date"),
    ],
)
def test_a_bad_upload_names_the_cause(use, make, cause):
    result = use("import_file", kind="people", name="staff.csv", content=make())
    assert result.status == "error"
    assert cause in result.summary


def test_the_tools_take_the_largest_file_that_the_page_does():
    assert len(decoded(base64.b64encode(bytes(LARGEST_UPLOAD)).decode())) == MAX_UPLOAD_BYTES >= 25_000_000


def test_a_policy_is_added_replaced_and_withdrawn_and_no_version_is_lost(desk, use):
    root, newer = desk.workspace.root, POLICY.replace("Fridays", "Mondays")
    assert use("add_policy", **upload("../../pets.md", POLICY)).data["source"] == "pets.md"
    assert use("add_policy", **upload("pets.md", " ")).status == "error"
    assert use("add_policy", **upload("C:\\Users\\Ann\\pets.md", newer)).status == "answered"
    assert "Mondays" in use("search_policies", query="Are dogs welcome?").summary
    assert use("withdraw_policy", source="../workspace.toml").status == "error"
    assert use("withdraw_policy", source="pets.md").status == "answered"
    assert not list((root / "policies").iterdir())
    assert {path.read_text() for path in root.glob("withdrawn/*/pets.md")} == {POLICY, newer}
