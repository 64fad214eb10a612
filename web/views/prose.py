"""Renders Markdown as safe HTML, with no raw HTML, images or links."""

from markdown_it import MarkdownIt
from markupsafe import Markup

MARKDOWN = (
    MarkdownIt("commonmark", {"html": False, "breaks": True})
    .enable("table")
    .disable(["image", "link", "autolink", "reference"])
)


def prose(text: str) -> Markup:
    return Markup(MARKDOWN.render(text))
