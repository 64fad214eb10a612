"""The ways in which a model fails, read from any SDK's error."""

import re
import time
from contextlib import suppress
from datetime import datetime, timedelta
from email.utils import parsedate_to_datetime
from enum import StrEnum
from typing import Any
from zoneinfo import ZoneInfo

LONGEST_REST = 3600.0
LONGEST_DAY = 25 * 3600.0
_DAILY = re.compile(r"per[ _]?day", re.I)
_WAIT_IN_WORDS = re.compile(r"try again in (?:(\d+)h)?(?:(\d+)m(?!s))?(?:(\d+(?:\.\d+)?)s)?")


class Cause(StrEnum):
    RATE_LIMIT = "rate_limit"
    TOO_LARGE = "too_large"
    RETIRED = "retired_model"
    BAD_KEY = "bad_key"
    TIMEOUT = "timeout"
    CONNECTION = "connection"
    SERVER = "server_error"
    REJECTED = "rejected"
    BAD_CALL = "bad_tool_call"
    MALFORMED = "malformed"
    BLOCKED = "blocked"
    EMPTY = "empty"
    NOT_SET_UP = "not_set_up"


_WORDING = {
    Cause.RATE_LIMIT: "The rate limit was reached",
    Cause.TOO_LARGE: "The request was too large for the model or the plan",
    Cause.RETIRED: "The provider has no such model, or has retired it",
    Cause.BAD_KEY: "The provider did not accept the key",
    Cause.TIMEOUT: "No reply came in time",
    Cause.CONNECTION: "The connection failed",
    Cause.SERVER: "The provider had an error of its own",
    Cause.REJECTED: "The provider rejected the request",
    Cause.BAD_CALL: "The model could not form a valid tool call",
    Cause.MALFORMED: "The reply was cut short or could not be read",
    Cause.BLOCKED: "The provider blocked the reply",
    Cause.EMPTY: "The reply was empty",
    Cause.NOT_SET_UP: "The model is not set up",
}
# Cool-down in seconds when the provider gives no retry time. Other causes fail fast and need none.
_USUAL_REST = {Cause.RATE_LIMIT: 20.0, Cause.TIMEOUT: 30.0, Cause.BAD_KEY: 300.0, Cause.RETIRED: 300.0}
_BY_STATUS = {
    401: Cause.BAD_KEY,
    403: Cause.BAD_KEY,
    404: Cause.RETIRED,
    408: Cause.TIMEOUT,
    413: Cause.TOO_LARGE,
    429: Cause.RATE_LIMIT,
    498: Cause.RATE_LIMIT,
    504: Cause.TIMEOUT,
}
_BY_BODY = {
    Cause.BAD_CALL: re.compile(r"tool_use_failed|output_parse_failed|error parsing tool call", re.I),
    Cause.RETIRED: re.compile(r"model_decommissioned|model_not_found|no longer available", re.I),
    Cause.BAD_KEY: re.compile(r"api.key.(?:invalid|not valid|expired)|invalid.api.key", re.I),
    Cause.TOO_LARGE: re.compile(r"context.length|too long|exceeds the maximum number of tokens", re.I),
    Cause.BLOCKED: re.compile(r"content_filter|content_policy", re.I),
}


class ModelError(Exception):
    """A failed model request. It never quotes the provider's message, which may hold part of a key or model output."""

    def __init__(self, cause: Cause, detail: str = "", retry_after: float | None = None) -> None:
        super().__init__(f"{_WORDING[cause]}{f' ({detail})' if detail else ''}.")
        self.cause = cause
        self.detail = detail
        self.rest = min(_USUAL_REST.get(cause, 0.0) if retry_after is None else retry_after, LONGEST_REST)


class DailyLimitError(ModelError):
    def __init__(self, seconds: float) -> None:
        super().__init__(Cause.RATE_LIMIT, "the daily one")
        self.rest = min(seconds, LONGEST_DAY)


def failure_from(error: Exception) -> ModelError:
    """Classify any SDK's exception as a ModelError, by its status code or its class names.

    The SDKs share no base class, and importing one only to name its errors would cost its memory.
    """
    if isinstance(error, ModelError):
        return error
    status = getattr(error, "status_code", None) or getattr(error, "code", None)
    if isinstance(status, int):
        body = str(getattr(error, "body", None) or getattr(error, "details", ""))
        cause, wait = _cause_of(status, body), _retry_after(error, body)
        if cause is Cause.RATE_LIMIT and _DAILY.search(body):
            return DailyLimitError(_rest_of_the_day(body, wait))
        return ModelError(cause, f"HTTP {status}", wait)
    lineage = " ".join(kind.__name__ for kind in type(error).__mro__)
    if "Timeout" in lineage:
        return ModelError(Cause.TIMEOUT)
    if re.search("Connect|Transport|OSError", lineage):
        return ModelError(Cause.CONNECTION)
    return ModelError(Cause.MALFORMED, type(error).__name__)


def _cause_of(status: int, body: str) -> Cause:
    if status in _BY_STATUS:
        return _BY_STATUS[status]
    otherwise = Cause.SERVER if status >= 500 else Cause.REJECTED
    return next((cause for cause, pattern in _BY_BODY.items() if pattern.search(body)), otherwise)


def _rest_of_the_day(body: str, wait: float | None) -> float:
    """Seconds until a daily limit resets. Gemini's resets at midnight Pacific, even if it says to retry in a minute."""
    if "quotaId" in body and (wait or 0) <= 60:
        now = datetime.now(ZoneInfo("America/Los_Angeles"))
        midnight = (now + timedelta(days=1)).replace(hour=0, minute=0, second=0, microsecond=0)
        return midnight.timestamp() - now.timestamp()
    return LONGEST_REST if wait is None else wait


def _retry_after(error: Exception, body: str) -> float | None:
    headers: Any = getattr(getattr(error, "response", None), "headers", None) or {}
    header = str(headers.get("retry-after", "")).strip()
    if seconds := re.fullmatch(r"(\d+(?:\.\d+)?)", header) or re.search(r"retryDelay\W+(\d+(?:\.\d+)?)s", body):
        return float(seconds[1])
    if (said := _WAIT_IN_WORDS.search(body)) and any(said.groups()):
        return sum(float(part or 0) * unit for part, unit in zip(said.groups(), (3600, 60, 1), strict=True))
    with suppress(ValueError):
        return max(0.0, parsedate_to_datetime(header).timestamp() - time.time())
    return None
