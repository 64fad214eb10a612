"""A time-off balance, with the ledger that leads to it."""

from contextlib import suppress
from datetime import date
from itertools import groupby

from core.envelope import Cell, Envelope, Table
from core.markdown import escape
from core.wording import count, day, days_between, listed, number
from mcp_server.call import Call
from mcp_server.records.people import Person
from mcp_server.rules.answers.context import require_near, rules_of
from mcp_server.rules.answers.time_off import FORMULA, open_ledger
from mcp_server.rules.answers.verdict import citations, clause_marks, explanation, paragraphs
from mcp_server.rules.bound import Quoted, UndecidableError
from mcp_server.rules.dates import DAY
from mcp_server.rules.engines.conditions import eligible, employed
from mcp_server.rules.engines.ledger import Entry, Ledger, Step
from mcp_server.rules.findings import apply
from mcp_server.stops import NotCovered

Note = tuple[str, list[Quoted | None]]


def balance_answer(call: Call, person: Person, on: date | None) -> Envelope:
    require_near(call, on)
    on = on or call.today
    ledger, name = open_ledger(call, person, rules_of(call), on), escape(person.name)
    rules = ledger.entitlement.rules
    for finding in apply([("", lambda: employed(person, on, on)), ("", lambda: eligible(rules.eligible, person, on))]):
        if finding.outcome == "failed":
            summary = f"{name} has no time-off balance on {day(on)}: {escape(finding.reason)}"
            summary += f"{clause_marks(finding.basis)}."
            return Envelope(status="answered", summary=summary, citations=citations(finding.basis))
    try:
        return _projection(call, ledger, on)
    except UndecidableError as error:
        summary = f"I can't tell {name}'s time-off balance on {day(on)}. {escape(error)}"
        with suppress(UndecidableError):
            recorded = count(ledger.opening.balance, ledger.opening.unit.removesuffix("s"))
            summary += f" On {day(ledger.opening.as_of)} it was {recorded}."
        raise NotCovered(summary) from error


def _projection(call: Call, ledger: Ledger, on: date) -> Envelope:
    entitlement, opening = ledger.entitlement, ledger.opening
    person, unit, entries = entitlement.person, entitlement.rules.unit, ledger.entries(on)
    balance = ledger.balance_on(on)
    amounts: dict[str, float] = {unit: round(balance, 2)}
    with suppress(UndecidableError):
        amounts |= {other: round(entitlement.convert(balance, unit, on, other), 2) for other in ("hours", "days")}
    shown = [count(amount, name.removesuffix("s")) for name, amount in amounts.items()]
    verb = "is projected to have" if on > call.today else "has" if on == call.today else "had"
    headline = f"{escape(person.name)} {verb} **{shown[0]}**{''.join(f' ({each})' for each in shown[1:])}"
    notes = [*_movements(ledger, entries, on), *_outlook(ledger, on)]
    return Envelope(
        status="answered",
        summary=paragraphs(
            [
                f"{headline} of time off on {day(on)}.",
                "\n".join(f"- {escape(text)}{clause_marks(basis)}" for text, basis in notes),
            ]
        ),
        value=amounts.get("hours"),
        table=_table(ledger, entries),
        citations=citations(part for _, basis in notes for part in basis),
        explanation=explanation(
            call,
            person,
            method="Time-off ledger",
            formula=FORMULA,
            inputs={"opening_balance": opening.balance, "unit": opening.unit, "as_of": opening.as_of.isoformat()},
            intermediate={step.name.lower(): round(_total(entries, step), 2) for step in Step if _total(entries, step)},
            period=days_between(opening.as_of, on),
        ),
        data={"person_id": person.id, "on": on.isoformat(), **amounts, "floating_days": opening.floating_days},
    )


def _total(entries: list[Entry], step: Step) -> float:
    return sum(abs(entry.change) for entry in entries if entry.event.step is step)


def _amount(ledger: Ledger, amount: float) -> str:
    return count(round(amount, 2), ledger.entitlement.rules.unit.removesuffix("s"))


def _movements(ledger: Ledger, entries: list[Entry], on: date) -> list[Note]:
    """How the balance on record became this one."""
    rules, opening = ledger.entitlement.rules, ledger.opening
    if on == opening.as_of:
        return []
    notes: list[Note] = [(f"On record for {day(opening.as_of)}: {_amount(ledger, ledger.opening_balance)}.", [])]
    if not rules.accrual:
        notes.append(("No accrual since then was calculated, because no rule for it is set up.", []))
    withheld = sum(entry.event.amount - entry.change for entry in entries if entry.event.step is Step.ACCRUAL)
    changes: list[tuple[str, float, Quoted | None]] = [
        ("Earned since", _total(entries, Step.ACCRUAL), rules.accrual.wording_on(on)),
        ("Not earned, because the balance is at its cap", withheld, rules.accrual_cap.wording_on(on)),
        ("Booked or pending since", _total(entries, Step.BOOKED), None),
        ("Forfeited at the end of the year", _total(entries, Step.YEAR_END), rules.carry_over.wording_on(on)),
        ("Carried over and lapsed", _total(entries, Step.LAPSE), rules.carry_over.wording_on(on)),
    ]
    return notes + [(f"{words}: {_amount(ledger, size)}.", [rule]) for words, size, rule in changes if size > 0.005]


def _outlook(ledger: Ledger, on: date) -> list[Note]:
    entitlement, opening, notes = ledger.entitlement, ledger.opening, list[Note]()
    if ahead := [event for event in ledger.booked if event.day > on]:
        bookings = dict.fromkeys(event.booking for event in ahead if event.booking)
        dates = listed([f"{days_between(each.start, each.end)} ({each.status})" for each in bookings])
        notes.append((f"Still to be deducted: {_amount(ledger, sum(each.amount for each in ahead))} for {dates}.", []))
    with suppress(UndecidableError):  # these only add to the answer
        days, basis = entitlement.yearly_days(on)
        notes.append((f"The allowance is {count(days, 'day')} a year.", [basis, entitlement.part_time_rule(on)]))
    with suppress(UndecidableError):
        this_year = entitlement.leave_year_start(on) == entitlement.leave_year_start(opening.as_of)
        if opening.floating_days and this_year:
            floating = f"Unused floating holidays, apart from the balance: {number(opening.floating_days)}."
            notes.append((floating, [entitlement.rules.floating_holidays.on(on)]))
    with suppress(UndecidableError):
        tomorrow = [entry for entry in ledger.entries(on + DAY) if entry.event.day > on]
        if lost := _total(tomorrow, Step.YEAR_END) + _total(tomorrow, Step.LAPSE):
            rule = entitlement.rules.carry_over.on(on)
            notes.append((f"At the end of that day, {_amount(ledger, lost)} will be forfeited.", [rule]))
    return notes


def _table(ledger: Ledger, entries: list[Entry]) -> Table:
    unit = ledger.entitlement.rules.unit
    rows: list[list[Cell]] = [
        [ledger.opening.as_of.isoformat(), "Balance on record", None, round(ledger.opening_balance, 2)]
    ]
    moving = (entry for entry in entries if entry.change or entry.event.step is Step.ACCRUAL)
    for _, group in groupby(moving, key=lambda entry: entry.event.booking or entry.event):
        run = list(group)
        change = round(sum(entry.change for entry in run), 2)
        rows.append([run[0].event.day.isoformat(), _label(run[0]), change, round(run[-1].balance, 2)])
    return Table(columns=["Date", "Entry", f"Change ({unit})", f"Balance ({unit})"], rows=rows)


def _label(entry: Entry) -> str:
    event = entry.event
    if event.booking:
        return f"Time off, {days_between(event.booking.start, event.booking.end)} ({event.booking.status})"
    if event.step is Step.ACCRUAL:
        return "Accrual" if entry.change == event.amount else "Accrual, limited by the cap"
    return "Cut to the carry-over limit" if event.step is Step.YEAR_END else "Carried-over time lapsed"
