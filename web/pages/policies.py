"""Browsing the policies."""

import gradio as gr

from web.pages import changes, preparing
from web.pages.wiring import LOADING, Site, Visit, panel


def build(site: Site, tab: gr.Tab) -> gr.HTML:
    body = panel("policies", "refresh", "cite", value=LOADING)
    preparing.build(site, tab)
    changes.build(site, tab)
    return site.page(tab, body, show_policies)


async def show_policies(visit: Visit) -> str:
    return visit.render("policies.html", result=await visit.call("list_documents"))
