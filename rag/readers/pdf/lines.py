"""From placed letters to lines in reading order."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from rag.readers.blocks import BULLET, is_marker, plain
from rag.readers.pdf.drawing import Drawing, Mark, Span, Wall

# Distances are in ems, the size of the type.
_WORD_GAP = 0.14
_COLUMN_GAP = 0.7
_CELL_GAP = 0.22  # with no space in it, on a page that draws its spaces
_COLUMN_LINES = 10  # fewer lines than this, side by side, are table cells and not columns of prose


@dataclass
class Piece:
    """Text on one baseline with no wide gap in it."""

    left: float
    right: float
    y: float
    size: float
    runs: list[tuple[str, bool]]  # each with whether it is bold
    order: int  # in which the page draws its pieces

    @property
    def text(self) -> str:
        return plain("".join(text for text, _ in self.runs))

    @property
    def bold(self) -> bool:
        return all(bold for text, bold in self.runs if any(map(str.isalnum, text)))


@dataclass
class Line:
    """The pieces on one baseline: one for prose, several for a table row."""

    pieces: list[Piece]
    page: int
    column: int  # of the page
    drawing: Drawing

    @cached_property
    def text(self) -> str:
        return " ".join(piece.text for piece in self.pieces)

    @cached_property
    def size(self) -> float:
        return round(max(self.pieces, key=lambda piece: len(piece.text)).size * 2) / 2

    @cached_property
    def bold(self) -> bool:
        return all(piece.bold for piece in self.pieces)

    @property
    def y(self) -> float:
        return self.pieces[0].y

    @property
    def left(self) -> float:
        return self.pieces[0].left

    @property
    def right(self) -> float:
        return self.pieces[-1].right

    def gap_to(self, below: "Line") -> float | None:
        """The distance between baselines in ems; None across a page or column break."""
        return (below.y - self.y) / self.size if (self.page, self.column) == (below.page, below.column) else None


def body_size(lines: Iterable[Line]) -> float:
    """The size of the running text. Tables are often set smaller, so they count for little."""
    letters: Counter[float] = Counter()
    for line in lines:
        letters[line.size] += len(line.text) if len(line.pieces) == 1 else 1
    return letters.most_common(1)[0][0] if letters else 10


def lines_of(drawing: Drawing, page: int) -> list[Line]:
    return [
        Line(_joined(row, drawing), page, column, drawing)
        for column, pieces in enumerate(_columns(_pieces(drawing.spans, drawing.walls), drawing.rules))
        for row in _rows(pieces)
    ]


def _is_walled(walls: Sequence[Wall], before: Piece, left: float) -> bool:
    """Whether a vertical rule stands between a piece and what starts at `left`: cells can be a space apart."""
    return left - before.right > 1 and any(
        before.right - 1 < wall.x < left and wall.top < before.y - 2 < wall.bottom for wall in walls
    )


def _pieces(spans: Sequence[Span], walls: Sequence[Wall]) -> list[Piece]:
    pieces: list[Piece] = []
    drawn: set[tuple[int, int, str]] = set()
    draws_spaces = sum(span.text.count(" ") for span in spans) > sum(len(span.text) for span in spans) / 12
    end = 0.0  # of the last span, even if it was a space
    for span in spans:
        place = (round(span.left), round(span.y), span.text)
        if place in drawn:
            continue  # drawn twice, for a shadow
        drawn.add(place)
        last = pieces[-1] if pieces else None
        is_bare = last and draws_spaces and not (last.runs[-1][0][-1:].isspace() or span.text[:1].isspace())
        reach = _CELL_GAP if is_bare else _COLUMN_GAP
        is_near = last and abs(span.y - last.y) < last.size * 0.55 and -0.5 < (span.left - end) / last.size < reach
        if last and is_near and not _is_walled(walls, last, span.left):
            is_note_mark = span.size < last.size * 0.9 and span.y < last.y - 1 and span.text.strip().isdecimal()
            space = " " if span.left - end > span.size * _WORD_GAP else ""
            last.runs.append((" " if is_note_mark else space + span.text, span.bold))
            if span.text.strip():
                last.right, last.size = span.right, max(last.size, span.size)
            end = span.right
        elif span.text.strip():
            pieces.append(Piece(span.left, span.right, span.y, span.size, [(span.text, span.bold)], len(pieces)))
            end = span.right
    return [piece for piece in pieces if piece.text]


def _columns(pieces: list[Piece], rules: Sequence[Mark]) -> list[list[Piece]]:
    """Columns of prose are drawn one after the other: a long run down the page, then a jump up and to the right."""
    columns: list[list[Piece]] = [pieces[:1]]
    for previous, piece in pairwise(pieces):
        if piece.left > previous.right and previous.y - piece.y > _COLUMN_LINES * piece.size:
            beside = [other for other in columns[-1] if piece.y - piece.size < other.y <= previous.y]
            is_prose = len(beside) >= _COLUMN_LINES and sum(len(other.text.split()) for other in beside) > 3 * len(
                beside
            )
            in_table = any(
                0 < piece.y - rule.y < 2 * piece.size and rule.left < piece.left < rule.right for rule in rules
            ) and any(0 < rule.y - previous.y < 2 * piece.size for rule in rules)
            if is_prose and not in_table and all(other.right < piece.left for other in beside):
                columns.append([])
        columns[-1].append(piece)
    return columns


def _rows(pieces: Sequence[Piece]) -> list[list[Piece]]:
    rows: list[list[Piece]] = []
    for piece in sorted(pieces, key=lambda piece: piece.y):
        if rows and piece.y - rows[-1][0].y < min(piece.size, rows[-1][0].size) * 0.4:
            rows[-1].append(piece)
        else:
            rows.append([piece])
    return [sorted(row, key=lambda piece: piece.left) for row in rows]


def _joined(row: list[Piece], drawing: Drawing) -> list[Piece]:
    """Join bullets and numbers to their text, and pieces that were only drawn out of order."""
    joined = row[:1]
    for piece in row[1:]:
        last = joined[-1]
        gap = (piece.left - last.right) / piece.size
        is_bullet = len(last.text) == 1 and BULLET.match(f"{last.text} A") and last.text not in "-–—✓"
        is_number = len(row) == 2 and (is_marker(last.text, piece.text) or _is_section_number(last, piece))
        is_near = gap < (6 if is_bullet or is_number else _CELL_GAP)
        if is_near and not _is_walled(drawing.walls, last, piece.left):
            last.runs += [(" " if gap > _WORD_GAP else "", last.runs[-1][1]), *piece.runs]
            last.right, last.size = piece.right, piece.size
        else:
            joined.append(piece)
    first = joined[0]
    for dot in drawing.dots:
        if 0 < first.left - dot.right < 2 * first.size and 0.1 < (first.y - dot.y) / first.size < 0.6:
            first.runs.insert(0, ("• ", first.runs[0][1]))
            first.left = dot.left
            break
    return joined


def _is_section_number(number: Piece, title: Piece) -> bool:
    return title.bold and bool(re.fullmatch(r"\d\d?", number.text)) and title.text[:1].isupper()
