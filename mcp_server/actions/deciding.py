"""Approving and declining. The manager decides first; an exception then goes to each one who may grant it."""

from typing import ClassVar

from sqlalchemy import Connection

from core.envelope import Envelope
from core.markdown import escape
from core.wording import listed
from mcp_server.actions import notices, threads, time_off
from mcp_server.actions.grantors import Grantor, exceptions_in, grantor_of, may_grant
from mcp_server.actions.requesting import ask_to_decide, your_note
from mcp_server.actions.time_off import AskedAbsence, Request, needed_to_read
from mcp_server.actions.write import Prepared, Write
from mcp_server.call import Call
from mcp_server.early_exits import Refusal
from mcp_server.records.people import Person
from state.tables.base import now


class DecideTimeOff(Write):
    kind: ClassVar[str] = "decide_time_off"

    request_id: int
    approve: bool
    note: str | None = None

    def prepare(self, call: Call) -> Prepared:
        request, person = time_off.request_numbered(call, self.request_id, "approvals")
        if request.status != "pending":
            raise Refusal(f"Request {request.id} is already {request.status}.")
        grantor, what = grantor_of(call, person, request.waits_for), time_off.describe_request(call, person, request)
        if not self.approve:
            return self._decline(call, request, person, grantor, what)
        if not may_grant(call, person, grantor):
            raise Refusal(
                f"Request {request.id} has the manager's approval, and now waits for {escape(grantor.name)}.",
                people=[each.ref for each in grantor.people],
            )
        return self._approve(call, request, person, grantor, what)

    def _approve(self, call: Call, request: Request, person: Person, grantor: Grantor, what: str) -> Prepared:
        check = time_off.checked(call, person, AskedAbsence.of(request), request).passed("approve")
        needed = exceptions_in(call, person, check.checks)
        needed = {each: rules for each, rules in needed.items() if each.title not in (request.granted or [])}
        # An HR exception is always a separate step, even when the approving manager works in HR.
        granting = [each for each in needed if each == grantor or (each.people and may_grant(call, person, each))]
        onward = next((each for each in needed if each not in granting), None)
        grants = listed([_exception(each, needed[each]) for each in granting])
        verb = "record" if grantor.kind == "through_hr" else "grant"
        check.people += [each.ref for each in (onward.people if onward else ())]

        def commit(connection: Connection) -> Envelope:
            granted = [*(request.granted or []), *(each.title for each in granting)]
            words = "approved it" + f", {verb}ing {grants}" * bool(grants)
            if onward is None:
                time_off.update(connection, request, granted=granted)
                return self._close(call, connection, request, person, "approved", words, what)
            words += f", and sent it on to {onward.name}"
            time_off.update(connection, request, granted=granted, waits_for=onward.title)
            said = self._record(call, connection, request, person, words, what)
            ask_to_decide(call, connection, request.id, person, onward, said, check)
            notices.tell(call, connection, [person], f"Request {request.id} was sent on for an exception", said)
            summary = (
                f"Request {request.id} has your approval: {what}. It is not final: it now waits for {onward.name}."
            )
            return Envelope(status="answered", summary=escape(summary), data={"request_id": request.id})

        question = "Approve this request, and send it on?" if onward else "Approve this request?"
        preview = f"{what}." + f" You {verb} {grants}." * bool(grants)
        if onward:
            preview += f" The exception ({listed(needed[onward])}) is not yours to grant, so it goes to {onward.name}."
        preview = f"**{question}** {escape(preview)}{your_note(self.note)}"
        return Prepared(preview, "Approve and send on" if onward else "Approve", commit, check)

    def _decline(self, call: Call, request: Request, person: Person, grantor: Grantor, what: str) -> Prepared:
        declines_for_another = grantor.kind == "through_hr" and may_grant(call, person, grantor)
        words = "declined it" + f" for {grantor.title}" * declines_for_another
        return Prepared(
            f"**Decline this request?** {escape(what)}.{your_note(self.note)}",
            "Decline",
            lambda connection: self._close(call, connection, request, person, "declined", words, what),
            Envelope(status="confirm", summary="", people=[person.ref]),
        )

    def _close(
        self, call: Call, connection: Connection, request: Request, person: Person, status: str, words: str, what: str
    ) -> Envelope:
        note = {"note": self.note} if self.note and not needed_to_read(call, person, request) else {}
        decided = {"status": status, "waits_for": None, "decided_by": call.caller.key, "decided_at": now()}
        time_off.update(connection, request, **decided, **note)
        said = self._record(call, connection, request, person, words, what)
        told = [person, *(grantor_of(call, person, None).people if request.waits_for else ())]
        notices.tell(call, connection, told, f"Request {request.id} is {status}", said)
        summary = f"Request {request.id} is {status}: {escape(what)}.{your_note(self.note)}"
        return Envelope(status="answered", summary=summary, data={"request_id": request.id})

    def _record(
        self, call: Call, connection: Connection, request: Request, person: Person, words: str, what: str
    ) -> list[str | None]:
        """Add the decision to the request's thread, and return the paragraphs of the notice about it."""
        needs = needed_to_read(call, person, request)
        threads.add(call, connection, "request", request.id, words, self.note, needs)
        note = f"Their note: {self.note}" if self.note and not needs else None
        return [f"Request {request.id}: {what}.", f"{call.caller.name} {words}.", note]


def _exception(grantor: Grantor, rules: list[str]) -> str:
    return f"the exception ({listed(rules)}) {'from' if grantor.kind == 'through_hr' else 'as'} {grantor.title}"
