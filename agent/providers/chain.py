"""The chain of models, which is itself a provider. It moves on only after a failure, and ends in the planner."""

import logging
import math
import time
from collections.abc import Sequence
from dataclasses import replace

from agent.check import Checked, check_answer
from agent.loop import BUILT_IN
from agent.planner import Planner
from agent.providers import endings
from agent.providers.failures import Cause, ModelError
from agent.providers.messages import Completion, Said
from agent.providers.model import Model
from agent.providers.plan import Plan
from agent.providers.prompt import build_request
from agent.providers.shortlist import MORE_TOOLS, usable, with_companions
from agent.providers.vetting import BadCallError, vetted
from agent.providers.work import Work
from agent.turn import Reply, Turn
from core.answer import Step

NO_MODEL = "No language model could answer, so the built-in planner did."
_MOST_ADVICE = 4
_TRY_AGAIN = "Call one of the tools that you were given, with valid JSON arguments."

log = logging.getLogger(__name__)


class Chain:
    def __init__(self, models: Sequence[Model], deadline: float) -> None:
        self.models = models
        self.deadline = deadline
        self.planner = Planner()

    async def next_step(self, turn: Turn) -> Reply:
        if "work" not in turn.scratch:
            turn.scratch["work"] = Work(turn, Plan(turn.links.reading), time.monotonic() + self.deadline)
        work: Work = turn.scratch["work"]
        if work.plan.refuses:  # no part of such a message leaves the machine
            return await self.planner.next_step(turn)
        try:
            if work.note is None and (reply := await self._with_models(work)):
                return reply
        except Exception:  # a model can send anything at all, and the planner can still answer
            log.exception("A model's reply could not be handled")
        work.note = work.note or endings.BY_THE_PLANNER
        return replace(await self.planner.next_step(turn), note=work.note)

    async def _with_models(self, work: Work) -> Reply | None:
        """None hands the question to the planner."""
        if work.written is None and endings.needs_no_words(work):
            work.written = work.turn.rounds[-1].reply.provider, None
        for model in self.models:
            if work.written is None and self._is_ready(model, work):
                started = time.perf_counter()
                try:
                    if calls := await self._step(model, work):
                        return calls
                except ModelError as failure:
                    self._move_on(model, failure, work, time.perf_counter() - started)
        if work.written is None:
            reply = endings.without_models(work, NO_MODEL)
            work.note = None if reply else NO_MODEL
            return reply
        if second_opinion := endings.second_opinion(work):
            return Reply(BUILT_IN, calls=second_opinion)
        return endings.conclude(work, *work.written)

    def _is_ready(self, model: Model, work: Work) -> bool:
        if model.name in work.failed:
            return False
        if work.seconds_left <= 0:
            cause, summary = "deadline", f"The models had {self.deadline:g} seconds for this question."
        elif resting := model.resting():
            cause, summary = "cooling_down", f"{resting[1]} It rests for another {math.ceil(resting[0])} s."
        else:
            return True
        work.failed.add(model.name)
        work.turn.record(Step(kind="fallback", name=model.name, title="Skipped a model", result=_why(cause, summary)))
        return False

    def _move_on(self, model: Model, failure: ModelError, work: Work, seconds: float) -> None:
        log.warning("%s: %s", model.name, failure)
        work.failed.add(model.name)
        for other in self.models:
            shares_the_key = failure.cause is Cause.BAD_KEY and failure.detail != "HTTP 403"  # may be for one model
            if other is model or (shares_the_key and other.setting.provider == model.setting.provider):
                other.rest_after(failure)
        why, elapsed_ms = _why(failure.cause.value, str(failure)), round(seconds * 1000, 1)
        work.turn.record(Step(kind="fallback", name=model.name, title="Moved on", result=why, elapsed_ms=elapsed_ms))

    async def _step(self, model: Model, work: Work) -> Reply | None:
        """The model's next calls; or None, once it has ended the turn."""
        if _met_an_error_twice(model, work):
            raise ModelError(Cause.BAD_CALL, "its calls failed twice")
        notes: list[Said] = []
        while True:  # each way round can be taken once, or until no tool is left to offer
            try:
                request = build_request(work, model, notes)
                completion = await model.complete(request, work.seconds_left, work.turn.record)
                if not completion.calls:
                    if not (notes := _after_checking(completion.text, model, work)):
                        return None
                elif not _offers_more(completion, work):
                    return Reply(model.name, calls=vetted(completion.calls, work), native=completion.native)
            except ModelError as failure:
                notes = [*notes, _correction(failure, model, work)]


def _met_an_error_twice(model: Model, work: Work) -> bool:
    rounds = [past for past in work.turn.rounds if past.reply.provider == model.name]
    return sum(any(result.status == "error" for result in past.results) for past in rounds) > 1


def _why(cause: str, summary: str) -> dict[str, str]:
    return {"cause": cause, "summary": summary}


def _correction(failure: ModelError, model: Model, work: Work) -> Said:
    if failure.cause is not Cause.BAD_CALL or model.name in work.corrected:
        raise failure
    work.corrected.add(model.name)
    why = _why(failure.cause.value, str(failure))
    work.turn.record(Step(kind="check", name="tool_call", title="Asked for a corrected call", result=why))
    advice = failure.advice if isinstance(failure, BadCallError) else _TRY_AGAIN
    return Said("user", f"Your tool call was not run. {advice}")


def _offers_more(completion: Completion, work: Work) -> bool:
    asked = [str(call.arguments) for call in completion.calls if call.name == MORE_TOOLS]
    if not asked:
        return False
    new = [name for name in usable(work.turn) if name not in work.offered and name in " ".join(asked)]
    if not new or work.widened >= 2:
        raise BadCallError("no such tool", _TRY_AGAIN)
    work.widened += 1
    work.offered += with_companions(new)
    return True


def _after_checking(text: str, model: Model, work: Work) -> list[Said]:
    """What to tell the model for its one repair; or nothing, and the turn is ended."""
    started, placeholders = time.perf_counter(), work.placeholders()
    checked = check_answer(placeholders.restore(text), work.evidence())
    is_small_talk = not work.plan.calls and not work.turn.rounds and work.plan.status == "answered"
    outcome = "passed" if not checked.faults else "withheld" if work.repaired or is_small_talk else "sent_back"
    work.turn.record(_check_step(checked, outcome, time.perf_counter() - started))
    if outcome != "sent_back":
        work.written = model.name, None if checked.faults else checked
        return []
    work.repaired = True
    advice = placeholders.hide("; ".join(fault.advice for fault in checked.faults[:_MOST_ADVICE]))
    return [Said("assistant", text[:1200]), Said("user", f"That was not shown: {advice}. Try once more.")]


def _check_step(checked: Checked, outcome: str, seconds: float) -> Step:
    kinds = sorted({fault.kind for fault in checked.faults})
    summary = {
        "passed": "The model's words agree with the tools' results.",
        "sent_back": "The model's words went back to it for a repair.",
        "withheld": "The model's words are not shown.",
    }[outcome]
    result = {"outcome": outcome, "faults": kinds, "summary": summary}
    return Step(
        kind="check", name="answer", title="Check the answer", result=result, elapsed_ms=round(seconds * 1000, 1)
    )
