"""The chat-completions format: Groq, OpenAI, and servers such as Ollama and vLLM."""

import json
import re
from dataclasses import dataclass
from typing import Any

from agent.providers.failures import Cause, ModelError
from agent.providers.messages import Called, Completion, Offer, Request, Said
from agent.providers.settings import ModelSetting
from agent.turn import ToolCall

OUTPUT_TOKENS = 600  # Groq counts the cap, used or not, against its tokens a minute
REASONING_OUTPUT_TOKENS = 2000
# Some servers leave a model's reasoning in its text, at times without the opening or the closing tag.
_REASONING = re.compile(r"^.*</(?:think|thinking|reasoning)>|<(?:think|thinking|reasoning)>.*$", re.S | re.I)


@dataclass
class Chat:
    client: Any  # groq's and openai's have the same shape, and no type in common
    model: str
    options: dict[str, Any]
    strict_about_null: bool = False

    def __post_init__(self) -> None:
        self._completions = self.client.chat.completions  # the SDK imports it on first use

    async def complete(self, request: Request) -> Completion:
        messages = [{"role": "system", "content": request.system}]
        messages += [entry for message in request.messages for entry in _entries(message)]
        tools = [self._tool(offer) for offer in request.tools]
        response = await self._completions.create(model=self.model, messages=messages, tools=tools, **self.options)
        if not getattr(response, "choices", None):  # a page of HTML comes back as a str
            raise ModelError(Cause.MALFORMED)
        choice = response.choices[0]
        if choice.finish_reason == "content_filter" or getattr(choice.message, "refusal", None):
            raise ModelError(Cause.BLOCKED)
        if choice.finish_reason == "length":
            raise ModelError(Cause.MALFORMED, "out of output tokens")
        return Completion(
            text=_REASONING.sub("", choice.message.content or ""),
            calls=tuple(map(_call, choice.message.tool_calls or ())),
            input_tokens=getattr(response.usage, "prompt_tokens", None),
            output_tokens=getattr(response.usage, "completion_tokens", None),
        )

    async def knows_model(self) -> bool:
        known = {model.id for model in (await self.client.models.list()).data}
        return bool({self.model, f"{self.model}:latest"} & known)

    async def close(self) -> None:
        await self.client.close()

    def _tool(self, offer: Offer) -> dict[str, Any]:
        parameters = _allowing_null(offer.parameters) if self.strict_about_null else offer.parameters
        function = {"name": offer.name, "description": offer.description, "parameters": parameters}
        return {"type": "function", "function": function}


def for_groq(setting: ModelSetting) -> Chat:
    from groq import AsyncGroq

    options: dict[str, Any] = {"max_completion_tokens": OUTPUT_TOKENS, "temperature": 0}
    if "gpt-oss" in setting.model:
        options |= {"reasoning_effort": "low", "include_reasoning": False}
    elif "qwen3" in setting.model:
        options["reasoning_effort"] = "none"
    base_url = (setting.base_url or "https://api.groq.com").rstrip("/").removesuffix("/openai/v1")  # the SDK adds it
    client = AsyncGroq(api_key=setting.key, base_url=base_url, timeout=setting.timeout, max_retries=0)
    return Chat(client, setting.model, options, strict_about_null=True)


def for_openai(setting: ModelSetting) -> Chat:
    from openai import AsyncOpenAI

    base_url = setting.base_url or "https://api.openai.com/v1"
    client = AsyncOpenAI(api_key=setting.key, base_url=base_url, timeout=setting.timeout, max_retries=0)
    if "//api.openai.com" in base_url:  # its reasoning models take neither max_tokens nor a temperature
        return Chat(client, setting.model, {"max_completion_tokens": REASONING_OUTPUT_TOKENS, "store": False})
    return Chat(client, setting.model, {"max_tokens": OUTPUT_TOKENS, "temperature": 0})


def _entries(message: Said | Called) -> list[dict[str, Any]]:
    if isinstance(message, Said):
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


def _call(written: Any) -> ToolCall:
    arguments = written.function.arguments or {}
    try:
        arguments = json.loads(arguments) if isinstance(arguments, str) else arguments
    except ValueError as error:
        raise ModelError(Cause.BAD_CALL, "its arguments are not JSON") from error
    if not isinstance(arguments, dict | None):
        raise ModelError(Cause.BAD_CALL, "its arguments are not a JSON object")
    return ToolCall(str(written.function.name), arguments or {}, str(written.id or ""))


def _allowing_null(schema: dict[str, Any]) -> dict[str, Any]:
    """Groq rejects a call that breaks the schema, and models send null for what they mean to leave out."""

    def optional(field: dict[str, Any]) -> dict[str, Any]:
        widened = {"type": [field["type"], "null"]} if "type" in field else {}
        return field | widened | ({"enum": [*field["enum"], None]} if "enum" in field else {})

    required = schema.get("required", [])
    fields = {name: field if name in required else optional(field) for name, field in schema["properties"].items()}
    return schema | {"properties": fields}
