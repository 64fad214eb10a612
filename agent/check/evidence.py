"""What the tools have said, as statements that a model's words can be held against."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from agent.check.dates import When
from agent.check.statement import Statement
from agent.check.words import normalised, sentences, terms
from core.envelope import Citation, Envelope
from core.links import Links

_ESCAPE_OR_EMPHASIS = re.compile(r"\\([^\w\s]|_)|\*+")
_DAY_LENGTH = re.compile(r"(?:full-time|working|a) day is (\d+(?:\.\d+)?) hours|(\d+(?:\.\d+)?)[ -]hours?(?: a)? day")
_HOURS_AS_DAYS = re.compile(r"(\d+(?:\.\d+)?) hours \((\d+(?:\.\d+)?) days")
_MARKS = re.compile(r" ?\([^()]*#[^()]*\)")


def plain(markdown: str) -> str:
    return _ESCAPE_OR_EMPHASIS.sub(lambda match: match[1] or "", markdown)


def passages_of(result: Envelope) -> list[Citation]:
    """Every clause that a result holds, whether or not its summary shows it."""
    return [*map(Citation.model_validate, result.data.get("passages", [])), *result.citations]


def only_quotes(result: Envelope) -> bool:
    return "passages" in result.data or "document" in result.data


def told_by(result: Envelope) -> str:
    """What a result says: its summary, and whatever of its findings the summary leaves out."""
    lines = [plain(result.summary)]
    lines += [check.detail for check in result.checks if check.detail not in lines[0]]
    if (explanation := result.explanation) and not result.checks:
        steps = [
            f"{name} {value}" for name, value in explanation.intermediate.items() if isinstance(value, int | float)
        ]
        lines += [f"Calculated from: {'; '.join(steps).replace('_', ' ')}."] * (len(steps) > 2)
    return "\n".join(lines)


@dataclass(frozen=True)
class Evidence:
    question: str
    links: Links
    results: Sequence[Envelope]  # of this turn
    earlier: Sequence[Envelope] = field(default_factory=list)  # their figures count; their clauses may have changed

    @cached_property
    def findings(self) -> list[Envelope]:
        """A result that is no answer may only echo what the model put into the call."""
        return [result for result in self.results if result.status == "answered" and not only_quotes(result)]

    @cached_property
    def clauses(self) -> dict[str, list[Citation]]:
        found: dict[str, list[Citation]] = {}
        for citation in (citation for result in self.results for citation in passages_of(result)):
            if citation not in found.setdefault(citation.id, []):
                found[citation.id].append(citation)
        return found

    @cached_property
    def facts(self) -> list[Statement]:
        earlier = [result for result in self.earlier if result.status == "answered" and not only_quotes(result)]
        return [fact for result in [*self.findings, *earlier] for fact in _facts(result)] if self.findings else []

    @cached_property
    def quotes(self) -> list[Statement]:
        return [quote for cited in self.clauses.values() for citation in cited for quote in quotes_in(citation)]

    @cached_property
    def asked(self) -> Statement:
        return Statement(normalised(self.question))

    @cached_property
    def today(self) -> When:
        return When.of(self.links.caller.today)

    @cached_property
    def known_names(self) -> frozenset[str]:
        people = [person.name for result in self.findings for person in result.people]
        return terms(" ".join([self.links.caller.name, self.links.caller.company, "HR Desk", *people]))

    @cached_property
    def hours_a_day(self) -> float | None:
        """Only where the tools say so: it differs between companies, and between people."""
        for fact in self.facts:
            if (both := _HOURS_AS_DAYS.search(fact.text)) and float(both[2]):
                return round(float(both[1]) / float(both[2]), 1)
        lengths = (_DAY_LENGTH.search(statement.text) for statement in [*self.facts, *self.quotes])
        return next((float(length[1] or length[2]) for length in lengths if length), None)


def quotes_in(citation: Citation) -> Iterator[Statement]:
    heading = f"{citation.document} {citation.section}"
    for line in normalised(citation.quote).splitlines():
        for sentence in sentences(line):
            yield Statement(sentence, heading, frozenset([citation.id]), quoted=True)


def _facts(result: Envelope) -> Iterator[Statement]:
    whose = result.people[0].name if len(result.people) == 1 else ""
    columns: list[str] = []
    for line in normalised(told_by(result)).splitlines():
        if line.startswith("|"):
            cells = [cell.strip() for cell in line.strip("|").split("|")]
            yield from (_row(columns, cells) if columns else ())
            columns = columns or cells
            continue
        columns = []
        ids = frozenset(citation.id for citation in result.citations if _is_marked(citation.id, line))
        rule = next((check.rule for check in result.checks if check.detail in line), "")
        for sentence in sentences(_MARKS.sub("", line).removeprefix("- ")):
            yield Statement(sentence, f"{whose} {rule}", ids)


def _is_marked(clause_id: str, line: str) -> bool:
    return bool(re.search(rf"{re.escape(clause_id)}(?![\w-]|\.\w)", line))


def _row(columns: list[str], cells: list[str]) -> Iterator[Statement]:
    for column, cell in zip(columns, cells, strict=False):
        label = Statement(cells[0], column)
        yield label if cell is cells[0] else replace(label, text=cell, heading=f"{cells[0]} {column}")
