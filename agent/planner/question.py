"""A question, with everything that was recognised in it."""

import re
from dataclasses import dataclass
from functools import cached_property

from core.links import CallerInfo, Link, Links, Span
from core.text.dates.periods import Period, find_periods, plain_text
from core.text.grammar import comes_before
from core.text.quantities import Length, Money, find_lengths, find_money
from core.text.words import blanked

SURE_OF_A_NAME = 0.7


@dataclass(frozen=True)
class Question:
    text: str
    links: Links

    @property
    def caller(self) -> CallerInfo:
        return self.links.caller

    @cached_property
    def cues(self) -> frozenset[str]:
        return frozenset(link.value for link in self.links.of("cue"))

    @cached_property
    def people(self) -> list[Link]:
        """Each person once. A lone lower-case name in an odd place counts only if it is the only subject."""
        named = [link for link in self.links.of("person") if not self._is_in_passing(link)]
        sure = [link for link in named if link.score >= SURE_OF_A_NAME or not link.detail.get("ids")]
        chosen = sure or ([] if self.cues & {"self", "people_in_general"} else named)
        known = {link.value for link in chosen}
        # "Maya Rodriguez ... can Maya": a first name that could be someone already named is that person.
        distinct = [link for link in chosen if not known & set(link.detail.get("ids", [])) - {link.value}]
        return list({link.value: link for link in distinct}.values())

    @cached_property
    def money(self) -> list[Money]:
        return find_money(self.plain)

    def periods(self, looking_back: bool = False) -> list[Period]:
        """Raises NoSuchDateError."""
        text = blanked(self.plain, self.money)
        return find_periods(text, self.caller.today, looking_back, self.caller.day_first)

    @cached_property
    def lengths(self) -> list[Length]:
        return find_lengths(blanked(self.plain, [*self.money, *self.periods()]))

    @cached_property
    def unplaced(self) -> list[Span]:
        """Words that neither the server nor the dates and amounts account for."""
        left = blanked(self.plain, [*self.money, *self.periods(), *self.lengths])
        return [span for span in self.links.unplaced if left[span.start] != "~"]

    @cached_property
    def word_count(self) -> int:
        return len(re.findall(r"[^\W_]+", self.text))

    def _is_in_passing(self, person: Link) -> bool:
        """As in "Priya said to ask" and "I'm away with Tomas, can I take ...": someone else is the subject."""
        after = self.text[person.end :].lower()
        beside = [cue for cue in self.links.of("cue") if cue.start == person.end + 1 or cue.end + 1 == person.start]
        if any(cue.value == "passing_on" for cue in beside) and "pronoun" not in self.cues:
            return "self" in self.cues
        if comes_before("leads_to_a_team", self.plain, person.start) and len(self.links.of("person")) > 1:
            return after.startswith(("'s team", "’s team", "'s org", "’s org"))
        is_object = comes_before("leads_to_a_bystander", self.plain, person.start)
        return "self_asks" in self.cues and is_object and not after.startswith(("'s", "’s"))

    def part(self, start: int, end: int) -> "Question":
        def moved(item: Link | Span) -> dict[str, int]:
            return {"start": item.start - start, "end": item.end - start}

        links = [link.model_copy(update=moved(link)) for link in self.links.links if start <= link.start < end]
        unplaced = [span.model_copy(update=moved(span)) for span in self.links.unplaced if start <= span.start < end]
        return Question(self.text[start:end], Links(caller=self.caller, links=links, unplaced=unplaced))

    @cached_property
    def plain(self) -> str:
        return blanked(plain_text(self.text), self.links.of("person"))  # a May or an April may be a person
