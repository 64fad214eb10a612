"""Deciding whether two questions are the same question in different words.

Embeddings alone are not enough: "pet insurance" is nearer to "life insurance" than to "cover for my dog". So each
content word in either question must also have a counterpart in the other, and both must ask for the same kind of thing.
Counterparts come from word lists, because vectors put "wife" as near to "husband" as "buy" is to "purchase".
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache, partial
from weakref import WeakKeyDictionary, proxy

from core.text.words import STOP_WORDS, stem
from mcp_server.guidance.english import ENGLISH, stems_of
from rag.encoder import Encoder, Vectors
from rag.index import Index
from rag.thesaurus import ThesaurusLine, as_term
from rag.words import words

SAME_FROM = 0.45  # the least cosine for "the same", when all content words correspond
SIMILAR_FROM = 0.65  # the least cosine for offering an answer as similar, when some do not
_SYNONYMS = [frozenset(map(stem, line.split())) for line in ENGLISH["synonyms"].splitlines()]
_FRAMING = stems_of("framing")
_NEGATIONS = frozenset(ENGLISH["negations"].split())
_OPPOSITES = [[frozenset(side.split()) for side in line] for line in ENGLISH["opposites"]]
_ASKS = {name: re.compile(pattern, re.I) for name, pattern in ENGLISH["asks"].items()}
_WHETHER = "whether"
_ASKED_AT_ONCE = 16
_KEPT = 8000  # cache size, in questions; more than all approved answers can have


@dataclass(frozen=True, eq=False)
class _Idea:
    stem: str
    falls_under: frozenset[ThesaurusLine]  # the thesaurus lines that match the phrase this word is in
    names: frozenset[ThesaurusLine]  # those where the phrase is the policy's term: "religious holiday", not "Eid"

    @property
    def matters(self) -> bool:
        return self.stem not in _FRAMING

    @cached_property
    def synonyms(self) -> frozenset[str]:
        return frozenset().union(*(line for line in _SYNONYMS if self.stem in line))


@dataclass(frozen=True, eq=False)
class _Question:
    words: tuple[str, ...]
    ideas: tuple[_Idea, ...]
    asks: str
    text: str
    encoder: Encoder | None

    @cached_property
    def vector(self) -> Vectors | None:
        return self.encoder.embed(self.text) if self.encoder else None


@dataclass(frozen=True, order=True)
class Likeness:
    is_same: bool
    closeness: float

    @property
    def is_similar(self) -> bool:
        return self.is_same or self.closeness >= SIMILAR_FROM


class Matcher:
    """Compares questions. Parses and embeddings are cached, so a new question costs one embedding."""

    def __init__(self, index: Index | None) -> None:
        self._known = lru_cache(maxsize=_KEPT)(partial(_read, index))
        self._asked = lru_cache(maxsize=_ASKED_AT_ONCE)(partial(_read, index))

    def may_be_same(self, asked: str, known: str) -> bool:
        """A cheap test on words alone, which rules out most pairs before any embedding is computed."""
        one, other = self._asked(asked), self._known(known)
        return one.words == other.words or all(_shared(one, other))

    def likeness(self, asked: str, known: str) -> Likeness:
        one, other = self._asked(asked), self._known(known)
        if one.words == other.words:
            return Likeness(True, 1.0)
        shared = list(_shared(one, other))
        if one.vector is None or other.vector is None:
            closeness = sum(shared) / (len(shared) or 1)
        else:
            closeness = float(one.vector @ other.vector)
        is_same = bool(shared) and all(shared) and _ask_alike(one, other) and not _are_opposed(one, other)
        return Likeness(is_same and closeness >= SAME_FROM, closeness)


_matchers: WeakKeyDictionary[Index, Matcher] = WeakKeyDictionary()


def matcher_for(index: Index | None) -> Matcher:
    """One for each index and as long as it lives: people with different rights ask in turn, each of their own."""
    if index is None:
        return Matcher(None)
    return _matchers.get(index) or _matchers.setdefault(index, Matcher(proxy(index)))


def _read(index: Index | None, question: str) -> _Question:
    text = index.speller.correct(question) if index else question
    mentions = index.thesaurus.mentions(text) if index else []

    def idea(part: str) -> _Idea:
        lines = [(each.term, entry) for each in mentions if part in each.term.split() for entry in each.entries]
        named = frozenset(entry for term, entry in lines if term in map(as_term, entry.formal))
        return _Idea(part, frozenset(entry for _, entry in lines), named)

    ideas = tuple(idea(stem(word)) for word in words(text) if word not in STOP_WORDS)
    asks = next((name for name, pattern in _ASKS.items() if pattern.search(text)), _WHETHER)
    return _Question(tuple(words(text)), ideas, asks, text, index.encoder if index else None)


def _shared(asked: _Question, known: _Question) -> Iterator[bool]:
    """For each content word of either question, whether the other has a counterpart."""
    yield from (any(_correspond(ours, theirs) for theirs in known.ideas) for ours in asked.ideas if ours.matters)
    yield from (any(_correspond(ours, theirs) for ours in asked.ideas) for theirs in known.ideas if theirs.matters)


def _correspond(asked: _Idea, known: _Idea) -> bool:
    """Whether two words match: by stem, by synonym, or because the asked one is a case of the known one.

    The last is one-way: an answer on religious holidays covers Eid, but an answer on Diwali does not.
    """
    if asked.stem == known.stem or any(letter.isdigit() for letter in asked.stem + known.stem):
        return asked.stem == known.stem
    if not asked.falls_under.isdisjoint(known.names):
        return True
    return asked.stem in known.synonyms


def _ask_alike(one: _Question, other: _Question) -> bool:
    """Whether both ask for the same kind of answer. "Can I" and "how do I" count as alike; "how much" does not."""
    return one.asks == other.asks or {one.asks, other.asks} == {_WHETHER, "how"}


def _are_opposed(one: _Question, other: _Question) -> bool:
    if _NEGATIONS.isdisjoint(one.words) != _NEGATIONS.isdisjoint(other.words):
        return True
    for line in _OPPOSITES:
        ours, theirs = ({side for side in line if not side.isdisjoint(each.words)} for each in (one, other))
        if ours and theirs and ours.isdisjoint(theirs):
            return True
    return False
