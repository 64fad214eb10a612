"""Parses one sentence, from a tool or a model, into its codes, dates, figures and words."""

import re
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property
from itertools import pairwise

from agent.check.figures import StatedFigure, find_figures
from agent.check.words import ENGLISH, Language, clauses, is_a_row, keywords, phrase_around, terms
from core.text.calendar_words import DAY_NAMES, MONTH, MONTH_NAMES, MONTHS, WEEKDAYS
from core.text.dates.mentions import DateContext, DateMention, find_mentions
from core.text.words import blanked, either

# Addresses, ids and names with digits in them (H-1B, 401(k), Q3) are not amounts; they have to match letter for letter.
_CODE = re.compile(
    r"[\w.+'-]+@[\w.-]*\w|\b\w+://\S*[\w/]|\b(?:[a-z][\w-]+\.)+[a-z]{2,}\b(?:/\S*\w)?"
    r"|\b[a-z][a-z_]*-?\d[\w-]*(?:\.\d+)*|\b40\d ?\(?[kb]\b\)?|\b\d{1,2}:\d\d(?!\d)"
    r"|\+?\b(?!\d{4}-\d\d-)\d+(?:-\d+){2,}\b"
)
_A_SECTION = re.compile(r"\b(?:sections?|clauses?) \d+(?:\.\d+)*")
_WRITTEN_OUT = re.compile(rf"\b{MONTH}|\d[-/]\d")  # relative dates such as "next week" are not checked
_A_FRACTION = re.compile(r"\d/\d+")
_YEAR = re.compile(r"(?<![\w$€£.,/])20\d\d(?![\w%/]|[.,]\d| (?:hours|days|people|employees))")
_WEEKDAY = re.compile(rf"\b({'|'.join(DAY_NAMES)})s?\b")
_JOINED = re.compile(rf" ?(?:-|to|and|or|through|until) ?(?:the )?(?:{either(WEEKDAYS)},? )?(?:the )?")
_RUNS_TO = re.compile(r" ?(?:-|to|through|until) ?(?:the )?")
_ANY_YEAR = DateContext(date(2002, 1, 1))  # only a year that is written is used


@dataclass(frozen=True)
class StatedDate:
    """A full or partial date, with its position in the text."""

    year: int | None = None
    month: int | None = None
    day: int | None = None
    weekday: int | None = None
    start: int = 0
    end: int = 0

    def follows_from(self, source: "StatedDate") -> bool:
        """Whether this date agrees with `source`.

        It may say less than the source, and a yearly date such as 1 January may be given a year.
        """
        year = source.year or (self.year if source.month else None)
        weekday = full.weekday() if (full := replace(source, year=year).as_date) else source.weekday
        pairs = zip(
            (self.year, self.month, self.day, self.weekday), (year, source.month, source.day, weekday), strict=True
        )
        return all(said is None or said == known for said, known in pairs)

    @property
    def as_date(self) -> date | None:
        try:
            return date(self.year or 0, self.month or 0, self.day or 0)
        except ValueError:
            return None


@dataclass(frozen=True)
class Statement:
    text: str
    heading: str = ""  # what it is about besides its own words: a clause's title, a table's row, a rule's name
    clause_ids: frozenset[str] = frozenset()
    quoted: bool = False  # the policy's own words, and not something that a tool worked out
    group: object = None  # the result or clause that it belongs to
    language: Language = ENGLISH
    rule: str = ""  # the rule, if this reports a rule check
    leads: bool = False  # whether it is the headline above a table
    row: str = ""  # the row's label, if this is a table cell
    request: frozenset[str] = frozenset()  # the months and years of the request that its whole result is about

    @cached_property
    def plain(self) -> str:
        """The text in lower case, glossed into English. All positions in this statement are offsets into it."""
        return self.language.glossed(self.text)

    @cached_property
    def codes(self) -> set[str]:
        return {re.sub(r"[ ()]", "", code) for code in _CODE.findall(self.plain)}

    @cached_property
    def _without_codes(self) -> str:
        return re.sub(f"{_A_SECTION.pattern}|{_CODE.pattern}", lambda match: "~" * len(match[0]), self.plain)

    @cached_property
    def dates(self) -> list[StatedDate]:
        return _find_dates(self._without_codes)

    @cached_property
    def ranges(self) -> list[tuple[StatedDate, StatedDate]]:
        days = [when for when in self.dates if when.day and when.month]
        return [pair for pair in pairwise(days) if _RUNS_TO.fullmatch(self.plain[pair[0].end : pair[1].start])]

    @cached_property
    def implied_dates(self) -> list[StatedDate]:
        """Dates whose day and month are written apart, such as 18 December in "in December we pay on the 18th"."""
        return [
            replace(when, month=MONTHS[name])
            for when in self.dates
            if when.day and not when.month
            for name in re.findall(rf"\b{either(MONTH_NAMES)}", self.plain[slice(*self.phrase_of(when))])
        ]

    @cached_property
    def figures(self) -> list[StatedFigure]:
        return find_figures(blanked(self._without_codes, self.dates), self.quoted)

    @cached_property
    def terms(self) -> frozenset[str]:
        return terms(f"{self.heading} {self.plain}")

    @cached_property
    def clauses(self) -> list[str]:
        return clauses(self.plain)

    def phrase_of(self, part: StatedFigure | StatedDate) -> tuple[int, int]:
        return phrase_around(self.plain, part.start, part.end)

    def near(self, part: StatedFigure | StatedDate) -> frozenset[str]:
        """The keywords around a figure or date, which say what it refers to."""
        start, end = self.phrase_of(part)
        words = blanked(self.plain, self.dates if isinstance(part, StatedDate) else self.figures)
        if is_a_row(self.plain):  # the other columns of figures say nothing about this one
            cells = list(re.finditer(r"[^;]+", self.plain))[1:]
            for cell in cells:
                if not cell.start() <= part.start < cell.end() and re.search(r"\d", cell[0]):
                    words = words[: cell.start()] + " " * len(cell[0]) + words[cell.end() :]
        if not keywords(words[start:end]) and words.endswith(", ", 0, start):  # as in "Sales is highest, at 17%"
            start = phrase_around(self.plain, max(start - 3, 0), max(start - 3, 0))[0]
        beside = [other for other in self.figures if start <= other.start < end and other != part]
        return (keywords(words[start:end]) or keywords(self.heading.lower())) | {
            f"{f.value:g} {f.unit}" for f in beside
        }

    @cached_property
    def labels(self) -> frozenset[str]:
        """The capitalised words and years of the heading and the text, which may include a sentence's first word."""
        return keywords(" ".join(re.findall(r"\b(?:[A-Z]\w+|20\d\d)\b", f"{self.heading} {self.text}")).lower())


def _find_dates(text: str) -> list[StatedDate]:
    mentions = sorted(find_mentions(text, _ANY_YEAR), key=lambda mention: mention.start)
    mentions = [m for m in mentions if m.readings or not _A_FRACTION.fullmatch(text[m.start : m.end])]
    found = {m: _when(m, text) for m in mentions if _WRITTEN_OUT.search(text[m.start : m.end])}
    numbers = [mention for mention in mentions if mention.shape == "day number"]
    for left, right in pairwise(mention for mention in mentions if mention.shape != "weekday"):
        for loose, anchor in ((left, right), (right, left)):  # in "5 to 9 October" the 5 takes its month from the 9
            if (
                loose in numbers
                and anchor in found
                and found[anchor].day
                and _JOINED.fullmatch(text[left.end : right.start])
            ):
                written = _when(loose, text)
                found[loose] = replace(written, year=written.year or found[anchor].year, month=found[anchor].month)
    ordinals = [
        m for m in numbers if m not in found and re.search(r"\d(?:st|nd|rd|th)(?! [a-z]+y\b)", text[m.start :][:16])
    ]
    dates = [*found.values(), *(_when(m, text) for m in ordinals if text[m.end - 1].isalpha())]
    rest = blanked(text, dates)
    for match in _WEEKDAY.finditer(rest):
        its = next(
            (when for when in dates if when.day and re.fullmatch(r",? (?:the )?", text[match.end() : when.start])), None
        )
        dates = [when for when in dates if when is not its]
        dates.append(replace(its or StatedDate(end=match.end()), weekday=WEEKDAYS[match[1]], start=match.start()))
    dates += [StatedDate(int(match[0]), start=match.start(), end=match.end()) for match in _YEAR.finditer(rest)]
    return _with_shared_years(sorted(dates, key=lambda when: when.start), text)


def _when(mention: DateMention, text: str) -> StatedDate:
    written = text[mention.start : mention.end]
    year = int(found[0]) if (found := re.search(r"\b\d{4}\b", written)) else None
    if mention.shape == "day number":
        return StatedDate(year, None, int(re.split(r"\D", written)[0]), None, mention.start, mention.end)
    if not mention.readings:
        return StatedDate(year, 0, 0, None, mention.start, mention.end)  # an impossible date, which matches no other
    first = mention.readings[0][0]
    has_day = mention.shape == "day" and bool(re.search(r"(?<!\d)\d\d?(?!\d)", written))
    return StatedDate(year, first.month, first.day if has_day else None, None, mention.start, mention.end)


def _with_shared_years(dates: list[StatedDate], text: str) -> list[StatedDate]:
    """Give a date with no year the year of the date joined to it, as in "5 October to 15 November 2026"."""
    for position in reversed(range(len(dates) - 1)):
        this, after = dates[position : position + 2]
        in_order = this.month and after.month and this.month <= after.month
        if this.year is None and in_order and _JOINED.fullmatch(text[this.end : after.start]):
            dates[position] = replace(this, year=after.year)
    return dates
