"""ASGI middleware in front of Gradio: identifies the caller, and blocks every route that the pages do not need."""

import asyncio
import hashlib
import json
from urllib.parse import urlencode

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import RedirectResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from core.disk import require_writable
from core.errors import UserError
from core.identity import Identity
from web.desk import Desk, NotAllowedError, NotFoundError, UserChangedError
from web.failures import response_for
from web.identity import NotSignedInError, identify
from web.limits import UPLOAD_PATH

_PUBLIC = ("/assets/", "/static/", "/svelte/", "/theme.css", "/favicon.ico", "/manifest.json", "/robots.txt")
_IS_UP = "/gradio_api/app_id"  # a page that lost its connection polls this, and reloads once it answers
_USER_HEADER = "x-hrdesk-user"
_JOIN, _STREAM = "/gradio_api/queue/join", "/gradio_api/queue/data"
_FOR_CALLERS = ("/", "/config", "/gradio_api/info", "/gradio_api/upload_progress", UPLOAD_PATH, _JOIN, _STREAM)


def user_mark(identity: Identity) -> str:
    """A short hash of the signed-in user. A page sends it with each event, to detect that the user has changed.

    It is a constant on the demo, where each tab chooses its own persona.
    """
    return "demo" if identity.visitor else hashlib.sha256(identity.who.encode()).hexdigest()[:16]


class Gate:
    def __init__(self, gradio: ASGIApp, desk: Desk) -> None:
        self.gradio = gradio
        self.desk = desk

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await send({"type": "websocket.close"})
        if not scope["path"].startswith(_PUBLIC) and scope["path"] != _IS_UP:
            try:
                scope, receive = await self._admit(Request(scope, receive))
            except UserError as error:
                to_sign_in = isinstance(error, NotSignedInError) and scope["path"] == "/"
                response = (
                    RedirectResponse(NotSignedInError.location, 303)
                    if to_sign_in
                    else response_for(error, Request(scope))
                )
                return await response(scope, receive, send)
        return await self.gradio(scope, receive, send)

    async def _admit(self, request: Request) -> tuple[Scope, Receive]:
        path = request.scope["path"]
        if path not in _FOR_CALLERS:
            raise NotFoundError("There is no such page.")
        identity = await identify(self.desk, request)
        if request.headers.get(_USER_HEADER, user_mark(identity)) != user_mark(identity):
            raise UserChangedError("Someone else has signed in since this page was opened. Reload it.")
        if path == UPLOAD_PATH:
            if self.desk.workspace.is_demo:
                raise NotAllowedError("Uploads are off on the demo.")
            await self.desk.require(identity, "imports")
            await asyncio.to_thread(require_writable, self.desk.workspace.root)
        if path == _JOIN:
            return request.scope, await _join_as(identity, request)
        # Any other parameter is dropped: `?deep_link=` and `?view=` open parts of Gradio that are not in use.
        query = {name: value for name, value in request.query_params.items() if name in ("v", "upload_id")}
        if path == _STREAM:
            query["session_hash"] = _own_session(identity, request, request.query_params.get("session_hash"))
        return {**request.scope, "query_string": urlencode(query).encode()}, request.receive


def _own_session(identity: Identity, request: Request, claimed: object) -> str:
    """A session hash tied to the caller, since Gradio streams results to anyone who presents a session's hash."""
    is_new_visitor = identity.visitor and not request.cookies  # a browser that keeps no cookies is new every time
    owner = "" if is_new_visitor else identity.visitor or identity.who
    return hashlib.sha256(json.dumps([owner, claimed]).encode()).hexdigest()


async def _join_as(identity: Identity, request: Request) -> Receive:
    try:
        event = await request.json()
        event["session_hash"] = _own_session(identity, request, event["session_hash"])
    except (ValueError, TypeError, KeyError, RecursionError) as error:
        raise HTTPException(400, "That is not an event of the pages.") from error
    unread: list[Message] = [{"type": "http.request", "body": json.dumps(event).encode()}]

    async def receive() -> Message:
        return unread.pop() if unread else await request.receive()

    return receive
