"""List facts about absences. Teammates see only the days in the period: not the kind of leave or pending requests."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import date, timedelta
from itertools import groupby

from core.wording import day as spelled
from core.wording import days_between
from mcp_server.early_exits import NotCovered, Refusal
from mcp_server.lists.facts.measure import FactValue, ListMeasure, during, fact, in_weeks_too, period_of
from mcp_server.lists.query import Asked
from mcp_server.lists.records import Ledgers, Records
from mcp_server.records.absences import Booking, Bookings, absences_recorded_since, anything_requested_here
from mcp_server.records.history import holds
from mcp_server.records.people import Person
from mcp_server.rules.answers.context import require_period
from mcp_server.rules.answers.leave import kind_label
from mcp_server.rules.calendars import WorkCalendar
from mcp_server.rules.dates import DAY
from mcp_server.rules.engines.working_time import HALF, WorkingTime
from mcp_server.rules.rule_entry import UndecidableError

PENDING, APPROVED, LONG_LEAVE = "pending", "approved", "long leave"
_STATUSES = {PENDING: PENDING, APPROVED: APPROVED, LONG_LEAVE: "leave"}
_LONG_KINDS = ("parental", "maternity", "paternity", "adoption", "medical")
_BEFORE_A_RETURN = timedelta(14)


class Absences:
    def __init__(self, records: Records, people: Sequence[Person], asked: Asked, days_ahead: int = 0) -> None:
        call, self._records, self._kind = records.call, records, asked.of
        self.first, self.last = period_of(asked, call.today, days_ahead=days_ahead)
        require_period(call, self.first, self.last, may_have_begun=True)
        self.notes = self._gaps()
        self.sees_records = records.may_see_all("record", people)
        if asked.of and asked.of != APPROVED and not self.sees_records:
            raise Refusal("You can see who in your team is away, but never why, or on which kind of leave.")
        self._bookings = Bookings(call, [person.id for person in people], self.first - _BEFORE_A_RETURN)
        self._ledgers = Ledgers(records, people, asked.of, self.first)
        self._labels: dict[str, str | None] = {}
        if asked.of == LONG_LEAVE and not holds(records.warehouse, "leaves"):
            raise NotCovered("The HR export does not say who is on long leave.")
        if people and asked.of and asked.of not in _STATUSES:
            leave = self._ledgers.leave(people[0])
            is_held = leave.is_main or leave.is_ruled or absences_recorded_since(call, leave.stored_as)
            if not is_held and leave.key in _LONG_KINDS and holds(records.warehouse, "leaves"):
                raise Refusal(
                    "A list never tells why someone is on long leave. I can list everyone who is on it.",
                    suggestions=["Who is on long leave?"],
                )
            if not is_held:
                raise NotCovered(f"No {leave.rules.noun} is on record for anyone, so I can't tell who is on it.")
        self.words = {None: "", PENDING: ", by a pending request", APPROVED: ", with approval"}.get(
            asked.of, f" on {asked.of}"
        ) + f" {during(self.first, self.last)}"

    def _gaps(self) -> list[str]:
        warehouse = self._records.warehouse
        if not (holds(warehouse, "time_off") or holds(warehouse, "leave_absences")):
            if not (holds(warehouse, "leaves") or anything_requested_here(self._records.call)):
                raise NotCovered("I can't tell who is away: no time off has been imported, or requested here.")
            return ["No time off has been imported from the HR system, so only what was requested here is known."]
        since = absences_recorded_since(self._records.call)
        is_cut = since and self.first < min(since, self._records.call.today)
        return [f"Absences are on record only from {spelled(since)}."] if since and is_cut else []

    def of(self, person: Person, since: date | None = None) -> list[Booking]:
        found = self._bookings.of(person, since or self.first)
        if not self.sees_records and person.id != self._records.call.caller.key:
            found = [each for each in found if each.status != PENDING]
        if self._kind in _STATUSES:
            return [each for each in found if each.status == _STATUSES[self._kind]]
        kinds = self._ledgers.leave(person).stored_as if self._kind and found else None
        return [each for each in found if kinds is None or (each.kind in kinds and each.status != "leave")]

    def time(self, person: Person) -> WorkingTime:
        """The person's working time, without holidays if those are unknown, so that absences are still listed."""
        time = self._records.time(person)
        with suppress(UndecidableError):
            time.days_off(self.first, self.first + timedelta(6))
            return time
        return WorkingTime(person, WorkCalendar(None))

    def days(self, person: Person) -> dict[Booking, dict[date, float]]:
        """For each absence, its working days within the period, with the fraction of each day taken."""
        found = {}
        for booking in self.of(person):
            halves = {booking.start} if booking.is_half_a_day(person) else booking.half_days
            last = min(booking.end, self.last, person.exit_date or date.max)
            first = max(booking.start, self.first)
            days = self.time(person).days_off(first, last, halves) if booking.start <= last else {}
            if days or (self._kind == LONG_LEAVE and first <= last):  # long leave goes on through a weekend
                found[booking] = days or {first: 0}
        return found

    def label(self, booking: Booking) -> str | None:
        if booking.kind not in self._labels:
            self._labels[booking.kind] = kind_label(self._records.call, booking.kind)
        return self._labels[booking.kind]

    def described(self, booking: Booking, days: dict[date, float]) -> str:
        remarks = [self.label(booking), {PENDING: PENDING, "leave": LONG_LEAVE}.get(booking.status)]
        remarks += ["half a day"] * (list(days.values()) == [HALF])
        said = ", ".join(filter(None, remarks))
        return days_between(booking.start, booking.end) + f" ({said})" * bool(said)

    def runs(self, person: Person, days: Sequence[date]) -> list[list[date]]:
        """Group the days into runs of consecutive working days. Weekends and holidays do not break a run."""
        working = self.time(person).days_off(min(days), max(days))
        return [list(run) for is_in, run in groupby(working, set(days).__contains__) if is_in]

    def runs_in_words(self, person: Person, days: Sequence[date]) -> str:
        return "; ".join(days_between(run[0], run[-1]) for run in self.runs(person, days))


@fact("period", "of", needs="whereabouts", units=("days", "weeks"))
def away(records: Records, people: Sequence[Person], asked: Asked) -> ListMeasure:
    absences = Absences(records, people, asked)

    def read(person: Person) -> FactValue:
        found = absences.days(person)
        if not found:
            return FactValue([None, 0], False, {"days": 0, "weeks": 0})
        time, shares = absences.time(person), Counter[date]()
        for days in found.values():
            shares.update(days)
        total = sum(min(share, time.share(day)) for day, share in shares.items())
        if absences.sees_records:
            dates = "; ".join(absences.described(*each) for each in found.items())
        else:
            dates = absences.runs_in_words(person, list(shares))
        return FactValue([dates, total], True, in_weeks_too({"days": total}, sum(time.pattern)), min(shares))

    verb = "WAS" if absences.last < records.call.today else "IS"
    return ListMeasure(
        ["Away", "Working days"],
        read,
        yes=f"{verb} away{absences.words}",
        no=f"HAS no absence{absences.words}",
        sized=f"{verb} away for AMOUNT{absences.words}",
        notes=absences.notes + list(_holidays(absences, people)),
    )


def _holidays(absences: Absences, people: Sequence[Person]) -> Iterator[str]:
    """Yield a note if the one day asked about is not a business day, when "nobody is away" would mislead."""
    if absences.first == absences.last and people:
        calendars = [absences.time(person).calendar for person in {p.office: p for p in people}.values()]
        if not any(calendar.is_business_day(absences.first) for calendar in calendars):
            why = calendars[0].holiday(absences.first) or f"a {absences.first:%A}"
            yield f"{spelled(absences.first)} is {why}, not a business day."


@fact("period", "of", needs="whereabouts")
def back(records: Records, people: Sequence[Person], asked: Asked) -> ListMeasure:
    absences = Absences(records, people, asked, days_ahead=7)

    def read(person: Person) -> FactValue:
        found = [each for each in absences.of(person, absences.first - _BEFORE_A_RETURN) if each.status != PENDING]
        for booking in (each for each in found if each.end < absences.last):
            first, _ = absences.time(person).stretch(booking.end + DAY, HALF)
            is_back = person.employed_on(first) and not any(each.start <= first <= each.end for each in found)
            if is_back and absences.first <= first <= absences.last:
                return FactValue([str(first)], when=first)
        return FactValue([None], False)

    words = f"back from {asked.of or 'an absence'} {during(absences.first, absences.last)}"
    ends = ("The last", "The first")
    return ListMeasure(["First day back"], read, f"IS {words}", f"IS not {words}", ends=ends, notes=absences.notes)


@fact("period", "of", needs="whereabouts", units=("days",))
def overlap(records: Records, people: Sequence[Person], asked: Asked) -> ListMeasure:
    absences = Absences(records, people, asked, days_ahead=90)
    days = {person.id: {day for each in absences.days(person).values() for day in each} for person in people}
    teams = Counter((person.manager_id, day) for person in people for day in days[person.id])

    def read(person: Person) -> FactValue:
        shared = sorted(day for day in days[person.id] if teams[person.manager_id, day] > 1)
        if not shared:
            return FactValue([None, None], False, {"days": 0})
        most = max(teams[person.manager_id, day] for day in shared)
        return FactValue([absences.runs_in_words(person, shared), most], True, {"days": len(shared)}, shared[0])

    words = f"at the same time as a teammate{absences.words}"
    return ListMeasure(
        ["Away with a teammate", "Most away at once"],
        read,
        yes=f"IS away {words}",
        no=f"IS never away {words}",
        sized=f"IS away for AMOUNT {words}",
        notes=absences.notes + ["Pending requests are counted."] * absences.sees_records,
    )
