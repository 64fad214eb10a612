"""The days on which one person works."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import date
from functools import cached_property

from mcp_server.records.people import Person
from mcp_server.rules.bound import UndecidableError
from mcp_server.rules.calendars import WorkCalendar
from mcp_server.rules.dates import DAY, each_day

HALF = 0.5


@dataclass(frozen=True)
class WorkingTime:
    person: Person
    calendar: WorkCalendar

    @cached_property
    def pattern(self) -> list[float]:
        """The share of a day worked, Monday to Sunday."""
        if not self.person.work_pattern:
            return [float(weekday not in self.calendar.weekend) for weekday in range(7)]
        try:
            shares = [float(share) for share in self.person.work_pattern.split(",")]
        except ValueError:
            shares = []
        if len(shares) != 7 or not all(0 <= share <= 1 for share in shares) or not any(shares):
            raise UndecidableError(f"The working pattern on record, “{self.person.work_pattern}”, cannot be read.")
        return shares

    def share(self, day: date) -> float:
        share = self.pattern[day.weekday()]
        if not share or day in self.calendar.holidays_in(day.year):
            return 0
        return min(share, HALF) if self.calendar.half_holiday(day) else share

    def days_off(self, start: date, end: date, half_days: Collection[date] = ()) -> dict[date, float]:
        """The working days in a period, each with the share of a day that being away takes."""
        shares = ((day, self.share(day)) for day in each_day(start, end))
        return {day: min(share, HALF) if day in half_days else share for day, share in shares if share}

    def stretch(self, start: date, days: float, half_days: Collection[date] = ()) -> tuple[date, frozenset[date]]:
        """The last day, and the half days, of an absence that takes so many working days."""
        day, left = start - DAY, days
        while left > 1e-9:
            day += DAY
            share = min(self.share(day), HALF if day in half_days else 1)
            if left <= HALF < share:
                return day, frozenset({*half_days, day})
            left -= share
        return day, frozenset(half_days)
