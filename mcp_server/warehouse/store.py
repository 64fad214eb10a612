"""Opening the current warehouse, read-only."""

import json
import threading
from collections.abc import Callable, Mapping
from datetime import date
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar, cast

from core.workspace import Workspace
from mcp_server.warehouse.engines import DuckDBEngine, Engine, QueryError, Rows, UnusableWarehouseError, damaged

WAREHOUSE_FORMAT = 1
SCHEMA = Path(__file__).with_name("schema.sql")
POINTER_FILE = "current.json"
CURRENCIES = "currencies"  # a key of `meta`, set if pay is in several currencies; the most common is first
OPEN_END = date(9999, 12, 31)

T = TypeVar("T")


class Warehouse:
    """One published version of the data. It is immutable, so anything derived from it can be cached."""

    def __init__(self, engine: Engine, metrics_engine: Engine | None = None, stored: "Warehouse | None" = None) -> None:
        self.engine, self.metrics_engine = engine, metrics_engine or engine
        self.stored = stored or self  # the underlying warehouse, without currency conversion
        self.meta: dict[str, str] = dict(self.rows("SELECT key, value FROM meta"))
        self.data_date = date.fromisoformat(self.meta["data_date"])
        self._derived: dict[object, object] = {}
        self._lock = threading.RLock()

    def run(self, sql: str, parameters: Mapping[str, object] | None = None, limit: int | None = None) -> Rows:
        """Run DuckDB's dialect, with `$name` parameters, on whichever engine holds the data."""
        return self.engine.run(sql, parameters or {}, limit)

    def rows(self, sql: str, **parameters: object) -> list[tuple[Any, ...]]:
        return self.run(sql, parameters).rows

    @cached_property
    def tables(self) -> frozenset[str]:
        """The names of the tables. A warehouse that an earlier release built lacks those that were added since."""
        listing = self.rows("SELECT table_name FROM information_schema.tables WHERE table_schema = current_schema()")
        return frozenset(name for (name,) in listing)

    def derived(self, build: Callable[["Warehouse"], T]) -> T:
        with self._lock:
            if build not in self._derived:
                self._derived[build] = build(self)
            return cast(T, self._derived[build])


def current_version(workspace: Workspace) -> str | None:
    """The name of the published warehouse, or None if no people have been imported."""
    path = workspace.warehouse / POINTER_FILE
    try:
        pointer = json.loads(path.read_bytes())
        written_as = int(pointer["format"])
        if written_as == WAREHOUSE_FORMAT:
            return str(pointer["name"])
    except FileNotFoundError:
        return None
    except OSError as error:
        raise damaged(path, f"cannot be opened ({error.strerror})") from error
    except (ValueError, TypeError, KeyError, RecursionError) as error:
        raise damaged(path) from error
    raise UnusableWarehouseError(f"The warehouse has format {written_as}; this release reads {WAREHOUSE_FORMAT}.")


def warehouse_file(workspace: Workspace, version: str) -> Path:
    return workspace.warehouse / f"{version}.duckdb"


def existing_file(workspace: Workspace, version: str) -> Path:
    path = warehouse_file(workspace, version)
    if not path.exists():
        raise damaged(path, "is missing")
    return path


def open_warehouse(workspace: Workspace, version: str) -> Warehouse:
    path = existing_file(workspace, version)
    if workspace.database_url is None:
        try:
            return _warehouse_on(DuckDBEngine(path), workspace, version)
        except (QueryError, KeyError) as error:  # the file opens, but lacks required tables or `meta` keys
            raise damaged(path) from error
    from mcp_server.warehouse.postgres import PostgresEngine

    return _warehouse_on(PostgresEngine(workspace.database_url, path), workspace, version)


def _warehouse_on(engine: Engine, workspace: Workspace, version: str) -> Warehouse:
    if workspace.trino_url is None:
        return Warehouse(engine)
    from mcp_server.warehouse.trino import TrinoEngine

    return Warehouse(engine, TrinoEngine(workspace.trino_url, version, engine))
