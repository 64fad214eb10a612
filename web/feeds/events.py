"""Writes a team calendar as iCalendar (RFC 5545). Third parties store it, so it never says why someone is away."""

import re
import uuid
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta

from core.team_calendar import TeamCalendar
from web.feeds.store import Feed

REFRESH = timedelta(hours=1)
_CONTROLS = re.compile(r"[\x00-\x1f\x7f]+")  # RFC 5545 has no way to write them


@dataclass(frozen=True)
class Entry:
    about: str  # with `start`, makes the event's UID, which is stable across fetches
    title: str
    start: date
    end: date
    is_tentative: bool = False


def entries_of(calendar: TeamCalendar) -> Iterator[Entry]:
    for away in calendar.absences:
        is_pending = away.status == "pending"
        title = f"{away.name}: away" + " for half a day" * away.is_half_a_day + " (pending)" * is_pending
        yield Entry(away.person_id, title, away.start, away.end, is_pending)
    for day in calendar.days:
        yield from (Entry(name, f"Holiday: {name}", day.day, day.day) for name in day.holidays)
    for period in calendar.blackouts:
        title = f"Blackout: {period.name}" + f" ({period.applies})" * bool(period.applies)
        yield Entry(title, title, period.start, period.end)
    if calendar.unnamed:
        yield notice(f"{calendar.unnamed} more people are away than this calendar can name", calendar.today)


def notice(words: str, day: date) -> Entry:
    return Entry("notice", f"HR Desk: {words}", day, day)


def as_icalendar(feed: Feed, entries: Iterable[Entry]) -> bytes:
    from icalendar import Calendar, Event  # imported late, since few installations use feeds

    name, written = _CONTROLS.sub(" ", f"Time off: {feed.label}"), Calendar()
    written.add("version", "2.0")
    written.add("prodid", "-//HR Desk//Team calendar//EN")
    written.add("name", name)
    written.add("x-wr-calname", name)
    written.add("refresh-interval", REFRESH, {"VALUE": "DURATION"})
    stamp, taken = datetime.now(UTC).replace(microsecond=0), set[str]()
    for entry in entries:
        key = f"{feed.id} {entry.about} {entry.start}"
        while key in taken:  # two halves of one day
            key += "+"
        taken.add(key)
        event = Event()
        event.add("uid", str(uuid.uuid5(uuid.NAMESPACE_OID, key)))
        event.add("dtstamp", stamp)
        event.add("dtstart", entry.start)
        event.add("dtend", min(entry.end, date.max - timedelta(1)) + timedelta(1))  # DTEND is exclusive
        event.add("summary", _CONTROLS.sub(" ", entry.title))
        event.add("status", "TENTATIVE" if entry.is_tentative else "CONFIRMED")
        event.add("transp", "TRANSPARENT")  # a teammate's absence does not make the reader busy
        written.add_component(event)
    return bytes(written.to_ical())
