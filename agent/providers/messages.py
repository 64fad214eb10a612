"""Provider-neutral model requests and replies. People's names in them are already replaced by placeholders."""

from dataclasses import dataclass, replace
from typing import Any, Literal, Protocol, runtime_checkable

from agent.turn import ToolCall


@dataclass(frozen=True)
class TextMessage:
    role: Literal["user", "assistant"]
    text: str


@dataclass(frozen=True)
class ToolRound:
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
class ModelRequest:
    system: str
    messages: tuple[TextMessage | ToolRound, ...]
    tools: tuple[Offer, ...]

    def with_call_ids(self) -> "ModelRequest":
        """A copy in which every call has a unique id. Providers require one, and the planner's calls have none."""
        taken: set[str] = set()

        def named(call: ToolCall) -> ToolCall:
            call = call if call.id and call.id not in taken else replace(call, id=f"made{len(taken):05}")
            taken.add(call.id)
            return call

        messages = [
            m if isinstance(m, TextMessage) else replace(m, calls=tuple(map(named, m.calls))) for m in self.messages
        ]
        return replace(self, messages=tuple(messages))


@dataclass(frozen=True)
class Completion:
    text: str  # never the model's reasoning
    calls: tuple[ToolCall, ...] = ()
    native: Any = None
    input_tokens: int | None = None
    output_tokens: int | None = None


class Adapter(Protocol):
    """Wraps one provider's SDK. SDK errors propagate, for `failures.failure_from` to classify."""

    async def complete(self, request: ModelRequest) -> Completion: ...

    async def close(self) -> None: ...


@runtime_checkable
class KnowsContext(Protocol):
    """An adapter whose server can be asked how many tokens the model's context holds."""

    context: int | None

    async def survey(self) -> None: ...
