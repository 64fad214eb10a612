"""Filling a table with many rows."""

import csv
import tempfile
from collections.abc import Iterable, Sequence
from pathlib import Path

import duckdb


def load_rows(
    connection: duckdb.DuckDBPyConnection, table: str, columns: Sequence[str], rows: Iterable[Sequence[object]]
) -> None:
    """By way of a file, which DuckDB reads a thousand times faster than it inserts rows. None and "" become NULL."""
    with tempfile.TemporaryDirectory(prefix="hrdesk-") as folder:
        path = Path(folder) / "rows.csv"
        with path.open("w", encoding="utf-8", newline="") as file:
            csv.writer(file, lineterminator="\n").writerows(rows)
        if path.stat().st_size:
            connection.execute(
                f"COPY {table} ({', '.join(columns)}) FROM ? "
                """(FORMAT csv, AUTO_DETECT false, HEADER false, DELIMITER ',', QUOTE '"', ESCAPE '"')""",
                [str(path)],
            )
