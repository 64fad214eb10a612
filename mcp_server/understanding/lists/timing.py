"""The periods of a question that may look back or ahead."""

import re
from dataclasses import replace
from datetime import date, timedelta

from dateutil.relativedelta import relativedelta

from core.text.calendar_words import NAMED_DAYS
from core.text.dates.periods import Period, WrongWeekdayError
from core.text.dates.reporting import MONTHS_IN, find_report_periods
from core.text.words import blanked, meets
from mcp_server.understanding.message import Message

_DAY = timedelta(1)
_NEAR = timedelta(62)  # "starters in October" asked in September are those to come
_FEAST = re.compile("|".join(NAMED_DAYS))
_FIXES_THE_YEAR = re.compile(r"\d{4}|last|previous|prior|past|this|ago")
_LEAD = re.compile(
    r"\b(?:(?P<before>before)|(?P<by>by|until|till|through|between now and|from now to)|(?P<after>after)"
    r"|(?P<around>over|around|for|during|near))(?: the)? $"
)
_EDGE = re.compile(r"\b(?:start|beginning|(?P<end>end))\b")
_COMING = re.compile(
    r"\b(?:next|coming) (?:(?P<few>few |couple of |several )?(?P<unit>week|month)s|(?P<whole>quarter|year))\b"
    r"|(?<=in the )(?:next|coming) (?P<one>week|month)\b|\b(?P<all>all year)\b"
    r"|\b(?:before|until) (?:the|this) (?P<ending>month|quarter|year) (?:is (?:out|over|up)|ends)\b"
)


def periods_of(message: Message, looks: str) -> list[Period]:
    """`looks` is "back", "ahead" or "near": how a date with no year is meant. Raises NoSuchDateError."""
    today, text = message.caller.today, blanked(message.plain, message.of("group"))
    coming = [_coming(found, today) for found in _COMING.finditer(text)]
    try:
        reported = find_report_periods(blanked(text, coming), today, message.caller.day_first)
    except WrongWeekdayError:  # "Monday the 14th" fits only the coming 14th
        if looks == "back" or message.bad_date:
            raise
        reported = tuple(message.periods)
    ahead, found = [each for each in message.periods if not meets(each, coming)], list(coming)
    for period in reported:
        same = [each for each in ahead if meets(each, [period])]
        words = text[period.start : period.end]
        is_near = looks == "near" and any(each.first - today <= _NEAR for each in same)
        if (looks != "ahead" and not is_near) or words.startswith("since") or period.shape == "trailing":
            found.append(period)
        elif same:
            found += [_led(each, text, today) for each in same]
        elif period.last < today and not _FIXES_THE_YEAR.search(words):  # "Q4"
            found.append(
                replace(period, first=period.first + relativedelta(years=1), last=period.last + relativedelta(years=1))
            )
        else:
            found.append(replace(period, first=today) if period.shape == "ever" and period.last > today else period)
    return sorted(found, key=lambda period: period.start)


def widened(period: Period, message: Message) -> Period:
    """Where a period is wanted, "the start of November" is its first week and not its first day."""
    edge = _EDGE.search(message.plain, period.start, period.end)
    if edge is None or period.first != period.last:
        return period
    week = timedelta(6)
    return replace(period, first=period.last - week) if edge["end"] else replace(period, last=period.first + week)


def _coming(found: re.Match[str], today: date) -> Period:
    if found["all"]:
        return Period(date(today.year, 1, 1), date(today.year, 12, 31), *found.span(), "year")
    if found["one"]:
        last = today + (relativedelta(weeks=1) if found["one"] == "week" else relativedelta(months=1))
        return Period(today, last, *found.span(), "range")
    if found["unit"]:
        last = today + (relativedelta(weeks=4) if found["unit"] == "week" else relativedelta(months=3))
        return Period(today, last, *found.span(), "range")
    months = MONTHS_IN[found["whole"] or found["ending"]]
    first = date(today.year, 1, 1) + relativedelta(months=((today.month - 1) // months + 1) * months)
    if found["ending"]:
        return Period(today, first - _DAY, *found.span(), "until")
    return Period(first, first + relativedelta(months=months, days=-1), *found.span(), found["whole"])


def _led(period: Period, text: str, today: date) -> Period:
    """The coming period as changed by the word before it: "before", "by", "after", or "over" in "over Christmas"."""
    lead = _LEAD.search(text, 0, period.start)
    if lead is None:
        return period
    first, last = period.first, period.last
    if lead["around"]:
        if _FEAST.fullmatch(text, period.start, period.end):
            first, last = first - timedelta(first.weekday()), last + timedelta(6 - last.weekday())
            return replace(period, first=first, last=last, shape="feast")
        return period
    if lead["after"]:
        return replace(period, first=last + _DAY, last=last + timedelta(90), start=lead.start(), shape="range")
    last = first - _DAY if lead["before"] and "end" not in text[period.start : period.end] else last
    return replace(period, first=min(today, last), last=last, start=lead.start(), shape="until")
