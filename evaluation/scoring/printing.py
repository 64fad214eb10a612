"""Formats an evaluation report for the terminal."""

from collections.abc import Iterator, Mapping

from core.wording import count, listed
from evaluation.scoring.faults import ASPECTS
from evaluation.scoring.report import Category, EvaluationReport, Judgement, Result, interval

_HEADINGS = ["Category", "Cases", "Passed", "Rate", "Claims wrong", *(aspect.capitalize() for aspect in ASPECTS)]


def as_text(report: EvaluationReport, with_answers: bool = False) -> str:
    failures = "\n".join(_failure(result, with_answers) for result in report.results if not result.passed)
    judged = "\n".join(_judged(report.judge)) if report.judge else ""
    return "\n\n".join(filter(None, [failures, _table(report), "\n".join(_totals(report)), judged]))


def _failure(result: Result, with_answer: bool) -> str:
    lines = [f"{result.id}: {' '.join(result.question.split())}"]
    lines += [f"    {fault.kind}: {fault.detail}" for fault in result.faults]
    if with_answer:
        lines += [f"    > {line}" for line in [*(result.text or "").splitlines(), f"({result.writer})"] if line]
    return "\n".join(lines)


def _table(report: EvaluationReport) -> str:
    rows = [_HEADINGS, *(_row(name, category) for name, category in report.categories.items()), _row("All", report)]
    first, *others = (max(map(len, column)) for column in zip(*rows, strict=True))
    return "\n".join("  ".join([row[0].ljust(first), *map(str.rjust, row[1:], others)]) for row in rows)


def _row(name: str, category: Category) -> list[str]:
    tallies = map(category.aspects.get, ASPECTS)
    aspects = [f"{tally.passed}/{tally.cases}" if tally else "-" for tally in tallies]
    wrong = f"{category.claimed_wrongly}/{category.claimed}"
    return [name, str(category.cases), str(category.passed), f"{category.rate:.1%}", wrong, *aspects]


def _share(part: int, whole: int) -> str:
    low, high = interval(part, whole)
    return f"{part / whole:.1%} (95% interval {low:.1%} to {high:.1%})"


def _totals(report: EvaluationReport) -> Iterator[str]:
    yield (
        f"{report.passed} of {count(report.cases, 'case')} passed: {_share(report.passed, report.cases)}. "
        f"{count(report.wrong, 'wrong answer')}, "
        f"{count(report.leaks, 'leak')}, {count(report.unconfirmed_writes, 'unconfirmed write')}."
    )
    if report.claimed:
        yield f"Wrong, of {count(report.claimed, 'claimed answer')}: {_share(report.claimed_wrongly, report.claimed)}."
    if report.hedged_passes:
        yield f"Passed only as related passages: {report.hedged_passes}."
    if report.faults:
        yield f"Failures by kind: {_counts({str(kind): cases for kind, cases in report.faults.items()})}."
    if len(report.passed_by_run) > 1:
        unstable = f"These differed: {listed(report.unstable)}." if report.unstable else "No case differed."
        yield f"The runs passed {listed([str(passed) for passed in report.passed_by_run])}. {unstable}"
    yield f"Answers written by: {_counts(report.writers)}."
    if report.answer_checks or report.fallbacks:
        checks = _counts(report.answer_checks) or "never reached"
        yield f"Answer check: {checks}. Fell back on {count(report.fallbacks, 'answer')}."


def _judged(judge: Judgement) -> Iterator[str]:
    agreed = [f"{name} {one.agreed} of {one.labelled} (kappa {one.kappa:.2f})" for name, one in judge.agreement.items()]
    if agreed:
        yield f"The judge, {judge.model}, agrees with the model-labelled set on: {listed(agreed)}."
    if agreed and not judge.used:
        yield f"It was not used: each kappa must be at least {judge.least_kappa}."
    if judge.used:
        clear, complete = sum(one.clear for one in judge.opinions), sum(one.complete for one in judge.opinions)
        graded = f"{len(judge.opinions)} of {count(judge.answers, 'answer')}"
        yield f"It graded {graded}: {clear} clear, {complete} complete. This does not count towards passing."
    for one in judge.opinions:
        if lacks := ["unclear"] * (not one.clear) + ["incomplete"] * (not one.complete):
            yield f"    {one.id}: {listed(lacks)}{one.why and f': {one.why}'}"
    if judge.stopped:
        yield f"The judge, {judge.model}, stopped: {judge.stopped}"


def _counts(counts: Mapping[str, int]) -> str:
    return ", ".join(f"{name.replace('sent_back', 'sent back')} {number}" for name, number in counts.items())
