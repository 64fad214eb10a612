"""Language models, behind the agent loop's `Provider` protocol."""

import os
from contextlib import AbstractAsyncContextManager

from agent.planner import Planner
from agent.providers.connection_check import check_models, free_tier_cautions
from agent.providers.model import Model, connected
from agent.providers.settings import read_settings
from agent.turn import Provider

__all__ = ["check_models", "free_tier_cautions", "opened", "provider_from_environment"]


def provider_from_environment() -> Provider:
    settings = read_settings(os.environ)
    if not settings.models:
        return Planner()
    from agent.providers.chain import Chain

    return Chain([Model(setting) for setting in settings.models], settings.deadline, settings.roles, settings.always)


def opened(provider: Provider) -> AbstractAsyncContextManager[None]:
    """Connect the provider's models, if it has any."""
    return connected(*getattr(provider, "models", []))
