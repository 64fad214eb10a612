"""Runs every check on a model's text, one sentence at a time."""

import re
from dataclasses import dataclass
from typing import Literal

from agent.check.amounts import date_faults, figure_faults
from agent.check.comparisons import comparison_faults
from agent.check.draft import Claim, read_draft
from agent.check.evidence import Evidence
from agent.check.faults import Fault
from agent.check.names import name_faults, quote_faults
from agent.check.support import SAYS_NOTHING_IS_SAID, cite_what_is_closest, closeness, support_faults
from agent.check.verdicts import verdict_faults
from agent.check.writes import write_faults
from core.envelope import Envelope

ABSTAINS = "NOT_COVERED"
LONGEST_TEXT = 1200  # characters, which leaves room for the quotes
_YES_OR_NO = re.compile(r"\W*(?:yes|no)\W*")
_TESTS = (write_faults, date_faults, name_faults, quote_faults, verdict_faults, comparison_faults, support_faults)

Kind = Literal["answer", "abstention", "question", "remark", "nothing"]


@dataclass(frozen=True)
class CheckedAnswer:
    text: str
    claims: list[Claim]
    evidence: Evidence

    def uses_of(self, result: Envelope) -> int:
        """How many figures and dates in the kept sentences come from this result."""
        facts = [fact for fact in self.evidence.facts if fact.group == id(result)]
        figures, dates = [f for fact in facts for f in fact.figures], [d for fact in facts for d in fact.dates]
        said = [claim.statement for claim in self.kept]
        used = sum(any(map(figure.follows_from, figures)) for each in said for figure in each.figures)
        return used + sum(any(map(when.follows_from, dates)) for each in said for when in each.dates if when.day)

    @property
    def faults(self) -> list[Fault]:
        return list(dict.fromkeys(fault for claim in self.claims for fault in claim.faults))

    @property
    def kept(self) -> list[Claim]:
        """The sentences that passed the check.

        A bare yes or no, or the lead-in of a list, is dropped with the sentence after it.
        """
        kept: list[Claim] = []
        next_is_dropped = False
        for claim in reversed(self.claims):
            is_lead_in = claim.written.endswith(":") or _YES_OR_NO.fullmatch(claim.statement.plain)
            next_is_dropped = bool(claim.faults or (is_lead_in and next_is_dropped))
            kept += [claim] * (not next_is_dropped)
        return kept[::-1]

    @property
    def kind(self) -> Kind:
        """What the kept text amounts to: an answer, an abstention, a question, a remark or nothing.

        A remark is a courtesy or advice. If only that is left after a fault, the kind is "nothing".
        """
        kept = self.kept
        stated = [
            claim for claim in kept if not claim.is_suggestion and not _YES_OR_NO.fullmatch(claim.statement.plain)
        ]
        if any(claim.cited for claim in stated) or (self.evidence.findings and kept and not self.faults):
            return "answer"
        if self.evidence.facts and any(claim.statement.figures or claim.statement.dates for claim in stated):
            return "answer"
        if any(closeness(claim.statement, fact) for claim in stated for fact in self.evidence.facts):
            return "answer"
        if self.faults:
            return "nothing"
        if ABSTAINS in self.text or any(SAYS_NOTHING_IS_SAID.search(claim.statement.plain) for claim in stated):
            return "abstention"
        return "nothing" if not stated else "question" if any("?" in claim.written for claim in kept) else "remark"


def check_answer(text: str, evidence: Evidence) -> CheckedAnswer:
    claims = read_draft(text[: 4 * LONGEST_TEXT].replace(ABSTAINS, ""), list(evidence.clauses))
    length = 0
    for claim in claims:
        cite_what_is_closest(claim, evidence)
        length += len(claim.written)
        claim.faults += [Fault("length")] * (length > LONGEST_TEXT)
        for faults in _TESTS:
            claim.faults += faults(claim, evidence)
    for claim, fault in figure_faults(claims, evidence):
        claim.faults.append(fault)
    return CheckedAnswer(text, claims, evidence)
