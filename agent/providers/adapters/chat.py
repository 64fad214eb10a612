"""The chat-completions format: Groq, and servers such as Ollama and vLLM."""

import json
import re
from dataclasses import dataclass
from typing import Any

from agent.providers.failures import Cause, ModelError
from agent.providers.messages import Completion, ModelRequest, Offer, TextMessage, ToolRound
from agent.providers.settings import ModelSetting
from agent.turn import ToolCall

# Some servers leave a model's reasoning in its text, at times without the opening or the closing tag.
_REASONING = re.compile(r"^.*</(?:think|thinking|reasoning)>|<(?:think|thinking|reasoning)>.*$", re.S | re.I)


@dataclass
class Chat:
    client: Any  # AsyncGroq or AsyncOpenAI, which share an interface but no base class
    model: str
    options: dict[str, Any]
    strict_about_null: bool = False

    def __post_init__(self) -> None:
        self._completions = self.client.chat.completions  # the SDK imports it on first use

    async def complete(self, request: ModelRequest) -> Completion:
        messages = [{"role": "system", "content": request.system}]
        messages += [entry for message in request.messages for entry in _entries(message)]
        tools = {"tools": [self._tool(offer) for offer in request.tools]} if request.tools else {}
        response = await self._completions.create(model=self.model, messages=messages, **tools, **self.options)
        if not getattr(response, "choices", None):  # a page of HTML comes back as a str
            raise ModelError(Cause.MALFORMED)
        choice = response.choices[0]
        if choice.finish_reason == "content_filter" or getattr(choice.message, "refusal", None):
            raise ModelError(Cause.BLOCKED)
        if choice.finish_reason == "length":
            raise ModelError(Cause.MALFORMED, "out of output tokens")
        calls = choice.message.tool_calls or ()
        return Completion(
            text=_REASONING.sub("", choice.message.content or ""),
            calls=tuple(tool_call(call.function.name, call.function.arguments, call.id) for call in calls),
            input_tokens=getattr(response.usage, "prompt_tokens", None),
            output_tokens=getattr(response.usage, "completion_tokens", None),
        )

    async def close(self) -> None:
        await self.client.close()

    def _tool(self, offer: Offer) -> dict[str, Any]:
        parameters = _allowing_null(offer.parameters) if self.strict_about_null else offer.parameters
        function = {"name": offer.name, "description": offer.description, "parameters": parameters}
        return {"type": "function", "function": function}


def for_groq(setting: ModelSetting) -> Chat:
    from groq import AsyncGroq

    options: dict[str, Any] = {"max_completion_tokens": setting.budget().output_tokens, "temperature": 0}
    # A model may call a tool that `more_tools` only lists. Groq would refuse that; we vet every call ourselves.
    options["disable_tool_validation"] = True
    if "gpt-oss" in setting.model:
        options |= {"reasoning_effort": "low", "include_reasoning": False}
    elif "qwen3" in setting.model:
        options["reasoning_effort"] = "none"
    base_url = (setting.base_url or "https://api.groq.com").rstrip("/").removesuffix("/openai/v1")  # the SDK adds it
    client = AsyncGroq(api_key=setting.key, base_url=base_url, timeout=setting.timeout, max_retries=0)
    return Chat(client, setting.model, options, strict_about_null=True)


def _entries(message: TextMessage | ToolRound) -> list[dict[str, Any]]:
    if isinstance(message, TextMessage):
        return [{"role": message.role, "content": message.text}]
    calls = [
        {"id": call.id, "type": "function", "function": {"name": call.name, "arguments": json.dumps(call.arguments)}}
        for call in message.calls
    ]
    results = [
        {"role": "tool", "tool_call_id": call.id, "content": result}
        for call, result in zip(message.calls, message.results, strict=True)
    ]
    return [{"role": "assistant", "content": "", "tool_calls": calls}, *results]


def tool_call(name: Any, arguments: Any, call_id: Any) -> ToolCall:
    arguments = arguments or {}
    try:
        arguments = json.loads(arguments) if isinstance(arguments, str) else arguments
    except ValueError as error:
        raise ModelError(Cause.BAD_CALL, "its arguments are not JSON") from error
    if not isinstance(arguments, dict | None):
        raise ModelError(Cause.BAD_CALL, "its arguments are not a JSON object")
    return ToolCall(str(name), arguments or {}, str(call_id or ""))


def _allowing_null(schema: dict[str, Any]) -> dict[str, Any]:
    """The schema with null allowed for every optional field.

    Groq rejects a call that breaks the schema, and models send null for what they mean to leave out.
    """

    def optional(field: dict[str, Any]) -> dict[str, Any]:
        widened = {"type": [field["type"], "null"]} if "type" in field else {}
        return field | widened | ({"enum": [*field["enum"], None]} if "enum" in field else {})

    required = schema.get("required", [])
    fields = {name: field if name in required else optional(field) for name, field in schema["properties"].items()}
    return schema | {"properties": fields}
