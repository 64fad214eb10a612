"""What people thought of their answers."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import delete, select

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
    """Feedback as the operator reads it: never the answer, which may hold a record, and never who asked."""

    at: datetime
    rating: str
    status: str
    question: str | None  # only when the answer was reported: the form says that it goes along
    note: str | None


def give_feedback(state: State, identity: Identity, answer_id: str, rating: str, note: str | None = None) -> None:
    """On one's own answer only. It replaces what the caller said about that answer before."""
    if rating not in RATINGS:
        raise UserError(f"A rating is {listed(RATINGS, 'or')}.")
    note = (note or "").replace("\0", "").encode(errors="replace").decode().strip()
    if len(note) > LONGEST_NOTE:
        raise UserError(f"That note has {len(note):,} characters; a note may have {LONGEST_NOTE:,}.")
    with state.transaction("history") as connection:
        own = select(exchanges.c.answer["trace"]).where(owned_by(identity), exchanges.c.answer_id == answer_id)
        if (trace := connection.execute(own).scalar()) is None:
            raise NotFoundError("That answer is not in your history.")
        connection.execute(delete(feedback).where(feedback.c.answer_id == answer_id))
        said = {"rating": rating, "note": note or None, "for_hr": rating == "report"}
        connection.execute(feedback.insert().values(answer_id=answer_id, at=now(), **said))
    if rating == "report":
        for step in (step for step in trace["steps"] if step["name"] == CACHE):
            Plans(state, identity.visitor).drop(step["result"]["key"])


def recent_remarks(state: State, visitor: str, most: int = 100) -> list[Remark]:
    """Reports and notes, the latest first. The caller must hold the `operations` right."""
    query = (
        select(feedback.c.at, feedback.c.rating, feedback.c.note, exchanges.c.status, exchanges.c.question)
        .join_from(feedback, exchanges)
        .where(exchanges.c.visitor == visitor, (feedback.c.rating == "report") | feedback.c.note.is_not(None))
        .order_by(feedback.c.at.desc())
        .limit(most)
    )
    with state.read() as connection:
        return [
            Remark(row.at, row.rating, row.status, row.question if row.rating == "report" else None, row.note)
            for row in connection.execute(query)
        ]


def reports_for_hr(state: State, visitor: str, most: int = 50) -> list[Remark]:
    """Reported answers from the policies, the latest first. The caller must hold the `guidance` right."""
    query = (
        select(feedback, exchanges.c.status, exchanges.c.question, exchanges.c.answer["trace"].label("trace"))
        .join_from(feedback, exchanges)
        .where(exchanges.c.visitor == visitor, feedback.c.for_hr)
        .order_by(feedback.c.at.desc())
        .limit(most)
    )
    with state.read() as connection:
        return [
            Remark(row.at, row.rating, row.status, row.question, row.note)
            for row in connection.execute(query)
            if any(step["name"] == "search_policies" for step in row.trace["steps"])
        ]
