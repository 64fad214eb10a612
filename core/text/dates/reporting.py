"""The periods that reports are asked for: years, quarters, "the last six months", and any date or range."""

import re
from collections.abc import Callable
from dataclasses import replace
from datetime import date, timedelta
from functools import cache, lru_cache

from dateutil.relativedelta import relativedelta

from core.text.calendar_words import MONTH, MONTHS, ORDINALS
from core.text.dates.mentions import Days, Match
from core.text.dates.periods import Period, find_periods
from core.text.numbers import NUMBER, number_of
from core.text.words import blanked, either

BEGINNING = date(1900, 1, 1)
_DAY = timedelta(1)

_YEAR = r"(?P<year>(?:19|20)\d\d|(?:this|last|previous|prior|current|the) year)"
_OF_YEAR = rf"(?:[ ,/-]*(?:of |in )?(?:fy ?)?{_YEAR}|[ /-]?(?:'|fy ?)?(?P<short>\d\d))?"
MONTHS_IN = {"year": 12, "half": 6, "quarter": 3, "month": 1}
_UNITS = {"year": "yr", "quarter": "qtr", "month": "mo|mth", "week": "wk"}
_THROUGH = re.compile(r" ?(?:-|to|through|thru|until|till) ?(?:the )?")
_THIS_AND_LAST = re.compile(r"\bthis (?P<unit>year|quarter|month)\b[^.?]* (?P<which>last)(?=[?.,]| ?$)")
_ONWARDS = re.compile(r" (?:onwards?|(?:to|until|till|through) (?:date|now|present))\b")


def _year(match: Match, today: date) -> int | None:
    written = match.groupdict()
    if written.get("short"):
        return 2000 + int(written["short"])
    if not written.get("year"):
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
    months = MONTHS_IN[_unit(match)]
    return _block(today.year, months, (today.month - 1) // months + (match["which"] in ("this", "current")))


def _trailing(match: Match, today: date) -> Days:
    written = match.groupdict()
    count, unit = min(int(number_of(written.get("count") or "1")), 100), _unit(match)
    back = (
        relativedelta(months=MONTHS_IN[unit] * count)
        if unit in MONTHS_IN
        else timedelta(count * (7 if unit == "week" else 1))
    )
    return today - back + _DAY, today


def _whole_year(match: Match, today: date) -> Days:
    return _block(_year(match, today) or today.year, 12, 1)


def _month(match: Match, today: date) -> Days:
    name = match["month"].rstrip(".")
    return _block(_year(match, today) or today.year, 1, MONTHS.get(name) or int(name))


def _first_months(match: Match, today: date) -> Days:
    months, year = min(int(number_of(match["count"])), 12) or 1, _year(match, today) or today.year
    if match["which"] == "first":
        return _block(year, months, 1)
    return date(year, 13 - months, 1), date(year, 12, 31)


def _ago(match: Match, today: date) -> Days:
    day = _trailing(match, today)[0] - _DAY
    return day, day


def _to_date(match: Match, today: date) -> Days:
    months = 3 if match[0][0] == "q" else 1
    return _block(today.year, months, (today.month - 1) // months + 1)


def _two_years(match: Match, today: date) -> Days:
    year = int(match["year"])
    return date(year, 1, 1), date(max(year, year // 100 * 100 + int(match["until"])), 12, 31)


_Form = tuple[str, str, Callable[[Match, date], Days]]
_COUNT = rf"(?P<count>{NUMBER})[ -]?(?P<unit>day|week|month|quarter|year)s?"
_DIGITS = r"(?P<year>(?:19|20)\d\d)"
_YEAR_END = r"(?:year.?end|eoy|f?ye)"
_BEFORE_DATES: list[_Form] = [
    ("quarter", rf"\b(?:fy ?)?{_DIGITS}[ -]?(?P<unit>q)(?P<n>[1-4])\b(?! (?:19|20)\d\d)", _part_of_year),
    ("half", rf"\b{_DIGITS}[ -]?(?P<unit>h)(?P<n>[12])\b(?! (?:19|20)\d\d)", _part_of_year),
    ("quarter", r"\bfy ?(?P<short>\d\d) ?(?P<unit>q)(?P<n>[1-4])\b", _part_of_year),
    ("quarter", rf"\b(?P<unit>q)(?:uarter |tr ?)?(?P<n>[1-4]){_OF_YEAR}\b", _part_of_year),
    ("quarter", rf"\b(?P<n>[1-4])(?P<unit>q){_OF_YEAR}\b", _part_of_year),
    ("half", rf"\b(?P<unit>h)(?P<n>[12]){_OF_YEAR}\b", _part_of_year),
    ("half", rf"\b(?P<n>[12])(?P<unit>h){_OF_YEAR}\b", _part_of_year),
    ("quarter", rf"\b(?P<n>{either(ORDINALS)}|final|last(?= quarter of)) (?P<unit>quarter){_OF_YEAR}\b", _part_of_year),
    ("half", rf"\b(?P<n>first|1st|second|2nd|last|back) (?P<unit>half|semester){_OF_YEAR}\b", _part_of_year),
    ("months", rf"\b(?P<which>first|last|final) (?P<count>{NUMBER}) months (?:of|in) {_YEAR}\b", _first_months),
    ("month", rf"(?<![\d/.-])\b{_DIGITS}[-/](?P<month>0[1-9]|1[0-2])\b(?![-/.]\d)", _month),
    ("month", rf"(?<![\d/.-])\b(?P<month>0?[1-9]|1[0-2])/{_DIGITS}\b", _month),
    ("month", rf"\b(?P<month>{MONTH})(?=(?: ?[-/] ?| to | and | vs )(?:{MONTH}),? {_DIGITS})", _month),
    ("month", rf"(?<=~[-/])(?P<month>{MONTH}),? {_DIGITS}\b", _month),
    ("month", rf"\b(?P<month>{MONTH}) ?'(?P<short>\d\d)\b", _month),
    ("years", rf"\b{_DIGITS}[-/](?P<until>1[3-9]|[23]\d)\b(?![-/.]\d)", _two_years),
    ("as of", rf"\b{_COUNT} (?:ago|back)\b|\bthis time last year\b", _ago),
    ("trailing", rf"\b(?:last|past|previous|prior|trailing|rolling|latest|recent) {_COUNT}\b", _trailing),
    (
        "trailing",
        r"\b(?:past|trailing|rolling|(?<=in the )last|(?<=over the )last) (?P<unit>month|quarter|year)\b(?! of)",
        _trailing,
    ),
    ("trailing", r"\b(?:ttm|ltm|l12m|t12m?|r12m?)\b|\b(?:12|twelve)[ -]month\b", _trailing),
    ("year", rf"\b(?:{_YEAR} )?(?:ytd|year[ -]to[ -]date)\b(?! (?:19|20)\d\d)", _whole_year),
    ("year", rf"\b(?:ytd|year[ -]to[ -]date) {_YEAR}\b", _whole_year),
    ("quarter", r"\b(?:qtd|quarter[ -]to[ -]date)\b", _to_date),
    ("month", r"\b(?:mtd|month[ -]to[ -]date)\b", _to_date),
    ("as of", rf"\b{_YEAR}(?:'s)? {_YEAR_END}\b", _whole_year),
    ("as of", rf"\b{_YEAR_END}(?: of| in)? ?(?:{_YEAR}|'?(?P<short>\d\d))\b", _whole_year),
    ("year", rf"(?:(?<=end of )|(?<=start of )|(?<=beginning of )){_YEAR}\b", _whole_year),
    (
        "ever",
        r"\b(?:all[ -]time|of all time|ever|since inception|since (?:the )?(?:start|beginning)(?! of))\b",
        lambda _, today: (BEGINNING, today),
    ),
]
_AFTER_DATES: list[_Form] = [
    ("quarter", r"\b(?P<which>this|current|last|previous|prior) (?:full |complete )?(?P<unit>quarter)\b", _relative),
    ("month", r"\b(?P<which>this|current|last|previous|prior) (?:full |complete )?(?P<unit>month)\b", _relative),
    (
        "year",
        r"\b(?P<which>this|current|last|previous|prior) (?:full |complete )?(?:cal[ae]nd[ae]r )?(?P<unit>year)\b",
        _relative,
    ),
    ("year", rf"\b(?:(?:fy|cy) ?)?{_DIGITS}\b|(?:\bfy ?|\bcy ?|')(?P<short>\d\d)\b", _whole_year),
]
_LEAD_IN = re.compile(
    r"\b(?:(?P<since>since|after)|(?P<before>before|prior to|pre)|(?P<until>until|up to)"
    r"|(?P<start>(?:start|beginning|first day) of|going into|entering)|as of|as at"
    r"|(?P<middle>mid|middle of)|(?:last|final) day of|(?:end|close)(?: of)?|ended|finish(?:ed)?"
    rf"|(?:{_COUNT}|(?P<a_year>year)) (?:to|ending|ended|through|up to)(?: on| in)?)[ -](?:the )?$"
)


@lru_cache(64)
def find_report_periods(text: str, today: date, day_first: bool) -> tuple[Period, ...]:
    """`text` is in lower case. Raises NoSuchDateError."""
    periods = _found(text, today, _BEFORE_DATES)
    periods += find_periods(blanked(text, periods), today, looking_back=True, day_first=day_first)
    periods += _found(blanked(text, periods), today, _AFTER_DATES)
    if (short := _THIS_AND_LAST.search(text)) and not any(p.start <= short.start("which") < p.end for p in periods):
        periods.append(Period(*_relative(short, today), *short.span("which"), short["unit"]))
    joined: list[Period] = []
    for period in _sharing_years(text, sorted(periods, key=lambda period: period.start)):
        if joined and _runs_on(text, joined[-1], period):
            earlier = joined.pop()
            shape = f"{period.shape.removesuffix('s')}s"
            period = replace(period, first=earlier.first, start=earlier.start, shape=shape)
        joined.append(period)
    return tuple(_qualified(text, period, today) for period in joined)


def _found(text: str, today: date, forms: list[_Form]) -> list[Period]:
    periods: list[Period] = []
    for shape, pattern, read in forms:
        matches = _with_short_units(pattern).finditer(blanked(text, periods))
        periods += [Period(*read(match, today), *match.span(), shape) for match in matches]
    return periods


@cache
def _with_short_units(pattern: str) -> re.Pattern[str]:
    for unit, spellings in _UNITS.items():
        pattern = re.sub(rf"(?<![<_]){unit}", f"(?:{unit}|{spellings})", pattern)
    return re.compile(pattern)


def _unit(match: Match) -> str:
    written = match.groupdict().get("unit") or "year"
    return next((unit for unit in _UNITS if unit[0] == written[0]), written)


def _sharing_years(text: str, periods: list[Period]) -> list[Period]:
    """Give the one year that is written to every quarter, half and month, as in "Q1 vs Q2 2024"."""
    parts = [period for period in periods if period.shape in ("quarter", "half", "month")]
    dated = [p for p in parts if re.search(r"\d\d|year|yr", text[p.start : p.end])]
    if len(dated) != 1:
        return periods

    def in_that_year(period: Period) -> Period:
        if period not in parts or period in dated or re.match("this|last|current|pr", text[period.start :]):
            return period
        years = relativedelta(years=dated[0].first.year - period.first.year)
        return replace(period, first=period.first + years, last=period.last + years + relativedelta(day=31))

    return [in_that_year(period) for period in periods]


def _runs_on(text: str, earlier: Period, later: Period) -> bool:
    between = text[earlier.end : later.start]
    from_to = _THROUGH.fullmatch(between) or (between == " and " and text[: earlier.start].endswith("between "))
    compared = re.search(r"\bcompare\b", text[: earlier.start]) and not text[: earlier.start].endswith("from ")
    return bool(from_to) and earlier.first <= later.first and not (compared and between == " to ")


def _qualified(text: str, period: Period, today: date) -> Period:
    """What "since", "before", "at the end of" and "the 12 months to" make of a period."""
    lead = _LEAD_IN.search(text[: period.start])
    if lead is None:
        if onwards := _ONWARDS.match(text, period.end):
            return replace(period, last=today, end=onwards.end(), shape="since")
        return replace(period, first=period.last) if period.shape == "as of" else period
    first, last, shape = _led_in(lead, period, today)
    if shape == "as of" and text[: lead.start()].endswith(("since ", "since the ")):
        last, shape = today, "since"
    return Period(first, last, lead.start(), period.end, shape)


def _led_in(lead: Match, period: Period, today: date) -> tuple[date, date, str]:
    if lead["since"]:
        return period.first if lead["since"] == "since" else period.last + _DAY, today, "since"
    if lead["before"] or lead["until"]:
        return BEGINNING, period.last if lead["until"] else period.first - _DAY, "ever"
    if lead["count"] or lead["a_year"]:
        return _trailing(lead, period.last + _DAY)[0] - _DAY, period.last, "range"
    day = period.first if lead["start"] else period.last
    if lead["middle"]:
        halfway = period.first + (period.last - period.first) // 2
        day = date(halfway.year, 6, 30) if period.shape == "year" else halfway
    return day, day, "as of"
