"""The Set-up page: the checklist, the company's settings, and accounts. The tools enforce access rights."""

from typing import Any

import gradio as gr

from core.envelope import Envelope
from core.identity import OPERATOR_ROLES
from web.desk import NotFoundError
from web.identity import access_notice
from web.pages.wiring import LOADING, PageVisit, Site, panel
from web.signin.first_account import FIRST_ACCOUNT_PATH

# The tools that the account forms may call, and the fields that each takes besides `account`.
_CHANGES = {
    "add_account": ("employee",),
    "link_account": ("employee",),
    "grant_role": ("role", "department", "until"),
    "revoke_role": ("role", "department"),
    "reset_password": (),
    "remove_account": (),
}


def build(site: Site, tab: gr.Tab) -> gr.HTML:
    body = panel("set-up", "refresh", "cite", "settings", "account", value=LOADING)
    site.on(body.settings, save_settings, outputs=[body])
    site.on(body.account, change_account, outputs=[body])
    return site.page(tab, body, show_setup)


async def show_setup(visit: PageVisit, outcome: Envelope | None = None, **shown: Any) -> str:
    caller = await visit.desk.require(visit.identity, "imports")
    section = visit.field("section")
    if section != "accounts":
        template = "setup/company.html" if section == "company" else "setup/checklist.html"
        return visit.render(template, setup=await visit.call("get_setup"), caller=caller, outcome=outcome)
    search = visit.field("search")
    return visit.render(
        "setup/accounts.html",
        listed=await visit.call("list_accounts", search=search) if "accounts" in caller.data_classes else None,
        first_account=FIRST_ACCOUNT_PATH if access_notice(visit.desk) else None,
        search=search,
        outcome=outcome,
        **shown,
    )


async def save_settings(visit: PageVisit) -> str:
    fields = _given(visit, "date_order", "weekly_hours", "employment_type")
    return await show_setup(visit, await visit.call("save_settings", **fields))


async def change_account(visit: PageVisit) -> str:
    await visit.desk.require(visit.identity, "accounts")
    if (change := visit.field("change")) not in _CHANGES:
        raise NotFoundError("There is no such change to an account.")
    fields = {"account": visit.field("account"), **_given(visit, *_CHANGES[change])}
    if change == "add_account":
        fields["roles"] = [role for role in OPERATOR_ROLES if visit.field(role)]
    outcome = await visit.call(change, **fields)
    return await show_setup(visit, outcome, draft=fields if change == "add_account" and not outcome.data else {})


def _given(visit: PageVisit, *names: str) -> dict[str, Any]:
    return {name: value for name in names if (value := visit.field(name))}
