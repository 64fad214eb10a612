"""One real tool call with each model, for `hrdesk doctor`. No HR data is sent."""

import asyncio
import os
from dataclasses import replace

from agent.providers.failures import Cause, ModelError
from agent.providers.messages import ModelRequest, Offer, TextMessage, ToolRound
from agent.providers.model import Model
from agent.providers.services import ModelService
from agent.providers.settings import ModelSetting, read_settings
from core.errors import UserError

_ROOM = {"type": "object", "properties": {"room": {"type": "string"}}, "required": ["room"]}
_TOOL = Offer("count_chairs", "How many chairs a room has.", _ROOM)
_REQUEST = ModelRequest(
    "Call the tool to look facts up. Then answer in one sentence.",
    (TextMessage("user", "How many chairs does the blue room have?"),),
    (_TOOL,),
)
_FREE_TIERS = {
    ModelService.GEMINI: "On Gemini's free tier, Google may train on prompts and have people read them. Its terms "
    "forbid sending personal or confidential information, and serving users in the EEA, Switzerland or the UK. It "
    "gives about 20 requests a day.\nUse a key of a project with billing, or take Gemini out with HRDESK_MODELS.",
    ModelService.GROQ: "Groq's free tier gives each gpt-oss model about 200,000 tokens a day and 8,000 a minute, for "
    "all users together. After that the next model or the built-in planner answers.",
}


async def check_models() -> list[tuple[str, bool, str]]:
    """For each model in the chain: its name, whether it works, and a line on why."""
    try:
        settings = read_settings(os.environ)
    except UserError as error:
        return [("Model settings", False, str(error))]
    return list(await asyncio.gather(*(_check(Model(setting)) for setting in settings.models)))


def free_tier_cautions() -> list[str]:
    """Warnings about the configured services' free tiers. Always given, since a key does not reveal its plan."""
    try:
        services = {model.service for model in read_settings(os.environ).models}
    except UserError:
        return []
    return [caution for service, caution in _FREE_TIERS.items() if service in services]


async def _check(model: Model) -> tuple[str, bool, str]:
    try:
        await model.prepare()
        await _round_trip(model)
        budget = model.budget
    except ModelError as failure:
        model.rest_after(failure)
        return model.name, False, f"{failure} {_advice(failure, model.setting)}".strip()
    finally:
        await model.close()
    model.daily_limit.lift()  # the plan may have been changed
    sizes = f"Requests have up to {budget.input_tokens:,} tokens, and replies {budget.output_tokens:,}."
    return model.name, True, f"It called a test tool and took the result. {sizes}"


async def _round_trip(model: Model) -> None:
    """Have the model call a test tool, then send the result back: providers check that request most strictly."""
    seconds = model.setting.timeout
    asked = await model.complete(_REQUEST, seconds, lambda _: None)
    if {call.name for call in asked.calls} != {_TOOL.name}:
        raise ModelError(Cause.BAD_CALL, "it did not call the test tool")
    answered = ToolRound(asked.calls, ("12 chairs",) * len(asked.calls), asked.native)
    await model.complete(replace(_REQUEST, messages=(*_REQUEST.messages, answered)), seconds, lambda _: None)


def _advice(failure: ModelError, setting: ModelSetting) -> str:
    prefix = setting.provider.upper()
    address = f"{prefix}_BASE_URL" if setting.base_url else ""
    if failure.cause is Cause.RATE_LIMIT:
        wait = f"{failure.rest:.0f} s" if failure.rest < 120 else f"{failure.rest / 60:.0f} minutes"
        return f"Try again in {wait}."
    what = {
        Cause.RETIRED: " and ".join(filter(None, ["HRDESK_MODELS", address])),
        Cause.BAD_KEY: f"{prefix}_API_KEY",
        Cause.NOT_SET_UP: "",
        Cause.TIMEOUT: " and ".join(filter(None, [address, "HRDESK_MODEL_TIMEOUT"])),
        Cause.TOO_LARGE: "HRDESK_MODEL_OUTPUT_TOKENS",
        Cause.REJECTED: "that the model supports tool calls",
        Cause.BAD_CALL: "that the model supports tool calls",
    }.get(failure.cause, "HRDESK_MODEL_OUTPUT_TOKENS" if failure.detail == "out of output tokens" else address)
    return f"Check {what}." if what else ""
