"""How a fact is declared, read for one person, and put into words."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, timedelta
from typing import NamedTuple

from core.envelope import Cell
from core.wording import days_between
from mcp_server.early_exits import Unclear
from mcp_server.lists.query import Asked
from mcp_server.lists.records import Records
from mcp_server.records.people import Person
from mcp_server.rules.answers.verdict import from_to
from mcp_server.rules.rule_entry import Quoted


class FactValue(NamedTuple):
    cells: Sequence[Cell]
    holds: bool = True
    amounts: Mapping[str, float] = {}  # by unit, the usual one first
    when: date | None = None


@dataclass
class ListMeasure:
    """How to read one fact for each person, and the plain-text phrases that describe the result.

    In the phrases, IS, HAS and WAS become singular or plural verbs, and AMOUNT becomes the threshold.
    """

    columns: list[str]
    read: Callable[[Person], FactValue | None]  # None: it does not apply to them. May raise UndecidableError.
    yes: str
    no: str
    sized: str = ""
    title: str = ""  # if set, everyone is listed unless a threshold is given
    ends: tuple[str, str] = ("The most", "The least")
    whole: bool = False  # round down for `exactly`, so that 5.9 matches 5
    inapplicable: str = ""  # why the fact does not apply to some people
    people: Mapping[str, Person] | None = None  # who to list instead of today's employees, such as leavers
    notes: list[str] = field(default_factory=list)
    basis: dict[int, Quoted] = field(default_factory=dict)

    def rests_on(self, *parts: Quoted | None) -> None:
        for part in parts:
            if part is not None:
                self.basis[id(part)] = part


Build = Callable[[Records, Sequence[Person], Asked], ListMeasure]


@dataclass(frozen=True)
class ListFact:
    build: Build
    needs: str  # a data class of policy.yaml
    takes: frozenset[str]  # the options it accepts: "period", "day", "of", "country"
    units: tuple[str, ...]  # the units that a threshold may have


FACTS: dict[str, ListFact] = {}
OF_TIME_OFF = ("hours", "days", "weeks")


def fact(*takes: str, needs: str = "record", units: tuple[str, ...] = ()) -> Callable[[Build], Build]:
    def declare(build: Build) -> Build:
        FACTS[build.__name__] = ListFact(build, needs, frozenset(takes), units)
        return build

    return declare


def period_of(asked: Asked, today: date, days_back: int = 0, days_ahead: int = 0) -> tuple[date, date]:
    """The first and last day asked for, or else the default period around today.

    With only a start date in the past, the period ends today.
    """
    first = asked.start or asked.end or today - timedelta(days_back)
    last = asked.end or (max(asked.start, today) if asked.start else today + timedelta(days_ahead))
    if last < first:
        raise Unclear("The period ends before it starts. Which dates do you mean?")
    return first, last


def during(first: date, last: date) -> str:
    return from_to(days_between(first, last))


def in_weeks_too(amounts: Mapping[str, float], days_a_week: float) -> Mapping[str, float]:
    return {**amounts, "weeks": amounts["days"] / days_a_week} if "days" in amounts else amounts
