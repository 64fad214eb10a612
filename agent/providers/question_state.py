"""What the chain knows about one question while it is being answered."""

import time
from dataclasses import dataclass, field
from functools import cached_property

from agent.check import CheckedAnswer, Evidence
from agent.loop import BUILT_IN
from agent.providers.placeholders import Placeholders
from agent.providers.plan import Plan
from agent.providers.shortlist import shortlist
from agent.turn import Exchange, ToolCall, Turn
from core.envelope import Envelope
from core.links import Link

LINKING = "link_question"


@dataclass(frozen=True)
class CompletedCall:
    call: ToolCall
    result: Envelope


@dataclass(frozen=True)
class EarlierExchange:
    """A past exchange, with the calls that its trace holds."""

    exchange: Exchange
    made: list[CompletedCall]

    @classmethod
    def of(cls, exchange: Exchange) -> "EarlierExchange":
        steps = [step for step in exchange.answer.trace.steps if step.kind == "tool" and step.result]
        made = [
            CompletedCall(ToolCall(step.name, step.arguments), Envelope.model_validate(step.result)) for step in steps
        ]
        return cls(exchange, made)

    @property
    def was_read(self) -> bool:
        """Whether this exchange may be sent to a model. A question that was refused outright may not."""
        is_refused = len(self.made) == 1 and "refused" in (self.exchange.answer.status, self.made[0].result.status)
        linked = bool(self.made) and (self.made[0].call.name != LINKING or self.made[0].result.status == "answered")
        return linked and not is_refused


@dataclass
class QuestionState:
    turn: Turn
    plan: Plan  # the built-in planner's reading
    ends_at: float
    is_prepared: bool = False  # whether the steps that need no model have run
    failed: set[str] = field(default_factory=set)  # models that are not asked again for this question
    corrected: set[str] = field(default_factory=set)  # models that have had their one correction
    widened: int = 0  # times that a model has asked for more tools
    draft: tuple[str, CheckedAnswer] | None = None  # the model's name and its best checked text so far
    ended_by: str | None = None
    note: str | None = None  # set once the planner has taken over

    @property
    def seconds_left(self) -> float:
        return self.ends_at - time.monotonic()

    @cached_property
    def offered(self) -> list[str]:
        return shortlist(self.turn, self.plan)

    @cached_property
    def earlier(self) -> list[EarlierExchange]:
        return [past for past in map(EarlierExchange.of, self.turn.history) if past.was_read]

    @cached_property
    def _placeholders(self) -> Placeholders:
        placeholders = Placeholders()
        placeholders.learn(self.turn.people, self.turn.links.links)
        for made in (made for past in self.earlier for made in past.made):
            outlined = made.result.data.get("links", []) if made.call.name == LINKING else []
            placeholders.learn(made.result.people, [Link(start=0, end=0, **link) for link in outlined])
        return placeholders

    def placeholders(self) -> Placeholders:
        self._placeholders.learn(person for result in self.turn.results for person in result.people)
        return self._placeholders

    def made(self, by_models_only: bool = False) -> list[CompletedCall]:
        rounds = [past for past in self.turn.rounds if not by_models_only or past.reply.provider != BUILT_IN]
        return [CompletedCall(*pair) for past in rounds for pair in zip(past.reply.calls, past.results, strict=True)]

    def planned(self, sure_only: bool = False) -> list[CompletedCall]:
        """Those of the planner's calls that have been made, by anyone."""
        calls = self.plan.sure_calls if sure_only else self.plan.calls
        return [CompletedCall(call, result) for call in calls if (result := self.turn.result_of(call))]

    def evidence(self) -> Evidence:
        earlier = [made.result for past in self.earlier for made in past.made if made.call.name != LINKING]
        asked = [past.exchange.question for past in self.earlier]
        return Evidence(self.turn.question, self.turn.links, self.turn.results, earlier, asked)
