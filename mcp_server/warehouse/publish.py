"""Building a new warehouse next to the old one, and switching the pointer once it is complete."""

import json
import uuid
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import duckdb
from filelock import FileLock

from core.durable import flush, write_whole
from core.errors import UserError
from core.workspace import Workspace
from mcp_server.warehouse.engines import attach
from mcp_server.warehouse.rosters import ROSTERS, create_roster_tables, roster_tables
from mcp_server.warehouse.store import POINTER_FILE, SCHEMA, WAREHOUSE_FORMAT, current_version, warehouse_file


@contextmanager
def new_warehouse(
    workspace: Workspace, replacing: Collection[str] | None = None
) -> Iterator[duckdb.DuckDBPyConnection]:
    """Yield a connection to a new warehouse, and publish it if the block raises nothing.

    With `replacing`, those tables start empty and all others are copied over; without it, all start empty.
    """
    workspace.warehouse.mkdir(parents=True, exist_ok=True)
    with FileLock(workspace.warehouse / ".lock"):
        previous, version = current_version(workspace), f"warehouse_{uuid.uuid4().hex[:12]}"
        path = warehouse_file(workspace, version)
        try:
            with duckdb.connect(str(path)) as connection:
                create_tables(connection)
                if previous and replacing is not None:
                    carry_over(connection, warehouse_file(workspace, previous), replacing)
                yield connection
                set_meta(connection, format=WAREHOUSE_FORMAT)
                connection.execute("CHECKPOINT")  # closing also checkpoints, but ignores write errors
            flush(path)
            if workspace.database_url:
                from mcp_server.warehouse.postgres_load import load

                load(workspace.database_url, path)
        except BaseException as error:
            for part in workspace.warehouse.glob(f"{path.name}*"):
                part.unlink()
            if isinstance(error, duckdb.IOException | duckdb.FatalException | duckdb.TransactionException | OSError):
                cause = getattr(error, "strerror", None) or str(error).splitlines()[0].rpartition(": ")[2]
                raise UserError(f"The data could not be written to disk ({cause}), so nothing changed.") from error
            raise
        _move_pointer(workspace, version)
        _remove_all_but(workspace, {version, previous})


@contextmanager
def trial_warehouse(workspace: Workspace, replacing: Collection[str]) -> Iterator[duckdb.DuckDBPyConnection]:
    """Like `new_warehouse`, but in memory, and never published."""
    with duckdb.connect(config={"temp_directory": ""}) as connection:
        create_tables(connection)
        if previous := current_version(workspace):
            carry_over(connection, warehouse_file(workspace, previous), replacing)
        yield connection


def create_tables(connection: duckdb.DuckDBPyConnection) -> None:
    connection.execute("SET enable_progress_bar = false")  # it would be printed into a job's result
    connection.execute(SCHEMA.read_text(encoding="utf-8"))


def go_back(workspace: Workspace, version: str, previous: str | None) -> None:
    """Point the workspace back from `version` to `previous`, or to no warehouse.

    The file of `version` stays until the next import: a running server may be reading it.
    """
    with FileLock(workspace.warehouse / ".lock"):
        if current_version(workspace) != version:
            raise UserError("Another import has just been made, so nothing was undone.")
        if previous:
            _move_pointer(workspace, previous)
        else:
            (workspace.warehouse / POINTER_FILE).unlink()


def set_meta(connection: duckdb.DuckDBPyConnection, **entries: object) -> None:
    for key, value in entries.items():
        connection.execute("DELETE FROM meta WHERE key = ?", [key])
        connection.execute("INSERT INTO meta VALUES (?, ?)", [key, str(value)])


def carry_over(connection: duckdb.DuckDBPyConnection, previous: Path, replacing: Collection[str]) -> None:
    tables = [name for (name,) in connection.execute("SHOW TABLES").fetchall()]
    attach(connection, previous, "previous")
    held = connection.execute("SHOW TABLES FROM previous.main").fetchall()
    for table in tables:
        if table not in replacing and (table,) in held:
            connection.execute(f"INSERT INTO {table} BY NAME SELECT * FROM previous.{table}")
    if ROSTERS not in replacing and (kept := roster_tables(connection, "previous")):
        create_roster_tables(connection)
        for table in kept:
            connection.execute(f"INSERT INTO roster.{table} BY NAME SELECT * FROM previous.roster.{table}")
    connection.execute("DETACH previous")


def _move_pointer(workspace: Workspace, version: str) -> None:
    write_whole(workspace.warehouse / POINTER_FILE, json.dumps({"format": WAREHOUSE_FORMAT, "name": version}))


def _remove_all_but(workspace: Workspace, kept: Collection[str | None]) -> None:
    """Delete old versions. Callers keep the previous one, since a running server may be about to open it."""
    old = [path for path in workspace.warehouse.glob("warehouse_*.duckdb") if path.stem not in kept]
    # The import has succeeded, so ignore failures (Windows cannot delete an open file); a later import retries.
    with suppress(OSError, UserError):
        if workspace.database_url:
            from mcp_server.warehouse.postgres_load import drop

            drop(workspace.database_url, [path.stem for path in old])
        for path in old:
            path.unlink()
            path.with_suffix(".duckdb.wal").unlink(missing_ok=True)  # left by an import that was killed
