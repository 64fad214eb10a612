"""Limits on how often a caller may ask, and on how much a request may carry."""

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from core.rate_limit import RateLimit, TooManyQuestionsError
from core.upload_limits import MAX_UPLOAD_BYTES

__all__ = ["LARGEST_BODY", "LARGEST_UPLOAD", "UPLOAD_PATH", "BodyLimit", "RateLimit", "TooManyQuestionsError"]

LARGEST_BODY = 64 * 1024
LARGEST_UPLOAD = MAX_UPLOAD_BYTES
UPLOAD_PATH = "/gradio_api/upload"
_MULTIPART_ALLOWANCE = 16 * 1024


class BodyLimit:
    """Refuses a request that is too large, whether it declares its length or not."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        if scope["path"] == UPLOAD_PATH:
            largest, refusal = LARGEST_UPLOAD + _MULTIPART_ALLOWANCE, f"A file may have {LARGEST_UPLOAD >> 20} MB."
        else:
            largest, refusal = LARGEST_BODY, f"A request may have {LARGEST_BODY >> 10} KB."
        declared = Headers(scope=scope).get("content-length", "")
        if declared.isdecimal() and int(declared) > largest:
            return await JSONResponse({"detail": refusal}, 413)(scope, receive, send)
        received = 0

        async def counted() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if received > largest:
                raise HTTPException(413, refusal)
            return message

        return await self.app(scope, counted, send)
