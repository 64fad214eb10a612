"""The input and output of each importer: a mapped file with its options, and the resulting tables."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from typing import Any, NamedTuple

from pydantic import BaseModel

from core.errors import UserError
from core.wording import listed
from mcp_server.importing.amounts import MaybeLayout, NumberLayout, WrittenNumber, read_amounts, read_layouts, value_of
from mcp_server.importing.dates import UNREADABLE, DateOrder, DateReader, MaybeDate, holds_dates, quoted_date
from mcp_server.importing.mapping import ColumnMap, PayUnit, TimeUnit, headers_of
from mcp_server.importing.remedies import remedy
from mcp_server.importing.sheet import Column, Sheet
from mcp_server.importing.vocabulary import meaning


class Options(BaseModel):
    as_of: date | None = None
    date_order: DateOrder | None = None
    pay_per: PayUnit | None = None
    unit: TimeUnit | None = None
    sheet: str | None = None
    encoding: str | None = None
    roles: dict[str, str] = {}  # heading -> role
    kinds: dict[str, str] = {}  # name in the file -> kind of leave
    force: bool = False  # import even if it looks like another kind of file and removes most data
    keep_history: bool = False  # add the file as a roster instead of replacing the people


class TableRows(NamedTuple):
    columns: str  # their names, with spaces between
    rows: Iterable[Sequence[object]]  # may be a one-shot iterator


@dataclass
class ImportedTables:
    tables: dict[str, TableRows]
    meta: dict[str, object] = field(default_factory=dict)
    # (person, hire date, effective date) of each spell's first row.
    effective_dates: Iterable[tuple[str, date, date]] = ()


@dataclass
class Source:
    sheet: Sheet
    mapping: ColumnMap
    options: Options
    date_reader: DateReader
    today: date

    @cached_property
    def nothing(self) -> list[Any]:
        """A list with None for each row. All missing columns share it, so do not modify it."""
        return [None] * len(self.sheet)

    @cached_property
    def _blank(self) -> list[str]:
        return [""] * len(self.sheet)

    def note(self, sentence: str) -> None:
        self.sheet.report.notes.append(sentence)

    def cells(self, role: str) -> list[str]:
        column = self.mapping.get(role)
        return column.cells if column else self._blank

    def labels(self, role: str) -> list[str | None]:
        column = self.mapping.get(role)
        return column.labels() if column else self.nothing

    def meanings(self, role: str, subject: str) -> list[str | None]:
        column = self.mapping.get(role)
        return column.read(lambda cell: meaning(subject, cell)) if column else self.nothing

    def dates(self, role: str, years_ahead: int = 2) -> list[MaybeDate]:
        """Each row's date. Raises UserError if many are unreadable, since dropping them would skew the figures."""
        dates = self.date_reader.read(self.mapping.get(role), years_ahead)
        unreadable = dates.count(UNREADABLE)
        if unreadable > max(2, (len(dates) - dates.count(None)) / 4):
            row, header = dates.index(UNREADABLE), self.mapping.all(role)[0].header
            raise UserError(
                f"{unreadable:,} cells under “{header}” cannot be read as dates: {self.sheet.place(row)} has "
                f"{quoted_date(self.cells(role)[row])}. Write them as in 2024-03-31, or if another column holds them, "
                f"{remedy('column', role=role)}."
            )
        return dates

    def optional_dates(self, role: str) -> list[date | None]:
        if self.mapping.get(role) is None:
            return self.nothing
        dates = self.date_reader.read(self.mapping.get(role))
        for row in (row for row, when in enumerate(dates) if when is UNREADABLE):
            self.sheet.warn(row, f"the {role.replace('_', ' ')} cannot be read", quoted_date(self.cells(role)[row]))
        return [None if when is UNREADABLE else when for when in dates]

    def amounts(self, role: str, large: bool = False) -> list[WrittenNumber | None]:
        """Each row's amount. A cell that is not a number is reported and becomes None."""
        column = self.mapping.get(role)
        if column is None:
            return self.nothing
        amounts = read_amounts(column, large)
        for row in (row for row, amount in enumerate(amounts) if amount is UNREADABLE):
            self._warn_not_a_number(row, column)
        return [None if amount is UNREADABLE else amount for amount in amounts]

    def varied_amounts(self, role: str, large: bool) -> tuple[list[float | None], list[MaybeLayout]]:
        """Like `amounts`, but uses less memory: each row's value, and its layout, which has the currency and unit."""
        column = self.mapping.get(role)
        if column is None:
            return self.nothing, self.nothing
        layouts = read_layouts(column, large)
        values = [
            value_of(cell, each) if isinstance(each, NumberLayout) else None
            for cell, each in zip(column.cells, layouts, strict=True)
        ]
        for row in (row for row, value in enumerate(values) if value is None and layouts[row]):
            self._warn_not_a_number(row, column)
        return values, layouts

    def _warn_not_a_number(self, row: int, column: Column) -> None:
        self.sheet.warn(row, f"the value under “{column.header}” is not a number, and is not used")

    def numbers(self, role: str, large: bool = False) -> list[float | None]:
        amounts = self.amounts(role, large)
        return self.nothing if amounts is self.nothing else [amount.value if amount else None for amount in amounts]

    def require(self, *roles: str, why: str = "") -> None:
        absent = [role for role in roles if not ((column := self.mapping.get(role)) and column.counts)]
        if not absent:
            return
        what = listed([role.replace("_", " ") for role in absent])
        if absent[0].endswith("_date") and not any(map(holds_dates, self.sheet.columns)):
            what += ", nor any other dates"
        raise UserError(
            f"{self.sheet.report.source} has no column with the {what}. {why}{' ' * bool(why)}"
            f"If it goes by another name, {remedy('column', role=absent[0])}. "
            f"The columns are: {headers_of(self.sheet.columns)}."
        )

    def unreadable_date(self, row: int, role: str, when: MaybeDate) -> None:
        name, cell = role.replace("_", " "), self.cells(role)[row]
        if when is UNREADABLE:
            self.sheet.leave_out(row, f"the {name} cannot be read", quoted_date(cell))
        else:
            self.sheet.leave_out(row, f"it has no {name}", cell)
