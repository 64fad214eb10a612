"""List facts about leave: balances, allowances, carry-over and days taken."""

from collections.abc import Callable, Mapping, Sequence
from datetime import date

from core.envelope import Cell
from core.wording import day
from mcp_server.early_exits import NotCovered, Stop
from mcp_server.lists.facts.measure import OF_TIME_OFF, FactValue, ListMeasure, during, fact, in_weeks_too
from mcp_server.lists.query import Asked
from mcp_server.lists.records import Ledgers, Records
from mcp_server.records.absences import absences_recorded_since
from mcp_server.records.people import Person
from mcp_server.rules.answers.balance_details import amounts_of, last_day_of_leave_year, year_end_of
from mcp_server.rules.answers.context import require_near
from mcp_server.rules.engines.conditions import eligible, employed
from mcp_server.rules.engines.ledger import Ledger, LedgerStep, withheld
from mcp_server.rules.findings import Finding
from mcp_server.rules.rule_entry import UndecidableError


class _Balances:
    """The ledger of each person who has this kind of leave on the day."""

    def __init__(self, records: Records, people: Sequence[Person], asked: Asked, on: date) -> None:
        require_near(records.call, on)
        self.on, self.ledgers = on, Ledgers(records, people, asked.of, on)
        self.noun, self.year_start = asked.of or "time off", on.replace(month=1, day=1)
        self.year_end = on.replace(month=12, day=31)
        for person in people[:1]:
            try:
                entitlement = self.ledgers.of(person).entitlement
                self.noun, self.year_start = entitlement.rules.noun, entitlement.leave_year_start(on)
                self.year_end = last_day_of_leave_year(entitlement, on)
            except (Stop, UndecidableError):  # reported later, when each person's row is read
                continue
        self._refusals: dict[tuple[object, ...], Finding | None] = {}

    def measure(
        self, columns: list[str], read: Callable[[Ledger, ListMeasure], FactValue | None], **words: str
    ) -> ListMeasure:
        def for_person(person: Person) -> FactValue | None:
            ledger = self.ledgers.of(person)
            return read(ledger, measure) if self._is_entitled(ledger) else None

        measure = ListMeasure(columns, for_person, words["yes"], words["no"], words["sized"], words.get("title", ""))
        measure.inapplicable = f"HAS no {self.noun}"
        return measure

    def _is_entitled(self, ledger: Ledger) -> bool:
        person, rules = ledger.entitlement.person, ledger.entitlement.rules
        if (job := (id(rules.eligible), person.employment_type, person.weekly_hours)) not in self._refusals:
            try:
                self._refusals[job] = eligible(rules.eligible, person, self.on)
            except UndecidableError:
                self._refusals[job] = None
        finding = employed(person, self.on, self.on) or self._refusals[job]
        return not (finding and finding.outcome == "failed")


def _reading(ledger: Ledger, amounts: Mapping[str, float], *more: Cell, when: date | None = None) -> FactValue:
    cells = [amounts.get("hours"), amounts.get("days"), *more]
    days_a_week = sum(ledger.entitlement.time.pattern)
    return FactValue(cells, max(amounts.values()) > 0, in_weeks_too(amounts, days_a_week), when)


def _require_a_balance(ledger: Ledger, on: date) -> None:
    if ledger.entitlement.without_balance(on):
        raise UndecidableError(f"No balance of {ledger.entitlement.rules.noun} is kept: it has no yearly amount.")


@fact("day", "of", units=OF_TIME_OFF)
def balance(records: Records, people: Sequence[Person], asked: Asked) -> ListMeasure:
    on = asked.end or asked.start or records.call.today
    balances = _Balances(records, people, asked, on)

    def read(ledger: Ledger, measure: ListMeasure) -> FactValue:
        _require_a_balance(ledger, on)
        amounts = amounts_of(ledger.entitlement, ledger.balance_on(on), on)
        if on > ledger.opening.as_of:
            rules = ledger.entitlement.rules
            measure.rests_on(rules.accrual.wording_on(on))
            if not (rules.accrual or ledger.entitlement.is_quota or measure.notes):
                measure.notes.append("No accrual since the recorded balance was calculated: no rule for it is set up.")
        ahead = sum(event.amount for event in ledger.booked if event.day > on)
        later = amounts_of(ledger.entitlement, ahead, on) if ahead else {}
        return _reading(ledger, amounts, later.get("days"))

    today = records.call.today
    verb, words = "IS projected to have" if on > today else "HAS" if on == today else "had", balances.noun
    return balances.measure(
        ["Balance (hours)", "Balance (days)", "Booked later (days)"],
        read,
        title=f"{'projected ' * (on > today)}balances of {words} on {day(on)}",
        yes=f"{verb} {words} left on {day(on)}",
        no=f"{verb} no {words} left on {day(on)}",
        sized=f"{verb} AMOUNT of {words} on {day(on)}",
    )


def _at_year_end(
    records: Records, people: Sequence[Person], asked: Asked, shown: str, beside: str, columns: list[str], verb: str
) -> ListMeasure:
    today = records.call.today
    balances = _Balances(records, people, asked, max(asked.end or asked.start or today, today))

    def read(ledger: Ledger, measure: ListMeasure) -> FactValue | None:
        entitlement = ledger.entitlement
        last = last_day_of_leave_year(entitlement, balances.on)
        _require_a_balance(ledger, balances.on)
        if not entitlement.rules.carry_over.wording_on(last):
            raise UndecidableError(f"No rule for carrying {entitlement.rules.noun} over is set up.")
        measure.rests_on(entitlement.rules.carry_over.on(last))
        outcome = year_end_of(ledger, last, today)
        unit = entitlement.rules.unit
        return _reading(ledger, outcome[shown], f"{outcome[beside][unit]:g} {unit}")

    end = f"at the end of the leave year, {day(balances.year_end)}"
    return balances.measure(
        columns,
        read,
        yes=f"would {verb} {balances.noun} {end}, as things stand",
        no=f"would {verb} nothing {end}",
        sized=f"would {verb} AMOUNT of {balances.noun} {end}",
    )


@fact("day", "of", units=OF_TIME_OFF)
def lost_at_year_end(records: Records, people: Sequence[Person], asked: Asked) -> ListMeasure:
    columns = ["Lost (hours)", "Lost (days)", "To use, to lose nothing"]
    return _at_year_end(records, people, asked, "lost", "to_use", columns, "lose")


@fact("day", "of", units=OF_TIME_OFF)
def carried_over(records: Records, people: Sequence[Person], asked: Asked) -> ListMeasure:
    columns = ["Carried over (hours)", "Carried over (days)", "Lost"]
    return _at_year_end(records, people, asked, "carried", "lost", columns, "carry over")


@fact("day", "of", units=OF_TIME_OFF)
def stops_accruing(records: Records, people: Sequence[Person], asked: Asked) -> ListMeasure:
    today = records.call.today
    require_near(records.call, asked.end, asked.start)
    balances = _Balances(records, people, asked, today)
    until = max(asked.end or asked.start or balances.year_end, today)

    def read(ledger: Ledger, measure: ListMeasure) -> FactValue:
        entitlement = ledger.entitlement
        if (cap := entitlement.cap_on(today)) is None:
            raise UndecidableError(f"No cap on accruing {entitlement.rules.noun} is set up.")
        measure.rests_on(entitlement.rules.accrual_cap.on(today))
        accruals = [e for e in ledger.entries(until) if e.event.step is LedgerStep.ACCRUAL and e.event.day > today]
        since = next((entry.event.day for entry in accruals if entry.balance >= entry.event.ceiling - 0.005), None)
        since = today if ledger.balance_on(today) >= cap - 0.005 else since
        amounts = amounts_of(entitlement, withheld(accruals), until)
        return _reading(ledger, amounts, str(since) if since else None, when=since)._replace(holds=since is not None)

    words = f"the cap on {balances.noun} by {day(until)}"
    return balances.measure(
        ["Not earned (hours)", "Not earned (days)", "At the cap from"],
        read,
        yes=f"IS at {words}" if until == today else f"would be at {words}, and stop accruing",
        no=f"would not reach {words}",
        sized=f"would miss AMOUNT because of {words}",
    )


@fact("period", "of", units=OF_TIME_OFF)
def taken(records: Records, people: Sequence[Person], asked: Asked) -> ListMeasure:
    call = records.call
    last = min(asked.end or call.today, call.today)
    balances = _Balances(records, people, asked, call.today)
    first = asked.start or asked.end or balances.year_start
    if first > last:
        raise NotCovered("Nothing has been taken in days that are still to come. Ask who is away then.")
    since = absences_recorded_since(call, balances.ledgers.leave(people[0]).stored_as) if people else first
    counted_here = any(leave.rules.counted_from_absences for leave in balances.ledgers.leaves)
    if (since is None or since > last) and not counted_here:
        known = f"only from {day(since)}" if since else "for nobody"
        raise NotCovered(f"I can't tell who has taken how much {balances.noun}: absences are on record {known}.")

    def read(ledger: Ledger, measure: ListMeasure) -> FactValue:
        person = ledger.entitlement.person
        kinds, booked = balances.ledgers.leave(person).stored_as, balances.ledgers.booked(person, first)
        approved = [booking for booking in booked if booking.status == "approved" and booking.kind in kinds]
        events = [event for booking in approved for event in ledger.events_of(booking) if first <= event.day <= last]
        amounts = amounts_of(ledger.entitlement, sum(event.amount for event in events), last)
        return _reading(ledger, amounts, str(max(event.day for event in events)) if events else None)

    words = f"{balances.noun} {during(first, last)}"
    measure = balances.measure(
        ["Taken (hours)", "Taken (days)", "Last day off"],
        read,
        title=f"{balances.noun} taken {during(first, last)}",
        yes=f"took {words}",
        no=f"HAS no {words} on record",
        sized=f"took AMOUNT of {words}",
    )
    if since and since > first and not counted_here:
        measure.notes.append(f"Absences are on record only from {day(since)}, so anything earlier is not counted.")
    return measure


@fact("day", "of", units=OF_TIME_OFF)
def allowance(records: Records, people: Sequence[Person], asked: Asked) -> ListMeasure:
    on = asked.end or asked.start or records.call.today
    balances = _Balances(records, people, asked, on)

    def read(ledger: Ledger, measure: ListMeasure) -> FactValue:
        entitlement = ledger.entitlement
        measure.rests_on(entitlement.yearly(on)[2])
        return _reading(ledger, amounts_of(entitlement, entitlement.yearly_amount(on), on))

    words = f"{balances.noun} a year, as of {day(on)}"
    return balances.measure(
        ["Hours a year", "Days a year"],
        read,
        title=f"allowances of {words}",
        yes=f"HAS an allowance of {words}",
        no=f"HAS no {words}",
        sized=f"HAS AMOUNT of {words}",
    )


@fact(units=("days",))
def floating(records: Records, people: Sequence[Person], asked: Asked) -> ListMeasure:
    today = records.call.today

    def read(ledger: Ledger, measure: ListMeasure) -> FactValue:
        opening, year_of = ledger.opening, ledger.entitlement.leave_year_start
        if opening.floating_days is None or year_of(opening.as_of) != year_of(today):
            raise UndecidableError("No floating holidays of this leave year are on record.")
        left = ledger.floating_left or 0
        return FactValue([left], left > 0, {"days": left})

    return _Balances(records, people, asked, today).measure(
        ["Floating holidays"],
        read,
        yes="HAS unused floating holidays",
        no="HAS no floating holiday left",
        sized="HAS AMOUNT of floating holiday left",
    )
