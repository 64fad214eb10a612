"""Filling in what an export lacks from [defaults] in workspace.toml, and saying so."""

from collections.abc import Callable
from dataclasses import replace

from core.envelope import Envelope
from core.errors import UserError
from core.wording import count, listed
from core.workspace import SETTINGS_FILE, Workspace
from mcp_server.call import Call
from mcp_server.records.people import Person
from mcp_server.rules.engines.conditions import STANDARD_TYPES, is_among

HOURS_IN_A_WEEK = 168


def with_defaults(call: Call, person: Person, answer: Callable[[Person], Envelope]) -> Envelope:
    filled, words = filled_in(call, person)
    envelope = answer(filled)
    if not words or envelope.data.get("calculated") is False:
        return envelope
    note = assumption(person, words)
    if envelope.explanation:
        envelope.explanation.caveats.append(note)
    return envelope.with_note(note)


def assumption(person: Person, words: str) -> str:
    return f"Assumed for {person.name}: {words}, the company's default where the record has none."


def filled_in(call: Call, person: Person) -> tuple[Person, str]:
    return filled_with(person, *defaults_of(call.company.workspace))


def filled_with(person: Person, hours: float | None, kind: str | None) -> tuple[Person, str]:
    """The defaults describe one usual job, so they are not lent to someone whose record shows another."""
    other_type = person.employment_type and not is_among(person.employment_type, [kind or "full-time"])
    if (other_type and is_among(person.employment_type, STANDARD_TYPES)) or (
        hours and person.weekly_hours and person.weekly_hours < hours
    ):
        return person, ""
    words = []
    if kind and person.employment_type is None:
        person, words = replace(person, employment_type=kind), [f"{kind} work"]
    if hours and person.weekly_hours is None:
        person, words = replace(person, weekly_hours=hours), [*words, f"{count(hours, 'hour')} a week"]
    return person, listed(words)


def defaults_of(workspace: Workspace) -> tuple[float | None, str | None]:
    given = dict(workspace.current_section("defaults"))
    hours, kind = given.pop("weekly_hours", None), given.pop("employment_type", None)
    place = f"In {SETTINGS_FILE}, [defaults]"
    if given:
        raise UserError(f"{place} has `{next(iter(given))}`. It may have `weekly_hours` and `employment_type`.")
    if hours is not None and not (type(hours) in (int, float) and 0 < hours <= HOURS_IN_A_WEEK):
        raise UserError(f"{place}: `weekly_hours` must be a number of hours without quotes, such as 40.")
    if kind is not None and kind not in STANDARD_TYPES:
        raise UserError(f"{place}: `employment_type` must be {listed(STANDARD_TYPES, 'or')}.")
    return hours, kind
