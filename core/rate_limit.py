"""How often a caller may ask."""

import math
import os
import time
from collections import OrderedDict, deque
from collections.abc import Callable

from core.errors import UserError
from core.identity import Identity
from core.wording import count

DEFAULT_QUESTIONS_A_MINUTE = 60
_WINDOW_SECONDS = 60


class TooManyQuestionsError(UserError):
    def __init__(self, limit: int, retry_after: int) -> None:
        super().__init__(
            f"The limit is {count(limit, 'question')} a minute. Please ask again in {count(retry_after, 'second')}."
        )
        self.retry_after = retry_after


class RateLimit:
    """A sliding minute for each caller. Use it from the event loop only."""

    def __init__(self, a_minute: int, clock: Callable[[], float] = time.monotonic) -> None:
        self.a_minute = a_minute
        self._clock = clock
        self._asked: OrderedDict[str, deque[float]] = OrderedDict()  # the longest idle caller first

    @classmethod
    def from_environment(cls) -> "RateLimit":
        setting = os.environ.get("HRDESK_RATE_LIMIT", "").strip() or str(DEFAULT_QUESTIONS_A_MINUTE)
        if not setting.isdecimal():
            raise UserError(f"HRDESK_RATE_LIMIT is “{setting}”; it must be a number of questions a minute, or 0.")
        return cls(int(setting))

    def admit(self, identity: Identity) -> None:
        if not self.a_minute:
            return
        now = self._clock()
        self._forget_idle_callers(now)
        caller = identity.visitor or identity.who  # a visitor to the demo is one caller under every persona
        times = self._asked.setdefault(caller, deque(maxlen=self.a_minute))
        if len(times) == self.a_minute and times[0] > now - _WINDOW_SECONDS:
            raise TooManyQuestionsError(self.a_minute, math.ceil(times[0] + _WINDOW_SECONDS - now))
        times.append(now)
        self._asked.move_to_end(caller)

    def _forget_idle_callers(self, now: float) -> None:
        while self._asked and next(iter(self._asked.values()))[-1] <= now - _WINDOW_SECONDS:
            self._asked.popitem(last=False)
