"""Running a page's drawing instructions to learn where its text, rules and pictures are.

pypdf parses the instructions and decodes the fonts. Its own text extraction is not used, as it reports neither
where a piece of text ends nor the rules between table rows.
"""

import math
import re
from collections import Counter
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from pypdf import PageObject
from pypdf.errors import LimitReachedError
from pypdf.generic import ContentStream
from pypdf.generic._font import Font

Matrix = tuple[float, ...]
Fonts = dict[int, tuple[Font, bool]]  # by the identity of the font's dictionary: the font, and whether it is bold

_IDENTITY: Matrix = (1, 0, 0, 1, 0, 0)
_MAX_PAGE_BYTES = 10_000_000  # of instructions, with those of the forms that the page draws
_BOLD = re.compile(r"bold|black|heavy|demi|-medi$|cmbx", re.IGNORECASE)
_PAINTING = {b"S", b"s", b"f", b"F", b"f*", b"B", b"B*", b"b", b"b*"}
_TEXT_SETTINGS = {b"Tc": "letter_spacing", b"Tw": "word_spacing", b"Tz": "scale", b"TL": "leading", b"Tr": "mode"}
_FILLED_AND_STROKED = 2  # how a font with no bold face is made bold


class Span(NamedTuple):
    """Measured in points, with y running down the page."""

    left: float
    right: float
    y: float
    size: float
    bold: bool
    text: str


class Mark(NamedTuple):
    """A horizontal rule, or a drawn bullet."""

    left: float
    right: float
    y: float


class Wall(NamedTuple):
    """A vertical rule."""

    x: float
    top: float
    bottom: float


@dataclass(slots=True)
class Drawing:
    top: float
    bottom: float
    spans: list[Span] = field(default_factory=list)
    rules: list[Mark] = field(default_factory=list)
    walls: list[Wall] = field(default_factory=list)
    dots: list[Mark] = field(default_factory=list)
    is_pictured: bool = False  # much of the page is a picture, or letters drawn as outlines


@dataclass(slots=True)
class _State:
    matrix: Matrix
    font: tuple[Font, bool] | None = None
    size: float = 0
    letter_spacing: float = 0
    word_spacing: float = 0
    scale: float = 100
    leading: float = 0
    mode: float = 0


def draw(page: PageObject, fonts: Fonts) -> Drawing:
    """The page, turned so that most of its text runs from left to right. Text at other angles is a watermark."""
    painter = _Painter(page, fonts, _IDENTITY)
    quarter_turns = painter.directions.most_common(1)[0][0] if painter.directions else 0
    if quarter_turns:
        cosine, sine = ((1, 0), (0, 1), (-1, 0), (0, -1))[quarter_turns]
        painter = _Painter(page, fonts, (cosine, -sine, sine, cosine, 0, 0))
    return painter.drawing


def _times(m: Matrix, n: Matrix) -> Matrix:
    return (
        m[0] * n[0] + m[1] * n[2], m[0] * n[1] + m[1] * n[3],
        m[2] * n[0] + m[3] * n[2], m[2] * n[1] + m[3] * n[3],
        m[4] * n[0] + m[5] * n[2] + n[4], m[4] * n[1] + m[5] * n[3] + n[5],
    )  # fmt: skip


def _point(matrix: Matrix, x: float, y: float) -> tuple[float, float]:
    return x * matrix[0] + y * matrix[2] + matrix[4], -(x * matrix[1] + y * matrix[3] + matrix[5])


def _lookup(resources: Any, kind: str, name: str) -> Any:
    return resources[kind][name] if kind in resources and name in resources[kind] else None


class _Painter:
    def __init__(self, page: PageObject, fonts: Fonts, turn: Matrix) -> None:
        box = [float(edge) for edge in page.mediabox]
        top, bottom = sorted(_point(turn, x, y)[1] for x, y in (box[:2], box[2:]))
        self.drawing = Drawing(top, bottom)
        self.directions: Counter[int] = Counter()
        self._pdf, self._fonts = page.pdf, fonts
        self._state = _State(turn)
        self._text = self._line = _IDENTITY
        self._path: list[list[tuple[float, float]]] = []
        self._picture_area, self._curves, self._allowance = 0.0, 0, _MAX_PAGE_BYTES
        if (contents := page.get_contents()) is not None:
            self._run(contents, page.get_inherited("/Resources", {}).get_object() if "/Resources" in page else {})
        area = abs((box[2] - box[0]) * (box[3] - box[1]))
        self.drawing.is_pictured = self._picture_area > area / 5 or (self._curves > 3000 and not self.drawing.spans)

    def _run(self, contents: ContentStream, resources: Any) -> None:
        self._allowance -= len(contents.get_data()) + 1000
        if self._allowance < 0:
            raise LimitReachedError("The page's instructions are too long.")
        saved: list[_State] = []
        for operands, operator in contents.operations:
            if operator == b"q":
                saved.append(replace(self._state))
            elif operator == b"Q" and saved:
                self._state = saved.pop()
            elif operator == b"cm":
                self._state.matrix = _times(tuple(map(float, operands)), self._state.matrix)
            elif operator == b"Tf":
                self._state.font = self._font(_lookup(resources, "/Font", operands[0]))
                self._state.size = float(operands[1])
            elif operator == b"Do":
                self._place(_lookup(resources, "/XObject", operands[0]), resources)
            elif operator == b"INLINE IMAGE":
                self._picture()
            elif operator[:1] in b"T'\"" or operator == b"BT":
                self._text_operation(operator, operands)
            else:
                self._path_operation(operator, operands)

    def _font(self, entry: Any) -> tuple[Font, bool] | None:
        if entry is not None and id(entry) not in self._fonts:
            font = Font.from_font_resource(entry)
            self._fonts[id(entry)] = font, bool(_BOLD.search(f"{font.font_descriptor.name} {font.name}"))
        return self._fonts.get(id(entry))

    def _place(self, item: Any, resources: Any) -> None:
        if item is None or item.get("/Subtype") != "/Form":
            self._picture()
            return
        outer = self._state
        matrix = tuple(map(float, item["/Matrix"])) if "/Matrix" in item else _IDENTITY
        self._state = replace(outer, matrix=_times(matrix, outer.matrix))
        self._run(ContentStream(item, self._pdf), item.get("/Resources", resources).get_object())
        self._state = outer

    def _picture(self) -> None:
        a, b, c, d = self._state.matrix[:4]
        self._picture_area += abs(a * d - b * c)

    def _text_operation(self, operator: bytes, operands: list[Any]) -> None:
        state = self._state
        if operator in _TEXT_SETTINGS:
            setattr(state, _TEXT_SETTINGS[operator], float(operands[0]))
        elif operator in (b"BT", b"Tm"):
            self._text = self._line = tuple(map(float, operands)) or _IDENTITY
        elif operator in (b"Td", b"TD"):
            state.leading = -float(operands[1]) if operator == b"TD" else state.leading
            self._text = self._line = _times((1, 0, 0, 1, float(operands[0]), float(operands[1])), self._line)
        elif operator in (b"T*", b"'", b'"'):
            self._text = self._line = _times((1, 0, 0, 1, 0, -state.leading), self._line)
        if operator == b'"':
            state.word_spacing, state.letter_spacing = float(operands[0]), float(operands[1])
        if operator in (b"Tj", b"TJ", b"'", b'"'):
            for item in operands[0] if operator == b"TJ" else operands[-1:]:
                if isinstance(item, int | float):
                    self._advance(-item / 1000 * state.size * state.scale / 100)
                elif state.font:
                    self._show_string(state.font[0], item.original_bytes)

    def _show_string(self, font: Font, data: bytes) -> None:
        codes = font.decode(data)
        # Wide letter spacing and runs of spaces are both ways to reach the next column.
        is_spread = self._state.letter_spacing > abs(self._state.size) * 0.3
        for part in codes if is_spread else re.split(f"({re.escape(font.space_char or ' ')}{{3,}})", codes):
            if part:
                self._show(font, part)

    def _show(self, font: Font, codes: str) -> None:
        state = self._state
        width = font.get_advance(
            codes, font_size=state.size, character_spacing=state.letter_spacing, word_spacing=state.word_spacing
        )
        width *= state.scale / 100_000
        matrix = _times(self._text, state.matrix)
        self._advance(width)
        text = "".join(font.get_unicode_characters(codes)).replace("\x7f", "•")  # as WinAnsi draws it
        turns = math.atan2(matrix[1], matrix[0]) / (math.pi / 2)
        if abs(turns - round(turns)) > 0.06 or (len(text) > 2 and text.isspace()):
            return
        self.directions[round(turns) % 4] += len(text)
        left, y = _point(matrix, 0, 0)
        if round(turns) == 0 and self.drawing.top <= y <= self.drawing.bottom:
            right = left + (width - state.letter_spacing * state.scale / 100) * matrix[0]
            bold = bool(state.font and state.font[1]) or state.mode == _FILLED_AND_STROKED
            size = abs(state.size * matrix[3])
            if size < 2:  # a font that carries its own scale
                size = max(size, 2 * (right - left) / len(codes), 1)
            self.drawing.spans.append(Span(left, right, y, size, bold, text))

    def _advance(self, distance: float) -> None:
        self._text = _times((1, 0, 0, 1, distance, 0), self._text)

    def _path_operation(self, operator: bytes, operands: list[Any]) -> None:
        matrix = self._state.matrix
        if operator == b"re":
            x, y, width, height = map(float, operands)
            corners = ((x, y), (x + width, y), (x + width, y + height), (x, y + height))
            self._path.append([_point(matrix, *corner) for corner in corners])
        elif operator in (b"m", b"l", b"c", b"v", b"y"):
            self._curves += operator == b"c"
            if operator == b"m" or not self._path:
                self._path.append([])
            self._path[-1].append(_point(matrix, float(operands[-2]), float(operands[-1])))
        elif operator in _PAINTING or operator == b"n":
            for points in self._path if operator != b"n" else []:
                self._note_shape(points, stroked=operator[:1] in b"SsBb")
            self._path = []

    def _note_shape(self, points: list[tuple[float, float]], stroked: bool) -> None:
        xs, ys = zip(*points, strict=True)
        width, height = max(xs) - min(xs), max(ys) - min(ys)
        middle = Mark(min(xs), max(xs), min(ys) + height / 2)
        if 2 < width < 8 and abs(width - height) < 1:
            self.drawing.dots.append(middle)
        elif width > 8 and height < 2.5:
            self.drawing.rules.append(middle)
        elif height > 8 and width < 2.5:
            self.drawing.walls.append(Wall(min(xs), min(ys), max(ys)))
        elif width > 8 and stroked and len(points) <= 5:
            self.drawing.rules += [middle._replace(y=min(ys)), middle._replace(y=max(ys))]
            self.drawing.walls += [Wall(x, min(ys), max(ys)) for x in (min(xs), max(xs))]
