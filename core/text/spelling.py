"""Mending slips of the finger."""

from collections.abc import Sequence

from rapidfuzz import process
from rapidfuzz.distance import OSA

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
