"""Finding the sentences that may answer: a quick pass over every chunk, then a close look at the best few."""

import math
from collections.abc import Collection
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from rag.encoder import Vectors
from rag.index import Index
from rag.query import Query
from rag.segments import Chunk

SHORTLIST = 20  # chunks

Signals = dict[str, Vectors]


@dataclass(frozen=True, slots=True)
class Candidates:
    """Sentences, each as a chunk and a number in its clause, with one value of each signal."""

    places: list[tuple[Chunk, int]]
    signals: Signals


def find_candidates(index: Index, query: Query, allowed: NDArray[np.bool_]) -> Candidates:
    of_chunks = chunk_signals(index, query)
    rough = of_chunks["chunk_ideas"] * 0.3 + of_chunks.get("chunk_meaning", 0)
    rough = np.where(allowed, rough, 0)
    best = np.argpartition(-rough, min(SHORTLIST, len(rough) - 1))[:SHORTLIST]
    shortlist = sorted(int(number) for number in best if rough[number] > 0)
    if not shortlist:
        return Candidates([], {})
    chunks = [index.chunks[number] for number in shortlist]
    sizes = [len(chunk.span) for chunk in chunks]
    by_chunk = {name: values[shortlist] for name, values in of_chunks.items()}
    by_document = np.zeros(index.owners[-1] + 1, dtype=np.float32)
    np.add.at(by_document, index.owners[shortlist], np.exp(10 * rough[shortlist]))
    by_chunk["document"] = np.log(by_document[index.owners[shortlist]]) / 10
    rows = [row for chunk in chunks for row in _word_signals(index, query, chunk)]
    signals = {name: np.repeat(values, sizes) for name, values in by_chunk.items()}
    signals |= {name: np.array([row[name] for row in rows], dtype=np.float32) for name in rows[0]}
    if query.vector is not None and query.widened is not None:
        vectors = np.concatenate([index.sentence_vectors[number] for number in shortlist], dtype=np.float32)
        signals["sentence_meaning"] = vectors @ query.widened
        signals["sentence_meaning_plain"] = vectors @ query.vector
    return Candidates([(chunk, number) for chunk in chunks for number in chunk.span], signals)


def chunk_signals(index: Index, query: Query) -> Signals:
    own, widened = np.zeros((2, index.postings.size), dtype=np.float32)
    for term in query.terms:
        chunks, scores = index.postings.of(term)
        own[chunks] += scores * index.postings.rarity(term)
    for idea in query.ideas:
        best = np.zeros_like(widened)  # an idea counts once, however many of its wordings a chunk holds
        for term, worth in idea.wordings.items():
            chunks, scores = index.postings.of(term)
            best[chunks] = np.maximum(best[chunks], scores * worth)
        widened += best * idea.weight
    total = sum(idea.weight for idea in query.ideas) or 1
    signals = {"chunk_words": own / total, "chunk_ideas": widened / total}
    if query.vector is not None and query.widened is not None:
        signals["chunk_meaning"] = index.chunk_vectors @ query.widened
        signals["chunk_meaning_plain"] = index.chunk_vectors @ query.vector
    return signals


def coverage(query: Query, held: Collection[str]) -> float:
    """The share of the question's ideas that these terms express."""
    found = sum(
        idea.weight * max((worth for term, worth in idea.wordings.items() if term in held), default=0)
        for idea in query.ideas
    )
    return found / (sum(idea.weight for idea in query.ideas) or 1)


def _word_signals(index: Index, query: Query, chunk: Chunk) -> list[dict[str, float]]:
    heading = index.terms_of(chunk.heading)
    in_heading = coverage(query, heading)
    rows = []
    for number in chunk.span:
        sentence = chunk.sentences[number]
        text = sentence.text
        rows.append(
            {
                "heading_ideas": in_heading,
                "sentence_ideas": coverage(query, index.terms_of(text)),
                "context_ideas": coverage(query, heading | index.terms_of(chunk.with_lead(number))),
                "gives_wanted": float(any(given.search(text) for given in query.wants)),
                "opens_clause": float(number == 0),
                "length": math.log(min(len(text), 200) / 100),
                "states": float(not text.endswith(("?", ":"))),
                "has_figure": float(any(map(str.isdigit, text))),
                "crowd": math.log(len(chunk.span)),
            }
        )
    return rows
