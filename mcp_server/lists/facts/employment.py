"""Starting, staying and leaving; hours, reports and visas."""

from collections.abc import Sequence
from datetime import date, timedelta

from core.wording import count, day
from mcp_server.early_exits import NotCovered, Refusal
from mcp_server.lists.facts.measure import FactValue, ListMeasure, during, fact, period_of
from mcp_server.lists.query import Asked
from mcp_server.lists.records import Records
from mcp_server.records.history import holds, holds_visa
from mcp_server.records.people import Person
from mcp_server.rules.answers.context import require_near, require_period
from mcp_server.rules.dates import add_months, completed_months
from mcp_server.rules.engines.conditions import plain_name
from mcp_server.rules.rule_entry import UndecidableError
from mcp_server.warehouse.rosters import UNDATED_EXITS, has_undated_exits

RECENTLY, SOON = 90, 30  # days
LONGEST_SERVICE = 100  # years
OF_SERVICE = ("years", "months", "weeks", "days")
_BY_DATE = ("The latest", "The earliest")


def _words_for(asked: Asked, first: date, last: date) -> str:
    return f"by {day(last)}" if asked.start and first.year <= 1900 else during(first, last)


def _sees_leavers(records: Records) -> bool:
    scope = records.call.rights.scope("record")
    return scope.company or bool(scope.departments)


@fact("period")
def started(records: Records, people: Sequence[Person], asked: Asked) -> ListMeasure:
    today = records.call.today
    first, last = period_of(asked, today, days_back=RECENTLY)
    starters = records.roster.starters(first, last)

    def read(person: Person) -> FactValue:
        starter = starters.get(person.id)
        begun = starter or person
        gone = str(begun.exit_date) if begun.exit_date and begun.exit_date < today else None
        return FactValue([str(begun.hire_date), gone], starter is not None, when=begun.hire_date)

    words = _words_for(asked, first, last)
    verb = "IS due to start" if first > today else "started"
    measure = ListMeasure(
        ["Started", "Has since left"], read, f"{verb} {words}", f"did not start {words}", ends=_BY_DATE
    )
    measure.people = None if asked.negate else starters
    if not _sees_leavers(records):
        measure.notes.append("Only people who work here today are listed: HR has the records of the others.")
    return measure


@fact("period")
def left(records: Records, people: Sequence[Person], asked: Asked) -> ListMeasure:
    today = records.call.today
    first, last = period_of(asked, today, days_back=RECENTLY)
    if not holds(records.warehouse, "spells", "exit_date"):
        raise NotCovered("The HR export holds no leavers, so I can't tell who has left.")
    if first < today and not _sees_leavers(records):
        raise Refusal(
            "I can't name those who have left: your access covers the people who report to you today, and HR has the "
            "records of the others. I can count your leavers.",
            suggestions=["How many people left my org in the last 12 months?"],
        )
    leavers = records.roster.leavers(first, last)

    def read(person: Person) -> FactValue:
        gone = leavers.get(person.id)
        return FactValue([str(gone.exit_date)], when=gone.exit_date) if gone else FactValue([None], False)

    words = _words_for(asked, first, last)
    verb = "IS due to leave" if first >= today else "left"
    measure = ListMeasure(["Last day"], read, f"{verb} {words}", f"did not leave {words}", ends=_BY_DATE)
    measure.people = None if asked.negate else leavers
    measure.notes += [UNDATED_EXITS] * has_undated_exits(records.warehouse)
    return measure


@fact("day", units=OF_SERVICE)
def service(records: Records, people: Sequence[Person], asked: Asked) -> ListMeasure:
    on = asked.end or asked.start or records.call.today
    require_near(records.call, on)

    def read(person: Person) -> FactValue | None:
        until = min(on, person.exit_date or on)
        if (days := (until - person.hire_date).days) < 0:
            return None
        whole = completed_months(person.hire_date, until)
        months = whole + (until - add_months(person.hire_date, whole)).days / 31
        amounts = {"years": months / 12, "months": months, "weeks": days / 7, "days": days}
        return FactValue([str(person.hire_date), round(days / 365.25, 1)], True, amounts)

    words = f"service on {day(on)}"
    return ListMeasure(
        ["Started", "Years of service"],
        read,
        title=f"start dates and {words}",
        yes=f"HAS {words}",
        no=f"HAS no {words}",
        sized=f"HAS AMOUNT of {words}",
        ends=("The longest", "The shortest"),
        whole=True,
        inapplicable="had not started",
    )


@fact("period", units=OF_SERVICE)
def anniversary(records: Records, people: Sequence[Person], asked: Asked) -> ListMeasure:
    """Work anniversaries in the period. With `exactly`, who reaches that length of service, such as 90 days."""
    first, last = period_of(asked, records.call.today, days_ahead=SOON)
    require_period(records.call, first, last, may_have_begun=True)
    unit, mark = asked.unit or "years", asked.exactly
    if (
        mark is not None
        and not 0 < mark * {"years": 1, "months": 1 / 12, "weeks": 1 / 52, "days": 1 / 365}[unit] <= LONGEST_SERVICE
    ):
        raise NotCovered(f"I look for lengths of service of up to {LONGEST_SERVICE} years.")

    def read(person: Person) -> FactValue:
        if mark is None:
            years = max(1, completed_months(person.hire_date, first - timedelta(1)) // 12 + 1)
            when, reached = add_months(person.hire_date, years * 12), count(years, "year")
            amounts: dict[str, float] = {"years": years, "months": years * 12, "weeks": years * 52, "days": years * 365}
        else:
            months, days = {"years": (12, 0), "months": (1, 0), "weeks": (0, 7), "days": (0, 1)}[unit]
            when = add_months(person.hire_date, round(mark * months)) + timedelta(round(mark * days))
            reached, amounts = count(mark, unit.removesuffix("s")), {unit: mark}
        if not (first <= when <= last and person.employed_on(when)):
            return FactValue([None, None], False)
        return FactValue([str(when), reached], True, amounts, when)

    words = during(first, last)
    return ListMeasure(
        ["Date", "Service reached"],
        read,
        yes=f"HAS a work anniversary {words}",
        no=f"HAS no work anniversary {words}",
        sized=f"HAS a day {words} on which their service reaches AMOUNT",
        ends=("The longest", "The shortest"),
    )


@fact(units=("hours",))
def weekly_hours(records: Records, people: Sequence[Person], asked: Asked) -> ListMeasure:
    def read(person: Person) -> FactValue:
        if (hours := records.filled(person).weekly_hours) is None:
            raise UndecidableError("No weekly hours are on record.")
        return FactValue([hours, person.employment_type], hours > 0, {"hours": hours})

    columns = ["Hours a week", "Employment type"]
    return ListMeasure(columns, read, "HAS hours", "HAS no hours", "IS on AMOUNT a week", title="weekly hours")


@fact(units=("direct reports",))
def reports(records: Records, people: Sequence[Person], asked: Asked) -> ListMeasure:
    if not holds(records.warehouse, "assignments", "manager_id"):
        raise NotCovered("The HR export has no manager column, so I can't tell who manages whom.")
    asks_for_none = asked.negate or asked.exactly == 0 or asked.at_most == 0

    def read(person: Person) -> FactValue | None:
        direct = len(records.roster.reports_of(person.id))
        return FactValue([direct], direct > 0, {"direct reports": direct}) if direct or asks_for_none else None

    measure = ListMeasure(["Direct reports"], read, "HAS direct reports", "HAS no direct reports", "HAS AMOUNT")
    if (unled := sum(person.manager_id is None for person in people)) > 1:
        measure.notes.append(f"{unled:,} people have no manager on record, and so count for nobody.")
    return measure


@fact("of", needs="immigration")
def visa(records: Records, people: Sequence[Person], asked: Asked) -> ListMeasure:
    if people and holds_visa(records.warehouse, people[0]) is None:
        raise NotCovered("The HR export has no column for visas, so I can't tell.")
    wanted = plain_name(asked.of or "")

    def read(person: Person) -> FactValue:
        return FactValue(
            [person.visa_class], bool(person.visa_class) and wanted in ("", plain_name(person.visa_class or ""))
        )

    words = f"{asked.of} visa" if asked.of else "visa"
    return ListMeasure(
        ["Visa"], read, f"HAS {'the' if asked.of else 'a'} {words} on record", f"HAS no {words} on record"
    )
