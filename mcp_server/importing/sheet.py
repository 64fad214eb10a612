"""The table in a file: its heading row found, its cells cleaned, column by column."""

import re
import unicodedata
from array import array
from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain, islice
from pathlib import Path
from typing import TypeVar

from core.errors import UserError
from mcp_server.importing.grids import HEADER_WITHIN, Grid, Row, read_grids
from mcp_server.importing.remedies import remedy
from mcp_server.importing.report import ImportReport, Issue
from mcp_server.importing.vocabulary import FIELDS, LONGEST_HEADER, WORDS, header_words, is_known_header

MAX_ROWS, MAX_COLUMNS = 2_000_000, 1_000
ROWS_AT_ONCE, PROGRESS_EVERY = 1_000, 100_000
LARGEST_POOL = 40_000  # distinct cells cached per column; beyond this, few repeat
_BLANK = frozenset(WORDS["blank"])
_MAY_BE_BLANK = (_BLANK | {"nan"}) - {""}
_INVISIBLE = re.compile(r"\x1b\[[0-9;]*m|[\x00-\x08\x0e-\x1f\x7f\xad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]")
_KEPT_AS_TEXT = re.compile(r"""="(.*)"|'([-+=@\d].*)""")  # ="007" and '007: spreadsheet escapes that force text

T = TypeVar("T")
Progress = Callable[[str], None]


def clean(cell: str) -> str:
    if not (cell.isascii() and cell.isprintable()):
        cell = unicodedata.normalize("NFKC", _INVISIBLE.sub("", cell))
    cell = " ".join(cell.split())
    if cell[:1] in "='" and (wrapped := _KEPT_AS_TEXT.fullmatch(cell)):
        cell = wrapped[1] or wrapped[2] or ""
    return "" if cell.lower() in _BLANK or cell in ("NaN", "nan") else cell


def _are_clean(cells: Sequence[str]) -> bool:
    """A fast check that `clean` would change no cell. It may return False for cells that are clean."""
    text = f"|{'|'.join(cells)}|"
    if not (text.isascii() and text.isprintable()) or any(mark in text for mark in ("  ", "| ", " |", "|=", "|'")):
        return False
    return _MAY_BE_BLANK.isdisjoint(text.lower().split("|")) and text.count("|") == len(cells) + 1


def _cleaned(cells: Sequence[str], pool: dict[str, str]) -> Iterable[str]:
    """Clean the cells, caching in `pool` so that each distinct value is cleaned and stored once."""
    if len(pool) > LARGEST_POOL:
        return cells if _are_clean(cells) else [pool.get(cell) or clean(cell) for cell in cells]
    try:
        return list(map(pool.__getitem__, cells))
    except KeyError:
        new = list(set(cells).difference(pool))
        pool.update(zip(new, new if _are_clean(new) else map(clean, new), strict=True))
        return map(pool.__getitem__, cells)


@dataclass(eq=False)
class Column:
    header: str
    cells: list[str] = field(default_factory=list)
    above: str = ""  # the cell over its heading

    @cached_property
    def counts(self) -> Counter[str]:
        """How often each value occurs among the cells that are filled."""
        counts = Counter(self.cells)
        counts.pop("", None)
        return counts

    @cached_property
    def distinct(self) -> int:
        return len(self.counts)

    def forget_counts(self) -> None:
        """Drop the cached `counts`, which are large where every cell differs. `distinct` stays known."""
        if "counts" in vars(self):
            self.distinct = len(self.counts)
        vars(self).pop("counts", None)

    def read(self, convert: Callable[[str], T]) -> list[T | None]:
        """Convert every cell, calling `convert` once per distinct value. Empty cells give None."""
        return list(map({cell: convert(cell) for cell in self.counts}.get, self.cells))

    def share(self, fits: Callable[[str], object], ignoring: Collection[str] = ()) -> float:
        """The fraction of filled cells for which `fits` is true, from a sample. 1.0 for an empty column."""
        sample = [(cell, n) for cell, n in islice(self.counts.items(), 500) if cell.lower() not in ignoring]
        return sum(n for cell, n in sample if fits(cell)) / sum(n for _, n in sample) if sample else 1.0

    def labels(self) -> list[str | None]:
        """The cells, with variants that differ only in case or a final full stop replaced by the most common one."""
        usual: dict[str, str] = {}
        for cell, _ in sorted(self.counts.items(), key=lambda item: (-item[1], item[0].isupper(), item[0].islower())):
            usual.setdefault(cell.casefold().rstrip("."), cell)
        return self.read(lambda cell: usual[cell.casefold().rstrip(".")])


class Sheet:
    """The imported table, by column. Files or worksheets with similar headings are appended as parts of one."""

    def __init__(self, report: ImportReport) -> None:
        self.report = report
        self.columns: list[Column] = []
        self.lines = array("I")
        # For each file or worksheet: its first row, a template such as "line #" for messages, and its titles.
        self._parts: list[tuple[int, str, tuple[str, ...]]] = []

    def __len__(self) -> int:
        return len(self.lines)

    def place(self, row: int) -> str:
        return self._part(row)[1].replace("#", str(self.lines[row]), 1)

    def titles(self, row: int) -> tuple[str, ...]:
        """The titles over a row, nearest first: the lines above the heading row, the sheet's name, the file's name."""
        return self._part(row)[2]

    def starts_a_part(self, row: int) -> bool:
        return self._part(row)[0] == row

    def _part(self, row: int) -> tuple[int, str, tuple[str, ...]]:
        return self._parts[bisect_right(self._parts, row, key=lambda part: part[0]) - 1]

    def release(self) -> None:
        """Free the cells' memory, keeping only the headings."""
        for column in self.columns:
            column.cells = []  # not clear(): rows still to be written may refer to the old list
            column.forget_counts()

    def leave_out(self, row: int, reason: str, detail: str = "") -> None:
        self.report.issues.append(Issue(self.place(row), True, reason, detail))

    def warn(self, row: int, reason: str, detail: str = "") -> None:
        self.report.issues.append(Issue(self.place(row), False, reason, detail))

    def append(self, table: "_Table", place: str, progress: Progress) -> None:
        titles = [clean(" ".join(cells))[:LONGEST_HEADER] for cells in reversed(table.above)]
        self._parts.append((len(self), place, (*titles, table.sheet or "", Path(table.file).stem)))
        columns = [self._column(header) for header in table.headers]
        for column, cell in zip(columns, table.above[-1] if table.above else (), strict=False):
            column.above = clean(cell)[:LONGEST_HEADER]
        pools: list[dict[str, str]] = [{} for _ in columns]
        rows = self._data_rows(table, place)
        while batch := list(islice(rows, ROWS_AT_ONCE)):
            lines, cells_by_row = zip(*batch, strict=True)
            for column, pool, cells in zip(columns, pools, zip(*cells_by_row, strict=False), strict=False):
                column.cells.extend(_cleaned(cells, pool))
            self.lines.extend(lines)
            if len(self) > MAX_ROWS:
                raise UserError(f"The file has more than {MAX_ROWS:,} rows, which is the limit.")
            if len(self) % PROGRESS_EVERY < len(batch) <= len(self) - ROWS_AT_ONCE:
                progress(f"Read {len(self):,} rows")
        for column in self.columns:
            column.cells.extend([""] * (len(self) - len(column.cells)))

    def _column(self, header: str) -> Column:
        for column in self.columns:
            if len(self) and column.header.casefold() == header.casefold():
                return column
        self.columns.append(Column(header, [""] * len(self)))
        return self.columns[-1]

    def _data_rows(self, table: "_Table", place: str) -> Iterator[Row]:
        width = len(table.headers)
        for row in table.rows:
            line, cells = row
            # Fast path for ordinary rows.
            if len(cells) == width and cells[0].isalnum() and cells != table.header_cells:
                self.report.rows += 1
                yield row
                continue
            text = "".join(cells).strip()
            if not text or text.startswith("```") or cells == table.header_cells:
                continue
            self.report.rows += 1
            if len(cells) > width and (table.is_regular or "".join(cells[width:]).strip()):
                reason = "it has more cells than the heading row: a separator inside a value needs quotation marks"
                self.report.issues.append(Issue(place.replace("#", str(line), 1), True, reason))
                continue
            if width > len(cells) > 1 and table.is_regular:
                reason = "it has fewer cells than the other rows, and may be cut short"
                self.report.issues.append(Issue(place.replace("#", str(line), 1), False, reason))
            yield line, cells if len(cells) >= width else cells + [""] * (width - len(cells))


@dataclass
class _Table:
    file: str
    sheet: str | None
    score: int
    header_cells: list[str]
    headers: list[str]
    is_regular: bool  # most rows are exactly as wide as the heading row
    rows: Iterator[Row]
    above: list[list[str]]  # the rows over the heading row

    def resembles(self, other: "_Table") -> bool:
        ours, theirs = ({header_words(header) for header in table.headers} for table in (self, other))
        return ours == theirs or len(ours & theirs) >= max(3, 0.6 * max(len(ours), len(theirs)))


def read_sheet(
    paths: Sequence[Path],
    kind: str | None,
    named: Collection[str],
    only_sheet: str | None,
    report: ImportReport,
    progress: Progress,
    first_rows: int | None = None,
    encoding: str | None = None,
) -> Sheet:
    """Read the files into one Sheet.

    The heading row is the one with most known headings: those of `kind` (any kind if None) and those in `named`.
    """
    kinds = [kind] if kind else list(FIELDS)

    def header_score(cells: list[str]) -> int:
        headers = {clean(cell) for cell in cells[:MAX_COLUMNS] if len(cell) < LONGEST_HEADER}
        return sum(
            header.casefold() in named or any(is_known_header(each, header) for each in kinds)
            for header in headers
            if header
        )

    sheet = Sheet(report)
    for path in paths:
        grids = read_grids(path, header_score, encoding)
        for used in {grid.encoding for grid in grids if grid.encoding and not grid.encoding.startswith("utf")}:
            report.encoding = used
            report.notes.append(
                f"{path.name} is not UTF-8, and was read as {used}. If accents look wrong, {remedy('encoding')}."
            )
        report.sheets += [grid.sheet for grid in grids if grid.sheet]
        grids = _chosen(grids, only_sheet, path)
        tables = [table for grid in grids if (table := _find_table(path.name, grid, header_score))]
        if not tables:
            raise UserError(f"{path.name} is empty.")
        best = max(tables, key=lambda table: table.score)
        for table in tables:
            if table is best or table.resembles(best):
                table.rows = islice(table.rows, first_rows)
                within = [table.sheet] * (len(tables) > 1) + [path.name] * (len(paths) > 1)
                sheet.append(
                    table, " of ".join(["row #" if table.sheet else "line #", *filter(None, within)]), progress
                )
            if len(tables) > 1:
                read = table is best or table.resembles(best)
                report.notes.append(
                    f"The sheet “{table.sheet}” was {'read' if read else 'not read'}; {remedy('sheet')}."
                )
    if not len(sheet):
        cause = f": {report.issues[0]}" if report.issues else ""
        raise UserError(f"{report.source} has a heading row and no rows of data that can be read{cause}.")
    sheet.columns = [column for column in sheet.columns if column.counts or not column.header.startswith("(column ")]
    return sheet


def _chosen(grids: list[Grid], name: str | None, path: Path) -> list[Grid]:
    chosen = [grid for grid in grids if name is None or (grid.sheet or name).casefold() == name.casefold()]
    if grids and not chosen:
        raise UserError(f"{path.name} has no sheet “{name}”. It has: {', '.join(str(grid.sheet) for grid in grids)}.")
    return chosen


def _find_table(file: str, grid: Grid, header_score: Callable[[list[str]], int]) -> _Table | None:
    top = list(islice((row for row in grid.rows if "".join(row[1]).strip()), HEADER_WITHIN))
    if not top:
        return None
    filled = [sum(bool(cell.strip()) for cell in cells) for _, cells in top]
    # A title or a line of export details may hold a known word too, but is narrower than the table.
    scores = [header_score(cells) if 2 * n >= max(filled) else -1 for n, (_, cells) in zip(filled, top, strict=True)]
    index = scores.index(max(scores)) if max(scores) > 1 else next(i for i, score in enumerate(scores) if score >= 0)
    cells, below = top[index][1], top[index + 1 :]
    if len(cells) > MAX_COLUMNS:
        raise UserError(f"{file} has more than {MAX_COLUMNS:,} columns, which is the limit.")
    above = top[index - 1][1] if index and filled[index - 1] > 2 else []
    is_regular = 2 * sum(len(row) == len(cells) for _, row in below) > len(below)
    rows, titles = chain(below, grid.rows), [cells for _, cells in top[:index]]
    return _Table(file, grid.sheet, scores[index], cells, _headers(cells, above), is_regular, rows, titles)


def _headers(cells: list[str], above: list[str]) -> list[str]:
    """Unique column names. An empty heading takes the cell above it, or else "(column N)"."""
    seen: Counter[str] = Counter()
    headers = []
    for position, cell in enumerate(cells):
        header = clean(cell) or clean("".join(above[position : position + 1])) or f"(column {position + 1})"
        header = header[:LONGEST_HEADER]
        seen[header.casefold()] += 1
        headers.append(header if seen[header.casefold()] == 1 else f"{header} ({seen[header.casefold()]})")
    return headers
