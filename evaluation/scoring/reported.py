"""Turning answers that people reported into draft cases.

A report shares only its question and its note, so a draft is made from those alone. The day, status, order or id of
the answer could be matched with the audit log or a trace, and so show who asked.
"""

import json
from hashlib import sha256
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
        reports = {
            (row.question, row.note or "")
            for row in connection.execute(query)
            # Files from earlier versions name a draft by its answer's id.
            if _is_a_question(row) and f"{CATEGORY}-{row.answer_id[:12]}" not in present
        }
    drafts = [_draft(question, note) for question, note in sorted(reports)]
    new = [json.dumps(draft, ensure_ascii=False) for draft in drafts if draft["id"] not in present]
    if new:
        kept = decode_text(file.read_bytes()).rstrip() if file.exists() else ""
        file.parent.mkdir(parents=True, exist_ok=True)
        unfinished = file.with_suffix(".tmp")
        unfinished.write_bytes("".join(f"{line}\n" for line in [kept, *new] if line).encode())
        unfinished.replace(file)
    return len(new)


def _is_a_question(row: Row[Any]) -> bool:
    """Whether the exchange began with a question, and not with the press of a button."""
    return any(step.name == "link_question" and step.result for step in Answer.model_validate(row.answer).trace.steps)


def _draft(question: str, note: str) -> dict[str, Any]:
    """A draft case. `as`, `today` and `expect` are the same in every draft, for the operator to fill in."""
    return {
        "id": f"{CATEGORY}-{sha256(json.dumps([question, note]).encode()).hexdigest()[:12]}",
        "kind": CATEGORY,
        "question": question,
        "as": "hr",
        "today": None,
        "expect": "answered",
        "note": note or None,
        "draft": True,
    }
