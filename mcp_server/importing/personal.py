"""Time-off, travel and benefits files: rows about people who have been imported already."""

import re
from collections.abc import Iterator, Sequence
from datetime import date

from core.errors import UserError
from core.wording import count, listed
from mcp_server.importing.amounts import Amount
from mcp_server.importing.dates import UNREADABLE
from mcp_server.importing.identity import Directory, read_names
from mcp_server.importing.remedies import remedy
from mcp_server.importing.source import Contents, Source, TableRows
from mcp_server.importing.vocabulary import header_words, meaning
from mcp_server.rules.countries import country_code

Record = tuple[object, ...]


def _is_name(cell: str) -> bool:
    return not re.search(r"[\d@]", cell)


class _Rows:
    """Who each row is about, and its period. A row that cannot be used is reported here."""

    def __init__(self, source: Source, directory: Directory) -> None:
        self._source, self._sheet, self._directory = source, source.sheet, directory
        ids_first = sorted(source.mapping.all("employee"), key=lambda column: column.share(_is_name) > 0.5)
        self._references = [column.cells for column in ids_first]
        if source.mapping.get("first_name") and source.mapping.get("last_name"):
            self._references.append([name.full for name in read_names(source)])
        if not self._references:
            source.require("employee", why="Each row needs the employee's id, e-mail address or name.")
        self._starts, self._ends = source.dates("start_date", 10), source.dates("end_date", 40)
        self._statuses = source.cells("status")
        self._seen: dict[Record, int] = {}

    def people(self) -> Iterator[tuple[int, str]]:
        for row in range(len(self._sheet)):
            # The best reference decides: a namesake must not stand in for an id that is unknown.
            reference = next((cells[row] for cells in self._references if cells[row]), "")
            found = self._directory.find(reference) if reference else []
            if len(found) == 1:
                yield row, found[0]
            elif found:
                self._sheet.leave_out(row, "several people have this name: use the id", reference[:60])
            else:
                reason = "the employee is not among the imported people" if reference else "it names no employee"
                self._sheet.leave_out(row, reason, reference[:60])

    def has_period(self, row: int) -> bool:
        return self._starts[row] is not None or self._ends[row] is not None

    def period(self, row: int, start: date | None = None, end: date | None = None) -> tuple[date, date] | None:
        """`start` and `end` stand in for empty cells."""
        first, last = self._starts[row] or start, self._ends[row] or end
        if not isinstance(first, date):
            self._source.unreadable_date(row, "start_date", first)
        elif not isinstance(last, date):
            self._source.unreadable_date(row, "end_date", last)
        elif last < first:
            self._sheet.leave_out(row, "it ends before it starts", f"{first} to {last}")
        else:
            return first, last
        return None

    def start(self, row: int) -> date | None:
        return None if (start := self._starts[row]) is UNREADABLE else start

    def end(self, row: int) -> date | None:
        return None if (end := self._ends[row]) is UNREADABLE else end

    def status(self, row: int) -> str | None:
        """None for a row that does not count."""
        cell = self._statuses[row]
        status = meaning("request_status", cell) if cell else "approved"
        if status in (None, "void"):
            reason = (
                "its status says that it does not count" if status else "the status is neither approved nor pending"
            )
            self._sheet.leave_out(row, reason, cell[:40])
            return None
        return status

    def has_seen(self, key: Record) -> bool:
        return key in self._seen

    def is_new(self, row: int, key: Record, reason: str = "it repeats another row") -> bool:
        if (first := self._seen.setdefault(key, row)) != row:
            self._sheet.leave_out(row, reason, self._sheet.place(first))
        return first == row


def read_time_off(source: Source, directory: Directory) -> Contents:
    """A row holds a balance, an absence, or both. A file with only one of the two leaves the other as it was."""
    only_date = source.mapping.get("as_of")
    if only_date and not source.mapping.get("balance") and not source.mapping.get("start_date"):
        source.mapping.roles[only_date] = "start_date"  # a row for each day away
    if not source.mapping.get("start_date"):
        source.require("balance", why="A time-off file holds balances, absences with a start and an end date, or both.")
    reader = _TimeOff(source, _Rows(source, directory))
    tables = {
        "time_off_balances": TableRows("person_id as_of balance unit carried_over floating_days", reader.balances),
        "time_off": TableRows("person_id start_date end_date amount unit status", reader.absences),
    }
    held = {"time_off_balances": source.mapping.get("balance"), "time_off": source.mapping.get("start_date")}
    replaced = [table for table, column in held.items() if column and column.counts]
    if len(replaced) == 1:
        source.note(f"The file holds no {'absences' if reader.balances else 'balances'}; any imported before are kept.")
    source.sheet.report.result = listed(
        [count(len(reader.balances), "balance"), count(len(reader.absences), "absence")]
    )
    return Contents({table: tables[table] for table in replaced} if reader.balances or reader.absences else {})


class _TimeOff:
    def __init__(self, source: Source, rows: _Rows) -> None:
        self._source, self._rows = source, rows
        self.balances: list[Record] = []
        self.absences: list[Record] = []
        self._stated, self._amounts = source.amounts("balance"), source.amounts("amount")
        self._carried, self._floating = source.numbers("carried_over"), source.numbers("floating_days")
        self._as_of, self._units = source.dates("as_of"), source.meanings("unit", "time_unit")
        self._undated = False
        self._read()
        if self._undated and not source.options.as_of:
            source.note(f"Balances with no date are taken as of today, {source.today}; {remedy('as_of')}.")

    def _read(self) -> None:
        kinds, written = self._source.meanings("leave_type", "leave_type"), self._source.cells("leave_type")
        names_vacation = "vacation" in kinds
        for row, person in self._rows.people():
            if kinds[row] == "other" or (names_vacation and written[row] and not kinds[row]):
                self._source.sheet.leave_out(row, "it is not paid time off", written[row][:40])
                continue
            if balance := self._stated[row]:
                self._add_balance(row, person, balance)
            if self._rows.has_period(row):
                self._add_absence(row, person)
            elif not balance:
                self._source.sheet.leave_out(row, "it has neither a balance nor dates")

    def _add_balance(self, row: int, person: str, balance: Amount) -> None:
        as_of = self._as_of[row] or self._source.options.as_of or self._source.today
        self._undated |= self._as_of[row] is None
        if as_of is UNREADABLE:
            self._source.unreadable_date(row, "as_of", as_of)
            return
        record = (person, as_of, balance.value, self._unit(row, "balance", balance))
        # A balance may be repeated beside each of a person's absences.
        if self._rows.has_period(row) and self._rows.has_seen(record):
            return
        if self._rows.is_new(row, record) and self._rows.is_new(
            row, record[:2], "another row has a different balance for that day"
        ):
            self.balances.append((*record, self._carried[row], self._floating[row]))

    def _add_absence(self, row: int, person: str) -> None:
        status, amount = self._rows.status(row), self._amounts[row]
        period = status and self._rows.period(row, end=self._rows.start(row))
        if period and self._rows.is_new(row, (person, *period, amount, "absence")):
            size = (abs(amount.value), self._unit(row, "amount", amount)) if amount else (None, None)
            self.absences.append((person, *period, *size, "pending" if status == "pending" else "approved"))

    def _unit(self, row: int, role: str, amount: Amount) -> str:
        header = self._source.mapping.all(role)[0].header
        in_header = meaning("time_unit", " ".join(header_words(header)))
        unit = meaning("time_unit", amount.unit) or in_header or self._units[row] or self._source.options.unit
        if unit is None:
            raise UserError(
                f"Nothing shows whether “{header}” on {self._source.sheet.place(row)} is in hours or days. "
                f"Add a column called “unit”, or {remedy('unit')}."
            )
        return unit


def read_travel(source: Source, directory: Directory) -> Contents:
    source.require("country", "start_date", "end_date")
    rows, countries = _Rows(source, directory), source.cells("country")
    codes = source.mapping.all("country")[0].read(lambda cell: country_code(cell) or country_code(cell.split(",")[-1]))
    trips: list[Record] = []
    for row, person in rows.people():
        if not codes[row]:
            source.sheet.leave_out(
                row, "the country is not known: use its English name or ISO code", countries[row][:40]
            )
        elif rows.status(row) and (period := rows.period(row)):
            trip = (person, codes[row], *period)
            trips += [trip] * rows.is_new(row, trip)
    return _only_table(source, "trips", "person_id country start_date end_date", trips, "trip")


def read_benefits(source: Source, directory: Directory) -> Contents:
    source.require("benefit")
    rows, as_of = _Rows(source, directory), source.options.as_of or source.today
    benefits, plans, tiers = source.labels("benefit"), source.labels("plan"), source.labels("coverage")
    if not source.mapping.get("start_date"):
        source.note(f"The file has no start dates, so enrolments count from {as_of}; {remedy('as_of')}.")
    enrolments: list[Record] = []
    for row, person in rows.people():
        benefit, status = benefits[row], rows.status(row)
        if status and (not benefit or (status == "ended" and not rows.end(row))):
            source.sheet.leave_out(row, "it has ended, and has no end date" if benefit else "it names no benefit")
        elif status and benefit and (period := rows.period(row, min(as_of, rows.end(row) or as_of), date.max)):
            enrolment = (person, meaning("benefit", benefit) or benefit, plans[row], tiers[row], *period)
            enrolments += [enrolment] * rows.is_new(row, enrolment)
    columns = "person_id benefit plan coverage valid_from valid_to"
    return _only_table(source, "benefit_enrolments", columns, enrolments, "enrolment")


def _only_table(source: Source, table: str, columns: str, records: Sequence[Record], noun: str) -> Contents:
    source.sheet.report.result = count(len(records), noun)
    return Contents({table: TableRows(columns, records)} if records else {})
