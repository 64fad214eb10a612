"""A calendar for each country, from the handbook's list of holidays if it has one."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from string import capwords
from typing import Any

from core.text.calendar_words import MONTH_NAMES
from core.text.words import plain_words
from mcp_server.proposals.finders.statements import WORDS, PolicySentence, days_of_year

FEWEST_LISTED = 4
_WEEKDAY_OF_MONTH = re.compile(
    rf"(first|second|third|fourth|last|1st|2nd|3rd|4th) \w+day (in|of) ({'|'.join(MONTH_NAMES)})"
)
_DAY_AFTER = re.compile(r"(?:day|friday) (?:after|following) ([a-z ]+)")


def listed_holidays(statements: list[PolicySentence], countries: Iterable[str], year: int) -> dict[str, Any] | None:
    """Calendar fields for the country that best matches a clause's list of holidays; None if it has no such list."""
    if not statements or "holiday" not in " ".join([*statements[0].headings, statements[0].text]).lower():
        return None
    calendars = [_calendar(statements, country, year) for country in countries]
    best = max(calendars, key=lambda each: len(each["public_holidays"]), default=None)
    return best if best and len(best["public_holidays"]) >= FEWEST_LISTED else None


def unread_lines(statements: list[PolicySentence], quoted: list[str]) -> list[str]:
    """The unreadable lines of the holiday list. HR must see them, or those days would be charged as leave."""
    shapes = {(each.lead, each.headers) for each in statements if each.quote in quoted and (each.lead or each.cells)}
    lines = (each for each in statements if (each.cells or each.lead) and (each.lead, each.headers) in shapes)
    return [each.quote for each in lines if each.quote not in quoted]


def subdivisions(country: str) -> dict[str, str]:
    """The country's states or provinces: code -> name."""
    import holidays

    try:
        entity = holidays.country_holidays(country)
    except NotImplementedError:
        return {}
    names = {code: name for name, code in reversed(entity.subdivisions_aliases.items())}
    return {code: names.get(code, code) for code in entity.subdivisions}


def subdivision_of(country: str, office: str) -> str | None:
    words = set(plain_words(office))
    for code, cities in WORDS["cities"].get(country, {}).items():
        if words & {*cities, subdivisions(country).get(code, "").lower()}:
            return str(code)
    return None


def _calendar(statements: list[PolicySentence], country: str, year: int) -> dict[str, Any]:
    public: list[str] = []
    own: list[dict[str, Any]] = []
    quotes: list[str] = []
    for each in statements:
        is_entry = bool(each.cells) or (len(each.text) < 80 and bool(each.lead))
        entries = [each.quote] if is_entry else re.split(r",| and ", each.text)
        read = [day for entry in entries for day in _days(entry, country, year, is_entry)]
        if (is_entry and read) or len(read) >= FEWEST_LISTED:
            quotes.append(each.quote)
            public += [day for day in read if isinstance(day, str)]
            own += [day for day in read if not isinstance(day, str)]
    clause = statements[0].clause.id
    return {
        "country": country,
        "public_holidays": list(dict.fromkeys(public)),
        "company_days": own,
        "clause": clause,
        "quote": quotes,
    }


def _days(entry: str, country: str, year: int, is_entry: bool) -> Iterator[str | dict[str, Any]]:
    """Yield the holidays in a list entry: the name of a public holiday, or the fields of a company day."""
    text = entry.lower()
    name = re.split(r" \| |:| [-–—] | \(", entry)[0].strip()
    half = {"half": True} if re.search(r"\bhalf\b|afternoon", text) else {}
    official = _official(text, country, year)
    if official and (_DAY_AFTER.search(text) or re.search(r"following (fri)?day|and (the )?friday", text)):
        yield from [official] * bool(re.search(r"\band\b", text))
        yield {"name": f"Day after {official}", "day_after": official} | half
    elif official and not re.search(r"\beve\b", text):
        yield official
    elif match := _WEEKDAY_OF_MONTH.search(text):
        yield {"name": name, "every_year": capwords(match[0])} | half
    elif is_entry and (days := list(days_of_year(text))):
        day, stated = days[0][0], re.search(r"\b20\d\d\b", text)
        when = {"once": f"{stated[0]}-{day.month:02}-{day.day:02}"} if stated else {"every_year": day}
        yield {"name": name, **when, **half}
    elif eve := re.search(r"(christmas|new year.?s) eve", text):
        yield {"name": capwords(eve[0]), "every_year": "24 December" if eve[1] == "christmas" else "31 December"} | half


def _official(text: str, country: str, year: int) -> str | None:
    words = f" {' '.join(plain_words(text))} "
    starts = [start for other, start in WORDS["holidays"].items() if f" {other} " in words]
    for name in _public_names(country, year):
        core = " ".join(plain_words(re.sub(r"( National Independence)? Day$", "", name)))
        core += " day" * (
            " " not in core and core not in ("thanksgiving", "christmas", "juneteenth") and name.endswith("Day")
        )
        if f" {core} " in words or any(name.startswith(start) for start in starts):
            return name.partition(",")[0]
    return None


@lru_cache(32)
def _public_names(country: str, year: int) -> list[str]:
    import holidays

    part = next(iter(WORDS["cities"].get(country, {})), None)
    try:
        days = holidays.country_holidays(country, part, year, observed=False, language="en_US")
    except NotImplementedError:
        return []
    return [name for names in days.values() for name in names.split("; ")]
