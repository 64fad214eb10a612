"""Balances and booked time off: what was imported, and what was requested here."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime

from sqlalchemy import select

from mcp_server.call import Call
from mcp_server.records.history import holds
from mcp_server.records.people import Person
from state.tables.time_off import OPEN_STATUSES, time_off_requests


@dataclass(frozen=True)
class Opening:
    """A balance as it stood at the end of a day."""

    as_of: date
    balance: float
    unit: str
    carried_over: float | None = None
    floating_days: float | None = None


@dataclass(frozen=True)
class Booking:
    person_id: str
    start: date
    end: date
    status: str  # approved or pending; leave for a long absence, which costs nothing
    amount: float | None = None  # None: its working days
    unit: str | None = None
    half_days: frozenset[date] = frozenset()
    request_id: int | None = None


@dataclass(frozen=True)
class Team:
    size: int
    bookings: Sequence[Booking] = ()  # of the other members

    def others_away(self, day: date) -> int:
        return len({booking.person_id for booking in self.bookings if booking.start <= day <= booking.end})


_OPENINGS = """
SELECT as_of, balance, unit, carried_over, floating_days FROM time_off_balances WHERE person_id = $id ORDER BY as_of
"""
_OWN = """
SELECT person_id, start_date, end_date, status, amount, unit FROM time_off WHERE person_id = $id AND end_date >= $since
"""
_LEAVES = "SELECT person_id, valid_from, valid_to, 'leave' FROM leaves WHERE person_id = $id AND valid_to >= $since"
_TEAM = """
SELECT t.person_id, t.start_date, t.end_date, t.status
FROM time_off t JOIN assignments a ON a.person_id = t.person_id
WHERE a.manager_id = $manager AND $day BETWEEN a.valid_from AND a.valid_to AND t.end_date >= $since
"""


def opening_balance(call: Call, person: Person, on: date) -> Opening | None:
    """The last one up to that day, or else the first."""
    openings = [Opening(*row) for row in call.company.warehouse().rows(_OPENINGS, id=person.id)]
    return next((each for each in reversed(openings) if each.as_of <= on), openings[0] if openings else None)


def bookings_of(call: Call, person: Person, since: date, ignoring_request: int | None = None) -> list[Booking]:
    warehouse = call.company.warehouse()
    requested = _requested_here(call, [person.id], since)
    # A request made here may come back in the next export, and is still one absence. If its dates were changed there,
    # the HR system is right.
    known = {(booking.start, booking.end) for booking in requested}
    bookings = [Booking(*row) for row in warehouse.rows(_OWN, id=person.id, since=since) if row[1:3] not in known]
    requested = [own for own in requested if not any(own.start <= b.end and b.start <= own.end for b in bookings)]
    bookings += [Booking(*row) for row in warehouse.rows(_LEAVES, id=person.id, since=since)]
    bookings += [booking for booking in requested if booking.request_id != ignoring_request]
    return sorted(bookings, key=lambda booking: booking.start)


def absences_recorded_since(call: Call) -> date | None:
    """How far back the imported absences reach: the first day of anyone's."""
    first: date | None = call.company.warehouse().rows("SELECT min(start_date) FROM time_off")[0][0]
    return first


def is_in_the_hr_system(call: Call, person: Person, start: date, end: date) -> bool:
    return any(row[1] <= end for row in call.company.warehouse().rows(_OWN, id=person.id, since=start))


def team_of(call: Call, person: Person, since: date) -> Team | None:
    """Those who report to the same manager. None if the records hold no reporting lines."""
    warehouse = call.company.warehouse()
    if person.manager_id is None:
        return Team(1) if holds(warehouse, "assignments", "manager_id") else None
    day = max(call.today, person.hire_date)
    others = [member for member in call.company.people().report_ids(person.manager_id, day) if member != person.id]
    imported = warehouse.rows(_TEAM, manager=person.manager_id, day=day, since=since)
    bookings = [Booking(*row) for row in imported if row[0] != person.id]
    return Team(len(others) + 1, bookings + _requested_here(call, others, since))


def submitted_on(call: Call, request_id: int) -> date:
    """Today, if the workspace's clock is set apart from the real one, by which requests are stamped."""
    table = time_off_requests
    query = select(table.c.created_at).where(table.c.visitor == call.visitor, table.c.id == request_id)
    with call.company.state.read() as connection:
        stamp: datetime | None = connection.scalar(query)
    if stamp is None or call.today != date.today():
        return call.today
    return min(call.today, stamp.replace(tzinfo=UTC).astimezone().date())


def _requested_here(call: Call, person_ids: Sequence[str], since: date) -> list[Booking]:
    table = time_off_requests
    query = select(table).where(
        table.c.visitor == call.visitor,
        table.c.person_id.in_(person_ids),
        table.c.status.in_(OPEN_STATUSES),
        table.c.end_date >= since,
    )
    with call.company.state.read() as connection:
        return [
            Booking(
                row.person_id,
                row.start_date,
                row.end_date,
                row.status,
                row.amount,
                row.unit,
                frozenset(map(date.fromisoformat, row.half_days or ())),
                row.id,
            )
            for row in connection.execute(query)
        ]
