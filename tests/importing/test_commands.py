from datetime import date

import pytest

from cli.main import main
from core.identity import Identity
from core.workspace import Workspace
from mcp_server.company import Company
from mcp_server.door import Door

POLICY = """\
# Time off

## 1. Allowance

1.1 Everyone gets 24 days of paid holiday a year.

1.2 Holiday is earned at the end of each month.

1.3 You may take only what you have earned.
"""


@pytest.fixture(autouse=True)
def in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HRDESK_EMBEDDER", "none")
    (tmp_path / "handbook" / "uk").mkdir(parents=True)
    (tmp_path / "handbook" / "uk" / "time-off.md").write_text(POLICY)


def write_template(kind, folder, capsys):
    capsys.readouterr()
    assert main(["import", kind, "--template"]) == 0
    (folder / f"{kind}.csv").write_text(capsys.readouterr().out)


def test_init_copies_policies_and_names_those_it_cannot_read(tmp_path, capsys):
    (tmp_path / "handbook" / "old.doc").write_bytes(b"old")
    assert main(["init", "acme", "--policies", "handbook", "--name", 'Acme "UK"']) == 0
    output = capsys.readouterr()
    assert (tmp_path / "acme" / "policies" / "uk" / "time-off.md").read_text() == POLICY
    assert "Not read: old.doc" in output.err
    assert "hrdesk serve --workspace acme" in output.out


def test_init_leaves_an_existing_workspace_alone(tmp_path, capsys):
    main(["init", "acme", "--policies", "handbook"])
    (tmp_path / "acme" / "policies" / "uk" / "time-off.md").write_text("edited")
    assert main(["init", "acme", "--policies", "handbook"]) == 1
    assert "already a workspace" in capsys.readouterr().err
    assert (tmp_path / "acme" / "policies" / "uk" / "time-off.md").read_text() == "edited"


@pytest.mark.parametrize("flags", [["--policies", "nowhere"], ["--policies", "handbook", "--people", "bad.csv"]])
def test_a_failed_init_leaves_nothing(tmp_path, flags):
    (tmp_path / "bad.csv").write_text("ID,Age\n1,40\n")
    assert main(["init", "new/acme", *flags]) == 1
    assert not (tmp_path / "new").exists()


def test_init_beside_the_policies_uses_them_where_they_are(tmp_path):
    (tmp_path / "handbook").rename(tmp_path / "policies")
    assert main(["init", ".", "--policies", "policies"]) == 0
    assert {path.name for path in tmp_path.iterdir()} == {"policies", "index", "workspace.toml"}


def test_the_templates_import_cleanly(tmp_path, capsys):
    write_template("people", tmp_path, capsys)
    assert main(["init", "acme", "--people", "people.csv", "--today", "2026-09-12"]) == 0
    for kind in ("people", "time-off", "travel", "benefits"):
        write_template(kind, tmp_path, capsys)
        assert main(["import", kind, "--workspace", "acme", f"{kind}.csv", "--today", "2026-09-12"]) == 0
        output = capsys.readouterr().out
        assert "0 left out" in output
        assert "not stored" not in output


def test_current_staff_and_leavers_may_be_two_files(tmp_path, capsys):
    (tmp_path / "now.csv").write_text("ID,Name,Hire Date\n1,Ann Lee,2020-01-01\n")
    (tmp_path / "gone.csv").write_text("ID,Name,Hire Date,Exit Date\n2,Bo Roy,2020-01-01,2021-01-01\n3,Cy Fox,,\n")
    main(["init", "acme", "--policies", "handbook"])
    assert main(["import", "people", "now.csv", "gone.csv", "--workspace", "acme", "--as-of", "2022-01-01"]) == 0
    assert "2 people, 1 of them employed" in capsys.readouterr().out
    assert "line 3 of gone.csv" in (tmp_path / "acme" / "imports" / "people-report.csv").read_text("utf-8")


RULES = """\
format: 1
time_off:
  unit: days
  allowance:
    clause: uk/time-off#1.1
    rows: [{from_years: 0, days: 24, quote: 24 days of paid holiday a year}]
  accrual: {schedule: monthly, clause: "uk/time-off#1.2", quote: earned at the end of each month}
  balance: {tested: first-day, clause: "uk/time-off#1.3", quote: only what you have earned}
"""


def test_files_and_rules_alone_give_a_verdict(tmp_path, capsys):
    (tmp_path / "people.csv").write_text("Staff No,Name,Start Date\n7,Ann Lee,25/03/2020\n")
    (tmp_path / "leave.csv").write_text("Staff No,Balance (days),As of\n7,3,2026-08-31\n")
    main(["init", "acme", "--policies", "handbook", "--people", "people.csv"])
    main(["import", "time-off", "leave.csv", "--workspace", "acme"])
    (tmp_path / "acme" / "rules.yaml").write_text(RULES)
    door = Door(Company(Workspace.open(tmp_path / "acme", date(2026, 9, 12))))

    def verdict(end):
        return door.call("check_time_off", {"start": "2026-10-05", "end": end}, Identity(who="7")).verdict

    assert (verdict("2026-10-09"), verdict("2026-10-12")) == ("allowed", "not_allowed")  # 3 days, and 2 for September
    door.company.state.close()
