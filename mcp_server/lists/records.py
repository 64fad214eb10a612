"""Bulk loading of rules and records for lists, to feed the same engines that answer for one person."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from functools import cached_property

from mcp_server.call import Call
from mcp_server.lists.roster import Rosters
from mcp_server.records.absences import Booking, Bookings, Opening, opening_on, openings_of
from mcp_server.records.countries import exported_countries
from mcp_server.records.people import Person
from mcp_server.rules.answers.context import home_country, rules_for, working_time
from mcp_server.rules.answers.defaults import defaults_of, filled_with
from mcp_server.rules.answers.leave import Leave, leave_named
from mcp_server.rules.calendars import WorkCalendar
from mcp_server.rules.engines.ledger import Ledger, Schedules
from mcp_server.rules.engines.working_time import WorkingTime
from mcp_server.rules.schema import Sections

_A_LEAVE_YEAR = timedelta(367)
Place = tuple[str | None, str | None]  # an office, and the country that the export gives


class Records:
    """A per-call cache of rules and calendars. They are keyed by place, the only thing about a person that they use."""

    def __init__(self, call: Call) -> None:
        self.call, self.warehouse = call, call.company.warehouse()
        self.roster = self.warehouse.derived(Rosters).on(call.today)
        self.assumed: set[str] = set()
        self._exported = self.warehouse.derived(exported_countries)
        self._countries: dict[Place, str | None] = {}
        self._rules: dict[tuple[Place, str | None], Sections] = {}
        self._calendars: dict[Place, WorkCalendar] = {}

    def may_see_all(self, data_class: str, people: Sequence[Person]) -> bool:
        rights, scope = replace(self.call.rights, people=self.roster), self.call.rights.scope(data_class)
        return all(rights.holds(scope, self.roster.everyone[person.id]) for person in people)

    def place(self, person: Person) -> Place:
        return person.office, self._exported.get(person.id)

    def country(self, person: Person) -> str | None:
        if (place := self.place(person)) not in self._countries:
            self._countries[place] = home_country(self.call, person)
        return self._countries[place]

    def rules(self, person: Person, needed: str | None = None) -> Sections:
        if (key := (self.place(person), needed)) not in self._rules:
            self._rules[key] = rules_for(self.call, person, needed)
        return self._rules[key]

    def time(self, person: Person) -> WorkingTime:
        if (place := self.place(person)) not in self._calendars:
            self._calendars[place] = working_time(self.rules(person), person).calendar
        return WorkingTime(self.filled(person), self._calendars[place])

    def filled(self, person: Person) -> Person:
        if self._defaults == (None, None):
            return person
        person, words = filled_with(person, *self._defaults)
        self.assumed |= {words} - {""}
        return person

    @cached_property
    def _defaults(self) -> tuple[float | None, str | None]:
        return defaults_of(self.call.company.workspace)


@dataclass
class _LeaveAtPlace:
    leave: Leave
    schedules: Schedules


class Ledgers:
    """Builds each person's ledger of one kind of leave, valid from `on`, with bulk queries."""

    def __init__(self, records: Records, people: Sequence[Person], kind: str | None, on: date) -> None:
        self._records, self._kind, self._on = records, kind, on
        self._ids = [person.id for person in people]
        self._places: dict[Place, _LeaveAtPlace] = {}
        self._openings: dict[frozenset[str], dict[str, list[Opening]]] = {}
        self._bookings: Bookings | None = None
        self._read_since = date.max

    @property
    def leaves(self) -> list[Leave]:
        return [each.leave for each in self._places.values()]

    def leave(self, person: Person) -> Leave:
        return self._of_place(person).leave

    def of(self, person: Person) -> Ledger:
        place, today = self._of_place(person), self._records.call.today
        kinds = place.leave.stored_as
        if kinds not in self._openings:
            self._openings[kinds] = openings_of(self._records.call, self._ids, kinds)
        opening = opening_on(self._openings[kinds].get(person.id, ()), self._on)
        leave = Leave(place.leave.key, place.leave.rules, place.leave.is_ruled, self._records.time(person), kinds)
        return leave.ledger_from(opening, lambda since: self.booked(person, since), self._on, today, place.schedules)

    def booked(self, person: Person, since: date) -> list[Booking]:
        if self._bookings is None or since < self._read_since:
            # Read an extra year, so that the next person rarely needs another query.
            self._read_since = since - _A_LEAVE_YEAR
            self._bookings = Bookings(self._records.call, self._ids, self._read_since)
        return self._bookings.of(person, since)

    def _of_place(self, person: Person) -> _LeaveAtPlace:
        if (place := self._records.place(person)) not in self._places:
            self._places[place] = _LeaveAtPlace(leave_named(self._records.call, person, self._kind), Schedules())
        return self._places[place]
