"""Who may come in to a company's workspace."""

import asyncio
import time
from contextlib import closing
from functools import cache

from starlette.requests import HTTPConnection

from core.errors import UserError
from core.identity import Identity
from core.network import is_loopback
from core.workspace import Workspace
from state.accounts.marker import has_accounts
from state.accounts.sessions import Session, find_session
from state.accounts.tokens import verify_token
from state.database import State
from web.desk import Desk, NotAllowedError
from web.signin.cookies import SESSION, address_of
from web.signin.provider import IdentityProvider
from web.signin.settings import provider_settings, public_url

EMPLOYMENT_CHECK_SECONDS = 15
_PROXY_HEADERS = ("forwarded", "x-forwarded-for", "x-forwarded-host", "x-real-ip")


class NotSignedInError(UserError):
    """A browser that opens the pages is sent to `location`; any other request gets a 401."""

    location = "/signin"


def has_sign_in(workspace: Workspace) -> bool:
    if provider_settings():
        return True
    with closing(State(workspace.state_location)) as state:
        return has_accounts(workspace, state)


class SignInGuard:
    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        self.public_url = public_url()
        self.provider = IdentityProvider(settings) if (settings := provider_settings()) else None
        # Once true it stays so: removing the last account must not open a running server.
        self.is_closed = has_sign_in(desk.workspace)
        self._checked_at: dict[Identity, float] = {}

    async def asks_for_sign_in(self) -> bool:
        if not self.is_closed and await asyncio.to_thread(has_accounts, self.desk.workspace, self.desk.state):
            self.is_closed = True
        return self.is_closed

    async def identify(self, request: HTTPConnection) -> Identity:
        self.check_host(request)
        if not await self.asks_for_sign_in():
            return _local_operator(request)
        scheme, _, secret = request.headers.get("authorization", "").partition(" ")
        if scheme.lower() == "bearer":
            identity = await self._token_holder(secret.strip())
        else:
            identity = (await self.session(request)).identity
        await self._refuse_a_leaver(identity)
        return identity

    async def session(self, request: HTTPConnection) -> Session:
        secret = SESSION.read(request)
        session = await asyncio.to_thread(find_session, self.desk.state, secret) if secret else None
        if session is None:
            raise NotSignedInError("Please sign in. A program sends `Authorization: Bearer TOKEN`.")
        return session

    def check_host(self, request: HTTPConnection) -> None:
        name = request.url.hostname or ""
        if self.public_url and name != self.public_url.hostname and not is_loopback(name):
            raise NotAllowedError(f"HR Desk answers at {self.public_url.geturl()} only.")

    async def _token_holder(self, secret: str) -> Identity:
        bearer = await asyncio.to_thread(verify_token, self.desk.state, secret)
        if bearer is None:
            raise NotSignedInError("That token is unknown, revoked or expired.")
        if bearer.account is None:
            raise NotSignedInError("A service token works on the MCP server only. Use an account's token.")
        return bearer.account.identity()

    async def _refuse_a_leaver(self, identity: Identity) -> None:
        """Keep a former employee from what the app stores, such as their history. The tools do their own check."""
        started = time.monotonic()
        if identity.employee is None or started < self._checked_at.get(identity, -1e9) + EMPLOYMENT_CHECK_SECONDS:
            return
        described = await self.desk.call("describe_caller", identity)
        if described.status == "refused":
            raise NotAllowedError(described.summary)
        if described.status == "answered":
            self._checked_at[identity] = started


@cache
def guard_of(desk: Desk) -> SignInGuard:
    return SignInGuard(desk)


def _local_operator(request: HTTPConnection) -> Identity:
    # Another site can point a name of its own at this machine, and a proxy on it makes anyone look local.
    is_local = is_loopback(address_of(request)) and is_loopback(request.url.hostname or "")
    if not is_local or any(header in request.headers for header in _PROXY_HEADERS):
        raise NotAllowedError("This workspace has no sign-in, so it answers only on the machine that it runs on.")
    return Identity(who="hr")
