"""A small notation for the names of things, and the links that their matches make.

In a phrase, `a|b` is either word, `a?` may be left out, `...` is up to four other words, `*` is up to twenty,
`<set>` is any phrase of that named set, `N` is a number, and `^` and `$` are the two ends of a sentence.
"""

import re
from bisect import bisect_right
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence

from core.links import Link
from core.text.spelling import Respeller
from core.text.words import STOP, STOP_WORDS, Word

_SIGNS = {"...": r"((?:[^. ]+ ){0,4}?)", "*": r"((?:[^. ]+ ){0,20}?)", "^": r"(?<=\. )", "$": r"(?=\. )"}


def link_of(kind: str, value: str, text: str, matched: Sequence[Word], label: str = "") -> Link:
    start, end = matched[0].start, matched[-1].end
    link = Link(kind=kind, text=text[start:end], start=start, end=end, value=value, label=label)
    if len(matched) > 1:
        link.detail["words"] = [word.start for word in matched]  # a phrase may have skipped some
    return link


def is_placed(word: Word, links: Iterable[Link]) -> bool:
    around = (link for link in links if link.start <= word.start < link.end)
    return any(word.start in link.detail.get("words", [word.start]) for link in around)


class Phrases:
    """Named sets of phrases. `respelt` mends slips towards their words, but for those in `ordinary`."""

    def __init__(self, sets: Mapping[str, Sequence[str]], ordinary: Container[str] = ()) -> None:
        self._sets = sets
        self._patterns: dict[str, re.Pattern[str]] = {}
        self._keys: dict[str, set[str] | None] = {}
        written = " ".join(re.sub(r"<\w+>", "", phrase) for phrases in sets.values() for phrase in phrases)
        self.vocabulary = frozenset(re.findall(r"[a-z]+", written))
        self.respelt = Respeller(self.vocabulary, ordinary).words

    def find(self, words: Sequence[Word], names: Iterable[str] | None = None) -> Iterator[tuple[str, list[Word]]]:
        """Each set's matches, as its name and the words that matched; those that `...` skipped are left out."""
        text, offsets = f"{STOP} ", []
        for word in words:
            offsets.append(len(text))
            text += word.plain + " "
        text += f"{STOP} "
        present = set(text.split())
        for name in self._sets if names is None else names:
            if (keys := self._keys_of(name)) is not None and keys.isdisjoint(present):
                continue  # most sets, whose patterns then need never be compiled
            for match in self._pattern(name).finditer(text):
                gaps = [match.span(group) for group in range(1, len(match.groups()) + 1) if match[group]]
                first, last = bisect_right(offsets, match.start()) - 1, bisect_right(offsets, match.end() - 1)
                yield name, [words[i] for i in range(first, last) if not any(a <= offsets[i] < b for a, b in gaps)]

    def _keys_of(self, name: str) -> set[str] | None:
        """Words of which every match of the set has one; None if a phrase can match without any."""
        if name not in self._keys:
            needed = [[k for part in phrase.split() if (k := self._words_of(part))] for phrase in self._sets[name]]
            rarest = (min(parts, key=lambda words: len(words & STOP_WORDS)) for parts in needed)
            self._keys[name] = set[str]().union(*rarest) if all(needed) else None
        return self._keys[name]

    def _words_of(self, part: str) -> set[str] | None:
        choices = part.split("|")
        if part in _SIGNS or part.endswith("?") or "N" in choices:
            return None
        found = [self._keys_of(choice[1:-1]) if choice[0] == "<" else {choice} for choice in choices]
        return set[str]().union(*filter(None, found)) if all(found) else None

    def _pattern(self, name: str) -> re.Pattern[str]:
        if name not in self._patterns:
            self._patterns[name] = re.compile(r"(?<= )" + self._either(name))
        return self._patterns[name]

    def _either(self, name: str) -> str:
        if not self._sets[name]:
            return "(?!)"
        longest_first = sorted(self._sets[name], key=lambda phrase: -len(phrase.split()))
        return "(?:" + "|".join("".join(map(self._part, phrase.split())) for phrase in longest_first) + ")"

    def _part(self, part: str) -> str:
        if part in _SIGNS:
            return _SIGNS[part]
        choices = [
            self._either(choice[1:-1]) if choice[0] == "<" else r"\d+ " if choice == "N" else re.escape(choice) + " "
            for choice in part.removesuffix("?").split("|")
        ]
        return f"(?:{'|'.join(choices)})" + "?" * part.endswith("?")
