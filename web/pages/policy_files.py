"""The part of the Policies page where HR adds and withdraws files, and says whom each is for."""

import asyncio
from collections.abc import AsyncIterator, Coroutine
from pathlib import Path
from typing import Any

import gradio as gr

from core.audience import LIMITS
from core.envelope import Envelope
from core.wording import count
from web.pages.imports import upload
from web.pages.wiring import PageVisit, Site, panel
from web.views.render import render

SEPARATE = "/separate"  # a choice under "It replaces" that no path can equal

Outcomes = list[tuple[str, Envelope]]
_unfinished: set[asyncio.Task[Outcomes]] = set()


def build(site: Site) -> gr.HTML:
    files = gr.File(file_count="multiple", label="Policy files", height=130, elem_id="policy-files")
    body = panel("documents", "cite", "place", "discard", "restore", "withdraw", "audience", "offices")
    site.on(files.upload, upload_policies, [files], [body, files], trigger_mode="multiple")
    for trigger, handler in (
        (body.place, place_policies),
        (body.discard, discard_policy),
        (body.restore, restore_policy),
        (body.withdraw, withdraw_policy),
        (body.audience, edit_audience),
        (body.offices, save_offices),
    ):
        site.on(trigger, handler, outputs=[body])
    site.citing.append(body)
    return body


def shown(visit: PageVisit, listed: Envelope, outcomes: Outcomes | None = None, editing: str = "") -> str:
    return visit.render("documents/page.html", listed=listed, outcomes=outcomes, editing=editing, separate=SEPARATE)


async def upload_policies(visit: PageVisit, paths: list[str] | None) -> AsyncIterator[tuple[str, Any]]:
    async def hold_all() -> Outcomes:
        failures = []
        for path in paths or []:
            file = await upload(path)
            held = await visit.call("upload_policy", upload=file["name"], content=file["content"])
            failures += [(Path(path).name, held)] * (held.status != "answered")
        return failures

    await visit.desk.require(visit.identity, "imports")
    holding = _run_shielded(hold_all())
    yield render("documents/working.html", text=f"Reading {count(len(paths or []), 'file')}…"), None
    yield await _render_outcomes(visit, await holding), gr.skip()


async def place_policies(visit: PageVisit) -> AsyncIterator[str]:
    numbers = [name.removesuffix(".upload") for name in visit.sent if name.endswith(".upload")]

    async def place_all() -> Outcomes:
        outcomes = []
        for number in numbers:
            key, replaces = visit.field(f"{number}.upload"), visit.field(f"{number}.replaces")
            edition = {"separate": True} if replaces == SEPARATE else {"replaces": replaces or None}
            placed = await visit.call("place_policy", upload=key, **edition, **_audience(visit, number))
            outcomes.append((key.rpartition("/")[2], placed))
        return outcomes

    await visit.desk.require(visit.identity, "imports")
    placing = _run_shielded(place_all())
    yield render("documents/working.html", text=f"Adding {count(len(numbers), 'file')}…")
    yield await _render_outcomes(visit, await placing)


async def discard_policy(visit: PageVisit) -> str:
    discarded = await visit.call("discard_policy", upload=visit.field("upload"))
    return await _render_outcomes(visit, [("", discarded)] * (discarded.status != "answered"))


async def restore_policy(visit: PageVisit) -> str:
    restored = await visit.call("restore_policy", upload=visit.field("upload"))
    return await _render_outcomes(visit, [("", restored)] * (restored.status != "answered"))


async def withdraw_policy(visit: PageVisit) -> str:
    return await _render_outcomes(visit, [("", await visit.call("withdraw_policy", source=visit.field("source")))])


async def edit_audience(visit: PageVisit) -> str:
    source = visit.field("source")
    if visit.field("step") != "save":
        return shown(visit, await visit.call("list_policy_files"), editing=source)
    changed = {"source": source, "all_editions": bool(visit.field("all_editions")), **_audience(visit, "0")}
    return await _render_outcomes(visit, [("", await visit.call("set_policy_audience", **changed))])


async def save_offices(visit: PageVisit) -> str:
    numbers = [name.removesuffix(".office") for name in visit.sent if name.endswith(".office")]
    offices = {visit.field(f"{number}.office"): visit.field(f"{number}.country") or None for number in numbers}
    return await _render_outcomes(visit, [("", await visit.call("set_office_countries", offices=offices))])


async def _render_outcomes(visit: PageVisit, outcomes: Outcomes) -> str:
    return shown(visit, await visit.call("list_policy_files"), outcomes)


def _audience(visit: PageVisit, number: str) -> dict[str, list[str]]:
    def ticked(limit: str) -> list[str]:
        return [value for name in visit.sent if name.startswith(f"{number}.{limit}.") and (value := visit.field(name))]

    return {limit: ticked(limit) for limit in LIMITS} | {"readers": visit.field(f"{number}.readers").split()}


def _run_shielded(work: Coroutine[Any, Any, Outcomes]) -> asyncio.Future[Outcomes]:
    """Run the work shielded from cancellation, since Gradio ends a handler when its page is closed or reloaded."""
    _unfinished.add(task := asyncio.create_task(work))
    task.add_done_callback(_unfinished.discard)
    return asyncio.shield(task)
