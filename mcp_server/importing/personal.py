"""Matching rows to people who are already imported, and reading the travel and benefits files."""

import re
from collections.abc import Container, Iterator, Sequence
from datetime import date

from core.wording import count
from mcp_server.importing.dates import UNREADABLE
from mcp_server.importing.identity import Directory, read_names
from mcp_server.importing.remedies import remedy
from mcp_server.importing.source import ImportedTables, Source, TableRows
from mcp_server.importing.vocabulary import meaning
from mcp_server.rules.countries import country_code

Record = tuple[object, ...]


def _is_name(cell: str) -> bool:
    return not re.search(r"[\d@]", cell)


class PersonRows:
    """Reads each row's person, dates and status, and reports the rows that cannot be used."""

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

    def people(self, skipping: Container[int] = ()) -> Iterator[tuple[int, str]]:
        for row in (row for row in range(len(self._sheet)) if row not in skipping):
            # Use only the first reference (ids come first), so that an unknown id never falls back to a namesake.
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
        """The row's first and last day, or None (and reported) if invalid. `start` and `end` are the defaults."""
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
        """The row's status. If it is void or unknown, report the row as left out and return None."""
        cell = self._statuses[row]
        status = meaning("request_status", cell) if cell else "approved"
        if status in (None, "void"):
            reason = (
                "its status says that it does not count" if status else "the status is neither approved nor pending"
            )
            self._sheet.leave_out(row, reason, cell[:40])
            return None
        return status

    def is_new(self, row: int, key: Record) -> bool:
        if (first := self._seen.setdefault(key, row)) != row:
            self._sheet.leave_out(row, "it repeats another row", self._sheet.place(first))
        return first == row


def read_travel(source: Source, directory: Directory) -> ImportedTables:
    source.require("country", "start_date", "end_date")
    rows, countries = PersonRows(source, directory), source.cells("country")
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


def read_benefits(source: Source, directory: Directory) -> ImportedTables:
    source.require("benefit")
    rows, as_of = PersonRows(source, directory), source.options.as_of or source.today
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


def _only_table(source: Source, table: str, columns: str, records: Sequence[Record], noun: str) -> ImportedTables:
    source.sheet.report.result = count(len(records), noun)
    return ImportedTables({table: TableRows(columns, records)} if records else {})
