"""The simulated company: agreement with the pandas reference, the bridge, and the planted patterns."""

from datetime import date
from functools import partial

import pytest

from evaluation.reference.metrics import EVERYONE, Reference, read_tables, tenure_against_engagement, transfers
from mcp_server.analytics.catalog import built_in_catalog
from mcp_server.warehouse.publish import new_warehouse
from mcp_server.warehouse.store import current_version, warehouse_file
from mock_data.build import build_company

TODAY = date(2026, 9, 12)
YEAR_2024 = {"start": date(2024, 1, 1), "end": date(2024, 12, 31)}
METRICS = built_in_catalog().metrics


def with_sick_leave(workspace):
    """The demo has no short sick leave, so some of its time off stands in, a part with amounts in hours."""
    build_company(workspace)
    with new_warehouse(workspace, replacing=()) as connection:
        connection.execute(
            "INSERT INTO leave_absences SELECT person_id, start_date - 798 + n * 273, end_date - 798 + n * 273, "
            "nullif(n, 1) * 3 + 4, 'hours', status, 'sick' FROM time_off, (VALUES (0), (1), (2)) t (n)"
        )


@pytest.fixture(scope="module")
def company(open_desk):
    return open_desk(with_sick_leave, TODAY)


@pytest.fixture(scope="module")
def tables(company):
    return read_tables(warehouse_file(company.workspace, current_version(company.workspace)))


def cuts(metric):
    year = YEAR_2024
    start, end = (date(2025, 2, 1), date(2025, 10, 31)) if metric.protected else (date(2025, 2, 11), date(2025, 10, 20))
    if {"time_off", "balances"} & set(metric.needs):  # the demo holds these for 2026 only
        start, end = date(2026, 4, 1), TODAY
        year = {"start": start, "end": end}
    splits, is_rare = metric.layout != "quartiles", bool({"improvement_plans", "regretted"} & set(metric.needs))
    yield year | {"group_by": metric.default_group_by or ("department" if splits else None)}
    narrowed = {"start": start, "end": end, "group_by": metric.default_group_by}
    if "leader" in metric.breakdowns and not is_rare:
        yield narrowed | {"leader": "E-1002", "filters": {"office": ["Austin", "Denver"]}}
    if "attributes" in metric.breakdowns and splits and not (metric.default_group_by or is_rare):
        yield narrowed | {"group_by": "education"}
    if metric.name in ("headcount", "attrition", "retention", "average_pay"):
        yield narrowed | {"group_by": "tenure_band"}


@pytest.mark.parametrize("metric", METRICS.values(), ids=METRICS)
def test_a_metric_agrees_with_the_pandas_reference(company, tables, metric):
    for cut in cuts(metric):
        answer = company.metric(metric.name, **cut)
        assert answer.status == "answered", answer.summary
        found = {row[0]: row[1] for row in answer.table.rows} if cut["group_by"] else {EVERYONE: answer.value}
        expected = Reference(tables, **cut).values(metric.name)
        shown = {group: value for group, value in found.items() if value is not None}
        assert shown and (metric.protected or {g for g, value in expected.items() if value} <= shown.keys())
        assert shown == pytest.approx({g: expected.get(g, 0) for g in shown}, abs=0.50001 * 10**-metric.decimals)


def test_the_correlation_agrees_with_the_reference(company, tables):
    coefficient, size = tenure_against_engagement(Reference(tables, **YEAR_2024))
    answer = company.call("correlate_metrics", first="tenure", second="engagement", end=YEAR_2024["end"])
    assert (answer.value, answer.data["sample_size"]) == (round(coefficient, 2), size)
    assert -0.4 < answer.value < -0.15  # the planted pattern


def test_transfers_agree_with_a_day_by_day_count(company, tables):
    assignments = tables["assignments"]
    moves = assignments[assignments.department != assignments.groupby("person_id").department.transform("first")]
    busiest = moves.valid_from.mode()[0]
    department = moves[moves.valid_from == busiest].department.mode()[0]
    cut = {"start": busiest.date().replace(day=1), "end": busiest.date(), "filters": {"department": [department]}}
    terms = company.metric("headcount_bridge", **cut).explanation.intermediate
    assert (terms["transfers_in"], terms["transfers_out"]) == transfers(Reference(tables, **cut)) != (0, 0)


def test_the_bridge_reconciles_for_every_leader(open_desk):
    small = open_desk(partial(build_company, scale=0.01), TODAY)
    leaders = small.door.company.warehouse().rows("SELECT DISTINCT manager_id FROM assignments WHERE manager_id <> ''")
    assert len(leaders) > 30
    for (leader,) in leaders:
        answer = small.metric("headcount_bridge", leader=leader, start="2021-07-01")
        assert answer.status == "answered", answer.summary
        labels, people = zip(*answer.table.rows, strict=True)
        opening, closing = (n for n, label in enumerate(labels) if label.startswith("Headcount on"))
        assert sum(people[opening:closing]) == people[closing]


def test_a_department_heads_tree_is_their_department(company):
    own = company.metric("attrition", who="E-1002", leader="me")
    assert own.value == company.metric("attrition", filters={"department": ["Engineering"]}).value


@pytest.mark.parametrize(
    ("metric", "group_by", "order", "narrowed", "found"),
    [
        ("attrition", "team", "highest", YEAR_2024 | {"filters": {"department": ["Engineering"]}}, "Data Platform"),
        ("funnel_conversion", "source", "highest", {}, "Referral"),
        ("time_to_fill", "office", "highest", {}, "Dublin"),
        ("offer_acceptance", "department", "lowest", {"start": "2023-01-01", "end": "2023-12-31"}, "Sales"),
        ("compa_ratio", "department", "lowest", {}, "Customer Support"),
        ("headcount_vs_plan", "department", "lowest", {}, "Product"),
    ],
)
def test_a_planted_pattern_is_found_by_one_question(company, metric, group_by, order, narrowed, found):
    assert f"{order} is **{found}**" in company.metric(metric, group_by=group_by, order=order, **narrowed).summary


@pytest.mark.parametrize("metric", ["average_pay", "median_pay", "compa_ratio", "average_rating", "engagement"])
def test_ordinary_protected_reports_are_whole(company, metric):
    for group_by in ("department", "office", "gender"):
        assert None not in company.by(metric, group_by).values()
    yearly = company.metric(metric, trend="year", start="2022-01-01", end="2025-12-31")
    assert [row[1] is not None for row in yearly.table.rows] == [True] * 4


def test_metrics_that_describe_no_one_person_are_correlated_across_teams(company):
    answer = company.call("correlate_metrics", first="attrition", second="time_to_fill")
    assert answer.data["across"] == "teams" and answer.data["sample_size"] > 10


def test_the_leaders_of_a_level_agree_with_the_reference(company, tables):
    names = tables["people"].set_index("person_id").full_name
    expected = Reference(tables, **YEAR_2024, group_by="leaders of Director").values("exits")
    found = company.by("exits", "leader", leader_level=["Director"], **YEAR_2024)
    assert found == {names.get(leader, "Under none of them"): exits for leader, exits in expected.items()}


@pytest.mark.parametrize(
    ("metric", "year", "found"),
    [("attrition", 2024, ["Data Platform"]), ("offer_acceptance", 2023, ["Sales"]), ("attrition", 2023, [])],
)
def test_a_planted_change_is_found_by_asking_why(company, metric, year, found):
    answer = company.call("explain_change", metric=metric, start=f"{year}-01-01", end=f"{year}-12-31")
    assert answer.data["groups_beyond_chance"] == found
