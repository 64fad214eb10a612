"""What the rules say of each day: holidays, blackouts, and whether a team has room for one more absence."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import date

from core.team_calendar import BlackoutPeriod, Day
from core.wording import count, listed
from mcp_server.early_exits import NotCovered
from mcp_server.lists.records import Records
from mcp_server.records.absences import Bookings
from mcp_server.records.people import Person
from mcp_server.rules.dates import each_day
from mcp_server.rules.engines.conditions import is_among
from mcp_server.rules.engines.time_off import blackout_periods, coverage_limit
from mcp_server.rules.rule_entry import Dated, Quoted, UndecidableError
from mcp_server.rules.schema import Blackout, TimeOffRules


class Limits:
    def __init__(self, records: Records, people: Sequence[Person], first: date, last: date) -> None:
        self._records, self._first, self._last = records, first, last
        self._people = people
        self.days = {day: Day(day=day) for day in each_day(first, last)}
        self.basis: dict[int, Quoted] = {}
        self.coverage_clause: str | None = None
        self.notes: list[str] = []

    def mark_holidays(self) -> None:
        """Mark holidays and non-business days. One that only part of the group has is labelled with their offices."""
        places = {self._records.place(person): person for person in self._people}
        keeping, closed = defaultdict[tuple[date, str], list[Person]](list), Counter[date]()
        for person in places.values():
            with self._errors_as_notes("holidays"):
                calendar = self._records.time(person).calendar
                for day in self.days:
                    half = calendar.half_holiday(day)
                    if name := calendar.holiday(day) or (half and f"{half} (half a day)"):
                        keeping[day, name].append(person)
                    closed[day] += not calendar.is_business_day(day)
        for (day, name), some in keeping.items():
            offices = listed(sorted({person.office or "no office" for person in some}))
            self.days[day].holidays.append(name if len(some) == len(places) else f"{name} ({offices})")
        for day, places_closed in closed.items():
            self.days[day].is_business_day = places_closed < len(places)

    def blackouts(self) -> list[BlackoutPeriod]:
        found = {}
        for person in {(self._records.place(each), each.department): each for each in self._people}.values():
            with self._errors_as_notes("blackouts"):
                rules = self._rules(person)
                for name, dated in rules.blackouts.items():
                    for period in self._periods(name, dated, rules, person):
                        found[period.start, period.end, period.name, period.applies] = period
        return [found[key] for key in sorted(found)]

    def mark_full_days(self) -> None:
        """Mark the days when a team is at its coverage limit.

        It counts as the time-off check does: people with the same manager, including pending requests but not long
        leave.
        """
        roster = self._records.roster
        members = {person.manager_id: person for person in self._people if person.manager_id}
        teams = {manager_id: roster.reports_of(manager_id) for manager_id in members}
        bookings = Bookings(self._records.call, [each.id for team in teams.values() for each in team], self._first)
        for manager_id, team in teams.items():
            away = Counter(day for person in team for day in self._days_booked(bookings, person))
            manager = roster.everyone.get(manager_id)
            whose = f"{manager.name}'s team: " if manager and len(teams) > 1 else ""
            with self._errors_as_notes("coverage limits"):
                coverage = self._rules(members[manager_id]).coverage
                for day, people in away.items():
                    if self.days[day].is_business_day and (rule := coverage.on(day)):
                        self.coverage_clause = self._cite(rule)
                        if people >= (limit := coverage_limit(rule, len(team))):
                            words = f"{whose}{people} of {len(team)} away or pending, and the limit is {limit}"
                            self.days[day].at_limit.append(words)

    def _days_booked(self, bookings: Bookings, person: Person) -> set[date]:
        booked = (each for each in bookings.of(person, self._first) if each.status != "leave")
        return {day for each in booked for day in each_day(max(each.start, self._first), min(each.end, self._last))}

    def _periods(
        self, name: str, dated: Dated[Blackout], rules: TimeOffRules, person: Person
    ) -> Iterator[BlackoutPeriod]:
        calendar = self._records.time(person).calendar
        for rule in {id(rule): rule for day in self.days if (rule := dated.on(day))}.values():
            if rule.departments and person.department and not is_among(person.department, rule.departments):
                continue
            for start, end in blackout_periods(rule, calendar, self._first, self._last):
                if start <= self._last and self._first <= end and dated.on(min(end, self._last)) is rule:
                    scope = rules.blackouts_apply.on(max(start, self._first))
                    applies = [f"in {listed(rule.departments)}"] if rule.departments else []
                    if scope and scope.min_working_days > 1:
                        applies.append(f"for absences of {count(scope.min_working_days, 'working day')} or more")
                    clause = self._cite(rule)
                    yield BlackoutPeriod(name=name, start=start, end=end, applies=", ".join(applies), clause=clause)

    def _rules(self, person: Person) -> TimeOffRules:
        return self._records.rules(person, "time_off").time_off or TimeOffRules()

    def _cite(self, rule: Quoted) -> str | None:
        self.basis[id(rule)] = rule
        return rule.citation.id if rule.citation else None

    @contextmanager
    def _errors_as_notes(self, what: str) -> Iterator[None]:
        """Turn a rule that cannot be applied into a note, so that the rest of the calendar is still shown."""
        try:
            yield
        except UndecidableError as error:
            self.notes.append(f"Some {what} are not shown. {error}")
        except NotCovered:
            self.notes.append(f"Some {what} are not shown: the rules differ by country, and someone's is not known.")
