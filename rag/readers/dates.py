"""Dates as documents write them."""

import re
from contextlib import suppress
from datetime import date

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH = rf"(?P<month>(?:{'|'.join(_MONTHS)})[a-z]*)\.?"
_DAY = r"(?P<day>\d{1,2})(?:st|nd|rd|th)?"
_YEAR = r"(?P<year>\d{4})"
_WEEKDAY = r"(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? )?"
_AFTER = r"(?:[t ]\d\d:[\d:.+z -]*| \(.*\))?"
_FORMS = [
    re.compile(_WEEKDAY + form + _AFTER)
    for form in (
        rf"{_YEAR}[-/.](?P<month>\d\d?)[-/.]{_DAY}",
        rf"{_DAY}\.?(?: of)?[ -]{_MONTH},?[ -]{_YEAR}",
        rf"{_MONTH} {_DAY},? {_YEAR}",
        rf"{_MONTH},? {_YEAR}",
        rf"{_DAY}[-/.](?P<month>\d\d?)[-/.](?P<year>\d{{4}}|\d\d)",
        rf"(?P<month>\d\d?)[-/]{_DAY}[-/](?P<year>\d{{4}}|\d\d)",
    )
]


def readings(text: str) -> list[date]:
    """Every date that the text could mean: two for 03/04/2026, none if it is not a date."""
    dates = set()
    for form in _FORMS:
        if match := form.fullmatch(text.strip().lower()):
            year, month = int(match["year"]), match["month"]
            number = int(month) if month.isdecimal() else _MONTHS.index(month[:3]) + 1
            with suppress(ValueError):
                dates.add(date(year + 2000 if year < 100 else year, number, int(match.groupdict().get("day", 1))))
    return sorted(dates)
