"""Submitting, changing and cancelling a request."""

from datetime import date
from typing import ClassVar

from sqlalchemy import Connection

from core.envelope import Envelope
from core.markdown import escape
from core.wording import days_between, listed
from mcp_server.actions import notices, threads, time_off
from mcp_server.actions.grantors import Grantor, exceptions_in, grantor_of
from mcp_server.actions.time_off import AskedAbsence, Request, checked, describe, describe_request
from mcp_server.actions.write import Prepared, Write
from mcp_server.call import Call
from mcp_server.early_exits import NotCovered, Refusal, Unclear
from mcp_server.records.absences import MAIN
from mcp_server.records.history import Trip, imported_trips
from mcp_server.records.people import Person
from mcp_server.records.trips import is_among
from mcp_server.rules.answers.context import require_near, require_period
from mcp_server.rules.answers.leave import leave_of
from mcp_server.rules.answers.time_off import last_day_and_halves, no_working_days_known
from mcp_server.rules.rule_entry import UndecidableError
from state.tables.base import now
from state.tables.time_off import time_off_requests as requests


class _Submit(Write):
    person_id: str
    start: date
    end: date
    note: str | None = None

    def _prepared(self, call: Call, wanted: AskedAbsence) -> Prepared:
        person = call.find_person(self.person_id)
        call.rights.require("record", person)
        result = checked(call, person, wanted)
        check, asked = result.passed("submit"), result.asked
        _require_no_other_trip(call, person, asked)
        manager, what = _manager_of(call, person), describe(call, person, asked)

        def commit(connection: Connection) -> Envelope:
            made = {"status": "pending", "created_at": now(), "created_by": call.caller.key, "asked_on": call.today}
            submitted = requests.insert().values(visitor=call.visitor, person_id=person.id, **asked.columns, **made)
            number = connection.execute(submitted.returning(requests.c.id)).scalar_one()
            threads.add(call, connection, "request", number, f"submitted it for {asked.dates}", self.note)
            lead = f"{call.caller.name} submitted request {number}: {what}."
            said = [lead, self.note and f"Their note: {self.note}"]
            ask_to_decide(call, connection, number, person, manager, said, check)
            notices.tell(call, connection, [person], f"Request {number} was submitted for you", said)
            summary = f"Request {number} is submitted: {escape(what)}. It now waits for {escape(manager.name)}."
            return Envelope(status="answered", summary=summary, data={"request_id": number})

        preview = f"**Submit this {asked.noun} to {escape(manager.name)}?** {escape(what)}."
        preview += _next_approvers_sentence(call, person, check, manager) + your_note(self.note)
        return Prepared(preview, "Submit the request", commit, check)


class RequestTimeOff(_Submit):
    kind: ClassVar[str] = "request_time_off"

    half_days: list[date]
    leave: str | None = None  # the kind, in the user's words
    floating_days: int = 0

    def prepare(self, call: Call) -> Prepared:
        days = {"half_days": self.half_days, "floating_days": self.floating_days, "kind": self.leave}
        return self._prepared(
            call, AskedAbsence.model_validate({"start_date": self.start, "end_date": self.end} | days)
        )


class RequestWorkAbroad(_Submit):
    kind: ClassVar[str] = "request_work_abroad"

    country: str

    def prepare(self, call: Call) -> Prepared:
        return self._prepared(call, AskedAbsence(start_date=self.start, end_date=self.end, country=self.country))


class ChangeRequest(Write):
    """Changes a request's dates. Shortening keeps its approval; any other change needs approval again."""

    kind: ClassVar[str] = "change_time_off"

    request_id: int
    start: date
    end: date
    half_days: list[date]

    def prepare(self, call: Call) -> Prepared:
        request, person = time_off.request_numbered(call, self.request_id, "record")
        time_off.require_changeable(call, person, request, "changed")
        old = time_off.as_it_costs_now(call, person, request)
        new = old.model_copy(update={"start_date": self.start, "end_date": self.end, "half_days": self.half_days})
        if (new.dates, sorted(new.half_days)) == (old.dates, sorted(old.half_days)):
            raise Unclear(f"Request {request.id} is already for {old.dates}. Which dates should it be for?")
        shortens = _lies_within(new, old)
        require_period(call, self.start, self.end, may_have_begun=shortens)
        result = checked(call, person, new, request, anew=not shortens)
        new, stays_approved = result.asked, shortens and request.status == "approved"
        check = Envelope(status="confirm", summary="", people=[person.ref]) if shortens else result.passed("change")
        _require_no_other_trip(call, person, new, request)
        manager = grantor_of(call, person, None) if stays_approved else _manager_of(call, person)
        what, status = describe(call, person, new), "approved" if stays_approved else "pending"
        outcome = "It stays approved." if stays_approved else f"It now waits for {manager.name}."

        def commit(connection: Connection) -> Envelope:
            anew = {} if shortens else {"asked_on": call.today, "granted": None, "decided_by": None, "decided_at": None}
            time_off.update(connection, request, **new.columns, **anew, status=status, waits_for=None)
            words = f"changed it from {old.dates} to {new.dates}"
            threads.add(call, connection, "request", request.id, words, withdrawn=_withdrawn(request, old))
            lead = f"{call.caller.name} changed request {request.id}, which was for {old.dates}: {what}. {outcome}"
            told = [person, *(manager.people if stays_approved else _exception_readers(call, person, request))]
            notices.tell(call, connection, told, f"Request {request.id} was changed", [lead])
            if not stays_approved:
                ask_to_decide(call, connection, request.id, person, manager, [lead], result.check)
            summary = escape(f"Request {request.id} is changed: {what}. {outcome}")
            return Envelope(status="answered", summary=summary, data={"request_id": request.id})

        preview = f"**Change request {request.id}?** In place of {old.dates}: {escape(what)}."
        if stays_approved:
            preview += " It stays approved."
        else:
            preview += " The approval of the old dates ends." * (request.status == "approved")
            preview += f" It goes to {escape(manager.name)}." + _next_approvers_sentence(call, person, check, manager)
        return Prepared(preview, "Change the request", commit, check)


class CancelTimeOff(Write):
    kind: ClassVar[str] = "cancel_time_off"

    request_id: int
    note: str | None = None

    def prepare(self, call: Call) -> Prepared:
        request, person = time_off.request_numbered(call, self.request_id, "record")
        time_off.require_changeable(call, person, request, "cancelled")
        what, old = describe_request(call, person, request), time_off.as_it_costs_now(call, person, request)
        needs = time_off.needed_to_read(call, person, request)

        def commit(connection: Connection) -> Envelope:
            time_off.update(connection, request, status="cancelled", waits_for=None)
            withdrawn = _withdrawn(request, old)
            threads.add(call, connection, "request", request.id, "cancelled it", self.note, needs, withdrawn=withdrawn)
            told = [person, *grantor_of(call, person, None).people, *_exception_readers(call, person, request)]
            said = [f"{call.caller.name} cancelled request {request.id}: {what}.", None if needs else self.note]
            notices.tell(call, connection, told, f"Request {request.id} was cancelled", said)
            summary = f"Request {request.id} is cancelled: {escape(what)}."
            return Envelope(status="answered", summary=summary, data={"request_id": request.id})

        return Prepared(
            f"**Cancel this {request.status} request?** {escape(what)}.{your_note(self.note)}",
            "Cancel the request",
            commit,
            Envelope(status="confirm", summary="", people=[person.ref]),
        )


def new_days(
    call: Call,
    person: Person,
    request: Request,
    start: date | None,
    end: date | None,
    working_days: float | None,
    half_days: list[date] | None,
) -> tuple[date, date, list[date]]:
    """The first day, last day and half days of a changed request.

    With no new start, the old one is kept. With only a new start, the length is kept.
    """
    old, first = AskedAbsence.of(request), start or request.start_date
    require_near(call, first)
    if old.country and working_days is None:
        return first, end or first + (old.end_date - old.start_date), []
    time = leave_of(call, person, old.kind or MAIN).time
    kept = [half for half in old.half_days if first <= half <= (end or old.end_date)]
    if end is None and working_days is None:
        if start is None:
            return first, old.end_date, sorted({*kept, *(half_days or ())})
        try:
            working_days, kept = sum(time.days_off(old.start_date, old.end_date, old.half_days).values()), []
        except UndecidableError as error:
            raise no_working_days_known(error) from error
    last, halves = last_day_and_halves(call, time, first, end, working_days, kept if half_days is None else half_days)
    return first, last, [] if old.country else sorted(halves)


def ask_to_decide(
    call: Call,
    connection: Connection,
    number: int,
    person: Person,
    grantor: Grantor,
    said: list[str | None],
    check: Envelope,
) -> None:
    lines = notices.check_lines(check.checks)
    found = f"What the rules say:\n{lines}" if lines else "It was not checked against the policy: no rule is set up."
    subject = f"Request {number} from {person.name} waits for your decision"
    notices.tell(call, connection, notices.readers_for(call, grantor, person), subject, [*said, found], number)


def your_note(note: str | None) -> str:
    return f" Your note: “{escape(note)}”" if note else ""


def _manager_of(call: Call, person: Person) -> Grantor:
    manager = grantor_of(call, person, None)
    if not manager.people:
        raise NotCovered(f"The records name no manager for {escape(person.name)}, so nobody here could decide it.")
    return manager


def _next_approvers_sentence(call: Call, person: Person, check: Envelope, manager: Grantor) -> str:
    onward = [each for each in exceptions_in(call, person, check.checks) if manager.people[0] not in each.people]
    check.people += [each.ref for grantor in (manager, *onward) for each in grantor.people]
    names = listed([f"to {grantor.name}" for grantor in onward], "and then")
    return f" If approved, it goes on {escape(names)}." if onward else ""


def _exception_readers(call: Call, person: Person, request: Request) -> list[Person | str]:
    return notices.readers_for(call, grantor_of(call, person, request.waits_for), person) if request.waits_for else []


def _lies_within(new: AskedAbsence, old: AskedAbsence) -> bool:
    halves = {half for half in old.half_days if new.start_date <= half <= new.end_date}
    return old.start_date <= new.start_date and new.end_date <= old.end_date and halves <= set(new.half_days)


def _withdrawn(request: Request, asked: AskedAbsence) -> dict[str, object] | None:
    """The absence to record as withdrawn if the request was approved; otherwise None.

    Approved days may already be in the HR system, so the next export has to cancel them.
    """
    return asked.model_dump(mode="json") if request.status == "approved" else None


def _require_no_other_trip(call: Call, person: Person, asked: AskedAbsence, itself: Request | None = None) -> None:
    for other in time_off.upcoming(call, person) if asked.country else ():
        shared = (min(other.end_date, asked.end_date) - max(other.start_date, asked.start_date)).days + 1
        travel_days = other.country != asked.country  # trips to different countries may share one day
        if other.country and shared > travel_days and not (itself and other.id == itself.id):
            what = escape(describe_request(call, person, other))
            raise Refusal(f"That overlaps request {other.id}: {what}. Change or cancel that one instead.")
    imported = imported_trips(call.company.warehouse(), [person.id]) if asked.country else None
    for trip in (imported or {}).get(person.id, []):
        # The request would be treated as a duplicate of the imported trip, so its extra days would not be counted.
        if asked.country and is_among(Trip(asked.country, asked.start_date, asked.end_date), [trip]):
            days = days_between(trip.start, trip.end)
            raise Refusal(f"The HR system already has a trip there for {days}. Ask for the days before or after it.")
