"""HR's uploads of exports, each with a preview before it is imported."""

import gradio as gr

from web.pages import imports
from web.pages.wiring import LOADING, Site, Visit, panel


def build(site: Site, tab: gr.Tab) -> gr.HTML:
    if site.desk.workspace.is_demo:
        return site.page(tab, panel("data", "refresh", "cite", value=LOADING), show_data)
    with gr.Row(elem_id="uploads"):
        with gr.Column(scale=3):
            imports.build(site, tab)
        with gr.Column(scale=2):
            return site.page(tab, panel("data", "refresh", "cite", value=LOADING), show_data)


async def show_data(visit: Visit) -> str:
    await visit.desk.require(visit.identity, "imports")
    return visit.render("data/demo.html" if visit.desk.workspace.is_demo else "data/about.html", part="policies")
