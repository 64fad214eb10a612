"""The chat page. The browser sends only a conversation's id; its content and owner are looked up on the server."""

import asyncio
import uuid
from collections.abc import AsyncIterator
from dataclasses import replace
from datetime import timedelta
from typing import Any

import gradio as gr

from agent.assistant import require_askable
from agent.previews import settled_actions
from agent.withholding import still_open
from core.answer import Step
from core.links import CallerInfo
from state.database import StateUnavailableError
from state.tables.base import now
from web import history
from web.desk import NotAllowedError
from web.feedback import give_feedback
from web.pages.personas import persona_who_may
from web.pages.wiring import LOADING, PageVisit, Site, panel, tell

SHOWN_EXCHANGES = 40
QUIET_SECONDS = 0.15  # steps that end within this are shown together
SLOW_SECONDS = 8
RESUMED_WITHIN = timedelta(hours=8)  # after a longer pause, the page opens on the first screen

Updates = dict[Any, Any]


class ShownConversation:
    def __init__(self) -> None:
        self.conversation = gr.Textbox(visible=False)
        # The ticket number of the last question answered. It tells the browser to drop that question from its queue.
        self.answered = gr.Textbox(visible=False)
        with gr.Row(elem_id="chat"):
            self.earlier = panel("earlier", "start", "resume", "forget")
            with gr.Column(elem_id="thread"):
                with gr.Column(elem_id="scroll"):
                    self.today = panel("today", "refresh", "count")
                    self.transcript = panel("transcript", "cite", "settle", "rate", "again", value=LOADING)
                    self.live = panel("live", "send")
                self.question = gr.Textbox(
                    label="Your question",
                    placeholder="Ask about a policy, a request or a figure",
                    show_label=False,
                    container=False,
                    max_lines=6,
                    submit_btn=True,
                    autofocus=True,
                    elem_id="question",
                )
        self.parts = [self.conversation, self.earlier, self.transcript, self.live]

    async def latest(self, visit: PageVisit, caller: CallerInfo) -> Updates:
        found = await asyncio.to_thread(history.list_conversations, visit.desk.state, visit.identity, 1)
        is_recent = found and now() - found[0].last_at < RESUMED_WITHIN
        return await self._show(visit, found[0].id if is_recent else "", caller)

    async def ask(self, visit: PageVisit, conversation: str, question: str) -> AsyncIterator[Updates]:
        require_askable(question)
        visit.desk.rate_limit.admit(visit.identity)
        conversation = conversation or uuid.uuid4().hex
        steps: dict[int, Step] = {}  # a step is reported when it starts, and again when it ends
        asking = visit.desk.assistant.ask(question, visit.identity, conversation, lambda s: steps.update({id(s): s}))
        task, loop = asyncio.create_task(asking), asyncio.get_running_loop()
        slow_from, shown = loop.time() + SLOW_SECONDS, ""
        while not (await asyncio.wait([task], timeout=QUIET_SECONDS))[0]:
            waiting = {"starting": visit.desk.assistant.tools.is_starting, "slow": loop.time() > slow_from}
            live = visit.render("live.html", question=question, steps=steps.values(), **waiting)
            if live != shown:
                yield {self.live: live}
                shown = live
        updates = await self._show(visit, conversation, unsaved=history.HistoryEntry(question, task.result()))
        yield updates | {self.answered: visit.field("ticket")}

    async def settle(self, visit: PageVisit, conversation: str) -> Updates:
        agreed = visit.field("choice") == "confirm"
        answer = await visit.desk.assistant.settle(visit.field("action"), agreed, visit.identity, conversation or None)
        return await self._show(visit, answer.conversation)

    async def start(self, visit: PageVisit) -> Updates:
        return await self._show(visit, "")

    async def resume(self, visit: PageVisit) -> Updates:
        return await self._show(visit, visit.field("conversation"))

    async def forget(self, visit: PageVisit, conversation: str) -> Updates:
        chosen = visit.field("conversation") or None
        await asyncio.to_thread(history.delete_history, visit.desk.state, visit.identity, chosen)
        tell("The conversation was deleted." if chosen else "Your history was deleted.")
        return await self._show(visit, "" if chosen in (None, conversation) else conversation)

    async def _show(
        self,
        visit: PageVisit,
        conversation: str,
        caller: CallerInfo | None = None,
        unsaved: history.HistoryEntry | None = None,
    ) -> Updates:
        entries, earlier = await asyncio.to_thread(_read, visit, conversation, unsaved)
        entries = await _still_open(visit, entries, unsaved)
        if entries:
            transcript = visit.render(
                "transcript.html",
                entries=entries[-SHOWN_EXCHANGES:],
                is_cut=len(entries) > SHOWN_EXCHANGES,
                settled=settled_actions(entry.answer for entry in entries),
                other_persona=await persona_who_may(visit.desk, visit.identity, entries[-1].answer),
            )
        else:
            transcript = visit.render("welcome.html", caller=caller or await visit.desk.caller(visit.identity))
        return {
            self.conversation: conversation if entries else "",
            self.transcript: transcript,
            self.live: "",
            self.earlier: visit.render("earlier.html", conversations=earlier, current=conversation),
        }


def build(site: Site) -> ShownConversation:
    thread = ShownConversation()
    current, parts = [thread.conversation], thread.parts
    # No handler writes to the question box, so what the user is typing is never overwritten. See questions.js.
    thread.question.submit(None, js="() => hrdeskQuestions.submit()")
    asked = site.on(
        thread.live.send,
        thread.ask,
        [*current, thread.question],
        [*parts, thread.answered],
        js="(persona, conversation) => [persona, conversation, hrdeskQuestions.sending()]",
        trigger_mode="multiple",
    )
    asked.success(None, thread.answered, js="(ticket) => hrdeskQuestions.ended(ticket)")
    asked.failure(None, js="() => hrdeskQuestions.ended(null)")  # refused before it reached the handler
    site.on(thread.transcript.settle, thread.settle, current, parts)
    site.on(thread.transcript.rate, rate, trigger_mode="multiple")
    site.on(thread.earlier.start, thread.start, [], parts)
    site.on(thread.earlier.resume, thread.resume, [], parts, trigger_mode="always_last")
    site.on(thread.earlier.forget, thread.forget, current, parts)
    site.on(thread.transcript.again, ask_as_another, outputs=[site.persona])
    return thread


async def rate(visit: PageVisit) -> None:
    answer, rating, note = visit.field("answer"), visit.field("rating"), visit.field("note")
    await asyncio.to_thread(give_feedback, visit.desk.state, visit.identity, answer, rating, note)
    tell("Your report was sent to the operator." if rating == "report" else "Thank you for the feedback.")


async def ask_as_another(visit: PageVisit) -> str:
    """Starts a conversation for the other persona; the change of persona then opens it."""
    persona = visit.field("persona")
    if not visit.desk.workspace.is_demo or persona not in visit.desk.workspace.section("personas"):
        raise NotAllowedError("Only the demo has personas to ask as.")
    await visit.desk.ask(visit.field("question"), visit.identity.model_copy(update={"who": persona}))
    return persona


async def _still_open(
    visit: PageVisit, entries: list[history.HistoryEntry], fresh: history.HistoryEntry | None
) -> list[history.HistoryEntry]:
    stored = [each.answer for each in entries if fresh is None or each.answer.answer_id != fresh.answer.answer_id]
    shown = {each.answer_id: each for each in await still_open(visit.desk.assistant.tools, visit.identity, stored)}
    return [replace(each, answer=shown.get(each.answer.answer_id, each.answer)) for each in entries]


def _read(
    visit: PageVisit, conversation: str, unsaved: history.HistoryEntry | None
) -> tuple[list[history.HistoryEntry], list[history.Conversation]]:
    """Load a conversation and the list of earlier ones. `unsaved` is included even if the database is down."""
    state = visit.desk.state
    try:
        entries = history.read_conversation(state, visit.identity, conversation, SHOWN_EXCHANGES + 1)
        earlier = history.list_conversations(state, visit.identity)
    except StateUnavailableError:
        if unsaved is None:
            raise
        entries, earlier = [], []
    if unsaved and all(entry.answer.answer_id != unsaved.answer.answer_id for entry in entries):
        entries.append(unsaved)
    return entries, earlier
