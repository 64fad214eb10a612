"""The words by which headings and cells are recognised."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import pairwise
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel

from core.datafile import load_yaml
from core.text.words import folded, plain_words

Kind = Literal["people", "time-off", "travel", "benefits"]


class Field(BaseModel):
    holds: str | None = None
    headers: list[str] = []
    alone: list[str] = []
    several: bool = False


WORDS: dict[str, Any] = load_yaml(Path(__file__).with_name("words.yaml"))
FIELDS: dict[str, dict[str, Field]] = {
    kind: {name: Field(**field) for name, field in fields.items()}
    for kind, fields in load_yaml(Path(__file__).with_name("fields.yaml")).items()
}
LONGEST_HEADER = 200
_CAMEL_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])")
# Only when joined to the next word: in "No - resigned", the "No" is an answer of its own.
_NEGATION = re.compile(rf"(?:(?<![^\W_])(?:{'|'.join(WORDS['negations'])})|n['’]t)(?:\s+|[-_‐‑–])(?=\w)")
_NEGATED = re.compile(rf"\bnot (?:(?:{'|'.join(WORDS['after_a_negation'])}) )*$")


def has_phrase(words: Iterable[str], phrases: Iterable[str]) -> bool:
    text = " ".join(words)
    return any(phrase[1:] == text if phrase[0] == "=" else f" {phrase} " in f" {text} " for phrase in phrases)


@lru_cache(maxsize=8192)
def meaning(subject: str, cell: str) -> str | None:
    """The category that a cell's words match under `values.<subject>` in words.yaml, or None.

    A negated phrase does not match: "Non-remote" matches "not remote", and never "remote".
    """
    says = has_phrase if subject in WORDS["negation_is_ignored"] else _affirms
    words = words_with_not(cell)
    return next((name for name, phrases in WORDS["values"][subject].items() if says(words, phrases)), None)


def words_with_not(text: str) -> list[str]:
    """The text's words, with each negation written as "not"."""
    return plain_words(_NEGATION.sub(" not ", folded(text)))


def _affirms(words: Iterable[str], phrases: Iterable[str]) -> bool:
    """Like `has_phrase`, but skips a phrase that follows "not"."""
    text = f" {' '.join(words)} "
    return any(
        text == f" {phrase[1:]} " if phrase[0] == "=" else f" {phrase} " in text and _occurs_unnegated(phrase, text)
        for phrase in phrases
    )


def _occurs_unnegated(phrase: str, text: str) -> bool:
    starts = (found.start() for found in re.finditer(f"(?<= ){re.escape(phrase)} ", text))
    return any(not _NEGATED.search(text, max(start - 40, 0), start) for start in starts)


@lru_cache(maxsize=8192)
def header_words(header: str) -> tuple[str, ...]:
    """ "DateofHire", "DATEOFHIRE" and "Date of hire" all give ("date", "hire")."""
    spaced = _CAMEL_HUMP.sub(" ", header[:LONGEST_HEADER]).replace("#", " number ").replace("%", " percent ")
    words = [part for word in plain_words(spaced) for part in _split_compound(word) or [word]]
    return tuple(WORDS["abbreviations"].get(word, word) for word in words if word not in WORDS["noise"])


@lru_cache(maxsize=8192)
def _split_compound(word: str) -> tuple[str, ...] | None:
    """Split a run-together word into the fewest known words; None if that is not possible."""
    if word in _known_words():
        return (word,)
    splits = [
        (word[:length], *rest)
        for length in range(2, len(word) - 1)
        if word[:length] in _known_words() and (rest := _split_compound(word[length:]))
    ]
    return min(splits, key=len, default=None)


@cache
def _known_words() -> frozenset[str]:
    attributes = WORDS["attributes"]
    lists = [field.headers + field.alone for fields in FIELDS.values() for field in fields.values()]
    lists += [*attributes["never"].values(), *attributes["sensitive"].values(), attributes["other_words"]]
    lists += [WORDS["changes_meaning"], list(WORDS["abbreviations"]), ["of", "for", "desc", "description", "current"]]
    words = {word for phrases in lists for phrase in phrases for word in phrase.split()}
    # Most two-letter words would cause false splits, such as "regi on".
    return frozenset(word for word in words if len(word) > 2 or word in ("id", "of", "no", "dt", "to", "ee"))


def header_rank(header: str, field: Field) -> tuple[int, int] | None:
    """How well a heading names a field, lower being better; None if it does not."""
    without_remark = re.sub(r"\(.*?\)|\[.*?\]", " ", header)
    readings = (header, without_remark, re.split(r"[:.]| - ", without_remark)[-1])
    names = [frozenset(header_words(name)) for name in field.headers + field.alone]
    ignored = {"key"} if field.holds == "date" else set()  # data warehouses write "hire_date_key"
    words = frozenset(header_words(header)) - ignored
    for reading in readings:
        kept = frozenset(header_words(reading)) - ignored
        if kept in names and (kept == words or _is_harmless(words - kept, reading is without_remark)):
            position = names.index(kept)
            return (0 if position < len(field.headers) else 1), 2 * position + (kept != words)
    # "Non-regretted" does not name `regretted`: its "Yes" means the opposite.
    affirmed = {word for before, word in pairwise(("", *header_words(header))) if before not in WORDS["negations"]}
    for position, name in enumerate(names[: len(field.headers)]):
        if name < words and name <= affirmed and len(words - name) <= 3 and _is_harmless(words - name):
            return 2, position
    return None


def _is_harmless(extra: frozenset[str], in_brackets: bool = False) -> bool:
    tolerated = {"year", "month", "date", "hourly", "id", "code", "percent", "currency"} if in_brackets else set()
    return (extra - tolerated).isdisjoint(WORDS["changes_meaning"])


@lru_cache(maxsize=4096)
def is_known_header(kind: str, header: str) -> bool:
    return any(header_rank(header, field) for field in FIELDS[kind].values())
