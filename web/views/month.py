"""A calendar's days as rows of a week."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import date
from itertools import groupby

from core.team_calendar import Away, Day, TeamCalendar


@dataclass(frozen=True)
class Square:
    facts: Day
    absences: list[Away]
    blackouts: list[str]


def weeks_of(calendar: TeamCalendar) -> list[list[Square | None]]:
    """The calendar as rows of a week from Monday, with None for the days outside the period."""
    absent = defaultdict[date, list[Away]](list)
    for away in calendar.absences:
        for day in away.days:
            absent[day].append(away)
    squares: list[Square | None] = [None] * calendar.days[0].day.weekday()
    for facts in calendar.days:
        names = [period.name for period in calendar.blackouts if period.start <= facts.day <= period.end]
        squares.append(Square(facts, absent[facts.day], list(dict.fromkeys(names))))
    squares += [None] * (-len(squares) % 7)
    return [squares[monday : monday + 7] for monday in range(0, len(squares), 7)]


def full_days(calendar: TeamCalendar) -> list[tuple[date, date, list[str]]]:
    """Runs of business days on which teams are at their absence limit, as (first day, last day, `at_limit`)."""
    business_days = (each for each in calendar.days if each.is_business_day)
    runs = (list(run) for teams, run in groupby(business_days, lambda each: each.at_limit) if teams)
    return [(run[0].day, run[-1].day, run[0].at_limit) for run in runs]
