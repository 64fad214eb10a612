"""One question on its way to an answer, and the protocol of whatever chooses the next step."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Protocol

from agent.plans import Plans
from core.answer import Answer, Step
from core.envelope import Citation, Envelope, PersonRef, Status
from core.links import Links
from core.reading import PlannedCall


@dataclass(frozen=True)
class ToolSpec:
    name: str
    title: str
    description: str
    parameters: dict[str, Any]
    for_model: bool
    writes: bool
    needs: str | None = None  # its data class; an older server does not say


@dataclass(frozen=True)
class ToolCall:
    name: str
    arguments: dict[str, Any] = field(default_factory=dict)
    id: str = ""


@dataclass(frozen=True)
class Reply:
    """Either calls to make, or the end of the turn."""

    provider: str
    calls: tuple[ToolCall, ...] = ()
    results: tuple[Envelope, ...] = ()  # at the end: what the answer rests on, the main result first
    parts: tuple[tuple[Envelope, ...], ...] = ()  # the results grouped by question; `results` is then all of them
    shown: tuple[Envelope, ...] = ()  # the results as a model's checked words reword them; none shows the results
    text: str | None = None  # finished Markdown that stands in place of any result's words
    status: Status | None = None  # None takes the main result's
    citations: tuple[Citation, ...] | None = None  # None takes the results'
    suggestions: tuple[str, ...] = ()
    note: str | None = None  # one plain line under the answer, on who wrote it
    native: object = None  # the provider's own form of this reply, for replaying it; never stored

    def __post_init__(self) -> None:
        if self.parts:
            object.__setattr__(self, "results", tuple(result for part in self.parts for result in part))


@dataclass(frozen=True)
class Round:
    reply: Reply
    results: tuple[Envelope, ...]  # one for each call, in order


@dataclass(frozen=True)
class Exchange:
    question: str
    answer: Answer
    memory: dict[str, Any]


@dataclass
class Turn:
    question: str
    links: Links
    tools: list[ToolSpec]  # only those that a model may call
    history: list[Exchange]
    record: Callable[[Step], None]  # adds to the trace
    people: list[PersonRef] = field(default_factory=list)  # the caller, and whoever the question names
    rounds: list[Round] = field(default_factory=list)
    memory: dict[str, Any] = field(default_factory=dict)  # JSON; kept with the answer, for the next question
    scratch: dict[str, Any] = field(default_factory=dict)  # providers' notes for this turn alone
    plans: Plans | None = None  # the plan cache

    @property
    def results(self) -> list[Envelope]:
        return [result for past in self.rounds for result in past.results]

    def result_of(self, call: ToolCall | PlannedCall) -> Envelope | None:
        made = (pair for past in self.rounds for pair in zip(past.reply.calls, past.results, strict=True))
        return next((result for c, result in made if (c.name, c.arguments) == (call.name, call.arguments)), None)


class Provider(Protocol):
    async def next_step(self, turn: Turn) -> Reply: ...
