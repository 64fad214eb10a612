"""A question as words, and a small notation for the phrases to look for in it.

In a phrase, `a|b` is either word, `a?` may be left out, `...` is up to four other words, `*` is up to twenty,
`<set>` is any phrase of that named set, `N` is a number, and `^` and `$` are the two ends of a sentence.
"""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from rapidfuzz import process
from rapidfuzz.distance import OSA

from core.datafile import load_yaml
from core.links import Link

_TOKEN = re.compile(r"(?<=\w)['’]s\b|[Nn]o\.(?= of)|[^\W_]+(?:['’](?!s\b)[^\W_]+)?|[.?!;]+(?=\s|$)|\n|%|#(?= of)")
_BEFORE_IS = {"what", "who", "how", "when", "where", "that", "it", "he", "she", "there"}
_RUN_TOGETHER = {word + "s" for word in _BEFORE_IS - {"it"}}
_SIGNS = {"%": "percent", "#": "number"}
_SHORTHAND = load_yaml(Path(__file__).with_name("shorthand.yaml"))
_VOWELS = set("aeiouy")
STOP = "."


@dataclass(frozen=True, slots=True)
class Word:
    plain: str  # lower case, without accents and apostrophes; "s" for a possessive, "." for a sentence's end
    start: int
    end: int


def split_words(text: str) -> list[Word]:
    words: list[Word] = []
    for match in _TOKEN.finditer(text):
        letters = unicodedata.normalize("NFKD", match[0].casefold())
        plain = "".join(letter for letter in letters if letter.isalnum()) or _SIGNS.get(letters, STOP)
        if plain == "s" and words and words[-1].plain in _BEFORE_IS:
            plain = "is"
        for part in (plain[:-1], "is") if plain in _RUN_TOGETHER else (plain,):
            words.append(Word(_SHORTHAND.get(part, part), *match.span()))
    return words


def overlaps(start: int, end: int, links: Iterable[Link]) -> bool:
    return any(link.start < end and start < link.end for link in links)


def is_placed(word: Word, links: Iterable[Link]) -> bool:
    around = (link for link in links if link.start <= word.start < link.end)
    return any(word.start in link.detail.get("words", [word.start]) for link in around)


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


class Phrases:
    """Named sets of phrases."""

    def __init__(self, sets: Mapping[str, Sequence[str]]) -> None:
        self._sets = sets
        self._patterns: dict[str, re.Pattern[str]] = {}
        written = " ".join(re.sub(r"<\w+>", "", phrase) for phrases in sets.values() for phrase in phrases)
        self.vocabulary = frozenset(re.findall(r"[a-z]+", written))

    def find(self, words: Sequence[Word], names: Iterable[str] | None = None) -> Iterator[tuple[str, list[Word]]]:
        """Each set's matches, as its name and the words that matched; those that `...` skipped are left out."""
        text, offsets = f"{STOP} ", []
        for word in words:
            offsets.append(len(text))
            text += word.plain + " "
        text += f"{STOP} "
        for name in self._sets if names is None else names:
            for match in self._pattern(name).finditer(text):
                gaps = [match.span(group) for group in range(1, len(match.groups()) + 1) if match[group]]
                first, last = bisect_right(offsets, match.start()) - 1, bisect_right(offsets, match.end() - 1)
                yield name, [words[i] for i in range(first, last) if not any(a <= offsets[i] < b for a, b in gaps)]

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
        fixed = {"...": r"((?:[^. ]+ ){0,4}?)", "*": r"((?:[^. ]+ ){0,20}?)", "^": r"(?<=\. )", "$": r"(?=\. )"}
        if part in fixed:
            return fixed[part]
        choices = [
            self._either(choice[1:-1]) if choice[0] == "<" else r"\d+ " if choice == "N" else re.escape(choice) + " "
            for choice in part.removesuffix("?").split("|")
        ]
        return f"(?:{'|'.join(choices)})" + "?" * part.endswith("?")
