"""Merging what the rosters say about a person into spells of employment."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from typing import NamedTuple

DAY = timedelta(days=1)


class Sighting(NamedTuple):
    """A spell with the same hire and exit dates in several consecutive rosters, or in just one."""

    person_id: str
    first: int  # indexes of the first and last of those rosters
    last: int
    hire: date
    exit: date | None


@dataclass(slots=True)
class Stay:
    start: date
    sightings: list[Sighting]
    end: date | None = None
    end_is_inferred: bool = False

    @property
    def latest(self) -> Sighting:
        return self.sightings[-1]


def stays_of(sightings: Iterable[Sighting], days: Sequence[date]) -> list[Stay]:
    """One person's spells, from sightings sorted by first roster and hire date. `days` are the rosters' dates."""
    stays: list[Stay] = []
    for seen in sightings:
        stay = next((each for each in reversed(stays) if _continues(each, seen, days)), None)
        # If the hire date falls within another spell (a rehire under the old date), start at this roster's date.
        is_taken = any(each is not stay and _covers(each, seen, days) for each in stays)
        if stay is None:
            stays.append(Stay(days[seen.first] if is_taken else seen.hire, [seen]))
        else:
            stay.sightings.append(seen)
            stay.start = stay.start if is_taken else seen.hire
    stays.sort(key=lambda stay: stay.start)
    for stay, following in zip(stays, [*stays[1:], None], strict=True):
        _close(stay, following, days)
    return [stay for stay in stays if stay.start <= (stay.end or stay.start)]


def _known_until(stay: Stay, days: Sequence[date]) -> date:
    return min(stay.latest.exit or date.max, days[stay.latest.last])


def _covers(stay: Stay, seen: Sighting, days: Sequence[date]) -> bool:
    return seen.hire <= _known_until(stay, days) and stay.start <= (seen.exit or date.max)


def _continues(stay: Stay, seen: Sighting, days: Sequence[date]) -> bool:
    """Whether a sighting belongs to this stay.

    It must overlap the stay, and either record a past exit or follow it with no roster in between.
    """
    if stay.latest.last >= seen.first or not _covers(stay, seen, days):
        return False
    has_left = seen.exit is not None and seen.exit < days[seen.first]
    return has_left or _known_until(stay, days) == days[seen.first - 1]


def _close(stay: Stay, following: Stay | None, days: Sequence[date]) -> None:
    stay.end, after = stay.latest.exit, stay.latest.last + 1
    if after < len(days) and (stay.end is None or stay.end > days[after]):
        stay.end, stay.end_is_inferred = days[after] - DAY, True
    if following and following.start <= (stay.end or date.max):
        stay.end, stay.end_is_inferred = following.start - DAY, True
