"""Mending slips of the finger."""

from collections.abc import Sequence

from rapidfuzz import process
from rapidfuzz.distance import OSA

_VOWELS = set("aeiouy")


def respell(word: str, vocabulary: Sequence[str]) -> str:
    """The known word that this is a slip of the finger from. A changed consonant usually makes another real word."""
    if len(word) < 5:
        return word
    for known, distance, _ in process.extract(word, vocabulary, scorer=OSA.distance, score_cutoff=1):
        if distance == 0:
            break
        changed = {letter for pair in zip(word, known, strict=False) if pair[0] != pair[1] for letter in pair}
        swapped = sorted(word) == sorted(known)
        slipped = len(known) >= 6 and (len(word) != len(known) or changed <= _VOWELS)
        if word[0] == known[0] and (swapped or slipped):
            return known
    return word
