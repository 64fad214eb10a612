"""The answer to one question: the JSON of `--json`, `--batch` and `POST /chat`."""

from typing import Any, Literal

from pydantic import BaseModel

from core.envelope import Findings


class Step(BaseModel):
    kind: Literal["tool", "model", "fallback", "check"] = "tool"
    name: str
    title: str = ""
    arguments: dict[str, Any] = {}
    result: dict[str, Any] | None = None
    elapsed_ms: float = 0


class Trace(BaseModel):
    provider: str
    elapsed_ms: float
    steps: list[Step]


class Part(Findings):
    """The answer to one of several questions in a message."""

    text: str


class Answer(Findings):
    id: str | int | None = None
    answer_id: str
    conversation: str
    text: str
    parts: list[Part] = []  # empty for a single question
    trace: Trace
