"""The feed's URL. Calendar programs cannot sign in, so a secret in the URL identifies the owner."""

import asyncio
from datetime import timedelta

from fastapi import APIRouter, FastAPI, Request, Response

from core.identity import ACCOUNT_PREFIX, Identity
from core.team_calendar import TeamCalendar
from web.api.callers import UnavailableError
from web.desk import Desk, NotFoundError
from web.feeds.events import as_icalendar, entries_of, notice
from web.feeds.store import Feed, find_feed
from web.signin.guard import guard_of

FEED_PATH = "/calendar/{secret}.ics"
DAYS_BACK, DAYS = 30, 366
_CLOSED = "the owner of this link can no longer see this calendar"


def add_feed_route(app: FastAPI, desk: Desk) -> None:
    router = APIRouter(include_in_schema=False)

    @router.get(FEED_PATH)
    async def calendar_feed(request: Request, secret: str) -> Response:
        feed = await asyncio.to_thread(find_feed, desk.state, secret)
        if feed is None or not await _is_still_let_in(desk, request, feed):
            raise NotFoundError("That calendar link is unknown or revoked.")
        desk.rate_limit.admit(Identity(who=f"feed:{feed.id}"))
        today = desk.workspace.today()
        start = str(today - timedelta(DAYS_BACK))
        found = await desk.call("get_team_calendar", feed.owner, group=feed.group, start=start, days=DAYS)
        if found.status == "error":
            raise UnavailableError("The calendar cannot be read just now.")
        # If access is lost, send only a notice: after an HTTP error, a calendar program would keep the old entries.
        entries = [notice(_CLOSED, today)]
        if found.status == "answered":
            entries = list(entries_of(TeamCalendar.model_validate(found.data["calendar"])))
        entries = entries or [notice("nobody is away", today)]  # RFC 5545 has no calendar without a component
        return Response(await asyncio.to_thread(as_icalendar, feed, entries), media_type="text/calendar")

    app.include_router(router)


async def _is_still_let_in(desk: Desk, request: Request, feed: Feed) -> bool:
    """Whether the link may be used. One made without sign-in works only on this machine, until sign-in is set up."""
    if desk.workspace.is_demo:
        return True
    guard = guard_of(desk)
    guard.check_host(request)
    if feed.owner.who.startswith(ACCOUNT_PREFIX):
        return True
    return not await guard.asks_for_sign_in() and await guard.identify(request) == feed.owner
