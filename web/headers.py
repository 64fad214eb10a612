"""Security headers and protection against cross-site requests."""

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

# Gradio's own page needs inline scripts and eval.
CONTENT_POLICY = (
    "default-src 'self' data: blob: 'unsafe-inline' 'unsafe-eval'; object-src 'none'; base-uri 'self'; "
    "form-action 'self'"
)
_UNCHANGING = ("/assets/", "/static/", "/svelte/")


class BrowserGuard:
    def __init__(self, app: ASGIApp, may_be_framed: bool) -> None:
        self.app = app
        self.policy = CONTENT_POLICY if may_be_framed else f"{CONTENT_POLICY}; frame-ancestors 'self'"

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)

        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.setdefault("content-security-policy", self.policy)
                headers.setdefault("x-content-type-options", "nosniff")
                headers.setdefault("referrer-policy", "same-origin")
                if not scope["path"].startswith(_UNCHANGING):
                    headers.setdefault("cache-control", "no-store")
            await send(message)

        if scope["method"] not in ("GET", "HEAD") and _from_another_site(Headers(scope=scope)):
            refusal = JSONResponse({"detail": "Requests from another site's page are not accepted."}, 403)
            return await refusal(scope, receive, with_headers)
        return await self.app(scope, receive, with_headers)


def _from_another_site(headers: Headers) -> bool:
    if site := headers.get("sec-fetch-site"):
        return site not in ("same-origin", "none")
    # Over plain HTTP, browsers send only Origin; programs send neither.
    origin = headers.get("origin")
    return origin is not None and origin.partition("://")[2] not in (
        headers.get("host"),
        headers.get("x-forwarded-host"),
    )
