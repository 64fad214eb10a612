"""Markdown as HTML that can load nothing and lead nowhere: no raw HTML, images or links."""

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode
from markupsafe import Markup

_MARKDOWN = (
    MarkdownIt("commonmark", {"html": False, "breaks": True})
    .enable("table")
    .disable(["image", "link", "autolink", "reference"])
)


def prose(text: str) -> Markup:
    return html_of(blocks_of(text))


def blocks_of(text: str) -> list[SyntaxTreeNode]:
    return SyntaxTreeNode(_MARKDOWN.parse(text)).children


def html_of(blocks: list[SyntaxTreeNode]) -> Markup:
    tokens = [token for block in blocks for token in block.to_tokens()]
    return Markup(_MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {}))


def words_of(block: SyntaxTreeNode) -> str:
    """Its text without markup, for comparing."""
    pieces = (" " if not node.content else node.content for node in block.walk() if node.type in _READABLE)
    return " ".join("".join(pieces).split())


_READABLE = ("text", "code_inline", "softbreak", "hardbreak")
