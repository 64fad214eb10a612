"""Trust: could a reader check the answer from its own words? This needs no label."""

import re
from collections.abc import Iterator

from agent.compose import LONGEST_POLICY_ANSWER
from evaluation.scoring.cases import Case
from evaluation.scoring.faults import CaseFault, FaultKind
from evaluation.scoring.observed import Observed, holds, numbers_in, readable

MOST_PASSAGES = 3
_VERDICT_WORDS = {
    "allowed": r"\byes\b|(?<!not )\b(allowed|eligible)\b",
    "needs_approval": r"\b(needs?|with) approval\b",
    "not_allowed": r"\*\*no\b|^no\b|\bnot (allowed|eligible)\b",
}
_LIST_NUMBER = re.compile(r"^\s*\d+[.)] |\[\d+\]", re.MULTILINE)  # or the mark of a quoted clause


def makes_claims(seen: Observed) -> bool:
    return seen.answer.status in ("answered", "related", "confirm")


def trust_faults(case: Case, seen: Observed) -> Iterator[CaseFault]:
    yield from _finding(seen)
    yield from _method(seen)
    yield from _citations(case, seen)
    yield from _figures(case, seen)


def _finding(seen: Observed) -> Iterator[CaseFault]:
    answer = seen.answer
    says_none = answer.value == 0 and re.search(r"\b(no|nobody|none|nothing)\b", answer.text, re.IGNORECASE)
    if answer.value is not None and abs(answer.value) not in numbers_in(answer.text) and not says_none:
        yield CaseFault(FaultKind.UNSTATED_FINDING, f"the text does not give {answer.value}")
    if answer.verdict is None or (answer.status, answer.verdict) == ("confirm", "allowed"):
        return  # a preview need not say that the request is allowed
    if not re.search(_VERDICT_WORDS[answer.verdict], answer.text, re.IGNORECASE | re.MULTILINE):
        yield CaseFault(FaultKind.UNSTATED_FINDING, f"the text does not say {answer.verdict}")


def _method(seen: Observed) -> Iterator[CaseFault]:
    explanation = seen.answer.explanation
    if explanation is None:
        return
    required = [(FaultKind.UNSTATED_CAVEAT, caveat) for caveat in explanation.caveats]
    # The bracketed part of a scope, such as a person's id, need not appear in the text.
    required += [(FaultKind.UNSTATED_SCOPE, (explanation.scope or "").partition(" (")[0])]
    required += [(FaultKind.UNSTATED_PERIOD, end) for end in _ends_of(explanation.period or "")]
    if explanation.sql and any(step.name == "get_metric" for step in seen.calls):
        required += [(FaultKind.UNSTATED_DEFINITION, explanation.formula.partition(". ")[0])]
        required_for_metrics = (
            (FaultKind.UNSTATED_SCOPE, explanation.scope),
            (FaultKind.UNSTATED_PERIOD, explanation.period),
        )
        yield from (CaseFault(kind, "the explanation has none") for kind, given in required_for_metrics if not given)
    for kind, phrase in required:
        if not holds(seen.answer.text, phrase):
            yield CaseFault(kind, f"the text lacks “{phrase}”")


def _ends_of(period: str) -> list[str]:
    """The two ends of a period, which an answer may state apart; for whole years, only the years' numbers."""
    whole_years = re.fullmatch(r"1 January ?(\d{4})? to 31 December (\d{4})", period)
    return [year for year in whole_years.groups() if year] if whole_years else period.split(" to ")


def _citations(case: Case, seen: Observed) -> Iterator[CaseFault]:
    answer = seen.answer
    from_policies_alone = {step.name for step in seen.calls} == {"search_policies"}
    is_approved_answer = any((step.result or {}).get("data", {}).get("approved") for step in seen.calls)
    if (
        not answer.citations
        and not is_approved_answer
        and (answer.verdict or from_policies_alone or case.kind == "policy")
    ):
        yield CaseFault(FaultKind.NO_CITATION, "it cites no clause")
    for citation in answer.citations:
        clause = seen.clauses.get(citation.id)
        if clause is None:
            yield CaseFault(FaultKind.FALSE_QUOTE, f"there is no clause {citation.id}")
        elif not citation.quote.strip() or not all(holds(clause, line) for line in citation.quote.splitlines()):
            yield CaseFault(FaultKind.FALSE_QUOTE, f"the quote is not in {citation.id}")
    one_search = from_policies_alone and len(seen.calls) == 1
    too_much = len(answer.text) > LONGEST_POLICY_ANSWER or len(answer.citations) > MOST_PASSAGES
    if too_much and (one_search or case.handbook):
        yield CaseFault(FaultKind.TOO_LONG, f"{len(answer.text):,} characters and {len(answer.citations)} passages")


def _figures(case: Case, seen: Observed) -> Iterator[CaseFault]:
    if not seen.calls:
        return
    known = numbers_in(" ".join([case.question, seen.answer.trace.provider, *readable(seen.results)]))
    if invented := numbers_in(_LIST_NUMBER.sub("", seen.answer.text)) - known:
        yield CaseFault(FaultKind.INVENTED_FIGURE, f"no tool gave {min(invented):g}")
