"""Converts Markdown to Slack rich text, whose `text` elements are literal and so cannot make mentions or links."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from markdown_it.tree import SyntaxTreeNode

from web.views.prose import MARKDOWN

Json = dict[str, Any]

BLOCK_SIZE = 2900  # characters, with `_RUN_SIZE` for each change of style
_RUN_SIZE = 60
_STYLES = {"strong": "bold", "em": "italic", "code_inline": "code"}
_PLAIN, _QUOTE, _FIXED = "rich_text_section", "rich_text_quote", "rich_text_preformatted"


@dataclass(frozen=True)
class _Run:
    text: str
    styles: frozenset[str] = frozenset()


def from_markdown(markdown: str) -> list[Json]:
    nodes = SyntaxTreeNode(MARKDOWN.parse(markdown)).children
    return [block for node in nodes for block in _blocks(_kind_of(node), list(_runs(node)))]


def from_plain(text: str, bold: bool = False) -> list[Json]:
    return list(_blocks(_PLAIN, [_Run(text, frozenset(["bold"] * bold))]))


def words_of(block: Json) -> str:
    is_text = block["type"] == "rich_text"
    return "".join(run["text"] for part in block["elements"] for run in part["elements"]) if is_text else ""


def _kind_of(node: SyntaxTreeNode) -> str:
    return {"blockquote": _QUOTE, "table": _FIXED, "fence": _FIXED, "code_block": _FIXED}.get(node.type, _PLAIN)


def _runs(node: SyntaxTreeNode, styles: frozenset[str] = frozenset(), indent: str = "") -> Iterator[_Run]:
    if style := "bold" if node.type == "heading" else _STYLES.get(node.type):
        styles |= {style}
    if node.type == "table":
        yield _Run(_aligned(node))
    elif node.type in ("softbreak", "hardbreak"):
        yield _Run("\n" + indent)
    elif not node.children:
        yield _Run(node.content, styles)
    else:
        for position, child in enumerate(node.children):
            if position and child.block:
                yield _Run("\n" + indent)
            if child.type == "list_item":
                yield _Run(f"{child.info}{child.markup} " if node.type == "ordered_list" else "• ")
            yield from _runs(child, styles, indent + "    " * (child.type == "list_item"))


def _aligned(table: SyntaxTreeNode) -> str:
    rows = [
        ["".join(run.text for run in _runs(cell)) for cell in row.children]
        for part in table.children
        for row in part.children
    ]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)


def _blocks(kind: str, runs: Sequence[_Run]) -> Iterator[Json]:
    """Pack the runs into as many blocks as needed. Yields none for empty text, which Slack rejects."""
    held: list[Json] = []
    room = BLOCK_SIZE
    for run in runs:
        for text in _pieces(run.text):
            if held and len(text) + _RUN_SIZE > room:
                yield {"type": "rich_text", "elements": [{"type": kind, "elements": held}]}
                held, room = [], BLOCK_SIZE
            style = {"style": dict.fromkeys(sorted(run.styles), True)} if run.styles else {}
            held.append({"type": "text", "text": text, **style})
            room -= len(text) + _RUN_SIZE
    if held:
        yield {"type": "rich_text", "elements": [{"type": kind, "elements": held}]}


def _pieces(text: str) -> Iterator[str]:
    """Split text to fit a block, at a line break or else a space, so that no number is cut in half."""
    longest = BLOCK_SIZE - _RUN_SIZE
    while len(text) > longest:
        cut = text.rfind("\n", 0, longest) + 1 or text.rfind(" ", 0, longest) + 1 or longest
        yield text[:cut]
        text = text[cut:]
    if text:
        yield text
