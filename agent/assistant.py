"""What the chat, the API and the command line talk to."""

import asyncio
import logging
import re
import time
import uuid
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import replace

from agent import previews, telemetry
from agent.child import Child
from agent.client import ToolClient, connector_for
from agent.compose import compose
from agent.conversations import Conversations
from agent.loop import BUILT_IN, Run
from agent.planner import Planner
from agent.plans import Plans
from agent.providers import opened, provider_from_environment
from agent.turn import Exchange, Provider, Reply, ToolCall
from agent.withholding import still_open
from core.answer import Answer, Step, Trace
from core.errors import UNEXPECTED_FAILURE, UserError
from core.identity import Identity
from core.markdown import escape
from core.workspace import Workspace
from state.database import State

LONGEST_QUESTION = 2000
REMEMBERED_EXCHANGES = 4
_NOT_TEXT = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\u200b\ufeff]")

log = logging.getLogger(__name__)


def require_askable(question: str) -> None:
    if len(question) > LONGEST_QUESTION:
        raise UserError(f"That is {len(question):,} characters; a question may have {LONGEST_QUESTION:,}.")


class Assistant:
    def __init__(self, tools: ToolClient, provider: Provider, state: State) -> None:
        self.tools = tools
        self.provider = provider
        self.state = state
        self.conversations = Conversations(state)

    async def ask(
        self,
        question: str,
        identity: Identity,
        conversation: str | None = None,
        on_step: Callable[[Step], None] | None = None,
    ) -> Answer:
        question = _NOT_TEXT.sub("", question).strip()
        run = Run(self.tools, identity, on_step, plans=Plans(self.conversations.state, identity.visitor))

        async def work(history: list[Exchange]) -> Reply:
            if not question:
                return Reply(BUILT_IN, text="What would you like to know?", status="clarify")
            require_askable(question)
            await self.tools.ready()
            if not isinstance(self.provider, Planner):  # a model reads earlier answers, and could repeat one
                answers = await still_open(self.tools, identity, [each.answer for each in history])
                history = [replace(each, answer=answer) for each, answer in zip(history, answers, strict=True)]
            reply = await run.answer(question, history, self.provider)
            return await self._replacing_previews(reply, run, conversation) if conversation else reply

        with telemetry.span("invoke_agent", "hrdesk", {"gen_ai.agent.name": "hrdesk"}) as noted:
            answer = await self._exchange(question[:LONGEST_QUESTION], run, conversation, work)
            noted |= telemetry.exchange(question, answer)
        return answer

    async def settle(self, action_id: str, confirm: bool, identity: Identity, conversation: str | None) -> Answer:
        """A person's yes or no to a previewed write. No provider takes part."""
        run = Run(self.tools, identity)

        async def work(history: list[Exchange]) -> Reply:
            run.memory.update(history[-1].memory if history else {})
            call = ToolCall("confirm_action" if confirm else "dismiss_action", {"action_id": action_id})
            result = await run.call(call)
            if "request_id" in result.data:  # "make it a day later" now means that request
                run.memory["confirmed"] = result.data["request_id"]
            return Reply(BUILT_IN, results=(result,))

        return await self._exchange("Confirm" if confirm else "Cancel", run, conversation, work)

    async def _replacing_previews(self, reply: Reply, run: Run, conversation: str) -> Reply:
        specs = [self.tools.specs.get(step.name) for step in run.steps]
        if not any(spec and spec.writes for spec in specs):
            return reply
        earlier = await asyncio.to_thread(self.conversations.history, run.identity, conversation, previews.LOOKED_BACK)
        for action in previews.replaced([each.answer for each in earlier], run.steps, reply.results):
            ended = await run.call(ToolCall("dismiss_action", {"action_id": action.id}))
            if ended.status == "answered" and previews.REPLACED not in (reply.note or ""):
                reply = replace(reply, note=f"{reply.note or ''} {previews.REPLACED}".strip())
        return reply

    async def _exchange(
        self, question: str, run: Run, conversation: str | None, work: Callable[[list[Exchange]], Awaitable[Reply]]
    ) -> Answer:
        started = time.perf_counter()
        try:
            history = await self._history(run.identity, conversation)
            reply = await work(history)
        except UserError as error:
            reply = Reply(BUILT_IN, text=escape(error), status="error")
        except Exception:
            log.exception("A question failed")
            reply = Reply(BUILT_IN, text=UNEXPECTED_FAILURE, status="error")
        elapsed_ms = round((time.perf_counter() - started) * 1000, 1)
        trace = Trace(provider=reply.provider, elapsed_ms=elapsed_ms, steps=run.steps)
        answer = compose(reply, trace, conversation or uuid.uuid4().hex)
        try:
            await asyncio.to_thread(self.conversations.add, run.identity, question, answer, run.memory)
        except UserError as error:  # the answer is true, and a write may have happened: it must still be shown
            log.warning("The answer was not added to the history: %s", error)
        return answer

    async def _history(self, identity: Identity, conversation: str | None) -> list[Exchange]:
        if conversation is None:
            return []
        most = 1 if isinstance(self.provider, Planner) else REMEMBERED_EXCHANGES  # only a model reads further back
        return await asyncio.to_thread(self.conversations.history, identity, conversation, most)


@asynccontextmanager
async def open_assistant(
    workspace: Workspace, provider: Provider | None = None, started: Child | None = None
) -> AsyncIterator[Assistant]:
    provider = provider or provider_from_environment()
    state = State(workspace.state_location)
    try:
        async with ToolClient(connector_for(workspace, started)) as tools, opened(provider):
            yield Assistant(tools, provider, state)
    finally:
        state.close()
        await asyncio.to_thread(telemetry.shut_down)
