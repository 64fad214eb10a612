"""An answer or a notice as Slack messages, within Slack's limits on size."""

import html
import json
from collections.abc import Sequence
from dataclasses import dataclass

from core.answer import Answer
from core.blocks import Block
from core.envelope import Envelope, Findings
from state.outbox import OutboxNotice
from web.slack.rich_text import Json, from_markdown, from_plain, words_of

MOST_MESSAGES = 4
MOST_BLOCKS = 45  # Slack allows 50; the rest are kept for buttons
MESSAGE_SIZE = 9000  # characters of JSON. Slack documents no such limit, and refuses messages of about 13,000.
MOST_BUTTONS = 10  # in one row; Slack allows 25
LONGEST_LABEL, LONGEST_VALUE, LONGEST_PREVIEW = 75, 2000, 3000
CUT_SHORT = "The rest is too long for Slack. Ask a narrower question, or ask on HR Desk's web page."
FILES = "Files and downloads are on HR Desk's web page."
ASK, CONFIRM, CANCEL, CLAUSE, APPROVE, DECLINE = "ask", "confirm", "cancel", "clause", "approve", "decline"
_COLOURS = {CONFIRM: "primary", APPROVE: "primary", DECLINE: "danger"}


@dataclass(frozen=True)
class Button:
    does: str
    label: str
    value: str


@dataclass(frozen=True)
class SlackMessage:
    blocks: list[Json]

    @property
    def text(self) -> str:
        """The fallback text for notifications and screen readers. It is escaped, since `<` would start a mention."""
        words = "\n".join(filter(None, map(words_of, self.blocks))) or "Choose one."
        return html.escape(_shortened(words, LONGEST_PREVIEW // 5), quote=False)


def answer_messages(answer: Answer, thread: str | None, chosen: str | None = None) -> list[SlackMessage]:
    """An answer as messages. `chosen` is a question asked by button, repeated on top since the user never typed it."""
    body = from_plain(chosen, bold=True) if chosen else []
    for position, (_, blocks) in enumerate(answer.blocks()):
        body += [{"type": "divider"}] * bool(position) + _body(blocks)
    return _with_findings(body, answer, thread)


def result_messages(result: Envelope, thread: str | None) -> list[SlackMessage]:
    return _with_findings(_body(result.blocks), result, thread)


def plain_messages(text: str) -> list[SlackMessage]:
    return _packed(from_plain(text), [], None)


def notice_messages(notice: OutboxNotice) -> list[SlackMessage]:
    request = str(notice.to_decide)
    buttons = [Button(APPROVE, "Approve", request), Button(DECLINE, "Decline", request)] if notice.to_decide else []
    return _packed(from_plain(notice.subject, bold=True) + from_plain(notice.body), [buttons], None)


def thread_of(action: Json) -> str | None:
    """The thread of a pressed button, read from its block id. Slack omits the thread for ephemeral messages."""
    return str(action.get("block_id", "")).partition(":")[2] or None


def _body(blocks: Sequence[Block]) -> list[Json]:
    return [shown for block in blocks for shown in from_markdown(block.text)]


def _with_findings(body: list[Json], findings: Findings, thread: str | None) -> list[SlackMessage]:
    if findings.attachments:
        body = body + from_plain(FILES)
    action, questions = findings.action, dict.fromkeys([*findings.choices, *findings.suggestions])
    cited = {each.id: f"Source: {each.section.rpartition(' > ')[2]} ({each.document})" for each in findings.citations}
    rows = [
        [Button(CONFIRM, action.label, action.id), Button(CANCEL, "Cancel", action.id)] if action else [],
        [Button(ASK, question, question) for question in questions],
        [Button(CLAUSE, label, clause) for clause, label in cited.items()],
    ]
    return _packed(body, rows, thread)


def _packed(body: list[Json], rows: Sequence[Sequence[Button]], thread: str | None) -> list[SlackMessage]:
    messages = _in_messages(body)
    if len(messages) > MOST_MESSAGES:  # truncate, and drop the buttons that would confirm unread text
        messages = messages[:MOST_MESSAGES]
        messages[-1] += from_plain(CUT_SHORT)
        rows = [[button for button in row if button.does not in (CONFIRM, APPROVE)] for row in rows]
    actions = [
        {"type": "actions", "block_id": f"{number}:{thread or ''}", "elements": elements}
        for number, row in enumerate(rows)
        if (elements := _buttons(row))
    ]
    return [SlackMessage(blocks) for blocks in [*messages[:-1], *_in_messages([*messages[-1], *actions])] if blocks]


def _in_messages(blocks: list[Json]) -> list[list[Json]]:
    messages: list[list[Json]] = [[]]
    size = 0
    for block in blocks:
        added = len(json.dumps(block, ensure_ascii=False))
        if messages[-1] and (size + added > MESSAGE_SIZE or len(messages[-1]) == MOST_BLOCKS):
            messages.append([])
            size = 0
        messages[-1].append(block)
        size += added
    return messages


def _buttons(row: Sequence[Button]) -> list[Json]:
    fitting = [button for button in row if 0 < len(button.value) <= LONGEST_VALUE][:MOST_BUTTONS]
    return [
        {
            "type": "button",
            "action_id": f"{button.does}:{number}",
            "text": {"type": "plain_text", "text": _shortened(button.label, LONGEST_LABEL), "emoji": False},
            "value": button.value,
            **({"style": _COLOURS[button.does]} if button.does in _COLOURS else {}),
        }
        for number, button in enumerate(fitting)
    ]


def _shortened(text: str, longest: int) -> str:
    """Truncate at a space, so that no number is cut in half."""
    return text if len(text) <= longest else text[: longest - 1].rsplit(" ", 1)[0] + "…"
