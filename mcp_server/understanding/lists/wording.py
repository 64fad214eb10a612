"""The words of a question for a list, and which of them have been given a place."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path
from typing import Any, TypeVar

from core.datafile import load_yaml
from core.links import Link, Span
from core.text.dates.periods import Period
from core.text.numbers import NUMBERS, ORDINALS
from core.text.quantities import Length, find_lengths
from core.text.words import STOP_WORDS, Stretch, blanked, split_words, stem
from mcp_server.understanding.figures.positions import touches
from mcp_server.understanding.mentions.phrases import Phrases, link_of
from mcp_server.understanding.mentions.terms import OF_REPORTS, OF_REQUESTS
from mcp_server.understanding.message import Token
from mcp_server.understanding.models import shipped_models
from mcp_server.understanding.roles import Roles

T = TypeVar("T", bound=Stretch)
WORDS = load_yaml(Path(__file__).with_name("words.yaml"))
_PHRASES = Phrases(WORDS["parts"] | WORDS["cues"], OF_REQUESTS | OF_REPORTS)
_ORDINAL = re.compile(r"(\d+)(?:st|nd|rd|th)")
_COMPARISONS = ("at_least", "at_most", "more_than", "less_than", "exactly")
_OPPOSITE = {"more_than": "at_most", "at_most": "more_than", "less_than": "at_least", "at_least": "less_than"}
_ASIDE, _SURELY_ASIDE = 0.5, 0.85
_NARROWS, _NARROWS_THOUGH_USUAL = 0.25, 0.6
_COMMON_TO = 4  # subjects


@cache
def _vocabularies() -> tuple[dict[str, set[str]], set[str]]:
    """The stems in each subject's examples, and those that are in many subjects'."""
    own = defaultdict(set, shipped_models().subject_words)
    spread = Counter(word for words in own.values() for word in words)
    return own, {word for word, subjects in spread.items() if subjects >= _COMMON_TO}


@dataclass
class ListWording:
    """The part of a message from `start` to `end`."""

    roles: Roles
    start: int
    end: int
    placed: list[Stretch] = field(default_factory=list)

    def asked(self, mentions: Iterable[T]) -> list[T]:
        inside = (each for each in mentions if self.start <= each.start < self.end)
        return [each for each in inside if not (self._is_aside(each) or touches(each, self.placed))]

    def _is_aside(self, stretch: Stretch) -> bool:
        """Whether the stretch is probably an aside.

        A group, person or period in the asking sentence needs more certainty: the answer states these, so one that is
        wrongly used shows.
        """
        is_a_name = isinstance(stretch, Period) or (isinstance(stretch, Link) and stretch.kind in ("group", "person"))
        return self.roles.chance(stretch, "aside") >= (
            _SURELY_ASIDE if is_a_name and stretch.start in self._focus else _ASIDE
        )

    def place(self, mentions: Sequence[T]) -> Sequence[T]:
        self.placed += mentions
        return mentions

    @cached_property
    def _cues(self) -> list[Link]:
        text = self.roles.message.text
        words = _PHRASES.respelt(self.roles.message.words)
        found = [link_of("cue", name, text, matched) for name, matched in _PHRASES.find(words, WORDS["cues"])]
        return sorted(found, key=lambda cue: cue.start)

    def cues(self, *names: str) -> list[Link]:
        """The cues with these names that are not used yet, from the sentence that asks onwards."""
        return [cue for cue in self.asked(self.all_cues(*names)) if cue.start >= self._focus.start]

    def all_cues(self, *names: str) -> list[Link]:
        return [cue for cue in self._cues if cue.value in names]

    def take(self, *names: str) -> Sequence[Link]:
        return self.place(self.cues(*names))

    @cached_property
    def _focus(self) -> range:
        tokens = self.roles.message.focus.tokens
        return range(tokens[0].start, tokens[-1].end) if tokens else range(0)

    def before(self, stretch: Stretch, names: Sequence[str], gap: str = "") -> Link | None:
        """The longest of the named cues that comes just before the stretch, with only `gap` words between."""
        text = self.roles.message.plain
        leading = (
            c
            for c in self.all_cues(*names)
            if c.end <= stretch.start and re.fullmatch(rf"[ -]?(?:(?:{gap}) )*", text[c.end : stretch.start])
        )
        return min(leading, key=lambda cue: cue.start, default=None)

    def after(self, stretch: Stretch, *names: str) -> Link | None:
        return next((cue for cue in self.all_cues(*names) if 0 <= cue.start - stretch.end <= 1), None)

    def amounts(self) -> list[Length]:
        """The unused lengths of time and bare numbers, in order."""
        message = self.roles.message
        text = blanked(message.plain, [*self.placed, *message.money, *message.of("benefit")])
        found = find_lengths(text)
        found += [Length(1, "year", *first.span(1)) for first in re.finditer(r"\bfirst (year|anniversary)", text)]
        for word in split_words(blanked(text, found)):
            digits = _ORDINAL.fullmatch(word.plain)
            size = NUMBERS.get(word.plain) or (ORDINALS.get(word.plain) if word.plain != "first" else None)
            counts_them = text[: word.start].endswith(("those ", "these ", "all "))
            if (word.plain.isdecimal() or digits or size) and not counts_them:
                found.append(Length(size or int((digits[1] if digits else word.plain)[:9]), "", word.start, word.end))
        return sorted(self.asked(found), key=lambda amount: amount.start)

    def bounds(self, takes_a_plain_amount: bool) -> dict[str, Any]:
        """Thresholds, as the tool takes them. Of "between 5 and 10 days" both are in days."""
        text, amounts = self.roles.message.plain, self.amounts()
        found, units = dict[str, Any](), set[str]()
        for position, amount in enumerate(amounts):
            typed, lead = (
                text[amount.start : amount.end],
                self.before(amount, (*_COMPARISONS, "between"), "about|around|the"),
            )
            sign = re.search(r"([<>]=?) ?$", text[: amount.start])
            trail = self.after(amount, "or_more", "or_less") or self.after(
                Span(text="", start=0, end=amount.start + len(typed.split()[0])), "or_more", "or_less"
            )
            trail = trail or self._bound_after_its_noun(amount)
            if position and self.before(amounts[position - 1], ["between"]):
                name = "at_most"
            elif trail or "+" in text[amount.start : amount.end + 1]:
                name = "at_most" if trail and trail.value == "or_less" else "at_least"
            elif sign:
                name = {">": "more_than", "<": "less_than", ">=": "at_least", "<=": "at_most"}[sign[1]]
            elif lead:
                name = "at_least" if lead.value == "between" else lead.value
            elif re.match(r"(?:an?|the) ", typed) or self.after(amount, "limit"):  # "a day off", "the 30 day limit"
                self.place([amount])
                continue
            elif takes_a_plain_amount and (amount.unit or typed[0].isdigit()):
                name = "exactly"
            else:
                continue
            units |= {amount.unit} - {""}
            if name in found or len(units) > 1:
                break
            found[name] = amount.count
            self.place([each for each in (amount, lead, trail) if each])
        return found | ({"unit": f"{units.pop().split()[-1]}s"} if found and units else {})

    def _bound_after_its_noun(self, amount: Length) -> Link | None:
        """The "or more" of "9 years of service or more"."""
        text = self.roles.message.plain
        cues = (cue for cue in self.all_cues("or_more", "or_less") if cue.text.lower().startswith("or "))
        return next((cue for cue in cues if re.fullmatch(r"'?(?: [a-z]+){1,3} ", text[amount.end : cue.start])), None)

    def is_usual(self, stretch: Stretch, subject: str) -> bool:
        return all(
            stem(word.plain) in _vocabularies()[0][subject] for word in split_words(self.roles.message.typed(stretch))
        )

    def left_over(self, subjects: Iterable[str], strictly: bool = False) -> tuple[list[Token], list[Token]]:
        """The unused words, in two lists: those that surely or probably narrow the list, and the others.

        With `strictly`, a word that many lists share counts too, unless it is in these subjects' own examples.
        """
        own, common = _vocabularies()
        message, roles = self.roles.message, self.roles
        known = set[str]().union(*(own[subject] for subject in subjects), () if strictly else common)
        narrowing, others, cues = [], [], [cue for cue in self._cues if cue.value not in WORDS["conditions"]]
        for token in self.asked(message.tokens):
            chance, word = roles.chance(token, "unknown"), token.word
            if word in STOP_WORDS or not (word.isalnum() or word[0] in "<#"):
                continue
            is_new = stem(word) not in known and word not in OF_REPORTS and not touches(token, cues)
            is_a_name = (
                is_new
                and token.start > self._focus.start
                and message.typed(token).istitle()
                and token.start in self._focus
            )
            if word[0] in "<#" or is_a_name or chance >= (_NARROWS if is_new else _NARROWS_THOUGH_USUAL):
                narrowing.append(token)
            elif is_new and token.start in self._focus:
                others.append(token)
        return narrowing, others


def negated(bounds: dict[str, Any]) -> dict[str, Any]:
    names = bounds.keys() - {"unit"}
    if len(names) == 1 and names <= _OPPOSITE.keys():
        return {_OPPOSITE.get(name, name): value for name, value in bounds.items()}
    return bounds | {"negate": True}
