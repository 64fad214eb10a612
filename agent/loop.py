"""The agent loop: link the question, then ask the provider for steps until it ends the turn."""

import asyncio
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Protocol

from agent import telemetry
from agent.plans import Plans
from agent.turn import Exchange, Provider, Reply, Round, ToolCall, ToolSpec, Turn
from core.answer import Step
from core.envelope import Envelope
from core.identity import Identity
from core.links import Links
from core.markdown import escape
from core.reading import SINGLED_OUT, Earlier

MAX_STEPS = 10  # five rounds for a model, and room for the planner after it
MAX_CALLS_PER_STEP = 8
BUILT_IN = "planner"
_OUT_OF_STEPS = f"I stopped after {MAX_STEPS} steps without finishing. Try asking one part at a time."


class ToolCaller(Protocol):
    specs: dict[str, ToolSpec]

    async def call(self, name: str, arguments: dict[str, Any], identity: Identity) -> Envelope: ...


@dataclass
class Run:
    """One caller's question, and the trace that it leaves."""

    tools: ToolCaller
    identity: Identity
    on_step: Callable[[Step], None] | None = None  # told when a call starts (no result yet) and when it ends
    steps: list[Step] = field(default_factory=list)
    memory: dict[str, Any] = field(default_factory=dict)
    plans: Plans | None = None

    async def answer(self, question: str, history: list[Exchange], provider: Provider) -> Reply:
        self.memory.update(history[-1].memory if history else {})
        linked = await self.call(ToolCall("link_question", {"question": question} | _earlier(history)))
        step = self.steps[-1]
        step.arguments, step.result = {"question": question}, {**(step.result or {}), "data": {}}
        if linked.status != "answered":
            self.memory = linked.data.get("thread", self.memory)
            return Reply(BUILT_IN, results=(linked,))
        offered = [spec for spec in self.tools.specs.values() if spec.for_model]
        links = Links.model_validate(linked.data)
        step.result["data"], self.memory = _outline(links), dict(links.reading.thread)
        turn = Turn(question, links, offered, history, self.record, linked.people, memory=self.memory, plans=self.plans)
        for _ in range(MAX_STEPS):
            reply = await provider.next_step(turn)
            if not reply.calls:
                if reply.results and SINGLED_OUT in reply.results[-1].data:
                    self.memory[SINGLED_OUT] = reply.results[-1].data[SINGLED_OUT]
                return reply
            results = await asyncio.gather(*(self._call_for_provider(n, call) for n, call in enumerate(reply.calls)))
            turn.rounds.append(Round(reply, tuple(results)))
        return _out_of_steps(turn)

    async def call(self, call: ToolCall) -> Envelope:
        spec = self.tools.specs.get(call.name)
        step = Step(name=call.name, title=spec.title if spec else call.name, arguments=call.arguments)
        self.record(step)
        started = time.perf_counter()
        with telemetry.span("execute_tool", call.name, {"gen_ai.tool.name": call.name}) as noted:
            envelope = await self.tools.call(call.name, call.arguments, self.identity)
            noted |= {"gen_ai.tool.call.arguments": call.arguments, "gen_ai.tool.call.result": envelope.summary}
            noted |= telemetry.outcome(envelope.status)
        step.result = envelope.model_dump(mode="json", exclude_defaults=True, exclude={"attachments", "spans"})
        step.elapsed_ms = round((time.perf_counter() - started) * 1000, 1)
        if self.on_step:
            self.on_step(step)
        return envelope

    def record(self, step: Step) -> None:
        self.steps.append(step)
        if self.on_step:
            self.on_step(step)

    async def _call_for_provider(self, position: int, call: ToolCall) -> Envelope:
        spec = self.tools.specs.get(call.name)
        if spec is None or not spec.for_model:
            fault = f"There is no tool called “{escape(call.name[:80])}”."
        elif position >= MAX_CALLS_PER_STEP:
            fault = f"At most {MAX_CALLS_PER_STEP} tools run in one step."
        else:
            return await self.call(call)
        self.record(Step(name=call.name[:80], title="Not run", result={"status": "error", "summary": fault}))
        return Envelope(status="error", summary=fault)


def _earlier(history: list[Exchange]) -> dict[str, Any]:
    if not history:
        return {}
    last = history[-1]
    button = last.answer.action.label if last.answer.action else None
    status = last.answer.parts[-1].status if last.answer.parts else last.answer.status
    return {"earlier": Earlier(question=last.question, status=status, button=button, thread=last.memory).model_dump()}


def _outline(links: Links) -> dict[str, Any]:
    """What the trace keeps of the links: the things that were named, and how each question was read."""
    named = links.of("person", "country", "benefit", "metric", "group", "dimension")
    return {
        "caller": {"today": links.caller.today.isoformat()},
        "links": [{"kind": link.kind, "text": link.text, "value": link.value} for link in named],
        "reading": [part.model_dump(include={"intent", "sure"}) for part in links.reading.parts],
    }


def _out_of_steps(turn: Turn) -> Reply:
    found = list({result.summary: result for result in turn.results if result.status == "answered"}.values())[-3:]
    text = "\n\n".join([_OUT_OF_STEPS, *(["What I found so far:"] if found else []), *(r.summary for r in found)])
    citations = tuple(citation for result in found for citation in result.citations)
    return Reply(turn.rounds[-1].reply.provider, text=text, status="abstained", citations=citations)
