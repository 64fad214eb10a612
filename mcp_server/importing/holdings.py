"""Which warehouse tables each kind of file fills, and how many records they hold."""

from datetime import date
from typing import NamedTuple

from pydantic import BaseModel

from core.wording import count, listed
from mcp_server.warehouse.store import Warehouse


class Holding(NamedTuple):
    kind: str  # the kind of file that fills the table
    one: str
    many: str
    key: str  # the columns that identify a record across imports

    def counted(self, records: int) -> str:
        return count(records, self.one, self.many)


HOLDINGS = {
    "people": Holding("people", "person", "people", "person_id"),
    "time_off_balances": Holding("time-off", "balance", "balances", "person_id"),
    "leave_balances": Holding("time-off", "balance of other leave", "balances of other leave", "person_id, kind"),
    "time_off": Holding("time-off", "absence", "absences", "person_id, start_date, end_date"),
    "leave_absences": Holding(
        "time-off", "absence on other leave", "absences on other leave", "person_id, kind, start_date, end_date"
    ),
    "trips": Holding("travel", "trip", "trips", "person_id, country, start_date, end_date"),
    "benefit_enrolments": Holding("benefits", "enrolment", "enrolments", "person_id, benefit"),
}
TITLES = {"people": "People", "time-off": "Time off", "travel": "Work abroad", "benefits": "Benefits"}


class Loaded(BaseModel):
    kind: str
    title: str
    holds: str = ""  # "12 balances and 3 absences"
    file: str | None = None
    imported_on: date | None = None


def what_is_loaded(warehouse: Warehouse | None) -> dict[str, Loaded]:
    return {kind: _loaded(warehouse, kind) if warehouse else Loaded(kind=kind, title=TITLES[kind]) for kind in TITLES}


def _loaded(warehouse: Warehouse, kind: str) -> Loaded:
    tables = [table for table, holding in HOLDINGS.items() if holding.kind == kind and table in warehouse.tables]
    sizes = {table: warehouse.rows(f"SELECT count(*) FROM {table}")[0][0] for table in tables}
    when = warehouse.meta.get(f"imported_{kind}")
    return Loaded(
        kind=kind,
        title=TITLES[kind],
        holds=listed([HOLDINGS[table].counted(size) for table, size in sizes.items() if size]),
        file=warehouse.meta.get("source" if kind == "people" else f"imported_{kind}_from"),
        imported_on=date.fromisoformat(when) if when else None,
    )
