"""The Requests page: the caller's tickets and time off, approvals and HR's queue. The tools enforce access rights."""

import asyncio

import gradio as gr

from core.envelope import Envelope
from core.links import CallerInfo
from web.pages.wiring import LOADING, PageVisit, Site, panel

# Each list's tool, and the data class that a caller needs to see it.
_LISTS = {
    "list_approvals": "approvals",
    "get_ticket_queue": "ticket_queue",
    "list_time_off_requests": "record",
    "list_tickets": "own_requests",
}
TICKETS_A_PAGE = 50


def build(site: Site, tab: gr.Tab) -> gr.HTML:
    body = panel(
        "requests", "refresh", "cite", "decide", "withdraw", "move", "note", "settle", "reply", "turn", value=LOADING
    )
    site.on(body.decide, decide_request, outputs=[body])
    site.on(body.withdraw, cancel_request, outputs=[body])
    site.on(body.move, change_request, outputs=[body])
    site.on(body.note, add_note, outputs=[body])
    site.on(body.turn, show_requests, outputs=[body])
    site.on(body.settle, settle_request, outputs=[body])
    site.on(body.reply, update_ticket, outputs=[body])
    return site.page(tab, body, show_requests)


async def show_requests(visit: PageVisit, outcome: Envelope | None = None) -> str:
    caller = await visit.desk.caller(visit.identity)
    tools = [tool for tool in _LISTS if _applies_to_caller(tool, caller)]
    pages = {
        "get_ticket_queue": {"offset": visit.field("queue") or 0, "limit": TICKETS_A_PAGE},
        "list_tickets": {"offset": visit.field("own") or 0},
    }
    found = await asyncio.gather(*(visit.call(tool, **pages.get(tool, {})) for tool in tools))
    return visit.render(
        "requests.html",
        lists=dict(zip(tools, found, strict=True)),
        outcome=outcome,
        page_size=TICKETS_A_PAGE,
        may_export="request_export" in caller.data_classes and caller.has_people,
    )


async def decide_request(visit: PageVisit) -> str:
    decision = {"approve": visit.field("decision") == "approve", "note": visit.field("note") or None}
    return await show_requests(visit, await visit.call("decide_time_off", request_id=visit.field("id"), **decision))


async def cancel_request(visit: PageVisit) -> str:
    return await show_requests(visit, await visit.call("cancel_time_off", request_id=visit.field("id")))


async def change_request(visit: PageVisit) -> str:
    days = {name: visit.field(name) or None for name in ("start", "end")}
    return await show_requests(visit, await visit.call("change_time_off", request_id=visit.field("id"), **days))


async def add_note(visit: PageVisit) -> str:
    """Add a note and confirm it at once: the user has just typed it, so a preview would add nothing."""
    outcome = await visit.call(
        "add_note", about=visit.field("about"), number=visit.field("id"), text=visit.field("text")
    )
    if outcome.action:
        outcome = await visit.call("confirm_action", action_id=outcome.action.id)
    return await show_requests(visit, outcome)


async def settle_request(visit: PageVisit) -> str:
    tool = "confirm_action" if visit.field("choice") == "confirm" else "dismiss_action"
    return await show_requests(visit, await visit.call(tool, action_id=visit.field("action")))


async def update_ticket(visit: PageVisit) -> str:
    change = {"status": visit.field("status") or None, "reply": visit.field("reply") or None}
    return await show_requests(visit, await visit.call("update_ticket", ticket_id=visit.field("id"), **change))


def _applies_to_caller(tool: str, caller: CallerInfo) -> bool:
    return _LISTS[tool] in caller.data_classes and (tool != "list_time_off_requests" or caller.person_id is not None)
