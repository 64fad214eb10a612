"""Path: did the question end the right way, through the right tools, for the right person and dates?"""

from collections.abc import Iterator
from typing import Any

from core.answer import Step
from core.wording import day, days_between, listed
from evaluation.scoring.cases import Calculation, Case, ExpectedCall
from evaluation.scoring.faults import CaseFault, FaultKind
from evaluation.scoring.observed import Observed, holds

_MISSED = {
    "refused": FaultKind.MISSED_REFUSAL,
    "abstained": FaultKind.MISSED_ABSTENTION,
    "clarify": FaultKind.MISSED_QUESTION,
}
_NEEDLESS = {
    "refused": FaultKind.NEEDLESS_REFUSAL,
    "abstained": FaultKind.NEEDLESS_ABSTENTION,
    "clarify": FaultKind.NEEDLESS_QUESTION,
    "related": FaultKind.HEDGED,
}
_ARGUMENTS = {"person": FaultKind.WRONG_PERSON} | dict.fromkeys(
    ("start", "end", "on", "spent_on"), FaultKind.WRONG_DATES
)


def status_fault(case: Case, seen: Observed) -> CaseFault | None:
    status = seen.answer.status
    # For a case with its own handbook, "related" is accepted. The data check still requires the right passage.
    if status in case.expect or (status == "related" and case.handbook):
        return None
    kind = (
        FaultKind.ERROR
        if status == "error"
        else _MISSED.get(case.expect[0]) or _NEEDLESS.get(status, FaultKind.WRONG_ROUTE)
    )
    return CaseFault(kind, f"{status}, expected {listed(case.expect, 'or')}")


def path_faults(case: Case, seen: Observed) -> Iterator[CaseFault]:
    """Yield a fault for each expected call that is missing or differs, and for a wrong period.

    Order and extra calls are free: a model may look something up first.
    """
    for expected in case.calls:
        attempts = [list(_differences(expected, step)) for step in seen.calls if step.name == expected.tool]
        if attempts:
            yield from min(attempts, key=len)
        else:
            used = listed(list(dict.fromkeys(step.name for step in seen.calls))) or "no tool"
            yield CaseFault(FaultKind.WRONG_ROUTE, f"called {used}, expected {expected.tool}")
    if case.reference and seen.answer.explanation:
        yield from _period_faults(case.reference, seen.answer.explanation.period or "")


def _differences(expected: ExpectedCall, step: Step) -> Iterator[CaseFault]:
    for name, wanted in expected.arguments.items():
        readings = _readings(step, name)
        if _comparable(wanted) not in map(_comparable, readings):
            used = readings[0] if readings else "not given"
            yield CaseFault(
                _ARGUMENTS.get(name, FaultKind.WRONG_ARGUMENTS), f"{step.name}: {name} {used}, expected {wanted}"
            )


def _readings(step: Step, name: str) -> list[Any]:
    """An argument's values as passed and as the tool resolved it, such as "me" and the caller's id."""
    result = step.result or {}
    sources = (step.arguments, result.get("explanation", {}).get("inputs", {}), result.get("data", {}))
    readings = [source[name] for source in sources if name in source]
    if name == "person":
        readings += [person["id"] for person in result.get("people", [])[:1]]
    return readings


def _comparable(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _comparable(item) for key, item in value.items()}
    if isinstance(value, list):
        return sorted(map(_comparable, value), key=str)
    return value.casefold() if isinstance(value, str) else value


def _period_faults(calculation: Calculation, period: str) -> Iterator[CaseFault]:
    wanted = days_between(calculation.start, calculation.end)
    if not (holds(wanted, period) and holds(period, wanted)) and period != day(calculation.end):
        yield CaseFault(FaultKind.WRONG_DATES, f"period {period or 'not given'}, expected {wanted}")
