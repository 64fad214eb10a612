"""Word files as they read with every tracked change accepted."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from rag.readers.blocks import TITLE_LEVEL, Content, FileBlock, as_list_item, from_runs, nest_items, plain
from rag.readers.marks import UNKNOWN, with_raised
from rag.readers.metadata import fields_in_margins
from rag.readers.tables import Cell, joined_text, table_blocks
from rag.readers.word.characters import M, equation, shown
from rag.readers.word.numbering import Numbering
from rag.readers.word.package import Element, Package, W, is_on, number, value
from rag.readers.word.styles import Styles, font_of
from rag.readers.word.tabs import lined_up, tabbed_rows

_FALLBACK = "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback"  # repeats a text box
_PASSED_OVER = {W + "del", W + "moveFrom", W + "pPr", W + "sdtPr", _FALLBACK}
_MARGIN_TEXT = (W + "t", W + "tab", W + "ptab")
_LARGE_PICTURE = 15 * 914_400**2  # square inches, in Word's units: a sixth of a page
_CONTENTS_STYLE = re.compile(r"toc ?(?:\d|heading)|table of figures|contents ?\d")


def read(data: bytes) -> Content:
    package = Package(data)
    blocks = _Reader(package).blocks(package.document)
    margins = [
        plain(
            "".join(part.text or " | " for run in paragraph.iter(W + "r") for part in run if part.tag in _MARGIN_TEXT)
        )
        for part in [*package.related("header"), *package.related("footer")]
        for paragraph in part.iter(W + "p")
    ]
    return Content(blocks, fields_in_margins(margins), package.title, _losses(package.document, blocks))


def _losses(document: Element, blocks: list[FileBlock]) -> list[str]:
    """Warnings about the parts of the file that are not read, such as charts and large pictures."""
    kinds = {data.get("uri", "").rpartition("/")[2] for data in document.iterfind(".//{*}graphicData")}
    areas = (
        int(size.get("cx", 0)) * int(size.get("cy", 0))
        for frame in document.iterfind(f".//{W}drawing/*")
        if frame.find(".//{*}pic") is not None and frame.get("behindDoc") not in ("1", "true")
        for size in frame.iterfind("{*}extent")
        if (size.get("cx", "") + size.get("cy", "")).isdecimal()
    )
    found = {
        "Text embedded from another file was not read. Open the file in Word and save it again.": (
            document.find(f".//{W}altChunk") is not None
        ),
        "Any words in its large pictures, charts, diagrams or embedded objects were not read.": (
            bool(kinds & {"chart", "diagram"})
            or document.find(f".//{W}object") is not None
            or max(areas, default=0) > _LARGE_PICTURE
        ),
        f"Some signs from a symbol font are not known, and are shown as {UNKNOWN}.": (
            any(UNKNOWN in block.text for block in blocks)
        ),
    }
    return [loss for loss, applies in found.items() if applies]


def _descendants(parent: Element, *tags: str) -> Iterator[Element]:
    """The outermost elements with these tags, through content controls, links and insertions."""
    for child in parent:
        if child.tag in tags:
            yield child
        elif child.tag not in _PASSED_OVER and not _is_generated(child):
            yield from _descendants(child, *tags)


def _is_generated(element: Element) -> bool:
    """A table of contents, or a content control that still shows its prompt."""
    if element.tag != W + "sdt":
        return False
    gallery = value(element, "sdtPr/docPartObj/docPartGallery")
    return gallery == "Table of Contents" or element.find(f"{W}sdtPr/{W}showingPlcHdr") is not None


class _Part(NamedTuple):
    """A table, or a paragraph followed by its text boxes and notes."""

    blocks: list[FileBlock]
    indent: int = 0
    rows: Sequence[list[Cell]] = ()  # the paragraph, if tabs cut it into cells


def _with_tabbed_tables(parts: list[_Part]) -> list[_Part]:
    result = []
    for is_tabbed, group in groupby(parts, key=lambda part: bool(part.rows)):
        run = list(group)
        rows = [row for part in run for row in part.rows]
        if is_tabbed and len(rows) > 1 and not all(part.blocks[0].kind == "heading" for part in run):
            run = [_Part([*table_blocks(lined_up(rows)), *(block for part in run for block in part.blocks[1:])])]
        result += run
    return result


class _Reader:
    def __init__(self, package: Package) -> None:
        self._styles = Styles(package.related("styles"))
        self._numbering = Numbering(package.related("numbering"), self._styles)
        self._notes = {
            (W + f"{kind}Reference", note.get(W + "id")): note
            for kind in ("footnote", "endnote")
            for part in package.related(f"{kind}s")
            for note in part
        }
        self._open_tables = 0
        self._fields: list[str] = []  # the instructions of the open fields, which can span paragraphs

    def blocks(self, parent: Element) -> list[FileBlock]:
        parts: list[_Part] = []
        runs: list[Element] = []
        for element in _descendants(parent, W + "p", W + "tbl"):
            if element.tag == W + "tbl":
                parts.append(_Part(self._table(element)))
                continue
            runs += _descendants(element, W + "r", M + "oMath")
            if any(element.find(f"{W}pPr/{W}rPr/{W}{gone}") is not None for gone in ("del", "moveFrom")):
                continue  # its paragraph mark is deleted, so what is left joins the next paragraph
            parts.append(self._paragraph(element, runs))
            runs = []
        parts = _with_tabbed_tables([part for part in parts if part.blocks])
        blocks = [block for part in parts for block in part.blocks]
        nest_items(blocks, [part.indent for part in parts for _ in part.blocks], step=100)
        return blocks

    def _paragraph(self, paragraph: Element, runs: list[Element]) -> _Part:
        styles = self._styles
        visible = [(text, run) for run in runs if (text := self._run_text(paragraph, run))]
        texts = with_raised([(text, styles.is_raised(paragraph, run)) for text, run in visible])
        weighted = [(text, styles.is_on(paragraph, run, "b")) for text, (_, run) in zip(texts, visible, strict=True)]
        block = from_runs(weighted)
        block.stressed = all(styles.is_stressed(paragraph, run) for text, run in visible if text.strip())
        label = self._numbering.next_label(paragraph)
        names = self._styles.names(paragraph)
        attached = [block for run in runs for block in self._attached(run)]
        if label and not block.text and self._open_tables:
            return _Part(
                [FileBlock("paragraph", label.text or label.tick), *attached]
            )  # a cell with only a number or tick
        if not block.text or any(map(_CONTENTS_STYLE.fullmatch, names[:1])):
            return _Part(attached)
        block.size = max(number(self._styles.of_run(paragraph, run, "sz")) for _, run in visible) / 2
        indent = self._styles.indent(paragraph)
        if label:
            block.kind, block.marker, indent = "item", label.text, indent or label.indent
            block.text = f"{label.tick} {block.text}".lstrip()
            block.lead = block.lead and f"{label.tick} {block.lead}".lstrip()
        level = self._styles.heading_level(paragraph)
        if level is not None and (label or len(block.text.split()) <= 30):
            block.kind, block.level = "heading", level
        elif not label and any(name.startswith("list") and name != "list paragraph" for name in names):
            block.kind = "item"
        if names[:1] == ["title"]:
            block.kind, block.level = "heading", TITLE_LEVEL
        rows = [] if label or self._open_tables else tabbed_rows(weighted)
        return _Part([as_list_item(block), *attached], indent, rows)

    def _run_text(self, paragraph: Element, run: Element) -> str:
        if run.tag == M + "oMath":
            return equation(run)
        text, font = "", font_of(self._styles.of_run(paragraph, run, "rFonts"))
        for child in run:
            if child.tag == W + "fldChar":
                self._open_or_close_field(child.get(W + "fldCharType"))
            elif child.tag == W + "instrText" and self._fields:
                self._fields[-1] += child.text or ""
            if not any(field.split()[:1] == ["TOC"] for field in self._fields):
                text += shown(child, font)
        if text and any(self._styles.is_on(paragraph, run, name) for name in ("vanish", "strike", "dstrike")):
            return ""
        return text

    def _open_or_close_field(self, kind: str | None) -> None:
        if kind == "begin":
            self._fields.append("")
        elif kind == "end" and self._fields:
            self._fields.pop()

    def _attached(self, run: Element) -> list[FileBlock]:
        blocks = [block for box in _descendants(run, W + "txbxContent") for block in self.blocks(box)]
        for child in run:
            if (note := self._notes.pop((str(child.tag), child.get(W + "id")), None)) is not None:
                blocks.append(FileBlock("paragraph", f"Note: {joined_text(self.blocks(note))}"))
        return blocks

    def _table(self, table: Element) -> list[FileBlock]:
        rows = [row for row in _descendants(table, W + "tr") if row.find(f"{W}trPr/{W}del") is None]
        self._open_tables += 1
        contents = [[(cell, self.blocks(cell)) for cell in _descendants(row, W + "tc")] for row in rows]
        self._open_tables -= 1
        inner = [block for row in contents for _, blocks in row for block in blocks]
        if all(len(row) < 2 for row in contents):
            return [block for block in inner if block.text]  # a frame around text
        styled = self._styles.has_header_row(table)
        grid: list[list[Cell]] = []
        above: dict[int, Cell] = {}
        for row, cells in zip(rows, contents, strict=True):
            is_header = is_on(row.find(f"{W}trPr/{W}tblHeader")) or (styled and not grid)
            column = min(number(row.find(f"{W}trPr/{W}gridBefore")), 63)
            grid.append([Cell("")] * column)
            for element, blocks in cells:
                cell = _cell(element, blocks, is_header)
                continues = (
                    element.find(f"{W}tcPr/{W}vMerge") is not None and value(element, "tcPr/vMerge") != "restart"
                )
                above[column] = above.get(column, cell) if continues else cell
                grid[-1].append(above[column])
                column += cell.columns
        return table_blocks(grid)


def _cell(element: Element, blocks: list[FileBlock], is_header: bool) -> Cell:
    is_bold = bool(blocks) and all(block.is_bold or block.kind == "heading" for block in blocks)
    return Cell(joined_text(blocks), is_header or is_bold, max(number(element.find(f"{W}tcPr/{W}gridSpan")), 1))
