"""From the last reply of a turn to the answer."""

import uuid
from collections.abc import Iterable, Sequence
from typing import Any

from agent.turn import Reply
from core.answer import Answer, Part, Trace
from core.envelope import Citation, Envelope, Findings
from core.markdown import escape

LONGEST_POLICY_ANSWER = 2000  # characters


def compose(reply: Reply, trace: Trace, conversation: str) -> Answer:
    """Figures, verdicts and tables come from the tools' results alone, whoever wrote the words."""
    results = reply.results or (Envelope(status="answered", summary=""),)
    groups = [group for group in reply.parts if group]
    parts = [Part(text=_text(group), **_findings(group)) for group in groups] if len(groups) > 1 else []
    findings = _findings(results)
    if parts:
        findings |= {"status": parts[0].status, "value": parts[0].value, "verdict": parts[0].verdict}
    elif reply.status and not findings["action"]:
        findings["status"] = reply.status
    if reply.citations is not None:
        findings["citations"] = _distinct(reply.citations)
    findings["suggestions"] = list(dict.fromkeys([*findings["suggestions"], *reply.suggestions]))
    text = _with_note(reply.text if reply.text is not None else _text(results), reply.note)
    return Answer(
        answer_id=uuid.uuid4().hex, conversation=conversation, text=text, parts=parts, trace=trace, **findings
    )


def _findings(results: Sequence[Envelope]) -> dict[str, Any]:
    # Several verdicts or figures have no one headline, nor has an answer with a piece missing; the text gives each.
    whole = not any(result.status in ("refused", "clarify", "error") for result in results[1:])
    headline = {
        name: results[0].__dict__[name] if whole and len({r.__dict__[name] for r in results} - {None}) < 2 else None
        for name in ("value", "verdict")
    }
    tabled = next((result for result in results if result.table), results[0])
    action = next((result.action for result in results if result.action), None)
    return {
        **{name: results[0].__dict__[name] for name in Findings.model_fields},
        **headline,
        "status": "confirm" if action else results[0].status,
        "action": action,
        "table": tabled.table,
        "chart": tabled.chart,
        "checks": [check for result in results for check in result.checks],
        "attachments": [attachment for result in results for attachment in result.attachments],
        "citations": _distinct(citation for result in results for citation in result.citations),
        "choices": list(dict.fromkeys(choice for result in results for choice in result.choices)),
    }


def _distinct(citations: Iterable[Citation]) -> list[Citation]:
    return list({(citation.id, citation.quote): citation for citation in citations}.values())


def _text(results: Sequence[Envelope]) -> str:
    return "\n\n---\n\n".join(dict.fromkeys(result.summary for result in results))


def _with_note(text: str, note: str | None) -> str:
    """The trace says the same, so the note gives way where it would take an answer over its limit."""
    noted = f"{text}\n\n*{escape(note)}*" if note else text
    return text if len(text) < LONGEST_POLICY_ANSWER <= len(noted) else noted
