"""The names that people use for the groups and columns of this company's data."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from enum import IntEnum
from itertools import chain, takewhile
from pathlib import Path
from typing import Generic, TypeVar

from core.datafile import load_yaml
from core.text.words import STOP, Word, split_words
from mcp_server.analytics.dimensions import Dimension

Key = tuple[str, ...]
Meaning = TypeVar("Meaning")

_DATA = load_yaml(Path(__file__).with_name("workforce_names.yaml"))
_SPELT_OUT: dict[str, str] = {
    short: word for word, shorts in _DATA["abbreviations"].items() for short in shorts.split()
}
_PLURALS_OF_THEIR_OWN = frozenset(_DATA["plurals_of_their_own"].split())
_PADDING = frozenset(_DATA["padding"].split())
_COLUMN_PADDING = frozenset(_DATA["column_padding"].split())
_VAGUE = frozenset(_DATA["vague"].split())
_GRADE = re.compile(r"i{1,3}|iv|v|\d")
_CODE = re.compile(r"[a-z]{0,3}\d{2,}")
_PARTS = re.compile(r" [-–—] |[/,&:|()>]|\band\b")
_LONGEST_NAME = 8  # words


class Closeness(IntEnum):
    """A name means only what it is closest to: "Sales" is not also "Sales Operations"."""

    EXACT = 0
    TIDIED = 1  # without its code, its grade or a word such as "Office"
    ALIAS = 2
    PART = 3  # one side of a slash, a dash or an ampersand
    WORD = 4
    INITIALS = 5


class GroupNames(Generic[Meaning]):
    def __init__(self) -> None:
        self._meanings: dict[Key, tuple[Closeness, dict[Meaning, None]]] = {}
        self._first_words: set[str] = set()

    def add(self, key: Key, meaning: Meaning, closeness: Closeness = Closeness.EXACT) -> None:
        if not key:
            return
        self._first_words.add(key[0])
        if key not in self._meanings or closeness < self._meanings[key][0]:
            self._meanings[key] = closeness, {}
        if closeness == self._meanings[key][0]:
            self._meanings[key][1][meaning] = None

    def find(self, words: Sequence[Word]) -> Iterator[tuple[list[Meaning], Closeness, Sequence[Word]]]:
        """Every match, overlapping ones too."""
        stems = [_stem(word.plain) for word in words]
        for first in (n for n, stem in enumerate(stems) if stem in self._first_words):
            for end in range(first + 1, min(first + _LONGEST_NAME, len(words)) + 1):
                key = tuple(stem for stem in stems[first:end] if stem not in ("and", STOP))
                if key in self._meanings and {stems[first], stems[end - 1]}.isdisjoint(("and", STOP)):
                    closeness, meanings = self._meanings[key]
                    yield list(meanings), closeness, words[first:end]
                if stems[end - 1] == STOP and (end == first + 1 or len(words[end - 2].plain) > 4):
                    break  # the end of a sentence, and not the dot of "Sr."


def key_of(text: str) -> Key:
    return tuple(_stem(word.plain) for word in split_words(text) if word.plain not in (STOP, "and"))


def _stem(word: str) -> str:
    word = _SPELT_OUT.get(word, word)
    if len(word) <= 3 or word in _PLURALS_OF_THEIR_OWN:
        return word
    return word[:-3] + "y" if word.endswith("ies") else word.removesuffix("s")


def _read_aliases() -> dict[Key, list[Key]]:
    aliases: dict[Key, list[Key]] = defaultdict(list)
    for same in _DATA["same"]:
        for name in same:
            aliases[key_of(name)] += map(key_of, same)
    for names, others in _DATA["aliases"].items():
        for name in names.split("|"):
            aliases[key_of(name)] += map(key_of, others)
    return dict(aliases)


_ALIASES = _read_aliases()
_STATES = {key_of(one): key_of(other) for pair in _DATA["us_states"].items() for one, other in (pair, reversed(pair))}


def names_of_column(dimension: Dimension) -> Iterator[tuple[Key, Closeness]]:
    """A column "Location city" is a better reading of "city" than Office, which only has it as a synonym."""
    label, held = key_of(dimension.label), bool(dimension.values)
    yield label, Closeness.EXACT if held else Closeness.WORD
    yield key_of(dimension.name.replace("_", " ")), Closeness.EXACT if held else Closeness.WORD
    if dimension.attribute:
        words = [word for word in label if word not in _COLUMN_PADDING]
        yield tuple(words), Closeness.TIDIED
        yield tuple(words[-1:]), Closeness.TIDIED
    yield from ((key_of(name), Closeness.ALIAS if held else Closeness.WORD) for name in dimension.synonyms)


def names_of_group(dimension: Dimension, value: str) -> Iterator[tuple[Key, Closeness]]:
    key, label = key_of(value), key_of(dimension.label)
    yield label + key, Closeness.EXACT
    if len("".join(key)) == 1:
        yield from ((key_of(column) + key, Closeness.TIDIED) for column in dimension.synonyms)  # "grade B"
    if answer := _DATA["answers"].get(value.casefold()):
        for name in (label, tuple(word for word in label if word not in _COLUMN_PADDING)):
            yield (name if answer == "is" or not name else ("non", *name)), Closeness.TIDIED
        return
    for number in re.findall(r"\d+", value) if dimension.name != "job_title" else ():
        for column in (label, label[-1:], *map(key_of, dimension.synonyms)):
            yield (*column, number), Closeness.PART  # "level 3" for L3, "dept 500"
    if "state" in label and key in _STATES:
        yield _STATES[key], Closeness.ALIAS
    for name, closeness in _short_names(dimension, value):
        if len("".join(name)) > 1 and not "".join(name).isdigit():
            yield name, closeness
        if len(name) == 2:
            yield ("".join(name),), max(closeness, Closeness.TIDIED)  # "ecommerce"
        if closeness < Closeness.WORD:
            yield from ((alias, max(closeness, Closeness.ALIAS)) for alias in _ALIASES.get(name, []))


def _short_names(dimension: Dimension, value: str) -> Iterator[tuple[Key, Closeness]]:
    key = key_of(value)
    yield key, Closeness.EXACT
    if dimension.name == "exit_reason":
        return
    yield tuple(word for word in key if not _CODE.fullmatch(word)), Closeness.TIDIED
    yield (tidied := _tidied(key)), Closeness.TIDIED
    if len(tidied) > 1 and not dimension.attribute:
        initials = "".join(word[0] for word in tidied if word != "of")
        yield from (((name,), Closeness.INITIALS) for name in (initials, f"{initials}s"))
    parts = [_tidied(key_of(part)) for part in _PARTS.split(value)]
    if dimension.name == "job_title":
        # "Analysts" are all kinds of analyst, but the "Sales" of "Director, Sales" is not a title.
        role = tuple(takewhile(lambda word: word != "of", parts[0]))
        yield from ((role[first:], Closeness.WORD) for first in range(len(role)))
        return
    yield tuple(chain.from_iterable(reversed(parts))), Closeness.TIDIED  # "EMEA sales" for "Sales - EMEA"
    yield from ((part, Closeness.PART) for part in parts)
    if dimension.name in ("department", "team", "office"):
        words = [word for part in parts for word in part[:1] + part[-1:] if word not in _VAGUE]
        yield from (((word,), Closeness.WORD) for word in words if len(word) > 2)


def _tidied(key: Key) -> Key:
    words = [word for word in key if word not in _PADDING and not _CODE.fullmatch(word)]
    words = words[1:] if words[:1] == ["of"] else words  # "Department of Parks"
    return tuple(words[:-1] if words and _GRADE.fullmatch(words[-1]) else words)
