"""A small British company whose rules.yaml is the starter file with its examples switched on."""

import re

import pytest

from cli.main import main
from core.workspace import Workspace
from mcp_server.warehouse.publish import new_warehouse, set_meta

HANDBOOK = """# Handbook

## 2.1 Who earns leave
Full-time and part-time employees earn annual leave.
## 2.2 Allowance
You get 24 days of annual leave a year, in proportion to a 5-day week.
## 2.3 Earning
Leave is earned at the end of each month; the first month is prorated.
## 2.4 Carrying over
Up to 5 days carry over and lapse after 31 March.
## 2.5 Balance
You may not take leave that you have not earned.
## 2.6 Notice
Ask at least two weeks ahead.
## 2.7 Stocktaking
Warehouse staff take no leave from 2 January to 15 January.
## 2.8 Cover
At any time, no more than half of a team may be away.
## 2.9 Sickness
You get 10 days of sick leave a year.
## 3.1 Working abroad
You may work abroad after 3 months of service.
## 3.2 Limit
Spend at most 90 days in any 180 days abroad.
## 3.3 Countries
Stay up to 60 days at a time in France or Spain. Any other country needs approval.
## 4.1 Remote work
You can work remotely once you have been here for six months.
## 5.1 Pension
All employees join the pension scheme after 90 days.
## 6.1 Parental leave
New parents get 6 weeks on full pay, or 18 weeks after a year of service.
## 7.1 Hotels
We pay up to £140 a night.
## 7.2 Claims
Send a receipt for anything over £10, within 60 days.
"""
# id, hired, left, department, type, working pattern, balance on 31 January 2027, of which carried over
STAFF = [
    ("ada", "2020-03-02", None, "Design", "full-time", None, 7, 5),
    ("bo", "2027-01-16", None, "Warehouse", "full-time", None, 1, 0),
    ("cy", "2022-05-09", None, "Design", "part-time", "1,1,1,0,0,0,0", 2, 0),
    ("di", "2021-01-04", None, "Design", "full-time", None, None, None),
    ("ed", "2021-01-04", None, "Design", None, None, 10, 0),
    ("flo", "2021-01-04", "2027-02-26", "Design", "full-time", None, 10, 0),
    ("gus", "2021-01-04", None, "Design", "Seasonal", None, 10, 0),
]


@pytest.fixture
def without_rules(tmp_path):
    (tmp_path / "policies").mkdir()
    (tmp_path / "policies" / "handbook.md").write_text(HANDBOOK, encoding="utf-8")
    (tmp_path / "workspace.toml").write_text('format = 1\ntoday = 2027-02-01\n[search]\nembedder = "none"\n')
    workspace = Workspace.open(tmp_path)
    with new_warehouse(workspace) as tables:
        set_meta(tables, data_date="2027-01-31")
        for key, hired, left, department, kind, pattern, balance, carried in STAFF:
            tables.execute("INSERT INTO people (person_id, full_name) VALUES (?, ?)", [key, key.title()])
            tables.execute("INSERT INTO spells (person_id, hire_date, exit_date) VALUES (?, ?, ?)", [key, hired, left])
            tables.execute(
                "INSERT INTO assignments (person_id, valid_from, valid_to, department, employment_type, work_pattern, "
                "manager_id) VALUES (?, ?, ?, ?, ?, ?, 'boss')",
                [key, hired, left or "9999-12-31", department, kind, pattern],
            )
            if balance is not None:
                row = [key, balance, carried]
                tables.execute("INSERT INTO time_off_balances VALUES (?, '2027-01-31', ?, 'days', ?, NULL)", row)
        tables.execute("INSERT INTO time_off VALUES ('ada', '2027-02-08', '2027-02-10', NULL, NULL, 'approved')")
        tables.execute("INSERT INTO trips VALUES ('ada', 'FR', '2026-11-02', '2026-12-31')")
    return workspace


@pytest.fixture
def ask(without_rules, door_to):
    assert main(["rules", "init", "--workspace", str(without_rules.root)]) == 0
    starter = without_rules.rules_file.read_text(encoding="utf-8")
    examples = starter[starter.index("format: 1") : starter.index("# The clauses of your policies")]
    without_rules.rules_file.write_text(re.sub(r"(?m)^# ", "", examples), encoding="utf-8")
    assert main(["rules", "check", "--workspace", str(without_rules.root)]) == 0
    return door_to(without_rules)


def test_time_off(ask):
    def verdict(person, start, end):
        return ask("check_time_off", person=person, start=start, end=end).verdict

    # Ada: 7 - 3 taken + 2 for February = 6. Good Friday and Easter Monday are free.
    easter = ask("check_time_off", person="ada", start="2027-03-22", end="2027-03-30")
    assert (easter.verdict, easter.data["amount"], easter.data["unit"]) == ("allowed", 5, "days")
    assert verdict("ada", "2027-03-08", "2027-03-15") == "allowed"
    assert verdict("ada", "2027-03-08", "2027-03-16") == "not_allowed"
    # 2 more for March, and the 2 carried days that she did not use lapse: 6 again, not 8.
    assert verdict("ada", "2027-04-05", "2027-04-12") == "allowed"
    assert verdict("ada", "2027-04-05", "2027-04-13") == "not_allowed"
    assert verdict("ada", "2027-02-12", "2027-02-12") == "needs_approval"  # 11 days of notice
    assert verdict("bo", "2028-01-10", "2028-01-11") == "needs_approval"  # stocktaking
    assert verdict("ada", "2028-01-10", "2028-01-11") == "allowed"
    # Cy works three days a week and earns 1.2 a month: 3.2 in March.
    assert verdict("cy", "2027-03-08", "2027-03-12") == "allowed"
    assert verdict("cy", "2027-03-08", "2027-03-15") == "not_allowed"


def test_the_ledger_shows_what_lapsed(ask):
    answer = ask("get_time_off_balance", person="ada", on="2027-04-01")
    assert [row[2:] for row in answer.table.rows] == [[None, 7], [-3, 4], [2, 6], [2, 8], [-2, 6]]
    assert "**6 days**" in answer.summary and "lapsed: 2 days" in answer.summary


def test_ninety_days_in_180(ask):
    # With 60 days in France, 30 more fit; the window that ends on 31 March still starts on 3 October.
    assert (
        ask("check_work_abroad", person="ada", country="Spain", start="2027-03-01", end="2027-03-30").verdict
        == "allowed"
    )
    over = ask("check_work_abroad", person="ada", country="Spain", start="2027-03-01", end="2027-03-31")
    assert (over.verdict, over.checks[0].numbers["over"]) == ("not_allowed", 1)
    # 2 November leaves the window on 1 May, which is the 31st day of a trip from 1 April.
    assert [(each.request["start"], each.request["end"]) for each in over.alternatives] == [
        ("2027-03-01", "2027-03-30"),
        ("2027-04-01", "2027-05-01"),
    ]
    assert ask("get_days_abroad", person="ada").data["left"] == 30
    assert (
        ask("check_work_abroad", person="cy", country="NO", start="2027-03-01", end="2027-03-05").verdict
        == "needs_approval"
    )


def test_the_other_rules(ask):
    assert ask("check_remote_work", person="bo").alternatives[0].request["start"] == "2027-07-16"
    assert ask("check_benefit", person="bo", benefit="retirement").alternatives[0].request["on"] == "2027-04-16"
    assert [ask("check_parental_leave", person=person).value for person in ("ada", "bo")] == [18, 6]
    hotel = ask("check_expense", person="ada", category="lodging", amount=290, units=2)
    assert hotel.verdict == "needs_approval" and "£10 in all over" in hotel.summary


@pytest.mark.parametrize(
    ("person", "rule", "words"),
    [
        ("di", "Balance", "No time-off balance"),
        ("ed", "Eligibility", "none is on record"),
        ("gus", "Eligibility", "Seasonal"),
    ],
)
def test_a_missing_fact_gives_no_verdict(ask, person, rule, words):
    answer = ask("check_time_off", person=person, start="2027-03-08", end="2027-03-09")
    assert (answer.status, answer.verdict, answer.checks[0].rule) == ("abstained", None, rule)
    assert words in answer.summary


def test_a_leaver_cannot_book_past_their_last_day(ask):
    answer = ask("check_time_off", person="flo", start="2027-02-24", end="2027-03-02")
    assert answer.verdict == "not_allowed" and "26 February 2027" in answer.summary
    assert [each.request["end"] for each in answer.alternatives] == ["2027-02-26"]


def test_with_no_rules_the_policy_text_answers_and_the_records_still_do(without_rules, door_to):
    ask = door_to(without_rules)
    answer = ask("check_work_abroad", person="ada", country="ES", start="2027-03-01", end="2027-03-05")
    assert answer.verdict is None and answer.summary.startswith("Nothing was calculated")
    assert answer.citations[0].id.startswith("handbook#3")
    assert ask("check_time_off", person="ada", start="2027-03-01", end="2027-03-05").data["amount"] == 5
    assert "**7 days**" in ask("get_time_off_balance", person="ada").summary
    assert ask("get_days_abroad", person="ada").value == 60


def test_the_starter_file_is_valid_lists_the_clauses_and_is_never_overwritten(without_rules, capsys):
    where = ["--workspace", str(without_rules.root)]
    assert main(["rules", "init", *where]) == main(["rules", "check", *where]) == 0
    assert "no rules yet" in capsys.readouterr().out
    assert "#   handbook#7.1\n" in without_rules.rules_file.read_text(encoding="utf-8")
    without_rules.rules_file.write_text("format: 1\n")
    assert main(["rules", "init", *where]) == 1
    assert without_rules.rules_file.read_text() == "format: 1\n"
