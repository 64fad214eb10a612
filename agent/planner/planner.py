"""The planner as a provider: make the plan's calls, then end with their results."""

from agent.loop import BUILT_IN
from agent.planner.plan import Plan
from agent.planner.question import Question
from agent.planner.router import route
from agent.turn import Reply, ToolCall, Turn
from core.envelope import Envelope

TICKET_OFFER = "Open a ticket about this"


class Planner:
    def plan(self, turn: Turn) -> Plan:
        if "plan" not in turn.scratch:
            turn.scratch["plan"] = route(
                Question(turn.question, turn.links), turn.history[-1] if turn.history else None
            )
        plan: Plan = turn.scratch["plan"]
        return plan

    async def next_step(self, turn: Turn) -> Reply:
        plan = self.plan(turn)
        turn.memory.clear()
        turn.memory.update(plan.memory)
        if not plan.calls:
            return Reply(BUILT_IN, text=plan.text, status=plan.status, suggestions=plan.suggestions)

        # A model that failed halfway may already have made some of these calls.
        if missing := tuple(call for call in plan.calls if _result_of(call, turn) is None):
            return Reply(BUILT_IN, calls=missing)
        results = [result for call in plan.calls if (result := _result_of(call, turn))]
        if plan.otherwise and all(result.status == "abstained" for result in results):
            second_try = _result_of(plan.otherwise, turn)
            if second_try is None:
                return Reply(BUILT_IN, calls=(plan.otherwise,))
            results = results if second_try.status == "abstained" else [second_try]

        if any(result.status == "clarify" for result in results):
            turn.memory["awaiting"] = True
        unanswered = results[0].status in ("abstained", "related") and turn.memory.get("intent") != "metric"
        if unanswered:
            turn.memory.setdefault("question", turn.question)
        offers = (*plan.suggestions, *[TICKET_OFFER] * unanswered)
        return Reply(BUILT_IN, results=tuple(results), suggestions=offers)


def _result_of(call: ToolCall, turn: Turn) -> Envelope | None:
    for past in turn.rounds:
        for made, result in zip(past.reply.calls, past.results, strict=True):
            if (made.name, made.arguments) == (call.name, call.arguments):
                return result
    return None
