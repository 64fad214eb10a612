"""Joining lines that were wrapped to fit a page."""

import re

_WORD = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)*")
_BROKEN_WORD = re.compile(r"(?<![^\W\d_])([^\W\d_]+)-\n\s*([a-z]+)")
_OPEN_ADDRESS = re.compile(r"(?:://|www\.|\w\.\w+/)\S*[/=_-]$")


class LineJoiner:
    """Whether a hyphen at a line's end belongs to the word is judged by the rest of the document."""

    def __init__(self, text: str) -> None:
        self._words = set(_WORD.findall(text.lower()))
        broken = _BROKEN_WORD.findall(text.lower())
        self._hyphenates = sum(head + tail in self._words for head, tail in broken) > len(broken) / 5

    def continued(self, line: str, following: str) -> str:
        """`line`, ending so that `following` can be appended to it."""
        last = line.rsplit(" ", 1)[-1]
        if line.endswith("\xad") or (_OPEN_ADDRESS.search(last) and not following[:1].isupper()):
            return line
        if not re.search(r"\w[-–—]$", last) or re.match(r"(?:and|or|to) ", following):
            return line + " "
        match = _BROKEN_WORD.search(f"{last}\n{following}")
        if not match or f"{match[1]}-{match[2]}".lower() in self._words:
            return line
        is_one_word = (match[1] + match[2]).lower() in self._words or (self._hyphenates and last.count("-") == 1)
        return line[:-1] if is_one_word else line
