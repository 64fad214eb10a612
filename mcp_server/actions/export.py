"""Approved requests, and those that were taken back, as rows for the HR system."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import date, datetime, time

from sqlalchemy import ColumnElement, select

from core.envelope import Cell, Table
from mcp_server.actions import time_off
from mcp_server.actions.time_off import AskedAbsence
from mcp_server.call import Call
from mcp_server.early_exits import Refusal
from mcp_server.records.absences import MAIN
from mcp_server.records.people import Person
from mcp_server.rules.answers.leave import kind_label, leave_of
from mcp_server.rules.leave_names import common_label
from mcp_server.rules.rule_entry import UndecidableError
from state.tables.actions import thread_entries as entries
from state.tables.time_off import time_off_requests as requests

MOST_ROWS = 5000
# These headings match those that the importer reads.
_WHO = ["request", "employee_id", "name", "status", "start_date", "end_date"]
_TIME_OFF, _TRIPS = [*_WHO, "leave_type", "amount", "unit", "half_day_dates"], [*_WHO, "country"]


def exported(call: Call, abroad: bool, since: date | None) -> Table:
    """The current state of each request approved or withdrawn since that day. Exporting marks nothing as sent."""
    moment, people = datetime.combine(since or date.min, time.min), call.company.people()
    withdrawn = _withdrawn_since(call, moment)
    rows: list[list[Cell]] = []
    of_the_kind = requests.c.country.is_not(None) if abroad else requests.c.country.is_(None)
    found = time_off.find_requests(call, of_the_kind, (requests.c.status == "approved") | _was_withdrawn(moment))
    for request in sorted(found, key=lambda request: request.id):
        earlier, is_approved = withdrawn.get(request.id, []), request.status == "approved"
        if not earlier and (request.decided_at or request.created_at) < moment:
            continue
        person = people.get(request.person_id, call.today)
        if person is None or not call.rights.may_see("request_export", person):
            continue
        current = time_off.as_it_costs_now(call, person, request)
        taken_back = {_days(each): each for each in earlier if not (is_approved and _days(each) == _days(current))}
        for status, asked in [*(("cancelled", e) for e in taken_back.values()), *[("approved", current)] * is_approved]:
            rows += [[request.id, person.id, person.name, status, *cells] for cells in _cells(call, person, asked)]
        if len(rows) > MOST_ROWS:
            raise Refusal(f"That is more than {MOST_ROWS:,} rows, the most in one export. Choose a later first day.")
    rows.sort(key=lambda row: row[3] != "cancelled")  # cancellations first, to free days that another request takes
    return Table(columns=_TRIPS if abroad else _TIME_OFF, rows=rows)


def _was_withdrawn(moment: datetime) -> ColumnElement[bool]:
    return requests.c.id.in_(select(entries.c.number).where(entries.c.withdrawn.is_not(None), entries.c.at >= moment))


def _withdrawn_since(call: Call, moment: datetime) -> dict[int, list[AskedAbsence]]:
    query = select(entries).where(
        entries.c.visitor == call.visitor, entries.c.withdrawn.is_not(None), entries.c.at >= moment
    )
    found: dict[int, list[AskedAbsence]] = {}
    with call.company.state.read() as connection:
        for entry in connection.execute(query.order_by(entries.c.id)):
            found.setdefault(entry.number, []).append(AskedAbsence.model_validate(entry.withdrawn))
    return found


def _days(asked: AskedAbsence) -> tuple[date, ...]:
    return asked.start_date, asked.end_date, *sorted(asked.half_days)


def _cells(call: Call, person: Person, asked: AskedAbsence) -> Iterator[list[Cell]]:
    """Yield an absence's export rows. Floating holidays get their own row: HR systems book them separately."""
    first, last = asked.start_date, asked.end_date
    if asked.country:
        yield [str(first), str(last), asked.country]
        return
    floating, charged = list[date](), list[date]()
    if asked.floating_days:
        with suppress(UndecidableError):
            days = list(leave_of(call, person, MAIN).time.days_off(first, last))
            charged, floating = days[: -asked.floating_days], days[-asked.floating_days :]
    if charged or not floating:
        last, label = charged[-1] if charged else last, kind_label(call, asked.kind) or "time off"
        halves = " ".join(str(half) for half in asked.half_days if half <= last)
        yield [str(first), str(last), label, round(asked.amount, 4), asked.unit, halves]
    if floating:
        yield [str(floating[0]), str(floating[-1]), common_label("floating"), len(floating), "days", ""]
