"""The words that dates, lengths and amounts are written with."""

import calendar
from collections.abc import Callable
from datetime import date, timedelta

from dateutil.easter import easter
from dateutil.relativedelta import MO, TH, relativedelta

from core.text.words import either

MONTH_NAMES = (
    "january", "february", "march", "april", "may", "june",
    "july", "august", "september", "october", "november", "december",
)  # fmt: skip
DAY_NAMES = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
MONTHS = {spelling: n for n, name in enumerate(MONTH_NAMES, 1) for spelling in (name, name[:3])} | {"sept": 9}
WEEKDAYS = {spelling: n for n, name in enumerate(DAY_NAMES) for spelling in (name, name[:3])}
WEEKDAYS |= {"tues": 1, "weds": 2, "thur": 3, "thurs": 3}
ORDINALS = {"first": 1, "1st": 1, "second": 2, "2nd": 2, "third": 3, "3rd": 3, "fourth": 4, "4th": 4}


def _thanksgiving(year: int) -> date:
    return date(year, 11, 1) + relativedelta(weekday=TH(4))


# Days that people name instead of dating. Whether one is a holiday is the rules' business.
NAMED_DAYS: dict[str, Callable[[int], date]] = {
    "black friday": lambda year: _thanksgiving(year) + timedelta(1),
    "thanksgiving(?: day)?": _thanksgiving,
    "(?:christmas|xmas) eve": lambda year: date(year, 12, 24),
    "(?:christmas|xmas)(?: day)?": lambda year: date(year, 12, 25),
    "boxing day": lambda year: date(year, 12, 26),
    "new year'?s? eve|nye": lambda year: date(year, 12, 31),
    "new year'?s(?: day)?|(?:the )?new year": lambda year: date(year, 1, 1),
    "good friday": lambda year: easter(year) - timedelta(2),
    "easter monday": lambda year: easter(year) + timedelta(1),
    "easter(?: sunday)?": easter,
    "(?:mlk|martin luther king)(?: day)?": lambda year: date(year, 1, 1) + relativedelta(weekday=MO(3)),
    "memorial day": lambda year: date(year, 5, 31) + relativedelta(weekday=MO(-1)),
    "juneteenth": lambda year: date(year, 6, 19),
    "independence day|fourth of july": lambda year: date(year, 7, 4),
    "labou?r day": lambda year: date(year, 9, 1) + relativedelta(weekday=MO(1)),
    "veterans'? day": lambda year: date(year, 11, 11),
    "halloween": lambda year: date(year, 10, 31),
    "st\\.? patrick'?s day": lambda year: date(year, 3, 17),
    "(?:the )?end of (?:the |this )?year|year[- ]end|eoy|end of(?= (?:next|last) year)": lambda year: date(
        year, 12, 31
    ),
}


def month_end(year: int, month: int) -> date:
    return date(year, month, calendar.monthrange(year, month)[1])


MONTH = either(MONTHS) + r"\.?"
WEEKDAY = either(WEEKDAYS)
