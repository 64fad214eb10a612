"""The Calendar page: a team's month, and the caller's iCalendar subscription links."""

import asyncio
from calendar import monthrange
from datetime import date, timedelta

import gradio as gr

from core.errors import UserError
from core.team_calendar import MOST_PEOPLE, TeamCalendar
from web.feeds import store
from web.feeds.route import FEED_PATH
from web.pages.wiring import LOADING, PageVisit, Site, panel
from web.views.month import weeks_of


def build(site: Site, tab: gr.Tab) -> gr.HTML:
    body = panel("calendar", "refresh", "cite", "subscribe", "revoke", value=LOADING)
    site.on(body.subscribe, add_feed, outputs=[body])
    site.on(body.revoke, revoke_feed, outputs=[body])
    return site.page(tab, body, show_calendar)


async def show_calendar(visit: PageVisit, new_link: str | None = None) -> str:
    first = _month(visit)
    period = {"start": str(first), "days": monthrange(first.year, first.month)[1]}
    group = f"leader:{visit.field('leader')}" if visit.field("leader") else visit.field("group")
    found, failure = await visit.call("get_team_calendar", group=group or None, **period), None
    if found.status != "answered" and group:  # the page stays usable, with the reason above it
        found, failure = await visit.call("get_team_calendar", **period), found
    calendar = TeamCalendar.model_validate(found.data["calendar"]) if found.status == "answered" else None
    return visit.render(
        "calendar.html",
        found=found,
        failure=failure,
        calendar=calendar,
        weeks=weeks_of(calendar) if calendar else [],
        first=first,
        before=first - timedelta(1),
        after=first + timedelta(31),
        most_people=MOST_PEOPLE,
        feeds=await asyncio.to_thread(store.list_feeds, visit.desk.state, visit.identity),
        new_link=new_link,
        has_passing_roles=bool(visit.identity.roles),
    )


async def add_feed(visit: PageVisit) -> str:
    # Check with the rights that the feed will have: roles from an identity provider last only for this sign-in.
    owner = visit.identity.model_copy(update={"roles": ()})
    found = await visit.desk.call("get_team_calendar", owner, group=visit.field("group") or None)
    if found.status != "answered":
        raise UserError("A link could not show that calendar: it has only the rights of your record and your grants.")
    calendar = TeamCalendar.model_validate(found.data["calendar"])
    if calendar.size > MOST_PEOPLE:
        raise UserError(f"A link is for up to {MOST_PEOPLE} people. Choose a smaller group.")
    label = calendar.groups.get(calendar.group, calendar.name)
    secret = await asyncio.to_thread(store.add_feed, visit.desk.state, owner, calendar.group, label)
    return await show_calendar(visit, FEED_PATH.format(secret=secret))


async def revoke_feed(visit: PageVisit) -> str:
    await asyncio.to_thread(store.revoke_feed, visit.desk.state, visit.identity, visit.field("feed"))
    return await show_calendar(visit)


def _month(visit: PageVisit) -> date:
    """The first day of the month that the page asks for, by default the current one."""
    try:
        first = date.fromisoformat(f"{visit.field('month') or format(visit.desk.workspace.today(), '%Y-%m')}-01")
    except ValueError:
        first = date.min
    if not date.min.year < first.year < date.max.year:
        raise UserError("A month is written like 2026-10.")
    return first
