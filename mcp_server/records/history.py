"""Trips, improvement plans and enrolments. A kind of fact that the source holds for nobody is None, not empty."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cache
from typing import TypeVar

from mcp_server.records.people import Person
from mcp_server.records.recent_rows import recent_rows
from mcp_server.warehouse.store import Warehouse

MOST_IDS = 200  # named in one query

T = TypeVar("T")


@dataclass(frozen=True)
class Trip:
    country: str
    start: date
    end: date


@dataclass(frozen=True)
class Enrolment:
    benefit: str
    plan: str | None
    coverage: str | None
    start: date
    end: date


class _Filled:
    def __init__(self, warehouse: Warehouse) -> None:
        self._warehouse = warehouse
        self.has = cache(self._has)

    def _has(self, table: str, column: str) -> bool:
        if table not in self._warehouse.tables:
            return False
        return bool(self._warehouse.rows(f"SELECT 1 FROM {table} WHERE {column} IS NOT NULL LIMIT 1"))


def holds(warehouse: Warehouse, table: str, column: str = "person_id") -> bool:
    """Whether the source filled this column for anyone."""
    return warehouse.derived(_Filled).has(table, column)


def _left_out_of_export(warehouse: Warehouse, fact: str) -> bool:
    return fact in warehouse.meta.get("missing", "").split(",")


def of_people(person_ids: Sequence[str]) -> tuple[str, dict[str, str]]:
    """A condition and its parameters. For many people it is quicker to read everyone's rows."""
    ids = {f"id{n}": person_id for n, person_id in enumerate(person_ids)} if len(person_ids) <= MOST_IDS else {}
    return f"person_id IN (${', $'.join(ids)})" if ids else "TRUE", ids


def _by_person(
    warehouse: Warehouse, query: str, person_ids: Sequence[str], build: Callable[..., T], **parameters: object
) -> dict[str, list[T]]:
    (whose, ids), found = of_people(person_ids), defaultdict[str, list[T]](list)
    for person_id, *row in recent_rows(warehouse, query.format(whose), **ids, **parameters):
        found[person_id].append(build(*row))
    return found


def imported_trips(warehouse: Warehouse, person_ids: Sequence[str]) -> dict[str, list[Trip]] | None:
    query = "SELECT DISTINCT person_id, country, start_date, end_date FROM trips WHERE {} ORDER BY start_date"
    if "imported_travel" not in warehouse.meta and not holds(warehouse, "trips"):
        return None
    return _by_person(warehouse, query, person_ids, Trip)


def holds_visa(warehouse: Warehouse, person: Person) -> bool | None:
    return None if _left_out_of_export(warehouse, "visa_class") else bool(person.visa_class)


def plans_by_person(warehouse: Warehouse, person_ids: Sequence[str]) -> dict[str, list[tuple[date, date]]] | None:
    if _left_out_of_export(warehouse, "improvement_plans"):
        return None
    query = "SELECT person_id, valid_from, valid_to FROM improvement_plans WHERE {} ORDER BY valid_from"
    return _by_person(warehouse, query, person_ids, lambda start, end: (start, end))


def improvement_plans_of(warehouse: Warehouse, person: Person) -> list[tuple[date, date]] | None:
    return _own(plans_by_person(warehouse, [person.id]), person)


def enrolments_by_person(
    warehouse: Warehouse, person_ids: Sequence[str], since: date
) -> dict[str, list[Enrolment]] | None:
    """Those in force on that day or later."""
    if not holds(warehouse, "benefit_enrolments"):
        return None
    query = """
    SELECT person_id, benefit, plan, coverage, valid_from, valid_to FROM benefit_enrolments
    WHERE {} AND valid_to >= $since ORDER BY benefit, valid_from
    """
    return _by_person(warehouse, query, person_ids, Enrolment, since=since)


def enrolments_of(warehouse: Warehouse, person: Person, since: date) -> list[Enrolment] | None:
    return _own(enrolments_by_person(warehouse, [person.id], since), person)


def _own(found: dict[str, list[T]] | None, person: Person) -> list[T] | None:
    return None if found is None else found[person.id]
