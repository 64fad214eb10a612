"""Rebuilding the people tables from all rosters, so that the order of import does not matter."""

import json
from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from itertools import groupby
from pathlib import Path

from duckdb import DuckDBPyConnection

from mcp_server.importing.rosters.changes import EMPLOYED, doubts
from mcp_server.importing.rosters.stays import Sighting, stays_of
from mcp_server.warehouse.loading import load_rows
from mcp_server.warehouse.publish import set_meta
from mcp_server.warehouse.rosters import ROSTER_LIST, ROSTER_TABLES, ROSTERS, KeptRoster

WHOLE_HISTORY = timedelta(days=400)  # an export with older exits than this is taken to hold every leaver
_PERIOD = ("person_id", "valid_from", "valid_to")
# Each spell with the run of consecutive rosters that list it. Future hires count only in the latest roster.
_SIGHTINGS = """
WITH numbered AS (SELECT as_of, row_number() OVER (ORDER BY as_of) - 1 AS position FROM roster.files),
runs AS (
  SELECT *, position - row_number() OVER (PARTITION BY person_id, hire_date, exit_date ORDER BY position) AS run
  FROM roster.spells JOIN numbered USING (as_of)
  WHERE hire_date <= as_of OR as_of = (SELECT max(as_of) FROM roster.files))
SELECT person_id, min(position), max(position), hire_date, exit_date FROM runs
GROUP BY person_id, hire_date, exit_date, run ORDER BY 1, 2, 4
"""
_HEADCOUNTS = f"SELECT as_of, count(*) FROM ({EMPLOYED}) GROUP BY as_of"
_UNDATED_EXITS = """
SELECT as_of, count(*) FROM spells ASOF JOIN roster.files ON exit_date < as_of WHERE exit_is_inferred GROUP BY as_of
"""
_STAYS = """
CREATE TEMP TABLE stays (
  stay INTEGER, started DATE, ended DATE, is_inferred BOOLEAN,
  person_id TEXT, hire_date DATE, first_roster DATE, last_roster DATE)
"""


def make_history(connection: DuckDBPyConnection) -> list[KeptRoster]:
    files = connection.execute("SELECT as_of, file, imported_on, meta FROM roster.files ORDER BY as_of").fetchall()
    days = [as_of for as_of, *_ in files]
    for table in ROSTER_TABLES:
        connection.execute(f"TRUNCATE {table}")
    connection.execute(_STAYS)
    load_rows(connection, "stays", _columns(connection, "stays"), _stay_rows(connection, days))
    job, pay = ("|".join(c for c in _columns(connection, t) if c not in _PERIOD) for t in ("assignments", "pay"))
    connection.execute(Path(__file__).with_name("merge.sql").read_text("utf-8").format(job=job, pay=pay))

    employed, undated = (dict(connection.execute(counts).fetchall()) for counts in (_HEADCOUNTS, _UNDATED_EXITS))
    doubted = doubts(connection)
    rosters = [
        KeptRoster(
            as_of=as_of,
            file=file,
            imported_on=imported_on,
            employed=employed.get(as_of, 0),
            undated_exits=undated.get(as_of, 0),
            doubt=doubted.get(as_of),
        )
        for as_of, file, imported_on, _ in files
    ]
    connection.execute("DELETE FROM meta WHERE NOT starts_with(key, 'imported_') AND key <> 'last_import'")
    meta = json.loads(files[-1][3]) | {"data_date": days[-1], ROSTERS: ROSTER_LIST.dump_json(rosters).decode()}
    if start := _history_start(connection, days[0]):
        meta["history_start"] = start
    set_meta(connection, **meta)
    return rosters


def _stay_rows(connection: DuckDBPyConnection, days: Sequence[date]) -> Iterator[tuple[object, ...]]:
    sightings = map(Sighting._make, connection.execute(_SIGHTINGS).fetchall())
    stays = (stay for _, own in groupby(sightings, lambda seen: seen.person_id) for stay in stays_of(own, days))
    for number, stay in enumerate(stays):
        for seen in stay.sightings:
            spell = number, stay.start, stay.end, stay.end_is_inferred
            yield *spell, seen.person_id, seen.hire, days[seen.first], days[seen.last]


def _history_start(connection: DuckDBPyConnection, first: date) -> date | None:
    """The first day with a complete headcount (earlier leavers are missing), or None if all leavers are known."""
    earliest = "SELECT as_of, min(exit_date) FROM roster.spells WHERE exit_date < as_of GROUP BY as_of"
    exits = [(as_of, left) for as_of, left in connection.execute(earliest).fetchall() if left < first]
    if any(first - left > WHOLE_HISTORY for _, left in exits):
        return None
    return min([first, *(left.replace(day=1) for as_of, left in exits if as_of == first)])


def _columns(connection: DuckDBPyConnection, table: str) -> list[str]:
    return [name for name, *_ in connection.execute(f"DESCRIBE {table}").fetchall()]
