"""Days abroad, counted one day at a time. It shares no code with the engines."""

from dataclasses import dataclass
from datetime import date, timedelta


@dataclass(frozen=True)
class ReferenceLimit:
    days: int
    window: str  # months, days or calendar-year
    size: int = 0
    weekdays_only: bool = False


def is_in_window(limit: ReferenceLimit, day: date, window_end: date) -> bool:
    if day > window_end:
        return False
    if limit.window == "days":
        return (window_end - day).days < limit.size
    if limit.window == "calendar-year":
        return day.year == window_end.year
    months_back = (window_end.year - day.year) * 12 + window_end.month - day.month
    return months_back < limit.size or (months_back == limit.size and day.day > window_end.day)


def counted(limit: ReferenceLimit, trips: list[tuple[date, date]]) -> set[date]:
    every = {first + timedelta(offset) for first, last in trips for offset in range((last - first).days + 1)}
    return {day for day in every if day.isoweekday() <= 5 or not limit.weekdays_only}


def days_used(limit: ReferenceLimit, trips: list[tuple[date, date]], on: date) -> int:
    return sum(is_in_window(limit, day, on) for day in counted(limit, trips))


def days_over(limit: ReferenceLimit, trips: list[tuple[date, date]], request: tuple[date, date]) -> int:
    """The most days over the limit in any window that ends on a day abroad and includes part of the request."""
    asked, everything = counted(limit, [request]), counted(limit, [*trips, request])
    totals = [
        sum(is_in_window(limit, day, end) for day in everything)
        for end in everything
        if any(is_in_window(limit, day, end) for day in asked)
    ]
    return max([limit.days, *totals]) - limit.days
