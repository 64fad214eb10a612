"""Dates in every common spelling. Whether the day or the month comes first is decided for a whole column."""

import re
from collections.abc import Iterable
from datetime import date, timedelta
from enum import Enum
from functools import cached_property
from typing import Literal, get_args

from core.errors import UserError
from core.text.words import plain_words
from mcp_server.importing.remedies import remedy
from mcp_server.importing.sheet import Column, Sheet
from mcp_server.importing.vocabulary import WORDS

DateOrder = Literal["day-first", "month-first", "year-first"]
NO_DATE = frozenset(WORDS["no_date"])
_MONTHS = {name: number for number, names in enumerate(WORDS["months"], start=1) for name in names}
_TIME = re.compile(r"(?:(?<=\d)T|[ ,]+(?:at )?|(?<=\d{4}):)\d{1,2}:\d\d.*$|(?<=\d)Z$")
_THREE_NUMBERS = re.compile(r"(\d{1,4}) ?[-/. 年] ?(\d{1,2}) ?[-/. 月] ?(\d{1,4})[.日]?")
_ONE_NUMBER = re.compile(r"(\d{1,13})(?:[.,]\d+)?")
_SPREADSHEET_EPOCH, _UNIX_EPOCH = date(1899, 12, 30), date(1970, 1, 1)
_PLACEHOLDER_YEARS = (1, 1753, 1899, 1900, 1901, 2099, 2100, 2199, 2200, 2999, 3000, 4000, 4712, 9998, 9999)
# Positions of year, month, day.
_POSITIONS = {"day-first": (2, 1, 0), "month-first": (2, 0, 1), "year-first": (0, 1, 2)}


class Unreadable(Enum):
    CELL = "unreadable"


UNREADABLE = Unreadable.CELL
MaybeDate = date | Unreadable | None


def parse_date(cell: str, order: DateOrder, latest_year: int) -> MaybeDate:
    """The date in a cell; None for a placeholder, and UNREADABLE for anything else.

    A two-digit year is the last one up to `latest_year` that ends in those digits.
    """
    if cell.lower() in NO_DATE:
        return None
    text = _TIME.sub("", cell)
    try:
        parts = _year_month_day(text, order)
        if parts is None:
            return UNREADABLE
        year, month, day = map(int, parts)
        if month == day == 0 or (len(str(parts[0])) == 4 and year in _PLACEHOLDER_YEARS):
            return None
        if len(str(parts[0])) <= 2:
            year = latest_year - (latest_year - year) % 100
        when = date(year, month, day)
    except (ValueError, OverflowError):
        return UNREADABLE
    return when if 1901 < year < 2099 else UNREADABLE


def _year_month_day(text: str, order: DateOrder) -> tuple[str | int, ...] | None:
    if match := _THREE_NUMBERS.fullmatch(text):
        parts = match.groups()
        if len(parts[0]) == 4:
            return parts
        return None if order == "year-first" and len(parts[2]) > 2 else tuple(parts[at] for at in _POSITIONS[order])
    if match := _ONE_NUMBER.fullmatch(text):
        return _from_number(match[1])
    words = re.findall(r"\d+|[a-z]+", " ".join(plain_words(text)))
    months, numbers = [_MONTHS[word] for word in words if word in _MONTHS], [word for word in words if word.isdigit()]
    if len(months) != 1 or len(numbers) != 2:
        return None
    year_first = len(numbers[0]) == 4 or order == "year-first"
    return (numbers[0], months[0], numbers[1]) if year_first else (numbers[1], months[0], numbers[0])


def _from_number(digits: str) -> tuple[str | int, ...] | None:
    number = int(digits)
    if len(digits) == 8:
        return digits[:4], digits[4:6], digits[6:]
    if 15_000 <= number <= 73_415 or number == 2_958_465:  # 1941 to 2100, and the last day that Excel knows
        return (_SPREADSHEET_EPOCH + timedelta(days=number)).timetuple()[:3]
    if len(digits) in (9, 10, 12, 13):
        return (_UNIX_EPOCH + timedelta(seconds=number // (1000 if len(digits) > 10 else 1))).timetuple()[:3]
    return None


def looks_like_date(cell: str) -> bool:
    orders = get_args(DateOrder)
    return cell.lower() not in NO_DATE and any(parse_date(cell, order, 2050) is not UNREADABLE for order in orders)


def holds_dates(column: Column) -> bool:
    """Whether most cells are dates. Plain numbers do not count, though they could be spreadsheet serial dates."""
    return bool(column.counts) and column.share(lambda c: not _ONE_NUMBER.fullmatch(c) and looks_like_date(c)) > 0.6


class _Evidence:
    """Which date orders a column's cells imply, each with the first cell that implies it."""

    def __init__(self, column: Column, this_year: int) -> None:
        self.orders: dict[DateOrder, str] = {}
        self.ambiguous: str | None = None
        triples = {cell: parts for cell in column.counts if (parts := _three_numbers(cell))}
        order_dependent = {
            cell: parts for cell, parts in triples.items() if parts[0] < 100 and _is_not_placeholder(parts)
        }
        for cell, (first, second, third) in order_dependent.items():
            if first > 31 and third <= 31:
                self.orders.setdefault("year-first", cell)
            elif first > 12 >= second:
                self.orders.setdefault("day-first", cell)
            elif second > 12 >= first:
                self.orders.setdefault("month-first", cell)
            elif first != second and second <= 12:
                self.ambiguous = self.ambiguous or cell
        doubted = list(order_dependent.values())
        self.may_be_year_first = bool(doubted) and all(
            second <= 12 and 1 <= third <= 31 for _, second, third in doubted
        )
        if self.may_be_year_first and _reads_better_year_first(doubted, this_year % 100):
            self.ambiguous = self.ambiguous or next(iter(order_dependent))
            self.orders = {"year-first": self.ambiguous}
        days = [parts[2] for parts in triples.values() if parts[0] > 1901]
        self.half_converted = len(days) >= 12 and 1 < max(days) <= 12 and bool(self.orders) and not self.ambiguous


def _three_numbers(cell: str) -> tuple[int, ...] | None:
    match = _THREE_NUMBERS.fullmatch(_TIME.sub("", cell))
    return tuple(map(int, match.groups())) if match else None


def _is_not_placeholder(parts: tuple[int, ...]) -> bool:
    """False for placeholders such as 12/31/9999, which say nothing about the column's date order."""
    return parts[1] > 0 and (parts[2] < 100 or 1901 < parts[2] < 2099)


def _reads_better_year_first(triples: list[tuple[int, ...]], this_year: int) -> bool:
    """Whether dates such as 21/03/30 are probably year-first, because day-first would give implausible years."""
    firsts, thirds = [parts[0] for parts in triples], [parts[2] for parts in triples]
    if any(first > 31 for first in firsts):
        return True
    looks_like_years = len(triples) >= 12 and 12 < max(firsts) <= this_year + 1
    return looks_like_years and sum(third > this_year + 2 for third in thirds) >= 2


class DateReader:
    def __init__(self, sheet: Sheet, today: date, given: DateOrder | None, saved: DateOrder | None) -> None:
        self._sheet, self._today, self._given, self._saved = sheet, today, given, saved

    def read(self, column: Column | None, years_ahead: int = 2) -> list[MaybeDate]:
        if column is None:
            return [None] * len(self._sheet)
        order = self._order(column)
        return column.read(lambda cell: parse_date(cell, order, self._today.year + years_ahead))

    def _order(self, column: Column) -> DateOrder:
        evidence = _Evidence(column, self._today.year)
        shown = self._examples(column, evidence.orders.values())
        if evidence.half_converted:
            raise UserError(
                f"In “{column.header}”, a spreadsheet has turned only the dates up to the 12th of a month into real "
                f"dates, and left others as text ({shown}). It has most "
                "likely swapped their days and months. Export the file again, and import it without opening it."
            )
        if self._given:
            if evidence.orders and self._given not in evidence.orders and self._given != "year-first":
                raise UserError(f"“{column.header}” is not {self._given}: {shown}. {remedy('no_date_order')}.")
            return self._given
        if len(evidence.orders) > 1:
            raise UserError(
                f"“{column.header}” mixes the order of day and month: {shown}. "
                f"Mend the file, or say which is right, and the rows that do not fit are left out. "
                f"{remedy('date_order')}."
            )
        order = next(iter(evidence.orders), None)
        if evidence.may_be_year_first and "year-first" in self._orders_in_file:
            order = "year-first"
        if order is None and evidence.ambiguous:
            elsewhere = next(iter(self._orders_in_file)) if len(self._orders_in_file) == 1 else None
            order = _order_in_header(column.header) or elsewhere or self._saved
            if order is None:
                shown = self._examples(column, [evidence.ambiguous])
                raise UserError(
                    f"In “{column.header}” nothing shows whether the day or the month is first: {shown}. "
                    f"{remedy('date_order')}."
                )
        if order:
            self._sheet.report.notes.append(f"Dates in “{column.header}” were read {order}.")
        return order or "day-first"

    @cached_property
    def _orders_in_file(self) -> set[DateOrder]:
        columns = filter(holds_dates, self._sheet.columns)
        return {order for column in columns for order in _Evidence(column, self._today.year).orders}

    def _examples(self, column: Column, cells: Iterable[str]) -> str:
        return " and ".join(f"{self._sheet.place(column.cells.index(cell))} has {cell}" for cell in cells)


def _order_in_header(header: str) -> DateOrder | None:
    if re.search(r"\bdd?\W?mm?\W?yy", header, re.IGNORECASE):
        return "day-first"
    return "month-first" if re.search(r"\bmm?\W?dd?\W?yy", header, re.IGNORECASE) else None


def quoted_date(cell: str) -> str:
    """An unreadable date as the report quotes it. Numbers are hidden: in a misaligned row one may be someone's pay."""
    is_number = re.fullmatch(r"\D*[\d,. ]+\D*", cell) and cell.count(".") < 2
    return "a number" if is_number and _MONTHS.keys().isdisjoint(plain_words(cell)) else cell[:40]
