"""Trips, improvement plans and enrolments. A kind of fact that the source holds for nobody is None, not empty."""

from dataclasses import dataclass
from datetime import date
from functools import cache

from mcp_server.records.people import Person
from mcp_server.warehouse.store import Warehouse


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


def trips_of(warehouse: Warehouse, person: Person) -> list[Trip] | None:
    query = "SELECT DISTINCT country, start_date, end_date FROM trips WHERE person_id = $id ORDER BY start_date"
    if "imported_travel" not in warehouse.meta and not holds(warehouse, "trips"):
        return None
    return [Trip(*row) for row in warehouse.rows(query, id=person.id)]


def holds_visa(warehouse: Warehouse, person: Person) -> bool | None:
    return None if _left_out_of_export(warehouse, "visa_class") else bool(person.visa_class)


def improvement_plans_of(warehouse: Warehouse, person: Person) -> list[tuple[date, date]] | None:
    if _left_out_of_export(warehouse, "improvement_plans"):
        return None
    query = "SELECT valid_from, valid_to FROM improvement_plans WHERE person_id = $id ORDER BY valid_from"
    return [(start, end) for start, end in warehouse.rows(query, id=person.id)]


def enrolments_of(warehouse: Warehouse, person: Person, since: date) -> list[Enrolment] | None:
    """Those in force on that day or later."""
    if not holds(warehouse, "benefit_enrolments"):
        return None
    query = """
    SELECT benefit, plan, coverage, valid_from, valid_to FROM benefit_enrolments
    WHERE person_id = $id AND valid_to >= $since ORDER BY benefit, valid_from
    """
    return [Enrolment(*row) for row in warehouse.rows(query, id=person.id, since=since)]
