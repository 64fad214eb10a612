"""Tables, found where lines break into columns that stay clear of each other."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from rag.readers.blocks import CLAUSE_START, Block, plain
from rag.readers.pdf.drawing import Mark
from rag.readers.pdf.lines import Line, Piece
from rag.readers.tables import Cell, merged_extents, table_blocks
from rag.readers.wrapping import LineJoiner

Extent = tuple[float, float]

_MAX_ROW_GAP = 3.8  # ems


@dataclass(slots=True)
class _Row:
    page: int
    cells: list[list[Piece]]  # a merged cell is one list in several rows


def table_at(lines: Sequence[Line], start: int, joiner: LineJoiner) -> tuple[list[Block], int] | None:
    """The table that starts on this line, perhaps running over pages, and the line after it."""
    if len(lines[start].pieces) < 2 and not _starts_tall_row(lines, start):
        return None
    taken, end = _gather(lines, start)
    if sum(len(line.pieces) > 1 for line in taken) < 2 or _is_justified_prose(taken):
        return None
    rows = _rows(taken, _columns(taken))
    blocks = table_blocks([[_cell(pieces, joiner) for pieces in row.cells] for row in rows])
    return [replace(block, page=row.page) for block, row in zip(blocks[::-1], rows[::-1], strict=False)][::-1], end


def _starts_tall_row(lines: Sequence[Line], start: int) -> bool:
    """Where cells are centred vertically, the longest one starts above its neighbours."""
    line, below = lines[start], lines[min(start + 1, len(lines) - 1)]
    gap = line.gap_to(below)
    return bool(gap and gap < 1.4 and line.left > below.pieces[0].right and line.size == below.size)


def _gather(lines: Sequence[Line], start: int) -> tuple[list[Line], int]:
    taken = [lines[start]]
    extents = _extents(taken)
    kept, end, index = 1, start + 1, start + 1
    while index < len(lines):
        if lines[index].page != taken[-1].page and (repeated := _repeated_header(taken, lines[index : index + 4])):
            index += repeated
            if index == len(lines):
                break
        line = lines[index]
        if not _fits(line, taken[-1], extents):
            break
        extents = merged_extents([*extents, *_extents([line])])
        index += 1
        # A lone line in the first column may be the text after the table. It counts only if more rows follow.
        is_wrapped = kept == len(taken) and (taken[-1].gap_to(line) or 9) < 1.45 and not _rules_between(taken[-1], line)
        taken.append(line)
        if line.right > extents[0][1] or is_wrapped:
            kept, end = len(taken), index
        elif len(taken) - kept > 1:
            break
    return taken[:kept], end


def _repeated_header(table: Sequence[Line], lines: Sequence[Line]) -> int:
    count = 0
    while count < min(len(table), len(lines)) and table[count].text == lines[count].text:
        count += 1
    return count


def _fits(line: Line, previous: Line, extents: Sequence[Extent]) -> bool:
    gap = previous.gap_to(line)
    if (gap or 0) > _MAX_ROW_GAP or line.size > previous.size * 1.08 or line.column != previous.column:
        return False
    if len(line.pieces) == 1 and line.left < extents[0][1]:
        is_set_apart = gap is None or gap > 1.6
        if is_set_apart and (line.bold or CLAUSE_START.match(line.text) or line.text[-1] in ".:"):
            return False
    elif line.bold and not previous.bold and (gap is None or gap > 3):
        return False  # the header of another table
    return all(sum(left < piece.right and piece.left < right for left, right in extents) < 2 for piece in line.pieces)


def _is_justified_prose(lines: Sequence[Line]) -> bool:
    """Stretched spaces leave gaps that happen to line up for a line or two."""
    gaps = [(after.left - piece.right) / line.size for line in lines for piece, after in pairwise(line.pieces)]
    return len(lines) < 4 and max(gaps) < 1.5 and not any(_rules_between(*pair) for pair in pairwise(lines))


def _extents(lines: Sequence[Line]) -> list[Extent]:
    return merged_extents([(piece.left, piece.right) for line in lines for piece in line.pieces])


def _columns(lines: Sequence[Line]) -> list[Extent]:
    """A centred header can miss its column's text altogether, so neighbours that share no line are one column."""
    columns = _extents(lines)
    for index in reversed(range(1, len(columns))):
        used = [{_column_of(piece, columns) for piece in line.pieces} for line in lines]
        only_header = any(all(column not in row for row in used[1:]) for column in (index - 1, index))
        if only_header and not any({index - 1, index} <= row for row in used) and len(columns) > len(used[0]):
            is_stub = index == 1 and 0 not in used[0] and any(1 in row for row in used[1:])
            if not is_stub and len(columns) > max(map(len, used)):
                columns[index - 1 : index + 1] = [(columns[index - 1][0], columns[index][1])]
    return columns


def _column_of(piece: Piece, columns: Sequence[Extent]) -> int:
    return max(index for index, (left, _) in enumerate(columns) if left <= piece.left)


def _rules_between(above: Line, below: Line) -> list[Mark]:
    top = above.y + above.size * 0.22  # clear of underlining
    bottom = below.y - below.size * 0.5 if above.page == below.page else above.y + above.size * 2
    return [rule for rule in above.drawing.rules if top < rule.y < bottom]


def _rows(lines: Sequence[Line], columns: Sequence[Extent]) -> list[_Row]:
    rules = [[], *(_rules_between(*pair) for pair in pairwise(lines))]
    is_ruled = sum(map(bool, rules)) > 1 and any(rules[2:-1] or rules)
    gaps = [None, *(above.gap_to(below) for above, below in pairwise(lines))]
    wrapped_gap = min(min(filter(None, gaps), default=1.2) * 1.15, 1.5)
    is_even = all(gap < wrapped_gap for gap in gaps[2:] if gap)
    rows: list[_Row] = []
    for index, (line, gap) in enumerate(zip(lines, gaps, strict=True)):
        opens = _column_of(line.pieces[0], columns) == 0 and not line.text[0].islower()
        if gap is None:
            is_new = not rows or (opens and len(line.pieces) > 1) or (bool(rules[index]) and opens)
        elif is_ruled:
            is_new = bool(rules[index])
        else:
            is_spaced = gap > wrapped_gap and _column_of(line.pieces[0], columns) == 0
            is_new = bool(rules[index]) or is_spaced or (is_even and opens and len(line.pieces) > 1)
        if is_new:
            crossing = rules[index] if gap and is_ruled else []
            cells = [rows[-1].cells[n] if _is_merged(column, crossing) else [] for n, column in enumerate(columns)]
            rows.append(_Row(line.page, cells))
        for piece in line.pieces:
            rows[-1].cells[_column_of(piece, columns)].append(piece)
    return rows


def _is_merged(column: Extent, rules: Sequence[Mark]) -> bool:
    """The rule between two rows stops short of a cell that spans them."""
    return bool(rules) and not any(rule.left <= sum(column) / 2 <= rule.right for rule in rules)


def _cell(pieces: Sequence[Piece], joiner: LineJoiner) -> Cell:
    texts = [piece.text for piece in pieces]
    text = "".join([*map(joiner.continued, texts, texts[1:]), *texts[-1:]])
    return Cell(plain(text), header=bool(pieces) and all(piece.bold for piece in pieces))
