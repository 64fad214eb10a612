"""Serving over streamable HTTP. Every request carries a bearer token, and the token alone says who calls."""

import socket
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from urllib.parse import urlsplit

import anyio.to_thread
import uvicorn
from mcp.server.auth.middleware.bearer_auth import BearerAuthBackend, RequireAuthMiddleware
from mcp.server.auth.provider import AccessToken
from mcp.server.auth.routes import build_resource_metadata_url, create_protected_resource_routes
from mcp.server.auth.settings import AuthSettings
from mcp.server.transport_security import TransportSecuritySettings
from pydantic import AnyHttpUrl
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
from core.oauth import SCOPE, OAuthAddresses
from core.rate_limit import RateLimit
from core.upload_limits import MAX_UPLOAD_BYTES
from mcp_server.door import Door
from mcp_server.server import Context, build_server, identity_from_meta
from state.accounts.connections import account_for
from state.accounts.hashing import digest
from state.accounts.tokens import verify_token
from state.database import State, StateUnavailableError

PATH = "/mcp"
LARGEST_REQUEST = 256 * 1024
LARGEST_SERVICE_REQUEST = MAX_UPLOAD_BYTES * 4 // 3 + LARGEST_REQUEST  # an upload, in base64
GRACE_SECONDS = 3  # a client's open stream would never end by itself
_SERVICE = "service"
_LOOPBACK = ("127.0.0.1", "localhost", "[::1]")


class _Verifier:
    def __init__(self, state: State, for_this_run: Mapping[str, Identity], oauth: OAuthAddresses | None) -> None:
        self._state = state
        self._oauth = oauth
        self._for_this_run = {digest(secret): identity for secret, identity in for_this_run.items()}

    async def verify_token(self, token: str) -> AccessToken | None:
        if identity := self._for_this_run.get(digest(token)):
            return _persons_token(token, identity)
        bearer = await anyio.to_thread.run_sync(verify_token, self._state, token)
        if bearer is None:
            return await self._connected(token)
        if bearer.account is None:
            return AccessToken(token=token, client_id=bearer.token_id, scopes=[_SERVICE])
        return _persons_token(token, bearer.account.identity())

    async def _connected(self, token: str) -> AccessToken | None:
        if self._oauth is None:
            return None
        account = await anyio.to_thread.run_sync(account_for, self._state, token, self._oauth.resource)
        return _persons_token(token, account.identity()) if account else None


def _persons_token(token: str, identity: Identity) -> AccessToken:
    """An access token whose `client_id` is the person, since the SDK ties a session to the id that opened it."""
    return AccessToken(token=token, client_id=identity.who, scopes=[], claims={"identity": identity})


def build_app(
    door: Door, host: str, for_this_run: Mapping[str, Identity], oauth: OAuthAddresses | None = None
) -> Starlette:
    """The MCP server as an HTTP app. `for_this_run` holds tokens that are stored nowhere: the demo's."""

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

    security = _transport_security(host, oauth)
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
        AuthenticationMiddleware, backend=BearerAuthBackend(_Verifier(door.company.state, for_this_run, oauth))
    )
    metadata_url, metadata_routes = _discovery(oauth) if oauth else (None, [])
    guarded = RequireAuthMiddleware(by_kind_of_token, [], metadata_url, scopes_supported=[SCOPE] if oauth else None)
    return Starlette(
        routes=[
            Route(PATH, guarded, middleware=[bearer]),
            *metadata_routes,
            Route("/healthz", JSONResponse({"status": "ok"})),
        ],
        exception_handlers={StateUnavailableError: lambda _request, error: JSONResponse({"detail": str(error)}, 503)},
        lifespan=lifespan,
    )


def _discovery(oauth: OAuthAddresses) -> tuple[AnyHttpUrl, list[Route]]:
    """How a client that is refused learns where its user signs in (RFC 9728)."""
    # Through the SDK's settings, since a plain AnyHttpUrl ends the issuer with a slash, and clients compare it exactly.
    issuer = AuthSettings.model_validate({"issuer_url": oauth.issuer, "resource_server_url": None}).issuer_url
    resource = AnyHttpUrl(oauth.resource)
    return build_resource_metadata_url(resource), create_protected_resource_routes(
        resource, [issuer], [SCOPE], "HR Desk"
    )


def _transport_security(host: str, oauth: OAuthAddresses | None) -> TransportSecuritySettings:
    """Beyond loopback, the names that clients use are known only from HRDESK_MCP_URL and HRDESK_MCP_PUBLIC_URL."""
    own = [url.netloc for url in (url_setting("HRDESK_MCP_URL"), urlsplit(oauth.resource) if oauth else None) if url]
    hosts = [*_LOOPBACK, *(f"{name}:*" for name in (*_LOOPBACK, host)), *own]
    return TransportSecuritySettings(
        validate_host=is_loopback(host) or bool(own),
        allowed_hosts=hosts,
        allowed_origins=[f"{scheme}://{name}" for name in hosts for scheme in ("http", "https")],
    )


def serve_http(app: Starlette, listener: socket.socket) -> None:
    config = uvicorn.Config(
        app, lifespan="on", log_config=None, access_log=False, ws="none", timeout_graceful_shutdown=GRACE_SECONDS
    )
    uvicorn.Server(config).run([listener])
