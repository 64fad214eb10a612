"""Submitting, cancelling and deciding time-off requests."""

from datetime import date
from typing import Any, ClassVar

from sqlalchemy import ColumnElement, Connection, Row, select

from core.envelope import Envelope
from core.markdown import escape
from core.wording import count, day, days_between
from mcp_server import rules
from mcp_server.actions.write import Prepared, Write
from mcp_server.call import Call
from mcp_server.records.absences import booking_of, is_in_the_hr_system
from mcp_server.records.people import Person
from mcp_server.rules.answers.leave import current_cost, kind_label
from mcp_server.stops import NotCovered, Refusal, Stop, Unclear
from state.tables.base import now
from state.tables.time_off import OPEN_STATUSES
from state.tables.time_off import time_off_requests as requests

Request = Row[Any]
MOST_OFFERED = 10


class RequestTimeOff(Write):
    kind: ClassVar[str] = "request_time_off"

    person_id: str
    start: date
    end: date
    half_days: list[date]
    leave: str | None = None  # the kind, in the user's words

    def prepare(self, call: Call) -> Prepared:
        person = call.find_person(self.person_id)
        call.rights.require("record", person)
        verdict = rules.time_off_verdict(call, person, self.start, self.end, self.half_days, kind=self.leave)
        check = _passed(verdict, "submit")
        manager = call.company.people().approver_of(person, call.today)
        if manager is None:
            raise NotCovered(f"The records name no manager for {escape(person.name)}, so nobody here could decide it.")

        def commit(connection: Connection) -> Envelope:
            submitted = requests.insert().values(
                visitor=call.visitor,
                person_id=person.id,
                start_date=self.start,
                end_date=self.end,
                half_days=[half.isoformat() for half in self.half_days],
                amount=check.data["amount"],
                unit=check.data["unit"],
                kind=check.data.get("kind"),
                shares_a_day=check.data.get("shares_a_day"),
                status="pending",
                created_at=now(),
                created_by=call.caller.key,
            )
            request_id = connection.execute(submitted.returning(requests.c.id)).scalar_one()
            summary = f"Request {request_id} is submitted: {what}. It now waits for {escape(manager.name)}."
            return Envelope(status="answered", summary=summary, data={"request_id": request_id})

        size = _size(call, check.data["amount"], check.data["unit"], check.data.get("kind"))
        what = _described(person, self.start, self.end, size)
        check.people.append(manager.ref)
        preview = f"**Submit this time-off request to {escape(manager.name)}?** {what}."
        return Prepared(preview, "Submit the request", commit, check)


class CancelTimeOff(Write):
    kind: ClassVar[str] = "cancel_time_off"

    request_id: int

    def prepare(self, call: Call) -> Prepared:
        request, person = _request(call, self.request_id, "record")
        if request.status not in OPEN_STATUSES:
            raise Refusal(f"Request {request.id} is already {request.status}.")
        if request.status == "approved" and request.start_date < call.today:
            raise Refusal(
                f"That time off began on {day(request.start_date)}, so only HR can correct it. Open a ticket."
            )
        if is_in_the_hr_system(call, person, request.start_date, request.end_date, bool(request.shares_a_day)):
            raise Refusal("That time off is now in the HR system, so it has to be cancelled there.")
        what = describe_request(call, person, request)
        return Prepared(
            f"**Cancel this {request.status} request?** {what}.",
            "Cancel the request",
            lambda connection: _close(call, connection, request, "cancelled", what),
            Envelope(status="confirm", summary="", people=[person.ref]),
        )


class DecideTimeOff(Write):
    kind: ClassVar[str] = "decide_time_off"

    request_id: int
    approve: bool
    note: str | None = None

    def prepare(self, call: Call) -> Prepared:
        request, person = _request(call, self.request_id, "approvals")
        if request.status != "pending":
            raise Refusal(f"Request {request.id} is already {request.status}.")
        what, verb = describe_request(call, person, request), "Approve" if self.approve else "Decline"
        preview = f"**{verb} this request?** {what}." + (f" Your note: “{escape(self.note)}”" if self.note else "")
        check = Envelope(status="confirm", summary="", people=[person.ref])
        if self.approve:
            halves = [date.fromisoformat(half) for half in request.half_days]
            verdict = rules.time_off_verdict(
                call, person, request.start_date, request.end_date, halves, request.id, request.kind
            )
            check = _passed(verdict, "approve")
        status = "approved" if self.approve else "declined"
        return Prepared(
            preview, verb, lambda connection: _close(call, connection, request, status, what, self.note), check
        )


def find_requests(call: Call, *conditions: ColumnElement[bool]) -> list[Request]:
    query = select(requests).where(requests.c.visitor == call.visitor, *conditions)
    with call.company.state.read() as connection:
        return list(connection.execute(query.order_by(requests.c.start_date, requests.c.id)))


def waiting_for_caller(call: Call) -> list[tuple[Person, Request]]:
    people, pending = call.company.people(), find_requests(call, requests.c.status == "pending")
    found = [(people.get(request.person_id, call.today), request) for request in pending]
    return [(person, request) for person, request in found if person and call.rights.may_see("approvals", person)]


def choose(
    call: Call,
    candidates: list[tuple[Person, Request]],
    on: date | None,
    verb: str,
    none_found: str,
    until: date | None = None,
) -> int:
    """The one request that is meant, by a day inside it, or by days that it overlaps."""
    matching = _including(candidates, on, until)
    if not matching:
        days = on and (f" within {days_between(on, until)}" if until else f" that includes {day(on)}")
        raise NotCovered(f"{none_found}{days or ''}.")
    if len(matching) > 1:
        raise _which(call, "Which request do you mean?", matching, verb)
    return int(matching[0][1].id)


def require_agreement(
    call: Call,
    request_id: int,
    data_class: str,
    named: Person | None,
    on: date | None,
    others: list[tuple[Person, Request]],
    verb: str,
) -> None:
    """A number that contradicts the person or the day given with it is asked about, and neither is picked."""
    request, owner = _request(call, request_id, data_class)
    if named and named.id != owner.id:
        conflict = f"is not {escape(named.name)}'s"
    elif on and not _including([(owner, request)], on):
        conflict = f"does not include {day(on)}"
    else:
        return
    offered = [(owner, request), *_including(others, on)]
    raise _which(call, f"Request {request.id} {conflict}. Which request do you mean?", offered, verb)


def _including(
    candidates: list[tuple[Person, Request]], on: date | None, until: date | None = None
) -> list[tuple[Person, Request]]:
    return [(p, r) for p, r in candidates if on is None or (r.start_date <= (until or on) and on <= r.end_date)]


def _which(call: Call, question: str, matching: list[tuple[Person, Request]], verb: str) -> Unclear:
    shown = matching[:MOST_OFFERED]
    lines = [f"- Request {request.id}: {describe_request(call, person, request)}" for person, request in shown]
    if len(matching) > len(shown):
        lines.append(f"- and {len(matching) - len(shown)} more: give me a name or a date")
    return Unclear(
        f"{question}\n\n" + "\n".join(lines),
        people=[person.ref for person, _ in shown],
        choices=[f"{verb} request {request.id}" for _, request in shown],
    )


def describe_request(call: Call, person: Person, request: Request) -> str:
    return _described(person, request.start_date, request.end_date, size_of(call, person, request))


def size_of(call: Call, person: Person, request: Request) -> str:
    """Plain text. An open request costs what the calendar says now, as it does in the balance."""
    cost = current_cost(call, person, booking_of(request), request.unit) if request.status in OPEN_STATUSES else None
    return _size(call, request.amount if cost is None else cost, request.unit, request.kind)


def _size(call: Call, amount: float, unit: str, kind: str | None) -> str:
    label = kind_label(call, kind)
    return count(amount, unit.removesuffix("s")) + (f" of {label}" if label else "")


def _described(person: Person, start: date, end: date, size: str) -> str:
    return f"{escape(person.name)}, {days_between(start, end)}, {escape(size)}"


def _passed(check: Envelope, verb: str) -> Envelope:
    """A request that the rules deny, or cannot judge, ends with the check itself. With no rules, a person judges."""
    if check.verdict in ("allowed", "needs_approval") or (
        check.data.get("calculated") is False and "amount" in check.data
    ):
        return check
    status = "abstained" if check.verdict is None else check.status
    raise Stop.with_envelope(check.with_note(f"So I can't {verb} this request.").model_copy(update={"status": status}))


def _request(call: Call, request_id: int, data_class: str) -> tuple[Request, Person]:
    with call.company.state.read() as connection:
        query = select(requests).where(requests.c.visitor == call.visitor, requests.c.id == request_id)
        request = connection.execute(query).first()
    person = call.company.people().get(request.person_id, call.today) if request else None
    if request is None or person is None or not call.rights.may_see(data_class, person):
        raise Refusal(f"There is no request {request_id} that is yours to change.")
    return request, person


def _close(
    call: Call, connection: Connection, request: Request, status: str, what: str, note: str | None = None
) -> Envelope:
    changes = {"status": status, "decided_by": call.caller.key, "decided_at": now(), "note": note}
    connection.execute(requests.update().where(requests.c.id == request.id).values(changes))
    return Envelope(
        status="answered", summary=f"Request {request.id} is {status}: {what}.", data={"request_id": request.id}
    )
