"""Mending slips of the finger."""

from collections.abc import Container, Iterable, Sequence
from functools import lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from core.text.words import Word

_VOWELS = set("aeiouy")


def near(word: str, vocabulary: Sequence[str], two_slips_from: int = 8, limit: int = 5) -> dict[str, int]:
    """Known words within a slip of this one, or two if it is long, and how many. Nearest first, then as listed."""
    slips = 1 if len(word) < two_slips_from else 2
    found = process.extract(word, vocabulary, scorer=OSA.distance, score_cutoff=slips, limit=limit)
    return {known: int(distance) for known, distance, _ in found}


def respell(word: str, vocabulary: Sequence[str]) -> str:
    """The known word that this is a slip of the finger from. A changed consonant usually makes another real word."""
    if len(word) < 5:
        return word
    for known in near(word, vocabulary, two_slips_from=len(word) + 1):
        changed = {letter for pair in zip(word, known, strict=False) if pair[0] != pair[1] for letter in pair}
        swapped = sorted(word) == sorted(known)
        slipped = len(known) >= 6 and (len(word) != len(known) or changed <= _VOWELS)
        if word[0] == known[0] and (swapped or slipped):
            return known
    return word


class Respeller:
    """Respells words towards one vocabulary, and remembers the latest. Words in `leaves_alone` never change."""

    def __init__(self, vocabulary: Iterable[str], leaves_alone: Container[str] = ()) -> None:
        known = sorted(vocabulary)
        self.word = lru_cache(1024)(lambda word: word if word in leaves_alone else respell(word, known))

    def words(self, words: Iterable[Word]) -> list[Word]:
        return [Word(self.word(word.plain), word.start, word.end) if len(word.plain) > 4 else word for word in words]
