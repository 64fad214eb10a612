"""Everything that search knows about one state of the documents. It never changes once built."""

from collections import Counter
from collections.abc import Collection, Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from rag.encoder import Encoder
from rag.postings import Postings
from rag.segments import Chunk
from rag.spelling import Speller
from rag.thesaurus import Thesaurus
from rag.vectors import StoredVectors
from rag.words import STOP_WORDS, words


class Index:
    def __init__(
        self,
        documents: Sequence[list[Chunk]],
        thesaurus: Thesaurus,
        encoder: Encoder | None = None,
        vectors: Sequence[StoredVectors] = (),
    ) -> None:
        """`documents` holds the chunks of each; `vectors` their matrices, in the order of `texts_to_embed`."""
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
        counts = Counter(word for text in texts for word in words(text) if word.isalpha())
        counts.update(sorted(thesaurus.vocabulary | STOP_WORDS))
        self.speller = Speller(counts, encoder.knows if encoder else None)
        self.terms_of = lru_cache(maxsize=2000)(lambda text: frozenset(thesaurus.index_terms(text)))
        self.sentence_vectors: list[StoredVectors] = []  # for each chunk
        self.chunk_vectors = np.zeros((0, 0), dtype=np.float32)
        if encoder:
            self._arrange(documents, vectors)

    def _arrange(self, documents: Sequence[list[Chunk]], vectors: Sequence[StoredVectors]) -> None:
        pairs = list(zip(documents, vectors, strict=True))
        self.chunk_vectors = np.concatenate([matrix[: len(chunks)] for chunks, matrix in pairs], dtype=np.float32)
        for chunks, matrix in pairs:
            ends = np.cumsum([len(chunk.span) for chunk in chunks])
            self.sentence_vectors += np.split(matrix[len(chunks) :], ends[:-1])

    def within(self, sources: Collection[str]) -> NDArray[np.bool_]:
        """For each chunk, whether it comes from one of these files."""
        return np.array([source in sources for source in self._sources])[self._owners]
