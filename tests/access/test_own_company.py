"""Rights and writes on an export with the faults that real ones have."""

from datetime import date

import pytest

from core.errors import UserError
from core.identity import Identity
from core.workspace import Workspace
from mcp_server.company import Company
from mcp_server.door import Door
from tests.support.company import hrdesk

PEOPLE = """id,name,email,hire date,termination date,department,manager id
A1,Ada Top,ada@x.example,2015-01-15,,Sales,
B1,Ben Gone,ben@x.example,2016-01-15,2025-06-30,Sales,A1
C1,Cy Lone,cy@x.example,2017-01-15,,Sales,B1
D1,Di Back,di@x.example,2018-01-15,2020-06-30,Legal,
D2,Di Back,di@x.example,2024-01-15,,Legal,
G1,Gus Later,gus@x.example,2027-01-15,,Legal,
"""
GRANT = '\n[[grants]]\nholder = "cy@x.example"\nrole = "admin"\ndepartment = "Sales"\n'


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "people.csv").write_text(PEOPLE)
    assert hrdesk("init", tmp_path / "acme", "--people", tmp_path / "people.csv", "--today", "2026-09-12").code == 0
    return tmp_path / "acme"


def call(folder, tool, who, **arguments):
    company = Company(Workspace.open(folder, date(2026, 9, 12)))
    try:
        return Door(company).call(tool, arguments, Identity(who=who), from_app=True)
    finally:
        company.state.close()


def add_setting(folder, text):
    with (folder / "workspace.toml").open("a", encoding="utf-8") as settings:
        settings.write(text)


def test_a_leavers_reports_pass_to_the_next_leader(folder):
    assert call(folder, "list_time_off_requests", "A1", person="Cy").status == "answered"
    assert call(folder, "list_time_off_requests", "D2", person="Cy").status == "refused"


def test_a_rehire_with_a_new_id_is_found_by_address(folder):
    assert call(folder, "describe_caller", "di@x.example").data["person_id"] == "D2"


def test_someone_who_has_not_started_is_known_only_to_hr(folder):
    assert call(folder, "get_profile", "C1", person="Gus").status == "abstained"
    assert call(folder, "find_people", "C1", query="Gus").status == "abstained"
    assert "has not started" in call(folder, "get_profile", "hr", person="Gus").summary


def test_what_the_export_lacks_is_not_reported_as_none(folder):
    assert call(folder, "get_profile", "hr", person="Cy", detail="visa").status == "abstained"
    assert "None has been imported" in call(folder, "list_time_off_requests", "C1").summary


def test_one_departments_admin_does_not_read_the_audit_log(folder):
    add_setting(folder, GRANT)
    assert call(folder, "get_metric", "C1", metric="headcount", end="2026-09-12").value == 2
    assert call(folder, "get_audit_log", "C1").status == "refused"


def test_the_audit_log_does_not_show_what_was_asked_of_a_record(folder):
    call(folder, "check_parental_leave", "C1", start="2027-03-01")
    assert "2027" not in call(folder, "get_audit_log", "admin").model_dump_json()


@pytest.mark.parametrize("slip", ["valid_until = 2026-01-01\n", 'valid_to = "2026-01-01"\n'])
def test_a_mistyped_grant_is_named_and_grants_nothing(folder, slip):
    add_setting(folder, GRANT + slip)
    with pytest.raises(UserError, match=r"grant 1.*valid_"):
        Workspace.open(folder)


@pytest.mark.parametrize("pattern", ["warehouse/*.duckdb", "warehouse/current.json"])
def test_a_damaged_warehouse_says_what_to_do(folder, pattern):
    next(folder.glob(pattern)).write_bytes(b"half")
    ran = hrdesk("import", "people", folder.parent / "people.csv", "--workspace", folder)
    assert (ran.code, "Restore a backup" in ran.err) == (1, True)
