"""The answer to a request for time off."""

from collections.abc import Collection
from contextlib import suppress
from datetime import date
from typing import Any

from core.envelope import Envelope
from core.markdown import escape
from core.wording import count, day, days_between, listed
from mcp_server.call import Call
from mcp_server.records.absences import bookings_of, opening_balance, submitted_on, team_of
from mcp_server.records.people import Person
from mcp_server.rules.answers.context import from_policy_text, require_near, require_period, rules_of, working_time
from mcp_server.rules.answers.verdict import Ruling, from_to
from mcp_server.rules.bound import UndecidableError
from mcp_server.rules.dates import each_day
from mcp_server.rules.engines.entitlement import Entitlement
from mcp_server.rules.engines.ledger import Ledger
from mcp_server.rules.engines.time_off import Absence, TimeOffCase, TimeOffCheck
from mcp_server.rules.engines.time_off_options import time_off_options
from mcp_server.rules.engines.working_time import HALF, WorkingTime
from mcp_server.rules.findings import verdict_of
from mcp_server.rules.schema import Rulebook, TimeOffRules
from mcp_server.stops import NotCovered, Unclear

MOST_WORKING_DAYS = 260
FORMULA = "balance = opening balance + accruals up to the cap - time forfeited - time booked or pending"
_POLICY_QUERY = "How much vacation or paid time off do I get, and how do I request it?"


def time_off_verdict(
    call: Call,
    person: Person,
    start: date,
    end: date,
    half_days: Collection[date] = (),
    ignoring_request: int | None = None,
) -> Envelope:
    """A stored request that is judged again is named in `ignoring_request`, so that it is not counted twice."""
    require_period(call, start, end, may_have_begun=ignoring_request is not None)
    return _answer(call, person, rules_of(call), Absence(start, end, frozenset(half_days)), ignoring_request)


def time_off_answer(
    call: Call,
    person: Person,
    start: date,
    end: date | None,
    working_days: float | None,
    half_days: Collection[date],
    floating_days: int,
) -> Envelope:
    rules = rules_of(call)
    end, halves = last_day_and_halves(call, working_time(rules, person), start, end, working_days, half_days)
    require_period(call, start, end)
    return _answer(call, person, rules, Absence(start, end, halves, floating_days), None)


def last_day_and_halves(
    call: Call,
    time: WorkingTime,
    start: date,
    end: date | None,
    working_days: float | None,
    half_days: Collection[date],
) -> tuple[date, frozenset[date]]:
    halves = frozenset(half_days)
    require_near(call, start)
    if end is None:
        if working_days is None:
            raise Unclear(f"How long is the time off from {day(start)}? Give me the last day or the number of days.")
        if not 0 < working_days <= MOST_WORKING_DAYS or working_days % HALF:
            raise Unclear(f"I can check whole or half days, up to {MOST_WORKING_DAYS}. How many days do you mean?")
        try:
            end, halves = time.stretch(start, working_days, halves)
        except UndecidableError as error:
            raise no_working_days_known(error) from error
    elif working_days == HALF and start == end:
        halves = frozenset([start])
    return end, halves


def open_ledger(call: Call, person: Person, rules: Rulebook, on: date, ignoring_request: int | None = None) -> Ledger:
    opening = opening_balance(call, person, on)
    bookings = bookings_of(call, person, min(on, opening.as_of if opening else on), ignoring_request)
    section = rules.time_off or TimeOffRules.model_validate({"unit": opening.unit} if opening else {})
    return Ledger(Entitlement(section, working_time(rules, person)), opening, bookings)


def no_working_days_known(error: UndecidableError) -> NotCovered:
    return NotCovered(f"**No verdict.** I can't tell which days are working days. {escape(error)}")


def _answer(call: Call, person: Person, rules: Rulebook, absence: Absence, ignoring_request: int | None) -> Envelope:
    ledger = open_ledger(call, person, rules, absence.start, ignoring_request)
    require_working_days(ledger.entitlement.time, absence)
    asked_on = call.today if ignoring_request is None else submitted_on(call, ignoring_request)
    check = TimeOffCheck(TimeOffCase(ledger, team_of(call, person, absence.start), asked_on), absence)
    facts = {"start": absence.start.isoformat(), "end": absence.end.isoformat(), **_cost(check)}
    facts["half_days"] = [when.isoformat() for when in sorted(absence.half_days)]
    if rules.time_off is None:
        envelope = from_policy_text(call, "time off", _POLICY_QUERY)
        envelope.data |= facts
        return envelope

    findings = list(check.findings())
    verdict = verdict_of(findings)
    size = count(check.length, "working day")
    if facts["unit"] == "hours" and any(finding.rule == "Balance" for finding in findings):
        size += f", {count(check.amount, 'hour')}"
    ruling = Ruling(
        person,
        f"take time off {from_to(days_between(absence.start, absence.end))} ({size})",
        findings,
        method="Time-off rules",
        formula=FORMULA,
        inputs={**facts, "today": call.today.isoformat()},
        period=days_between(absence.start, absence.end),
    )
    with suppress(UndecidableError):
        ruling.notes = _notes(check)
        if verdict in ("not_allowed", "needs_approval"):
            ruling.options = time_off_options(check, waivers=verdict == "not_allowed")
    if not rules.calendars:
        ruling.assumptions.append("there are no holidays, since rules.yaml has no calendar")
    return ruling.envelope(call)


def require_working_days(time: WorkingTime, absence: Absence) -> None:
    dates = days_between(absence.start, absence.end)
    if outside := sorted(when for when in absence.half_days if not absence.start <= when <= absence.end):
        raise Unclear(f"The half day {day(outside[0])} is not within {dates}. Which dates do you mean?")
    try:
        if time.days_off(absence.start, absence.end):
            return
    except UndecidableError as error:
        raise no_working_days_known(error) from error
    why = dict.fromkeys(time.calendar.holiday(when) or f"a {when:%A}" for when in each_day(absence.start, absence.end))
    summary = f"**No time off is needed.** {escape(time.person.name)} has no working day {from_to(dates)}"
    raise Unclear(f"{summary} ({escape(listed(list(why)))}). Did you mean other dates?")


def _cost(check: TimeOffCheck) -> dict[str, Any]:
    try:
        return {"working_days": check.length, "amount": check.amount, "unit": check.rules.unit}
    except UndecidableError:  # the length of a day is not known
        return {"working_days": check.length, "amount": check.length, "unit": "days"}


def _notes(check: TimeOffCheck) -> list[str]:
    notes, time = [], check.entitlement.time
    days = each_day(check.absence.start, check.absence.end)
    holidays = [
        f"{name} ({day(when)})"
        for when in days
        if time.pattern[when.weekday()] and (name := time.calendar.holiday(when))
    ]
    if holidays:
        notes.append(f"Not deducted: {listed(holidays)}.")
    if halves := sorted(check.absence.half_days & check.days.keys()):
        notes.append(f"Counted as half a day: {listed([day(when) for when in halves])}.")
    years = check.days_by_leave_year()
    if len(years) > 1:
        charged = [f"{count(days, 'day')} to {_year_name(start)}" for start, days in years.items()]
        notes.append(f"Charged by leave year: {listed(charged)}.")
    return notes


def _year_name(start: date) -> str:
    return str(start.year) if (start.month, start.day) == (1, 1) else f"the year from {day(start)}"
