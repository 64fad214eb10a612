"""Scope, periods, missing data, and what an answer is made of."""

from datetime import date

import pytest

SALES = {"department": ["Sales"]}


@pytest.mark.parametrize(("who", "people", "label"), [("eng", 8, "your organisation"), ("u1", 7, "Sales")])
def test_a_narrow_caller_gets_their_own_scope_plainly_labelled(desk, who, people, label):
    answer = desk.metric("headcount", who=who)
    assert answer.value == people
    assert f"for {label}" in answer.summary and "not the whole company" in answer.summary


@pytest.mark.parametrize(
    ("who", "asked"),
    [
        ("eng", {"filters": SALES}),
        ("eng", {"filters": {"department": ["Engineering", "Sales"]}, "group_by": "department"}),
        ("eng", {"filters": {"gender": ["F"]}}),
        ("eng", {"leader": "ceo"}),
        ("eng", {"leader": "sal"}),
        ("eng", {"whole_company": True}),
        ("u1", {"filters": {"job_title": ["Engineer"]}}),
        ("u1", {"leader": "eng"}),
        ("e1", {}),
    ],
)
def test_a_group_outside_the_scope_is_refused_with_what_is_open(desk, who, asked):
    answer = desk.metric("headcount", who=who, **asked)
    assert answer.status == "refused" and "You can ask about" in answer.summary


@pytest.mark.parametrize("filters", [{"department": ["engineering"]}, {"title": ["Engineer"]}])
def test_a_group_wholly_inside_the_scope_is_answered(desk, filters):
    assert desk.metric("hires", who="eng", filters=filters).value == 1


def test_a_breakdown_stays_inside_the_scope(desk):
    assert desk.by("headcount", "department", who="sal") == {"Sales": 7}
    assert sum(desk.by("headcount", "leader", who="u1").values()) == 7


def test_the_person_at_the_top_sees_the_company(desk):
    assert desk.metric("headcount", who="ceo", whole_company=True).value == 21


def test_a_department_head_gets_their_departments_plan(desk):
    assert desk.metric("headcount_vs_plan", who="eng").value == -2


@pytest.mark.parametrize(
    ("metric", "asked", "said"),
    [
        ("hires", {"start": "2015-01-01", "end": "2015-12-31"}, "the records cover"),
        ("exits", {"start": "2026-01-01", "end": "2026-03-31"}, "the records cover"),
        ("headcount", {"end": "9999-12-31"}, "the records cover"),
        ("average_rating", {"end": "9999-12-31"}, "the records cover"),
        ("hires", {"end": "0001-01-01"}, "the records cover"),
        ("headcount", {"filters": {"department": ["Legal"]}}, "no department called “Legal”"),
        ("headcount", {"filters": {"shoe size": ["9"]}}, "no “shoe size” column"),
        ("headcount", {"group_by": "office"}, "no office column"),
        ("time_to_fill", {"group_by": "gender"}, "can't be split by gender"),
        ("overtime", {}, "no metric called"),
        ("engagement", {"start": "2022-01-01", "end": "2022-12-31"}, "nothing to base it on"),
        ("headcount_vs_plan", {"end": "2024-06-30"}, "nothing to base it on"),
        ("headcount", {"leader": "e1"}, "Nobody reports to"),
    ],
)
def test_what_the_data_does_not_hold_is_said_and_never_zero(desk, metric, asked, said):
    answer = desk.metric(metric, **asked)
    assert (answer.status, answer.value) == ("abstained", None)
    assert said in answer.summary


def test_a_missing_column_is_named(company_of):
    desk = company_of([("x", "A", "T", None, "2020-01-01", 0, "F", "2025-01-31")])
    assert "no salary column" in desk.metric("average_pay").summary
    assert "no termination type" in desk.metric("voluntary_attrition").summary
    assert "average_pay" not in desk.call("list_metrics").data["metrics"]


def test_dates_the_wrong_way_round_are_asked_about(desk):
    assert desk.metric("hires", start="2025-06-01", end="2025-01-01").status == "clarify"


def test_a_level_carries_forward_past_the_data_date_with_a_caveat(desk):
    answer = desk.metric("headcount", end="2026-06-30", today=date(2026, 7, 4))
    assert answer.value == 20 and "carried forward" in answer.summary


def test_a_period_that_runs_past_the_data_date_is_kept_with_a_caveat(desk):
    answer = desk.metric("attrition", start="2025-07-01", end="2026-06-30", today=date(2026, 7, 4))
    assert answer.value == 5.0 and "The data runs to 31 December 2025" in answer.summary


def test_a_period_stops_at_today(desk):
    assert desk.metric("hires", start="2025-07-01", end="2026-06-30").explanation.period == "1 July to 31 December 2025"


def test_a_trend_has_no_steps_outside_the_data(desk):
    answer = desk.metric("hires", trend="year", start="2015-01-01", end="2027-12-31", today=date(2028, 1, 1))
    assert dict(answer.table.rows) == {"2020": 5, "2021": 6, "2022": 6, "2023": 1, "2024": 4, "2025": 2}
    assert "fell from **5** in 2020 to **2** in 2025" in answer.summary
    assert (answer.chart.kind, answer.chart.x, answer.chart.y) == ("line", "Year", ["Hires"])


def test_a_part_of_a_year_is_labelled_and_not_compared(desk):
    answer = desk.metric("hires", trend="year", start="2023-01-01", end="2025-03-15")
    assert answer.table.rows[-1] == ["2025 (to 15 Mar)", 0] and "rose from" in answer.summary


def test_a_comparison_over_time_has_a_series_for_each_group(desk):
    compared = {"department": ["Sales", "Engineering"]}
    answer = desk.metric("headcount", filters=compared, group_by="department", trend="quarter", start="2025-01-01")
    assert answer.chart.y == ["Engineering", "Sales"]
    assert answer.table.rows == [["Q1 2025", 7, 7], ["Q2 2025", 7, 6], ["Q3 2025", 7, 7], ["Q4 2025", 8, 7]]


def test_a_ranking_leads_with_its_winner(desk):
    answer = desk.metric("attrition", group_by="department", order="highest", limit=1)
    assert answer.value == 14.3 and "**Sales**" in answer.summary.splitlines()[0]


def test_an_exports_text_stays_text_in_sql_markdown_and_csv(company_of):
    name = "=SUM(A1) | <b>'$p1'</b>"
    desk = company_of([(f"x{n}", key, "T", None, "2020-01-01", 0, "F") for n, key in enumerate([name, "B"])])
    assert desk.metric("headcount", filters={"department": [name]}).value == 1
    answer = desk.metric("headcount", group_by="department")
    assert "\\| \\<b>" in answer.summary and "'=SUM(A1)" in answer.attachments[0].content


def test_contradictory_records_are_not_shown(company_of):
    twice = [("x", "A", "T", None, "2020-01-01", 0, "F", "2025-06-30"), ("x", "A", "T", None, "2024-03-01", 0, "F")]
    answer = company_of(twice).metric("headcount_bridge")
    assert answer.status == "error" and "failed a check" in answer.summary


def test_the_limits_of_an_export_are_told(company_of):
    meta = {"caveat_pay": "Monthly pay was multiplied by 12."}
    assert "multiplied by 12" in company_of(meta=meta).metric("average_pay").summary


def test_a_group_is_described_and_the_overview_is_the_callers_own(desk):
    assert desk.call("describe_group", filters=SALES).value == 7
    assert desk.call("describe_group", who="eng", filters=SALES).status == "refused"
    overview = desk.call("get_overview", who="eng").data
    assert overview["figures"][0] == {"label": "Headcount", "value": 8, "text": "8", "period": "31 December 2025"}
    assert overview["charts"] and all(one["chart"]["x"] in one["table"]["columns"] for one in overview["charts"])
