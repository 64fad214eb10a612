"""What people thought of their answers."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from typing import Any

from sqlalchemy import Row, delete, select

from agent.conversations import owned_by
from agent.plans import CACHE, Plans
from core.errors import UserError
from core.identity import Identity
from core.wording import listed
from state.database import State
from state.tables.base import now
from state.tables.chat import exchanges, feedback
from web.desk import NotFoundError

RATINGS = ("up", "down", "report")
LONGEST_NOTE = 1000


@dataclass(frozen=True)
class Remark:
    """Anonymous feedback, as the operator sees it.

    It omits the answer, which may hold personal data, and who asked. It also omits the day, order and status, which
    could identify the asker through the audit log.
    """

    month: date  # the first day of the month
    rating: str
    question: str | None  # only for a report, whose form warns that the question is sent
    note: str | None


def give_feedback(state: State, identity: Identity, answer_id: str, rating: str, note: str | None = None) -> None:
    """Store a rating or report on one of the caller's own answers.

    It replaces what the caller said before, but a rating never replaces a report.
    """
    if rating not in RATINGS:
        raise UserError(f"A rating is {listed(RATINGS, 'or')}.")
    note = (note or "").replace("\0", "").encode(errors="replace").decode().strip()
    if len(note) > LONGEST_NOTE:
        raise UserError(f"That note has {len(note):,} characters; a note may have {LONGEST_NOTE:,}.")
    with state.transaction("history") as connection:
        own = select(exchanges.c.answer["trace"]).where(owned_by(identity), exchanges.c.answer_id == answer_id)
        if (trace := connection.execute(own).scalar()) is None:
            raise NotFoundError("That answer is not in your history.")
        before = connection.execute(select(feedback).where(feedback.c.answer_id == answer_id)).first()
        if before and before.rating == "report":
            if rating != "report":
                return
            note = note or before.note
        connection.execute(delete(feedback).where(feedback.c.answer_id == answer_id))
        said = {"rating": rating, "note": note or None, "for_hr": rating == "report"}
        connection.execute(feedback.insert().values(answer_id=answer_id, at=now(), **said))
    if rating == "report":
        for step in (step for step in trace["steps"] if step["name"] == CACHE):
            Plans(state, identity.visitor).drop(step["result"]["key"])


def recent_remarks(state: State, visitor: str, most: int = 100) -> list[Remark]:
    """The latest reports and notes. The caller must hold the `operations` right."""
    query = (
        select(feedback.c.at, feedback.c.rating, feedback.c.note, exchanges.c.question)
        .join_from(feedback, exchanges)
        .where(exchanges.c.visitor == visitor, (feedback.c.rating == "report") | feedback.c.note.is_not(None))
        .order_by(feedback.c.at.desc())
        .limit(most)
    )
    with state.read() as connection:
        return _remarks(connection.execute(query))


def reports_for_hr(state: State, visitor: str, most: int = 50) -> list[Remark]:
    """The latest reported answers from the policies. The caller must hold the `guidance` right."""
    query = (
        select(feedback, exchanges.c.question, exchanges.c.answer["trace"].label("trace"))
        .join_from(feedback, exchanges)
        .where(exchanges.c.visitor == visitor, feedback.c.for_hr)
        .order_by(feedback.c.at.desc())
        .limit(most)
    )
    with state.read() as connection:
        rows = connection.execute(query).all()
    return _remarks(row for row in rows if any(step["name"] == "search_policies" for step in row.trace["steps"]))


def _remarks(rows: Iterable[Row[Any]]) -> list[Remark]:
    """The rows as remarks, latest month first. Within a month they are sorted by text, to hide when each was made."""
    found = [
        Remark(row.at.date().replace(day=1), row.rating, row.question if row.rating == "report" else None, row.note)
        for row in rows
    ]
    return sorted(found, key=lambda remark: (-remark.month.toordinal(), remark.question or "", remark.note or ""))
