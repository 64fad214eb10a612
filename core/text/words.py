"""Text as words."""

import re
import unicodedata
from collections.abc import Container, Iterable
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Protocol

from py_rust_stemmers import SnowballStemmer

from core.datafile import load_yaml

_TOKEN = re.compile(r"(?<=\w)['’]s\b|no\.(?= of)|[^\W_]+(?:['’](?!s\b)[^\W_]+)?|[.?!;]+(?=\s|$)|\n|%|#(?= of)", re.I)
_RUN = re.compile(r"[^\W_]+")
_BEFORE_IS = {"what", "who", "how", "when", "where", "that", "it", "he", "she", "there"}
_RUN_TOGETHER = {word + "s" for word in _BEFORE_IS - {"it"}}
_SIGNS = {"%": "percent", "#": "number"}
_SHORTHAND = load_yaml(Path(__file__).with_name("shorthand.yaml"))
_ENGLISH = load_yaml(Path(__file__).with_name("english.yaml"))
_STEMMER = SnowballStemmer("english")
STOP_WORDS: frozenset[str] = frozenset(_ENGLISH["stop"].split())
STOP = "."


@dataclass(frozen=True, slots=True)
class Word:
    plain: str  # lower case, without accents and apostrophes; "s" for a possessive, "." for a sentence's end
    start: int
    end: int


def folded(text: str) -> str:
    """In lower case and without accents."""
    if not text.isascii():
        text = "".join(letter for letter in unicodedata.normalize("NFKD", text) if not unicodedata.combining(letter))
    return text.casefold()


def plain_words(text: str) -> list[str]:
    """The folded runs of letters and digits."""
    return _RUN.findall(folded(text))


def split_words(text: str, possessives: Container[int] = ()) -> list[Word]:
    """A message's words with their places, its shorthand spelt out. An "s" at one of `possessives` is a word."""
    words: list[Word] = []
    for match in _TOKEN.finditer(text):
        letters = folded(match[0])
        plain = "".join(letter for letter in letters if letter.isalnum()) or _SIGNS.get(letters, STOP)
        if plain == "s" and words and words[-1].plain in _BEFORE_IS:
            plain = "is"
        start, end = match.span()
        if plain in _RUN_TOGETHER or (end - 1 in possessives and plain != "s"):
            words += [Word(plain[:-1], start, end - 1), Word("is" if plain in _RUN_TOGETHER else "s", end - 1, end)]
        else:
            words.append(Word(_SHORTHAND.get(plain, plain), start, end))
    return words


@lru_cache(maxsize=50_000)
def stem(word: str) -> str:
    return str(_ENGLISH["stems"].get(word) or _STEMMER.stem_word(word))


def either(words: Iterable[str]) -> str:
    """A pattern for any one of these whole words."""
    return "(?:" + "|".join(sorted(words, key=len, reverse=True)) + r")\b"


class Stretch(Protocol):
    @property
    def start(self) -> int: ...
    @property
    def end(self) -> int: ...


def within(inner: Stretch, others: Iterable[Stretch]) -> bool:
    return any(other.start <= inner.start and inner.end <= other.end for other in others)


def meets(stretch: Stretch, others: Iterable[Stretch]) -> bool:
    """Whether it overlaps any of the others."""
    return any(other.start < stretch.end and stretch.start < other.end for other in others)


def blanked(text: str, stretches: Iterable[Stretch]) -> str:
    """The text with these stretches struck out, and everything else in its place."""
    for stretch in stretches:
        text = text[: stretch.start] + "~" * (stretch.end - stretch.start) + text[stretch.end :]
    return text
