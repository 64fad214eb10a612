"""A policy's sentences, each with its figures and the words around them."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from core.datafile import load_yaml
from core.text.calendar_words import MONTH, MONTHS
from core.text.numbers import IN_WORDS
from core.text.quantities import find_lengths
from mcp_server.rules.dates import DayOfYear, last_day
from mcp_server.rules.quotes import PERIODS_A_YEAR, RATE, in_a_year
from rag.documents import Clause, Document
from rag.segments import sentences_of

WORDS = load_yaml(Path(__file__).with_name("vocabulary.yaml"))
CUES = {name: re.compile(pattern) for name, pattern in WORDS["cues"].items()}
WORKING_WEEK = 5

# Words between a number and its unit, as in "15 Military Leave days", which `find_lengths` cannot skip.
_BETWEEN = re.compile(
    r"\b(?:\d+|one|two|three|four|five|six|seven|eight|nine|ten|twelve|fifteen|twenty) "
    r"((?:(?!(?:of|to|or|and|a|per|in|for|work\w*|business|hours?|days?|weeks?|months?|years?|one|two|three|four|five|"
    r"six|seven|eight|nine)\b)[a-z]+ ){1,2})(?:days?|weeks?|hours?)\b"
)
_TWICE_WRITTEN = re.compile(rf"\b(?:{IN_WORDS}) \((\d+(?:\.\d+)?)\)")  # five (5)
_DAY_OF_YEAR = re.compile(
    rf"\b(?:(?P<day>\d\d?)(?:st|nd|rd|th)?(?: of)?|(?P<end>end of)) (?P<month>{MONTH})"
    rf"|\b(?P<month_first>{MONTH}) (?P<day_last>\d\d?)(?:st|nd|rd|th)?\b"
)


@dataclass(frozen=True)
class StatedAmount:
    count: float
    unit: str
    before: str  # the text since the previous amount
    after: str  # the text up to the next amount
    inside: str  # the amount's own text, from number to unit
    start: int

    def days(self, week: int = WORKING_WEEK) -> float | None:
        return {"day": self.count, "working day": self.count, "week": self.count * week}.get(self.unit)

    @property
    def size(self) -> dict[str, float]:
        days = self.days()
        return {"hours": self.count} if self.unit == "hour" else {} if days is None else {"days": days}

    @property
    def rate(self) -> str | None:
        """The accrual period, such as "month" in "2 days a month"; None if it is yearly or not stated."""
        match = RATE.search(re.split(r"[,;(]|\.\s|\byear\b", self.after)[0][:50])
        return match[1] or match[2] if match else None

    def yearly_size(self) -> dict[str, float]:
        periods = PERIODS_A_YEAR[self.rate][0] if self.rate else None
        if periods and re.search(WORDS["schedules"]["twice-monthly"], self.before + self.after):
            periods = 24
        return {unit: in_a_year(count, periods) if periods else count for unit, count in self.size.items()}

    @property
    def months(self) -> float | None:
        return {"month": self.count, "year": self.count * 12}.get(self.unit)


@dataclass(frozen=True)
class PolicySentence:
    document: Document
    clause: Clause
    text: str
    lead: str = ""  # the sentence that introduces its list or table
    headers: tuple[str, ...] = ()
    cells: tuple[str, ...] = ()

    @cached_property
    def lower(self) -> str:
        return self.text.lower()

    @property
    def quote(self) -> str:
        return " | ".join(self.cells) or self.text

    @property
    def headings(self) -> list[str]:
        """The headings above the sentence, the nearest first, and then the document's title."""
        return [*reversed(self.clause.headings), self.document.title]

    @cached_property
    def amounts(self) -> list[StatedAmount]:
        return amounts_in(self.lower)

    @property
    def is_not_ours(self) -> bool:
        return bool(CUES["not_ours"].search(" | ".join([self.text, self.lead, *self.headings[:3]]).lower()))

    def says(self, cue: str) -> bool:
        return bool(CUES[cue].search(self.lower))


@dataclass(frozen=True)
class FoundRule:
    statement: PolicySentence
    path: tuple[str, ...]
    values: Mapping[str, Any]
    owner: Mapping[str, Any] = field(default_factory=dict)
    weight: float = 1  # among candidates for one rule, the highest weight is proposed
    note: str = ""

    @property
    def rule(self) -> dict[str, Any]:
        quote = {} if "rows" in self.values else {"quote": self.statement.quote}
        return {"clause": self.statement.clause.id, **quote, **self.values}


def statements_of(document: Document, clause: Clause) -> list[PolicySentence]:
    sentences, found = sentences_of(clause), []
    for each in sentences:
        lead = "" if each.lead is None else sentences[each.lead].text
        if not CUES["example"].search(each.text.lower()) or not each.passage.text.startswith(each.text):
            found.append(PolicySentence(document, clause, each.text, lead, each.passage.headers, each.passage.cells))
    # What follows "For example" in a paragraph belongs to the example.
    examples = [one.passage.text[one.start :] for one in sentences if CUES["example"].search(one.text.lower())]
    return [each for each in found if not any(each.text in example for example in examples)]


def amounts_in(text: str) -> list[StatedAmount]:
    """The durations in a text. One restated in brackets, as in "80 hours (10 days)", counts once."""
    plain = _TWICE_WRITTEN.sub(lambda match: match[1].rjust(len(match[0])), text)
    for match in _BETWEEN.finditer(plain):
        number = plain[match.start() : match.start(1)]
        plain = plain[: match.start()] + " " * len(match[1]) + number + plain[match.end(1) :]
    spans: list[tuple[float, str, int, int]] = []
    for length in find_lengths(plain):
        words = plain[length.start : length.end]
        start = len(plain[: length.start].rstrip(" ")) + bool(plain[: length.start].strip())
        is_rate = re.match(r"(an?|one) (calendar )?(year|month)", words) and not (
            CUES["service_before"].search(text[:start]) or CUES["service_after"].match(text[length.end :])
        )
        if words.startswith("the ") or is_rate:
            continue
        if spans and plain[spans[-1][3] : length.start].strip() == "(":
            count, unit, start, _ = spans.pop()
            kept = (length.count, length.unit) if "day" in length.unit else (count, unit)
            spans.append((*kept, start, length.end + 1))
        else:
            spans.append((length.count, length.unit, start, length.end))
    ends, starts = [0, *(span[3] for span in spans)], [*(span[2] for span in spans[1:]), len(text)]
    return [
        StatedAmount(count, unit, text[ends[at] : start], text[end : starts[at]], text[start:end], start)
        for at, (count, unit, start, end) in enumerate(spans)
    ]


def days_of_year(text: str) -> Iterator[tuple[DayOfYear, str]]:
    """Yield each day and month that the text names, with the text before it."""
    for match in _DAY_OF_YEAR.finditer(text):
        month = MONTHS[(match["month"] or match["month_first"]).rstrip(".")]
        day = last_day(2001, month) if match["end"] else int(match["day"] or match["day_last"])
        if 1 <= day <= last_day(2000, month):
            yield DayOfYear(month, day), text[: match.start()]


def keys_in(text: str, names: Mapping[str, list[str]]) -> list[str]:
    return [
        key for key, own in names.items() if re.search(rf"\b({'|'.join(map(re.escape, own))})s?(?!\w)", text.lower())
    ]
