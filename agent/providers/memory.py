"""A model's turn in the planner's own slots, so that the planner can take a follow-up if the model is down by then."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from pydantic import ValidationError

from agent.planner.metrics.request import MetricRequest
from agent.planner.slots import Slots
from agent.providers.work import Made, Work
from agent.turn import ToolCall

_INTENTS = {
    "check_time_off": "time_off",
    "request_time_off": "request_time_off",
    "list_time_off_requests": "list_time_off",
    "list_approvals": "list_approvals",
    "check_work_abroad": "work_abroad",
    "get_days_abroad": "days_abroad",
    "get_time_off_balance": "balance",
    "check_expense": "expense",
    "check_parental_leave": "parental_leave",
    "check_remote_work": "remote_work",
    "check_benefit": "benefit",
    "get_benefits": "benefits",
    "get_profile": "profile",
}
_USUAL_BREAKDOWNS = ("department", "office", "level", "team")
_SAME_NAME = ("country", "abroad", "arrangement", "category", "amount", "currency", "has_receipt")


def remember(work: Work, shown: Sequence[Made]) -> None:
    memory = work.plan.memory
    if shown and not any(made.result in [each.result for each in work.planned()] for made in shown):
        is_a_metric = shown[0].call.name == "get_metric" and shown[0].result.status == "answered"
        memory = _metric_request(shown[0], work) if is_a_metric else _memory_of(shown[0].call, work.turn.question)
    work.turn.memory.clear()
    work.turn.memory.update(memory)
    if any(made.result.status == "clarify" for made in shown):
        work.turn.memory["awaiting"] = True


def _metric_request(made: Made, work: Work) -> dict[str, Any]:
    given, name = made.call.arguments, made.result.data.get("metric", made.call.arguments["metric"])
    linked = next((link.detail for link in work.turn.links.of("metric") if link.value == name), {})
    timing = linked.get("timing", "period" if " to " in made.result.data.get("period", "") else "point")
    breakdowns = linked.get("breakdowns", {each: each for each in _USUAL_BREAKDOWNS})
    measure = {"name": name, "label": name.replace("_", " "), "timing": timing, "breakdowns": breakdowns}
    first, last = given.get("start"), given.get("end", work.turn.links.caller.today)
    period = {"first": first or last, "last": last, "shape": "range" if first else "as of"}
    request = given | {"measures": [measure], "periods": [period] if first or "end" in given else []}
    with suppress(ValidationError):
        return MetricRequest.model_validate(request).model_dump(mode="json")
    return {}


def _memory_of(call: ToolCall, question: str) -> dict[str, Any]:
    given = call.arguments
    slots = {name: given[name] for name in _SAME_NAME if name in given}
    slots |= {"intent": _INTENTS.get(call.name), "question": question}
    slots |= {"people": [given["person"]]} if "person" in given else {}
    slots |= {"benefits": [given["benefit"]]} if "benefit" in given else {}
    if first := given.get("start") or given.get("on") or given.get("spent_on"):
        last = given.get("end", first)
        slots["periods"] = [{"first": first, "last": last, "shape": "day" if first == last else "range"}]
    for name, unit in (("working_days", "working day"), ("weeks", "week"), ("units", "day")):
        slots |= {"length": (given[name], unit)} if name in given else {}
    with suppress(ValidationError):
        return Slots.model_validate(slots).to_memory()
    return {"question": question}
