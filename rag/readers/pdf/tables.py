"""Tables, found where lines break into columns that stay clear of each other."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby, pairwise

from rag.readers.blocks import CLAUSE_START, FileBlock, plain
from rag.readers.pdf.geometry import Mark
from rag.readers.pdf.lines import Line, LinePiece
from rag.readers.tables import Cell, merged_extents, table_blocks
from rag.readers.wrapping import LineJoiner

Extent = tuple[float, float]

# Distances between baselines, in ems.
_WRAPPED_GAP = 1.45
_NEW_TABLE_GAP = 3
_MAX_ROW_GAP = 3.8


@dataclass(slots=True)
class _Row:
    page: int
    cells: list[list[LinePiece]]  # a merged cell is the same list in several places


def table_at(lines: Sequence[Line], start: int, joiner: LineJoiner) -> tuple[list[FileBlock], int] | None:
    """The table that starts on this line, perhaps running over pages, and the line after it."""
    if len(lines[start].pieces) < 2 and not _starts_tall_row(lines, start):
        return None
    taken, end = _gather(lines, start)
    if sum(len(line.pieces) > 1 for line in taken) < 2 or _is_justified_prose(taken):
        return None
    columns = _columns(taken)
    rows = _rows_as_drawn(taken, columns) or _rows(taken, columns)
    blocks = table_blocks([_cells(row, joiner) for row in rows])
    return [replace(block, scanned=any(line.scanned for line in taken)) for block in blocks], end


def _starts_tall_row(lines: Sequence[Line], start: int) -> bool:
    """Whether the line starts a row of vertically centred cells, where the longest starts above its neighbours."""
    line, below = lines[start], lines[min(start + 1, len(lines) - 1)]
    gap = line.gap_to(below)
    is_beside = line.left > below.pieces[0].right and line.size == below.size
    return bool(len(_walls(line)) > 2 or (gap and gap < _WRAPPED_GAP and is_beside))


def _walls(line: Line, y: float | None = None) -> list[float]:
    """Where vertical rules cross the line. A double rule counts once."""
    middle = line.y - line.size * 0.3 if y is None else y
    crossing = [(wall.x, wall.x + 4) for wall in line.drawing.walls if wall.top <= middle <= wall.bottom]
    return [left + 2 for left, _ in merged_extents(crossing)]


def _in_cells(line: Line) -> Line:
    """The line with each piece as wide as its ruled cell, which shows where centred and merged text belongs."""
    walls = _walls(line)
    if len(walls) < 3:
        return line
    pieces = []
    for piece in line.pieces:
        middle = (piece.left + piece.right) / 2
        left, right = next((pair for pair in pairwise(walls) if pair[0] <= middle < pair[1]), (0, 0))
        is_alone = sum(left <= (other.left + other.right) / 2 < right for other in line.pieces) == 1
        pieces.append(replace(piece, left=left + 2, right=right - 4) if is_alone else piece)
    return replace(line, pieces=pieces)


def _gather(lines: Sequence[Line], start: int) -> tuple[list[Line], int]:
    taken = [_in_cells(lines[start])]
    kept, end, index = 1, start + 1, start + 1
    while index < len(lines):
        if lines[index].page != taken[-1].page:
            index += _repeated_header(taken, lines[index : index + 4])
        if index == len(lines) or not _fits(line := _in_cells(lines[index]), taken):
            break
        index += 1
        # A lone line in the first column may be the text after the table. It counts only if more rows follow.
        is_wrapped = (taken[-1].gap_to(line) or _MAX_ROW_GAP) < _WRAPPED_GAP and not _rules_between(taken[-1], line)
        is_inside = not _is_lone(line, taken) or len(_walls(line)) > 2 or (is_wrapped and kept == len(taken))
        taken.append(line)
        if is_inside:
            kept, end = len(taken), index
        elif len(taken) - kept > 1:
            break
    return taken[:kept], end


def _repeated_header(table: Sequence[Line], lines: Sequence[Line]) -> int:
    count = 0
    while count < min(len(table), len(lines)) and table[count].text == lines[count].text:
        count += 1
    return count


def _sample(table: Sequence[Line]) -> list[Line]:
    """The first and last 20 lines that have several pieces, which are enough to find the columns."""
    return [line for line in [*table[:20], *table[20:][-20:]] if len(line.pieces) > 1]


def _is_lone(line: Line, table: Sequence[Line]) -> bool:
    """Whether the line is a single piece of text that starts in the table's first column."""
    first_column_end = min((other.pieces[1].left for other in _sample(table)), default=0) - line.size * 0.7
    return len(line.pieces) == 1 and line.left < first_column_end


def _spans(piece: LinePiece, lines: Sequence[Line]) -> bool:
    """Whether the piece reaches over two pieces of another line."""
    return any(
        sum(other.left < piece.right and piece.left < other.right for other in line.pieces) > 1 for line in lines
    )


def _fits(line: Line, table: Sequence[Line]) -> bool:
    previous = table[-1]
    gap = previous.gap_to(line)
    if line.size > previous.size * 1.08 or line.column != previous.column:
        return False
    if gap and len(_walls(line)) > 2 and len(_walls(previous)) > 2:
        return len(_walls(line, (previous.y + line.y) / 2)) > 1 or gap < _NEW_TABLE_GAP
    if (gap or 0) > _MAX_ROW_GAP:
        return False
    spans = any(_spans(piece, _sample(table)) for piece in line.pieces)
    if _is_lone(line, table):
        is_set_apart = gap is None or gap > 1.6
        return not (spans or (is_set_apart and (line.bold or CLAUSE_START.match(line.text) or line.text[-1] in ".:")))
    is_far = gap is None or gap > _NEW_TABLE_GAP
    return not (is_far and (spans or (line.bold and not previous.bold)))  # the header of another table


def _is_justified_prose(lines: Sequence[Line]) -> bool:
    """Whether the lines are justified prose, whose stretched spaces line up like columns for a line or two."""
    gaps = [(after.left - piece.right) / line.size for line in lines for piece, after in pairwise(line.pieces)]
    is_ruled = len(_walls(lines[0])) > 2 or any(_rules_between(*pair) for pair in pairwise(lines))
    has_header = lines[0].bold and not lines[-1].bold
    return len(lines) < 4 and max(gaps) < 1.5 and not is_ruled and not has_header


def _columns(lines: Sequence[Line]) -> list[Extent]:
    sample = _sample(lines)
    pieces = [piece for line in lines for piece in line.pieces]
    narrow = [piece for piece in pieces if not _spans(piece, sample)] or pieces
    columns = merged_extents([(piece.left, piece.right) for piece in narrow])
    # A centred header can miss its column's text altogether. Neighbours that share no line are one column.
    while len(columns) > max(len(line.pieces) for line in lines):
        used = [{_covered(piece, columns)[0] for piece in line.pieces} for line in lines]
        apart = [n for n in range(1, len(columns)) if not any({n - 1, n} <= row for row in used)]
        strays = [n for n in apart if any(all(side not in row for row in used[1:]) for side in (n - 1, n))]
        if not strays:
            break
        n = min(strays, key=lambda n: columns[n][0] - columns[n - 1][1])
        columns[n - 1 : n + 1] = [(columns[n - 1][0], columns[n][1])]
    return columns


def _covered(piece: LinePiece, columns: Sequence[Extent]) -> list[int]:
    overlapped = [n for n, (left, right) in enumerate(columns) if left <= piece.right and piece.left <= right]
    return overlapped or [min(range(len(columns)), key=lambda n: abs(columns[n][0] - piece.left))]


def _rules_between(above: Line, below: Line) -> list[Mark]:
    bottom = below.y if above.page == below.page else above.y + above.size * 2
    rules = [rule for rule in above.drawing.rules if above.y < rule.y <= bottom]
    return [rule for rule in rules if not _underlines(rule, above)]


def _underlines(rule: Mark, line: Line) -> bool:
    is_within = any(piece.left - 2 < rule.left and rule.right < piece.right + 2 for piece in line.pieces)
    return is_within and rule.y < line.y + line.size * 0.22


def _rows_as_drawn(lines: Sequence[Line], columns: Sequence[Extent]) -> list[_Row] | None:
    """The rows of an unruled table by the order of drawing; None unless it is drawn cell by cell."""
    if lines[0].scanned or any(_rules_between(*pair) for pair in pairwise(lines[1:])):
        return None
    drawn = sorted(((line.page, piece) for line in lines for piece in line.pieces), key=lambda at: (at[0], at[1].order))
    rows: list[_Row] = []
    last_page, last_column, last_y, goes_back_up = 0, 0, 0.0, False
    for page, piece in drawn:
        column = _covered(piece, columns)[0]
        is_new_page = page != last_page
        if not rows or (column == 0 and not piece.text[0].islower() if is_new_page else column < last_column):
            rows.append(_Row(page, [[] for _ in columns]))
        goes_back_up |= not is_new_page and column > last_column and piece.y < last_y - 1
        rows[-1].cells[column].append(piece)
        last_page, last_column, last_y = page, column, piece.y
    # One row would mean that it is drawn column by column.
    return rows if goes_back_up and len(rows) > 1 else None


def _rows(lines: Sequence[Line], columns: Sequence[Extent]) -> list[_Row]:
    rules = [[], *(_rules_between(*pair) for pair in pairwise(lines))]
    gaps = [None, *(above.gap_to(below) for above, below in pairwise(lines))]
    in_first = [_covered(line.pieces[0], columns)[0] == 0 for line in lines]
    opens = [
        first and len(line.pieces) > 1 and not line.text[0].islower()
        for first, line in zip(in_first, lines, strict=True)
    ]
    # Rules under only the header and the total do not mark the rows.
    is_ruled = sum(map(bool, rules)) >= max(2, 0.6 * (sum(opens) - 1))
    wrapped_gap = min(min((gap for gap in gaps if gap and gap > 0.9), default=1.2) * 1.15, 1.5)
    # A scan is measured too roughly to tell rows from wrapped lines by their distance.
    is_even = lines[0].scanned or all(gap < wrapped_gap for gap in gaps[2:] if gap)
    rows: list[_Row] = []
    for index, (line, gap) in enumerate(zip(lines, gaps, strict=True)):
        if gap is None:
            is_new = not rows or opens[index] or bool(rules[index] and (in_first[index] or _walls(line)))
        else:
            is_spaced = gap > wrapped_gap and (in_first[index] or _starts_tall_row(lines, index))
            is_new = bool(rules[index]) or (not is_ruled and (is_spaced or (is_even and opens[index])))
        if is_new:
            crossing = rules[index] if gap and is_ruled else []
            cells = [rows[-1].cells[n] if _is_merged(column, crossing) else [] for n, column in enumerate(columns)]
            rows.append(_Row(line.page, cells))
        for piece in line.pieces:
            first, *others = _covered(piece, columns)
            cells = rows[-1].cells
            cells[first].append(piece)
            for n in others:
                cells[n] = cells[n] or cells[first]
    return rows


def _is_merged(column: Extent, rules: Sequence[Mark]) -> bool:
    """Whether the column's cell spans two rows, which shows in the rule between them stopping short of it."""
    return bool(rules) and not any(rule.left <= sum(column) / 2 <= rule.right for rule in rules)


def _cells(row: _Row, joiner: LineJoiner) -> list[Cell]:
    cells = []
    for _, places in groupby(row.cells, key=id):
        pieces, *repeats = places
        texts = [piece.text for piece in pieces]
        text = plain("".join([*map(joiner.continued, texts, texts[1:]), *texts[-1:]]))
        is_bold = bool(pieces) and all(piece.bold for piece in pieces)
        cells.append(Cell(text, is_bold, columns=1 + len(repeats), page=row.page))
    return cells
