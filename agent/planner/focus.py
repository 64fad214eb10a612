"""Telling the request from the story around it: which of several dates, places, names or sums is asked about."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import TypeVar

from agent.planner.question import Question
from core.links import Link
from core.text.grammar import any_of, comes_after, comes_before, holds
from core.text.words import Stretch, blanked

T = TypeVar("T", bound=Stretch)

_BREAK = re.compile(rf"[.?!;:,]+(?= |$)| -+ |(?={any_of('joins_clauses')})")
_OPENING = f"{any_of('opens_a_question')}|{any_of('opens_an_order')}"
_ASKS = re.compile(rf"[^\w~]*(?:(?:and|so|but|also|ok|just|please) )*(?:{_OPENING})")
_ASKING = {"permission", "eligibility", "quantity", "submit", "cancel", "approve", "decline", "wish"}
_TOPICS = {
    *("time_off", "takes", "working", "expense", "hotel", "meals", "other_expense"),
    *("balance", "parental", "fully_remote", "hybrid", "abroad", "benefits"),
}
_LONGEST_RETRACTION = 32  # characters between what is taken back and what replaces it


@dataclass(frozen=True)
class Clause:
    start: int
    end: int
    cues: frozenset[str]
    unplaced: int
    asks: bool
    is_history: bool

    @property
    def weight(self) -> int:
        """How likely it is to be the request."""
        return -1 if self.is_history else 2 * self.asks + bool(self.cues & _TOPICS)

    @property
    def is_bare(self) -> bool:
        """As the items of a list are: it says nothing of its own."""
        return not (self.unplaced or self.is_history or self.cues & _TOPICS)


@dataclass(frozen=True)
class Focus:
    question: Question

    @cached_property
    def clauses(self) -> list[Clause]:
        text = blanked(self.question.plain, [*self.question.money, *self.question.periods()])
        edges = sorted({0, len(text), *(match.end() for match in _BREAK.finditer(text))})
        return [self._clause(text, start, end) for start, end in pairwise(edges)]

    def _clause(self, text: str, start: int, end: int) -> Clause:
        cues = frozenset(link.value for link in self.question.links.of("cue") if start <= link.start < end)
        unplaced = sum(start <= span.start < end for span in self.question.unplaced)
        asks = bool(cues & _ASKING or _ASKS.match(text, start) or "?" in text[start:end])
        asks = asks or text[: start + len("if ")].endswith("what if ")
        supposes = text.startswith("if ", start)  # "if I took" is not the past
        is_history = not (asks or supposes or self.question.money) and holds("tells_history", text[start:end])
        return Clause(start, end, cues, unplaced, asks, is_history)

    @cached_property
    def request(self) -> list[Clause]:
        """The clauses that ask, or all of them if none does."""
        return [clause for clause in self.clauses if clause.asks] or self.clauses

    def clause_of(self, mention: Stretch) -> Clause:
        return next(clause for clause in self.clauses if mention.start < clause.end)

    def chosen(self, mentions: Sequence[T]) -> list[T]:
        """Of several mentions of one kind, those that the request is about."""
        standing = self.standing(mentions)
        best = max((self.clause_of(mention).weight for mention in standing), default=0)
        return [m for m in standing if (clause := self.clause_of(m)).weight == best or clause.is_bare]

    def standing(self, mentions: Sequence[T]) -> list[T]:
        """Those that are neither ruled out, given as background, nor taken back."""
        return self._not_withdrawn([mention for mention in mentions if not self._is_background(mention)])

    def _not_withdrawn(self, mentions: Sequence[T]) -> list[T]:
        text = self.question.plain
        kept = [mention for mention in mentions if not comes_before("rules_out", text, mention.start)]
        return [old for old, new in pairwise(kept) if not _takes_back(text[old.end : new.start])] + kept[-1:]

    def _is_background(self, mention: Stretch) -> bool:
        text, clause = self.question.plain, self.clause_of(mention)
        if clause.is_history and any(other.weight > 1 for other in self.clauses):
            return "refers_back" not in self.question.cues
        is_the_question = clause.asks and clause.cues & _TOPICS
        return comes_before("leads_to_background", text, mention.start) and not is_the_question

    def without_measures(self, lengths: Sequence[T]) -> list[T]:
        """ "200 hours saved" and "24 hours a week" are not how long a request is."""
        return [length for length in lengths if not comes_after("follows_background", self.question.plain, length.end)]

    @cached_property
    def people(self) -> list[Link]:
        """Whom the request is about. Nobody, when the names are only part of the story."""
        named = self.question.people
        if self._asks_for_self(named):
            return []
        mentions = [link for link in self.question.links.of("person") if link.value in {p.value for p in named}]
        kept = self._not_withdrawn(mentions)
        best = max((self.clause_of(link).weight for link in kept), default=0)
        about = {link.value for link in kept if (c := self.clause_of(link)).weight == best or self._is_a_list(c)}
        return [person for person in named if person.value in about]

    def _is_a_list(self, clause: Clause) -> bool:
        return clause.is_bare and not clause.cues - {"follow_up"}

    def _asks_for_self(self, named: list[Link]) -> bool:
        own = [clause for clause in self.request if clause.cues & {"self_asks", "own_record", "me_too"}]
        own = [clause for clause in own if clause.weight == 3 or "me_too" in clause.cues]
        if not own or any("pronoun" in clause.cues for clause in own):
            return False
        return not any(self.clause_of(person) in own or self.clause_of(person).weight == 3 for person in named)


def _takes_back(between: str) -> bool:
    return len(between) <= _LONGEST_RETRACTION and holds("takes_back", between)
