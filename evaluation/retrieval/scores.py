"""Recall, MRR and error rates of search results against labelled cases."""

from collections.abc import Sequence
from statistics import fmean

from evaluation.retrieval.cases import SearchCase
from rag.search import SearchResult

COLUMNS = (
    "Recall@1",
    "Recall@3",
    "MRR@5",
    "False answers",
    "False abstentions",
    "Passed",
    "Outright",
    "Answered",
    "Right when claimed",
)


def outcome(case: SearchCase, finding: SearchResult) -> str:
    is_right = case.is_in(finding.shown) if case.evidence else finding.status != "answered"
    if is_right:
        return "hedged" if finding.status == "related" else "outright"
    return "wrong" if finding.status == "answered" else "missed"


def measures(cases: Sequence[SearchCase], findings: Sequence[SearchResult]) -> list[str]:
    """The formatted value of each of COLUMNS. Recall, MRR, "False abstentions" and "Answered" use answerable cases."""
    pairs = list(zip(cases, findings, strict=True))
    answerable = [(case, finding) for case, finding in pairs if case.evidence]
    reciprocal_ranks = [_reciprocal_rank(case, finding) for case, finding in answerable]
    outcomes = [outcome(case, finding) for case, finding in pairs]
    shares: list[Sequence[float]] = [
        [value == 1 for value in reciprocal_ranks],
        [value >= 1 / 3 for value in reciprocal_ranks],
        reciprocal_ranks,
        [result == "wrong" for result in outcomes],
        [finding.status == "abstained" for _, finding in answerable],
        [result in ("outright", "hedged") for result in outcomes],
        [result == "outright" for result in outcomes],
        [outcome(case, finding) == "outright" for case, finding in answerable],
        [outcome(case, finding) == "outright" for case, finding in pairs if finding.status == "answered"],
    ]
    return [f"{fmean(values):.3f}" if values else "" for values in shares]


def _reciprocal_rank(case: SearchCase, finding: SearchResult) -> float:
    return next((1 / rank for rank, found in enumerate(finding.passages, start=1) if case.is_in([found])), 0.0)
