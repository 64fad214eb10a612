"""Importing an export: a preview that can be corrected, what is loaded, and undoing the last import."""

import asyncio
import base64
import json
from collections.abc import AsyncIterator
from pathlib import Path
from typing import Any, cast

import gradio as gr

from core.envelope import Envelope
from core.errors import UserError
from web.limits import LARGEST_UPLOAD
from web.pages.wiring import LOADING, PageVisit, Site, panel
from web.views.render import render

OPTIONS = ("kind", "as_of", "date_order", "pay_per", "unit", "sheet", "encoding", "keep_history")
# Prefixes of form field names. The rest of the name is a column heading or a leave type, as written in the file.
FIELDS = {"roles": "role:", "leave_kinds": "leave:"}
_FOR_ANY_KIND = ("kind", "as_of", "date_order", "sheet", "encoding")
_DOCUMENTS = (".pdf", ".docx", ".doc", ".md", ".odt", ".rtf")

Choices = dict[str, Any]  # the arguments of `preview_import`


def build(site: Site, tab: gr.Tab) -> gr.Column:
    """Build the import panels. Returns the side column, so that the caller can add to it."""
    with gr.Row(elem_id="uploads"):
        with gr.Column(scale=3):
            panel("about-import", value=render("data/about.html", part="import", largest_mb=LARGEST_UPLOAD >> 20))
            file = gr.File(label="CSV or Excel file", height=130, elem_id="export-file")
            preview = panel("preview", "accept", "discard")
        with gr.Column(scale=2) as side:
            loaded = site.page(tab, panel("loaded", "refresh", "undo", "remove", value=LOADING), show_loaded)
    for changed in (file.upload, file.clear):
        site.on(changed, preview_import, [file], [preview], trigger_mode="always_last")
    site.on(preview.accept, import_file, [file], [preview, file, loaded])
    site.on(preview.discard, discard_upload, [file], [preview, file])
    site.on(loaded.undo, undo_import, outputs=[preview, file, loaded])
    site.on(loaded.remove, remove_roster, outputs=[preview, file, loaded])
    return cast(gr.Column, side)


async def show_loaded(visit: PageVisit) -> str:
    await visit.desk.require(visit.identity, "imports")
    return visit.render("data/loaded.html", listed=await visit.call("list_imports"))


async def preview_import(visit: PageVisit, path: str | None) -> AsyncIterator[str]:
    await visit.desk.require(visit.identity, "imports")
    if not path:
        yield ""
    elif Path(path).suffix.lower() in _DOCUMENTS:
        yield render(
            "notice.html", text="This is a document, not a table. If it is a policy, add it on the Policies page."
        )
    else:
        yield render("working.html", text=f"Reading {Path(path).name}…")
        yield await _preview(visit, path, {})


async def import_file(visit: PageVisit, path: str | None) -> AsyncIterator[tuple[Any, ...]]:
    """Import the file as previewed. If a choice has changed since the preview, show a new preview instead."""
    await visit.desk.require(visit.identity, "imports")
    if not path or not Path(path).exists():
        yield render("notice.html", text="The upload is no longer here. Choose the file again."), None, gr.skip()
        return
    shown = _shown(visit)
    choices = _chosen(visit, shown)
    if choices != shown or visit.field("step") != "import":
        yield render("working.html", text=f"Reading {Path(path).name}…"), gr.skip(), gr.skip()
        yield await _preview(visit, path, choices), gr.skip(), gr.skip()
        return
    yield render("working.html", text=f"Importing {Path(path).name}…"), gr.skip(), gr.skip()
    outcome = await visit.call("import_file", **await upload(path), **choices, force=bool(visit.field("force")))
    if outcome.status != "answered":
        yield _form(visit, path, outcome, choices), gr.skip(), gr.skip()
        return
    Path(path).unlink(missing_ok=True)  # it holds columns that an import does not keep
    yield visit.render("data/outcome.html", outcome=outcome), None, await show_loaded(visit)


async def discard_upload(visit: PageVisit, path: str | None) -> tuple[str, None]:
    await visit.desk.require(visit.identity, "imports")
    if path:
        Path(path).unlink(missing_ok=True)
    return "", None


async def undo_import(visit: PageVisit) -> tuple[str, None, str]:
    """Undo the last import, and clear any open preview, since it was compared with the data now undone."""
    outcome = await visit.call("undo_import", version=visit.field("version"))
    return visit.render("data/outcome.html", outcome=outcome), None, await show_loaded(visit)


async def remove_roster(visit: PageVisit) -> tuple[str, None, str]:
    outcome = await visit.call("remove_roster", as_of=visit.field("day"))
    return visit.render("data/outcome.html", outcome=outcome), None, await show_loaded(visit)


async def upload(path: str) -> dict[str, str]:
    content = await asyncio.to_thread(lambda: base64.b64encode(Path(path).read_bytes()).decode())
    return {"name": Path(path).name, "content": content}


async def _preview(visit: PageVisit, path: str, choices: Choices) -> str:
    return _form(visit, path, await visit.call("preview_import", **await upload(path), **choices), choices)


def _form(visit: PageVisit, path: str, outcome: Envelope, choices: Choices) -> str:
    kind = outcome.data.get("kind") or choices.get("kind")
    if not outcome.data:  # the file is not a table, or could not be read
        return visit.render("data/outcome.html", outcome=outcome)
    choices = choices | {"kind": kind}
    return visit.render(
        "data/preview.html",
        name=Path(path).name,
        outcome=outcome,
        choices=choices,
        shown=json.dumps(choices),
        fields=FIELDS,
    )


def _shown(visit: PageVisit) -> Choices:
    """The choices that the preview on the screen was made with."""
    try:
        shown = json.loads(visit.field("shown"))
        by_name: Choices = {name: dict(shown[name]) for name in FIELDS if name in shown}
        return by_name | {name: str(shown[name]) for name in OPTIONS if name in shown}
    except (ValueError, TypeError, AttributeError) as error:
        raise UserError("That is not the form of a preview. Choose the file again.") from error


def _chosen(visit: PageVisit, shown: Choices) -> Choices:
    choices = {name: value for name in OPTIONS if (value := visit.field(name))}
    # A different kind, sheet or encoding changes the columns, so the column choices are dropped.
    if any(choices.get(name) != shown.get(name) for name in ("kind", "sheet", "encoding")):
        kept = [*_FOR_ANY_KIND, *["keep_history"] * (choices.get("kind") == "people")]
        return {name: value for name, value in choices.items() if name in kept}
    by_name: Choices = {}
    for argument, prefix in FIELDS.items():
        fields = (name for name in visit.sent if name.startswith(prefix))
        changed = {name.removeprefix(prefix): value for name in fields if (value := visit.field(name))}
        if given := shown.get(argument, {}) | changed:
            by_name[argument] = given
    return choices | by_name
