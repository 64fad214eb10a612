"""Each caller's conversations, kept on the server."""

from typing import Any

from sqlalchemy import ColumnElement, and_, bindparam, select

from agent.turn import Exchange
from core.answer import Answer
from core.identity import Identity
from state.database import State
from state.tables.base import now
from state.tables.chat import exchanges

_LATEST = (
    select(exchanges.c.question, exchanges.c.answer, exchanges.c.memory)
    .where(*(exchanges.c[name] == bindparam(name) for name in ("visitor", "owner", "conversation")))
    .order_by(exchanges.c.id.desc())
    .limit(bindparam("most"))
)


def owned_by(identity: Identity) -> ColumnElement[bool]:
    return and_(exchanges.c.visitor == identity.visitor, exchanges.c.owner == identity.who)


class Conversations:
    def __init__(self, state: State) -> None:
        self.state = state

    def history(self, identity: Identity, conversation: str, most: int) -> list[Exchange]:
        wanted = {"visitor": identity.visitor, "owner": identity.who, "conversation": conversation, "most": most}
        with self.state.read() as connection:
            rows = connection.execute(_LATEST, wanted).all()
        return [Exchange(row.question, Answer.model_validate(row.answer), row.memory) for row in reversed(rows)]

    def add(self, identity: Identity, question: str, answer: Answer, memory: dict[str, Any]) -> None:
        self.state.append(
            exchanges,
            answer_id=answer.answer_id,
            at=now(),
            visitor=identity.visitor,
            owner=identity.who,
            conversation=answer.conversation,
            question=question,
            status=answer.status,
            elapsed_ms=answer.trace.elapsed_ms,
            answer=answer.for_storage(),
            memory=memory,
        )
