"""A table as a CSV file that a spreadsheet opens as it is meant."""

import csv
import io

from core.envelope import Attachment, Cell, Table

_FORMULA_STARTS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")


def csv_attachment(name: str, table: Table) -> Attachment:
    text = io.StringIO()
    # Quoted throughout, so that a spreadsheet that splits on semicolons cannot find a formula inside a cell.
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(map(_as_text, table.columns))
    writer.writerows(map(_as_text, row) for row in table.rows)
    return Attachment(name=f"{name}.csv", media_type="text/csv", content=text.getvalue())


def _as_text(cell: Cell) -> Cell:
    if isinstance(cell, str) and (cell.lstrip().startswith(_FORMULA_STARTS) or cell.startswith(("\t", "\r", "\n"))):
        return f"'{cell}"
    return cell
