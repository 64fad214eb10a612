"""The warehouse on PostgreSQL: one schema for each published version, queried through a read-only role."""

import subprocess
from collections.abc import Mapping
from decimal import Decimal
from functools import lru_cache
from pathlib import Path
from typing import Any

import psycopg
import sqlglot
from psycopg import sql as pg
from sqlalchemy import func, select
from sqlalchemy.exc import DBAPIError
from sqlglot import exp

from core.errors import UserError
from core.processes import command_to_run
from mcp_server.warehouse.engines import QUERY_SECONDS, QueryError, Rows
from state.database import postgres_engine

UNREACHABLE = "The database cannot be reached. Please try again shortly."
_READER = "_hrdesk_reader"
_PLACEHOLDER_MARK = "\0"  # marks placeholders; NUL cannot occur in valid PostgreSQL


def schema_for(version: str) -> str:
    return f"hrdesk_{version}"


def reader_role(connection: psycopg.Connection[Any]) -> str:
    """The name of this database's read-only role. Roles are server-wide, so it includes the database's name.

    The name is queried, because the one in the URL may be a pooler's alias.
    """
    [(database,)] = connection.execute("SELECT current_database()")
    return f"{database[:48]}{_READER}"


def _role_that_reads(connection: psycopg.Connection[Any], version: str) -> str | None:
    """The role that may read this version's schema, or None if the schema is not loaded.

    It is found by its grant, because the database may have been renamed since the load.
    """
    if not has_schema(connection, version):
        return None
    readers = connection.execute(
        "SELECT rolname FROM pg_roles WHERE right(rolname, %s) = %s AND has_schema_privilege(oid, %s, 'USAGE') "
        "AND pg_has_role(oid, 'MEMBER')",
        [len(_READER), _READER, schema_for(version)],
    ).fetchone()
    return str(readers[0]) if readers else reader_role(connection)


def connect(url: str) -> psycopg.Connection[Any]:
    plain_url = postgres_engine(url).url.set(drivername="postgresql").render_as_string(hide_password=False)
    try:
        return psycopg.connect(plain_url, connect_timeout=3, prepare_threshold=None)
    except psycopg.OperationalError as error:
        raise UserError(UNREACHABLE) from error


def has_schema(connection: psycopg.Connection[Any], version: str) -> bool:
    return (
        connection.execute("SELECT 1 FROM pg_namespace WHERE nspname = %s", [schema_for(version)]).fetchone()
        is not None
    )


class PostgresEngine:
    def __init__(self, url: str, source: Path) -> None:
        """`source` is the published DuckDB file, from which the schema is loaded if the database lacks it."""
        with connect(url) as connection:
            role, new_role = _role_that_reads(connection, source.stem), reader_role(connection)
        if role is None:
            _load_in_child_process(source)
        self._engine = postgres_engine(url)
        settings = {
            "role": role or new_role,
            "search_path": pg.Identifier(schema_for(source.stem)).as_string(),
            "statement_timeout": str(QUERY_SECONDS * 1000),
            "transaction_read_only": "on",
            "jit": "off",  # compiling takes longer than these queries do
        }
        # Set per transaction, because a pooler may hand the connection to another client afterwards.
        self._restriction = select(*(func.set_config(name, value, True) for name, value in settings.items()))

    def run(self, sql: str, parameters: Mapping[str, object], limit: int | None) -> Rows:
        try:
            with self._engine.connect() as connection:
                connection.execute(self._restriction)
                result = connection.exec_driver_sql(_translated(sql, limit), dict(parameters))
                return Rows(list(result.keys()), [tuple(map(_plain, row)) for row in result])
        except DBAPIError as error:
            if isinstance(error.orig, psycopg.errors.QueryCanceled):
                raise QueryError(f"The query was stopped after {QUERY_SECONDS} seconds.") from error
            if isinstance(error.orig, psycopg.OperationalError):
                raise UserError(UNREACHABLE) from error
            raise QueryError(f"The query failed: {str(error.orig).splitlines()[0]}") from error


@lru_cache(512)
def _translated(sql: str, limit: int | None) -> str:
    def mark(node: exp.Expr) -> exp.Expr:
        if isinstance(node, exp.Div):
            node.set("safe", True)  # dividing by zero gives no value, not an error
        return exp.var(f"{_PLACEHOLDER_MARK}({node.name})s") if isinstance(node, exp.Placeholder) else node

    text = sqlglot.parse_one(sql, read="duckdb").transform(mark).sql(dialect="postgres")
    if limit is not None:
        text = f"SELECT * FROM ({text}) AS limited LIMIT {limit:d}"
    return text.replace("%", "%%").replace(_PLACEHOLDER_MARK, "%")


def _plain(value: object) -> object:
    if isinstance(value, Decimal):
        return int(value) if value.as_tuple().exponent == 0 else float(value)
    return value


def _load_in_child_process(source: Path) -> None:
    """Load the warehouse in a child process, so that the server does not keep DuckDB in memory."""
    command = command_to_run(f"{__package__}.postgres_load", source)
    loading = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True, check=False)
    if loading.returncode:
        raise UserError(loading.stderr.strip().rsplit("\n", 1)[-1])
