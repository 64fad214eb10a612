"""Serving over streamable HTTP. Every request carries a bearer token, and the token alone says who calls."""

import socket
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager

import anyio.to_thread
import uvicorn
from mcp.server.auth.middleware.bearer_auth import BearerAuthBackend, RequireAuthMiddleware
from mcp.server.auth.provider import AccessToken
from mcp.server.transport_security import TransportSecuritySettings
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.authentication import AuthenticationMiddleware
from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.routing import Route
from starlette.types import Receive, Scope, Send

from core.errors import UserError
from core.identity import Identity
from core.network import is_loopback, url_setting
from core.rate_limit import RateLimit
from mcp_server.door import Door
from mcp_server.server import Context, build_server, identity_from_meta
from state.accounts.hashing import digest
from state.accounts.tokens import verify_token
from state.database import State, StateUnavailableError

PATH = "/mcp"
LARGEST_REQUEST = 256 * 1024
LARGEST_SERVICE_REQUEST = 32 * 1024 * 1024  # an upload, in base64
GRACE_SECONDS = 3  # a client's open stream would never end by itself
_SERVICE = "service"
_LOOPBACK = ("127.0.0.1", "localhost", "[::1]")


class _Verifier:
    def __init__(self, state: State, for_this_run: Mapping[str, Identity]) -> None:
        self._state = state
        self._for_this_run = {digest(secret): identity for secret, identity in for_this_run.items()}

    async def verify_token(self, token: str) -> AccessToken | None:
        if identity := self._for_this_run.get(digest(token)):
            return _persons_token(token, identity)
        bearer = await anyio.to_thread.run_sync(verify_token, self._state, token)
        if bearer is None:
            return None
        if bearer.account is None:
            return AccessToken(token=token, client_id=bearer.token_id, scopes=[_SERVICE])
        return _persons_token(token, bearer.account.identity())


def _persons_token(token: str, identity: Identity) -> AccessToken:
    """The SDK ties a session to the `client_id` that opened it."""
    return AccessToken(token=token, client_id=identity.who, scopes=[], claims={"identity": identity})


def build_app(door: Door, host: str, for_this_run: Mapping[str, Identity]) -> Starlette:
    """`for_this_run` holds tokens that are stored nowhere: the demo's."""

    rate_limit = RateLimit.from_environment()  # for people's tokens; the app limits its own callers

    def identity_from_token(context: Context) -> Identity:
        assert isinstance(context.request, Request)
        identity: Identity = context.request.user.access_token.claims["identity"]
        rate_limit.admit(identity)
        return identity

    def identity_from_app(context: Context) -> Identity:
        identity = identity_from_meta(context)
        if identity.visitor and not door.company.workspace.is_demo:  # the demo's pages let anyone ask as HR
            raise UserError(
                "The web app is running the demo, and this server a company's workspace. Give both the same."
            )
        return identity

    security = _transport_security(host)
    # With sessions, since a client of an earlier protocol revision is asked to confirm a write inside one.
    for_people = build_server(lambda: door, identity_from_token, for_app=False).streamable_http_app(
        streamable_http_path=PATH, max_request_body_size=LARGEST_REQUEST, transport_security=security
    )
    for_app = build_server(lambda: door, identity_from_app, for_app=True).streamable_http_app(
        streamable_http_path=PATH,
        json_response=True,
        stateless_http=True,
        max_request_body_size=LARGEST_SERVICE_REQUEST,
        transport_security=security,
    )

    async def by_kind_of_token(scope: Scope, receive: Receive, send: Send) -> None:
        await (for_app if _SERVICE in scope["auth"].scopes else for_people)(scope, receive, send)

    @asynccontextmanager
    async def lifespan(_app: Starlette) -> AsyncIterator[None]:
        async with for_people.router.lifespan_context(for_people), for_app.router.lifespan_context(for_app):
            yield

    bearer = Middleware(
        AuthenticationMiddleware, backend=BearerAuthBackend(_Verifier(door.company.state, for_this_run))
    )
    return Starlette(
        routes=[
            Route(PATH, RequireAuthMiddleware(by_kind_of_token, required_scopes=[]), middleware=[bearer]),
            Route("/healthz", JSONResponse({"status": "ok"})),
        ],
        exception_handlers={StateUnavailableError: lambda _request, error: JSONResponse({"detail": str(error)}, 503)},
        lifespan=lifespan,
    )


def _transport_security(host: str) -> TransportSecuritySettings:
    """Beyond loopback, the names that clients use are known only from HRDESK_MCP_URL."""
    own = url_setting("HRDESK_MCP_URL")
    hosts = [*_LOOPBACK, *(f"{name}:*" for name in (*_LOOPBACK, host)), *([own.netloc] if own else [])]
    return TransportSecuritySettings(
        validate_host=is_loopback(host) or own is not None,
        allowed_hosts=hosts,
        allowed_origins=[f"{scheme}://{name}" for name in hosts for scheme in ("http", "https")],
    )


def serve_http(app: Starlette, listener: socket.socket) -> None:
    config = uvicorn.Config(
        app, lifespan="on", log_config=None, access_log=False, ws="none", timeout_graceful_shutdown=GRACE_SECONDS
    )
    uvicorn.Server(config).run([listener])
