"""Reading a warehouse's file from end to end. DuckDB checks each block's checksum only when a query needs it."""

from functools import lru_cache
from pathlib import Path

from core.workspace import Workspace
from mcp_server.warehouse.engines import attach, damaged
from mcp_server.warehouse.store import current_version, existing_file


def verify_warehouse(workspace: Workspace) -> None:
    """Raise UnusableWarehouseError if the file is damaged. A pass is cached until the file changes."""
    if version := current_version(workspace):
        path = existing_file(workspace, version)
        _read_whole(path, path.stat().st_size, path.stat().st_mtime_ns)


@lru_cache(maxsize=1)
def _read_whole(path: Path, _size: int, _changed: int) -> None:
    import duckdb

    with duckdb.connect(config={"threads": 1, "memory_limit": "128MB", "temp_directory": ""}) as connection:
        attach(connection, path, "checked")
        try:
            connection.execute("USE checked")
            for (table,) in connection.execute("SHOW TABLES").fetchall():
                connection.execute(f'SELECT max(hash(COLUMNS(*))) FROM "{table}"').fetchall()
            is_finished = connection.execute("SELECT 1 FROM meta WHERE key = 'data_date'").fetchall()
        except duckdb.Error as error:
            raise damaged(path) from error
    if not is_finished:
        raise damaged(path)
