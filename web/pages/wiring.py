"""Attaches handlers to Gradio events. Each gets the caller's identity, and unexpected errors are logged, not shown."""

import html
import inspect
import json
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Any

import gradio as gr

from core.envelope import Envelope
from core.errors import UNEXPECTED_FAILURE, UserError
from core.identity import Identity
from web.desk import Desk
from web.identity import identify
from web.views.render import render

LOADING = render("working.html", text="Loading…")

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class PageVisit:
    """One event from one browser."""

    desk: Desk
    identity: Identity
    sent: dict[str, Any]  # the data sent by a panel's button or form; untrusted input

    def field(self, name: str) -> str:
        return str(self.sent.get(name) or "").replace("\0", "").encode(errors="replace").decode().strip()

    @property
    def persona(self) -> str | None:
        return self.identity.who if self.desk.workspace.is_demo else None

    async def call(self, tool: str, /, **arguments: Any) -> Envelope:
        return await self.desk.call(tool, self.identity, **arguments)

    def render(self, template: str, **values: Any) -> str:
        return render(template, persona=self.persona, **values)


class SentData(gr.EventData):
    """The data sent with an event. Gradio instantiates it because a handler's parameter is annotated with it."""

    def __init__(self, target: Any, data: Any) -> None:
        self.sent: dict[str, Any] = data if isinstance(data, dict) else {}
        super().__init__(target, self.sent)


def panel(name: str, *events: str, value: str = "") -> gr.HTML:
    """HTML from our templates. A button or form in it with `data-event` fires the Gradio event of that name."""
    return gr.HTML(
        value,
        elem_id=name,
        elem_classes="panel",
        apply_default_css=False,
        js_on_load=f"hrdesk.wire({json.dumps(name)}, element, trigger, {json.dumps(events)});",
    )


class Site:
    """Shared by the page builders, to attach their handlers."""

    def __init__(self, desk: Desk, persona: gr.Dropdown) -> None:
        self.desk = desk
        self.persona = persona
        self.citing: list[gr.HTML] = []  # panels that open the viewer, beside each page's main one

    def on(
        self,
        trigger: Callable[..., Any],
        handler: Callable[..., Any],
        inputs: Sequence[Any] = (),
        outputs: Sequence[Any] = (),
        **options: Any,
    ) -> Any:
        """`handler(visit, *inputs)` is a coroutine, or an async generator that shows progress."""

        async def run(request: gr.Request, event: SentData, persona: str, *values: Any) -> AsyncIterator[Any]:
            try:
                assert request.request is not None
                identity = await identify(self.desk, request.request, persona)
                work = handler(PageVisit(self.desk, identity, event.sent), *values)
                if inspect.isasyncgen(work):
                    async for update in work:
                        yield update
                else:
                    yield await work
            except UserError as error:
                warn(str(error))
                yield gr.skip()
            except Exception:
                log.exception("The handler %s failed", handler.__name__)
                warn(UNEXPECTED_FAILURE)
                yield gr.skip()

        run.__name__ = handler.__name__  # Gradio names the event after it
        return trigger(
            run,
            [self.persona, *inputs],
            list(outputs),
            api_visibility="private",
            show_progress="hidden",
            concurrency_limit=None,
            **options,
        )

    def page(self, tab: gr.Tab, body: gr.HTML, show: Callable[[PageVisit], Awaitable[str]]) -> gr.HTML:
        """Reload `body` with `show` whenever its tab is opened or it asks for a refresh."""
        for trigger in (tab.select, body.refresh):
            self.on(trigger, show, outputs=[body], trigger_mode="always_last")
        return body


def warn(message: str) -> None:
    gr.Warning(html.escape(message), title="Not done")


def tell(message: str) -> None:
    gr.Info(html.escape(message), title="Done", duration=3)
