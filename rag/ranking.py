"""Finding the sentences that may answer: a quick pass over every chunk, then a close look at the best few."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import accumulate

import numpy as np
from numpy.typing import NDArray

from rag.answer_kinds import gives
from rag.embedding import similarities
from rag.encoder import Meaning, Vectors
from rag.excerpts import Excerpt
from rag.index import Index
from rag.postings import Postings
from rag.query import Query
from rag.segments import Chunk

SHORTLIST = 20  # chunks
_WORDS_BESIDE_MEANING = 0.3
# Cosines between two questions. Counting only what lies above them puts a chunk with no questions at no loss.
_UNRELATED, _ALIKE = 0.3, 0.55
_WORD_SIGNALS = (
    "heading_ideas",
    "exact_heading",
    "sentence_ideas",
    "context_ideas",
    "gives_wanted",
    "position",
    "length",
)

Signals = dict[str, Vectors]


@dataclass(frozen=True, slots=True)
class Candidates:
    """Sentences, each as a chunk and a number in its clause, with one value of each signal."""

    places: list[tuple[Chunk, int]]
    signals: Signals
    matches: Vectors | None = None  # a row for each sentence: how well it matches each token of the question
    chunks: Sequence[int] = ()  # for each sentence, its chunk's number in the index

    def rows_of(self, excerpt: Excerpt) -> NDArray[np.bool_]:
        """For each sentence, whether the excerpt holds it."""
        clause, span = excerpt.clause, excerpt.span
        return np.array([chunk.clause is clause and number in span for chunk, number in self.places])

    def likeliest_chunk(self, excerpt: Excerpt, chances: Vectors) -> int:
        """The number of the chunk that holds the excerpt's likeliest sentence."""
        return self.chunks[int((chances * self.rows_of(excerpt)).argmax())]


def find_candidates(index: Index, query: Query, allowed: NDArray[np.bool_]) -> Candidates:
    of_chunks = chunk_signals(index, query)
    by_words = of_chunks["chunk_ideas"] + of_chunks["written_ideas"] / 2
    by_meaning = of_chunks.get("chunk_meaning", 0) + of_chunks.get("written_meaning", 0)
    rough = ((by_words + of_chunks["nearby"]) * _WORDS_BESIDE_MEANING + by_meaning) * allowed
    best = np.argpartition(-rough, min(SHORTLIST, len(rough) - 1))[:SHORTLIST]
    shortlist = sorted(int(number) for number in best if rough[number] > 0)
    if not shortlist:
        return Candidates([], {})
    places = [(index.chunks[number], place) for number in shortlist for place in index.chunks[number].span]
    numbers = [number for number in shortlist for _ in index.chunks[number].span]
    owners = np.array(numbers)
    signals = {name: values[owners] for name, values in of_chunks.items()} | _word_signals(index, query, shortlist)
    if not (query.meaning and query.widened):
        return Candidates(places, signals, None, numbers)
    of_meaning, matches = _meaning_signals(index, query.meaning, query.widened, shortlist)
    return Candidates(places, signals | of_meaning, matches, numbers)


def _meaning_signals(index: Index, plain: Meaning, widened: Meaning, shortlist: list[int]) -> tuple[Signals, Vectors]:
    stored = [index.embedded[number] for number in shortlist]
    whole, matches = similarities(stored, widened.vector, plain.tokens)
    sizes = [len(sentences) for _, sentences in stored]
    best_in_chunk = np.maximum.reduceat(matches, [0, *accumulate(sizes[:-1])])
    signals = {
        "sentence_meaning": whole,
        # In standard scores, so that a token which every sentence matches alike decides nothing.
        "token_match": ((matches - matches.mean(axis=0)) / (matches.std(axis=0) + 0.01)).mean(axis=1),
        "chunk_token_match": best_in_chunk.mean(axis=1).repeat(sizes),
    }
    return signals, matches


def _idea_scores(postings: Postings, query: Query) -> Vectors:
    total = np.zeros(postings.size, dtype=np.float32)
    for idea in query.ideas:
        if found := [(*postings.of(term), worth) for term, worth in idea.wordings.items() if term in postings]:
            best = np.zeros(postings.size, dtype=np.float32)  # an idea counts once, however many wordings a chunk has
            chunks = np.concatenate([chunks for chunks, _, _ in found])
            np.maximum.at(best, chunks, np.concatenate([scores * worth for _, scores, worth in found]))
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
        near = nothing if query.written_nearness is None else query.written_nearness
        signals["written_meaning"] = np.maximum(near - _UNRELATED, 0)
        signals["written_alike"] = np.maximum(near - _ALIKE, 0)
    return signals


def _word_signals(index: Index, query: Query, shortlist: list[int]) -> Signals:
    sought = frozenset(term for idea in query.ideas for term in idea.wordings)
    named = {stem for idea in query.ideas for term in idea.sure_wordings for stem in term.split()}
    total = sum(idea.weight for idea in query.ideas) or 1

    @cache  # most sentences hold the same few of the question's terms
    def coverage(held: frozenset[str]) -> float:
        """The share of the question's ideas that these terms express."""
        found = (idea.weight * max([idea.wordings.get(term, 0) for term in held]) for idea in query.ideas)
        return sum(found) / total if held else 0

    rows = []
    for chunk in map(index.words_of, shortlist):
        heading = sought.intersection(chunk.heading)
        # "Annual leave", when that is asked about, and not "Advanced annual leave".
        exact = coverage(sought.intersection(chunk.own_heading)) if named.issuperset(chunk.own_heading_stems) else 0
        for sentence in chunk.sentences:
            held = sought.intersection(sentence.terms)
            context = heading.union(held, sought.intersection(sentence.lead_terms))
            given = sum([gives(sentence.text, want) for want in query.wants]) / (len(query.wants) or 1)
            rows.append(
                (coverage(heading), exact, coverage(held), coverage(context), given, sentence.position, sentence.length)
            )
    return dict(zip(_WORD_SIGNALS, np.array(rows, dtype=np.float32).T, strict=True))
