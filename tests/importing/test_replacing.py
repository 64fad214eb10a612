"""An import replaces what was there: it says what would go, knows the kind of file, and can be undone."""

import ast
import re
from pathlib import Path

import pytest

from core.errors import UserError
from mcp_server import importing
from mcp_server.importing.importer import recognise_kind
from mcp_server.importing.undo import import_to_undo, mapping_file, report_file, undo
from mcp_server.warehouse.store import current_version

PEOPLE = "Employee ID,Name,Hire Date,Department\n" + "".join(
    f"E{n},Ann No{chr(97 + n)},2020-01-13,Sales\n" for n in range(8)
)
BENEFITS = "Employee ID,Benefit,Plan,Start Date\nE1,Dental,Basic,2024-01-13\nE2,Medical,PPO,2024-01-13\n"


def test_a_file_of_another_kind_does_not_wipe_out_the_people(desk):
    desk.load(PEOPLE)
    preview = desk.load(BENEFITS, dry_run=True)
    assert preview.removals == [
        "6 of the 8 people: Ann Noa, Ann Nod, Ann Noe, Ann Nof, Ann Nog and 1 more.",
        "Everyone's names and departments, which this file does not hold.",
    ]
    assert (preview.removes_most, preview.looks_like) == (True, "benefits")
    with pytest.raises(UserError, match=r"looks like a benefits file.*6 of the 8 people.*--force"):
        desk.load(BENEFITS)
    assert desk.rows("count(*) FROM people") == [(8,)]
    desk.load(BENEFITS, force=True)
    assert desk.rows("count(*) FROM people") == [(2,)]


def test_undoing_brings_back_the_data_and_the_mapping(desk):
    desk.load(PEOPLE)
    desk.load(BENEFITS, "benefits")
    mapping = mapping_file(desk.workspace, "people").read_text()
    desk.load(BENEFITS, force=True)
    undo(desk.workspace, *import_to_undo(desk.workspace))
    assert (desk.rows("count(*) FROM people"), desk.rows("count(*) FROM benefit_enrolments")) == ([(8,)], [(2,)])
    assert mapping_file(desk.workspace, "people").read_text() == mapping
    with pytest.raises(UserError, match="no import to undo"):
        import_to_undo(desk.workspace)

    report = desk.load(BENEFITS.replace("Dental", "Vision"), "benefits")
    assert (report.removals, report.removes_most) == (["1 of the 2 enrolments, for Ann Nob."], False)
    stale = import_to_undo(desk.workspace)
    desk.load(BENEFITS, "benefits")
    with pytest.raises(UserError, match="Another import"):
        undo(desk.workspace, *stale)


def test_undoing_the_first_import_leaves_an_empty_workspace(desk):
    desk.load(PEOPLE)
    undo(desk.workspace, *import_to_undo(desk.workspace))
    assert current_version(desk.workspace) is None
    assert not mapping_file(desk.workspace, "people").exists()


def test_the_kind_of_a_file_is_recognised(desk):
    files = {
        BENEFITS: "benefits",
        PEOPLE: "people",
        "Staff No,Name,Start Date,Job Title,Country,PTO Balance\n1,A B,2020-01-13,Cook,Spain,3": "people",
        "Worker,Time Off Plan,Unit of Time,Balance\nA B,Vacation,Hours,80": "time-off",
        "Employee,Leave Type,From,To,Days,Status\nA B,Holiday,2026-01-13,2026-01-14,2,Approved": "time-off",
        "Email,Destination,Departure Date,Return Date\na@b.example,Spain,2026-01-13,2026-01-14": "travel",
        "Wer,Seit\n1,2020-01-13": "people",
        **{path.read_text(): path.stem for path in Path(importing.__file__).with_name("templates").iterdir()},
    }
    for content, kind in files.items():
        (desk.folder / "file.csv").write_text(content)
        assert recognise_kind(desk.workspace, desk.folder / "file.csv", None) == kind, content


@pytest.mark.parametrize("by_an_earlier_release", [False, True])
def test_a_saved_guess_gives_way_to_a_plain_heading_and_a_choice_does_not(desk, by_an_earlier_release):
    def load(content, **options):
        desk.load(content, **options)
        path = mapping_file(desk.workspace, "people")
        if by_an_earlier_release:
            path.write_text(path.read_text().partition("\nguessed:")[0])
        return desk.rows("valid_from, department FROM assignments")

    both = "ID,Start Date,Hire Date,Team,Department\n1,2024-01-13,2020-01-13,North,Sales\n"
    assert load("ID,Start Date,Team\n1,2024-01-13,North\n") == [("2024-01-13", "North")]
    assert load(both) == [("2020-01-13", "Sales")]
    assert load(both, roles={"Start Date": "hire_date"}) == load(both) == [("2024-01-13", "Sales")]
    assert load(both, roles={"Start Date": "unused"}) == [("2020-01-13", "Sales")]


def test_only_the_remedies_name_a_flag_or_a_command():
    """Every other message is shown on the Data page as it is."""
    for path in Path(importing.__file__).parent.rglob("*.py"):
        texts = [node.value for node in ast.walk(ast.parse(path.read_text("utf-8"))) if isinstance(node, ast.Constant)]
        named = [text for text in texts if re.search(r"(^|\s)--[a-z]|hrdesk [a-z]", str(text))]
        assert path.name == "remedies.py" or not named, f"{path.name}: word it with remedy()"


@pytest.mark.parametrize(("file", "lost"), [(mapping_file, "column choices"), (report_file, "list of rows")])
def test_an_import_and_its_undoing_stand_when_a_file_beside_the_data_cannot_be_written(desk, file, lost):
    desk.load(PEOPLE)
    assert report_file(desk.workspace, "people").read_bytes() == b"\xef\xbb\xbfwhere,outcome,reason\n"
    path = file(desk.workspace, "people")
    path.with_name(f".{path.name}.new").mkdir()  # in the way of the file's draft
    report = desk.load(PEOPLE + "E9,Bo Roy,2021-01-13,Sales\n")
    assert re.match(f"Imported 9 people.*{lost}.* not saved", report.headline("Imported"))
    assert desk.rows("count(*) FROM people") == [(9,)]
    assert not report_file(desk.workspace, "people").exists()
    said = undo(desk.workspace, *import_to_undo(desk.workspace))
    assert ("still that of the undone import" in said) == (file is mapping_file)
    assert desk.rows("count(*) FROM people") == [(8,)]
