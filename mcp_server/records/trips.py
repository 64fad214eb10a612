"""Work abroad: the trips that were imported, and those that were requested here."""

from collections.abc import Sequence

from sqlalchemy import bindparam, select

from mcp_server.call import Call
from mcp_server.records.history import Trip, imported_trips
from mcp_server.records.people import Person
from state.tables.time_off import OPEN_STATUSES
from state.tables.time_off import time_off_requests as requests

_REQUESTED = select(requests).where(
    requests.c.visitor == bindparam("visitor"), requests.c.country.is_not(None), requests.c.status.in_(OPEN_STATUSES)
)


def trips_by_person(
    call: Call, person_ids: Sequence[str], ignoring_request: int | None = None
) -> dict[str, list[Trip]] | None:
    """None if no trips were imported for anyone: those requested here would then be only a part of the count."""
    found = imported_trips(call.company.warehouse(), person_ids)
    if found is None:
        return None
    wanted = set(person_ids)
    with call.company.state.read() as connection:
        rows = connection.execute(_REQUESTED, {"visitor": call.visitor})
        asked = [row for row in rows if row.person_id in wanted and row.id != ignoring_request]
    for row in asked:
        trip, own = Trip(row.country, row.start_date, row.end_date), found[row.person_id]
        if not is_among(trip, own):
            found[row.person_id] = sorted([*own, trip], key=lambda each: each.start)
    return found


def trips_of(call: Call, person: Person, ignoring_request: int | None = None) -> list[Trip] | None:
    found = trips_by_person(call, [person.id], ignoring_request)
    return None if found is None else found[person.id]


def is_among(trip: Trip, others: Sequence[Trip]) -> bool:
    """A trip that comes back in an import is still one trip, with the dates that the HR system has."""
    return any(each.country == trip.country and each.start <= trip.end and trip.start <= each.end for each in others)
