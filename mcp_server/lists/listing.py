"""Building a list: choosing the group, filtering by each fact, and sorting."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from core.errors import UserError
from core.loading import collector_paused
from core.markdown import escape
from core.wording import listed
from mcp_server.early_exits import NotCovered
from mcp_server.lists.facts.declared import FACTS
from mcp_server.lists.facts.measure import FactValue, ListMeasure
from mcp_server.lists.members import ListMembers
from mcp_server.lists.query import BOUNDS, Asked, Order
from mcp_server.records.people import Person
from mcp_server.rules.rule_entry import UndecidableError

_NO_PLACE = "The rules differ by country, and their country is not known."
Row = tuple[Person, list[FactValue]]


@dataclass
class ListColumn:
    """One requested fact, with counts of the people for whom it is unknown or does not apply."""

    asked: Asked
    measure: ListMeasure
    unknown: Counter[str] = field(default_factory=Counter)  # by reason
    inapplicable: int = 0
    unit: str = ""

    @property
    def is_a_test(self) -> bool:
        return bool(self.asked.bounds or self.asked.negate or not self.measure.title)

    def kept(self, rows: list[Row]) -> list[Row]:
        found, bounds, is_a_test = [], self.asked.bounds, self.is_a_test
        for person, readings in rows:
            try:
                reading = self.measure.read(person)
                if reading is None:
                    self.inapplicable += 1
                elif not is_a_test or (self._within(reading, bounds) if bounds else reading.holds) != self.asked.negate:
                    found.append((person, [*readings, reading]))
            except UndecidableError as error:
                self.unknown[str(error)] += 1
            except NotCovered:
                self.unknown[_NO_PLACE] += 1
        if rows and self.unknown and self.unknown.total() + self.inapplicable == len(rows):
            raise NotCovered(f"I can't make that list. {escape(self.unknown.most_common(1)[0][0])}")
        return found

    def _within(self, reading: FactValue, bounds: dict[str, float]) -> bool:
        if not reading.amounts:
            return False
        self.unit = self.unit or self.asked.unit or next(iter(reading.amounts))
        if (amount := reading.amounts.get(self.unit)) is None:
            raise UndecidableError(f"The length of a working day is not known, so I can't count in {self.unit}.")
        whole = math.floor(amount) if self.measure.whole else amount
        return all(BOUNDS[name](whole if name == "exactly" else amount, bound) for name, bound in bounds.items())


def require_sound(asked: Asked) -> None:
    """Raise UserError if the fact cannot take one of the given options, so that none is silently ignored."""
    known, name = FACTS[asked.fact], asked.fact.replace("_", " ")
    dated = bool(known.takes & {"day", "period"})
    left_over = [f"`{each}`" for each in ("of", "country") if getattr(asked, each) and each not in known.takes]
    left_over += ["a date"] * (bool(asked.start or asked.end) and not dated)
    is_a_period = asked.start and asked.end and asked.start != asked.end
    left_over += ["a period, only one day"] * bool(is_a_period and "day" in known.takes and not asked.country)
    left_over += ["a threshold"] * bool(asked.bounds and not known.units)
    left_over += [f"a threshold in {asked.unit}"] * bool(known.units and asked.unit not in (None, *known.units))
    if left_over:
        raise UserError(f"The list “{name}” cannot take {listed(left_over, 'or')}.")


@collector_paused()
def rows_of(group: ListMembers, facts: Sequence[Asked]) -> tuple[list[Row], list[ListColumn], int | None]:
    """The list's rows and columns, and the size of the group.

    The size is None for lists of starters or leavers, who may not be in the group today.
    """
    records = group.records
    members = group.among(records.roster.employed)
    # "started" and "left" choose the set of people, so apply them first.
    events = [each for each in facts if each.fact in ("started", "left") and not each.negate]
    rows: list[Row] = [(person, []) for person in members]
    columns: list[ListColumn] = []
    for asked in [*events, *(each for each in facts if each not in events)]:
        measure = FACTS[asked.fact].build(records, [person for person, _ in rows], asked)
        if measure.people is not None and not columns:
            rows = [(person, []) for person in group.among(measure.people.values())]
        columns.append(ListColumn(asked, measure))
        rows = columns[-1].kept(rows)
    return rows, columns, None if events else len(members)


def in_order(rows: list[Row], position: int | None, order: Order | None) -> tuple[list[Row], str | None]:
    """Sort by the fact at `position`, and return the rows and the unit compared, if any.

    With an `order`, amounts are preferred to dates; without one, dates are. Ties are sorted by name.
    """
    rows = sorted(rows, key=lambda row: (row[0].name.casefold(), row[0].id))
    if position is None or not rows:
        return rows, None
    readings = [row[1][position] for row in rows]
    unit = next((unit for unit in readings[0].amounts if all(unit in each.amounts for each in readings)), None)
    if all(each.when for each in readings) and not (order and unit):
        return sorted(rows, key=lambda row: str(row[1][position].when), reverse=order == "highest"), None
    if unit:
        return sorted(rows, key=lambda row: row[1][position].amounts[unit], reverse=order != "lowest"), unit
    if order:
        raise NotCovered("I can't put that list in order: it has no one figure or date for everyone in it.")
    return rows, None
