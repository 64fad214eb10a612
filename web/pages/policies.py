"""Browsing the policies."""

import gradio as gr

from core.upload_limits import MAX_TEXT_BYTES
from web.limits import LARGEST_UPLOAD
from web.pages import changes, policy_files, preparing
from web.pages.wiring import LOADING, PageVisit, Site, panel


def build(site: Site, tab: gr.Tab) -> gr.HTML:
    body = panel("policies", "refresh", "cite", value=LOADING)
    files = policy_files.build(site)
    preparing.build(site, tab)
    changes.build(site, tab)
    for trigger in (tab.select, body.refresh):
        site.on(trigger, show_policies, outputs=[body, files], trigger_mode="always_last")
    return body


async def show_policies(visit: PageVisit) -> tuple[str, str]:
    """Render the documents in force, or, for a caller who manages the files, the list of all editions."""
    may_manage = (
        not visit.desk.workspace.is_demo and "imports" in (await visit.desk.caller(visit.identity)).data_classes
    )
    listed = await visit.call("list_policy_files") if may_manage else None
    managed = policy_files.shown(visit, listed) if listed and listed.status != "refused" else ""
    result = await visit.call("list_documents")
    limits = {"largest_mb": LARGEST_UPLOAD >> 20, "largest_text_mb": MAX_TEXT_BYTES // 10**6}
    return visit.render("policies.html", result=result, manages=bool(managed), **limits), managed
