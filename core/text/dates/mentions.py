"""Single mentions of a date, a week or a month, before they are joined into ranges."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cache
from typing import Literal

from dateutil.relativedelta import relativedelta

from core.text.calendar_words import MONTH, MONTHS, NAMED_DAYS, ORDINALS, WEEKDAY, WEEKDAYS, month_end
from core.text.numbers import NUMBER, number_of
from core.text.words import either

_LIKELY_YEARS = range(1900, 2200)
_SHIFTS = {"next": 1, "coming": 1, "last": -1, "after next": 2, "before last": -2, "tomorrow": 1, "yesterday": -1}

Days = tuple[date, date]
Readings = tuple[Days, ...]
Shape = Literal["day", "week", "month", "range", "day number", "weekday"]


@dataclass(frozen=True)
class DateMention:
    """What was written, as the days that it could mean, earliest first. None at all: no such date exists."""

    start: int
    end: int
    shape: Shape
    readings: Readings
    weekday: int | None = None  # the one written beside it


@dataclass(frozen=True)
class DateContext:
    today: date
    day_first: bool = False

    def years(self, written: str | None) -> range:
        if written is None:
            return range(self.today.year - 2, self.today.year + 3)
        figures = re.sub(r"\D", "", written)
        year = (
            int(figures) + 2000 * (len(figures) == 2)
            if figures
            else self.today.year + _SHIFTS.get(written.split()[-2], 0)
        )
        return range(year, year + 1) if year in _LIKELY_YEARS else range(0)

    def each_year(self, written: str | None, days_in: Callable[[int], date | Days]) -> Readings:
        readings = []
        for year in self.years(written):
            try:
                days = days_in(year)
            except ValueError:
                continue
            readings.append((days, days) if isinstance(days, date) else days)
        return tuple(readings)


def week_of(day: date) -> Days:
    """Monday to Friday. A Sunday starts the week that follows it."""
    monday = day + timedelta(1) if day.weekday() == 6 else day - timedelta(day.weekday())
    return monday, monday + timedelta(4)


Match = re.Match[str]
_DAY = r"(?P<day>\d{1,2})(?: ?(?:st|nd|rd|th))?"
_COUNTED = (
    r"more|extra|days?|weeks?|nights?|hours?|hrs|months?|years?|dollars?|usd|(?:working|business) days?|people|of us"
    r"|pm|am(?! i\b)"
)
_NOT_A_QUANTITY = rf"(?![\d%]|[.,:]\d|[ -]?(?:{_COUNTED})\b)"
_YEAR = (
    rf"(?P<year>(?:,? (?:of |in )?|(?<=[a-z]))(?:19|20)\d\d\b(?!/){_NOT_A_QUANTITY}|,? '\d\d\b"
    r"|,? (?:of )?(?:next|this|last) year)?"
)
_IN_MONTH = rf"(?:(?P<month>{MONTH}){_YEAR}|(?P<relative>the|this|next|last|(?<=end of )) ?month\b)"
_WHICH = rf"(?P<which>{either(ORDINALS)}|last|final)"
_COUNT = rf"(?P<count>{NUMBER}) (?P<unit>day|week|month|year)s?\b"
_LEAD_TO_MAY = "in of by next last early late mid until since from during between to through meant"
_DASHED = r"(?P<first>\d\d)-(?P<second>\d\d)"  # a date only as one end of a range: "11-02 to 11-06"
_NO_MONEY_BEFORE = r"(?<![\w$€£.,#])(?<![^~\d]/)"
_NO_MONTH_BEFORE = "".join(rf"(?<!\b{name} )" for name in MONTHS)


def _each_month(match: Match, calendar: DateContext, pick: Callable[[list[date]], list[date]]) -> Readings:
    """From the first to the last of the days that are picked out of the month that the match names."""
    written = match.groupdict()
    within = calendar.today + relativedelta(months=_SHIFTS.get(written.get("relative") or "", 0))
    month = MONTHS[written["month"].rstrip(".")] if written.get("month") else within.month

    def days_in(year: int) -> Days:
        picked = pick([date(year, month, n + 1) for n in range(month_end(year, month).day)])
        return min(picked), max(picked)  # a ValueError if there is no such day

    return calendar.each_year(written["year"] if written.get("month") else str(within.year), days_in)


def _written_date(match: Match, calendar: DateContext) -> Readings:
    if match["month"] and match["month"].isdigit():
        return calendar.each_year(match["year"], lambda year: date(year, int(match["month"]), int(match["day"])))
    return _each_month(match, calendar, lambda days: [day for day in days if day.day == int(match["day"])])


def _numeric_date(match: Match, calendar: DateContext) -> Readings:
    first, second = int(match["first"]), int(match["second"])
    day_first = first > 12 or (second <= 12 and (calendar.day_first or "." in match[0]))
    month, day = (second, first) if day_first else (first, second)
    return calendar.each_year(match["year"], lambda year: date(year, month, day))


def _nth(match: Match, days: list[date]) -> list[date]:
    count = int(number_of(match.groupdict().get("count") or "1"))
    return days[ORDINALS[match["which"]] - 1 :][:count] if match["which"] in ORDINALS else days[-count:]


def _weeks_of_month(match: Match, calendar: DateContext) -> Readings:
    def pick(days: list[date]) -> list[date]:
        # A week belongs to the month that holds most of its working days.
        wednesdays = [day for day in (days[2:-2] if match["full"] else days) if day.weekday() == 2]
        return [day for wednesday in _nth(match, wednesdays) for day in week_of(wednesday)]

    return _each_month(match, calendar, pick)


def _days_of_month(match: Match, calendar: DateContext) -> Readings:
    weekday = WEEKDAYS.get(match["weekday"])
    return _each_month(match, calendar, lambda days: _nth(match, [d for d in days if weekday in (None, d.weekday())]))


def _picking(part: slice) -> Callable[[Match, DateContext], Readings]:
    return lambda match, calendar: _each_month(match, calendar, lambda days: days[part])


def _relative_week(match: Match, calendar: DateContext) -> Readings:
    today, weeks = calendar.today, _SHIFTS.get(match["which"] or match["far"], 0)
    monday, friday = week_of(today + timedelta(7 * weeks - today.weekday()))
    if match["weekend"]:
        return ((friday + timedelta(1), friday + timedelta(2)),)
    return ({None: (monday, friday), "end": (friday, friday)}.get(match["edge"], (monday, monday)),)


def _relative_day(match: Match, calendar: DateContext) -> Readings:
    return ((calendar.today + timedelta(_SHIFTS.get(match[0], 0)),) * 2,)


def span_of(match: Match) -> relativedelta:
    """The length of time that a match's `count` and `unit` groups state."""
    count = min(number_of(match["count"]), 1000)
    months = count * {"month": 1, "year": 12}.get(match["unit"], 0)
    days = count * {"day": 1, "week": 7}.get(match["unit"], 0) + months % 1 * 30
    return relativedelta(months=int(months), days=int(days))


def _counted_from_today(match: Match, calendar: DateContext) -> Readings:
    day = calendar.today + span_of(match) * (-1 if match[0].endswith("ago") else 1)
    return ((calendar.today + timedelta(1) if match[0].startswith("next") else day, day),)


def _rest(match: Match, calendar: DateContext) -> Readings:
    today = calendar.today
    ends = {"week": week_of(today)[1], "month": month_end(today.year, today.month), "year": date(today.year, 12, 31)}
    return ((today, max(today, ends[match["unit"]])),)


def _weekday(match: Match, calendar: DateContext) -> Readings:
    today, which = calendar.today, match["far"] or match["which"]
    this_week = today + timedelta(WEEKDAYS[match["weekday"]] - today.weekday())
    days = [this_week + timedelta(weeks=weeks) for weeks in range(-1, 3)]
    days = {"next": days[2:3], "after next": days[3:], "last": [d for d in days if d < today][-1:]}.get(which, days)
    return tuple((day, day) for day in days)


def _day_number(match: Match, calendar: DateContext) -> Readings:
    months = [calendar.today + relativedelta(months=shift) for shift in range(-1, 3)]
    number = int(match["day"])
    return tuple((m.replace(day=number),) * 2 for m in months if 1 <= number <= month_end(m.year, m.month).day)


def _named(match: Match, calendar: DateContext) -> Readings:
    day_in = next(
        day_in for name, day_in in NAMED_DAYS.items() if re.match(rf"(?:{name})\b", match.string[match.start() :])
    )
    return calendar.each_year(match["year"], day_in)


def _after(*leads: str) -> str:
    return "(?:" + "|".join(f"(?<={lead})" for lead in leads) + ")"


_NAMED = rf"\b(?:{'|'.join(NAMED_DAYS)})\b"
_NEAR, _FAR = "(?:this )?(?P<which>next|this|last|coming)", "(?P<far>after next|before last)"
_WEEK = rf"(?:{_NEAR} week(?P<weekend>end)?\b(?! of\b)|week {_FAR}\b)"
_BEFORE_MAY = _after(*(rf"\b{lead}[ -]" for lead in _LEAD_TO_MAY.split()), *(f"{month} and " for month in MONTHS))
_NUMERIC = rf"{_NO_MONEY_BEFORE}(?P<first>\d\d?)"
_SLASHED = rf"(?=\d){_NO_MONTH_BEFORE}{_NUMERIC}/(?P<second>\d\d?)\b(?! (?!may){MONTH}(?! ?\d))"  # not "5/6 October"
_DOTTED = r"(?P<first>\d\d?)\.(?P<second>0[1-9]|1[0-2])\b"
_RUN_ON = rf"(?P<month>{'|'.join(sorted(MONTHS, key=len, reverse=True))})"  # a digit may touch it
_NO_MONTH_NEXT = r"(?!(?<=\d )(?:may i|the|this|next|last)\b|the month)"
# In order of precedence: text that one form has claimed is not read again.
_FORMS: list[tuple[Shape, str, Callable[[Match, DateContext], Readings]]] = [
    ("day", r"\b(?P<year>\d{4})[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?)(?:t[\d:]+)?\b", _written_date),
    ("day", rf"{_NO_MONEY_BEFORE}(?P<year>20[2-4]\d)(?P<month>0\d|1[0-2])(?P<day>[0-3]\d)\b", _written_date),
    ("day", rf"{_NUMERIC}(?P<s>[-./])(?P<second>\d\d?)(?P=s)(?P<year>\d{{4}}|\d\d)\b(?! {MONTH})", _numeric_date),
    ("day", _SLASHED + _YEAR, _numeric_date),
    ("day", rf"{_NUMERIC}\.(?P<second>\d\d?)\.(?= ?(?:-|to) ?(?:\d\d?\.\d|~)){_YEAR}", _numeric_date),
    ("day", rf"{_after('~ - ', '~-', '~ to ', '^on ', ' on ')}{_DOTTED}{_NOT_A_QUANTITY}{_YEAR}", _numeric_date),
    ("day", rf"{_NO_MONEY_BEFORE}{_DASHED}(?= to \d\d-\d\d\b){_YEAR}", _numeric_date),
    ("day", rf"(?<=~ to ){_DASHED}(?!\w| {MONTH}){_YEAR}", _numeric_date),
    ("day", rf"\b{_DAY}(?P<s>-?){_RUN_ON}(?P=s)(?P<year>\d{{4}}|\d\d)\b(?![ -]?{MONTH})", _written_date),
    ("day", rf"\b(?P<year>20\d\d) (?P<month>{MONTH}) {_DAY}\b(?!,? \d{{4}}){_NOT_A_QUANTITY}", _written_date),
    ("week", rf"\b{_WHICH} (?P<count>{NUMBER})? ?(?P<full>full )?weeks? (?:of|in) {_IN_MONTH}", _weeks_of_month),
    ("day", rf"\b{_WHICH} (?P<weekday>{WEEKDAY}|day) (?:of|in) {_IN_MONTH}", _days_of_month),
    ("range", rf"\b{_WHICH} (?P<count>{NUMBER}) (?P<weekday>days) (?:of|in) {_IN_MONTH}", _days_of_month),
    ("range", rf"\b(?:first|1st) half of {_IN_MONTH}", _picking(slice(15))),
    ("range", rf"\b(?:second|2nd|last) half of {_IN_MONTH}", _picking(slice(15, None))),
    ("day", rf"\b(?:start|beginning|first) of {_IN_MONTH}", _picking(slice(1))),
    ("day", rf"\bend(?: of)? ?{_IN_MONTH}(?! ?\d)", _picking(slice(-1, None))),
    ("day", rf"{_NO_MONEY_BEFORE}{_DAY}(?:\. |[ ./-])?(?:of )?{_NO_MONTH_NEXT}{_IN_MONTH}", _written_date),
    ("day", rf"(?<=\bon ){_DAY} (?P<month>may)\b{_YEAR}", _written_date),
    ("day", rf"\b{_RUN_ON}[.-]? ?(?:the )?{_DAY}\b{_NOT_A_QUANTITY}{_YEAR}", _written_date),
    ("day", _NAMED + _YEAR, _named),
    ("range", r"\brest of (?:the|this) (?P<unit>week|month|year)\b", _rest),
    ("day", rf"\b(?P<edge>end|start|beginning) of {_WEEK}", _relative_week),
    ("week", rf"\b(?P<edge>(?!))?{_WEEK}", _relative_week),
    ("month", r"\b(?P<relative>next|this|last) month\b", _picking(slice(None))),
    ("month", r"\bmonth (?P<relative>after next|before last)\b", _picking(slice(None))),
    ("day", rf"\b{_COUNT} (?:ago|from now|from today)", _counted_from_today),
    ("day", r"\b(?:today|tomorrow|yesterday)\b", _relative_day),
    ("day", rf"\bin {_COUNT}(?! of\b)", _counted_from_today),
    ("range", rf"\bnext {_COUNT}", _counted_from_today),
    ("weekday", rf"\b(?:{_NEAR} )?(?P<weekday>{WEEKDAY})(?: (?P<far>after next))?", _weekday),
    ("month", rf"(?:{_BEFORE_MAY}|\b(?!(?:may|mar)\b(?!,? \d{{4}})))(?P<month>{MONTH}){_YEAR}", _picking(slice(None))),
    ("day number", rf"{_NO_MONEY_BEFORE}{_DAY}\b{_NOT_A_QUANTITY}(?P<year>,? (?:19|20)\d\d\b)?", _day_number),
]  # fmt: skip
_ANY_SIGN = re.compile(rf"\d|day|week|month|year|tomorrow|\b(?:{MONTH}|{WEEKDAY})|{_NAMED}")
_compiled = cache(re.compile)  # on first use: most commands never read a date


def find_mentions(text: str, calendar: DateContext) -> Iterator[DateMention]:
    """`text` is in lower case. Mentions come by form, not by position."""
    if not _ANY_SIGN.search(text):
        return
    has_digits = any(map(str.isdigit, text))
    for shape, pattern, read in _FORMS:
        if has_digits or read not in (_written_date, _numeric_date, _day_number):
            for match in _compiled(pattern).finditer(text):
                yield DateMention(match.start(), match.end(), shape, read(match, calendar))
                text = text[: match.start()] + "~" * len(match[0]) + text[match.end() :]
