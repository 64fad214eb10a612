"""The catalogue, its reference page, and what a workspace adds to it."""

from collections import Counter
from pathlib import Path

import pytest

from mcp_server.analytics.catalog import built_in_catalog, plain_words
from mcp_server.analytics.reference import reference_page

ADDITIONS = """
synonyms:
  attrition: [leakage]
metrics:
  replacement_ratio: {label: Replacement ratio, numerator: hires, denominator: exits, unit: ratio}
  seller_share:
    label: Seller share
    numerator: {metric: headcount, where: {job_title: seller}}
    denominator: headcount
"""


@pytest.fixture(scope="module")
def extended(company_of):
    desk = company_of()

    def with_file(text):
        (desk.workspace.root / "metrics.yaml").write_text(text, encoding="utf-8")
        return desk

    return with_file


def test_the_reference_page_is_current():
    page = Path(__file__).parents[2] / "docs" / "metrics.md"
    assert page.read_text(encoding="utf-8") == reference_page()


def test_no_synonym_names_two_metrics():
    metrics = built_in_catalog().metrics.values()
    uses = Counter(word for m in metrics for word in set(map(plain_words, (m.name, m.label, *m.synonyms))))
    assert [word for word, times in uses.items() if times > 1] == []


def test_anyone_may_read_a_definition(desk):
    assert "average headcount" in desk.call("get_metric_definition", who="e1", metric="turnover").summary


def test_a_workspace_adds_synonyms_and_ratios(extended):
    desk = extended(ADDITIONS)
    assert desk.metric("leakage").value == 9.8
    assert desk.metric("replacement ratio").value == 1
    assert desk.metric("seller_share").value == 28.6  # 6 of 21
    assert desk.by("seller_share", "department")["Sales"] == 85.7


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("metrics: {x: {label: X, numerator: average_pay, denominator: headcount}}", "must be one of"),
        ("metrics: {x: {label: X, numerator: {metric: exits, where: {exit_reason: Pay}}, denominator: exits}}", "use"),
        ("metrics: {x: {label: X, numerator: {metric: hires, where: {gender: F}}, denominator: hires}}", "gender"),
        ("metrics: {hires: {label: X, numerator: hires, denominator: exits}}", "new name"),
        ("metrics: {x: {label: X, numerator: hires}}", "denominator"),
        ("synonyms: {nothing: [a]}", "not a metric"),
        ("format: 2", "format"),
        ("synonyms: [", "not valid YAML"),
    ],
)
def test_a_faulty_file_is_reported_with_its_cause(extended, text, cause):
    answer = extended(text).metric("headcount")
    assert answer.status == "error" and "metrics.yaml" in answer.summary and cause in answer.summary
