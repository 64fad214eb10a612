"""The rosters that a warehouse's history was made from.

Each is kept whole in the schema `roster`, so that the history can be made afresh when one is added or removed.
"""

from datetime import date
from typing import TYPE_CHECKING, Literal

from pydantic import BaseModel, TypeAdapter

from mcp_server.warehouse.store import Warehouse

if TYPE_CHECKING:
    from duckdb import DuckDBPyConnection

ROSTERS = "rosters"  # a key of `meta`, and the name for the roster tables in `replacing`
ROSTER_TABLES = (
    *("people", "spells", "assignments", "attribute_names", "attributes", "pay"),
    *("ratings", "survey_responses", "promotions"),
)
UNDATED_EXITS = "People who are gone from a roster with no exit date count as having left on the day before it."
_OWN_TABLES = """
CREATE TABLE roster.files (as_of DATE NOT NULL, file TEXT NOT NULL, imported_on DATE, meta TEXT NOT NULL);
-- The effective date of a spell's first row, whose assignment starts at the hire whatever that date is.
CREATE TABLE roster.effective_dates (as_of DATE, person_id TEXT, hire_date DATE, since DATE);
"""


class KeptRoster(BaseModel):
    format: Literal[1] = 1
    as_of: date
    file: str
    imported_on: date | None
    employed: int
    undated_exits: int = 0  # people who were in the roster before, and are gone with no exit date
    doubt: str | None = None  # why it looks partial


ROSTER_LIST = TypeAdapter(list[KeptRoster])


def rosters_of(warehouse: Warehouse | None) -> list[KeptRoster]:
    """The rosters that the warehouse keeps, the earliest first."""
    return ROSTER_LIST.validate_json(warehouse.meta.get(ROSTERS, "[]")) if warehouse else []


def has_undated_exits(warehouse: Warehouse, on: date | None = None) -> bool:
    """Whether the rosters imply any exits that have no date; with `on`, any that were put on that day."""
    return any(each.undated_exits and (on is None or (each.as_of - on).days == 1) for each in rosters_of(warehouse))


def create_roster_tables(connection: "DuckDBPyConnection") -> None:
    connection.execute(f"CREATE SCHEMA roster; {_OWN_TABLES}")
    for table in ROSTER_TABLES:
        connection.execute(f"CREATE TABLE roster.{table} AS SELECT CAST(NULL AS DATE) AS as_of, * FROM {table} LIMIT 0")


def roster_tables(connection: "DuckDBPyConnection", database: str | None = None) -> list[str]:
    """The roster tables of an attached database, or of the current one; empty if it keeps no rosters."""
    listing = """
    SELECT table_name FROM duckdb_tables()
    WHERE schema_name = 'roster' AND database_name = coalesce(?, current_database())
    """
    return [name for (name,) in connection.execute(listing, [database]).fetchall()]
