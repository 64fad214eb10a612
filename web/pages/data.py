"""HR's uploads: an export with a preview before it is imported, and policy documents."""

from collections.abc import AsyncIterator
from pathlib import Path
from typing import Any

import gradio as gr

from core.envelope import Envelope
from web.pages import imports
from web.pages.wiring import LOADING, Site, Visit, panel
from web.views.render import render


def build(site: Site, tab: gr.Tab) -> gr.HTML:
    if site.desk.workspace.is_demo:
        return site.page(tab, panel("data", "refresh", "cite", value=LOADING), show_data)
    with gr.Row(elem_id="uploads"):
        with gr.Column(scale=3):
            imports.build(site, tab)
        with gr.Column(scale=2):
            panel("about-policies", value=render("data/about.html", part="policies"))
            files = gr.File(file_count="multiple", label="Policy files", height=130, elem_id="policy-files")
            body = panel("data", "refresh", "cite", "withdraw", value=LOADING)
    site.on(files.upload, add_policies, [files], [body, files])
    site.on(body.withdraw, withdraw_policy, outputs=[body])
    return site.page(tab, body, show_data)


async def show_data(visit: Visit, outcomes: dict[str, Envelope] | None = None) -> str:
    await visit.desk.require(visit.identity, "imports")
    if visit.desk.workspace.is_demo:
        return visit.render("data/demo.html")
    return visit.render("data/policies.html", listed=await visit.call("list_documents"), outcomes=outcomes or {})


async def add_policies(visit: Visit, paths: list[str] | None) -> AsyncIterator[tuple[str, Any]]:
    await visit.desk.require(visit.identity, "imports")
    outcomes = {}
    for number, path in enumerate(paths or [], 1):
        yield render("working.html", text=f"Reading {Path(path).name} ({number} of {len(paths or [])})…"), gr.skip()
        outcomes[Path(path).name] = await visit.call("add_policy", **await imports.upload(path))
    yield await show_data(visit, outcomes), None


async def withdraw_policy(visit: Visit) -> str:
    source = visit.field("source")
    return await show_data(visit, {source: await visit.call("withdraw_policy", source=source)})
