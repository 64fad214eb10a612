"""Answering on changed facts: other hours, another type of employment or department, or another length of service."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

from core.envelope import Envelope
from core.markdown import escape
from core.wording import count, day, listed, number
from mcp_server.call import Call
from mcp_server.early_exits import Stop, Unclear
from mcp_server.records.people import Person, RecordChange
from mcp_server.rules.answers.context import MOST_YEARS_AWAY, require_near, rules_for
from mcp_server.rules.answers.defaults import with_defaults
from mcp_server.rules.dates import add_months, completed_months
from mcp_server.rules.engines.conditions import is_among, no_hours
from mcp_server.rules.schema import Sections

FULL_TIME, PART_TIME = "full-time", "part-time"
_AS = {FULL_TIME: "full-time work", PART_TIME: "part-time work", "contractor": "a contractor", "intern": "an intern"}

Answering = Callable[[Person, date | None], Envelope]


class WhatIf(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)

    weekly_hours: float | None = Field(default=None, gt=0, le=168)
    employment_type: Literal["full-time", "part-time", "contractor", "intern"] | None = None
    months_of_service: int | None = Field(default=None, ge=0, le=720)
    department: str | None = Field(default=None, max_length=200)
    plan_closed: Literal[True] | None = Field(default=None, description="No improvement plan is active")


def supposing(call: Call, person: Person, what_if: WhatIf | None, on: date | None, answer: Answering) -> Envelope:
    """`answer` for the person as supposed, led by what was supposed. `on` is the day asked about, if one was named."""
    return with_defaults(
        call, person, lambda who: _supposing(call, who, what_if, on, answer) if what_if else answer(who, on)
    )


def _supposing(call: Call, person: Person, what_if: WhatIf, on: date | None, answer: Answering) -> Envelope:
    require_near(call, on)
    rules = rules_for(call, person)
    changed, words = _with_terms(rules, person, what_if, call.today)
    if what_if.department and (department := _department(call, what_if.department)) != person.department:
        changed = replace(changed, department=department)
        words.append(f"a job in {department} ({person.department or 'no department'} is on record)")
    words += ["no active improvement plan"] * bool(what_if.plan_closed)
    if on and on < call.today and words:
        return answer(person, on).with_note(
            "A supposed change applies from today on, so this goes by the record.", True
        )

    service_start, lead = None, ""
    months = what_if.months_of_service
    if months is not None and months != completed_months(person.hire_date, on or call.today):
        reached = add_months(person.hire_date, months)
        if on is None and reached > call.today and reached.year - call.today.year <= MOST_YEARS_AWAY:
            on, lead = reached, f"with {_service(months)} of service, reached on {day(reached)}"
        else:
            service_start = add_months(on or call.today, -months)
            recorded = _service(completed_months(person.hire_date, on or call.today))
            when = f" on {day(on)}" if on else ""
            words.append(f"{_service(months)} of service{when} (the record gives {recorded})")
    if words:
        changed = replace(changed, change=RecordChange(person, call.today, service_start, bool(what_if.plan_closed)))
    lead = ", ".join(filter(None, [f"supposing {listed(words)}" if words else "", lead]))
    if not lead:
        return answer(person, on)

    envelope = _caught(answer, changed, on)
    if _type_is_open(rules, person, what_if, call.today):
        other = PART_TIME if is_among(person.employment_type, [FULL_TIME]) else FULL_TIME
        if _outcome(envelope) != _outcome(_caught(answer, replace(changed, employment_type=other), on)):
            hours = f"{number(what_if.weekly_hours or 0)} hours a week"
            raise Unclear(
                f"Would {hours} be full-time or part-time? The answer depends on it, and no rule sets the threshold.",
                choices=[f"What if it is {kind}, at {hours}?" for kind in (FULL_TIME, PART_TIME)],
            )
    return _labelled(envelope, lead, what_if, changed)


def _department(call: Call, name: str) -> str:
    held = call.company.warehouse().rows("SELECT DISTINCT department FROM assignments WHERE department IS NOT NULL")
    for (department,) in held:
        if department.casefold() == name.strip().casefold():
            return str(department)
    raise Unclear(f"There is no department called “{escape(name)}”. Which one do you mean?")


def _full_time_from(rules: Sections, on: date) -> float | None:
    """The weekly hours that make a job full-time: by the time-off rule, or else by a benefit for full-timers only."""
    if rules.time_off and (rule := rules.time_off.full_time.wording_on(on)):
        return rule.min_weekly_hours
    for benefit in rules.benefits.values():
        only = benefit.eligible.wording_on(on)
        if only and only.min_weekly_hours and len(only.types) == 1 and is_among(FULL_TIME, only.types):
            return only.min_weekly_hours
    return None


def _with_terms(rules: Sections, person: Person, what_if: WhatIf, today: date) -> tuple[Person, list[str]]:
    """The person with hours and a type that agree with each other, and words for whatever differs from the record."""
    threshold, hours = _full_time_from(rules, today), what_if.weekly_hours
    kind = what_if.employment_type or person.employment_type
    by_hours = is_among(kind, (FULL_TIME, PART_TIME))
    if hours and threshold and by_hours and (hours != person.weekly_hours or what_if.employment_type):
        kind = FULL_TIME if hours >= threshold else PART_TIME
    new_kind = kind is not None and not is_among(person.employment_type, [kind])
    if hours is None:
        hours = person.weekly_hours
        if new_kind and by_hours and not (hours and threshold and (hours >= threshold) == (kind == FULL_TIME)):
            length = rules.time_off and rules.time_off.day_length.wording_on(today)
            hours = None if kind == PART_TIME else max(length.hours * 5 if length else 0, threshold or 0) or None

    held = person.weekly_hours
    on_record = f"{number(held)} {'is' if held == 1 else 'are'} on record" if held else "none are on record"
    weekly = f"{count(hours, 'hour')} a week ({on_record})" if hours else ""
    if (
        what_if.weekly_hours
        and kind != (what_if.employment_type or person.employment_type)
        and (new_kind or what_if.employment_type)
    ):
        words = [f"{weekly}, which counts as {kind}"]
    elif kind and new_kind:
        subject = _AS[kind] if by_hours else f"work as {_AS[kind]}"
        words = [f"{subject} ({person.employment_type or 'no type'} is on record)"]
        if hours and hours != held:
            words[0] += f"{' at' if what_if.weekly_hours else ', taken as'} {weekly}"
    else:
        words = [weekly] if hours != held else []
    # The days of a part-time week say nothing about a full-time one.
    pattern = None if new_kind and kind == FULL_TIME else person.work_pattern
    share = rules.time_off and rules.time_off.part_time.wording_on(today)
    if pattern and hours != held and share and share.full_week_days:
        words[0] += ", on the same days of the week"
    changed = replace(person, weekly_hours=hours, employment_type=kind, work_pattern=pattern)
    return changed if words else person, words


def _type_is_open(rules: Sections, person: Person, what_if: WhatIf, today: date) -> bool:
    """Whether the new hours might cross a threshold that the rules do not give."""
    hours, held = what_if.weekly_hours, person.weekly_hours
    if not hours or hours == held or what_if.employment_type or _full_time_from(rules, today):
        return False
    crossing = (FULL_TIME, PART_TIME) if held is None else (FULL_TIME,) if hours < held else (PART_TIME,)
    return is_among(person.employment_type, crossing)


def _service(months: int) -> str:
    years, rest = divmod(months, 12)
    return " ".join([count(years, "year")] * bool(years) + [count(rest, "month")] * bool(rest or not years))


def _caught(answer: Answering, person: Person, on: date | None) -> Envelope:
    try:
        return answer(person, on)
    except Stop as stop:
        return stop.envelope


def _outcome(envelope: Envelope) -> object:
    return envelope.status, envelope.verdict, envelope.value, envelope.data.get("eligibility")


def _labelled(envelope: Envelope, lead: str, what_if: WhatIf, person: Person) -> Envelope:
    lead, facts = lead[0].upper() + lead[1:], what_if.model_dump(exclude_none=True)
    if envelope.status == "clarify":
        return envelope
    if envelope.data.get("calculated") is False:
        return envelope.with_note(f"{lead}: I could not apply that.", first=True)
    first, *rest = envelope.blocks
    envelope = envelope.with_blocks([replace(first, text=f"{escape(lead)}: {first.text}"), *rest])
    envelope.data["what_if"] = facts
    if envelope.explanation:
        envelope.explanation.caveats.append(lead)
    for alternative in envelope.alternatives:  # each passed only on the same supposition
        terms = {name: value for name, value in facts.items() if name != "months_of_service"}
        if person.service_start != person.hire_date:
            then = date.fromisoformat(alternative.request.get("start") or alternative.request["on"])
            months = completed_months(person.service_start, then)  # rounded up, as a waiting period may be in days
            terms["months_of_service"] = months + (add_months(person.service_start, months) < then)
        alternative.request |= {"what_if": terms} if terms else {}
    if envelope.status == "abstained" and person.hours_are_open and no_hours(person) in envelope.summary:
        envelope.status = "clarify"
        return envelope.with_note("How many hours a week would it be?")
    return envelope
