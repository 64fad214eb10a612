"""One sentence, of a tool's or of a model's, taken apart."""

from dataclasses import dataclass
from functools import cached_property

from agent.check.dates import When, take_dates
from agent.check.figures import Figure, find_figures, take_codes
from agent.check.words import clauses, context, is_negated, phrase_around, terms


@dataclass(frozen=True)
class Statement:
    text: str
    heading: str = ""  # what it is about besides its own words: a clause's title, a table's row, a rule's name
    clause_ids: frozenset[str] = frozenset()
    quoted: bool = False  # the policy's own words, and not something that a tool worked out

    @cached_property
    def _taken_apart(self) -> tuple[list[When], set[str], str]:
        dates, rest = take_dates(self.text)
        return dates, *take_codes(rest)

    @property
    def dates(self) -> list[When]:
        return self._taken_apart[0]

    @property
    def codes(self) -> set[str]:
        return self._taken_apart[1]

    @property
    def undated(self) -> str:
        """The text with blanks for its dates and codes."""
        return self._taken_apart[2]

    @cached_property
    def figures(self) -> list[Figure]:
        return find_figures(self.undated)

    @property
    def in_full(self) -> str:
        return f"{self.heading} {self.text}"

    @cached_property
    def terms(self) -> frozenset[str]:
        return terms(self.in_full)

    @cached_property
    def assertions(self) -> list[tuple[frozenset[str], bool]]:
        """What each of its clauses is about, and whether it is denied."""
        return [(terms(take_dates(clause)[1]), is_negated(clause)) for clause in clauses(self.text)]

    def phrase_of(self, figure: Figure) -> tuple[int, int]:
        return phrase_around(self.text, figure.start, figure.end)

    def near(self, figure: Figure) -> frozenset[str]:
        start, end = phrase_around(self.text, figure.start, figure.end, narrowly=True)
        return context(f"{self.text[start : figure.start]} {self.text[figure.end : end]}")

    def around(self, figure: Figure) -> frozenset[str]:
        """The whole sentence, with the other figures in it: they tell the rows of a scale apart."""
        others = {f"{other.value:g} {other.unit}" for other in self.figures if other is not figure}
        return context(f"{self.heading} {self.text[: figure.start]} {self.text[figure.end :]}") | others
