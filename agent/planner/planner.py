"""Turning a linked question into tool calls, with no model."""

from agent.loop import BUILT_IN
from agent.turn import Reply, ToolCall, Turn


class Planner:
    async def next_step(self, turn: Turn) -> Reply:
        if not turn.rounds:
            return Reply(BUILT_IN, calls=(ToolCall("search_policies", {"query": turn.question}),))
        return Reply(BUILT_IN, results=turn.rounds[-1].results)
