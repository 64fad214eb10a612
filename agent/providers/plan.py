"""The server's reading, as the chain of models needs it."""

from dataclasses import dataclass

from agent.turn import ToolCall
from core.envelope import Status
from core.reading import Reading


@dataclass(frozen=True)
class Plan:
    reading: Reading

    @property
    def calls(self) -> tuple[ToolCall, ...]:
        return tuple(ToolCall(call.name, call.arguments) for call in self.reading.calls)

    @property
    def status(self) -> Status | None:
        """Of the reading's own reply, when it makes no call."""
        replies = [part.reply for part in self.reading.parts if part.reply]
        return replies[0].status if replies and not self.calls else None

    @property
    def suggestions(self) -> tuple[str, ...]:
        return tuple(offer for part in self.reading.parts if part.reply for offer in part.reply.suggestions)

    @property
    def refuses(self) -> bool:
        return any(part.reply and part.reply.status == "refused" for part in self.reading.parts)
