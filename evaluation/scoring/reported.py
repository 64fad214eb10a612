"""Turning answers that people reported into draft cases.

A report shares its question and its note with the operator. The answer, the rest of the conversation and who asked
are not shared, so a draft holds none of them.
"""

import json
from pathlib import Path
from typing import Any

from sqlalchemy import Row, select

from core.answer import Answer
from core.encoding import decode_text
from evaluation.scoring.cases import load_cases
from state.database import State
from state.tables.chat import exchanges, feedback

CATEGORY = "reported"


def add_reported(state: State, file: Path) -> int:
    """Append a draft case for each reported answer that is not in the file yet, and return how many were added."""
    present = {case.id for case in load_cases([file])} if file.exists() else set()
    query = select(exchanges, feedback.c.note).join(feedback).where(feedback.c.rating == "report")
    with state.read() as connection:
        drafts = [_draft(row) for row in connection.execute(query.order_by(exchanges.c.id))]
    new = [json.dumps(draft, ensure_ascii=False) for draft in drafts if draft and draft["id"] not in present]
    if new:
        kept = decode_text(file.read_bytes()).rstrip() if file.exists() else ""
        file.parent.mkdir(parents=True, exist_ok=True)
        unfinished = file.with_suffix(".tmp")
        unfinished.write_bytes("".join(f"{line}\n" for line in [kept, *new] if line).encode())
        unfinished.replace(file)
    return len(new)


def _draft(row: Row[Any]) -> dict[str, Any] | None:
    """A draft case from a reported exchange; None for the press of a button, which is no question."""
    steps = Answer.model_validate(row.answer).trace.steps
    linked = next((step.result for step in steps if step.name == "link_question"), None)
    if linked is None:
        return None
    return {
        "id": f"{CATEGORY}-{row.answer_id[:12]}",
        "kind": CATEGORY,
        "question": row.question,
        "as": "hr",
        "today": linked.get("data", {}).get("caller", {}).get("today"),
        "expect": row.status,
        "note": row.note,
        "draft": True,
    }
