"""The dates that a text states, however it writes them."""

import re
from dataclasses import dataclass
from datetime import date

from core.text.calendar_words import MONTHS, WEEKDAYS
from core.text.words import either

_MONTH = rf"(?:(?!may\b|mar\b){either(MONTHS)}\.?|(?-i:May|Mar)\b)"
_DAY = r"(?<![\d.,$])\d{1,2}(?:st|nd|rd|th)?(?![\d%]|[.,]\d)"
_NO_LENGTH = r"(?![ -](?:\w+ )?(?:days?|weeks?|hours?|nights?|people)\b)"
_TO = r"(?: ?[-–] ?| (?:to|and|through|until) (?:the )?)"
_YEAR = r"(?:,? (?P<year>(?:19|20)\d\d)\b)?"
_WEEKDAY = r"(?:mon|tues|wednes|thurs|fri|satur|sun)day"
_ON = rf"(?:(?P<weekday>{_WEEKDAY}|(?-i:Mon|Tue|Wed|Thu|Fri|Sat|Sun)),? (?:the )?)?"
_FORMS = [
    re.compile(form, re.I)
    for form in (
        rf"{_ON}\b(?P<year>\d{{4}})-(?P<month>\d\d)(?:-(?P<day>\d\d))?\b",
        rf"{_ON}(?P<day>{_DAY})(?:{_TO}(?:{_WEEKDAY},? )?(?P<last>{_DAY}))? (?:of )?(?P<month>{_MONTH}){_YEAR}",
        rf"{_ON}\b(?P<month>{_MONTH}) (?:the )?(?P<day>{_DAY})(?:{_TO}(?P<last>{_DAY}){_NO_LENGTH})?{_YEAR}",
        rf"\b(?!(?-i:May) (?:I|we|you)\b)(?P<month>{_MONTH})(?: of)?{_YEAR}",
        rf"\b(?P<weekday>{_WEEKDAY})s?\b",
        rf"(?<![\w$€£.,/-])(?P<year>20\d\d)(?![\w%/-]|[.,]\d){_NO_LENGTH}",
    )
]


@dataclass(frozen=True)
class When:
    """A date, or as much of one as was said."""

    year: int | None = None
    month: int | None = None
    day: int | None = None
    weekday: int | None = None

    @classmethod
    def of(cls, day: date) -> "When":
        return cls(day.year, day.month, day.day, day.weekday())

    def follows_from(self, source: "When") -> bool:
        """It may say less than its source, and never more."""
        known = (source.year, source.month, source.day, source.day_of_week)
        said = (self.year, self.month, self.day, self.weekday)
        return all(part is None or part == other for part, other in zip(said, known, strict=True))

    @property
    def day_of_week(self) -> int | None:
        try:
            return date(self.year or 0, self.month or 0, self.day or 0).weekday()
        except ValueError:
            return self.weekday


def take_dates(text: str) -> tuple[list[When], str]:
    """The dates, and the text with blanks in their place."""
    found: list[tuple[int, When]] = []
    for form in _FORMS:
        for match in form.finditer(text):
            found += [(match.start(), when) for when in _read(match.groupdict())]
        text = form.sub(lambda match: " " * len(match[0]), text)
    return _with_shared_years([when for _, when in sorted(found, key=lambda pair: pair[0])]), text


def _read(parts: dict[str, str | None]) -> list[When]:
    def number(name: str) -> int | None:
        written = parts.get(name)
        return int(re.sub(r"\D", "", written)) if written else None

    written = (parts.get("month") or "").lower().rstrip(".")
    month = MONTHS.get(written) or (int(written) if written.isdigit() else None)
    first = When(number("year"), month, number("day"), WEEKDAYS.get((parts.get("weekday") or "").lower()))
    return [first, When(first.year, month, number("last"))] if parts.get("last") else [first]


def _with_shared_years(dates: list[When]) -> list[When]:
    """In "5 October to 15 November 2026" the year is that of both."""
    for position in reversed(range(len(dates) - 1)):
        this, after = dates[position : position + 2]
        if this.year is None and this.month and after.year and after.month and this.month <= after.month:
            dates[position] = When(after.year, this.month, this.day, this.weekday)
    return dates
