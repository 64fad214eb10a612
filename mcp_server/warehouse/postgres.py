"""The warehouse on PostgreSQL: one schema for each published version, read through a role that can do nothing else."""

import subprocess
import sys
from collections.abc import Mapping
from decimal import Decimal
from functools import lru_cache
from pathlib import Path
from typing import Any

import psycopg
import sqlglot
from psycopg import sql as pg
from sqlalchemy import event
from sqlalchemy.exc import DBAPIError
from sqlglot import exp

from core.errors import UserError
from mcp_server.warehouse.engines import QUERY_SECONDS, QueryError, Rows
from state.database import postgres_engine

UNREACHABLE = "The database cannot be reached. Please try again shortly."
_PLACE = "\0"  # cannot occur in a statement that PostgreSQL would accept


def schema_for(version: str) -> str:
    return f"hrdesk_{version}"


def reader_role(connection: psycopg.Connection[Any]) -> str:
    """Roles belong to the whole server, so each database has its own."""
    return f"{connection.info.dbname[:48]}_hrdesk_reader"


def connect(url: str) -> psycopg.Connection[Any]:
    plain_url = postgres_engine(url).url.set(drivername="postgresql").render_as_string(hide_password=False)
    try:
        return psycopg.connect(plain_url, connect_timeout=3)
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
            loaded, role = has_schema(connection, source.stem), reader_role(connection)
        if not loaded:
            _load_in_a_process_that_ends(source)
        self._engine = postgres_engine(url)

        @event.listens_for(self._engine, "connect")
        def restrict(connection: psycopg.Connection[Any], _record: object) -> None:
            connection.execute(pg.SQL("SET ROLE {}").format(pg.Identifier(role)))
            connection.execute(pg.SQL("SET search_path = {}").format(pg.Identifier(schema_for(source.stem))))
            connection.execute(pg.SQL("SET statement_timeout = {}").format(QUERY_SECONDS * 1000))
            connection.execute("SET default_transaction_read_only = on")
            connection.execute("SET jit = off")  # compiling takes longer than these queries do
            connection.commit()
            connection.prepare_threshold = None  # a plan made for one period or filter is slow for another

    def run(self, sql: str, parameters: Mapping[str, object], limit: int | None) -> Rows:
        try:
            with self._engine.connect() as connection:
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
        return exp.var(f"{_PLACE}({node.name})s") if isinstance(node, exp.Placeholder) else node

    text = sqlglot.parse_one(sql, read="duckdb").transform(mark).sql(dialect="postgres")
    if limit is not None:
        text = f"SELECT * FROM ({text}) AS limited LIMIT {limit:d}"
    return text.replace("%", "%%").replace(_PLACE, "%")


def _plain(value: object) -> object:
    if isinstance(value, Decimal):
        return int(value) if value.as_tuple().exponent == 0 else float(value)
    return value


def _load_in_a_process_that_ends(source: Path) -> None:
    """Loading needs DuckDB, which the server would otherwise keep in memory for nothing."""
    root = Path(__file__).parents[2]
    start = f"import sys; sys.path.insert(0, {str(root)!r}); from {__package__}.postgres_load import main; main()"
    loading = subprocess.run(
        [sys.executable, "-P", "-c", start, source],
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        check=False,
    )
    if loading.returncode:
        raise UserError(loading.stderr.strip().rsplit("\n", 1)[-1])
