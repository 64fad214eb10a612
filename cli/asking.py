"""Asking from a terminal."""

import json
import sys
import uuid
from datetime import date
from pathlib import Path

from pydantic import BaseModel, Field, ValidationError

from agent.assistant import Assistant, open_assistant
from agent.child import Child
from core.answer import Answer, Trace
from core.encoding import decode_text
from core.identity import Identity
from core.progress import progress
from core.workspace import Workspace
from corpus.demo import leaving_no_trace_on_the_demo


class BatchLine(BaseModel):
    id: str | int | None = None
    question: str
    who: str | None = Field(default=None, alias="as")
    today: date | None = None
    conversation: str | int | None = None


async def ask_once(workspace: Workspace, question: str, who: str, as_json: bool, started: Child | None) -> None:
    identity = Identity(who=who)
    async with open_assistant(workspace, started=started) as assistant:
        answer = await assistant.ask(question, identity)
        print(_as_json(answer) if as_json else _for_a_terminal(answer), flush=True)
        if answer.action is None or as_json:
            return
        if not sys.stdin.isatty():
            progress("Nothing was done: confirming needs a terminal or the chat.")
            return
        print(f"\n{answer.action.label}? [y/N] ", end="", file=sys.stderr, flush=True)
        agreed = sys.stdin.readline().strip().lower() in ("y", "yes")
        outcome = await assistant.settle(answer.action.id, agreed, identity, answer.conversation)
        print(outcome.text)
        for attachment in outcome.attachments:
            progress(f"Saved {_save_under_a_free_name(attachment.name, attachment.content)}")


def _as_json(answer: Answer) -> str:
    """Indented for a person; in a pipe, one line for one answer, as `--batch` writes it."""
    return json.dumps(answer.model_dump(mode="json"), indent=2 if sys.stdout.isatty() else None, ensure_ascii=False)


def _for_a_terminal(answer: Answer) -> str:
    choices = "".join(f"\n  {choice}" for choice in answer.choices)
    return f"{answer.text}\n\nChoices:{choices}" if choices else answer.text


async def ask_batch(workspace: Workspace, path: Path, who: str) -> None:
    lines = decode_text(path.read_bytes()).split("\n")
    batch = uuid.uuid4().hex[:8]  # so that a conversation does not go on from an earlier run's
    with leaving_no_trace_on_the_demo(workspace) as used:
        async with open_assistant(used) as assistant:
            for number, line in enumerate(lines, 1):
                if line.strip():
                    answer = await _answer_line(assistant, line, number, who, batch)
                    print(json.dumps(answer.model_dump(mode="json")), flush=True)


async def _answer_line(assistant: Assistant, text: str, number: int, who: str, batch: str) -> Answer:
    try:
        line = BatchLine.model_validate_json(text)
    except ValidationError as error:
        return _bad_line(text, number, error)
    thread = None if line.conversation is None else f"{batch}:{line.conversation}"
    answer = await assistant.ask(line.question, Identity(who=line.who or who, today=line.today), thread)
    named = answer.conversation if line.conversation is None else str(line.conversation)
    return answer.model_copy(update={"id": line.id, "conversation": named})


def _bad_line(text: str, number: int, error: ValidationError) -> Answer:
    fault = error.errors()[0]
    message = f"Line {number} cannot be read. {': '.join([*map(str, fault['loc'][:1]), fault['msg']])}"
    progress(message)
    try:
        line_id = BatchLine(id=json.loads(text)["id"], question="").id
    except (ValueError, TypeError, KeyError):
        line_id = None
    trace = Trace(provider="none", elapsed_ms=0, steps=[])
    return Answer(id=line_id, answer_id=uuid.uuid4().hex, conversation="", status="error", text=message, trace=trace)


def _save_under_a_free_name(name: str, content: str) -> Path:
    path = Path(Path(name).name)
    if path.exists():
        path = path.with_stem(f"{path.stem}-{uuid.uuid4().hex[:6]}")
    path.write_bytes(content.encode())
    return path
