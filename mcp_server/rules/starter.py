"""The commented rules.yaml that a company starts from."""

import textwrap
from collections.abc import Sequence
from pathlib import Path

from rag.documents import Document

MOST_CLAUSES_LISTED = 300
EXCERPT_LENGTH = 110


def starter_file(documents: Sequence[Document]) -> str:
    """The template, and below it the ids of the clauses that state a figure, to copy from."""
    text = Path(__file__).with_name("template.yaml").read_text(encoding="utf-8")
    lines = [
        f"#   {_printable(clause.id)}\n#       {textwrap.shorten(_printable(passage.text), EXCERPT_LENGTH)}"
        for document in documents
        for clause in document.clauses
        for passage in [each for each in clause.passages if any(map(str.isdigit, each.text))][:1]
    ]
    if not lines:
        return text
    more = len(lines) - MOST_CLAUSES_LISTED
    listing = lines[:MOST_CLAUSES_LISTED] + [f"#   and {more} more; every citation shows its clause's id"] * (more > 0)
    return "\n".join([text, "# The clauses of your policies that state a figure:", *listing, ""])


def _printable(text: str) -> str:
    """A line break would end the comment, and YAML refuses control characters."""
    return "".join(character if character.isprintable() else " " for character in text)
