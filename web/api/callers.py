"""Who calls the API, and what a tool's refusal means in HTTP."""

from typing import Annotated, Any

from fastapi import Depends, Query, Request

from core.envelope import Envelope
from core.errors import UserError
from core.identity import Identity
from web.desk import Desk, NotAllowedError
from web.identity import identify

DEMO_DEFAULT = "hr"
AS_HELP = "On the demo only: a persona, an employee id or an e-mail address. The default is `hr`."


class UnavailableError(UserError):
    """The tool server or its database did not answer."""


async def _desk(request: Request) -> Desk:
    desk: Desk = request.app.state.desk
    return desk


TheDesk = Annotated[Desk, Depends(_desk)]


async def caller_of(desk: Desk, request: Request, persona: str | None, known_id: str | None) -> Identity:
    """`known_id` is a conversation, answer or action that the request names."""
    persona = persona or request.query_params.get("as")
    if desk.workspace.is_demo:
        request.state.visit.resume(known_id)
        return await identify(desk, request, persona or DEMO_DEFAULT)
    identity = await identify(desk, request)
    if persona and persona != identity.who:
        raise NotAllowedError("`as` works on the demo only. Here the sign-in or the token says who asks.")
    return identity


async def _reader(
    desk: TheDesk,
    request: Request,
    persona: Annotated[str | None, Query(alias="as", max_length=200, description=AS_HELP)] = None,
    conversation: Annotated[
        str | None, Query(max_length=200, description="On the demo, without its cookie: whose state to read")
    ] = None,
) -> Identity:
    return await caller_of(desk, request, persona, conversation)


Reader = Annotated[Identity, Depends(_reader)]


async def answered(desk: Desk, tool: str, identity: Identity, /, **arguments: Any) -> Envelope:
    envelope = await desk.call(tool, identity, **arguments)
    if envelope.status != "answered":
        raise (NotAllowedError if envelope.status == "refused" else UnavailableError)(envelope.summary)
    return envelope
