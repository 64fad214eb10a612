"""A view of the server's reading of a question: its tool calls, and how sure it is."""

from dataclasses import dataclass

from agent.turn import ToolCall
from core.reading import Reading, ReadQuestion

SEARCH = "search_policies"


@dataclass(frozen=True)
class Plan:
    reading: Reading

    @property
    def calls(self) -> tuple[ToolCall, ...]:
        return tuple(ToolCall(call.name, call.arguments) for call in self.reading.calls)

    @property
    def sure_calls(self) -> tuple[ToolCall, ...]:
        parts = filter(_is_sure, self.reading.parts)
        return tuple(ToolCall(call.name, call.arguments) for part in parts for call in part.calls)

    @property
    def is_sure(self) -> bool:
        return all(map(_is_sure, self.reading.parts))

    @property
    def gives_up(self) -> bool:
        """Whether the planner would abstain on every part of the question."""
        return all(part.reply and part.reply.status == "abstained" for part in self.reading.parts)

    @property
    def is_small_talk(self) -> bool:
        return all(part.reply and part.reply.status == "answered" for part in self.reading.parts)

    @property
    def suggestions(self) -> tuple[str, ...]:
        return tuple(offer for part in self.reading.parts if part.reply for offer in part.reply.suggestions)

    @property
    def refuses(self) -> bool:
        return any(part.reply and part.reply.status == "refused" for part in self.reading.parts)


def _is_sure(part: ReadQuestion) -> bool:
    """Whether the reading can be relied on.

    An "I can't" is not sure: a model with SQL or another language may do what the planner cannot.
    """
    cannot = part.reply is not None and part.reply.status == "abstained" and part.intent != "off_topic"
    return part.sure and not part.unused and not cannot
