"""The periods that reports are asked for: years, quarters, "the last six months", and any date or range."""

import re
from collections.abc import Callable
from dataclasses import replace
from datetime import date, timedelta

from dateutil.relativedelta import relativedelta

from agent.planner.calendar_words import NUMBER, ORDINALS, either, number_of
from agent.planner.dates import Period, find_periods
from agent.planner.question import Question, blanked

BEGINNING = date(1900, 1, 1)

Match = re.Match[str]
Days = tuple[date, date]
_YEAR = r"(?P<year>(?:19|20)\d\d|(?:this|last|previous|prior|current|the) year)"
_OF_YEAR = rf"(?:[ ,-]*(?:of |in )?(?:fy ?)?{_YEAR}| ?'(?P<short>\d\d))?"
_MONTHS_IN = {"year": 12, "half": 6, "quarter": 3, "month": 1}
_THROUGH = re.compile(r" ?(?:-|to|through|thru|until|till) ?(?:the )?")


def _year(match: Match, today: date) -> int | None:
    written = match.groupdict()
    if written.get("short"):
        return 2000 + int(written["short"])
    if not written["year"]:
        return None
    return int(written["year"]) if written["year"].isdigit() else today.year - (written["year"][0] in "lp")


def _block(year: int, months: int, number: int) -> Days:
    first = date(year, 1, 1) + relativedelta(months=months * (number - 1))
    return first, first + relativedelta(months=months, days=-1)


def _part_of_year(match: Match, today: date) -> Days:
    months = 3 if match["unit"][0] == "q" else 6
    number = int(match["n"]) if match["n"].isdigit() else ORDINALS.get(match["n"], 12 // months)
    year = _year(match, today)
    days = _block(year or today.year, months, number)
    return days if year or days[0] <= today else _block(today.year - 1, months, number)


def _relative(match: Match, today: date) -> Days:
    months = _MONTHS_IN[match["unit"]]
    return _block(today.year, months, (today.month - 1) // months + (match["which"] in ("this", "current")))


def _trailing(match: Match, today: date) -> Days:
    written = match.groupdict()
    count, unit = min(int(number_of(written.get("count") or "1")), 100), written.get("unit") or "year"
    back = (
        relativedelta(months=_MONTHS_IN[unit] * count)
        if unit in _MONTHS_IN
        else timedelta(count * (7 if unit == "week" else 1))
    )
    return today - back + timedelta(1), today


def _whole_year(match: Match, today: date) -> Days:
    return _block(_year(match, today) or today.year, 12, 1)


_Form = tuple[str, str, Callable[[Match, date], Days]]
_BEFORE_DATES: list[_Form] = [
    ("quarter", r"\b(?P<year>(?:19|20)\d\d)[ -]?(?P<unit>q)(?P<n>[1-4])\b(?! (?:19|20)\d\d)", _part_of_year),
    ("quarter", rf"\b(?P<unit>q)(?P<n>[1-4]){_OF_YEAR}\b", _part_of_year),
    ("half", rf"\b(?P<unit>h)(?P<n>[12]){_OF_YEAR}\b", _part_of_year),
    ("quarter", rf"\b(?P<n>{either(ORDINALS)}|final|last(?= quarter of)) (?P<unit>quarter){_OF_YEAR}\b", _part_of_year),
    ("half", rf"\b(?P<n>first|1st|second|2nd|last) (?P<unit>half){_OF_YEAR}\b", _part_of_year),
    (
        "trailing",
        rf"\b(?:last|past|previous|trailing|rolling) (?P<count>{NUMBER})[ -](?P<unit>day|week|month|quarter|year)s?\b",
        _trailing,
    ),
    (
        "trailing",
        r"\b(?:past|trailing|rolling|(?<=in the )last|(?<=over the )last) (?P<unit>month|quarter|year)\b",
        _trailing,
    ),
    ("trailing", r"\b(?:ttm|ltm|l12m)\b", _trailing),
    ("year", rf"\b(?:{_YEAR} )?(?:ytd|year[ -]to[ -]date)\b", _whole_year),
    ("year", rf"(?:(?<=end of )|(?<=year.end )){_YEAR}\b", _whole_year),
    ("ever", r"\b(?:all[ -]time|of all time|ever)\b", lambda _, today: (BEGINNING, today)),
]
_AFTER_DATES: list[_Form] = [
    ("quarter", r"\b(?P<which>this|current|last|previous|prior) (?P<unit>quarter)\b", _relative),
    ("year", r"\b(?P<which>this|current|last|previous|prior) (?:calendar )?(?P<unit>year)\b", _relative),
    ("year", r"\b(?:(?:fy|cy) ?)?(?P<year>(?:19|20)\d\d)\b|(?:\bfy ?|\bcy ?|')(?P<short>\d\d)\b", _whole_year),
]


def report_periods(question: Question) -> list[Period]:
    """Raises NoSuchDateError."""
    text, today = question.plain, question.caller.today
    periods = _found(text, today, _BEFORE_DATES)
    periods += find_periods(blanked(text, periods), today, looking_back=True, day_first=question.caller.day_first)
    periods += _found(blanked(text, periods), today, _AFTER_DATES)
    joined: list[Period] = []
    for period in sorted(periods, key=lambda period: period.start):
        if joined and _runs_on(text, joined[-1], period):
            earlier = joined.pop()
            period = replace(period, first=earlier.first, start=earlier.start, shape=f"{period.shape}s")
        joined.append(period)
    return [_qualified(text, period, today) for period in joined]


def _found(text: str, today: date, forms: list[_Form]) -> list[Period]:
    periods: list[Period] = []
    for shape, pattern, read in forms:
        periods += [Period(*read(m, today), *m.span(), shape) for m in re.finditer(pattern, blanked(text, periods))]
    return periods


def _runs_on(text: str, earlier: Period, later: Period) -> bool:
    between = text[earlier.end : later.start]
    from_to = _THROUGH.fullmatch(between) or (between == " and " and text[: earlier.start].endswith("between "))
    return bool(from_to) and earlier.first <= later.first


def _qualified(text: str, period: Period, today: date) -> Period:
    """What "since", "before" and "at the end of" make of a period."""
    word = re.search(
        r"\b(since|after|before|prior to|as of|as at|end of|year.end|start of|beginning of) (?:the )?$",
        text[: period.start],
    )
    if word is None:
        return period
    one_day = timedelta(1)
    first, last, shape = {
        "since": (period.first, today, "since"),
        "after": (period.last + one_day, today, "since"),
        "before": (BEGINNING, period.first - one_day, "ever"),
        "prior to": (BEGINNING, period.first - one_day, "ever"),
        "start of": (period.first, period.first, "as of"),
        "beginning of": (period.first, period.first, "as of"),
    }.get(word[1], (period.last, period.last, "as of"))
    if shape == "as of" and text[: word.start()].endswith(("since ", "since the ")):
        last, shape = today, "since"
    return Period(first, last, word.start(), period.end, shape)
