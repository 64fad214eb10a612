"""Language models, behind the loop's one protocol."""

import asyncio
import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from agent.planner import Planner
from agent.providers.failures import Cause, ModelError, failure_from
from agent.providers.model import Model
from agent.providers.settings import REQUEST_SECONDS, read_settings
from agent.turn import Provider
from core.errors import UserError

__all__ = ["check_models", "opened", "provider_from_environment"]


def provider_from_environment() -> Provider:
    settings = read_settings(os.environ)
    if not settings.models:
        return Planner()
    from agent.providers.chain import Chain

    return Chain([Model(setting) for setting in settings.models], settings.deadline)


@asynccontextmanager
async def opened(provider: Provider) -> AsyncIterator[None]:
    """Loads the SDKs of the provider's models, if it has any, and closes their connections afterwards."""
    models: list[Model] = getattr(provider, "models", [])
    try:
        for model in models:
            await asyncio.to_thread(model.load)
        yield
    finally:
        for model in models:
            await model.close()


async def check_models() -> list[tuple[str, bool, str]]:
    """For each model in the chain: its name, whether its provider offers it, and a line on why. No HR data is sent."""
    try:
        settings = read_settings(os.environ)
    except UserError as error:
        return [("Model settings", False, str(error))]
    return list(await asyncio.gather(*(_check(Model(setting)) for setting in settings.models)))


async def _check(model: Model) -> tuple[str, bool, str]:
    try:
        adapter = model.adapter()
        async with asyncio.timeout(min(model.setting.timeout, REQUEST_SECONDS)):
            if not await adapter.knows_model():
                raise ModelError(Cause.RETIRED)
    except Exception as error:
        failure = failure_from(error)
        prefix = model.setting.provider.upper()
        settings = {Cause.RETIRED: "HRDESK_MODELS", Cause.BAD_KEY: f"{prefix}_API_KEY", Cause.NOT_SET_UP: ""}
        setting = settings.get(failure.cause, f"{prefix}_BASE_URL" if model.setting.base_url else "")
        return model.name, False, f"{failure} Check {setting}." if setting else str(failure)
    finally:
        await model.close()
    return model.name, True, "The provider accepts the key and offers this model."
