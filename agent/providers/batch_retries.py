"""Model requests for batch jobs, which can wait out a rate limit and retry."""

import asyncio

from agent.providers.failures import Cause, ModelError
from agent.providers.messages import ModelRequest
from agent.providers.model import Model

_LONGEST_WAIT, _TRIES = 90, 3  # long enough to wait out a per-minute limit, but not a daily one


async def patiently(model: Model, request: ModelRequest, tries: int = _TRIES) -> str:
    try:
        return (await model.complete(request, model.setting.timeout, lambda _: None)).text
    except ModelError as failure:
        if failure.cause is not Cause.RATE_LIMIT or failure.rest > _LONGEST_WAIT or tries == 1:
            model.rest_after(failure)
            raise
        await asyncio.sleep(failure.rest)
    return await patiently(model, request, tries - 1)
