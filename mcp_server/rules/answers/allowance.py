"""A person's own yearly allowance of time off, why it is that, and the clause."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import date

from core.blocks import Block
from core.envelope import Envelope
from core.markdown import escape
from core.wording import count, day, number
from mcp_server.call import Call
from mcp_server.records.people import Person
from mcp_server.rules.answers.balance_details import Note
from mcp_server.rules.answers.context import from_policy_text, require_near, rules_of, working_time
from mcp_server.rules.answers.verdict import citations, clause_marks, explanation
from mcp_server.rules.bound import Quoted, UndecidableError
from mcp_server.rules.dates import add_months, completed_months
from mcp_server.rules.engines.conditions import eligible, employed, hired, no_hours
from mcp_server.rules.engines.entitlement import PERIODS_A_YEAR, Entitlement
from mcp_server.stops import NotCovered


def allowance_answer(call: Call, person: Person, on: date | None) -> Envelope:
    require_near(call, on)
    book, name = rules_of(call), escape(person.name)
    if book.time_off is None or not book.time_off.allowance:
        return from_policy_text(call, "the time-off allowance", "How many days of paid time off do I get a year?")
    when, on = f", as of {day(on)}" if on else "", on or max(call.today, person.hire_date)
    entitlement = Entitlement(book.time_off, working_time(book, person))
    data: dict[str, object] = {"person_id": person.id, "on": str(on)}
    try:
        finding = employed(person, on, on) or eligible(book.time_off.eligible, person, on)
        if finding and finding.outcome == "failed":
            headline = f"**None.** {name} gets no paid time off{when}: {escape(finding.reason)}."
            blocks = [Block("headline", headline), *_quoted(list(finding.basis))]
            return Envelope.of(
                blocks, status="answered", value=0, citations=citations(finding.basis), data=data | {"days": 0}
            )
        days, row = entitlement.yearly_days(on)
    except UndecidableError as error:
        raise NotCovered(f"I can't tell {name}'s yearly allowance of time off. {escape(error)}") from error

    hours, part_time = _in_hours(entitlement, days, on), entitlement.part_time_rule(on)
    in_hours = f" ({count(hours, 'hour')})" if hours is not None else ""
    notes = [*_reasons(entitlement, on, row), *_accrual(entitlement, days, on), *_next_rise(entitlement, days, on)]
    return Envelope.of(
        [
            Block("headline", f"{name} gets **{count(days, 'day')}**{in_hours} of paid time off a year{when}."),
            Block("details", "\n".join(f"- {escape(text)}{clause_marks(basis)}" for text, basis in notes)),
            *_quoted([row, part_time]),
        ],
        status="answered",
        value=round(days, 2),
        citations=citations([row, part_time, *(part for _, basis in notes for part in basis)]),
        explanation=explanation(
            call,
            person,
            method="Time-off allowance",
            formula="days for the completed years of service x the share of full time",
            inputs={"months_of_service": completed_months(person.service_start, on), "on": str(on)},
            intermediate={"share_of_full_time": round(entitlement.share_of_full_time(on), 4)},
        ),
        data=data | {"days": round(days, 2), "hours": hours},
    )


def _quoted(parts: list[Quoted | None]) -> list[Block]:
    return [Block("passage", f"> {escape(each.quote)} ({escape(each.id)})", each.id) for each in citations(parts)]


def _in_hours(entitlement: Entitlement, days: float, on: date) -> float | None:
    with suppress(UndecidableError):
        return round(entitlement.convert(days, "days", on, "hours"), 2)
    return None


def _sized(entitlement: Entitlement, days: float, on: date) -> str:
    """In the unit in which balances are kept, if the length of a day is known."""
    hours = _in_hours(entitlement, days, on) if entitlement.rules.unit == "hours" else None
    return count(round(days, 2), "day") if hours is None else count(hours, "hour")


def _reasons(entitlement: Entitlement, on: date, row: Quoted) -> Iterator[Note]:
    person, rules = entitlement.person, entitlement.rules
    part_time, full = entitlement.part_time_rule(on), count(getattr(row, "days", 0) or 0, "day")
    if row is not rules.allowance.on(on):
        years = count(completed_months(person.service_start, on) // 12, "completed year")
        yield f"Service: {years} ({hired(person)}), which gives {full}{' at full time' * bool(part_time)}.", [row]
    if part_time:
        share = number(entitlement.share_of_full_time(on) * 100)
        weekly = f" ({count(person.weekly_hours, 'hour')} a week)" if person.weekly_hours else ""
        yield f"Part-time{weekly}: {share}% of {full}.", [part_time]
    if rules.unit == "hours":
        try:
            yield f"A day is {count(entitlement.day_hours(on), 'hour')}.", [rules.day_length.on(on)]
        except UndecidableError:
            yield f"In hours it depends on the length of a day, and {no_hours(person)}.", []


def _accrual(entitlement: Entitlement, days: float, on: date) -> Iterator[Note]:
    rules = entitlement.rules
    with suppress(UndecidableError):  # these only add to the answer
        if rule := rules.accrual.on(on):
            periods = PERIODS_A_YEAR[rule.schedule]
            each = f"Each of the {periods} accruals a year adds {_sized(entitlement, days / periods, on)}."
            yield "It is credited once a year." if periods == 1 else each, [rule]
    with suppress(UndecidableError):
        if cap := rules.accrual_cap.on(on):
            most = cap.days or (cap.times_allowance or 0) * days
            size = count(cap.hours, "hour") if cap.hours else _sized(entitlement, most, on)
            yield f"The balance stops growing at {size}.", [cap]


def _next_rise(entitlement: Entitlement, days: float, on: date) -> Iterator[Note]:
    wordings, start = entitlement.rules.allowance.root, entitlement.person.service_start
    steps = {add_months(start, round(row.from_years * 12)) for rule in wordings for row in rule.rows}
    with suppress(UndecidableError):
        for step in sorted(steps | {rule.since for rule in wordings}):
            if on < step <= (entitlement.person.exit_date or date.max):
                then, row = entitlement.yearly_days(step)
                if then != days:
                    yield f"It {'rises' if then > days else 'falls'} to {count(then, 'day')} on {day(step)}.", [row]
                    return
        if steps and max(steps) <= on:
            yield "It does not rise further with service.", []
