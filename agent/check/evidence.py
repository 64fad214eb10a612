"""The tools' results, split into statements that a model's sentences are checked against."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from agent.check.statement import Statement
from agent.check.words import keywords, language_of, normalised, sentences, terms
from core.envelope import Cell, Citation, Envelope, Table
from core.links import Links
from core.wording import day, number

_ESCAPE_OR_EMPHASIS = re.compile(r"\\([^\w\s]|_)|\*+")
_DAY_LENGTH = re.compile(r"(?:full-time|working|a) day is (\d+(?:\.\d+)?) hours|(\d+(?:\.\d+)?)[ -]hours?(?: a)? day")
_MARKS = re.compile(r" ?\([^()]*#[^()]*\)")


def plain(markdown: str) -> str:
    return _ESCAPE_OR_EMPHASIS.sub(lambda match: match[1] or "", markdown)


def passages_of(result: Envelope) -> list[Citation]:
    """Every clause that a result holds, whether or not its summary shows it."""
    return [*map(Citation.model_validate, result.data.get("passages", [])), *result.citations]


def only_quotes(result: Envelope) -> bool:
    return "passages" in result.data or "document" in result.data


def told_by(result: Envelope) -> str:
    """A result as plain text: its summary, plus any checks and intermediate figures that the summary leaves out."""
    lines = [plain(result.summary)]
    lines += [check.detail for check in result.checks if check.detail not in lines[0]]
    return "\n".join(lines + _workings(result))


def _workings(result: Envelope) -> list[str]:
    given = result.explanation.intermediate if result.explanation and not result.checks else {}
    steps = [f"{name} {value}" for name, value in given.items() if isinstance(value, int | float)]
    return [f"Calculated from: {'; '.join(steps).replace('_', ' ')}."] * (len(steps) > 2)


@dataclass(frozen=True)
class Evidence:
    question: str
    links: Links
    results: Sequence[Envelope]  # of this turn
    earlier: Sequence[Envelope] = field(default_factory=list)  # figures only: their clauses may be out of date
    asked_before: Sequence[str] = ()

    @cached_property
    def findings(self) -> list[Envelope]:
        """The answered results that do more than quote policy.

        Other statuses are left out, since such a result may only echo what the model put into the call.
        """
        return [result for result in self.results if result.status == "answered" and not only_quotes(result)]

    @cached_property
    def finds_no_policy(self) -> bool:
        """Whether every search says that the policies do not cover the subject."""
        searches = [result for result in self.results if "passages" in result.data]
        return bool(searches) and all(result.status == "abstained" for result in searches)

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
        facts = [fact for result in [*self.findings, *earlier] for fact in _facts(result)]
        return facts + [Statement(f"{self.hours_a_day} hours a day")] * bool(facts and self.hours_a_day)

    @cached_property
    def quotes(self) -> list[Statement]:
        return [quote for cited in self.clauses.values() for citation in cited for quote in quotes_in(citation)]

    @cached_property
    def asked(self) -> Statement:
        text = normalised("\n".join([*self.asked_before, self.question]))
        return Statement(text, language=language_of(text))

    @cached_property
    def today(self) -> Statement:
        return Statement(day(self.links.caller.today))

    @cached_property
    def known_names(self) -> frozenset[str]:
        people = [person.name for result in self.findings for person in result.people]
        return terms(" ".join([self.links.caller.name, self.links.caller.company, "HR Desk", *people]))

    @cached_property
    def hours_a_day(self) -> float | None:
        """The length of a working day if the tools' results give it: it differs between companies and people."""
        for data in (result.data for result in [*self.findings, *self.earlier]):
            hours = data.get("hours") or (data.get("amount") if data.get("unit") == "hours" else None)
            days = data.get("days") or data.get("working_days")
            if isinstance(hours, int | float) and isinstance(days, int | float) and days:
                return round(hours / days, 1)
        lengths = (_DAY_LENGTH.search(quote.text) for quote in self.quotes)
        return next((float(length[1] or length[2]) for length in lengths if length), None)


def quotes_in(citation: Citation) -> Iterator[Statement]:
    heading = f"{citation.document} {citation.section}"
    for line in normalised(citation.quote).splitlines():
        for sentence in sentences(line):
            yield Statement(sentence, heading, frozenset([citation.id]), True, citation.id, language_of(citation.quote))


def _months_of(result: Envelope) -> frozenset[str]:
    request = Statement(plain(result.headline).partition(":")[0] if result.verdict else "")
    return keywords(" ".join(request.plain[when.start : when.end] for when in request.dates))


def _facts(result: Envelope) -> Iterator[Statement]:
    whose, group = result.people[0].name if len(result.people) == 1 else "", id(result)
    subject, colon, _ = plain(result.headline).partition(":")
    request = _months_of(result)
    subject *= bool(colon and result.table and not result.checks)
    prose = [
        plain(block.text) for block in result.blocks if block.kind not in ("table", "checks", "alternatives", "source")
    ]
    for line in normalised("\n".join(prose + "".join(_workings(result)).split("; "))).splitlines():
        ids = frozenset(each.id for each in result.citations if re.search(rf"{re.escape(each.id)}(?![\w-]|\.\w)", line))
        for sentence in sentences(_MARKS.sub("", line).lstrip("- ")):
            leads = bool(subject) and sentence in result.headline.replace("*", "")
            yield Statement(sentence, f"{whose} {subject}", ids, group=group, leads=leads)
    for name in sorted({"used", "left"} & result.data.keys()):  # the words may not say which is which
        yield Statement(f"{name} {result.data[name]}", whose, group=group)
    for check in result.checks:
        for sentence in sentences(normalised(f"{check.detail} {check.waived_by or ''}")):
            ids = frozenset(filter(None, [check.clause]))
            yield Statement(sentence, f"{whose} {check.rule}", ids, group=group, rule=check.rule, request=request)
    for offered in result.alternatives:
        yield Statement(normalised(offered.description), f"{whose} without approval", group=group)
    if result.table:
        yield from _cells(result.table, f"{whose} {subject}", group)


def _cells(table: Table, subject: str, group: int) -> Iterator[Statement]:
    """Yield a statement for each cell of a table, for the total of each column of counts, and for the row count."""
    columns = zip(*table.rows, strict=False) if table.rows[1:] else ()
    totals: list[Cell] = [
        sum(c for c in cells if isinstance(c, int)) if all(type(c) is int for c in cells) else None for cells in columns
    ]
    for row in [*table.rows, totals]:
        label = " ".join(cell for cell in row if isinstance(cell, str))
        for column, cell in zip(table.columns, row, strict=False):
            unit = re.search(r"\((%|[A-Z]{3})\)", column)
            text = f"{number(cell, 4)} {unit[1] if unit else ''}" if isinstance(cell, int | float) else cell or ""
            yield Statement(normalised(text), f"{label} {column} {subject}", group=group, row=label)
    if table.rows[1:]:
        yield Statement(str(len(table.rows)), table.columns[0], group=group)
