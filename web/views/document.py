"""A policy document laid out for reading, with the cited words marked."""

import re
from dataclasses import dataclass, field
from typing import Any

from markupsafe import Markup, escape

_ELLIPSIS = re.compile(r"\s*(?:\[…\]|…|\.\.\.)\s*")
_SHORTEST_MARK = 4


@dataclass
class ShownBlock:
    kind: str  # heading, paragraph, item or table
    html: Markup = field(default_factory=Markup)
    depth: int = 0
    marker: str = ""  # a clause's number, or a list item's
    headers: list[str] = field(default_factory=list)
    rows: list[list[Markup]] = field(default_factory=list)


@dataclass(frozen=True)
class ClauseView:
    is_cited: bool
    page: int | None
    blocks: list[ShownBlock]
    is_scanned: bool


@dataclass(frozen=True)
class DocumentView:
    facts: dict[str, Any]
    clauses: list[ClauseView]
    has_changed: bool  # the cited clause or words are no longer there
    page: int | None  # of a PDF: where the cited words are


def document_view(document: dict[str, Any], cited: str, quotes: list[str]) -> DocumentView:
    pieces = [piece for quote in quotes for piece in _ELLIPSIS.split(quote.strip()) if len(piece) >= _SHORTEST_MARK]
    clauses: list[ClauseView] = []
    above: list[str] = []
    parts = document.get("clause_parts") if document.get("clause_id") == cited else None
    cited_passages: list[dict[str, Any]] = []
    for clause in document["clauses"]:
        is_cited = clause["id"] in (parts or [cited])
        blocks = _headings(above, clause["headings"]) + _passages(clause["passages"], pieces if is_cited else [])
        _put_number(clause.get("number"), blocks)
        is_scanned = any(passage.get("scanned") for passage in clause["passages"])
        clauses.append(ClauseView(is_cited, clause.get("page"), blocks, is_scanned))
        above = clause["headings"]
        cited_passages += clause["passages"] if is_cited else []
    text = " ".join(passage["text"] for passage in cited_passages)
    is_found = not cited or (bool(cited_passages) and all(piece in text for piece in pieces))
    quoted = [passage for passage in cited_passages if _spans(passage["text"], pieces)] or cited_passages
    page = quoted[0].get("page") if quoted else 1 if clauses and clauses[0].page else None
    return DocumentView(document, clauses, not is_found, page)


def _headings(above: list[str], headings: list[str]) -> list[ShownBlock]:
    new = [depth for depth in range(len(headings)) if headings[: depth + 1] != above[: depth + 1]]
    return [ShownBlock("heading", escape(headings[depth]), depth) for depth in new]


def _put_number(number: str | None, blocks: list[ShownBlock]) -> None:
    """Put the clause's number on its own heading if it has one, or else on its first block."""
    headings = [block for block in blocks if block.kind == "heading"]
    if number and headings and headings[-1].depth >= number.count("."):
        headings[-1].marker = number
    elif number and (first := next((block for block in blocks if block.kind != "heading"), None)):
        first.marker = f"{number} {first.marker}".strip()


def _passages(passages: list[dict[str, Any]], pieces: list[str]) -> list[ShownBlock]:
    blocks: list[ShownBlock] = []
    for passage in passages:
        if passage["kind"] != "row" or not passage.get("cells"):
            kind = "item" if passage["kind"] == "item" else "paragraph"
            blocks.append(
                ShownBlock(kind, _marked(passage["text"], pieces), passage.get("depth", 0), passage.get("marker", ""))
            )
            continue
        headers = passage.get("headers", [])
        if not blocks or blocks[-1].kind != "table" or blocks[-1].headers != headers:
            blocks.append(ShownBlock("table", headers=headers))
        is_quoted = bool(_spans(passage["text"], pieces))
        blocks[-1].rows.append([_mark(cell) if is_quoted else escape(cell) for cell in passage["cells"]])
    return blocks


def _spans(text: str, pieces: list[str]) -> list[tuple[int, int]]:
    if any(text in piece for piece in pieces):  # a quote that runs over several passages
        return [(0, len(text))]
    return sorted((start, start + len(piece)) for piece in pieces if (start := text.find(piece)) >= 0)


def _marked(text: str, pieces: list[str]) -> Markup:
    html, done = Markup(), 0
    for start, end in _spans(text, pieces):
        if end > done:
            html += escape(text[done:start]) + _mark(text[max(start, done) : end])
            done = end
    return html + text[done:]


def _mark(text: str) -> Markup:
    return Markup("<mark>{}</mark>").format(text)
