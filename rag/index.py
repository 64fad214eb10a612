"""Everything that search knows about one state of the documents. It never changes once built."""

from collections import Counter
from collections.abc import Collection, Sequence
from functools import lru_cache, partial
from itertools import accumulate, pairwise

import numpy as np
from numpy.typing import NDArray

from core.text.words import STOP_WORDS
from rag.chunk_words import chunk_words
from rag.embedding import Embedding
from rag.encoder import Encoder, Vectors
from rag.postings import Postings
from rag.question_file import QuestionLine
from rag.segments import Chunk
from rag.spelling import Speller
from rag.thesaurus import Thesaurus
from rag.words import words
from rag.written_questions import QuestionVectors, Written

_NEIGHBOURS = 4  # chunks on each side
_CHUNKS_KEPT = 1000


class Index:
    def __init__(
        self,
        documents: Sequence[list[Chunk]],
        thesaurus: Thesaurus,
        encoder: Encoder | None = None,
        embeddings: Sequence[Embedding] = (),
        lines: Sequence[QuestionLine] = (),
        question_vectors: QuestionVectors | None = None,
    ) -> None:
        """`documents` holds the chunks of each; `embeddings` are of their `texts_to_embed`."""
        self.thesaurus, self.encoder = thesaurus, encoder
        self.chunks = [chunk for chunks in documents for chunk in chunks]
        self._owners = np.repeat(np.arange(len(documents)), [len(chunks) for chunks in documents])
        self._sources = [chunks[0].document.source for chunks in documents]
        texts = [
            " ".join([chunk.heading, chunk.text, *(() if place else chunk.document.keywords)])
            for chunks in documents
            for place, chunk in enumerate(chunks)
        ]
        self.postings = Postings(map(thesaurus.index_terms, texts))
        self.written = Written(lines, self.chunks, self.postings, thesaurus, question_vectors) if lines else None
        counts = Counter(word for text in texts for word in words(text) if word.isalpha())
        counts.update(sorted(thesaurus.vocabulary | STOP_WORDS))
        self.speller = Speller(counts, encoder.knows if encoder else None, texts)
        # It does not refer to `self`, so that an index that is replaced is freed at once.
        self.words_of = lru_cache(maxsize=_CHUNKS_KEPT)(partial(chunk_words, self.chunks, thesaurus))
        self.embedded: list[tuple[Embedding, range]] = []  # where each chunk's sentences are
        self.chunk_vectors = np.zeros((0, 0), dtype=np.float32)
        if encoder:
            self.chunk_vectors = np.concatenate([embedding.chunks for embedding in embeddings], dtype=np.float32)
            for chunks, embedding in zip(documents, embeddings, strict=True):
                bounds = pairwise(accumulate((len(chunk.span) for chunk in chunks), initial=0))
                self.embedded += [(embedding, range(*bound)) for bound in bounds]

    def terms_of(self, text: str) -> frozenset[str]:
        return frozenset(self.thesaurus.distinct_terms(text))

    def knows(self, term: str) -> bool:
        return term in self.postings or (self.written is not None and term in self.written.postings)

    def around(self, chunk: int) -> Vectors:
        """1 for this chunk and its neighbours, fading to a half for the rest of its document; 0 elsewhere."""
        distance = np.abs(np.arange(len(self.chunks)) - chunk)
        nearness = np.clip(1 - (distance - _NEIGHBOURS) / (2 * _NEIGHBOURS), 0.5, 1)
        return np.asarray(nearness * (self._owners == self._owners[chunk]), dtype=np.float32)

    def within(self, sources: Collection[str]) -> NDArray[np.bool_]:
        """For each chunk, whether it comes from one of these files."""
        return np.array([source in sources for source in self._sources])[self._owners]
