"""Dates, numbers and lists as answers write them."""

from collections.abc import Sequence
from datetime import date

_CURRENCY_SIGNS = {"USD": "$", "EUR": "€", "GBP": "£"}


def day(when: date) -> str:
    return f"{when.day} {when:%B %Y}"


def days_between(start: date, end: date) -> str:
    if start == end:
        return day(start)
    if (start.year, start.month) == (end.year, end.month):
        return f"{start.day} to {day(end)}"
    if start.year == end.year:
        return f"{start.day} {start:%B} to {day(end)}"
    return f"{day(start)} to {day(end)}"


def number(value: float, places: int = 2) -> str:
    text = f"{value:,.{places}f}"
    return text.rstrip("0").rstrip(".") if "." in text else text


def count(value: float, singular: str, plural: str | None = None) -> str:
    return f"{number(value)} {singular if value == 1 else plural or singular + 's'}"


def listed(items: Sequence[str], conjunction: str = "and") -> str:
    if len(items) < 2:
        return "".join(items)
    return f"{', '.join(items[:-1])} {conjunction} {items[-1]}"


def with_currency(digits: str, currency: str) -> str:
    sign = _CURRENCY_SIGNS.get(currency)
    return f"{sign}{digits}" if sign else f"{digits} {currency}".strip()
