"""Single mentions of a date, a week or a month, before they are joined into ranges."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Literal

from dateutil.relativedelta import relativedelta

from core.text.calendar_words import (
    MONTH,
    MONTHS,
    NAMED_DAYS,
    ORDINALS,
    WEEKDAY,
    WEEKDAYS,
    month_end,
)
from core.text.numbers import NUMBER, number_of
from core.text.words import either

_LIKELY_YEARS = range(1900, 2200)

Days = tuple[date, date]
Shape = Literal["day", "week", "month", "range", "day number", "weekday"]


@dataclass(frozen=True)
class Mention:
    """What was written, as the days that it could mean, earliest first. None at all: no such date exists."""

    start: int
    end: int
    shape: Shape
    readings: tuple[Days, ...]


@dataclass(frozen=True)
class Calendar:
    today: date
    day_first: bool = False

    def years(self, written: str | None) -> range:
        if written is None:
            return range(self.today.year - 2, self.today.year + 3)
        shifts = {"next": 1, "this": 0, "last": -1}
        word = written.strip(" ,'")
        year = self.today.year + shifts[word[:4]] if word[:4] in shifts else int(word) + 2000 * (len(word) == 2)
        return range(year, year + 1) if year in _LIKELY_YEARS else range(0)

    def each_year(self, written: str | None, days_in: Callable[[int], date | Days]) -> tuple[Days, ...]:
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
_DAY = r"(?P<day>\d{1,2})(?:st|nd|rd|th)?"
_NOT_A_QUANTITY = r"(?![\d/%]|[.,:]\d|[ -]?(?:days?|weeks?|nights?|hours?|months?|dollars?|usd|working|business)\b)"
_YEAR = rf"(?P<year>,? (?:19|20)\d\d\b{_NOT_A_QUANTITY}|,? '\d\d\b|,? (?:next|this|last) year)?"
_DASHED = r"(?P<first>\d\d)-(?P<second>\d\d)"  # a date only as one end of a range: "11-02 to 11-06"
_NO_MONEY_BEFORE = r"(?<![\w$€£.,/#])"


def _written_date(match: Match, calendar: Calendar) -> tuple[Days, ...]:
    month = int(match["month"]) if match["month"].isdigit() else MONTHS[match["month"].rstrip(".")]
    return calendar.each_year(match["year"], lambda year: date(year, month, int(match["day"])))


def _numeric_date(match: Match, calendar: Calendar) -> tuple[Days, ...]:
    first, second = int(match["first"]), int(match["second"])
    day_first = first > 12 or (second <= 12 and (calendar.day_first or "." in match[0]))
    month, day = (second, first) if day_first else (first, second)
    return calendar.each_year(match["year"], lambda year: date(year, month, day))


def _weeks_of_month(match: Match, calendar: Calendar) -> tuple[Days, ...]:
    month, weeks = MONTHS[match["month"].rstrip(".")], int(number_of(match["count"] or "1"))

    def days_in(year: int) -> Days:
        days = (date(year, month, 1) + timedelta(n) for n in range(month_end(year, month).day))
        # A week belongs to the month that holds most of its working days.
        mondays = [day - timedelta(2) for day in days if day.weekday() == 2]
        if match["full"]:
            mondays = [monday for monday in mondays if monday.month == (monday + timedelta(4)).month]
        chosen = mondays[-weeks:] if match["which"] not in ORDINALS else mondays[ORDINALS[match["which"]] - 1 :][:weeks]
        if not chosen:
            raise ValueError("no such week")
        return chosen[0], chosen[-1] + timedelta(4)

    return calendar.each_year(match["year"], days_in)


def _weekday_of_month(match: Match, calendar: Calendar) -> tuple[Days, ...]:
    month, weekday = MONTHS[match["month"].rstrip(".")], WEEKDAYS[match["weekday"]]

    def day_in(year: int) -> date:
        days = (date(year, month, 1) + timedelta(n) for n in range(month_end(year, month).day))
        return [day for day in days if day.weekday() == weekday][ORDINALS.get(match["which"], 0) - 1]

    return calendar.each_year(match["year"], day_in)


def _edge_of_month(match: Match, calendar: Calendar) -> tuple[Days, ...]:
    def edge(year: int, month: int) -> date:
        return month_end(year, month) if match["edge"] in ("end", "last day") else date(year, month, 1)

    if match["month"]:
        return calendar.each_year(match["year"], lambda year: edge(year, MONTHS[match["month"].rstrip(".")]))
    within = calendar.today + relativedelta(months=match["relative"] == "next")
    return ((edge(within.year, within.month),) * 2,)


def _whole_month(match: Match, calendar: Calendar) -> tuple[Days, ...]:
    month = MONTHS[match["month"].rstrip(".")]
    return calendar.each_year(match["year"], lambda year: (date(year, month, 1), month_end(year, month)))


def _relative_month(match: Match, calendar: Calendar) -> tuple[Days, ...]:
    within = calendar.today + relativedelta(months={"next": 1, "this": 0, "last": -1}[match["which"]])
    return ((within.replace(day=1), month_end(within.year, within.month)),)


def _relative_week(match: Match, calendar: Calendar) -> tuple[Days, ...]:
    weeks = 2 if "after" in match[0] else {"next": 1, "this": 0, "last": -1, "coming": 1}[match["which"]]
    monday = calendar.today - timedelta(calendar.today.weekday()) + timedelta(weeks=weeks)
    return (week_of(monday),)


def _relative_day(match: Match, calendar: Calendar) -> tuple[Days, ...]:
    offset = 2 if "after" in match[0] else 1 if match[0][:3] in ("tom", "tmr") else -1 if match[0][0] in "yl" else 0
    return ((calendar.today + timedelta(offset),) * 2,)


def _counted_from_today(match: Match, calendar: Calendar) -> tuple[Days, ...]:
    steps = min(int(number_of(match["count"])), 1000) * (-1 if match[0].endswith("ago") else 1)
    unit = {"day": relativedelta(days=1), "week": relativedelta(weeks=1), "month": relativedelta(months=1)}
    return ((calendar.today + unit[match["unit"]] * steps,) * 2,)


def _weekday(match: Match, calendar: Calendar) -> tuple[Days, ...]:
    today, which = calendar.today, match["which"]
    this_week = today + timedelta(WEEKDAYS[match["weekday"]] - today.weekday())
    days = [this_week + timedelta(weeks=weeks) for weeks in range(-1, 3)]
    if which == "next":
        days = days[2:3]
    elif which == "last":
        days = [day for day in days if day < today][-1:]
    return tuple((day, day) for day in days)


def _day_number(match: Match, calendar: Calendar) -> tuple[Days, ...]:
    months = [calendar.today + relativedelta(months=shift) for shift in range(-1, 3)]
    number = int(match["day"])
    return tuple((m.replace(day=number),) * 2 for m in months if 1 <= number <= month_end(m.year, m.month).day)


def _named(day_in: Callable[[int], date]) -> Callable[[Match, Calendar], tuple[Days, ...]]:
    return lambda match, calendar: calendar.each_year(match["year"], day_in)


_UNIT = r"(?P<unit>day|week|month)s?"
# In order of precedence: text that one form has claimed is not read again.
_FORMS: list[tuple[Shape, str, Callable[[Match, Calendar], tuple[Days, ...]]]] = [
    ("day", r"\b(?P<year>\d{4})[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?)\b", _written_date),
    (
        "day",
        rf"{_NO_MONEY_BEFORE}(?P<first>\d\d?)(?P<s>[-./])(?P<second>\d\d?)(?P=s)(?P<year>\d{{4}}|\d\d)\b",
        _numeric_date,
    ),
    ("day", rf"{_NO_MONEY_BEFORE}(?!1/2 (?:a )?day|24/7)(?P<first>\d\d?)/(?P<second>\d\d?)\b{_YEAR}", _numeric_date),
    ("day", rf"{_NO_MONEY_BEFORE}{_DASHED}(?= to \d\d-\d\d\b){_YEAR}", _numeric_date),
    ("day", rf"(?<=~ to ){_DASHED}(?!\w| {MONTH}){_YEAR}", _numeric_date),
    ("day", rf"\b{_DAY}-(?P<month>{MONTH})-(?P<year>\d{{4}}|\d\d)\b(?![ -]{MONTH})", _written_date),
    (
        "week",
        rf"\b(?P<which>{either(ORDINALS)}|last|final) (?P<count>{NUMBER})? ?(?P<full>full )?weeks? (?:of|in) "
        rf"(?P<month>{MONTH}){_YEAR}",
        _weeks_of_month,
    ),
    (
        "day",
        rf"\b(?P<which>{either(ORDINALS)}|last|final) (?P<weekday>{WEEKDAY}) (?:of|in) (?P<month>{MONTH}){_YEAR}",
        _weekday_of_month,
    ),
    (
        "day",
        rf"\b(?P<edge>end|last day|start|beginning|first(?: day)?) of "
        rf"(?:(?P<month>{MONTH}){_YEAR}|(?P<relative>the|this|next) month)",
        _edge_of_month,
    ),
    ("day", rf"{_NO_MONEY_BEFORE}{_DAY}[ ./-]?(?:of )?(?P<month>{MONTH})(?! i\b){_YEAR}", _written_date),
    ("day", rf"\b(?P<month>{either(MONTHS)[:-2]})[.-]? ?(?:the )?{_DAY}\b{_NOT_A_QUANTITY}{_YEAR}", _written_date),
    *(("day", rf"\b(?:{name})\b{_YEAR}", _named(day_in)) for name, day_in in NAMED_DAYS.items()),
    ("week", r"\bweek after next\b|\b(?P<which>next|this|last|coming) week\b(?! of\b)", _relative_week),
    ("month", r"\b(?P<which>next|this|last) month\b", _relative_month),
    ("day", r"\b(?:day after tomorrow|today|tonight|tomm?orr?ow|tmrw|yesterday|last night)\b", _relative_day),
    ("day", rf"\b(?P<count>{NUMBER}) {_UNIT} (?:ago|from now|from today)", _counted_from_today),
    ("day", rf"\bin (?P<count>{NUMBER}) {_UNIT}\b", _counted_from_today),
    ("weekday", rf"\b(?:(?P<which>next|this coming|this|last|coming) )?(?P<weekday>{WEEKDAY})(?<!\bthe sun)", _weekday),
    (
        "month",
        rf"(?:(?<=\bin )|(?<=\bof )|(?<=\bby )|(?<=next )|\b(?!may|mar\b))(?P<month>{MONTH}){_YEAR}",
        _whole_month,
    ),
    ("day number", rf"{_NO_MONEY_BEFORE}{_DAY}\b{_NOT_A_QUANTITY}(?P<year>,? (?:19|20)\d\d\b)?", _day_number),
]
_PATTERNS = [(shape, re.compile(pattern), read) for shape, pattern, read in _FORMS]


def find_mentions(text: str, calendar: Calendar) -> Iterator[Mention]:
    """`text` is in lower case. Mentions come by form, not by position."""
    for shape, pattern, read in _PATTERNS:
        for match in pattern.finditer(text):
            yield Mention(match.start(), match.end(), shape, read(match, calendar))
        text = pattern.sub(lambda match: "~" * len(match[0]), text)
