"""The words that dates, lengths and amounts are written with."""

import calendar
from collections.abc import Callable, Iterable
from datetime import date, timedelta

from dateutil.easter import easter
from dateutil.relativedelta import MO, TH, relativedelta

_MONTH_NAMES = (
    "january", "february", "march", "april", "may", "june",
    "july", "august", "september", "october", "november", "december",
)  # fmt: skip
_DAY_NAMES = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
MONTHS = {spelling: n for n, name in enumerate(_MONTH_NAMES, 1) for spelling in (name, name[:3])} | {"sept": 9}
WEEKDAYS = {spelling: n for n, name in enumerate(_DAY_NAMES) for spelling in (name, name[:3])}
WEEKDAYS |= {"tues": 1, "weds": 2, "thur": 3, "thurs": 3}
NUMBERS = {
    "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7, "eight": 8, "nine": 9, "ten": 10,
    "eleven": 11, "twelve": 12, "thirteen": 13, "fourteen": 14, "fifteen": 15, "sixteen": 16, "seventeen": 17,
    "eighteen": 18, "nineteen": 19, "twenty": 20, "thirty": 30, "forty": 40, "fifty": 50, "sixty": 60, "seventy": 70,
    "eighty": 80, "ninety": 90,
}  # fmt: skip
ORDINALS = {"first": 1, "1st": 1, "second": 2, "2nd": 2, "third": 3, "3rd": 3, "fourth": 4, "4th": 4}
_DAYS_IN_WORDS = (
    "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth", "eleventh",
    "twelfth", "thirteenth", "fourteenth", "fifteenth", "sixteenth", "seventeenth", "eighteenth", "nineteenth",
    "twentieth",
)  # fmt: skip
DAYS_IN_WORDS = {word: n for n, word in enumerate(_DAYS_IN_WORDS, 1)} | {"thirtieth": 30}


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
    "halloween": lambda year: date(year, 10, 31),
    "st\\.? patrick'?s day": lambda year: date(year, 3, 17),
    "(?:the )?end of (?:the |this )?year|year[- ]end|eoy": lambda year: date(year, 12, 31),
}


def either(words: Iterable[str]) -> str:
    """A pattern for any one of these whole words."""
    return "(?:" + "|".join(sorted(words, key=len, reverse=True)) + r")\b"


def month_end(year: int, month: int) -> date:
    return date(year, month, calendar.monthrange(year, month)[1])


MONTH = either(MONTHS) + r"\.?"
WEEKDAY = either(WEEKDAYS)
_UNITS = either(word for word, number in NUMBERS.items() if number < 10)
_TENS = either(word for word, number in NUMBERS.items() if number >= 20)
NUMBER = rf"(?:\d+(?:\.\d+)?|{_TENS}[- ]{_UNITS}|{either(NUMBERS)}|a couple(?: of)?|an?\b)"


def number_of(text: str) -> float:
    if text[0].isdigit():
        return float(text.replace(",", ""))
    if "couple" in text:
        return 2
    return sum(NUMBERS.get(word, 1) for word in text.replace("-", " ").split())
