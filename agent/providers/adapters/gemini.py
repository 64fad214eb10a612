"""Gemini, through google-genai."""

import re
from typing import Any

from google import genai
from google.genai import types

from agent.providers.failures import Cause, ModelError
from agent.providers.messages import Completion, ModelRequest, TextMessage, ToolRound
from agent.providers.settings import ModelSetting
from agent.turn import ToolCall

_SHORTEST_TIMEOUT = 10.0  # the service rejects less; `Model` enforces shorter timeouts itself
# Google's documented signature for a call that Gemini did not make. It is a str, since bytes would be base64-encoded.
_NO_SIGNATURE: Any = "skip_thought_signature_validator"
_BLOCKED = re.compile("SAFETY|RECITATION|BLOCKLIST|PROHIBITED|SPII|ARMOR")


class Gemini:
    def __init__(self, setting: ModelSetting) -> None:
        self._model = setting.model
        self._output_tokens = setting.budget().output_tokens
        options = types.HttpOptions(
            base_url=setting.base_url,
            api_version="v1beta" if re.search("latest|preview|exp", setting.model) else None,
            timeout=int(max(setting.timeout, _SHORTEST_TIMEOUT) * 1000),
            retry_options=types.HttpRetryOptions(attempts=1),
        )
        self._client = genai.Client(api_key=setting.key, vertexai=False, http_options=options)
        self._models = self._client.aio.models

    async def complete(self, request: ModelRequest) -> Completion:
        contents: Any = [content for message in request.messages for content in _contents(message)]
        response = await self._models.generate_content(
            model=self._model, contents=contents, config=self._config(request)
        )
        content = _content_of(response)
        parts, usage = content.parts or [], response.usage_metadata
        calls = [part.function_call for part in parts if part.function_call]
        return Completion(
            text="".join(part.text for part in parts if part.text and not part.thought),
            calls=tuple(ToolCall(call.name or "", call.args or {}, call.id or "") for call in calls),
            native=content,  # holds the thought signatures, which have to be sent back
            input_tokens=usage.prompt_token_count if usage else None,
            output_tokens=usage.candidates_token_count if usage else None,
        )

    async def close(self) -> None:
        await self._client.aio.aclose()
        self._client.close()

    def _config(self, request: ModelRequest) -> types.GenerateContentConfig:
        functions = [
            types.FunctionDeclaration(name=o.name, description=o.description, parameters_json_schema=o.parameters)
            for o in request.tools
        ]
        has_levels = re.search(r"gemini-[3-9]", self._model)
        return types.GenerateContentConfig(
            system_instruction=request.system,
            tools=[types.Tool(function_declarations=functions)] if functions else None,
            automatic_function_calling=types.AutomaticFunctionCallingConfig(disable=True),
            thinking_config=types.ThinkingConfig(thinking_level=types.ThinkingLevel.LOW) if has_levels else None,
            max_output_tokens=self._output_tokens,
        )


def _content_of(response: types.GenerateContentResponse) -> types.Content:
    if not response.candidates:
        blocked = response.prompt_feedback and response.prompt_feedback.block_reason
        raise ModelError(Cause.BLOCKED if blocked else Cause.MALFORMED)
    candidate = response.candidates[0]
    ending = candidate.finish_reason.name if candidate.finish_reason else "STOP"
    if ending.endswith("_CALL"):
        raise ModelError(Cause.BAD_CALL)
    if ending != "STOP":
        raise ModelError(Cause.BLOCKED if _BLOCKED.search(ending) else Cause.MALFORMED)
    return candidate.content or types.Content()


def _contents(message: TextMessage | ToolRound) -> list[types.Content]:
    if isinstance(message, TextMessage):
        role = "model" if message.role == "assistant" else "user"
        return [types.Content(role=role, parts=[types.Part(text=message.text)])]
    asked = message.native or _as_model_turn(message.calls)
    calls = [part.function_call for part in asked.parts or [] if part.function_call]
    answers = [
        types.Part(function_response=types.FunctionResponse(id=call.id, name=call.name, response={"output": result}))
        for call, result in zip(calls, message.results, strict=True)
    ]
    return [asked, types.Content(role="user", parts=answers)]


def _as_model_turn(calls: tuple[ToolCall, ...]) -> types.Content:
    parts = [
        types.Part(
            function_call=types.FunctionCall(id=call.id, name=call.name, args=call.arguments),
            thought_signature=None if position else _NO_SIGNATURE,
        )
        for position, call in enumerate(calls)
    ]
    return types.Content(role="model", parts=parts)
