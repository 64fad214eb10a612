"""Holding a model's text against the evidence."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from agent.check.amounts import date_faults, figure_faults
from agent.check.draft import Claim, Draft, read_draft
from agent.check.evidence import Evidence
from agent.check.faults import Fault
from agent.check.statement import Statement
from agent.check.support import name_faults, support_faults, write_faults
from agent.check.verdicts import verdict_faults
from agent.check.words import SMALL_TALK, terms

ABSTAINS = "NOT_COVERED"
LONGEST_TEXT = 1200  # characters
LONGEST_POLICY_TEXT = 700  # which leaves room for the quotes
MOST_CLAUSES = 3

_SAYS_IT_CANNOT_TELL = re.compile(
    r"\W*(?:(?:I'm )?sorry|unfortunately)?\W*(?:but )?"
    r"(?:I (?:could|can|do|did) ?(?:not|n't|'t) (?:find|know|tell|see|have)"
    r"|(?:the|these|our) (?:\w+ ){1,2}(?:do|does) ?(?:not|n't) (?:say|mention|address|answer|specify)"
    r"|(?:there is|there's) no (?:information|mention))",
    re.I,
)
_COURTESY = re.compile(
    r"(?:hello|hi|hey|thanks|thank you|you're welcome|(?:I )?hope|let me know|feel free|happy to|glad"
    r"|I can (?:help|answer)|I'm sorry|I am sorry|sorry"
    r"|my condolences|congratulations|please (?:give|tell|specify|provide))\b",
    re.I,
)
_ASKS = re.compile(r"(?:which|what|when|who|where|how|(?:would|do|could|can|shall) (?:you|I))\b[^,;:]*\?$", re.I)
_SYMPATHY = terms("loss hear condolences congratulations baby")

Kind = Literal["answer", "abstention", "question", "small_talk"]


@dataclass(frozen=True)
class Checked:
    text: str
    draft: Draft
    kind: Kind
    faults: tuple[Fault, ...] = ()


def check_answer(text: str, evidence: Evidence) -> Checked:
    draft = read_draft(text[: 4 * LONGEST_TEXT], evidence.clauses)
    if ABSTAINS in text or (_SAYS_IT_CANNOT_TELL.match(text.replace("’", "'")) and not draft.cited):
        return Checked(text, draft, "abstention")  # shown in our words, so there is nothing to check
    faults = [*_draft_faults(draft, evidence), *(f for claim in draft.claims for f in _claim_faults(claim, evidence))]
    return Checked(text, draft, _kind(draft, evidence), tuple(dict.fromkeys(faults)))


def _kind(draft: Draft, evidence: Evidence) -> Kind:
    if evidence.findings or draft.cited:
        return "answer"
    asks = any(claim.written.endswith("?") and not _offers_help(claim) for claim in draft.claims)
    return "question" if asks else "small_talk"


def _offers_help(claim: Claim) -> bool:
    return bool(re.search(r"\b(?:help|assist|anything else)\b", claim.written, re.I))


def _draft_faults(draft: Draft, evidence: Evidence) -> Iterator[Fault]:
    if draft.has_markup:
        yield Fault("markup")
    yield from (Fault("citation", written) for written in draft.unknown_citations)
    length = sum(len(claim.written) for claim in draft.claims)
    if length > LONGEST_TEXT or (
        not evidence.findings and (length > LONGEST_POLICY_TEXT or len(draft.cited) > MOST_CLAUSES)
    ):
        yield Fault("length")
    substance = [claim for claim in draft.claims if claim.statement.terms or claim.statement.figures]
    if not draft.claims or (draft.cited and not substance and not evidence.findings):
        yield Fault("unsupported", "a bare yes or no")


def _claim_faults(claim: Claim, evidence: Evidence) -> Iterator[Fault]:
    sources = _sources(claim, evidence)
    yield from write_faults(claim, evidence)
    if _is_conversation(claim, evidence):
        yield from name_faults(claim, [*sources, evidence.asked], evidence)
        return
    if not evidence.findings and not claim.rests_on and not (claim.is_suggestion and evidence.results):
        if claim.statement.terms or claim.statement.figures or not evidence.results:
            yield Fault("uncited" if evidence.results else "no_tool", claim.statement.text)
        return
    yield from figure_faults(claim, sources, evidence)
    yield from date_faults(claim, sources, evidence)
    yield from name_faults(claim, sources, evidence)
    yield from verdict_faults(claim, evidence)
    yield from support_faults(claim, sources, evidence)


def _sources(claim: Claim, evidence: Evidence) -> list[Statement]:
    cited = claim.cited or claim.rests_on
    return evidence.facts + [quote for quote in evidence.quotes if not quote.clause_ids.isdisjoint(cited)]


def _is_conversation(claim: Claim, evidence: Evidence) -> bool:
    """A courtesy or a question to the user, which brings in next to nothing of its own."""
    said = claim.statement
    if said.figures or said.dates or claim.cited:
        return False
    if _ASKS.match(said.text):
        return len(said.terms - evidence.asked.terms - SMALL_TALK) <= 3 and not re.search(r"\bknow\b", said.text)
    return bool(_COURTESY.match(said.text)) and said.terms <= SMALL_TALK | _SYMPATHY | evidence.known_names
