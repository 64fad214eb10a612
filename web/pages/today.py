"""The first screen: what waits for the caller, who is out, and their balance."""

import asyncio
from dataclasses import dataclass
from typing import Any

import gradio as gr

from core.envelope import Envelope
from core.links import CallerInfo
from core.team_calendar import TeamCalendar
from web.pages.wiring import PageVisit, Site, panel

DAYS_AHEAD = 8  # a week, and the same weekday once more


@dataclass(frozen=True)
class WaitingWork:
    """Counts of pending approvals and tickets. None if the caller does not handle them or the call failed."""

    requests: int | None
    tickets: int | None


def build(site: Site, body: gr.HTML) -> None:
    count = panel("count")  # a style that gives the Requests tab its badge, since a label is plain text
    site.on(body.refresh, show_today, outputs=[body], trigger_mode="always_last")
    site.on(body.count, count_waiting, outputs=[count], trigger_mode="always_last")


async def count_waiting(visit: PageVisit) -> str:
    waiting = await _waiting(visit, await visit.desk.caller(visit.identity))
    total = (waiting.requests or 0) + (waiting.tickets or 0)
    return visit.render("count.html", total=total)


async def show_today(visit: PageVisit) -> str:
    caller = await visit.desk.caller(visit.identity)
    waiting, team, balance = await asyncio.gather(
        _waiting(visit, caller),
        _answer(visit, "whereabouts" in caller.data_classes, "get_team_calendar", days=DAYS_AHEAD),
        _answer(visit, caller.person_id is not None, "get_time_off_balance"),
    )
    calendar = TeamCalendar.model_validate(team.data["calendar"]) if team else None
    return visit.render(
        "today.html",
        waiting=waiting,
        calendar=calendar if calendar and calendar.group != "me" else None,
        balance=balance if balance and balance.value is not None else None,
    )


async def _waiting(visit: PageVisit, caller: CallerInfo) -> WaitingWork:
    requests, tickets = await asyncio.gather(
        _answer(visit, "approvals" in caller.data_classes, "list_approvals"),
        _answer(visit, "ticket_queue" in caller.data_classes, "list_hr_tickets", limit=1),
    )
    return WaitingWork(
        requests.data["sent_to_caller"] if requests else None,
        tickets.data["matching"] if tickets else None,
    )


async def _answer(visit: PageVisit, applies: bool, tool: str, **arguments: Any) -> Envelope | None:
    """Call the tool if it applies to the caller. Returns None unless it answered, so the screen leaves it out."""
    found = await visit.call(tool, **arguments) if applies else None
    return found if found and found.status == "answered" else None
