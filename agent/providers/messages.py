"""A request to a model and its reply, in no provider's form. Everything here already holds placeholders."""

from dataclasses import dataclass
from typing import Any, Literal, Protocol

from agent.turn import ToolCall


@dataclass(frozen=True)
class Said:
    role: Literal["user", "assistant"]
    text: str


@dataclass(frozen=True)
class Called:
    """One round of tool calls, with a result for each."""

    calls: tuple[ToolCall, ...]
    results: tuple[str, ...]
    native: Any = None  # set only for the model that made these calls


@dataclass(frozen=True)
class Offer:
    name: str
    description: str
    parameters: dict[str, Any]


@dataclass(frozen=True)
class Request:
    system: str
    messages: tuple[Said | Called, ...]
    tools: tuple[Offer, ...]


@dataclass(frozen=True)
class Completion:
    text: str  # never the model's reasoning
    calls: tuple[ToolCall, ...] = ()
    native: Any = None
    input_tokens: int | None = None
    output_tokens: int | None = None


class Adapter(Protocol):
    """One SDK. Its errors are left as they are, for `failures.failure_from` to read."""

    async def complete(self, request: Request) -> Completion: ...

    async def knows_model(self) -> bool: ...

    async def close(self) -> None: ...
