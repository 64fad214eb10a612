"""Where a page's letters, rules and pictures are, as PDFium reports them. Runs only in the reading process."""

import ctypes
import math
import re
from bisect import bisect_left, bisect_right, insort
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from rag.readers.marks import UNKNOWN, signs, symbol_font, without_private_codes
from rag.readers.pdf.geometry import Box, Drawing, Mark, TextSpan, Wall

_BOLD = re.compile(r"bold|black|heavy|demi|-medi$|cmbx", re.IGNORECASE)
_ITALIC = re.compile(r"italic|oblique|-it$|cmti", re.IGNORECASE)
_QUARTER_TURNS = ((1, 0), (0, 1), (-1, 0), (0, -1))
_MANY_SEGMENTS = 9000  # of paths, on a page with no text: its letters are drawn as outlines
_DEEPEST_FORM = 14  # forms inside forms


class _Style(NamedTuple):
    """What the letters of one text object share."""

    turns: int | None  # quarter turns from upright; None for slanted text, which is a watermark
    size: float
    bold: bool
    italic: bool
    invisible: bool
    symbols: str | None


def draw(page: pdfium.PdfPage) -> Drawing:
    """The page, turned so that most of its text runs from left to right. Text at other angles is left out."""
    rotation = page.get_rotation()
    page.set_rotation(0)
    letters = _Letters(page)
    turns = letters.usual_turns(rotation // 90)
    if turns:
        page.set_rotation(90 * turns)
        letters = _Letters(page)  # PDFium orders the letters as the page is shown
    cosine, sine = _QUARTER_TURNS[turns]
    upright = pdfium.PdfMatrix(cosine, sine, sine, -cosine, 0, 0)
    left, top, right, bottom = upright.on_rect(*page.get_bbox())
    upright = upright.translate(-left, -top)
    drawing = Drawing(right - left, bottom - top)
    drawing.spans = list(letters.spans(upright, turns))
    _add_objects(drawing, page, upright)
    return drawing


class _Letters:
    """The letters of one page, read with few calls to PDFium for each, since a long file has a million."""

    def __init__(self, page: pdfium.PdfPage) -> None:
        self._text = page.get_textpage()
        self._handle = self._text.raw
        self._styles: dict[bytes, _Style] = {}  # by the address of the text object
        self._matrix, self._font = raw.FS_MATRIX(), ctypes.create_string_buffer(256)

    def usual_turns(self, default: int) -> int:
        """The direction in which most of the text runs, judged by every seventh letter."""
        sample = range(0, self._text.count_chars(), 7)
        drawn = (self._style(index) for index in sample if not raw.FPDFText_IsGenerated(self._handle, index))
        directions = Counter(style.turns for style in drawn if style.turns is not None)
        return directions.most_common(1)[0][0] if directions else default

    def spans(self, upright: pdfium.PdfMatrix, turns: int) -> Iterator[TextSpan]:
        """One span for each letter: a line may be drawn through part of a word."""
        x, y, box, handle = ctypes.c_double(), ctypes.c_double(), raw.FS_RECTF(), self._handle
        to_x, to_y, to_box, on_page = ctypes.pointer(x), ctypes.pointer(y), ctypes.pointer(box), upright.on_point
        last = None
        for index in range(self._text.count_chars()):
            code = raw.FPDFText_GetUnicode(handle, index)
            if code <= 0x20 and raw.FPDFText_IsGenerated(handle, index):  # it adds only spaces and line ends
                if last and code == 0x20:  # PDFium saw a gap between words
                    yield last._replace(left=last.right, text=" ")
                continue
            style = self._style(index)
            if style.turns != turns:
                continue
            raw.FPDFText_GetCharOrigin(handle, index, to_x, to_y)
            raw.FPDFText_GetLooseCharBox(handle, index, to_box)
            left, baseline = on_page(x.value, y.value)
            near, far = on_page(box.left, box.top), on_page(box.right, box.bottom)
            # Some fonts carry their own scale.
            size = style.size if style.size >= 2 else max(abs(near[1] - far[1]), 1)
            text = "-" if code < 0x20 and raw.FPDFText_IsHyphen(handle, index) else _letter(code, style.symbols)
            last = TextSpan(left, max(near[0], far[0]), baseline, size, style.bold, text, style.italic, style.invisible)
            yield last

    def _style(self, index: int) -> _Style:
        handle, matrix = self._handle, self._matrix
        owner = raw.FPDFText_GetTextObject(handle, index)
        style = self._styles.get(address := bytes(owner))
        if style is None:
            self._font.value = b""  # PDFium leaves the buffer alone when it has no name that fits
            raw.FPDFText_GetFontInfo(handle, index, self._font, len(self._font), None)
            raw.FPDFText_GetMatrix(handle, index, matrix)
            size, mode = raw.FPDFText_GetFontSize(handle, index), raw.FPDFTextObj_GetTextRenderMode(owner)
            style = _style_of(self._font.value, size, mode, matrix.a, matrix.b, matrix.c, matrix.d)
            self._styles[address] = style
        return style


@lru_cache(maxsize=1000)  # some files have a text object for every letter
def _style_of(name: bytes, size: float, mode: int, a: float, b: float, c: float, d: float) -> _Style:
    """From a font's name and size, the render mode, and the first four numbers of the text matrix."""
    font = name.decode("latin-1")
    turns = math.atan2(b, a) / (math.pi / 2) + (2 if size < 0 else 0)
    height = abs(a * d - b * c) / (math.hypot(a, b) or 1)
    return _Style(
        turns=round(turns) % 4 if abs(turns - round(turns)) <= 0.06 else None,
        size=abs(size) * height,
        bold=bool(_BOLD.search(font)) or mode == raw.FPDF_TEXTRENDERMODE_FILL_STROKE,  # a font with no bold face
        italic=bool(_ITALIC.search(font)),
        invisible=mode == raw.FPDF_TEXTRENDERMODE_INVISIBLE,
        symbols=symbol_font(font),
    )


@lru_cache(maxsize=1000)
def _letter(code: int, symbols: str | None) -> str:
    text = chr(code) if 0 < code < 0x110000 else UNKNOWN
    # PDFium has already decoded the standard Symbol font, unless the file hides its codes in the private area.
    if symbols and (symbols != "symbol" or code >> 8 == 0xF0):
        return signs(text, symbols)
    if code == 0x7F:
        return "•"  # as WinAnsi draws it
    return UNKNOWN if code < 0x20 and text not in "\t\n\r" else without_private_codes(text)


def _objects(parent: Any, placement: pdfium.PdfMatrix, depth: int = 0) -> Iterator[tuple[int, Any, pdfium.PdfMatrix]]:
    """The type and handle of each object on a page or in a form, with the placement of what holds it.

    `PdfPage.get_objects` takes several times as long, to wrap each one.
    """
    count = raw.FPDFFormObj_CountObjects if depth else raw.FPDFPage_CountObjects
    get = raw.FPDFFormObj_GetObject if depth else raw.FPDFPage_GetObject
    for index in range(count(parent)):
        kind = raw.FPDFPageObj_GetType(item := get(parent, index))
        if kind != raw.FPDF_PAGEOBJ_FORM:
            yield kind, item, placement
        elif depth < _DEEPEST_FORM:
            yield from _objects(item, _placed(item, placement), depth + 1)


def _placed(item: Any, placement: pdfium.PdfMatrix) -> pdfium.PdfMatrix:
    matrix = raw.FS_MATRIX()
    if not raw.FPDFPageObj_GetMatrix(item, matrix):
        raise pdfium.PdfiumError("An object has no matrix.")
    return pdfium.PdfMatrix.from_raw(matrix).multiply(placement)


def _add_objects(drawing: Drawing, page: pdfium.PdfPage, upright: pdfium.PdfMatrix) -> None:
    segments = 0
    spaces: dict[int, list[float]] = defaultdict(list)  # by baseline, from left to right
    left, right, unused = ctypes.c_float(), ctypes.c_float(), ctypes.c_float()
    bounds = [ctypes.pointer(edge) for edge in (left, unused, right, unused)]
    for kind, item, placement in _objects(page.raw, upright):
        if kind == raw.FPDF_PAGEOBJ_TEXT:
            raw.FPDFPageObj_GetBounds(item, *bounds)
            if right.value - left.value < 0.01:  # a space drawn by itself, which PDFium leaves out of the letters
                x, y = _placed(item, placement).on_point(0, 0)
                insort(spaces[round(y)], x)
        elif kind == raw.FPDF_PAGEOBJ_IMAGE:
            drawing.pictures.append(Box(*_placed(item, placement).on_rect(0, 0, 1, 1)))
        elif kind == raw.FPDF_PAGEOBJ_PATH:
            segments += raw.FPDFPath_CountSegments(item)
            fill, stroke = ctypes.c_int(), ctypes.c_int()
            raw.FPDFPath_GetDrawMode(item, fill, stroke)
            for points in _outlines(item, _placed(item, placement)) if segments < _MANY_SEGMENTS * 5 else []:
                _note_shape(drawing, points, stroked=bool(stroke.value))
    if segments > _MANY_SEGMENTS and not drawing.spans:
        drawing.pictures.append(Box(0, 0, drawing.width, drawing.height))
    if spaces:
        drawing.spans = list(_with_spaces(drawing.spans, spaces))


def _with_spaces(letters: list[TextSpan], spaces: dict[int, list[float]]) -> Iterator[TextSpan]:
    for letter, following in zip(letters, [*letters[1:], *letters[-1:]], strict=True):
        yield letter
        after, before = (letter.left + letter.right) / 2, following.left - 0.2
        on_line = spaces.get(round(letter.y))
        if on_line and bisect_right(on_line, after) < bisect_left(on_line, before):
            yield letter._replace(left=letter.right, text=" ")


def _outlines(path: Any, matrix: pdfium.PdfMatrix) -> list[list[tuple[float, float]]]:
    outlines: list[list[tuple[float, float]]] = []
    x, y = ctypes.c_float(), ctypes.c_float()
    for index in range(raw.FPDFPath_CountSegments(path)):
        segment = raw.FPDFPath_GetPathSegment(path, index)
        raw.FPDFPathSegment_GetPoint(segment, x, y)
        if not outlines or raw.FPDFPathSegment_GetType(segment) == raw.FPDF_SEGMENT_MOVETO:
            outlines.append([])
        outlines[-1].append(matrix.on_point(x.value, y.value))
    return outlines


def _note_shape(drawing: Drawing, points: list[tuple[float, float]], stroked: bool) -> None:
    xs, ys = zip(*points, strict=True)
    box = Box(min(xs), min(ys), max(xs), max(ys))
    width, height = box.right - box.left, box.bottom - box.top
    middle = Mark(box.left, box.right, box.top + height / 2)
    is_frame = stroked and 4 <= len(points) <= 5
    if is_frame and 6 <= width <= 20 and abs(width - height) < 1:
        drawing.squares.append(box)
    elif 2 < width < 8 and abs(width - height) < 1:
        drawing.dots.append(middle)
    elif width > 2 and height < min(2.5, width / 2):
        drawing.rules.append(middle)
    elif height > 8 and width < 2.5:
        drawing.walls.append(Wall(box.left, box.top, box.bottom))
    elif width > 8 and is_frame:
        drawing.rules += [middle._replace(y=box.top), middle._replace(y=box.bottom)]
        drawing.walls += [Wall(x, box.top, box.bottom) for x in (box.left, box.right)]
