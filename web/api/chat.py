"""Asking, confirming a write, and saying what one thought of an answer."""

import asyncio
from typing import Annotated, Literal

from fastapi import APIRouter, Request
from pydantic import BaseModel, ConfigDict, Field, StrictBool

from agent.assistant import LONGEST_QUESTION
from core.answer import Answer
from core.identity import Identity
from web.api.callers import AS_HELP, TheDesk, caller_of
from web.desk import Desk
from web.feedback import LONGEST_NOTE, give_feedback
from web.signin.cookies import address_of

router = APIRouter(tags=["Chat"])

Id = Annotated[str, Field(max_length=200, pattern=r"^[^\x00-\x1f]*$")]


class _Body(BaseModel):
    # A misspelt field is refused: `{"confirmed": false}` must not confirm.
    model_config = ConfigDict(extra="forbid")

    persona: Id | None = Field(None, alias="as", description=AS_HELP)


class Question(_Body):
    model_config = ConfigDict(json_schema_extra={"examples": [{"message": "How long is parental leave?"}]})

    message: str = Field(max_length=LONGEST_QUESTION)
    conversation: Id | None = Field(None, description="From an earlier answer, to follow up on it")


class Decision(_Body):
    action_id: Id = Field(description="The `action.id` of an answer whose status is `confirm`")
    confirm: StrictBool = Field(True, description="false cancels it")
    conversation: Id | None = None


class Feedback(_Body):
    answer_id: Id
    rating: Literal["up", "down", "report"]
    note: str | None = Field(None, max_length=LONGEST_NOTE)


@router.post("/chat", summary="Ask a question")
async def chat(desk: TheDesk, request: Request, body: Question) -> Answer:
    """A refusal is an answer: it comes with HTTP 200 and the status `refused`."""
    identity = await caller_of(desk, request, body.persona, body.conversation)
    _limit_by_address(desk, request)
    return _noted(desk, request, await desk.ask(body.message, identity, body.conversation or None))


@router.post("/confirm", summary="Confirm or cancel a write")
async def confirm(desk: TheDesk, request: Request, body: Decision) -> Answer:
    """Only the caller who asked can confirm. Sending it twice writes once."""
    identity = await caller_of(desk, request, body.persona, body.action_id)
    _limit_by_address(desk, request)
    desk.rate_limit.admit(identity)
    answer = await desk.assistant.settle(body.action_id, body.confirm, identity, body.conversation or None)
    return _noted(desk, request, answer)


@router.post("/feedback", summary="Rate or report one of your answers")
async def feedback(desk: TheDesk, request: Request, body: Feedback) -> dict[str, str]:
    identity = await caller_of(desk, request, body.persona, body.answer_id)
    await asyncio.to_thread(give_feedback, desk.state, identity, body.answer_id, body.rating, body.note)
    return {"status": "ok"}


def _limit_by_address(desk: Desk, request: Request) -> None:
    """Without its cookie, each request to the demo would be a new visitor with a new allowance."""
    if desk.workspace.is_demo and not request.state.visit.has_cookie:
        desk.rate_limit.admit(Identity(who=f"address:{address_of(request)}"))


def _noted(desk: Desk, request: Request, answer: Answer) -> Answer:
    if desk.workspace.is_demo:
        request.state.visit.remember(answer)
    return answer
