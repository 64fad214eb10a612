"""OpenAI's Responses API, on its own hosts and on Azure. Its reasoning models accept tools only through this API."""

import json
from typing import Any

from openai import AsyncOpenAI, BadRequestError

from agent.providers.adapters.chat import tool_call
from agent.providers.failures import Cause, ModelError
from agent.providers.messages import Completion, ModelRequest, TextMessage, ToolRound
from agent.providers.settings import ModelSetting

# Nothing is stored at the provider, so reasoning has to come back, encrypted, to be sent again.
_REASONING = {"reasoning": {"effort": "low"}, "include": ["reasoning.encrypted_content"]}


class Responses:
    def __init__(self, client: AsyncOpenAI, setting: ModelSetting) -> None:
        self._client, self._setting = client, setting
        self._responses: Any = client.responses  # the SDK imports it on first use
        self._reasoning: dict[str, Any] = _REASONING

    async def complete(self, request: ModelRequest) -> Completion:
        response = await self._create(request)
        if not isinstance(getattr(response, "output", None), list):
            raise ModelError(Cause.MALFORMED)
        parts = [part for item in response.output if item.type == "message" for part in item.content]
        why_cut = getattr(response.incomplete_details, "reason", None)
        if why_cut == "content_filter" or any(part.type == "refusal" for part in parts):
            raise ModelError(Cause.BLOCKED)
        if response.error:
            raise ModelError(Cause.SERVER)
        if response.status == "incomplete":
            raise ModelError(Cause.MALFORMED, "out of output tokens" if why_cut == "max_output_tokens" else "")
        calls = [item for item in response.output if item.type == "function_call"]
        can_replay = all(item.encrypted_content for item in response.output if item.type == "reasoning")
        return Completion(
            text="".join(part.text for part in parts),
            calls=tuple(tool_call(call.name, call.arguments, call.call_id) for call in calls),
            native=[item.to_dict() for item in response.output] if can_replay else None,
            input_tokens=getattr(response.usage, "input_tokens", None),
            output_tokens=getattr(response.usage, "output_tokens", None),
        )

    async def close(self) -> None:
        await self._client.close()

    async def _create(self, request: ModelRequest) -> Any:
        reasoning = self._reasoning
        try:
            return await self._responses.create(
                model=self._setting.model,
                instructions=request.system,
                input=[item for message in request.messages for item in _items(message)],
                # Strict, which is the default here, would make every optional argument required.
                tools=[{"type": "function", "strict": False, **vars(offer)} for offer in request.tools],
                max_output_tokens=self._setting.budget().output_tokens,
                store=False,
                **reasoning,
            )
        except BadRequestError as error:
            # Retry without the reasoning options. The model's name cannot tell us whether it takes them, since Azure
            # deployments have arbitrary names.
            if (error.param or "").partition(".")[0] not in reasoning:
                raise
            self._reasoning = {}
            return await self._create(request)


def _items(message: TextMessage | ToolRound) -> list[dict[str, Any]]:
    if isinstance(message, TextMessage):
        return [{"role": message.role, "content": message.text}]
    asked = message.native or [
        {"type": "function_call", "call_id": call.id, "name": call.name, "arguments": json.dumps(call.arguments)}
        for call in message.calls
    ]
    ids = [item["call_id"] for item in asked if item["type"] == "function_call"]
    results = [
        {"type": "function_call_output", "call_id": call_id, "output": result}
        for call_id, result in zip(ids, message.results, strict=True)
    ]
    return [*asked, *results]
