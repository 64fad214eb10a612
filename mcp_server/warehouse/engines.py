"""The SQL engine interface, and its DuckDB implementations."""

import os
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol

from core.errors import UserError

if TYPE_CHECKING:
    import duckdb

QUERY_SECONDS = 20
_SMALL_BYTES = 16 * 2**20  # below this size, DuckDB is tuned for memory instead of speed
# DuckDB's allocator would keep about 90 MB that queries have freed. With this it gives them back at once.
# That makes a query up to a half slower, through page faults, but even a tenth of a second's delay keeps 10 MB.
_FRUGAL_ALLOCATOR = "narenas:1,dirty_decay_ms:0,muzzy_decay_ms:0"
REBUILD = "Restore a backup, or delete the workspace's warehouse folder and import your files again."


class QueryError(UserError):
    """The engine refused or gave up on a query."""


class UnusableWarehouseError(UserError):
    """The warehouse file, or the pointer to it, cannot be read."""


def damaged(path: Path, fault: str = "is damaged") -> UnusableWarehouseError:
    return UnusableWarehouseError(f"The employee records cannot be read: warehouse/{path.name} {fault}. {REBUILD}")


@dataclass(frozen=True)
class Rows:
    columns: list[str]
    rows: list[tuple[Any, ...]]


class Engine(Protocol):
    def run(self, sql: str, parameters: Mapping[str, object], limit: int | None) -> Rows: ...


def attach(connection: "duckdb.DuckDBPyConnection", path: Path, name: str) -> None:
    import duckdb

    quoted = str(path).replace("'", "''")
    try:
        connection.execute(f"ATTACH '{quoted}' AS {name} (READ_ONLY)")
    except (duckdb.Error, UnicodeDecodeError) as error:  # DuckDB's error message may contain undecodable bytes
        raise damaged(path, "cannot be opened") from error


@dataclass(frozen=True)
class UnpublishedEngine:
    """Reads a warehouse that is still being built."""

    connection: "duckdb.DuckDBPyConnection"

    def run(self, sql: str, parameters: Mapping[str, object], limit: int | None) -> Rows:
        result = self.connection.execute(sql, dict(parameters))
        return Rows([column[0] for column in result.description], result.fetchall()[:limit])


class DuckDBEngine:
    def __init__(self, path: Path) -> None:
        is_small = path.stat().st_size < _SMALL_BYTES
        if is_small:
            os.environ.setdefault("DUCKDB_JE_MALLOC_CONF", _FRUGAL_ALLOCATOR)  # read when DuckDB is imported
        import duckdb

        # Attach the file to a new in-memory database: DuckDB shares one instance per path, and its configuration can be
        # locked only once.
        self._connection = duckdb.connect(
            config={
                "autoinstall_known_extensions": False,
                "autoload_known_extensions": False,
                "allow_community_extensions": False,
                "python_enable_replacements": False,
                "max_temp_directory_size": "0B",
                "max_execution_time": QUERY_SECONDS * 1000,
                "memory_limit": f"{200 + 8 * path.stat().st_size // 2**20}MB",
                "threads": 1 if is_small else 2,  # on small tables, sharing the work costs more than it saves
                "disabled_optimizers": "join_filter_pushdown",  # it slows down joins on text ids
            }
        )
        self._path = path
        attach(self._connection, path, "warehouse")
        self._connection.execute("SET enable_external_access = false")
        self._connection.execute("SET disabled_filesystems = 'LocalFileSystem'")
        self._connection.execute("SET lock_configuration = true")

    def run(self, sql: str, parameters: Mapping[str, object], limit: int | None) -> Rows:
        import duckdb

        try:
            with self._connection.cursor() as cursor:
                cursor.execute("USE warehouse")
                cursor.execute(sql, dict(parameters))
                columns = [column[0] for column in cursor.description]
                return Rows(columns, cursor.fetchall() if limit is None else cursor.fetchmany(limit))
        except duckdb.InterruptException as error:
            raise QueryError(f"The query was stopped after {QUERY_SECONDS} seconds.") from error
        except duckdb.Error as error:
            if isinstance(error, duckdb.IOException | duckdb.SerializationException) or "orrupt" in str(error)[:40]:
                raise damaged(self._path) from error
            raise QueryError(f"The query failed: {str(error).splitlines()[0]}") from error
