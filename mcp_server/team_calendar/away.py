"""The absences on a calendar, with the same visibility rules as lists."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date

from core.team_calendar import Away
from mcp_server.early_exits import NotCovered
from mcp_server.lists.facts.absence import PENDING, Absences
from mcp_server.lists.query import Asked
from mcp_server.lists.records import Records
from mcp_server.records.people import Person
from mcp_server.rules.engines.working_time import HALF
from mcp_server.rules.rule_entry import UndecidableError


def absences_of(records: Records, people: Sequence[Person], first: date, last: date) -> tuple[list[Away], list[str]]:
    """These people's absences in the period, as far as the caller may see them, and notes on what is missing."""
    rights, scope = replace(records.call.rights, people=records.roster), records.call.rights.scope("record")
    asked, found, notes = Asked(fact="away", start=first, end=last), list[Away](), list[str]()
    for is_open in (True, False):
        some = [person for person in people if rights.holds(scope, person) == is_open]
        try:
            absences = Absences(records, some, asked)
        except NotCovered:
            return [], ["No time off has been imported, or requested here."]
        notes += absences.notes
        for person in some:
            try:
                found += list((_in_full if is_open else _days_alone)(absences, person))
            except UndecidableError as error:
                notes.append(f"Someone is left out. {error}")
    return sorted(found, key=lambda each: (each.days[0], each.name)), notes


def _in_full(absences: Absences, person: Person) -> Iterator[Away]:
    for booking, days in absences.days(person).items():
        is_long = booking.status == "leave"  # it may have no end
        yield Away(
            person_id=person.id,
            name=person.name,
            start=min(days) if is_long else booking.start,
            end=max(days) if is_long else booking.end,
            days=list(days),
            status="long leave" if is_long else "pending" if booking.status == PENDING else "away",
            kind=absences.label(booking),
            is_half_a_day=booking.start == booking.end and list(days.values()) == [HALF],
        )


def _days_alone(absences: Absences, person: Person) -> Iterator[Away]:
    """Yield only the days away. Adjacent absences are merged, so that their boundaries reveal nothing."""
    days = [day for each in absences.days(person).values() for day in each]
    for run in absences.runs(person, days) if days else ():
        yield Away(person_id=person.id, name=person.name, start=run[0], end=run[-1], days=run)
