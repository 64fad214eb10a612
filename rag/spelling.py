"""Mending typing mistakes, towards the words of the documents and the thesaurus."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable

from core.text.spelling import near
from core.text.words import STOP_WORDS, stem

_CANDIDATE = re.compile(r"\b[A-Za-z][a-z]{3,24}\b(?!['’])")
_ENDING = re.compile(r"(?<=...)(s|ed|ing|er|ers)$")
_DERIVED = re.compile(r"([ai]ble|[ae]nce|[ae]nt)s?$")  # endings that sound alike
_HYPHENATED = re.compile(r"\b[a-z]+-[a-z]+\b")
_TWO_MISTAKES_FROM = 9  # letters


class Speller:
    def __init__(
        self, counts: Counter[str], is_common: Callable[[str], bool] | None = None, texts: Iterable[str] = ()
    ) -> None:
        """`texts` show which words have a hyphen that people leave out."""
        self._is_common, self._words = is_common, frozenset(counts)
        found = (one[0] for text in texts for one in _HYPHENATED.finditer(text.lower()))
        self._hyphenated = {one.replace("-", ""): one for one in found}
        self._stems = {stem(word) for word in counts}
        self._by_initial: dict[str, list[str]] = defaultdict(list)
        for word, _ in counts.most_common():  # of two words as near, the more frequent is found first
            self._by_initial[word[0]].append(word)

    def correct(self, text: str) -> str:
        return _CANDIDATE.sub(lambda found: self._nearest(found[0].lower()) or found[0], text)

    def _nearest(self, word: str) -> str | None:
        if word in STOP_WORDS or word in self._words:
            return None
        # A known stem proves a word only with a plain ending: "deductable" has the stem of "deduction".
        if stem(word) in self._stems and (self._is_common is None or not _DERIVED.search(word)):
            return None
        if self._seems_real(word):
            return None
        if word in self._hyphenated:
            return self._hyphenated[word]
        known = next(iter(near(word, self._by_initial.get(word[0], []), _TWO_MISTAKES_FROM, limit=1)), None)
        if known is None or (len(word) == len(known) < 6 and sorted(word) != sorted(known)):
            return None  # one other letter makes another word of a short one: bake, base
        return known

    def _seems_real(self, word: str) -> bool:
        if self._is_common is None:
            return len(word) < 6  # with no dictionary, a short unknown word is more often real than mistyped
        root = _ENDING.sub("", word)
        return any(map(self._is_common, {word, root, root + "e"} if root != word else {word}))
