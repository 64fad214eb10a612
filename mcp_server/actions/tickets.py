"""Tickets for HR."""

from datetime import timedelta
from typing import Any, ClassVar

from sqlalchemy import ColumnElement, Connection, Row, case, func, select, true

from core.envelope import Envelope
from core.markdown import escape
from mcp_server.actions.write import Prepared, Write
from mcp_server.call import Call
from mcp_server.stops import NotCovered
from state.tables.actions import tickets
from state.tables.base import now

MOST_LISTED = 200


class OpenTicket(Write):
    kind: ClassVar[str] = "open_ticket"

    subject: str
    details: str

    def prepare(self, call: Call) -> Prepared:
        caller = call.caller

        def commit(connection: Connection) -> Envelope:
            opened = tickets.insert().values(
                visitor=call.visitor,
                opened_at=now(),
                opened_by=caller.key,
                opened_by_name=caller.name,
                department=caller.person.department if caller.person else None,
                subject=self.subject,
                details=self.details,
                status="open",
            )
            number = connection.execute(opened.returning(tickets.c.id)).scalar_one()
            summary = f"Ticket {number} is open with HR: “{escape(self.subject)}”."
            return Envelope(
                status="answered", summary=summary, data={"ticket_id": number}, suggestions=["Show my tickets"]
            )

        lines = [f"- From: {escape(caller.name)}", f"- Subject: {escape(self.subject)}"]
        lines += [f"- Details: {escape(self.details)}"] * (self.details != self.subject)
        return Prepared("**Open this ticket with HR?**\n\n" + "\n".join(lines), "Open the ticket", commit)


def own_tickets(call: Call) -> list[Row[Any]]:
    return _tickets(call, tickets.c.opened_by == call.caller.key)


def queued_tickets(call: Call) -> list[Row[Any]]:
    return _tickets(call, _within_grant(call))


def tickets_in_queue(
    call: Call, statuses: list[str], departments: list[str], days_old: float | None, oldest_first: bool, limit: int
) -> tuple[list[Row[Any]], int]:
    """With how many there are in all."""
    conditions = [tickets.c.visitor == call.visitor, _within_grant(call), tickets.c.status.in_(statuses)]
    conditions += [tickets.c.department.in_(departments)] * bool(departments)
    conditions += [tickets.c.opened_at < now() - timedelta(days_old)] if days_old else []
    query = select(tickets).where(*conditions).order_by(tickets.c.id if oldest_first else tickets.c.id.desc())
    with call.company.state.read() as connection:
        total = connection.execute(select(func.count()).select_from(tickets).where(*conditions)).scalar_one()
        return list(connection.execute(query.limit(limit))), total


def set_ticket_status(call: Call, ticket_id: int, status: str, reply: str | None) -> None:
    changes = {"status": status, "updated_at": now(), "updated_by": call.caller.key} | (
        {"reply": reply} if reply else {}
    )
    update = tickets.update().where(tickets.c.id == ticket_id, tickets.c.visitor == call.visitor, _within_grant(call))
    with call.company.state.transaction("tickets") as connection:
        if connection.execute(update.values(changes)).rowcount == 0:
            raise NotCovered(f"There is no ticket {ticket_id} in your queue.")


def _within_grant(call: Call) -> ColumnElement[bool]:
    scope = call.rights.scope("ticket_queue")
    return true() if scope.company else func.lower(tickets.c.department).in_([d.lower() for d in scope.departments])


def _tickets(call: Call, condition: ColumnElement[bool]) -> list[Row[Any]]:
    """Open ones first, the longest waiting on top; then closed ones, the latest first."""
    query = select(tickets).where(tickets.c.visitor == call.visitor, condition)
    closed = tickets.c.status == "closed"
    query = query.order_by(closed, case((closed, -tickets.c.id), else_=tickets.c.id)).limit(MOST_LISTED)
    with call.company.state.read() as connection:
        return list(connection.execute(query))
