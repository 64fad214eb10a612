"""Dates in words, in shorthand or with slips of the finger, rewritten as the date patterns expect them."""

import re
from functools import lru_cache
from pathlib import Path

from core.datafile import load_yaml
from core.text.calendar_words import MONTH, MONTHS, WEEKDAYS
from core.text.numbers import ORDINALS, number_of
from core.text.spelling import near
from core.text.words import either

_DATA = load_yaml(Path(__file__).with_name("spellings.yaml"))
_EXPECTED: list[str] = list(_DATA["rewritten"])
_LONG_NAMES = [name for name in (*MONTHS, *WEEKDAYS, "thanksgiving", "christmas") if len(name) > 5]
_NOT_A_DAY = rf"(?! (?!(?:of|to|and|until|till|through|off|as)\b|{MONTH})[a-z])"
_ORDINAL_DOT = re.compile(rf"(?<=\d)\.(?= ?(?:to|until|-|and) ?\d\d?\. ?{MONTH})")  # "5. to 9. October"
_REWRITTEN = re.compile(
    rf"\b(?:{'|'.join(f'({typed})' for typed in _DATA['rewritten'].values())}"
    rf"|(?P<no_date>{'|'.join(_DATA['no_dates'].values())})"
    rf"|(?P<day>(?<= )(?:(?:twenty|thirty)[- ])?{either(ORDINALS)}{_NOT_A_DAY})|(?P<word>[a-z]{{5,}}))\b"
)


def respelt(text: str) -> tuple[str, list[int]]:
    """The new text, and where each of its characters, and its end, stood before."""
    new, origins, done = "", [], 0
    text = _ORDINAL_DOT.sub(" ", text)
    for match in _REWRITTEN.finditer(text):
        if (spelling := _spelling(match)) != match[0]:
            new += text[done : match.start()] + spelling
            origins += [*range(done, match.start()), *[match.start()] * len(spelling)]
            done = match.end()
    return new + text[done:], [*origins, *range(done, len(text) + 1)]


def _spelling(match: re.Match[str]) -> str:
    if match["word"]:
        return _calendar_word(match[0])
    if match["day"]:
        day, nearby = number_of(match[0]), match.string[max(match.start() - 30, 0) : match.end() + 30]
        return f"{day:.0f}th" if day > 10 or re.search(rf"\b{MONTH}", nearby) else match[0]
    return "~" if match["no_date"] else _EXPECTED[(match.lastindex or 0) - 1]


@lru_cache(4096)
def _calendar_word(word: str) -> str:
    name = next(iter(near(word, _LONG_NAMES)), word)
    return name if word[:2] == name[:2] and word != name + "s" else word
