"""HR's uploads: an export with a preview before it is imported, and policy documents."""

import asyncio
import base64
from collections.abc import AsyncIterator, Sequence
from pathlib import Path
from typing import Any

import gradio as gr

from core.envelope import Envelope
from web.limits import LARGEST_UPLOAD
from web.pages.wiring import LOADING, Site, Visit, panel
from web.views.render import render

KINDS = [("People", "people"), ("Time off", "time-off"), ("Work abroad", "travel"), ("Benefits", "benefits")]
DATE_ORDERS = [
    ("Work it out", ""),
    ("Day first", "day-first"),
    ("Month first", "month-first"),
    ("Year first", "year-first"),
]
OPTIONS = ("kind", "as_of", "date_order")


def build(site: Site, tab: gr.Tab) -> gr.HTML:
    if site.desk.workspace.is_demo:
        return site.page(tab, panel("data", "refresh", "cite", value=LOADING), show_data)
    with gr.Row(elem_id="uploads"):
        with gr.Column(scale=3):
            _build_import(site)
        with gr.Column(scale=2):
            panel("about-policies", value=render("data/about.html", part="policies"))
            files = gr.File(file_count="multiple", label="Policy files", height=130, elem_id="policy-files")
            body = panel("data", "refresh", "cite", "withdraw", value=LOADING)
    site.on(files.upload, add_policies, [files], [body, files])
    site.on(body.withdraw, withdraw_policy, outputs=[body])
    return site.page(tab, body, show_data)


def _build_import(site: Site) -> None:
    panel("about-import", value=render("data/about.html", part="import", largest_mb=LARGEST_UPLOAD >> 20))
    kind = gr.Radio(KINDS, value="people", label="What the file holds")
    with gr.Row():
        as_of = gr.Textbox(label="Data date (optional)", placeholder="YYYY-MM-DD, then Enter", max_lines=1)
        date_order = gr.Dropdown(DATE_ORDERS, value="", label="Order of dates", filterable=False)
    file = gr.File(label="CSV or Excel file", height=130, elem_id="export-file")
    preview = panel("preview", "accept")
    for changed in (file.upload, file.clear, kind.change, as_of.submit, date_order.change):
        site.on(changed, preview_import, [file, kind, as_of, date_order], [preview], trigger_mode="always_last")
    site.on(preview.accept, import_file, [file, kind, as_of, date_order], [preview, file])


async def show_data(visit: Visit, outcomes: dict[str, Envelope] | None = None) -> str:
    await visit.desk.require(visit.identity, "imports")
    if visit.desk.workspace.is_demo:
        return visit.render("data/demo.html")
    return visit.render("data/policies.html", listed=await visit.call("list_documents"), outcomes=outcomes or {})


async def preview_import(visit: Visit, path: str | None, *chosen: str) -> AsyncIterator[str]:
    await visit.desk.require(visit.identity, "imports")
    if not path:
        yield ""
        return
    yield render("working.html", text=f"Reading {Path(path).name}…")
    options = _options(chosen)
    preview = await visit.call("preview_import", **await _upload(path), **options)
    yield visit.render("data/preview.html", outcome=preview, options=options)


async def import_file(visit: Visit, path: str | None, *chosen: str) -> AsyncIterator[tuple[str, Any]]:
    """Only what was shown is imported: if an option has changed since the preview, there is a new preview."""
    await visit.desk.require(visit.identity, "imports")
    if not path:
        yield "", None
        return
    options = _options(chosen)
    if options != _options([visit.field(name) for name in OPTIONS]):
        async for preview in preview_import(visit, path, *chosen):
            yield preview, gr.skip()
        return
    yield render("working.html", text=f"Importing {Path(path).name}…"), gr.skip()
    outcome = await visit.call("import_file", **await _upload(path), **options)
    Path(path).unlink(missing_ok=True)  # it holds columns that an import does not keep
    yield visit.render("data/preview.html", outcome=outcome), None


async def add_policies(visit: Visit, paths: list[str] | None) -> AsyncIterator[tuple[str, Any]]:
    await visit.desk.require(visit.identity, "imports")
    outcomes = {}
    for number, path in enumerate(paths or [], 1):
        yield render("working.html", text=f"Reading {Path(path).name} ({number} of {len(paths or [])})…"), gr.skip()
        outcomes[Path(path).name] = await visit.call("add_policy", **await _upload(path))
    yield await show_data(visit, outcomes), None


async def withdraw_policy(visit: Visit) -> str:
    source = visit.field("source")
    return await show_data(visit, {source: await visit.call("withdraw_policy", source=source)})


def _options(chosen: Sequence[str | None]) -> dict[str, str]:
    return {name: value.strip() for name, value in zip(OPTIONS, chosen, strict=True) if value and value.strip()}


async def _upload(path: str) -> dict[str, str]:
    content = await asyncio.to_thread(lambda: base64.b64encode(Path(path).read_bytes()).decode())
    return {"name": Path(path).name, "content": content}
