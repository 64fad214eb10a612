"""From the last reply of a turn to the answer."""

import uuid
from typing import Any

from agent.turn import Reply
from core.answer import Answer, Trace
from core.envelope import Envelope, Findings
from core.markdown import escape

LONGEST_POLICY_ANSWER = 2000  # characters


def compose(reply: Reply, trace: Trace, conversation: str) -> Answer:
    """Figures, verdicts and tables come from the tools' results alone, whoever wrote the words."""
    results = reply.results or (Envelope(status="answered", summary=""),)
    # Several verdicts or figures have no one headline, nor has an answer with a part missing; the text gives each.
    whole = not any(result.status in ("refused", "clarify", "error") for result in results[1:])
    headline = {
        name: results[0].__dict__[name] if whole and len({r.__dict__[name] for r in results} - {None}) < 2 else None
        for name in ("value", "verdict")
    }
    tabled = next((result for result in results if result.table), results[0])
    action = next((result.action for result in results if result.action), None)
    cited = reply.citations if reply.citations is not None else [c for result in results for c in result.citations]
    findings: dict[str, Any] = {name: results[0].__dict__[name] for name in Findings.model_fields} | headline
    findings |= {
        "status": "confirm" if action else reply.status or results[0].status,
        "action": action,
        "table": tabled.table,
        "chart": tabled.chart,
        "checks": [check for result in results for check in result.checks],
        "attachments": [attachment for result in results for attachment in result.attachments],
        "citations": list({(citation.id, citation.quote): citation for citation in cited}.values()),
        "suggestions": list(dict.fromkeys([*results[0].suggestions, *reply.suggestions])),
    }
    text = reply.text if reply.text is not None else "\n\n---\n\n".join(dict.fromkeys(r.summary for r in results))
    text = _with_note(text, reply.note)
    return Answer(answer_id=uuid.uuid4().hex, conversation=conversation, text=text, trace=trace, **findings)


def _with_note(text: str, note: str | None) -> str:
    """The trace says the same, so the note gives way where it would take an answer over its limit."""
    noted = f"{text}\n\n*{escape(note)}*" if note else text
    return text if len(text) < LONGEST_POLICY_ANSWER <= len(noted) else noted
