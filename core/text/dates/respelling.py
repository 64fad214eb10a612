"""Dates in words or with slips of the finger, rewritten as the date patterns expect them."""

import re
from dataclasses import dataclass

from rapidfuzz import process
from rapidfuzz.distance import OSA

from core.text.calendar_words import MONTH, MONTHS, WEEKDAYS
from core.text.numbers import ORDINALS, number_of
from core.text.words import either

_LONG_NAMES = [name for name in (*MONTHS, *WEEKDAYS, "thanksgiving", "christmas") if len(name) > 5]
_DAY_IN_WORDS = rf"(?:(?:twenty|thirty)[- ])?{either(ORDINALS)}"
_NOT_A_DAY = r"(?! (?!of\b|to\b|and\b|until\b|till\b|through\b|off\b|as\b|" + MONTH + r")[a-z])"
_REWRITTEN = re.compile(rf"(?P<day>(?<= ){_DAY_IN_WORDS}{_NOT_A_DAY})|(?P<word>\b[a-z]{{5,}}\b)")
_BESIDE_A_MONTH = re.compile(MONTH)


@dataclass(frozen=True)
class Respelt:
    text: str
    origins: list[int]  # where each character, and the end, stood before


def respelt(text: str) -> Respelt:
    new, origins, done = "", [], 0
    for match in _REWRITTEN.finditer(text):
        spelling = _day_number(match) if match["day"] else _calendar_word(match[0])
        if spelling != match[0]:
            new += text[done : match.start()] + spelling
            origins += [*range(done, match.start()), *[match.start()] * len(spelling)]
            done = match.end()
    return Respelt(new + text[done:], [*origins, *range(done, len(text) + 1)])


def _day_number(match: re.Match[str]) -> str:
    if not _BESIDE_A_MONTH.search(match.string[max(match.start() - 30, 0) : match.end() + 30]):
        return match[0]
    return f"{number_of(match[0]):.0f}th"


def _calendar_word(word: str) -> str:
    slips = 1 if len(word) < 8 else 2
    found = process.extractOne(word, _LONG_NAMES, scorer=OSA.distance, score_cutoff=slips)
    return found[0] if found and word[:2] == found[0][:2] and word != found[0] + "s" else word
