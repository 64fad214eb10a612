"""What the server made of a message: for each question in it, the calls that answer it, or a reply of its own."""

from typing import Any

from pydantic import BaseModel
from pydantic_core import to_jsonable_python

from core.envelope import Envelope, Status

# In a result's data and then in the thread: the one person or group that a list or ranking found, for "he" or "there".
SINGLED_OUT = "singled_out"


class PlannedCall(BaseModel):
    name: str
    arguments: dict[str, Any] = {}


def planned(tool: str, /, **arguments: Any) -> PlannedCall:
    """A planned call of the tool, with its arguments as JSON values and without those that are None."""
    return PlannedCall(name=tool, arguments=to_jsonable_python(_given(arguments)))


def _given(arguments: dict[str, Any]) -> dict[str, Any]:
    given = {name: value for name, value in arguments.items() if value is not None}
    return {name: _given(value) if isinstance(value, dict) else value for name, value in given.items()}


class ReadQuestion(BaseModel):
    """One question."""

    text: str
    intent: str
    confidence: float = 1.0
    sure: bool = True  # no other intent comes near, and every fact has its place
    calls: list[PlannedCall] = []
    reply: Envelope | None = None  # in place of calls; it states no company fact
    otherwise: PlannedCall | None = None  # made if the calls find nothing, or have no rule to go by
    beside: PlannedCall | None = None  # a second reading, shown after the first if it has an answer
    before: PlannedCall | None = None  # a second reading, shown before the first if both have an answer
    unused: list[str] = []  # facts that no call takes, as they were typed
    not_supposed: str | None = None  # a condition that the calls cannot apply, so that they answer another question
    suggestions: list[str] = []
    tools: list[str] = []  # of every intent that it may well be


class Reading(BaseModel):
    parts: list[ReadQuestion] = []
    thread: dict[str, Any] = {}  # the conversation's open requests; it is kept with the answer and sent back

    @property
    def calls(self) -> list[PlannedCall]:
        return [call for part in self.parts for call in part.calls]


class Earlier(BaseModel):
    """The last exchange, as far as it bears on reading the next message."""

    question: str = ""
    status: Status = "answered"
    button: str | None = None  # the label of a preview that waits for its yes
    thread: dict[str, Any] = {}
