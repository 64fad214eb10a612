"""The word lists of grammar.yaml, as tests on lower-case text."""

import re
from functools import cache
from pathlib import Path

from core.datafile import load_yaml
from core.text.words import Word

_LISTS: dict[str, str] = load_yaml(Path(__file__).with_name("grammar.yaml"))
_NEAR = 60  # characters


@cache
def any_of(name: str) -> str:
    """A pattern for any one phrase of the list."""
    phrases = sorted(_LISTS[name].split(", "), key=len, reverse=True)
    return r"\b(?:" + "|".join(re.escape(phrase).replace(r"\*", r"\w*") for phrase in phrases) + r")(?![\w'])"


def holds(name: str, text: str) -> bool:
    return bool(re.search(any_of(name), text))


def spans_of(name: str, text: str) -> list[Word]:
    return [Word(found[0], *found.span()) for found in re.finditer(any_of(name), text)]


def comes_before(name: str, text: str, position: int) -> bool:
    nearby = text[max(position - _NEAR, 0) : position]
    return bool(re.search(rf"{any_of(name)} (?:on )?(?:the |an? |that |about |like |only |fully )?$", nearby))


def comes_after(name: str, text: str, position: int) -> bool:
    return bool(re.match(rf"'?s?[ /-]{any_of(name)}", text[position:]))
