"""Putting other people's text into Markdown so that it stays text."""

import re
from collections.abc import Iterable, Sequence

# Only what could open markup is escaped, so that the raw text stays readable in a terminal.
_INLINE_MARKUP = re.compile(r"[\\`*\[\]<|~]|(?<!\w)_|_(?!\w)|&(?=#?\w+;)")
_BLOCK_MARKUP = re.compile(r"^(?:[#>]|[-+=]+(?=\s|$))")


def escape(text: object) -> str:
    """One line of Markdown that shows exactly this text."""
    line = _INLINE_MARKUP.sub(r"\\\g<0>", " ".join(str(text).split()))
    return _BLOCK_MARKUP.sub(r"\\\g<0>", line)


def table(columns: Sequence[object], rows: Iterable[Sequence[object]]) -> str:
    def line(cells: Sequence[object]) -> str:
        return "| " + " | ".join("" if cell is None else escape(cell) for cell in cells) + " |"

    return "\n".join([line(columns), "|" + "---|" * len(columns), *map(line, rows)])
