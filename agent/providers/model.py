"""One model in the chain, with its connection, timeout and cool-down after a failure."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from typing import Any

from agent import telemetry
from agent.providers.adapters import open_adapter
from agent.providers.daily_limits import DailyLimit
from agent.providers.failures import Cause, DailyLimitError, ModelError, failure_from
from agent.providers.messages import Adapter, Completion, KnowsContext, ModelRequest, TextMessage
from agent.providers.services import Budget
from agent.providers.settings import ModelSetting
from core.answer import Step

_TELEMETRY_NAMES = {"gemini": "gcp.gemini"}


class Model:
    def __init__(self, setting: ModelSetting, clock: Callable[[], float] = time.monotonic) -> None:
        self.setting = setting
        self.name = setting.name
        self._clock = clock
        self._adapter: Adapter | None = None
        self._rest: tuple[float, ModelError] | None = None
        self.daily_limit = DailyLimit(setting)

    @property
    def budget(self) -> Budget:
        """The token limits for one request. A local model's change once its server reports the context size."""
        return self.setting.budget(self._adapter.context if isinstance(self._adapter, KnowsContext) else None)

    def adapter(self) -> Adapter:
        if self._adapter is None:
            self._adapter = open_adapter(self.setting)
        return self._adapter

    def load(self) -> None:
        """Import the SDK ahead of time, since that takes up to a second."""
        with suppress(Exception):  # raised again, and traced, when the model is first used
            self.adapter()

    async def prepare(self) -> None:
        await asyncio.to_thread(self.load)
        if isinstance(self._adapter, KnowsContext):
            with suppress(Exception):  # no server's reply may stop the app from starting
                await self._adapter.survey()

    async def close(self) -> None:
        if adapter := self._adapter:
            self._adapter = None
            await adapter.close()

    def rest_after(self, failure: ModelError) -> None:
        is_noted = isinstance(failure, DailyLimitError) and self.daily_limit.note(failure.rest)
        if failure.rest and not is_noted:
            self._rest = self._clock() + failure.rest, failure

    def resting(self) -> tuple[float, ModelError] | None:
        """The seconds that are left of its cool-down, and the failure that began it."""
        if self._rest and (left := self._rest[0] - self._clock()) > 0:
            return left, self._rest[1]
        if left := self.daily_limit.seconds_left():
            return left, DailyLimitError(left)
        return None

    async def complete(self, request: ModelRequest, seconds: float, record: Callable[[Step], None]) -> Completion:
        """Send one request and trace its token usage, but not its text or reasoning. Raises ModelError."""
        started = time.perf_counter()
        with telemetry.span("chat", self.setting.model, self._attributes(request)) as noted:
            try:
                completion = await self._complete(request, seconds)
            except ModelError as failure:
                noted["error.type"] = failure.cause.value
                raise
            usage = {"input_tokens": completion.input_tokens, "output_tokens": completion.output_tokens}
            noted |= {f"gen_ai.usage.{name}": tokens for name, tokens in usage.items()}
        did = "Chose tools" if completion.calls else "Wrote an answer"
        elapsed_ms = round((time.perf_counter() - started) * 1000, 1)
        record(Step(kind="model", name=self.name, title=did, result=usage, elapsed_ms=elapsed_ms))
        return completion

    async def _complete(self, request: ModelRequest, seconds: float) -> Completion:
        try:
            adapter = self.adapter()
            async with asyncio.timeout(min(seconds, self.setting.timeout)):
                completion = await adapter.complete(request.with_call_ids())
        except Exception as error:  # an SDK may raise anything on an odd reply, and the chain must still fall back
            failure = failure_from(error)
            if isinstance(error, TimeoutError) and seconds < self.setting.timeout:
                failure = ModelError(Cause.TIMEOUT, "the question's deadline", retry_after=0)  # not this model's fault
            raise failure from error
        if not completion.calls and not completion.text.strip():
            raise ModelError(Cause.EMPTY)
        return completion

    def _attributes(self, request: ModelRequest) -> dict[str, Any]:
        said = [message for message in request.messages if isinstance(message, TextMessage) and message.role == "user"]
        return {
            "gen_ai.provider.name": _TELEMETRY_NAMES.get(self.setting.provider, self.setting.provider),
            "gen_ai.request.model": self.setting.model,
            "gen_ai.input.messages": telemetry.message("user", said[-1].text),
        }


@asynccontextmanager
async def connected(*models: Model) -> AsyncIterator[None]:
    """Load the models' SDKs, and close their connections afterwards."""
    try:
        for model in models:
            await model.prepare()
        yield
    finally:
        for model in models:
            await model.close()
