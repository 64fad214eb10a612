"""HR's Rules page: rules proposed from the handbook, trial runs and saved rules. The tools enforce access rights."""

import json
import re
from collections.abc import AsyncIterator
from contextlib import suppress
from typing import Any

import gradio as gr

from agent.rule_suggestions import model_names, suggest_rules
from core.envelope import Envelope
from core.errors import UserError
from web.pages.wiring import LOADING, PageVisit, Site, panel

_FIELD = re.compile(r"c(\d{1,3})\.(fields|owner|\d{1,3})\.(\w+)")
_TRIAL = ("person", "what", "start", "end", "detail")

Draft = dict[str, Any]


def build(site: Site, tab: gr.Tab) -> gr.HTML:
    body = panel("rules", "refresh", "cite", "decide", "amend", value=LOADING)
    site.on(body.decide, decide, outputs=[body])
    site.on(body.amend, amend, outputs=[body])
    return site.page(tab, body, show_rules)


async def show_rules(visit: PageVisit) -> str:
    await visit.desk.require(visit.identity, "rules")
    if visit.field("section") == "saved":
        return await _saved(visit)
    return await _forms(visit, [])


async def decide(visit: PageVisit) -> AsyncIterator[str]:
    """Handle a button on the rule forms. On an error the forms keep what was typed."""
    await visit.desk.require(visit.identity, "rules")
    drafts, step = _drafts(visit), visit.field("step")
    if step == "all":
        yield await _forms(visit, drafts, {"accept_all": True})
    elif step == "save":
        outcome = await visit.call("save_rules", drafts=drafts)
        if outcome.status != "answered":
            yield await _forms(visit, drafts, outcome=outcome)
        elif visit.field("alone"):
            yield await _saved(visit, outcome)
        else:
            yield await _forms(visit, [each for each in drafts if each["decision"] == "later"], outcome=outcome)
    elif step == "try":
        yield await _forms(visit, drafts, tried=await _tried(visit, drafts))
    elif step == "model":
        yield await _forms(visit, drafts, working=True)
        yield await _with_a_model(visit, drafts)
    elif step == "add":
        yield await _forms(visit, drafts, {name: visit.field(name) for name in ("add", "name", "words")})
    else:
        yield await _forms(visit, drafts, {"with_rejected": step == "rejected"})


async def amend(visit: PageVisit) -> str:
    """Opens a saved rule, confirms it after a review, or removes it."""
    await visit.desk.require(visit.identity, "rules")
    cards = (await visit.call("list_rules")).data.get("cards", [])
    shown = (visit.field("rule"), visit.field("was"))
    draft = next((card["draft"] for card in cards if (card["draft"]["id"], card["draft"]["was"]) == shown), None)
    if draft is None:
        return await _saved(visit, Envelope(status="error", summary="That rule has just been changed or removed."))
    if visit.field("step") == "open":
        return await _forms(visit, [draft | {"decision": "accept"}], alone=True)
    decision = "remove" if visit.field("step") == "remove" else "accept"
    return await _saved(visit, await visit.call("save_rules", drafts=[draft | {"decision": decision}]))


async def _saved(visit: PageVisit, outcome: Envelope | None = None) -> str:
    return visit.render("rules/saved.html", listed=await visit.call("list_rules"), outcome=outcome)


async def _forms(visit: PageVisit, drafts: list[Draft], asked: dict[str, Any] | None = None, **shown: Any) -> str:
    alone = shown.pop("alone", False) or bool(visit.field("alone"))
    proposed = await visit.call("propose_rules", drafts=drafts, search=not alone, **asked or {})
    if proposed.status != "answered" and asked:
        return await _forms(visit, drafts, outcome=proposed, alone=alone)
    if proposed.status != "answered" and drafts:
        raise UserError(proposed.summary)  # the page stays as it is
    if asked and "suggested" in asked:
        shown["outcome"] = proposed
    listed = await visit.call("list_rules")
    trial = {name: visit.field(name) for name in _TRIAL}
    return visit.render(
        "rules/proposed.html", proposed=proposed, listed=listed, alone=alone, trial=trial, models=model_names(), **shown
    )


async def _tried(visit: PageVisit, drafts: list[Draft]) -> Envelope:
    given = {name: visit.field(name) for name in _TRIAL if visit.field(name)}
    if "person" not in given or "start" not in given:
        return Envelope(status="clarify", summary="Give a person’s name or id, and the first day.")
    return await visit.call("try_rules", drafts=drafts, **given)


async def _with_a_model(visit: PageVisit, drafts: list[Draft]) -> str:
    asked = await visit.call("list_rule_passages")
    if asked.status != "answered" or visit.desk.workspace.is_demo:
        return await _forms(visit, drafts)
    suggestions = await suggest_rules(asked.data["instructions"], asked.data["passages"])
    shortfall = suggestions.shortfall(asked.data["total"])
    return await _forms(visit, drafts, {"suggested": suggestions.found}, shortfall=shortfall)


def _drafts(visit: PageVisit) -> list[Draft]:
    """Rebuild the rule drafts from the form. Card N sends JSON in `cN.draft`, and its inputs as `cN.PART.NAME`."""
    parts: dict[str, dict[str, dict[str, str]]] = {}
    for name in visit.sent:
        if match := _FIELD.fullmatch(name):
            parts.setdefault(match[1], {}).setdefault(match[2], {})[match[3]] = visit.field(name)
    drafts = []
    for card, typed in parts.items():
        rows = [row for part, row in typed.items() if part.isdecimal() and any(row.values())]
        with suppress(ValueError, TypeError):
            drafts.append(
                {"id": ""}
                | json.loads(visit.field(f"c{card}.draft"))
                | {"fields": typed.get("fields", {}), "owner": typed.get("owner", {}), "rows": rows}
                | {"place": visit.field(f"c{card}.place"), "decision": visit.field(f"c{card}.decision") or "later"}
            )
    return drafts
