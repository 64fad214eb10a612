"""Reading questions about workforce figures."""

from typing import Any

from agent.planner.plan import Plan
from agent.planner.question import Question


def plan_metric(question: Question, memory: dict[str, Any]) -> Plan | None:
    """None if the question is not about workforce figures. `memory` is the previous plan's."""
    return None
