"""What a reading of the question comes to."""

from dataclasses import dataclass, field
from typing import Any

from agent.turn import ToolCall
from core.envelope import Status


@dataclass(frozen=True)
class Plan:
    """Calls whose results are the answer; or, with no calls, words of the planner's own that state no company fact."""

    calls: tuple[ToolCall, ...] = ()
    text: str | None = None
    status: Status | None = None
    suggestions: tuple[str, ...] = ()
    memory: dict[str, Any] = field(default_factory=dict)  # the slots that a follow-up may reuse
    otherwise: ToolCall | None = None  # tried if every call abstains
