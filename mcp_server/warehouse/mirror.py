"""Copying the current warehouse to Trino."""

import re
from collections.abc import Callable, Iterator

from duckdb import DuckDBPyConnection

from core.errors import UserError
from core.wording import count
from core.workspace import Workspace
from mcp_server.warehouse.publish import trial_warehouse
from mcp_server.warehouse.rosters import ROSTERS
from mcp_server.warehouse.store import current_version
from mcp_server.warehouse.trino import SCHEMA_PREFIX, Trino, text
from mcp_server.warehouse.trino_sql import column_types

LONGEST_BATCH = 800_000  # characters; Trino takes a statement of 1,000,000 by default
_MIRROR = re.compile(rf"{SCHEMA_PREFIX}warehouse_[0-9a-f]{{12}}")


def mirror(workspace: Workspace, drop_others: bool = False, progress: Callable[[str], None] = lambda _: None) -> str:
    if workspace.trino_url is None:
        raise UserError("Set HRDESK_TRINO_URL, such as http://user@host:8080/catalog, to say where the copy goes.")
    trino, version = Trino(workspace.trino_url), current_version(workspace)
    if version is None:
        raise UserError("This workspace holds no employee records, so there is nothing to copy.")
    schema = SCHEMA_PREFIX + version
    if trino.is_mirrored(version):
        lines = [f"{trino.catalog}.{schema} already holds the current data."]
    else:
        with trial_warehouse(workspace, replacing=[ROSTERS]) as source:
            if current_version(workspace) != version:
                raise UserError("An import has just been made. Run this again.")
            trino.run(f"CREATE SCHEMA IF NOT EXISTS {schema}")
            tables = [table for table in column_types() if table != "meta"]
            rows = sum(_copy(source, trino, schema, table, progress) for table in tables)
            [meta] = _batches(source, "meta")
            trino.run(f"CREATE TABLE meta AS {meta}", schema)
        lines = [f"Copied {count(rows, 'row')} to {trino.catalog}.{schema}."]
    others = [name for (name,) in trino.run("SHOW SCHEMAS").rows if _MIRROR.fullmatch(name) and name != schema]
    for other in others if drop_others else ():
        for (table,) in sorted(trino.run("SHOW TABLES", other).rows, key=lambda row: row != ("meta",)):
            trino.run(f'DROP TABLE "{table}"', other)
        trino.run(f"DROP SCHEMA {other}")
    if others:
        copies = count(len(others), "other copy", "other copies")
        lines.append(f"Dropped {copies}." if drop_others else f"The catalog has {copies}, which --drop-others drops.")
    return " ".join([*lines, "The copy holds each person's pay and ratings, with no disclosure control of its own."])


def _copy(source: DuckDBPyConnection, trino: Trino, schema: str, table: str, progress: Callable[[str], None]) -> int:
    progress(f"Copying {table.replace('_', ' ')}")
    columns = ", ".join(f'"{name}" {kind}' for name, kind in column_types()[table].items())
    trino.run(f"DROP TABLE IF EXISTS {table}", schema)  # left by an interrupted copy
    trino.run(f"CREATE TABLE {table} ({columns})", schema)
    return sum(trino.run(f"INSERT INTO {table} {batch}", schema).rows[0][0] for batch in _batches(source, table))


def _batches(source: DuckDBPyConnection, table: str) -> Iterator[str]:
    """Yield SELECTs that produce the table's rows in batches, as JSON: Trino plans each row of VALUES separately."""
    columns = column_types()[table]
    cells = ", ".join(f'CAST(r[{n}] AS {kind}) AS "{name}"' for n, (name, kind) in enumerate(columns.items(), 1))

    def query(rows: list[str]) -> str:
        parsed = f"CAST(json_parse({text('[' + ','.join(rows) + ']')}) AS ARRAY(ARRAY(VARCHAR)))"
        return f"SELECT {cells} FROM UNNEST({parsed}) AS batch (r)"

    result = source.execute(
        f"SELECT to_json(list_value(*COLUMNS(*))) FROM (SELECT CAST(COLUMNS(*) AS TEXT) FROM {table})"
    )
    batch, size = list[str](), 0
    while rows := result.fetchmany(1000):
        for (row,) in rows:
            length = len(row) + row.count("'") + 1
            if batch and size + length > LONGEST_BATCH:
                yield query(batch)
                batch, size = [], 0
            batch.append(row)
            size += length
    if batch:
        yield query(batch)
