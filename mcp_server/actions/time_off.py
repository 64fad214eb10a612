"""Finding, checking and describing the requests that were made here, for time off or for work abroad."""

from dataclasses import dataclass
from datetime import date
from typing import Any, Self

from pydantic import BaseModel
from sqlalchemy import ColumnElement, Connection, Row, select

from core.envelope import Envelope
from core.markdown import escape
from core.wording import count, day, days_between, listed
from mcp_server.actions import threads
from mcp_server.actions.grantors import HR, grantor_of, may_grant
from mcp_server.call import Call
from mcp_server.early_exits import NotCovered, Refusal, Stop, Unclear
from mcp_server.records import trips
from mcp_server.records.absences import booking_of, is_in_the_hr_system, submitted_on
from mcp_server.records.history import Trip, imported_trips
from mcp_server.records.people import Person
from mcp_server.rules.answers.abroad import trip_verdict
from mcp_server.rules.answers.leave import current_cost, kind_label
from mcp_server.rules.answers.time_off import time_off_verdict
from mcp_server.rules.countries import country_name
from state.tables.time_off import OPEN_STATUSES
from state.tables.time_off import time_off_requests as requests

Request = Row[Any]
MOST_OFFERED = 10


class AskedAbsence(BaseModel):
    """The dates, kind and size of a request. The fields match columns of the requests table."""

    start_date: date
    end_date: date
    half_days: list[date] = []
    floating_days: int | None = None
    kind: str | None = None
    country: str | None = None
    amount: float = 0
    unit: str = "days"
    shares_a_day: bool | None = None

    @classmethod
    def of(cls, request: Request) -> Self:
        return cls.model_validate(request, from_attributes=True)

    @property
    def columns(self) -> dict[str, Any]:
        return self.model_dump() | {"half_days": [half.isoformat() for half in self.half_days]}

    @property
    def dates(self) -> str:
        return days_between(self.start_date, self.end_date)

    @property
    def noun(self) -> str:
        return "work-abroad request" if self.country else "time-off request"


@dataclass(frozen=True)
class CheckedRequest:
    asked: AskedAbsence  # with the amount filled in, and the kind and country normalised
    check: Envelope

    def passed(self, verb: str) -> Envelope:
        """Return the check if the request may proceed; raise Stop if the rules deny it or cannot judge it.

        If no rules are set up, it proceeds and the approver decides.
        """
        check = self.check
        is_left_to_people = check.data.get("calculated") is False and "amount" in check.data
        if check.verdict in ("allowed", "needs_approval") or is_left_to_people:
            return check
        status = "abstained" if check.verdict is None else check.status
        raise Stop.with_envelope(
            check.with_note(f"So I can't {verb} this request.").model_copy(update={"status": status})
        )


def checked(
    call: Call, person: Person, asked: AskedAbsence, request: Request | None = None, anew: bool = False
) -> CheckedRequest:
    """Run the rules on an absence or a trip.

    When an existing `request` is checked again, its own booking is ignored, and notice is counted from the day it was
    submitted (from today if `anew`).
    """
    number, first, last = request.id if request else None, asked.start_date, asked.end_date
    asked_on = submitted_on(call, request) if request and not anew else call.today
    if asked.country:
        check = trip_verdict(call, person, asked.country, first, last, number, asked_on)
    else:
        floating = asked.floating_days or 0
        check = time_off_verdict(call, person, first, last, asked.half_days, number, asked.kind, floating, asked_on)
    found = {name: check.data.get(name) for name in ("kind", "country", "shares_a_day", "floating_days")}
    found |= {name: check.data[name] for name in ("amount", "unit") if name in check.data}
    return CheckedRequest(asked.model_copy(update=found), check)


def find_requests(call: Call, *conditions: ColumnElement[bool]) -> list[Request]:
    query = select(requests).where(requests.c.visitor == call.visitor, *conditions)
    with call.company.state.read() as connection:
        return list(connection.execute(query.order_by(requests.c.start_date, requests.c.id)))


def upcoming(call: Call, person: Person) -> list[Request]:
    not_over = (requests.c.end_date >= call.today) | (requests.c.status == "pending")
    return find_requests(call, requests.c.person_id == person.id, requests.c.status.in_(OPEN_STATUSES), not_over)


def waiting_for_caller(call: Call) -> list[tuple[Person, Request]]:
    people, pending = call.company.people(), find_requests(call, requests.c.status == "pending")
    found = [(people.get(request.person_id, call.today), request) for request in pending]
    return [(person, request) for person, request in found if person and waits_for_caller(call, person, request)]


def waits_for_caller(call: Call, person: Person, request: Request) -> bool:
    return request.status == "pending" and may_grant(call, person, grantor_of(call, person, request.waits_for))


def request_numbered(call: Call, request_id: int, *data_classes: str) -> tuple[Request, Person]:
    """The request and its owner. Raises Refusal unless the caller may see one of these data classes of the owner.

    With `approvals`, anyone whose decision the request is waiting for also has access.
    """
    request = next(iter(find_requests(call, requests.c.id == request_id)), None)
    person = call.company.people().get(request.person_id, call.today) if request else None
    if request and person:
        was_sent = "approvals" in data_classes and waits_for_caller(call, person, request)
        if was_sent or any(call.rights.may_see(each, person) for each in data_classes):
            return request, person
    raise Refusal(f"There is no request {request_id} that is yours to change.")


def require_changeable(call: Call, person: Person, request: Request, done: str) -> None:
    what, first, last = "trip" if request.country else "time off", request.start_date, request.end_date
    if request.status not in OPEN_STATUSES:
        raise Refusal(f"Request {request.id} is already {request.status}.")
    if request.status == "approved" and first < call.today:
        raise Refusal(f"That {what} began on {day(first)}, so only HR can correct it. Open a ticket.")
    if request.country:
        imported = imported_trips(call.company.warehouse(), [person.id]) or {}
        is_there = trips.is_among(Trip(request.country, first, last), imported.get(person.id, []))
    else:
        is_there = is_in_the_hr_system(call, person, first, last, bool(request.shares_a_day))
    if is_there:
        raise Refusal(f"That {what} is now in the HR system, so it has to be {done} there.")


def needed_to_read(call: Call, person: Person, request: Request) -> str | None:
    """The data class needed to read what the caller writes on this request now, if any.

    What HR and the traveller write during HR's review of a trip may be about a visa, so managers do not see it.
    """
    in_review = request.country and request.waits_for == HR and call.rights.may_see("immigration", person)
    return "immigration" if in_review else None


def update(connection: Connection, request: Request, **changes: Any) -> None:
    connection.execute(requests.update().where(requests.c.id == request.id).values(changes))


def threads_of(call: Call, found: list[tuple[Person, Request]]) -> dict[int, list[threads.Entry]]:
    owners = {request.id: person for person, request in found}
    return threads.read(call, "request", owners, lambda number, needs: call.rights.may_see(needs, owners[number]))


def choose(
    call: Call,
    candidates: list[tuple[Person, Request]],
    on: date | None,
    verb: str,
    none_found: str,
    until: date | None = None,
) -> int:
    """The id of the one candidate that includes `on`, or overlaps `on` to `until`. Raises if none or several do."""
    matching = _overlapping(candidates, on, until)
    if not matching:
        days = on and (f" within {days_between(on, until)}" if until else f" that includes {day(on)}")
        raise NotCovered(f"{none_found}{days or ''}.")
    if len(matching) > 1:
        raise _ask_which(call, "Which request do you mean?", matching, verb)
    return int(matching[0][1].id)


def require_agreement(
    call: Call,
    request_id: int,
    data_class: str,
    named: Person | None,
    on: date | None,
    others: list[tuple[Person, Request]],
    verb: str,
    until: date | None = None,
) -> None:
    """Raise Unclear if the request number contradicts the person or the date given with it."""
    request, owner = request_numbered(call, request_id, data_class)
    if named and named.id != owner.id:
        conflict = f"is not {escape(named.name)}'s"
    elif on and not _overlapping([(owner, request)], on, until):
        conflict = f"does not include {day(on)}"
    else:
        return
    offered = [(owner, request), *_overlapping(others, on, until)]
    raise _ask_which(call, f"Request {request.id} {conflict}. Which request do you mean?", offered, verb)


def _overlapping(
    candidates: list[tuple[Person, Request]], on: date | None, until: date | None = None
) -> list[tuple[Person, Request]]:
    return [(p, r) for p, r in candidates if on is None or (r.start_date <= (until or on) and on <= r.end_date)]


def _ask_which(call: Call, question: str, matching: list[tuple[Person, Request]], verb: str) -> Unclear:
    shown = matching[:MOST_OFFERED]
    lines = [f"- Request {request.id}: {escape(describe_request(call, person, request))}" for person, request in shown]
    if len(matching) > len(shown):
        lines.append(f"- and {len(matching) - len(shown)} more: give me a name or a date")
    return Unclear(
        f"{question}\n\n" + "\n".join(lines),
        people=[person.ref for person, _ in shown],
        choices=[f"{verb} request {request.id}" for _, request in shown],
    )


def describe_request(call: Call, person: Person, request: Request) -> str:
    """A request in plain text, with its current cost in days or hours."""
    return describe(call, person, as_it_costs_now(call, person, request))


def describe(call: Call, person: Person, asked: AskedAbsence) -> str:
    return f"{person.name}, {asked.dates}, {size(call, asked)}"


def size_of(call: Call, person: Person, request: Request) -> str:
    return size(call, as_it_costs_now(call, person, request))


def as_it_costs_now(call: Call, person: Person, request: Request) -> AskedAbsence:
    """The request's absence. If it is open, its amount is recalculated from the current calendar, as the balance is."""
    asked = AskedAbsence.of(request)
    if request.status in OPEN_STATUSES and not request.country:
        cost = current_cost(call, person, booking_of(request), request.unit)
        asked.amount = asked.amount if cost is None else cost
    return asked


def size(call: Call, asked: AskedAbsence) -> str:
    label = f"work from {country_name(asked.country)}" if asked.country else kind_label(call, asked.kind)
    amount = count(asked.amount, asked.unit.removesuffix("s")) + (f" of {label}" if label else "")
    if not asked.floating_days:
        return amount
    return listed([*[amount] * bool(asked.amount), count(asked.floating_days, "floating holiday")])
