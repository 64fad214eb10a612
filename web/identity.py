"""Who a request is from, and where the app may listen."""

import hashlib
import ipaddress
import re
import secrets

from fastapi import FastAPI
from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from core.errors import UserError
from core.identity import Identity
from core.wording import listed
from core.workspace import Workspace
from web.desk import Desk, NotAllowedError

VISITOR_COOKIE = "hrdesk_visitor"
_VISITOR_TOKEN = re.compile(r"[\w-]{43}", re.ASCII)
_VISITOR_SECONDS = 30 * 24 * 3600


class NotSignedInError(UserError):
    """A browser that opens the pages is sent to `location`; any other request gets a 401."""

    location = "/signin"


async def identify(desk: Desk, request: HTTPConnection, persona: str | None = None) -> Identity:
    """Every page handler and download starts here. `persona` counts on the demo alone."""
    if desk.workspace.is_demo:
        personas = list(desk.workspace.section("personas"))
        if persona and persona not in personas:
            raise UserError(f"The demo's personas are {listed(personas)}.")
        return Identity(who=persona or personas[0], visitor=request.state.visitor)
    # The name is checked too: another site can point a name of its own at this machine.
    if not (request.client and is_loopback(request.client.host) and is_loopback(request.url.hostname or "")):
        raise NotAllowedError("This workspace has no sign-in, so it answers only on the machine that it runs on.")
    return Identity(who="hr")


def add_identity(app: FastAPI, desk: Desk) -> None:
    """Install the middleware that `identify` relies on."""
    if desk.workspace.is_demo:
        app.add_middleware(VisitorCookie)


def check_may_listen(workspace: Workspace, host: str) -> None:
    if not workspace.is_demo and not is_loopback(host):
        raise UserError(f"Without sign-in, anyone who reached {host} would see what HR sees. Use --host 127.0.0.1.")


def access_notice(desk: Desk) -> str | None:
    """What `serve` prints, and the pages show, when nobody has to sign in to a company's workspace."""
    return None if desk.workspace.is_demo else "No sign-in is set up: this machine only, with HR's rights."


def sign_out_path(desk: Desk) -> str | None:
    """Where the pages' "Sign out" button posts to; None shows no button."""
    return None


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


class VisitorCookie:
    """Gives each browser a copy of the demo's state of its own."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        request = HTTPConnection(scope)
        sent = request.cookies.get(VISITOR_COOKIE, "")
        token = sent if _VISITOR_TOKEN.fullmatch(sent) else secrets.token_urlsafe(32)
        request.state.visitor = hashlib.sha256(token.encode()).hexdigest()[:32]  # the database never holds the token

        async def with_cookie(message: Message) -> None:
            if message["type"] == "http.response.start" and token != sent:
                MutableHeaders(scope=message).append("set-cookie", _visitor_cookie(token, request))
            await send(message)

        return await self.app(scope, receive, with_cookie)


def _visitor_cookie(token: str, request: HTTPConnection) -> str:
    secure = "https" in (request.url.scheme, request.headers.get("x-forwarded-proto"))
    # Hugging Face Spaces shows the demo in a frame on another site, where only a partitioned cookie is kept.
    reach = "SameSite=None; Secure; Partitioned" if secure else "SameSite=Lax"
    return f"{VISITOR_COOKIE}={token}; Path=/; Max-Age={_VISITOR_SECONDS}; HttpOnly; {reach}"
