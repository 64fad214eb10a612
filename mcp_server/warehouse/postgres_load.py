"""Copying a published warehouse into PostgreSQL, whole or not at all."""

import os
import sys
import tempfile
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import duckdb
import psycopg
from psycopg.sql import SQL, Identifier

from core.errors import UserError
from mcp_server.warehouse.postgres import connect, has_schema, reader_role, schema_for

_TYPES = {"VARCHAR": "text", "DOUBLE": "double precision"}
_INDEXED = ("person_id", "manager_id", "opening_id")
_LOADING_LOCK = 0x68726465

Connection = psycopg.Connection[Any]


def load(url: str, source: Path) -> None:
    schema = Identifier(schema_for(source.stem))
    try:
        with connect(url) as target, duckdb.connect(str(source), read_only=True) as origin:
            target.execute("SELECT pg_advisory_xact_lock(%s)", [_LOADING_LOCK])
            if has_schema(target, source.stem):  # another replica was first
                return
            role = Identifier(_ensure_reader(target))
            target.execute(SQL("CREATE SCHEMA {}").format(schema))
            target.execute(SQL("SET LOCAL search_path = {}").format(schema))
            for (table,) in origin.execute("SHOW TABLES").fetchall():
                _copy_table(origin, target, table)
            target.execute(SQL("GRANT USAGE ON SCHEMA {} TO {}").format(schema, role))
            target.execute(SQL("GRANT SELECT ON ALL TABLES IN SCHEMA {} TO {}").format(schema, role))
    except psycopg.Error as error:
        raise UserError(f"The data could not be loaded into PostgreSQL: {str(error).splitlines()[0]}") from error


def drop(url: str, versions: Iterable[str]) -> None:
    with connect(url) as connection:
        for version in versions:
            connection.execute(SQL("DROP SCHEMA IF EXISTS {} CASCADE").format(Identifier(schema_for(version))))


def _ensure_reader(target: Connection) -> str:
    role = reader_role(target)
    try:
        if not target.execute("SELECT 1 FROM pg_roles WHERE rolname = %s", [role]).fetchone():
            target.execute(SQL("CREATE ROLE {} NOLOGIN").format(Identifier(role)))
            target.execute(SQL("GRANT {} TO CURRENT_USER").format(Identifier(role)))
    except psycopg.errors.InsufficientPrivilege as error:
        raise UserError(
            f"The database user may not create the read-only role. Have an administrator run: "
            f'CREATE ROLE "{role}" NOLOGIN; GRANT "{role}" TO "{target.info.user}";'
        ) from error
    return role


def _copy_table(origin: duckdb.DuckDBPyConnection, target: Connection, table: str) -> None:
    columns = {name: _TYPES.get(kind, kind) for name, kind, *_ in origin.execute(f"DESCRIBE {table}").fetchall()}
    definitions = SQL(", ").join(SQL("{} {}").format(Identifier(name), SQL(kind)) for name, kind in columns.items())
    target.execute(SQL("CREATE TABLE {} ({})").format(Identifier(table), definitions))
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch, "rows.csv")
        origin.table(table).write_csv(str(path), header=False)
        statement = SQL("COPY {} FROM STDIN (FORMAT csv, ENCODING 'UTF8')").format(Identifier(table))
        with path.open("rb") as rows, target.cursor().copy(statement) as copy:
            while chunk := rows.read(2**20):
                copy.write(chunk)
    for column in columns.keys() & _INDEXED:
        target.execute(SQL("CREATE INDEX ON {} ({})").format(Identifier(table), Identifier(column)))
    target.execute(SQL("ANALYZE {}").format(Identifier(table)))


def main() -> None:
    try:
        load(os.environ["HRDESK_DATABASE_URL"], Path(sys.argv[1]))
    except UserError as error:
        sys.exit(str(error))
