"""A table as CSV in which a spreadsheet finds nothing to run."""

import csv
import io

from core.envelope import Cell, Table

_FORMULA_STARTS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")


def csv_text(table: Table) -> str:
    text = io.StringIO()
    # Text is always quoted, so that a semicolon cannot start a new cell where that is the separator.
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(map(_inert, table.columns))
    writer.writerows(map(_inert, row) for row in table.rows)
    return text.getvalue()


def _inert(cell: Cell) -> Cell:
    if isinstance(cell, str) and (cell.lstrip().startswith(_FORMULA_STARTS) or cell.startswith(("\t", "\r", "\n"))):
        return f"'{cell}"
    return cell
