"""The caller's main figures."""

import gradio as gr

from core.envelope import Chart, Table
from web.pages.wiring import LOADING, Site, Visit, panel
from web.views.chart import chart_view


def build(site: Site, tab: gr.Tab) -> gr.HTML:
    return site.page(tab, panel("overview", "refresh", "cite", value=LOADING), show_overview)


async def show_overview(visit: Visit) -> str:
    overview = await visit.call("get_overview")
    charts = [
        chart_view(Chart.model_validate(each["chart"]), Table.model_validate(each["table"]))
        for each in overview.data.get("charts", [])
    ]
    return visit.render("overview.html", overview=overview, charts=[chart for chart in charts if chart])
