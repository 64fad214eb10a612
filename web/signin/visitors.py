"""The demo's visitors, each with a copy of the state of their own."""

import re
import secrets
from collections import OrderedDict

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from core.answer import Answer
from state.accounts.hashing import digest
from web.signin.cookies import address_of, is_secure

VISITOR_COOKIE = "hrdesk_visitor"
MOST_REMEMBERED = 2000  # visitors without cookies
MOST_IDS = 300  # of each
_VISITOR_TOKEN = re.compile(r"[\w-]{43}", re.ASCII)
_VISITOR_SECONDS = 30 * 24 * 3600


class Visit:
    """`request.state.visit`: whose copy of the state a request works on."""

    def __init__(self, request: HTTPConnection, cookieless: "Cookieless") -> None:
        sent = request.cookies.get(VISITOR_COOKIE, "")
        self.has_cookie = bool(_VISITOR_TOKEN.fullmatch(sent))
        self.token = sent if self.has_cookie else secrets.token_urlsafe(32)
        self.visitor = digest(self.token)[:32]  # the database never holds the token
        self._address, self._cookieless = address_of(request), cookieless
        if self.has_cookie:
            cookieless.forget(self.visitor)

    def resume(self, known_id: str | None) -> None:
        """A program that keeps no cookies goes on as the visitor who was given this conversation, answer or action."""
        if known_id and not self.has_cookie:
            self.visitor = self._cookieless.visitor_given(self._address, known_id) or self.visitor

    def remember(self, answer: Answer) -> None:
        if not self.has_cookie:
            ids = [answer.conversation, answer.answer_id, *([answer.action.id] if answer.action else [])]
            self._cookieless.add(self.visitor, self._address, ids)


class Cookieless:
    """The ids that were given to visitors who have never sent their cookie back. Use it from the event loop only."""

    def __init__(self) -> None:
        self._given: OrderedDict[str, list[int]] = OrderedDict()  # by visitor, the longest idle first

    def add(self, visitor: str, address: str, ids: list[str]) -> None:
        earlier = self._given.pop(visitor, [])
        self._given[visitor] = [*earlier, *(hash((address, each)) for each in ids)][-MOST_IDS:]
        if len(self._given) > MOST_REMEMBERED:
            self._given.popitem(last=False)

    def visitor_given(self, address: str, known_id: str) -> str | None:
        key = hash((address, known_id))
        return next((visitor for visitor, keys in reversed(self._given.items()) if key in keys), None)

    def forget(self, visitor: str) -> None:
        self._given.pop(visitor, None)


class VisitorCookie:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app
        self._cookieless = Cookieless()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        request = HTTPConnection(scope)
        request.state.visit = visit = Visit(request, self._cookieless)

        async def with_cookie(message: Message) -> None:
            if message["type"] == "http.response.start" and not visit.has_cookie:
                MutableHeaders(scope=message).append("set-cookie", _visitor_cookie(visit.token, request))
            await send(message)

        return await self.app(scope, receive, with_cookie)


def _visitor_cookie(token: str, request: HTTPConnection) -> str:
    # Hugging Face Spaces shows the demo in a frame on another site, where only a partitioned cookie is kept.
    reach = "SameSite=None; Secure; Partitioned" if is_secure(request) else "SameSite=Lax"
    return f"{VISITOR_COOKIE}={token}; Path=/; Max-Age={_VISITOR_SECONDS}; HttpOnly; {reach}"
