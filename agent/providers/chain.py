"""A provider that tries each model in turn, skips them when the planner is enough, and falls back to the planner."""

import asyncio
import logging
import math
import time
from collections.abc import Mapping, Sequence
from dataclasses import replace

from agent.check import CheckedAnswer, check_answer, verifying
from agent.loop import BUILT_IN, MAX_CALLS_PER_STEP
from agent.planner import Planner
from agent.providers import final_reply, plan_cache
from agent.providers.failures import Cause, ModelError
from agent.providers.messages import Completion, ModelRequest, TextMessage
from agent.providers.model import Model
from agent.providers.plan import SEARCH, Plan
from agent.providers.prompt import CHARACTERS_A_TOKEN, build_request
from agent.providers.question_state import QuestionState
from agent.providers.shortlist import MORE_TOOLS, usable, with_companions
from agent.providers.vetting import BadCallError, vetted
from agent.turn import Reply, ToolCall, Turn
from core.answer import Step

NO_MODEL = "No language model could answer, so the built-in planner did."
_MOST_ADVICE = 4
_TRY_AGAIN = "Call one of the tools that you were given, with valid JSON arguments."
_OUTCOMES = {
    "passed": "The model's words agree with the tools' results.",
    "sent_back": "The model's words went back to it for a repair.",
    "trimmed": "The sentences that failed are not shown.",
    "withheld": "The model's words are not shown.",
}

log = logging.getLogger(__name__)


class Chain:
    def __init__(
        self, models: Sequence[Model], deadline: float, roles: Mapping[str, str] | None = None, always: bool = False
    ) -> None:
        """`roles` names the model that goes first for a kind of step. `always` lets a model route every question."""
        self.models = models
        self.deadline = deadline
        self.roles = roles or {}
        self.always = always
        self.planner = Planner()

    async def next_step(self, turn: Turn) -> Reply:
        if "chain" not in turn.scratch:
            turn.scratch["chain"] = QuestionState(
                turn, Plan(turn.links.reading), time.monotonic() + self.deadline, self.always
            )
        state: QuestionState = turn.scratch["chain"]
        if state.plan.refuses or not state.plan.reading.parts:  # such a message is never sent to a model
            return await self.planner.next_step(turn)
        try:
            if state.note is None and (reply := await self._without_a_model(state) or await self._with_models(state)):
                return reply
        except Exception:  # a model can send anything at all, and the planner can still answer
            log.exception("A model's reply could not be handled")
        state.note = state.note or final_reply.BY_THE_PLANNER
        return replace(await self.planner.next_step(turn), note=state.note)

    async def _without_a_model(self, state: QuestionState) -> Reply | None:
        """The next step if it needs no model: the planner's calls, a cached plan, or the planner's answer.

        The planner answers only if its reading is sure and a model could add nothing.
        """
        if state.is_prepared:
            return None
        if state.plan.is_sure:
            reply = await self.planner.next_step(state.turn)
            if reply.calls or not final_reply.wants_reading(reply, state.turn.results):
                return reply
        elif calls := _pending_planned_calls(state):
            return Reply(BUILT_IN, calls=calls)
        state.is_prepared = True
        return None if final_reply.needs_no_words(state) else await plan_cache.recall(state)

    async def _with_models(self, state: QuestionState) -> Reply | None:
        """The next calls or the final reply, trying each model in turn; None hands the question to the planner."""
        if state.ended_by is None and final_reply.needs_no_words(state):
            state.ended_by = state.turn.rounds[-1].reply.provider
        for model in self._in_order(state):
            if state.ended_by is None and self._is_ready(model, state):
                started = time.perf_counter()
                try:
                    if calls := await self._step(model, state):
                        return calls
                except ModelError as failure:
                    self._move_on(model, failure, state, time.perf_counter() - started)
                state.ended_by = state.draft and state.draft[0]  # a draft stands even if its repair failed
        if state.ended_by is None:
            reply = final_reply.without_models(state, NO_MODEL)
            state.note = None if reply else NO_MODEL
            return reply
        if self.always and (second_opinion := _pending_planned_calls(state)):
            return Reply(BUILT_IN, calls=second_opinion)
        reply = final_reply.conclude(state, state.ended_by)
        if reply and reply.shown and not self.always:
            await plan_cache.keep(state, reply)
        return reply

    def _in_order(self, state: QuestionState) -> list[Model]:
        last = [call.name for past in state.turn.rounds[-1:] for call in past.reply.calls]
        is_failed_query = "run_sql" in last and any(r.status != "answered" for r in state.turn.rounds[-1].results)
        role = "sql" if "describe_schema" in last or is_failed_query else "reading" if last else "routing"
        writers = [model for model in self.models if not model.setting.only_verifies]
        return sorted(writers, key=lambda model: model.name != self.roles.get(role))

    def _is_ready(self, model: Model, state: QuestionState) -> bool:
        if model.name in state.failed:
            return False
        if state.seconds_left <= 0:
            cause, summary = "deadline", f"The models had {self.deadline:g} seconds for this question."
        elif resting := model.resting():
            cause, summary = "cooling_down", f"{resting[1]} It rests for another {math.ceil(resting[0])} s."
        else:
            return True
        state.failed.add(model.name)
        state.turn.record(
            Step(kind="fallback", name=model.name, title="Skipped a model", result=_trace_result(cause, summary))
        )
        return False

    def _move_on(self, model: Model, failure: ModelError, state: QuestionState, seconds: float) -> None:
        log.warning("%s: %s", model.name, failure)
        state.failed.add(model.name)
        for other in self.models:
            shares_the_key = failure.cause is Cause.BAD_KEY and failure.detail != "HTTP 403"  # 403 can be per model
            if other is model or (shares_the_key and other.setting.provider == model.setting.provider):
                other.rest_after(failure)
        why, elapsed_ms = _trace_result(failure.cause.value, str(failure)), round(seconds * 1000, 1)
        state.turn.record(Step(kind="fallback", name=model.name, title="Moved on", result=why, elapsed_ms=elapsed_ms))

    async def _step(self, model: Model, state: QuestionState) -> Reply | None:
        """Ask the model for its next tool calls. Returns None once it has written its final text."""
        if _met_an_error_twice(model, state):
            raise ModelError(Cause.BAD_CALL, "its calls failed twice")
        notes: list[TextMessage] = []
        while True:  # bounded: one repair, one corrected call and two requests for more tools
            try:
                request = build_request(state, model, notes)
                completion = await model.complete(request, state.seconds_left, state.turn.record)
                if not completion.calls:
                    if not (notes := await self._after_checking(completion.text, model, state)):
                        return None
                elif not _add_requested_tools(completion, state):
                    return Reply(model.name, calls=vetted(completion.calls, state), native=completion.native)
            except ModelError as failure:
                notes = [*notes, _correction(failure, model, state)]

    async def _after_checking(self, text: str, model: Model, state: QuestionState) -> list[TextMessage]:
        """Check the model's text, and return the messages that ask for its one repair; empty if the turn is over."""
        started, placeholders = time.perf_counter(), state.placeholders()
        checked = await asyncio.to_thread(check_answer, placeholders.restore(text), state.evidence())
        seconds = time.perf_counter() - started
        await self._verify(checked, state)
        may_repair = state.draft is None and not state.plan.is_small_talk
        if state.draft is None or not checked.faults or len(checked.kept) >= len(state.draft[1].kept):
            state.draft = model.name, checked
        outcome = "withheld" if state.draft[1].kind == "nothing" else "trimmed"
        outcome = "passed" if not checked.faults else "sent_back" if may_repair else outcome
        result = {"outcome": outcome, "faults": sorted({f.kind for f in checked.faults}), "summary": _OUTCOMES[outcome]}
        elapsed_ms = round(seconds * 1000, 1)
        state.turn.record(
            Step(kind="check", name="answer", title="Check the answer", result=result, elapsed_ms=elapsed_ms)
        )
        if outcome != "sent_back":
            return []
        advice = placeholders.hide("; ".join(fault.advice for fault in checked.faults[:_MOST_ADVICE]))
        again = f"Not shown yet: {advice}. Write the whole answer again, and keep the other sentences."
        return [TextMessage("assistant", text[:1200]), TextMessage("user", again)]

    async def _verify(self, checked: CheckedAnswer, state: QuestionState) -> None:
        """Have the verifier model reject sentences. If it fails, the rule-based check stands and the trace says so."""
        model = next((model for model in self.models if model.name == self.roles.get("verifier")), None)
        if model is None or checked.kind != "answer" or not self._is_ready(model, state):
            return
        room = int(model.budget.input_tokens * CHARACTERS_A_TOKEN) - len(verifying.INSTRUCTIONS)
        asked = TextMessage("user", state.placeholders().hide(verifying.question_about(checked, room)))
        started = time.perf_counter()
        try:
            completion = await model.complete(
                ModelRequest(verifying.INSTRUCTIONS, (asked,), ()), state.seconds_left, state.turn.record
            )
            if not verifying.mark_rejected(checked, completion.text):
                raise ModelError(Cause.MALFORMED, "not a ruling on each sentence")
        except ModelError as failure:
            self._move_on(model, failure, state, time.perf_counter() - started)


def _pending_planned_calls(state: QuestionState) -> tuple[ToolCall, ...]:
    """The reading's sure calls and policy searches that have not run yet. Skips writes if one is already previewed."""
    previewed = any(result.action for result in state.turn.results)
    writes = {spec.name for spec in state.turn.tools if spec.writes and previewed}
    known = [call for call in state.plan.calls if call.name == SEARCH or call in state.plan.sure_calls]
    return tuple(call for call in known if not state.turn.result_of(call) and call.name not in writes)[
        :MAX_CALLS_PER_STEP
    ]


def _met_an_error_twice(model: Model, state: QuestionState) -> bool:
    rounds = [past for past in state.turn.rounds if past.reply.provider == model.name]
    return sum(any(result.status == "error" for result in past.results) for past in rounds) > 1


def _trace_result(cause: str, summary: str) -> dict[str, str]:
    return {"cause": cause, "summary": summary}


def _correction(failure: ModelError, model: Model, state: QuestionState) -> TextMessage:
    if failure.cause is not Cause.BAD_CALL or model.name in state.corrected:
        raise failure
    state.corrected.add(model.name)
    why = _trace_result(failure.cause.value, str(failure))
    state.turn.record(Step(kind="check", name="tool_call", title="Asked for a corrected call", result=why))
    advice = failure.advice if isinstance(failure, BadCallError) else _TRY_AGAIN
    return TextMessage("user", f"Your tool call was not run. {advice}")


def _add_requested_tools(completion: Completion, state: QuestionState) -> bool:
    """Offer the tools that the model asked for with `more_tools`. Returns False if it asked for none."""
    asked = [str(call.arguments) for call in completion.calls if call.name == MORE_TOOLS]
    if not asked:
        return False
    new = [name for name in usable(state.turn) if name not in state.offered and name in " ".join(asked)]
    if not new or state.widened >= 2:
        raise BadCallError("no such tool", _TRY_AGAIN)
    state.widened += 1
    state.offered += with_companions(new)
    return True
