"""Filling a table with many rows."""

import tempfile
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import Any

import duckdb

ROWS_AT_ONCE, MOST_CACHED = 2_000, 10_000


class Columns:
    """Rows stored column by column, which avoids building a tuple for each row."""

    def __init__(self, *columns: Iterable[object]) -> None:
        self.columns = columns

    def __iter__(self) -> Iterator[Sequence[object]]:
        return zip(*self.columns, strict=True)


def load_rows(
    connection: duckdb.DuckDBPyConnection, table: str, columns: Sequence[str], rows: Iterable[Sequence[object]]
) -> None:
    """Load rows through a temporary CSV file, which is far faster than INSERT. None and "" become NULL."""
    with tempfile.TemporaryDirectory(prefix="hrdesk-") as folder:
        write_rows(path := Path(folder) / "rows.csv", rows)
        load_file(connection, table, columns, path)


def write_rows(path: Path, rows: Iterable[Sequence[object]]) -> None:
    """Write rows as CSV. It converts them column by column, in a third of the time that the csv module takes."""
    known = list[_CsvTextCache]()
    with path.open("w", encoding="utf-8", newline="") as file:
        for batch in _batches(rows):
            known = known or [_CsvTextCache() for _ in batch]
            columns = map(_as_texts, batch, known)
            file.write("\n".join(map(",".join, zip(*columns, strict=True))) + "\n")


def load_file(connection: duckdb.DuckDBPyConnection, table: str, columns: Sequence[str], path: Path) -> None:
    if path.stat().st_size:
        connection.execute(
            f"COPY {table} ({', '.join(columns)}) FROM ? "
            """(FORMAT csv, AUTO_DETECT false, HEADER false, DELIMITER ',', QUOTE '"', ESCAPE '"')""",
            [str(path)],
        )


def _batches(rows: Iterable[Sequence[object]]) -> Iterator[Sequence[Sequence[object]]]:
    """Yield the rows in batches, each as a list of columns."""
    if isinstance(rows, Columns):
        columns = [iter(column) for column in rows.columns]
        while any(batch := [list(islice(column, ROWS_AT_ONCE)) for column in columns]):
            yield batch
    else:
        remaining = iter(rows)
        while some := list(islice(remaining, ROWS_AT_ONCE)):
            yield list(zip(*some, strict=True))


class _CsvTextCache(dict[object, str]):
    def __missing__(self, value: object) -> str:
        text = "" if value is None else str(value)
        if isinstance(value, str) and _needs_quotes(text):
            text = '"' + text.replace('"', '""') + '"'
        if len(self) < MOST_CACHED:
            self[value] = text
        return text


def _as_texts(values: Sequence[Any], known: _CsvTextCache) -> Iterable[str]:
    try:
        if not _needs_quotes("".join(values)):
            return values
    except TypeError:  # not all are text
        if values[0] is None and values.count(None) == len(values):
            return [""] * len(values)
        if len(known) >= MOST_CACHED and set(map(type, values)) == {float}:
            return map(repr, values)
    return map(known.__getitem__, values)


def _needs_quotes(text: str) -> bool:
    return "," in text or '"' in text or "\n" in text or "\r" in text
