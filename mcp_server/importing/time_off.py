"""Importing leave balances and absences. Anything ambiguous stops the import."""

from collections import defaultdict
from datetime import date
from functools import cache, cached_property
from typing import NamedTuple

from core.errors import UserError
from core.wording import count, listed, number
from core.workspace import Workspace
from mcp_server.importing.dates import UNREADABLE
from mcp_server.importing.identity import Directory
from mcp_server.importing.leave_amounts import (
    DAYS,
    HOURS,
    MOST,
    NotAnAmountError,
    decimal_mark_of,
    doubtful_mark,
    is_unlimited,
    read_leave_amount,
)
from mcp_server.importing.leave_blocks import Blocks
from mcp_server.importing.leave_columns import LeaveColumn, LeaveColumns, find_kind_column
from mcp_server.importing.leave_kinds import Kinds
from mcp_server.importing.mapping import UNUSED
from mcp_server.importing.personal import PersonRows, Record
from mcp_server.importing.remedies import remedy
from mcp_server.importing.source import ImportedTables, Source, TableRows
from mcp_server.importing.vocabulary import meaning
from mcp_server.records.absences import MAIN
from mcp_server.rules.leave_names import NOT_LEAVE, own_names
from mcp_server.rules.rulebook import written_rules
from mcp_server.warehouse.store import Warehouse

_BALANCE, _ABSENCE = "person_id as_of balance unit carried_over", "person_id start_date end_date amount unit status"
_FLOATING = "floating"
_A_REPORTING_PERIOD = 89  # days, or more


class _Balance(NamedTuple):
    value: float
    unit: str
    carried_over: float | None
    row: int
    column: LeaveColumn


def read_time_off(source: Source, directory: Directory, workspace: Workspace, warehouse: Warehouse) -> ImportedTables:
    """Read the balances and absences of a time-off file. If it has only one of the two, the stored other is kept."""
    mapping, report, own = source.mapping, source.sheet.report, own_names(written_rules(workspace))
    kinds = Kinds(own, source.options.kinds, report)
    find_kind_column(source, kinds)
    columns = LeaveColumns(source, kinds)
    if (only_date := mapping.get("as_of")) and not columns.balances and not mapping.get("start_date"):
        mapping.roles[only_date] = "start_date"  # a row for each day away
    if not mapping.get("start_date") and not columns.balances:
        source.require("balance", why="A time-off file holds balances, absences with a start and an end date, or both.")
    blocks = Blocks(source, kinds, directory)
    _unmap_non_absence_dates(source, columns, blocks)
    reader = _TimeOff(source, kinds, columns, _Amounts(source, columns, warehouse))
    reader.read(PersonRows(source, directory), blocks)
    columns.note_unread()
    balances, absences = reader.balances_by_kind(keep_floating=_FLOATING in own), reader.absences
    sizes = {"balance": balances, "absence": absences}
    report.result = listed([count(sum(map(len, records.values())), noun) for noun, records in sizes.items()])
    if report.kinds:
        placed = [f"“{name}” as {kinds.label(key)}" for name, key in report.kinds.items() if key]
        source.note(f"Kinds of leave: {listed(placed)}.")
    if not balances and not absences:
        return ImportedTables({})
    if not balances or not absences:
        source.note(f"The file holds no {'absences' if balances else 'balances'}; any imported before are kept.")
    main = ("time_off_balances", f"{_BALANCE} floating_days"), ("time_off", _ABSENCE)
    others = ("leave_balances", f"{_BALANCE} kind"), ("leave_absences", f"{_ABSENCE} kind")
    tables: dict[str, TableRows] = {}
    for records, (table, names), other in zip((balances, absences), main, others, strict=True):
        if MAIN in records:
            tables[table] = TableRows(names, records[MAIN])
        if records.keys() - {MAIN}:
            tables[other[0]] = _of_other_kinds(source, kinds, warehouse, other, records)
    return ImportedTables(tables)


def _of_other_kinds(
    source: Source, kinds: Kinds, warehouse: Warehouse, table: tuple[str, str], records: dict[str, list[Record]]
) -> TableRows:
    """The table for leave other than the main kind.

    A file with several kinds replaces them all; a file with one kind keeps the stored rows of the others.
    """
    name, columns = table
    rows = [(*record, key) for key, each in records.items() if key != MAIN for record in each]
    if len(records) == 1 and name in warehouse.tables:
        kept = warehouse.rows(f"SELECT {columns.replace(' ', ', ')} FROM {name} WHERE kind <> $key", key=min(records))
        if kept:
            source.note(f"Kept from before: {listed(sorted({kinds.label(row[-1]) for row in kept}))}.")
        rows += kept
    return TableRows(columns, rows)


def _unmap_non_absence_dates(source: Source, columns: LeaveColumns, blocks: Blocks) -> None:
    """Unmap the start and end dates if they are not those of absences.

    In a balance report, "Start Date" is often the hire date or the start of the reporting period.
    """
    mapping = source.mapping
    if not columns.balances or not (start := mapping.get("start_date")) or start in mapping.chosen:
        return
    dated = [row for row, cell in enumerate(start.cells) if cell and row not in blocks.headings]
    if not all(any(each.column.cells[row] for each in columns.balances) for row in dated):
        return
    starts, ends = (source.date_reader.read(mapping.get(role), 40) for role in ("start_date", "end_date"))
    spans = [(starts[row], ends[row]) for row in dated]
    lengths = [(last - first).days for first, last in spans if isinstance(first, date) and isinstance(last, date)]
    is_a_period = bool(lengths) and (min(lengths) >= _A_REPORTING_PERIOD or len(set(spans)) == 1 < len(spans) - 1)
    if dated and (is_a_period or not (lengths or mapping.get("amount"))):
        for column in (column for role in ("start_date", "end_date", "amount") for column in mapping.all(role)):
            mapping.roles[column], mapping.remarks[column] = UNUSED, "not the dates of absences"
        source.note(
            f"Every row with a “{start.header}” has a balance, and none looks like an absence. If they are absences, "
            f"{remedy('role', role='start_date', column=start.header)}."
        )
        return
    for each in columns.balances if dated else ():
        if not (each.says("balance") or each.kind == _FLOATING or each.column in mapping.chosen):
            raise UserError(
                f"Nothing shows whether “{each.heading}” is what is left, or the length of each absence. If it is the "
                f"length, {remedy('role', role='amount', column=each.column.header)}; if not, make it the balance."
            )


class _Amounts:
    """Reads cells as amounts of leave with a unit, and converts between hours and days."""

    def __init__(self, source: Source, columns: LeaveColumns, warehouse: Warehouse) -> None:
        self._source, self._warehouse = source, warehouse
        self._units = source.cells("unit")
        self.of_absences = next((LeaveColumn(each, each.header) for each in source.mapping.all("amount")), None)
        every = [*columns.balances, *columns.carried, *filter(None, [self.of_absences])]
        decimal = decimal_mark_of(cell for each in every for cell in each.column.counts) or self._decimal_mark_by_size(
            every
        )
        self._parse = cache(lambda cell: read_leave_amount(cell, decimal))
        self._unit_was_given = False

    def _decimal_mark_by_size(self, columns: list[LeaveColumn]) -> str | None:
        """Infer the decimal mark from an amount that would otherwise be impossibly large, such as 12,125 days."""
        doubtful = [(cell, each.unit) for each in columns for cell in each.column.counts if doubtful_mark(cell)]
        units = {meaning("time_unit", cell) for cell in set(self._units) if cell} or {self._source.options.unit}
        for cell, unit in doubtful if len({doubtful_mark(cell) for cell, _ in doubtful}) == 1 else ():
            if int("".join(filter(str.isdigit, cell))) > MOST[DAYS if unit == DAYS or units == {DAYS} else HOURS]:
                self._source.note(f"The “{doubtful_mark(cell)}” in amounts with three digits after it is decimal.")
                return doubtful_mark(cell)
        return None

    def at(self, row: int, each: LeaveColumn, person: str, usual: str | None = None) -> tuple[float, str] | None:
        """A cell's amount and unit, or None if it has no value.

        `usual` is the unit where neither the cell nor its heading has one.
        """
        cell = each.column.cells[row]
        try:
            amount = self._parse(cell)
            if amount is None:
                return None
            stated, value = each.unit or (None if each.kind == _FLOATING else self._row_unit(row)), amount.value
            unit = amount.unit or stated or usual or self._given_unit(row, each)
            if each.says("other_units") and not (amount.unit or each.unit):
                raise NotAnAmountError("is in neither hours nor days")
            if ":" in cell and stated == DAYS:
                raise NotAnAmountError("is written as hours and minutes, but is said to be in days")
            if each.unit and not (amount.unit or each.kind) and self._row_unit(row) not in (None, unit):
                raise NotAnAmountError(f"is in {unit} by its heading, and in {self._row_unit(row)} by its row")
            if amount.extra_hours:
                value += amount.extra_hours / self._hours_a_day(person)
            if abs(value) > MOST[unit]:
                raise NotAnAmountError(f"is more than {MOST[unit]:,} {unit}, which nobody has")
        except NotAnAmountError as error:
            place = self._source.sheet.place(row)
            raise UserError(
                f"Nothing was imported: “{cell[:40]}” under “{each.heading}” on {place} {error}. Correct the file, or "
                f"if the column is not needed, {remedy('role', role='ignore', column=each.column.header)}."
            ) from error
        return value, unit

    def convert(self, value: float, unit: str, to: str, person: str) -> float | None:
        if unit == to or not value:
            return value
        hours = self._day_lengths.get(person)
        return hours and (value * hours if to == HOURS else value / hours)

    def _row_unit(self, row: int) -> str | None:
        cell = self._units[row]
        if cell and not meaning("time_unit", cell):
            raise NotAnAmountError(f"is in “{cell[:20]}”, and only hours and days can be read")
        return meaning("time_unit", cell)

    def _given_unit(self, row: int, each: LeaveColumn) -> str:
        if (unit := self._source.options.unit) is None:
            raise UserError(
                f"Nothing shows whether “{each.heading}” on {self._source.sheet.place(row)} is in hours or days. "
                f"Add a `unit` column, or {remedy('unit')}."
            )
        if not self._unit_was_given:
            self._source.note(f"Amounts with no unit are taken to be in {unit}; for the other, {remedy('unit')}.")
        self._unit_was_given = True
        return unit

    def _hours_a_day(self, person: str) -> float:
        if person not in self._day_lengths:
            raise NotAnAmountError("has days and hours, and with no weekly hours on record a day has no length")
        return self._day_lengths[person]

    @cached_property
    def _day_lengths(self) -> dict[str, float]:
        """The hours of each person's working day."""
        self._source.note("Between hours and days, a day is the weekly hours on record over the days worked.")
        jobs = self._warehouse.rows(
            "SELECT person_id, weekly_hours, work_pattern FROM assignments WHERE weekly_hours > 0 ORDER BY valid_from"
        )
        return {person: hours / (sum(map(float, week.split(","))) if week else 5) for person, hours, week in jobs}


class _TimeOff:
    def __init__(self, source: Source, kinds: Kinds, columns: LeaveColumns, amounts: _Amounts) -> None:
        self._source, self._sheet, self._kinds = source, source.sheet, kinds
        self._columns, self._amounts = columns, amounts
        self._as_of = source.dates("as_of")
        self._balances: dict[tuple[str, str, date], _Balance] = {}  # by kind, person and day
        self.absences: dict[str, list[Record]] = defaultdict(list)
        self._names: list[str] = []

    def read(self, rows: PersonRows, blocks: Blocks) -> None:
        self._names, people = blocks.names, list(rows.people(skipping=blocks.headings))
        dated = {row: rows.status(row) for row, _ in people if rows.has_period(row)}
        by_row = (None, MAIN) if self._source.mapping.get("leave_type") else (None,)
        for row, _ in people:
            has_balance = any(each.column.cells[row] for each in self._columns.balances if each.kind in by_row)
            if self._names[row] and (dated.get(row) or has_balance):
                self._kinds.place(self._names[row])
        self._kinds.require_placed()
        for row, person in people:
            kind = self._sheet.report.kinds.get(self._names[row])
            if kind == NOT_LEAVE:
                if dated.get(row, True):
                    self._sheet.leave_out(row, "it is not leave", self._names[row][:40])
                continue
            held = [self._add_balance(row, person, each, kind, row in dated) for each in self._columns.balances]
            if status := dated.get(row):
                self._add_absence(rows, row, person, kind or MAIN, status)
            elif row not in dated and not any(held):
                self._sheet.leave_out(row, "it has neither a balance nor dates")
        if any(self._as_of[each.row] is None for each in self._balances.values()) and not self._source.options.as_of:
            self._source.note(f"Balances with no date are taken as of today, {self._source.today}; {remedy('as_of')}.")

    def _add_balance(self, row: int, person: str, each: LeaveColumn, of_row: str | None, has_dates: bool) -> bool:
        """Record the balance in this cell, or report why it cannot be. Returns False if the cell has no value."""
        cell, typed = each.column.cells[row], self._source.mapping.get("leave_type")
        if is_unlimited(cell):
            self._sheet.warn(row, "unlimited leave has no balance to import", each.heading[:40])
            return True
        # Under a generic heading such as "Time Off Balance", use the row's kind of leave.
        kind = of_row if of_row and (not each.kind or (typed and each.kind == MAIN and not has_dates)) else each.kind
        in_the_name = meaning("time_unit", self._names[row].partition("(")[2])
        amount = self._amounts.at(
            row, each, person, DAYS if each.kind == _FLOATING and not each.says("balance") else in_the_name
        )
        if amount is None:
            return False
        if (
            kind is None
            and typed
            and len(set(self._sheet.report.kinds.values()) - {MAIN})
            and not self._only_absences_have_kinds
        ):
            raise UserError(
                f"Nothing was imported: the balance on {self._sheet.place(row)} has no kind of leave under "
                f"“{typed.header}”, while other rows have one. Fill it in."
            )
        as_of = self._as_of[row] or self._source.options.as_of or self._source.today
        if as_of is UNREADABLE:
            self._source.unreadable_date(row, "as_of", as_of)
            return True
        kind = kind or MAIN
        balance = _Balance(*amount, self._carried_over(row, person, each, amount[1]), row, each)
        first = self._balances.setdefault((kind, person, as_of), balance)
        if first is not balance:
            self._require_the_same(first, balance, kind, has_dates)
        return True

    @cached_property
    def _only_absences_have_kinds(self) -> bool:
        """Whether only absence rows name a kind of leave."""
        starts = self._source.cells("start_date")
        return all(start for name, start in zip(self._names, starts, strict=True) if name)

    def _carried_over(self, row: int, person: str, balance: LeaveColumn, unit: str) -> float | None:
        for each in self._columns.carried:
            if (each.kind or MAIN) == (balance.kind or MAIN) and (amount := self._amounts.at(row, each, person, unit)):
                return self._amounts.convert(*amount, unit, person)
        return None

    def _require_the_same(self, first: _Balance, second: _Balance, kind: str, has_dates: bool) -> None:
        is_one_plan = self._names[first.row] == self._names[second.row]
        if first.row == second.row and first.unit != second.unit:
            self._source.mapping.remarks[second.column.column] = f"only where “{first.column.heading}” is empty"
        elif first[:2] != second[:2] or not (is_one_plan or has_dates):
            places = [
                f"{number(each.value)} {each.unit} on {self._sheet.place(each.row)} "
                f"(“{(is_one_plan and each.column.heading) or self._names[each.row] or each.column.heading}”)"
                for each in (first, second)
            ]
            if first.column is not second.column:
                cure = f"To leave one column out, {remedy('role', role='ignore', column=second.column.column.header)}"
            elif is_one_plan:
                cure = f"Remove one, or if a column tells their kinds apart, {remedy('column', role='leave_type')}"
            else:
                cure = remedy("leave_kind", written=self._names[second.row])
            raise UserError(
                f"Nothing was imported: one person has two balances of {self._kinds.label(kind)}, "
                f"{places[0]} and {places[1]}. {cure}."
            )
        elif first.row != second.row and not has_dates:  # a balance may be repeated on each absence row
            self._sheet.leave_out(second.row, "it repeats another row", self._sheet.place(first.row))

    def _add_absence(self, rows: PersonRows, row: int, person: str, kind: str, status: str) -> None:
        if not (period := rows.period(row, end=rows.start(row))):
            return
        amount = self._amounts.of_absences and self._amounts.at(row, self._amounts.of_absences, person)
        if rows.is_new(row, (person, *period, amount, kind)):
            if not self._names[row] and self._sheet.report.kinds and self._source.mapping.get("leave_type"):
                self._sheet.warn(row, "it names no kind of leave, and counts as the main paid leave")
            size = (abs(amount[0]), amount[1]) if amount else (None, None)
            self.absences[kind].append((person, *period, *size, "pending" if status == "pending" else "approved"))

    def balances_by_kind(self, keep_floating: bool) -> dict[str, list[Record]]:
        """The balance records by kind. Unless `keep_floating`, floating holidays go on the main balance's row."""
        floating: dict[tuple[str, date], float] = {}
        for (kind, person, as_of), each in self._balances.items():
            if kind == _FLOATING and not keep_floating and (MAIN, person, as_of) in self._balances:
                days = self._amounts.convert(each.value, each.unit, DAYS, person)
                floating |= {} if days is None else {(person, as_of): days}
        records: dict[str, list[Record]] = defaultdict(list)
        for (kind, person, as_of), each in self._balances.items():
            if kind != _FLOATING or (person, as_of) not in floating:
                records[kind].append((person, as_of, *each[:3], *[floating.get((person, as_of))] * (kind == MAIN)))
        return records
