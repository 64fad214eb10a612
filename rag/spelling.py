"""Mending typing mistakes, towards the words of the documents and the thesaurus."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable

from core.text.spelling import near
from core.text.words import STOP_WORDS, stem

_CANDIDATE = re.compile(r"\b[A-Za-z][a-z]{3,24}\b(?!['’])")
_ENDING = re.compile(r"(?<=...)(s|ed|ing|er|ers)$")
_TWO_MISTAKES_FROM = 9  # letters


class Speller:
    def __init__(self, counts: Counter[str], is_common: Callable[[str], bool] | None = None) -> None:
        self._is_common = is_common
        self._stems = {stem(word) for word in counts}
        self._by_initial: dict[str, list[str]] = defaultdict(list)
        for word, _ in counts.most_common():  # of two words as near, the more frequent is found first
            self._by_initial[word[0]].append(word)

    def correct(self, text: str) -> str:
        return _CANDIDATE.sub(lambda found: self._nearest(found[0].lower()) or found[0], text)

    def _nearest(self, word: str) -> str | None:
        if word in STOP_WORDS or stem(word) in self._stems:
            return None
        if self._seems_real(word):
            return None
        known = next(iter(near(word, self._by_initial.get(word[0], []), _TWO_MISTAKES_FROM, limit=1)), None)
        if known is None or (len(word) == len(known) < 6 and sorted(word) != sorted(known)):
            return None  # one other letter makes another word of a short one: bake, base
        return known

    def _seems_real(self, word: str) -> bool:
        if self._is_common is None:
            return len(word) < 6  # with no dictionary, a short unknown word is more often real than mistyped
        root = _ENDING.sub("", word)
        return any(map(self._is_common, {word, root, root + "e"} if root != word else {word}))
