"""Word files as they read with every tracked change accepted."""

import re
from collections.abc import Iterator

from rag.readers.blocks import TITLE_LEVEL, Block, Content, as_list_item, from_runs, nest_items, plain
from rag.readers.metadata import fields_in_margins
from rag.readers.tables import Cell, joined_text, table_blocks
from rag.readers.word.numbering import Numbering
from rag.readers.word.package import Element, Package, W, is_on, number, value
from rag.readers.word.styles import Styles

_FALLBACK = "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback"  # repeats a text box
_PASSED_OVER = {W + "del", W + "moveFrom", W + "pPr", W + "sdtPr", _FALLBACK}
_CHARACTERS = {W + "tab": " ", W + "ptab": " ", W + "br": "\n", W + "cr": "\n", W + "noBreakHyphen": "-"}
_MARGIN_TEXT = (W + "t", W + "tab", W + "ptab")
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
    warnings = []
    if package.document.find(f".//{W}altChunk") is not None:
        warnings.append("Text embedded from another file was not read. Open the file in Word and save it again.")
    return Content(blocks, fields_in_margins(margins), package.title, warnings)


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

    def blocks(self, parent: Element) -> list[Block]:
        blocks: list[Block] = []
        indents: list[float] = []
        runs: list[Element] = []
        for element in _descendants(parent, W + "p", W + "tbl"):
            if element.tag == W + "tbl":
                found, indent = self._table(element), 0
            else:
                runs += _descendants(element, W + "r")
                if any(element.find(f"{W}pPr/{W}rPr/{W}{gone}") is not None for gone in ("del", "moveFrom")):
                    continue  # its paragraph mark is deleted, so what is left joins the next paragraph
                (found, indent), runs = self._paragraph(element, runs), []
            blocks += found
            indents += [indent] * len(found)
        nest_items(blocks, indents, step=100)
        return blocks

    def _paragraph(self, paragraph: Element, runs: list[Element]) -> tuple[list[Block], int]:
        """The paragraph, followed by its text boxes and notes; and its indent."""
        shown = [(text, run) for run in runs if (text := self._run_text(paragraph, run))]
        block = from_runs([(text, self._styles.is_on(paragraph, run, "b")) for text, run in shown])
        label = self._numbering.next_label(paragraph)
        names = self._styles.names(paragraph)
        attached = [block for run in runs for block in self._attached(run)]
        if label and not block.text and self._open_tables:
            return [Block("paragraph", label.text), *attached], 0  # a cell that holds only its row's number
        if not block.text or any(map(_CONTENTS_STYLE.fullmatch, names[:1])):
            return attached, 0
        block.size = max(number(self._styles.of_run(paragraph, run, "sz")) for _, run in shown) / 2
        indent = self._styles.indent(paragraph)
        if label:
            block.kind, block.marker, indent = "item", label.text, indent or label.indent
        level = self._styles.heading_level(paragraph)
        if level is not None and (label or len(block.text.split()) <= 30):
            block.kind, block.level = "heading", level
        elif not label and any(name.startswith("list") and name != "list paragraph" for name in names):
            block.kind = "item"
        if names[:1] == ["title"]:
            block.kind, block.level = "heading", TITLE_LEVEL
        return [as_list_item(block), *attached], indent

    def _run_text(self, paragraph: Element, run: Element) -> str:
        text = ""
        for child in run:
            if child.tag == W + "fldChar":
                self._open_or_close_field(child.get(W + "fldCharType"))
            elif child.tag == W + "instrText" and self._fields:
                self._fields[-1] += child.text or ""
            elif not any(field.split()[:1] == ["TOC"] for field in self._fields):
                text += (child.text or "") if child.tag == W + "t" else _CHARACTERS.get(str(child.tag), "")
        if text and any(self._styles.is_on(paragraph, run, name) for name in ("vanish", "strike", "dstrike")):
            return ""
        return "" if text.isdecimal() and value(run, "rPr/vertAlign") == "superscript" else text

    def _open_or_close_field(self, kind: str | None) -> None:
        if kind == "begin":
            self._fields.append("")
        elif kind == "end" and self._fields:
            self._fields.pop()

    def _attached(self, run: Element) -> list[Block]:
        blocks = [block for box in _descendants(run, W + "txbxContent") for block in self.blocks(box)]
        for child in run:
            if (note := self._notes.pop((str(child.tag), child.get(W + "id")), None)) is not None:
                blocks.append(Block("paragraph", f"Note: {joined_text(self.blocks(note))}"))
        return blocks

    def _table(self, table: Element) -> list[Block]:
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


def _cell(element: Element, blocks: list[Block], is_header: bool) -> Cell:
    is_bold = bool(blocks) and all(block.is_bold or block.kind == "heading" for block in blocks)
    return Cell(joined_text(blocks), is_header or is_bold, max(number(element.find(f"{W}tcPr/{W}gridSpan")), 1))
