"""Adding a roster to those that are kept, and removing one."""

import json
from collections.abc import Mapping
from datetime import date

from duckdb import DuckDBPyConnection

from core.errors import UserError
from core.identity import Identity
from core.wording import count, day, days_between
from core.workspace import Workspace
from mcp_server.importing.pay import record_currencies
from mcp_server.importing.report import ImportReport
from mcp_server.importing.rosters.changes import report_changes, report_lost_facts
from mcp_server.importing.rosters.history import make_history
from mcp_server.importing.source import ImportedTables
from mcp_server.importing.undo import record_for_undo
from mcp_server.warehouse.engines import UnpublishedEngine, attach
from mcp_server.warehouse.loading import load_rows
from mcp_server.warehouse.publish import new_warehouse
from mcp_server.warehouse.rosters import ROSTER_TABLES, create_roster_tables, roster_tables
from mcp_server.warehouse.store import Warehouse, current_version, warehouse_file

MOST_ROSTERS = 240
_PER_ROSTER_META = ("source", "missing", "currency", "caveat_exit_type", "caveat_pay")  # keys of `meta`


def add_roster(
    connection: DuckDBPyConnection, workspace: Workspace, as_of: date, contents: ImportedTables, report: ImportReport
) -> None:
    """Store a roster and rebuild the history.

    On entry the people tables hold only this roster; on return they hold the whole history.
    """
    if not roster_tables(connection):
        create_roster_tables(connection)
        _adopt_last_import(connection, workspace, as_of, report)
    if replaced := _delete_roster(connection, as_of):
        report.notes.insert(0, f"It replaces the roster of the same day, {replaced}.")
    _store_roster(connection, "main", as_of, contents.meta | {"imported_people": workspace.today()})
    dated = ((as_of, *row) for row in contents.effective_dates)
    load_rows(connection, "roster.effective_dates", ["as_of", "person_id", "hire_date", "since"], dated)
    if connection.execute("SELECT count(*) FROM roster.files").fetchall()[0][0] > MOST_ROSTERS:
        raise UserError(f"At most {MOST_ROSTERS} rosters are kept. Remove one first.")

    rosters = make_history(connection)
    days = [roster.as_of for roster in rosters]
    position = days.index(as_of)
    if len(days) > 1:
        earlier = max(position - 1, 0)
        report_changes(connection, days[earlier], days[earlier + 1], report)
    if position:
        report_lost_facts(connection, days[position - 1], as_of, report)
    report.warnings[:0] = [
        f"{'This roster' if each.as_of == as_of else f'The roster of {day(each.as_of)}'} looks partial: {each.doubt}. "
        "Whoever is missing from a roster counts as having left. If a part of the export is missing, import all of "
        "it for the same day."
        for each in rosters[max(position - 1, 0) : position + 2]
        if each.doubt and (each.as_of == as_of or not rosters[position].doubt)
    ]
    report.looks_partial = rosters[position].doubt is not None
    report.notes.insert(0, f"The history has {count(len(days), 'roster')}: {days_between(days[0], days[-1])}.")


def remove_roster(workspace: Workspace, as_of: date, by: Identity | None = None) -> str:
    from mcp_server.importing.lockout import check_access

    previous = current_version(workspace)
    if previous is None:
        raise _no_such_roster(as_of)
    with new_warehouse(workspace, replacing=ROSTER_TABLES) as connection:
        file = _delete_roster(connection, as_of) if roster_tables(connection) else None
        if file is None:
            raise _no_such_roster(as_of)
        if not connection.execute("SELECT 1 FROM roster.files").fetchall():
            raise UserError("The only roster cannot be removed. An import that keeps no history replaces it.")
        rosters, report = make_history(connection), ImportReport(file)
        record_currencies(connection)
        record_for_undo(connection, workspace, "people", file, is_removal=True)
        attach(connection, warehouse_file(workspace, current_version(workspace) or previous), "previous")
        try:
            check_access(workspace, Warehouse(UnpublishedEngine(connection)), True, by, report)
        except UserError as error:
            raise UserError(
                "Removing this roster would lock you out: the others do not show you as employed."
            ) from error
        connection.execute("DETACH previous")
    rest = f"{count(len(rosters), 'roster')}: {days_between(rosters[0].as_of, rosters[-1].as_of)}"
    also = [f"It also removed {line[:1].lower()}{line[1:]}" for line in report.removals]
    return " ".join([f"Removed the roster of {day(as_of)}, {file}. The history has {rest}.", *also])


def _no_such_roster(as_of: date) -> UserError:
    return UserError(f"There is no roster of {day(as_of)}.")


def _delete_roster(connection: DuckDBPyConnection, as_of: date) -> str | None:
    """Delete the roster of that day, and return its file name, or None if there was none."""
    files = connection.execute("SELECT file FROM roster.files WHERE as_of = ?", [as_of]).fetchall()
    for table in roster_tables(connection) if files else ():
        connection.execute(f"DELETE FROM roster.{table} WHERE as_of = ?", [as_of])
    return files[0][0] if files else None


def _store_roster(connection: DuckDBPyConnection, schema: str, as_of: date, meta: Mapping[str, object]) -> None:
    for table in ROSTER_TABLES:
        connection.execute(f"INSERT INTO roster.{table} BY NAME SELECT ? AS as_of, * FROM {schema}.{table}", [as_of])
    connection.execute(
        "UPDATE roster.pay SET currency = ? WHERE as_of = ? AND currency IS NULL", [meta.get("currency"), as_of]
    )
    own = {key: meta[key] for key in _PER_ROSTER_META if meta.get(key) is not None}
    row = [as_of, meta.get("source", "an earlier import"), meta.get("imported_people"), json.dumps(own)]
    connection.execute("INSERT INTO roster.files VALUES (?, ?, ?, ?)", row)


def _adopt_last_import(connection: DuckDBPyConnection, workspace: Workspace, as_of: date, report: ImportReport) -> None:
    """Store the previous people import, which kept no history, as the first roster."""
    if previous := current_version(workspace):
        attach(connection, warehouse_file(workspace, previous), "previous")
        meta = dict(connection.execute("SELECT key, value FROM previous.meta").fetchall())
        data_date = date.fromisoformat(meta["data_date"])
        _store_roster(connection, "previous", data_date, meta)
        connection.execute("DETACH previous")
        if data_date != as_of:
            report.notes.insert(0, f"The people who were imported before are kept as the roster of {day(data_date)}.")
