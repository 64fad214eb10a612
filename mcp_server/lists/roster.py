"""All people as of one day, loaded in one query."""

import sys
from collections import defaultdict
from datetime import date
from functools import lru_cache
from typing import Any

from mcp_server.records.people import PERSON_ROWS, People, Person
from mcp_server.warehouse.store import Warehouse

# Picks the same assignment as People.get: the latest that has started, or else the first.
_EVERYONE = f"""{PERSON_ROWS}
JOIN (SELECT person_id, coalesce(max(CASE WHEN valid_from <= $day THEN valid_from END), min(valid_from)) AS chosen
      FROM assignments GROUP BY 1) c ON c.person_id = a.person_id AND c.chosen = a.valid_from
"""
_STARTERS = f"{PERSON_ROWS} WHERE a.valid_from = s.hire_date AND s.hire_date BETWEEN $first AND $last"
_LEAVERS = f"{PERSON_ROWS} WHERE a.valid_to = s.exit_date AND s.exit_date BETWEEN $first AND $last"


class Roster(People):
    """`People` with one day preloaded, so that rights can be checked for thousands without a query each."""

    def __init__(self, warehouse: Warehouse, day: date) -> None:
        super().__init__(warehouse)
        self.day = day
        self.everyone = _by_id(warehouse.rows(_EVERYONE, day=day))
        self.employed = [person for person in self.everyone.values() if person.employed_on(day)]
        # By manager id; includes leavers, who may still be listed as managers.
        self.under = defaultdict[str | None, list[Person]](list)
        for person in self.everyone.values():
            self.under[person.manager_id].append(person)

    def _get(self, person_id: str, day: date) -> Person | None:
        return self.everyone.get(person_id) if day == self.day else super()._get(person_id, day)

    def reports_of(self, manager_id: str) -> list[Person]:
        return [person for person in self.under.get(manager_id, ()) if person.employed_on(self.day)]

    def ids_below(self, leader_id: str, direct_only: bool) -> set[str]:
        found = added = {person.id for person in self.under.get(leader_id, ())}
        while added and not direct_only:
            added = {person.id for each in added for person in self.under.get(each, ())} - found
            found = found | added
        return found - {leader_id}

    def starters(self, first: date, last: date) -> dict[str, Person]:
        """The people who started in the period, by id, as they were on their first day."""
        return _by_id(self._warehouse.rows(_STARTERS, first=first, last=last))

    def leavers(self, first: date, last: date) -> dict[str, Person]:
        """The people who left in the period, by id, as they were on their last day."""
        return _by_id(self._warehouse.rows(_LEAVERS, first=first, last=last))


class Rosters:
    """Caches the roster of the day last asked for. Get it with `warehouse.derived(Rosters)`."""

    def __init__(self, warehouse: Warehouse) -> None:
        self.on = lru_cache(1)(lambda day: Roster(warehouse, day))


def _by_id(rows: list[tuple[Any, ...]]) -> dict[str, Person]:
    """People by id, from each one's latest row. Repeated strings such as departments are interned to save memory."""
    found = {}
    for row in sorted(rows, key=lambda row: row[-1]):
        job: list[Any] = [sys.intern(cell) if type(cell) is str else cell for cell in row[6:-1]]
        found[row[0]] = Person(*(*row[:6], *job))
    return found
