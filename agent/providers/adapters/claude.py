"""Anthropic's Messages API."""

from typing import Any

from anthropic import AsyncAnthropic

from agent.providers.failures import Cause, ModelError
from agent.providers.messages import Called, Completion, Request, Said
from agent.providers.settings import ModelSetting
from agent.turn import ToolCall

OUTPUT_TOKENS = 2000  # its thinking counts against the cap
_CUT_SHORT = {
    "refusal": Cause.BLOCKED,
    "max_tokens": Cause.MALFORMED,
    "model_context_window_exceeded": Cause.TOO_LARGE,
    "schema_enforcement_failed": Cause.BAD_CALL,
}


class Claude:
    def __init__(self, setting: ModelSetting) -> None:
        self._model = setting.model
        base_url = setting.base_url or "https://api.anthropic.com"
        self._client = AsyncAnthropic(api_key=setting.key, base_url=base_url, timeout=setting.timeout, max_retries=0)
        self._messages = self._client.messages  # the SDK imports it on first use

    async def complete(self, request: Request) -> Completion:
        response = await self._messages.create(
            model=self._model,
            max_tokens=OUTPUT_TOKENS,
            system=request.system,
            messages=[entry for message in request.messages for entry in _entries(message)],
            tools=[{"name": o.name, "description": o.description, "input_schema": o.parameters} for o in request.tools],
        )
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
            native=[block.to_dict() for block in response.content],  # signed thinking has to be sent back
            input_tokens=getattr(response.usage, "input_tokens", None),
            output_tokens=getattr(response.usage, "output_tokens", None),
        )

    async def knows_model(self) -> bool:
        return bool((await self._client.models.retrieve(self._model)).id)

    async def close(self) -> None:
        await self._client.close()


def _entries(message: Said | Called) -> list[Any]:
    if isinstance(message, Said):
        return [{"role": message.role, "content": message.text}]
    uses = message.native or [
        {"type": "tool_use", "id": call.id, "name": call.name, "input": call.arguments} for call in message.calls
    ]
    ids = [block["id"] for block in uses if block["type"] == "tool_use"]
    results = [
        {"type": "tool_result", "tool_use_id": use_id, "content": result}
        for use_id, result in zip(ids, message.results, strict=True)
    ]
    return [{"role": "assistant", "content": uses}, {"role": "user", "content": results}]
