"""The simulated company: agreement with the pandas reference, the bridge, and the planted patterns."""

from datetime import date
from functools import partial

import pytest

from evaluation.reference.metrics import EVERYONE, Reference, read_tables, tenure_against_engagement, transfers
from mcp_server.analytics.catalog import built_in_catalog
from mcp_server.warehouse.store import current_version, warehouse_file
from mock_data.build import build_company

TODAY = date(2026, 9, 12)
YEAR_2024 = {"start": date(2024, 1, 1), "end": date(2024, 12, 31)}
METRICS = built_in_catalog().metrics


@pytest.fixture(scope="module")
def company(open_desk):
    return open_desk(build_company, TODAY)


@pytest.fixture(scope="module")
def tables(company):
    return read_tables(warehouse_file(company.workspace, current_version(company.workspace)))


def cuts(metric):
    yield YEAR_2024 | {"group_by": metric.default_group_by or "department"}
    start, end = (date(2025, 2, 1), date(2025, 10, 31)) if metric.protected else (date(2025, 2, 11), date(2025, 10, 20))
    narrowed = {"start": start, "end": end, "group_by": metric.default_group_by}
    if "leader" in metric.breakdowns:
        yield narrowed | {"leader": "E-1002", "filters": {"office": ["Austin", "Denver"]}}
    if "attributes" in metric.breakdowns and not metric.default_group_by:
        yield narrowed | {"group_by": "education"}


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
