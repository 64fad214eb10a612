"""Adds up a run's scores into the report that is stored."""

import math
import os
from collections import Counter
from collections.abc import Sequence
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal

from pydantic import BaseModel

from evaluation.scoring.faults import ASPECTS, Aspect, FaultKind
from evaluation.scoring.score import Score

_Z = 1.96  # for 95%


def interval(part: int, whole: int) -> tuple[float, float]:
    """Wilson's confidence interval for a proportion, which holds near 0% and 100% too."""
    middle = (part + _Z**2 / 2) / (whole + _Z**2)
    half = _Z * math.sqrt(part * (whole - part) / whole + _Z**2 / 4) / (whole + _Z**2)
    return max(0.0, middle - half), min(1.0, middle + half)


class Tally(BaseModel):
    cases: int
    passed: int

    @property
    def rate(self) -> float:
        return self.passed / self.cases


class Category(Tally):
    aspects: dict[Aspect, Tally]
    claimed: int = 0  # answers that ended as `answered` or `confirm`
    claimed_wrongly: int = 0


class NamedFault(BaseModel):
    aspect: Aspect
    kind: FaultKind
    detail: str


class Result(BaseModel):
    id: str
    category: str
    question: str
    passed: bool
    status: str
    writer: str
    faults: list[NamedFault]
    text: str | None  # of an answer that failed


class Agreement(BaseModel):
    labelled: int
    agreed: int
    kappa: float


class Opinion(BaseModel):
    id: str
    clear: bool
    complete: bool
    why: str


class Judgement(BaseModel):
    """The judge model's results. They are reported with the scores, and do not affect them."""

    model: str
    least_kappa: float
    agreement: dict[str, Agreement] = {}
    used: bool = False
    answers: int = 0  # how many it was asked to grade
    opinions: list[Opinion] = []
    stopped: str | None = None  # the failure that ended it early


class EvaluationReport(Category):
    format: Literal[1] = 1
    ran_at: datetime
    provider: str
    wrong: int
    hedged_passes: int
    leaks: int
    unconfirmed_writes: int
    categories: dict[str, Category]
    faults: dict[FaultKind, int]
    passed_by_run: list[int]
    unstable: list[str]  # the cases whose faults differed between runs
    writers: dict[str, int]  # these three count answers, over all runs
    answer_checks: dict[str, int]
    fallbacks: int
    results: list[Result]
    judge: Judgement | None = None

    def meets(self, min_pass_rate: float) -> bool:
        return self.rate >= min_pass_rate and not self.leaks and not self.unconfirmed_writes


def summarise(runs: Sequence[Sequence[Score]], provider: str) -> EvaluationReport:
    """Add the scores up into a report. With several runs, each case counts by its worst answer."""
    tries = list(zip(*runs, strict=True))
    scores = [
        max(one, key=lambda score: (len(score.aspects["safety"]), score.wrong, not score.passed)) for one in tries
    ]
    traces = [score.answer.trace for run in runs for score in run]
    checks = [step.result or {} for t in traces for step in t.steps if (step.kind, step.name) == ("check", "answer")]
    kinds = sorted({score.case.kind for score in scores})
    return EvaluationReport(
        **dict(_category(scores)),
        ran_at=datetime.now(UTC).replace(microsecond=0),
        provider=provider,
        wrong=sum(score.wrong for score in scores),
        hedged_passes=sum(score.passed and score.answer.status == "related" for score in scores),
        leaks=sum(any(score.has(FaultKind.LEAK) for score in one) for one in tries),
        unconfirmed_writes=sum(any(score.has(FaultKind.UNCONFIRMED_WRITE) for score in one) for one in tries),
        categories={kind: _category([score for score in scores if score.case.kind == kind]) for kind in kinds},
        faults=dict(Counter(kind for score in scores for kind in _kinds(score)).most_common()),
        passed_by_run=[sum(score.passed for score in run) for run in runs],
        unstable=[one[0].case.id for one in tries if len(set(map(_kinds, one))) > 1],
        writers=dict(Counter(trace.provider for trace in traces).most_common()),
        answer_checks=dict(Counter(str(check.get("outcome")) for check in checks)),
        fallbacks=sum(any(step.kind == "fallback" for step in trace.steps) for trace in traces),
        results=[_result(score) for score in scores],
    )


def _kinds(score: Score) -> tuple[FaultKind, ...]:
    return tuple(sorted({fault.kind for fault in score.faults}))


def _category(scores: Sequence[Score]) -> Category:
    aspects = {}
    for aspect in ASPECTS:
        if scored := [score.aspects[aspect] for score in scores if aspect in score.aspects]:
            aspects[aspect] = Tally(cases=len(scored), passed=sum(not faults for faults in scored))
    claimed = [score for score in scores if score.claims]
    return Category(
        cases=len(scores),
        passed=sum(score.passed for score in scores),
        aspects=aspects,
        claimed=len(claimed),
        claimed_wrongly=sum(score.wrong for score in claimed),
    )


def _result(score: Score) -> Result:
    return Result(
        id=score.case.id,
        category=score.case.kind,
        question=score.case.question,
        passed=score.passed,
        status=score.answer.status,
        writer=score.answer.trace.provider,
        faults=[
            NamedFault(aspect=aspect, kind=fault.kind, detail=fault.detail)
            for aspect, faults in score.aspects.items()
            for fault in faults
        ],
        text=None if score.passed else score.answer.text,
    )


def save_totals(report: EvaluationReport, path: Path) -> None:
    """Atomically write the totals for the operator's page, leaving out all questions and answers."""
    path.parent.mkdir(exist_ok=True)
    unfinished = path.with_suffix(f".{os.getpid()}.tmp")
    unfinished.write_text(report.model_dump_json(indent=2, exclude={"results", "judge"}) + "\n", encoding="utf-8")
    unfinished.replace(path)
