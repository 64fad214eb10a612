"""Model requests for batch jobs, which can wait out a rate limit or a server error and retry."""

import asyncio

from agent.providers.failures import Cause, ModelError
from agent.providers.messages import ModelRequest
from agent.providers.model import Model

_LONGEST_WAIT, _MOST_TRIES = 120, 4  # long enough to wait out a per-minute limit, but not a daily one


async def complete_with_retries(model: Model, request: ModelRequest, tries: int = 1) -> str:
    try:
        return (await model.complete(request, model.setting.timeout, lambda _: None)).text
    except ModelError as failure:
        if failure.cause not in (Cause.RATE_LIMIT, Cause.SERVER):
            raise
        if failure.rest > _LONGEST_WAIT or tries == _MOST_TRIES:
            model.rest_after(failure)
            raise
        await asyncio.sleep(failure.rest if failure.cause is Cause.RATE_LIMIT else max(failure.rest, 2**tries))
    return await complete_with_retries(model, request, tries + 1)
