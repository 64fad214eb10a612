"""HR's page of approved answers, uncovered questions and contacts. The tools enforce access rights."""

import asyncio
from typing import Any

import gradio as gr

from core.envelope import Envelope
from web import statistics
from web.feedback import reports_for_hr
from web.pages.wiring import LOADING, PageVisit, Site, panel

_DRAFT_FIELDS = ("replaces", "question", "wordings", "answer", "clause", "about", "search")
_CONTACT_FIELDS = ("name", "email", "phone", "note", "topics", "replaces")


def build(site: Site, tab: gr.Tab) -> gr.HTML:
    body = panel("answers", "refresh", "cite", "draft", "retract", "contact", value=LOADING)
    site.on(body.draft, edit_answer, outputs=[body])
    site.on(body.retract, withdraw_answer, outputs=[body])
    site.on(body.contact, edit_contact, outputs=[body])
    return site.page(tab, body, show_answers)


async def show_answers(visit: PageVisit, outcome: Envelope | None = None) -> str:
    await visit.desk.require(visit.identity, "guidance")
    if visit.field("section") == "contacts":
        return await _contacts(visit)
    state, visitor = visit.desk.state, visit.identity.visitor
    uncovered = await asyncio.to_thread(statistics.uncovered_questions, state, visitor)
    return visit.render(
        "answers/list.html",
        outcome=outcome,
        listed=await visit.call("list_approved_answers"),
        topics=await visit.call("group_topics", questions=uncovered),
        reports=await asyncio.to_thread(reports_for_hr, state, visitor),
        tickets=await visit.call("get_ticket_queue"),
    )


async def edit_answer(visit: PageVisit) -> str:
    """Show the form for an approved answer, or save it. On an error the form keeps what was typed."""
    await visit.desk.require(visit.identity, "guidance")
    draft, outcome = {name: visit.field(name) for name in _DRAFT_FIELDS}, None
    if visit.field("step") == "approve":
        outcome = await visit.call(
            "approve_answer",
            question=draft["question"],
            wordings=draft["wordings"].splitlines(),
            **_given(answer=draft["answer"], clause_id=draft["clause"], replaces=draft["replaces"]),
        )
        if outcome.status == "answered":
            return await show_answers(visit, outcome)
    query = (draft["search"] or draft["question"] or draft["about"])[:2000]
    found = await visit.call("suggest_clauses", query=query, **_given(chosen=draft["clause"]))
    return visit.render("answers/form.html", draft=draft, clauses=found.data.get("clauses", []), outcome=outcome)


async def withdraw_answer(visit: PageVisit) -> str:
    return await show_answers(visit, await visit.call("withdraw_answer", answer_id=visit.field("answer")))


async def edit_contact(visit: PageVisit) -> str:
    await visit.desk.require(visit.identity, "guidance")
    draft, step = {name: visit.field(name) for name in _CONTACT_FIELDS}, visit.field("step")
    if step == "remove":
        return await _contacts(visit, outcome=await visit.call("remove_contact", name=draft["name"]))
    if step != "save":
        return await _contacts(visit, draft=draft)
    topics = [topic for topic in map(str.strip, draft["topics"].split(",")) if topic]
    outcome = await visit.call("save_contact", **_given(**draft) | {"name": draft["name"], "topics": topics})
    return await _contacts(visit, outcome=outcome, draft=None if outcome.status == "answered" else draft)


async def _contacts(visit: PageVisit, **shown: Any) -> str:
    listed = await visit.call("list_contacts")
    return visit.render("answers/contacts.html", listed=listed, demo=visit.desk.workspace.is_demo, **shown)


def _given(**fields: str) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value}
