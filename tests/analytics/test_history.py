"""An export shows no more of the past than it holds."""

from datetime import date

import pytest

from mcp_server.importing.importer import import_files
from mcp_server.importing.source import Options
from mcp_server.warehouse.publish import new_warehouse

HEAD = "ID,Hire Date,Exit Date,Department,Salary,Engagement Score,Weekly Hours,Last Promotion Date,Regretted"
ROSTER = [
    HEAD,
    *(f"s{n},2020-01-06,,Sales,{50_000 + n},4,{18.75 if n < 2 else 37.5},{2020 + n % 5}-01-06," for n in range(10)),
    *(f"x{n},2019-01-07,2022-03-0{n + 1},Sales,40000,2,37.5,,{'Yes' if n else 'Non-regretted'}" for n in range(6)),
    "last,2020-01-06,2025-06-30,Sales,50000,4,37.5,,No",
]


@pytest.fixture(scope="module")
def imported(open_desk):
    def build(lines):
        def fill(workspace):
            (path := workspace.root / "people.csv").write_text("\n".join(lines), encoding="utf-8")
            import_files(workspace, "people", [path], Options())

        return open_desk(fill, date(2025, 12, 31))

    return build


@pytest.fixture(scope="module")
def roster(imported):
    return imported(ROSTER)


def test_one_score_a_person_is_a_figure_of_todays_staff_and_no_history(roster):
    assert roster.metric("engagement").value == roster.metric("engagement", start="2025-01-01").value == 4
    for asked in ({"trend": "year"}, {"start": "2022-01-01", "end": "2022-12-31"}):
        answer = roster.metric("engagement", **asked)
        assert answer.status == "abstained" and "one engagement score for each person" in answer.summary
    assert roster.call("explain_change", metric="engagement").status == "abstained"
    assert roster.sql("SELECT year, avg(engagement) FROM surveys GROUP BY year").status == "refused"
    assert roster.sql("SELECT avg(engagement) FROM surveys").table.rows == [[4]]


def test_what_stands_in_for_the_past_is_said(roster):
    assert "latest pay" in roster.metric("average_pay", trend="year").headline
    assert "latest pay" not in roster.metric("average_pay").summary
    assert "latest department" in roster.metric("headcount", end="2023-01-01", group_by="department").summary
    assert "latest department" not in roster.metric("headcount", end="2023-01-01").summary
    assert "last promotion" in roster.metric("promotions", trend="year").headline
    assert "job history" in roster.metric("internal_moves").summary


def test_a_missing_exit_column_makes_headcount_doubtful(imported):
    assert "count as still employed" in imported(["ID,Hire Date", "1,2020-01-06"]).metric("headcount").summary
    listed = imported(["ID,Hire Date,Status", "1,2020-01-06,Active", "2,2024-01-08,Active"])
    assert "still employed" not in listed.metric("headcount").summary
    assert "no leavers" in listed.metric("headcount", trend="year").headline


def test_the_overview_and_the_metric_agree_when_the_last_event_is_an_exit(roster):
    assert roster.call("get_overview").value == roster.metric("headcount").value == 10


def test_hours_promotions_and_regrets_are_imported(roster):
    assert roster.metric("fte").value == 9
    assert roster.metric("promotions", start="2020-01-01").value == 8  # two dates only repeat the hire date
    assert roster.metric("regretted_exits", start="2022-01-01", end="2022-12-31").value == 5


def test_a_leaver_whose_last_row_is_empty_counts_under_the_last_department_held(imported):
    rows = ["1,2021-01-04,2021-01-04,Sales,", "1,2021-01-04,2025-02-03,Ops,", "1,2021-01-04,2025-08-29,,2025-08-29"]
    desk = imported(["Employee ID,Hire Date,Effective Date,Department,Termination Date", *rows])
    assert desk.by("exits", "department") == {"Ops": 1}


def test_a_warehouse_without_the_newer_columns_still_answers(imported):
    desk = imported(ROSTER)
    with new_warehouse(desk.workspace, replacing=()) as connection:
        for table, column in (("assignments", "fte"), ("spells", "regretted"), ("openings", "cancelled_on")):
            connection.execute(f"ALTER TABLE {table} DROP COLUMN {column}")
        connection.execute("DROP TABLE leave_absences")
    assert desk.call("get_overview").value == 10
    assert "fte" not in desk.call("list_metrics").data["metrics"]
    assert desk.metric("absence_rate").status == "abstained"
