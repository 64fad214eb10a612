"""The event log that the simulation writes and the projection turns into tables."""

from datetime import date
from enum import Enum, auto
from typing import Any, NamedTuple


class EventKind(Enum):
    HIRED = auto()
    REASSIGNED = auto()
    PROMOTED = auto()
    PAY_SET = auto()
    LEFT = auto()
    RATED = auto()
    SURVEYED = auto()
    LEAVE_STARTED = auto()
    IMPROVEMENT_PLAN_STARTED = auto()
    ENROLLED = auto()
    BALANCE_STATED = auto()
    OTHER_BALANCE_STATED = auto()
    TIME_OFF_BOOKED = auto()
    WORKED_ABROAD = auto()
    HEADCOUNT_PLANNED = auto()
    OPENING_POSTED = auto()
    APPLIED = auto()


class Event(NamedTuple):
    day: date
    kind: EventKind
    subject: str  # a person, an opening, an application or a department
    facts: dict[str, Any]


class EventLog:
    def __init__(self) -> None:
        self._events: list[Event] = []

    def record(self, day: date, kind: EventKind, subject: str, /, **facts: Any) -> None:
        self._events.append(Event(day, kind, subject, facts))

    def in_order(self) -> list[Event]:
        """By day; events of one day stay in the order in which they happened."""
        return sorted(self._events, key=lambda event: event.day)
