"""What is printed on the pages but is not the document's text: running headers, page numbers, contents."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence

from rag.readers.outline import CONTENTS_HEADING
from rag.readers.pdf.lines import Line, body_size

_MARGIN = 0.15  # of the page's height, at top and bottom
_OUTER_MARGIN = 0.07
_PAGE_NUMBER = re.compile(r"[-– ]*(?:(\d{1,4})|[ivx]{1,5})(?: ?(?:/|of) ?\d+)?[-– ]*", re.IGNORECASE)
_PAGE_LABEL = re.compile(r"(?:^|[|·•–-] )page \d+(?: ?(?:/|of) ?\d+)?(?:$| [|·•–-])|^\d+ \| p ?a ?g ?e$", re.IGNORECASE)
_LEADER = re.compile(r"(?:[.·_…] ?){4}\s*(?:\d{1,4}|[ivx]+|[IVX]+)$")
_ENDS_IN_PAGE = re.compile(r"\D\s(\d{1,3}|[ivx]+)$")


def split_margins(pages: Sequence[list[Line]]) -> tuple[list[list[Line]], list[str]]:
    """The pages without their headers and footers, and the text of those."""
    body = body_size(line for page in pages for line in page)
    edges = [line for page in pages for line in _edge_lines(page, body)]
    repeats = Counter(map(_pattern, edges))
    # A header that names the chapter changes, but always stands at a height where only headers do.
    heights: dict[tuple[int, float], list[bool]] = defaultdict(list)
    for line in edges:
        heights[_pattern(line)[1:]].append(repeats[_pattern(line)] > 1)
    # A bare number may be a table's cell. Page numbers keep step with the pages.
    offsets = Counter([0, *(_page_offset(line) for line in edges)])
    margins = {}
    for line in edges:
        at_height = heights[_pattern(line)[1:]]
        is_running = sum(at_height) > len(at_height) / 2 and len(at_height) >= min(len(pages) * 0.4, 6)
        is_numbered = _page_offset(line) is not None and offsets[_page_offset(line)] > 1
        is_small_print = line.size < body and _from_edge(line) < _OUTER_MARGIN and len(pages) < 3
        if is_running or is_numbered or is_small_print or any(_PAGE_LABEL.search(part.text) for part in line.pieces):
            margins[id(line)] = " | ".join(piece.text for piece in line.pieces)
    running = {_pattern(line) for line in edges if id(line) in margins}
    kept = [[line for line in page if _pattern(line) not in running] for page in pages]
    return kept, list(margins.values())


def _edge_lines(page: list[Line], body: float) -> list[Line]:
    """The few lines at the top and bottom that white space, or small type, sets apart from the text."""
    ordered = sorted(page, key=lambda line: line.y)
    found: dict[int, Line] = {}
    for inwards in (ordered, ordered[::-1]):
        for count, line in enumerate(inwards[:4], start=1):
            if _from_edge(line) > _MARGIN or (line.size > body * 1.1 and _from_edge(line) > _OUTER_MARGIN):
                break
            gap = abs(inwards[count].y - line.y) / body if count < len(inwards) else 99
            is_table_row = len(line.pieces) > 1 and gap < 3 and len(inwards[count].pieces) == len(line.pieces)
            if (gap > 1.9 or line.size < body * 0.9) and not is_table_row and not _is_table_header(line, body):
                found |= {id(outer): outer for outer in inwards[:count]}
    return list(found.values())


def _is_table_header(line: Line, body: float) -> bool:
    return len(line.pieces) > 1 and line.bold and line.size >= body


def _from_edge(line: Line) -> float:
    return min(line.y, line.drawing.height - line.y) / max(line.drawing.height, 1)


def _pattern(line: Line) -> tuple[str, int, float]:
    """The line with its page number masked, its height and its size. A sentence's figures are not page numbers."""
    is_sentence = line.text.endswith(".") and "page" not in line.text.lower()
    text = line.text if is_sentence else re.sub(r"\d+", "0", line.text)
    is_above = line.y * 2 < line.drawing.height
    return text, round(_from_edge(line) * (300 if is_above else -300)), line.size


def _page_offset(line: Line) -> int | None:
    """For a line that is only a number: how far it is from the page's place in the file."""
    match = _PAGE_NUMBER.fullmatch(line.text)
    return None if not match else line.page - int(match[1]) if match[1] else 0


def without_contents(lines: list[Line]) -> list[Line]:
    """Drop a contents list that gives page numbers. One that does not is found later, as in any format."""
    dropped: set[int] = set()
    for start, line in enumerate(lines):
        is_heading = bool(CONTENTS_HEADING.fullmatch(line.text))
        if start not in dropped and (is_heading or _LEADER.search(line.text)):
            pages, end = _entries(lines, start + is_heading)
            points_ahead = pages == sorted(pages) and len(pages) > 2 and pages[-1] <= lines[-1].page
            if (is_heading and len(pages) > 1) or points_ahead:
                dropped.update(range(start, end))
    return [line for index, line in enumerate(lines) if index not in dropped]


def _entries(lines: Sequence[Line], start: int) -> tuple[list[int], int]:
    """The page numbers of the entries that start here, and the line after them. An entry may wrap once or twice."""
    pages: list[int] = []
    end = start
    for index in range(start, len(lines)):
        line = lines[index]
        if index - end > 2 or (index > end and line.page != lines[end].page):
            break
        if _LEADER.search(line.text) or (len(line.pieces) > 1 and _ENDS_IN_PAGE.search(line.text)):
            page = int(match[0]) if (match := re.search(r"\d+$", line.text)) else 0
            if pages and page < pages[-1] and index > end:
                break
            pages.append(page)
            end = index + 1
        elif line.text.endswith("."):
            break
    return pages, end
