"""Tickets for HR."""

from datetime import timedelta
from typing import Any, ClassVar

from sqlalchemy import ColumnElement, Connection, Row, case, func, select, true

from core.envelope import Envelope
from core.markdown import escape
from core.wording import listed
from mcp_server.actions import notices, threads
from mcp_server.actions.write import Prepared, Write, one_at_a_time
from mcp_server.call import Call
from mcp_server.early_exits import NotCovered
from state.tables.actions import tickets
from state.tables.base import now

MOST_LISTED = 200
_STATUS_CHANGE_WORDS = {"open": "opened it again", "in_progress": "took it up", "closed": "closed it"}


class OpenTicket(Write):
    kind: ClassVar[str] = "open_ticket"
    topic: ClassVar[str] = "ticket"

    subject: str
    details: str

    def prepare(self, call: Call) -> Prepared:
        caller = call.caller
        department = caller.person.department if caller.person else None

        def commit(connection: Connection) -> Envelope:
            opened = tickets.insert().values(
                visitor=call.visitor,
                opened_at=now(),
                opened_by=caller.key,
                opened_by_name=caller.name,
                department=department,
                subject=self.subject,
                details=self.details,
                status="open",
            )
            number = connection.execute(opened.returning(tickets.c.id)).scalar_one()
            _tell_hr(call, connection, number, department, f"opened ticket {number}")
            summary = f"Ticket {number} is open with HR: “{escape(self.subject)}”."
            return Envelope(
                status="answered", summary=summary, data={"ticket_id": number}, suggestions=["Show my tickets"]
            )

        lines = [f"- From: {escape(caller.name)}", f"- Subject: {escape(self.subject)}"]
        lines += [f"- Details: {escape(self.details)}"] * (self.details != self.subject)
        return Prepared("**Open this ticket with HR?**\n\n" + "\n".join(lines), "Open the ticket", commit)


def own_tickets(call: Call, offset: int = 0) -> tuple[list[Row[Any]], int]:
    return _tickets(call, tickets.c.opened_by == call.caller.key, offset)


def queued_tickets(call: Call, offset: int, limit: int) -> tuple[list[Row[Any]], int]:
    return _tickets(call, _within_grant(call), offset, limit)


def tickets_in_queue(
    call: Call, statuses: list[str], departments: list[str], days_old: float | None, oldest_first: bool, limit: int
) -> tuple[list[Row[Any]], int]:
    """Up to `limit` matching tickets within the caller's grant, and how many match in all."""
    conditions = [tickets.c.visitor == call.visitor, _within_grant(call), tickets.c.status.in_(statuses)]
    conditions += [tickets.c.department.in_(departments)] * bool(departments)
    conditions += [tickets.c.opened_at < now() - timedelta(days_old)] if days_old else []
    query = select(tickets).where(*conditions).order_by(tickets.c.id if oldest_first else tickets.c.id.desc())
    with call.company.state.read() as connection:
        total = connection.execute(select(func.count()).select_from(tickets).where(*conditions)).scalar_one()
        return list(connection.execute(query.limit(limit))), total


def ticket_numbered(call: Call, ticket_id: int, or_own: bool = False) -> Row[Any]:
    open_to = _within_grant(call) | (tickets.c.opened_by == call.caller.key) if or_own else _within_grant(call)
    found, _ = _tickets(call, (tickets.c.id == ticket_id) & open_to)
    if not found:
        raise NotCovered(f"There is no ticket {ticket_id} {'that is yours' if or_own else 'in your queue'}.")
    return found[0]


def update_ticket(call: Call, ticket_id: int, status: str | None, reply: str | None) -> str:
    """Set a ticket's status or add a reply, and return its status.

    Idempotent, because the app retries a call if the server dies.
    """
    with one_at_a_time, call.company.state.transaction("actions") as connection:
        ticket = ticket_numbered(call, ticket_id)
        status = status or str(ticket.status)
        last = threads.read(call, "ticket", [ticket_id])[ticket_id][-1:]
        is_a_repeat = [(entry["by"], entry["text"]) for entry in last] == [(call.caller.name, reply)]
        if reply and not is_a_repeat:
            threads.require_room(call, "ticket", ticket_id)
        if status != ticket.status or (reply and not is_a_repeat):
            record(call, connection, ticket, status, None if is_a_repeat else reply, for_hr=True)
    return status


def record(
    call: Call, connection: Connection, ticket: Row[Any], status: str, text: str | None, for_hr: bool = False
) -> None:
    """Update the ticket, add to its thread, and notify HR or the ticket's author, whichever did not write."""
    for_hr = for_hr or ticket.opened_by != call.caller.key
    words = listed(["replied"] * bool(text) + [_STATUS_CHANGE_WORDS[status]] * (status != ticket.status))
    changes = {"status": status, "updated_at": now(), "updated_by": call.caller.key}
    changes |= {"reply": text} if text and for_hr else {}
    connection.execute(tickets.update().where(tickets.c.id == ticket.id).values(changes))
    threads.add(call, connection, "ticket", ticket.id, words, text)
    if not for_hr:
        _tell_hr(call, connection, ticket.id, ticket.department, f"replied on ticket {ticket.id}")
    elif text or status == "closed":
        said = [f"Ticket {ticket.id}: {ticket.subject}", f"{call.caller.name} {words}.", text]
        notices.tell(call, connection, [ticket.opened_by], f"HR has answered ticket {ticket.id}", said)


def _tell_hr(call: Call, connection: Connection, number: int, department: str | None, words: str) -> None:
    """Notify HR of a ticket without its text, which may be a complaint about a reader of the mailbox."""
    readers = notices.in_hr(call, department)
    notices.tell(call, connection, readers, f"Ticket {number} waits for HR", [f"{call.caller.name} {words}."])


def _within_grant(call: Call) -> ColumnElement[bool]:
    scope = call.rights.scope("ticket_queue")
    return true() if scope.company else func.lower(tickets.c.department).in_([d.lower() for d in scope.departments])


def _tickets(
    call: Call, condition: ColumnElement[bool], offset: int = 0, limit: int = MOST_LISTED
) -> tuple[list[Row[Any]], int]:
    """A page of matching tickets, and their total. Open ones come first (oldest first), then closed (newest first)."""
    wanted, closed = (tickets.c.visitor == call.visitor, condition), tickets.c.status == "closed"
    query = select(tickets).where(*wanted).order_by(closed, case((closed, -tickets.c.id), else_=tickets.c.id))
    with call.company.state.read() as connection:
        total = connection.execute(select(func.count()).select_from(tickets).where(*wanted)).scalar_one()
        return list(connection.execute(query.offset(offset).limit(limit))), total
