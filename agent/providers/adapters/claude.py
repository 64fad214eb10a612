"""Anthropic's Messages API."""

import hashlib
import json
from dataclasses import dataclass
from typing import Any

from anthropic import AsyncAnthropic

from agent.providers.failures import Cause, ModelError
from agent.providers.messages import Completion, ModelRequest, TextMessage, ToolRound
from agent.providers.settings import ModelSetting
from agent.turn import ToolCall

_THINKING = ("thinking", "redacted_thinking")
_CUT_SHORT = {
    "refusal": Cause.BLOCKED,
    "max_tokens": Cause.MALFORMED,
    "model_context_window_exceeded": Cause.TOO_LARGE,
    "schema_enforcement_failed": Cause.BAD_CALL,
}


@dataclass(frozen=True)
class _Reply:
    blocks: list[dict[str, Any]]
    follows: str  # the fingerprint of the request that it answered


class Claude:
    def __init__(self, setting: ModelSetting) -> None:
        self._model = setting.model
        self._output_tokens = setting.budget().output_tokens
        base_url = setting.base_url or "https://api.anthropic.com"
        self._client = AsyncAnthropic(api_key=setting.key, base_url=base_url, timeout=setting.timeout, max_retries=0)
        self._messages = self._client.messages  # the SDK imports it on first use

    async def complete(self, request: ModelRequest) -> Completion:
        sent: dict[str, Any] = {"system": request.system, "messages": []}
        if request.tools:
            sent["tools"] = [
                {"name": o.name, "description": o.description, "input_schema": o.parameters} for o in request.tools
            ]
        for message in request.messages:
            sent["messages"] += _entries(message, sent)
        response = await self._messages.create(model=self._model, max_tokens=self._output_tokens, **sent)
        if not isinstance(getattr(response, "content", None), list):
            raise ModelError(Cause.MALFORMED)
        if response.stop_reason in _CUT_SHORT:
            raise ModelError(_CUT_SHORT[response.stop_reason])
        uses = [block for block in response.content if block.type == "tool_use"]
        if not all(isinstance(use.input, dict) for use in uses):
            raise ModelError(Cause.BAD_CALL, "its arguments are not a JSON object")
        return Completion(
            text="".join(block.text for block in response.content if block.type == "text"),
            calls=tuple(ToolCall(use.name, use.input, use.id) for use in uses),
            native=_Reply([block.to_dict() for block in response.content], _fingerprint(sent)),
            input_tokens=getattr(response.usage, "input_tokens", None),
            output_tokens=getattr(response.usage, "output_tokens", None),
        )

    async def close(self) -> None:
        await self._client.close()


def _fingerprint(sent: dict[str, Any]) -> str:
    return hashlib.sha256(json.dumps(sent).encode()).hexdigest()


def _replayed(reply: _Reply, before: dict[str, Any]) -> list[dict[str, Any]]:
    """The blocks of an earlier reply to send back, without its thinking if what came before has changed.

    Thinking is signed together with the instructions, tools and messages before it, and is refused if any differ.
    """
    is_unchanged = reply.follows == _fingerprint(before)
    return [block for block in reply.blocks if is_unchanged or block["type"] not in _THINKING]


def _entries(message: TextMessage | ToolRound, before: dict[str, Any]) -> list[Any]:
    if isinstance(message, TextMessage):
        return [{"role": message.role, "content": message.text}]
    own = _replayed(message.native, before) if message.native else []
    uses = own or [
        {"type": "tool_use", "id": call.id, "name": call.name, "input": call.arguments} for call in message.calls
    ]
    ids = [block["id"] for block in uses if block["type"] == "tool_use"]
    results = [
        {"type": "tool_result", "tool_use_id": use_id, "content": result}
        for use_id, result in zip(ids, message.results, strict=True)
    ]
    return [{"role": "assistant", "content": uses}, {"role": "user", "content": results}]
