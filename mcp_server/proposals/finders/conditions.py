"""Finding eligibility, waiting periods and notice, which are worded alike for leave, benefits and trips."""

import re
from typing import Any

from mcp_server.proposals.finders.statements import CUES, WORDS, PolicySentence, StatedAmount

_STAFF = r"(?:employees?|staff|workers|team members|colleagues)"
_ANY_TYPE = "|".join(WORDS["types"].values())
_FOR_TYPES = re.compile(
    rf"(?:^|\b(?:all|only|for|to) )(?:regular,? )?(?P<types>(?:(?:{_ANY_TYPE})(?:,? (?:and|or) |, | ))+){_STAFF}"
)
_LEAST_HOURS = re.compile(r"(?:at least|minimum of) (\d+(?:\.\d+)?) hours (?:a|per|each) week|(\d+(?:\.\d+)?)"
                          r"(?: or more hours (?:a|per|each) week| hours (?:a|per|each) week or more)")  # fmt: skip


def types_in(text: str) -> list[str]:
    return [name for name, pattern in WORDS["types"].items() if re.search(rf"\b{pattern}\b", text)]


def least_hours(statement: PolicySentence) -> float | None:
    match = _LEAST_HOURS.search(statement.lower)
    return float(match[1] or match[2]) if match else None


def eligibility(statement: PolicySentence) -> dict[str, Any]:
    """The eligibility fields that a sentence states, if any.

    Naming one type is not enough: "Full-time employees get 20 days" does not exclude other staff.
    """
    text = statement.lower
    if barred := CUES["not_eligible"].search(text):
        return {"not_for": types} if (types := types_in(text[: barred.start()])) else {}
    values: dict[str, Any] = {}
    if match := _FOR_TYPES.search(text):
        types = types_in(match["types"])
        if len(types) > 1 or re.search(r"\b(eligible|only|for all|open to|available to)\b", text):
            values["types"] = types
    if "eligible" in text and (hours := least_hours(statement)):
        values["min_weekly_hours"] = hours
    return values


def is_service(amount: StatedAmount) -> bool:
    has_been = re.search(
        r"\b(been|worked) (with|at|here|employed|an? [\w ]*employee)( [\w ]{0,25})?( for)?( at least)? $", amount.before
    )
    return bool(has_been or CUES["service_after"].match(amount.after))


def waiting_period(statement: PolicySentence, bare: bool = False) -> dict[str, Any]:
    """The fields of the waiting period that a sentence states, if any. With `bare`, "after 90 days" is enough."""
    values: dict[str, Any] = {}
    for amount in statement.amounts:
        waits = CUES["service_before"].search(amount.before) and (
            is_service(amount) or (bare and re.search(r"\b(after|following|deferred for \w+ first) $", amount.before))
        )
        if waits and statement.says("condition") and not re.search(r"\b(within|than)( \w+){0,2} $", amount.before):
            size = {"months": amount.months} if amount.months else {"days": amount.days(week=7)}
            values = {name: count for name, count in size.items() if count}
            break
    if (first := CUES["first_of_month"].search(statement.lower)) and re.search("following|after|next", statement.lower):
        values["starts"] = "first-of-month" if first["same"] else "first-of-next-month"
    return values


def recurrence(statement: PolicySentence) -> dict[str, Any]:
    """The waiting period implied by a recurrence: "every five years" means 60 months of service."""
    every = (each for each in statement.amounts if each.unit == "year" and each.before.endswith("every "))
    return next(({"months": each.months} for each in every if each.count > 1), {})


def notice(statement: PolicySentence) -> dict[str, Any]:
    if not statement.says("asking") or statement.says("not_about_leave"):
        return {}
    if re.search(r"\b(twice|double) (as much notice|the (length|amount|number|notice))", statement.lower):
        return {"times_length": 2}
    for amount in statement.amounts:
        if (CUES["notice_after"].match(amount.after) or CUES["notice_before"].search(amount.before)) and (
            days := amount.days(week=7)
        ):
            return {"days": days, "counted_in": "business-days" if amount.unit == "working day" else "calendar-days"}
    return {}


def approver(statements: list[PolicySentence]) -> dict[str, str]:
    """Who may waive the rule of this clause, if it says so."""
    for each in statements:
        if match := re.search(r"\b(?:your|the|a) ([\w ]{3,40}?) (?:can|may) waive", each.text, re.I):
            return {"waived_by": f"the {match[1]}"}
    return {}
