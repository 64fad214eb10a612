"""Turning answers that people reported into draft cases."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, Row, select

from agent.assistant import REMEMBERED_EXCHANGES
from core.answer import Answer
from core.encoding import decode_text
from core.errors import UserError
from core.identity import ACCOUNT_PREFIX, OPERATOR_ROLES
from evaluation.scoring.cases import load_cases
from state.database import State
from state.tables.accounts import accounts
from state.tables.chat import exchanges, feedback

Json = dict[str, Any]
CATEGORY = "reported"


def add_reported(state: State, file: Path, answer_id: str | None = None) -> int:
    """Appends every answer that was reported or voted down, or the one named. Returns how many were new."""
    present = {case.id for case in load_cases([file])} if file.exists() else set()
    with state.read() as connection:
        threads = [list(_thread(connection, row)) for row in _complaints(connection, answer_id)]
    new = [thread for thread in threads if thread and thread[-1]["id"] not in present]
    if new:
        kept = decode_text(file.read_bytes()).rstrip() if file.exists() else ""
        lines = [kept, *(json.dumps(case, ensure_ascii=False) for thread in new for case in thread)]
        file.parent.mkdir(parents=True, exist_ok=True)
        unfinished = file.with_suffix(".tmp")
        unfinished.write_bytes("".join(f"{line}\n" for line in lines if line).encode())
        unfinished.replace(file)
    return len(new)


def _complaints(connection: Connection, answer_id: str | None) -> list[Row[Any]]:
    wanted = exchanges.c.answer_id == answer_id if answer_id else feedback.c.rating.in_(("down", "report"))
    query = select(exchanges, feedback.c.note).outerjoin(feedback).where(wanted).order_by(exchanges.c.id)
    rows = list(connection.execute(query))
    if answer_id and not rows:
        raise UserError(f"No answer in this workspace has the id {answer_id!r}.")
    return rows


def _thread(connection: Connection, row: Row[Any]) -> Iterator[Json]:
    """The answer, after the questions that led up to it. All are drafts, which are asked but not scored."""
    if not _caller(row):
        return
    same_thread = (exchanges.c[name] == getattr(row, name) for name in ("visitor", "owner", "conversation"))
    query = select(exchanges).where(*same_thread, exchanges.c.id < row.id).order_by(exchanges.c.id.desc())
    earlier = [one for one in connection.execute(query.limit(REMEMBERED_EXCHANGES)) if _caller(one)][::-1]
    name = f"{CATEGORY}-{row.answer_id[:12]}"
    shared = _asker(connection, row) | ({"conversation": name} if earlier else {})
    for number, one in enumerate(earlier, 1):
        yield _draft(f"{name}-before-{number}", one, shared)
    said = f" Their note: {row.note}" if row.note else ""
    yield _draft(name, row, shared) | {"note": f"The answer was: {Answer.model_validate(row.answer).text[:300]}{said}"}


def _draft(name: str, row: Row[Any], shared: Json) -> Json:
    asked = {"id": name, "kind": CATEGORY, "question": row.question, **shared, "today": _caller(row).get("today")}
    return asked | {"expect": row.status, "draft": True}


def _caller(row: Row[Any]) -> Json:
    """Who the linker took to be asking. Empty for the press of a button, which is no question."""
    steps = Answer.model_validate(row.answer).trace.steps
    linked = next((step.result or {} for step in steps if step.name == "link_question"), {})
    return dict(linked.get("data", {}).get("caller", {}))


def _asker(connection: Connection, row: Row[Any]) -> Json:
    asker: Json = {"as": row.owner}
    if row.owner.startswith(ACCOUNT_PREFIX):
        caller, name = _caller(row), row.owner.removeprefix(ACCOUNT_PREFIX)
        asker["employee"] = caller.get("person_id")
        # An identity provider's roles last for one sign-in, so the case has to hold them.
        if connection.scalar(select(accounts.c.subject).where(accounts.c.name == name)):
            asker["roles"] = [role for role in caller.get("roles", []) if role in OPERATOR_ROLES]
    return asker
