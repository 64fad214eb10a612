"""A file as numbered rows of text, whether it is delimited text or a workbook."""

import csv
import io
import re
import zipfile
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from itertools import islice
from pathlib import Path

from core.encoding import decode_as, encoding_of, known_encoding
from core.errors import UserError

MAX_FILE_BYTES = 500_000_000
MAX_UNPACKED_BYTES = 2_000_000_000
HEADER_WITHIN = 40  # rows
_SEPARATORS = ",;\t|"
_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_SAVE_AGAIN = "Save it as CSV or as an Excel workbook (.xlsx)."

Row = tuple[int, list[str]]
HeaderScore = Callable[[list[str]], int]


@dataclass
class Grid:
    sheet: str | None  # None for a text file
    rows: Iterator[Row]
    encoding: str | None = None  # of a text file


def read_grids(path: Path, header_score: HeaderScore, encoding: str | None = None) -> list[Grid]:
    """Read a workbook or delimited text as grids. The format is told by the file's content, not by its name."""
    if not path.is_file():
        raise UserError(f"{path} is a folder, not a file." if path.is_dir() else f"There is no file at {path}.")
    if path.stat().st_size > MAX_FILE_BYTES:
        raise UserError(f"{path.name} is larger than {MAX_FILE_BYTES // 10**6} MB, which is the limit.")
    data = path.read_bytes()
    if data.startswith((_ZIP, _OLD_OFFICE)):
        return _workbook_grids(path.name, data)
    if data.startswith((b"%PDF", b"\x1f\x8b")):
        raise UserError(f"{path.name} is {'a PDF' if data[:1] == b'%' else 'compressed'}, not a table. {_SAVE_AGAIN}")
    encoding = encoding_of(data, encoding and known_encoding(encoding))
    text = decode_as(data, encoding)
    del data
    if not text or text.isspace():
        raise UserError(f"{path.name} is empty.")
    if re.match(r'\s*(<[!?a-zA-Z]|\{\s*"|\[\s*\{)', text):
        raise UserError(f"{path.name} holds HTML, XML or JSON, not a table. {_SAVE_AGAIN}")
    separator = max(_SEPARATORS, key=lambda candidate: _fit(text[:200_000], candidate, header_score))
    return [Grid(None, _text_rows(text, separator), encoding)]


def _fit(sample: str, separator: str, header_score: HeaderScore) -> tuple[int, int]:
    rows: list[list[str]] = []
    with suppress(csv.Error):
        rows.extend(islice(csv.reader(io.StringIO(sample), delimiter=separator), HEADER_WITHIN))
    widths = Counter(len(row) for row in rows if len(row) > 1)
    return max(map(header_score, rows), default=0), max((n * width for width, n in widths.items()), default=0)


def _text_rows(text: str, separator: str) -> Iterator[Row]:
    # A quarter of StringIO's memory.
    lines = io.TextIOWrapper(io.BytesIO(text.encode(errors="replace")), encoding="utf-8")
    del text
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    line = 1
    try:
        for cells in reader:
            if reader.line_num > line and any(_swallowed_rows(cell, separator, len(cells)) for cell in cells):
                raise csv.Error
            yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        raise UserError(f"Line {line} opens a quotation mark that is not closed. Mend that line.") from error


def _swallowed_rows(cell: str, separator: str, width: int) -> bool:
    """Whether an unclosed quote has pulled later rows into this cell.

    A real multi-line note differs in having a space after its commas.
    """
    bare = cell.count(separator) - cell.count(f"{separator} ")
    return "\n" in cell and bare >= max(width - 1, 3)


def _workbook_grids(name: str, data: bytes) -> list[Grid]:
    from python_calamine import CalamineError, CalamineWorkbook, PasswordError, SheetTypeEnum, SheetVisibleEnum

    try:
        if data.startswith(_ZIP):
            with zipfile.ZipFile(io.BytesIO(data)) as archive:
                if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_BYTES:
                    raise UserError(f"{name} unpacks to more than {MAX_UNPACKED_BYTES // 10**9} GB. Save it as CSV.")
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
        sheets = [
            workbook.get_sheet_by_name(sheet.name)
            for sheet in workbook.sheets_metadata
            if sheet.typ == SheetTypeEnum.WorkSheet and sheet.visible == SheetVisibleEnum.Visible
        ]
    except PasswordError as error:
        raise UserError(f"{name} is protected by a password. Save a copy without one.") from error
    except (CalamineError, zipfile.BadZipFile) as error:
        raise UserError(f"{name} is damaged, has a password, or is not a workbook. {_SAVE_AGAIN}") from error
    return [
        Grid(sheet.name, _sheet_rows(sheet.iter_rows(), sheet.merged_cell_ranges or [], sheet.start))
        for sheet in sheets
        if sheet.start is not None
    ]


def _sheet_rows(
    rows: Iterator[Sequence[object]], merged: list[tuple[tuple[int, int], tuple[int, int]]], start: tuple[int, int]
) -> Iterator[Row]:
    """Yield a sheet's rows as text, repeating a vertically merged cell in each row that it spans."""
    continued = {(top, left - start[1]): bottom for (top, left), (bottom, _) in merged if bottom > top}
    carried: dict[int, tuple[int, str]] = {}
    for index, values in enumerate(rows):
        cells = [value if type(value) is str else _as_text(value) for value in values]
        for column in range(len(cells)) if continued else ():
            if (index, column) in continued:
                carried[column] = continued[index, column], cells[column]
            elif column in carried and index <= carried[column][0]:
                cells[column] = carried[column][1]
        yield index + 1, cells


def _as_text(value: object) -> str:
    if isinstance(value, float):
        text = f"{value:.6f}".rstrip("0").rstrip(".")
        return text + "0" if text[-4:-3] == "." else text  # so that 1.234 is not read as 1234
    return value.isoformat()[:10] if isinstance(value, date) else str(value)
