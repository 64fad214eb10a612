"""The frame around the pages: the header, the persona switch and the tabs that the caller may see."""

import json
from typing import Any

import gradio as gr

from core.errors import UserError
from core.links import CallerInfo
from web.desk import Desk
from web.identity import access_notice, sign_out_path
from web.pages import answers, calendar, chat, data, operator, overview, policies, requests, rules, setup, today
from web.pages.gate import user_mark
from web.pages.viewer import build_viewer
from web.pages.wiring import LOADING, PageVisit, Site, panel
from web.views.render import render

# Each page's builder, and the data class needed to see its tab. Hiding a tab is cosmetic: handlers check rights too.
PAGES = {
    "Requests": (requests.build, "own_requests"),  # first, so that its count is in view on a phone
    "Calendar": (calendar.build, "whereabouts"),
    "Policies": (policies.build, "policy"),
    "Overview": (overview.build, "aggregate"),
    "Answers": (answers.build, "guidance"),
    "Rules": (rules.build, "rules"),
    "Data": (data.build, "imports"),
    "Set-up": (setup.build, "imports"),
    "Operator": (operator.build, "coverage_gaps"),
}
EVENTS_AT_ONCE = 200
UPLOAD_EXPIRY = (600, 3600)  # every ten minutes, delete the uploads that are an hour old
KEPT_SESSIONS = 30  # Gradio keeps a copy of each session's page; nothing here relies on it


def build_pages(desk: Desk) -> gr.Blocks:
    blocks: gr.Blocks = gr.Blocks(title="HR Desk", analytics_enabled=False, fill_width=True, delete_cache=UPLOAD_EXPIRY)
    with blocks:
        personas = list(desk.workspace.section("personas")) if desk.workspace.is_demo else []
        with gr.Row(elem_id="top"):
            header = panel("header", value=render("header.html"))
            site = Site(desk, _persona_switch(personas))
        shown = gr.Textbox("Chat", visible=False)
        with gr.Tabs(elem_id="pages") as tabs:
            with gr.Tab("Chat", id="Chat", elem_id="chat-page") as chat_tab:
                thread = chat.build(site)
            pages = {name: _page(site, name) for name in PAGES}
        for tab in [chat_tab, *(tab for tab, _ in pages.values())]:
            tab.select(None, None, shown, js=f"() => hrdeskPlace.atTab({json.dumps(tab.id)})")
        today.build(site, thread.today)
        viewer = build_viewer(site, [thread.transcript, *(body for _, body in pages.values())])

        async def open_desk(visit: PageVisit, page: str) -> dict[Any, Any]:
            try:
                caller = await desk.caller(visit.identity)
            except UserError as error:  # the reason stays on the page, since nothing else can be shown
                return {header: _header(visit, None), thread.transcript: render("notice.html", text=str(error))}
            open_to = {name for name, (_, data_class) in PAGES.items() if data_class in caller.data_classes}
            open_to -= {"Set-up"} if desk.workspace.is_demo else set()
            open_to -= set() if caller.has_people else {"Calendar"}
            page = page if page in open_to else "Chat"
            return {
                header: _header(visit, caller),
                viewer: "",
                thread.today: "",
                shown: page,
                tabs: gr.update(selected=page),
                **{tab: gr.update(visible=name in open_to) for name, (tab, _) in pages.items()},
                **{body: LOADING for _, body in pages.values()},
                **await thread.latest(visit, caller),
            }

        restored = blocks.load(None, None, [site.persona, shown], js=f"() => hrdesk.restore({json.dumps(personas)})")
        site.persona.change(None, site.persona, None, js="(persona) => hrdesk.keepPersona(persona)")
        outputs = [header, viewer, shown, tabs, *(part for page in pages.values() for part in page)]
        outputs += [thread.today, *thread.parts]
        for trigger in (restored.then, site.persona.change):
            site.on(trigger, open_desk, [shown], outputs, trigger_mode="always_last").then(
                None, shown, js="(page) => hrdesk.opened(page)"
            )
    blocks.max_threads = EVENTS_AT_ONCE  # the queue's size too; the handlers are coroutines, and take no thread
    blocks.state_session_capacity = KEPT_SESSIONS
    blocks.queue(api_open=False)
    # Gradio looks at its empty queue a thousand times a second, and has no setting for that. These pauses take an
    # idle server from 6.5% of a core to 1.7%.
    blocks._queue.sleep_when_free, blocks._queue.progress_update_sleep_when_free = 0.02, 0.05
    return blocks


def _header(visit: PageVisit, caller: CallerInfo | None) -> str:
    desk, user = visit.desk, user_mark(visit.identity)
    return render("header.html", caller=caller, user=user, notice=access_notice(desk), sign_out=sign_out_path(desk))


def _persona_switch(personas: list[str]) -> gr.Dropdown:
    return gr.Dropdown(
        [(f"Ask as {'HR' if name == 'hr' else name}", name) for name in personas],
        value=personas[0] if personas else None,
        label="Persona",
        container=False,
        filterable=False,
        interactive=True,
        visible=bool(personas),
        elem_id="persona",
        scale=0,
    )


def _page(site: Site, name: str) -> tuple[gr.Tab, gr.HTML]:
    with gr.Tab(name, id=name, visible=False, elem_classes="page") as tab:
        return tab, PAGES[name][0](site, tab)
