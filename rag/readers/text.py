"""Plain text: hard-wrapped or not, with underlined or capital headings, lists and aligned tables."""

import re

from core.encoding import decode_text
from rag.readers.blocks import BULLET, CLAUSE_START, LIST_MARKER, Content, FileBlock, as_list_item, nest_items, plain
from rag.readers.metadata import fields_in
from rag.readers.outline import is_title
from rag.readers.text_tables import TABLE_RULE, table_at
from rag.readers.wrapping import LineJoiner

_RULE = re.compile(r"\s*([=\-~*_#^─═])\1{2,}\s*")
_FRAMED = re.compile(r"(#{1,6}) +(.+?)[ #]*|([=*-]{2,}) *(\w.*?) *\3")
_PAGE_NUMBER = re.compile(r"\s*(?:page \d+(?: of \d+)?|- \d+ -)\s*", re.IGNORECASE)
_UNWRAPPED = 135  # lines longer than this are whole paragraphs


def read(data: bytes) -> Content:
    return Content(blocks_of(decode_text(data)))


def blocks_of(text: str, headings: bool = True) -> list[FileBlock]:
    lines = [line.rstrip() for line in text.replace("\xa0", " ").splitlines() if not _PAGE_NUMBER.fullmatch(line)]
    return _TextReader(lines, headings).read()


class _TextReader:
    def __init__(self, lines: list[str], headings: bool) -> None:
        self._lines = lines
        self._finds_headings = headings
        self._joiner = LineJoiner("\n".join(lines))
        self._styles: list[str] = []  # of headings: the first one met is the outermost
        lengths = sorted(
            len(line) for line in lines if line and not _RULE.fullmatch(line) and "   " not in line.strip()
        )
        self._width = max(lengths[len(lengths) * 9 // 10] if lengths else 0, 30)

    def read(self) -> list[FileBlock]:
        blocks: list[FileBlock] = []
        indents: list[float] = []
        index = 0
        while index < len(self._lines):
            line = self._lines[index]
            if not line or _RULE.fullmatch(line):
                index += 1
                continue
            found, index = table_at(self._lines, index) or self._heading(index) or self._paragraph(index)
            blocks += found
            indents += [_indent(line)] * len(found)
        nest_items(blocks, indents, step=1)
        return blocks

    def _line(self, index: int) -> str:
        return self._lines[index] if 0 <= index < len(self._lines) else ""

    def _heading(self, index: int) -> tuple[list[FileBlock], int] | None:
        text, above, below = plain(self._lines[index]), self._line(index - 1), self._line(index + 1)
        if not self._finds_headings or len(text) > 120 or fields_in(text):
            return None
        if framed := _FRAMED.fullmatch(text):
            style, text = framed[1] or framed[3], framed[2] or framed[4]
        elif (rule := _RULE.fullmatch(below)) and is_title(text):
            style = rule[1] * (2 if above == below else 1) + " rule"
        elif _is_capitals(text) and not self._continues(above, text) and not self._continues(text, below):
            style = "capitals"
        else:
            return None
        if style not in self._styles:
            self._styles.append(style)
        return [FileBlock("heading", text.rstrip(":"), level=min(self._styles.index(style) + 1, 9))], index + 1

    def _paragraph(self, start: int) -> tuple[list[FileBlock], int]:
        end = start + 1
        while self._continues(self._line(end - 1), self._line(end)) and not _RULE.fullmatch(self._line(end + 1)):
            end += 1
        while end < len(self._lines) and self._line(end).strip()[:1].islower() and not _starts_item(self._line(end)):
            end += 1
        lines = [line.strip() for line in self._lines[start:end]]
        text = plain("".join(map(self._joiner.continued, lines, lines[1:])) + lines[-1])
        block = as_list_item(FileBlock("paragraph", text))
        if self._finds_headings and len(lines) == 1 and block.kind == "paragraph" and self._is_bare_heading(start):
            block.lead = block.text  # as a bold line would be
        return [block] if block.text else [], end

    def _is_bare_heading(self, index: int) -> bool:
        """Whether the line is an unmarked heading: a few words after a blank line, or above a paragraph."""
        text, above, below = plain(self._line(index)), self._line(index - 1), self._line(index + 1)
        if not is_title(text) or len(text.split()) > 7 or ":" in text or not text[:1].isupper():
            return False
        following = (below or self._line(index + 2)).strip()
        heads_text = len(following.split()) > 7 or following.endswith((".", ":")) or _starts_item(following)
        return heads_text and (not above or above.endswith("."))

    def _continues(self, line: str, following: str) -> bool:
        """Whether the line ended only because the next word did not fit."""
        text = following.strip()
        if not line or not text or _RULE.fullmatch(line) or _RULE.fullmatch(text) or BULLET.match(text):
            return False
        if TABLE_RULE.fullmatch(text) or (line.endswith(":") and re.search(r"\S(?:\t|  +|.?\| )\S", text)):
            return False
        is_full = self._width < _UNWRAPPED and len(line) + len(text.split()[0]) + 1 > self._width * 0.85
        if LIST_MARKER.match(text) or CLAUSE_START.match(text):
            same_list = _starts_item(line) and _indent(following) <= _indent(line)
            return is_full and line[-1] not in ".:;?)" and not same_list and _indent(following) == _indent(line)
        if text[0].islower() or line.endswith(","):
            return True
        if _is_capitals(text) and not _is_capitals(line) and line[-1] in ".:":
            return False
        hangs = _starts_item(line) and _indent(following) > _indent(line) and not is_title(line.strip())
        return hangs or (is_full and not fields_in(text) and not re.match(r"[QA]:", text))


def _indent(line: str) -> int:
    return len(line.expandtabs()) - len(line.expandtabs().lstrip())


def _starts_item(line: str) -> bool:
    return any(pattern.match(line.strip()) for pattern in (BULLET, LIST_MARKER, CLAUSE_START))


def _is_capitals(text: str) -> bool:
    return text.isupper() and sum(map(str.isalpha, text)) > 2 and is_title(text) and not BULLET.match(text)
