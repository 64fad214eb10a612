"""Balances and booked time off: what was imported, and what was requested here."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import UTC, date
from typing import Any

from sqlalchemy import Row, bindparam, select

from mcp_server.call import Call
from mcp_server.records.history import MOST_IDS, holds, of_people
from mcp_server.records.people import Person
from mcp_server.records.recent_rows import recent_rows
from mcp_server.warehouse.store import Warehouse
from state.tables.time_off import OPEN_STATUSES, time_off_requests

MAIN = "time_off"  # the key of the main paid leave
FLOATING = "floating"
USUAL_WEEK = 40  # hours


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
    kind: str = MAIN
    shares_a_day: bool = False
    charged: bool = True  # to the balance that is being worked out
    floating_days: int = 0  # so many of its last working days are floating holidays

    def charged_days(self, days: dict[date, float]) -> dict[date, float]:
        """Of its working days, those that the balance pays for."""
        return dict(list(days.items())[: -self.floating_days]) if self.floating_days else days

    def is_half_a_day(self, person: Person) -> bool:
        """Whether an imported absence, which gives only its amount, is half a day or less."""
        half = 0.5 if self.unit == "days" else (person.weekly_hours or USUAL_WEEK) / 10
        return self.start == self.end and self.amount is not None and self.amount <= half


@dataclass(frozen=True)
class Team:
    size: int
    bookings: Sequence[Booking] = ()  # of the other members

    def others_away(self, day: date) -> int:
        return len({booking.person_id for booking in self.bookings if booking.start <= day <= booking.end})


_OPENINGS = "SELECT person_id, as_of, balance, unit, carried_over, floating_days FROM time_off_balances WHERE {}"
_OTHER_OPENINGS = "SELECT person_id, as_of, balance, unit, carried_over, kind FROM leave_balances WHERE {}"
_ABSENCES = "SELECT t.person_id, t.start_date, t.end_date, t.status, t.amount, t.unit, {kind} FROM {table} t "
_OWN = "WHERE t.person_id = $id AND t.end_date >= $since"
_TEAM = """
JOIN assignments a ON a.person_id = t.person_id
WHERE a.manager_id = $manager AND $day BETWEEN a.valid_from AND a.valid_to AND t.end_date >= $since
"""
_LEAVES = "SELECT person_id, valid_from, valid_to, 'leave' FROM leaves WHERE {} AND valid_to >= $since"
_REQUESTS = select(time_off_requests).where(
    time_off_requests.c.visitor == bindparam("visitor"),
    time_off_requests.c.status.in_(OPEN_STATUSES),
    time_off_requests.c.country.is_(None),
    time_off_requests.c.end_date >= bindparam("since"),
)
_REQUESTS_OF_SOME = _REQUESTS.where(time_off_requests.c.person_id.in_(bindparam("ids", expanding=True)))


def opening_balance(call: Call, person: Person, on: date, kinds: Collection[str] = (MAIN,)) -> Opening | None:
    return opening_on(openings_of(call, [person.id], kinds)[person.id], on)


def opening_on(openings: Sequence[Opening], on: date) -> Opening | None:
    """The latest opening balance up to that day, or else the earliest."""
    return next((each for each in reversed(openings) if each.as_of <= on), openings[0] if openings else None)


def openings_of(call: Call, person_ids: Sequence[str], kinds: Collection[str]) -> dict[str, list[Opening]]:
    """Each person's opening balances, oldest first. `kinds` are the keys of one kind of leave."""
    warehouse, (whose, ids) = call.company.warehouse(), of_people(person_ids)
    if MAIN in kinds:
        rows = recent_rows(warehouse, _OPENINGS.format(whose), **ids)
    else:
        rows = (
            recent_rows(warehouse, _OTHER_OPENINGS.format(whose), **ids) if holds(warehouse, "leave_balances") else ()
        )
        rows = tuple(row[:-1] for row in rows if row[-1] in kinds)
    found = defaultdict[str, list[Opening]](list)
    for person_id, *opening in sorted(rows, key=lambda row: row[1]):
        found[person_id].append(Opening(*opening))
    return found


def kinds_with_balances(warehouse: Warehouse) -> list[str]:
    """The other kinds of leave that have balances. Get it with `warehouse.derived(kinds_with_balances)`."""
    if not holds(warehouse, "leave_balances"):
        return []
    return [kind for (kind,) in warehouse.rows("SELECT DISTINCT kind FROM leave_balances ORDER BY 1")]


def bookings_of(call: Call, person: Person, since: date, ignoring_request: int | None = None) -> list[Booking]:
    """The person's bookings of every kind of leave that end on `since` or later."""
    return Bookings(call, [person.id], since).of(person, since, ignoring_request)


class Bookings:
    """Several people's bookings that end on `since` or later, read in one go."""

    def __init__(self, call: Call, person_ids: Sequence[str], since: date) -> None:
        warehouse, (whose, ids) = call.company.warehouse(), of_people(person_ids)
        self._found = defaultdict[str, list[Booking]](list)
        for booking in (
            *_imported(warehouse, f"WHERE {whose} AND t.end_date >= $since", since=since, **ids),
            *(Booking(*row) for row in recent_rows(warehouse, _LEAVES.format(whose), since=since, **ids)),
            *_requested_here(call, person_ids, since),
        ):
            self._found[booking.person_id].append(booking)

    def of(self, person: Person, since: date, ignoring_request: int | None = None) -> list[Booking]:
        found = [booking for booking in self._found.get(person.id, ()) if booking.end >= since]
        return _once_each(person, found, ignoring_request) if found else []


def _once_each(person: Person, found: list[Booking], ignoring_request: int | None) -> list[Booking]:
    imported = [each for each in found if each.request_id is None and each.status != "leave"]
    requested = [each for each in found if each.request_id is not None]
    # A request made here may come back in the next export, and is still one absence. If its dates or its kind were
    # changed there, the HR system is right.
    standing = []
    for own in requested:
        touching = [each for each in imported if own.start <= each.end and each.start <= own.end]
        same = [each for each in touching if (each.start, each.end, each.kind) == (own.start, own.end, own.kind)]
        if own.shares_a_day and len(touching) == 1 and touching[0].is_half_a_day(person):
            standing.append(own)  # the export has only the other half
        elif own.request_id == ignoring_request and not same:  # its days, listed one by one, are no clash with it
            inside = [each for each in touching if own.start <= each.start and each.end <= own.end]
            imported = [each for each in imported if each not in inside or each.kind not in (own.kind, FLOATING)]
        elif same or not touching:
            standing.append(own)
            imported = [each for each in imported if not same or each is not same[0]]
    bookings = imported + [each for each in found if each.status == "leave"]
    bookings += [booking for booking in standing if ignoring_request is None or booking.request_id != ignoring_request]
    return sorted(bookings, key=lambda booking: booking.start)


def absences_recorded_since(call: Call, kinds: Collection[str] = (MAIN,)) -> date | None:
    """How far back the imported absences of one kind reach: the first day of anyone's."""
    warehouse = call.company.warehouse()
    if MAIN in kinds:
        first: date | None = recent_rows(warehouse, "SELECT min(start_date) FROM time_off")[0][0]
        return first
    if not holds(warehouse, "leave_absences"):
        return None
    firsts = recent_rows(warehouse, "SELECT kind, min(start_date) FROM leave_absences GROUP BY 1")
    return min((first for kind, first in firsts if kind in kinds), default=None)


def is_in_the_hr_system(call: Call, person: Person, start: date, end: date, shares_a_day: bool = False) -> bool:
    imported = _imported(call.company.warehouse(), _OWN, id=person.id, since=start)
    touching = [each for each in imported if each.start <= end]
    return bool(touching) and not (shares_a_day and len(touching) == 1 and touching[0].is_half_a_day(person))


def _imported(warehouse: Warehouse, condition: str, **parameters: object) -> list[Booking]:
    tables = {"time_off": f"'{MAIN}'"} | ({"leave_absences": "t.kind"} if holds(warehouse, "leave_absences") else {})
    return [
        Booking(person_id, start, end, status, amount, unit, kind=kind)
        for table, its_kind in tables.items()
        for person_id, start, end, status, amount, unit, kind in recent_rows(
            warehouse, _ABSENCES.format(table=table, kind=its_kind) + condition, **parameters
        )
    ]


def team_of(call: Call, person: Person, since: date) -> Team | None:
    """Those who report to the same manager. None if the records hold no reporting lines."""
    warehouse = call.company.warehouse()
    if person.manager_id is None:
        return Team(1) if holds(warehouse, "assignments", "manager_id") else None
    day = max(call.today, person.hire_date)
    others = [member for member in call.company.people().report_ids(person.manager_id, day) if member != person.id]
    # Read from today on, whatever the dates, so that the checks of other dates find the rows kept.
    ahead = _imported(warehouse, _TEAM, manager=person.manager_id, day=day, since=min(since, call.today))
    imported = [booking for booking in ahead if booking.end >= since]
    requested = _requested_here(call, others, since)
    asking = {booking.person_id for booking in requested}
    bookings = [booking for booking in imported if booking.person_id not in {person.id, *asking}]
    for member in filter(None, (call.company.people().get(each, day) for each in sorted(asking))):
        bookings += _once_each(member, [each for each in imported + requested if each.person_id == member.id], None)
    return Team(len(others) + 1, bookings)


def submitted_on(call: Call, request: Row[Any]) -> date:
    """The day of the request. The first release stored only the clock's time, which a pinned `today` overrides."""
    if request.asked_on is None and call.today != date.today():
        return call.today
    asked_on: date = request.asked_on or request.created_at.replace(tzinfo=UTC).astimezone().date()
    return min(call.today, asked_on)


def anything_requested_here(call: Call) -> bool:
    table = time_off_requests
    query = select(table.c.id).where(table.c.visitor == call.visitor, table.c.country.is_(None)).limit(1)
    with call.company.state.read() as connection:
        return connection.scalar(query) is not None


def _requested_here(call: Call, person_ids: Sequence[str], since: date) -> list[Booking]:
    query, wanted = _REQUESTS_OF_SOME if len(person_ids) <= MOST_IDS else _REQUESTS, set(person_ids)
    with call.company.state.read() as connection:
        rows = connection.execute(query, {"visitor": call.visitor, "since": since, "ids": list(person_ids)})
        return [booking_of(row) for row in rows if row.person_id in wanted]


def booking_of(request: Row[Any]) -> Booking:
    """The booking for a request made here. It has no amount: it costs its working days by the calendar as it is now."""
    return Booking(
        request.person_id,
        request.start_date,
        request.end_date,
        request.status,
        half_days=frozenset(map(date.fromisoformat, request.half_days or ())),
        request_id=request.id,
        kind=request.kind or MAIN,
        shares_a_day=bool(request.shares_a_day),
        floating_days=request.floating_days or 0,
    )
