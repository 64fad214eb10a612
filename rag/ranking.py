"""Finding the sentences that may answer: a quick pass over every chunk, then a close look at the best few."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from rag.encoder import Meaning, Vectors
from rag.excerpts import Excerpt
from rag.index import Index
from rag.postings import Postings
from rag.query import Query
from rag.segments import Chunk
from rag.words import terms

SHORTLIST = 20  # chunks
_WORDS_BESIDE_MEANING = 0.3
# Cosines between two questions. Counting only what lies above them puts a chunk with no questions at no loss.
_UNRELATED, _ALIKE = 0.3, 0.55

Signals = dict[str, Vectors]


@dataclass(frozen=True, slots=True)
class Candidates:
    """Sentences, each as a chunk and a number in its clause, with one value of each signal."""

    places: list[tuple[Chunk, int]]
    signals: Signals
    matches: Vectors | None = None  # a row for each sentence: how well it matches each token of the question
    chunks: Sequence[int] = ()  # for each sentence, its chunk's number in the index

    def rows_of(self, excerpt: Excerpt) -> NDArray[np.bool_]:
        span = excerpt.span
        return np.array([chunk.clause is excerpt.clause and number in span for chunk, number in self.places])


def find_candidates(index: Index, query: Query, allowed: NDArray[np.bool_]) -> Candidates:
    of_chunks = chunk_signals(index, query)
    by_words = of_chunks["chunk_ideas"] + of_chunks["written_ideas"] / 2
    by_meaning = of_chunks.get("chunk_meaning", 0) + of_chunks.get("written_meaning", 0)
    rough = ((by_words + of_chunks["nearby"]) * _WORDS_BESIDE_MEANING + by_meaning) * allowed
    best = np.argpartition(-rough, min(SHORTLIST, len(rough) - 1))[:SHORTLIST]
    shortlist = sorted(int(number) for number in best if rough[number] > 0)
    if not shortlist:
        return Candidates([], {})
    chunks = [index.chunks[number] for number in shortlist]
    sizes = [len(chunk.span) for chunk in chunks]
    rows = list(_word_signals(index, query, chunks))
    signals = {name: np.repeat(values[shortlist], sizes) for name, values in of_chunks.items()}
    signals |= {name: np.array([row[name] for row in rows], dtype=np.float32) for name in rows[0]}
    places = [(chunk, number) for chunk in chunks for number in chunk.span]
    numbers = np.repeat(shortlist, sizes).tolist()
    if not (query.meaning and query.widened):
        return Candidates(places, signals, None, numbers)
    of_meaning, matches = _meaning_signals(index, query.meaning, query.widened, shortlist)
    return Candidates(places, signals | of_meaning, matches, numbers)


def _meaning_signals(index: Index, plain: Meaning, widened: Meaning, shortlist: list[int]) -> tuple[Signals, Vectors]:
    stored = [index.embedded[number] for number in shortlist]
    found = [embedding.similarities(sentences, widened.vector, plain.tokens) for embedding, sentences in stored]
    matches = np.concatenate([tokens for _, tokens in found])
    signals = {
        "sentence_meaning": np.concatenate([whole for whole, _ in found]),
        # In standard scores, so that a token which every sentence matches alike decides nothing.
        "token_match": ((matches - matches.mean(axis=0)) / (matches.std(axis=0) + 0.01)).mean(axis=1),
        "chunk_token_match": np.concatenate([np.full(len(one), one.max(axis=0).mean()) for _, one in found]),
    }
    return signals, matches


def _idea_scores(postings: Postings, query: Query) -> Vectors:
    total = np.zeros(postings.size, dtype=np.float32)
    for idea in query.ideas:
        best = np.zeros_like(total)  # an idea counts once, however many of its wordings a chunk holds
        for term, worth in idea.wordings.items():
            chunks, scores = postings.of(term)
            best[chunks] = np.maximum(best[chunks], scores * worth)
        total += best * idea.weight
    return total / (sum(idea.weight for idea in query.ideas) or 1)


def _subjects_held(postings: Postings, query: Query) -> Vectors:
    """For each chunk, the share of the question's subjects that it names at all."""
    subjects = [idea for idea in query.ideas if idea.is_topic]
    held = np.zeros((len(subjects) or 1, postings.size), dtype=np.float32)
    for row, idea in zip(held, subjects, strict=False):
        for term in idea.sure_wordings:
            row[postings.of(term)[0]] = 1
    return np.asarray(held.mean(axis=0))


def chunk_signals(index: Index, query: Query) -> Signals:
    written, nothing = index.written, np.zeros(len(index.chunks), dtype=np.float32)
    signals = {
        "chunk_ideas": _idea_scores(index.postings, query),
        "written_ideas": _idea_scores(written.postings, query) if written else nothing,
    }
    signals["subjects_held"] = _subjects_held(index.postings, query)
    signals["nearby"] = nothing if query.follows is None else index.around(query.follows)
    if query.meaning and query.widened:
        # Not `@`: its threads save little here, and cost tens of milliseconds on a busy machine.
        signals["chunk_meaning"] = np.vecdot(index.chunk_vectors, (query.meaning.vector + query.widened.vector) / 2)
        near = written.nearness(query.meaning.vector) if written else nothing
        signals["written_meaning"] = np.maximum(near - _UNRELATED, 0)
        signals["written_alike"] = np.maximum(near - _ALIKE, 0)
    return signals


def _word_signals(index: Index, query: Query, chunks: list[Chunk]) -> Iterator[dict[str, float]]:
    sought = frozenset(term for idea in query.ideas for term in idea.wordings)
    named = {stem for idea in query.ideas for term in idea.sure_wordings for stem in term.split()}
    total = sum(idea.weight for idea in query.ideas) or 1

    @cache  # most sentences hold the same few of the question's terms
    def coverage(held: frozenset[str]) -> float:
        """The share of the question's ideas that these terms express."""
        found = (idea.weight * max(idea.wordings.get(term, 0) for term in held) for idea in query.ideas)
        return sum(found) / total if held else 0

    for chunk in chunks:
        heading = sought & index.terms_of(chunk.heading)
        own = index.terms_of(chunk.own_heading)
        exact = coverage(sought & own) if named.issuperset(terms(chunk.own_heading)) else 0
        for number in chunk.span:
            sentence = chunk.sentences[number]
            text = sentence.text
            held = sought & index.terms_of(text)
            lead = held if sentence.lead is None else sought & index.terms_of(chunk.sentences[sentence.lead].text)
            yield {
                "heading_ideas": coverage(heading),
                "exact_heading": exact,  # "Annual leave", when that is asked about, and not "Advanced annual leave"
                "sentence_ideas": coverage(held),
                "context_ideas": coverage(heading | lead | held),
                "gives_wanted": sum(bool(want.given.search(text)) for want in query.wants) / (len(query.wants) or 1),
                "position": math.log1p(number),
                "length": math.log(min(len(text), 200) / 100),
            }
