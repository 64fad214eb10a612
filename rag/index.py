"""Everything that search knows about one state of the documents. It never changes once built."""

from collections import Counter
from collections.abc import Collection, Sequence
from functools import lru_cache
from itertools import accumulate, pairwise

import numpy as np
from numpy.typing import NDArray

from core.text.words import STOP_WORDS
from rag.embedding import Embedding
from rag.encoder import Encoder
from rag.postings import Postings
from rag.segments import Chunk
from rag.spelling import Speller
from rag.thesaurus import Thesaurus
from rag.words import words


class Index:
    def __init__(
        self,
        documents: Sequence[list[Chunk]],
        thesaurus: Thesaurus,
        encoder: Encoder | None = None,
        embeddings: Sequence[Embedding] = (),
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
        counts = Counter(word for text in texts for word in words(text) if word.isalpha())
        counts.update(sorted(thesaurus.vocabulary | STOP_WORDS))
        self.speller = Speller(counts, encoder.knows if encoder else None)
        self.terms_of = lru_cache(maxsize=2000)(lambda text: frozenset(thesaurus.index_terms(text)))
        self.embedded: list[tuple[Embedding, range]] = []  # where each chunk's sentences are
        self.chunk_vectors = np.zeros((0, 0), dtype=np.float32)
        if encoder:
            self.chunk_vectors = np.concatenate([embedding.chunks for embedding in embeddings], dtype=np.float32)
            for chunks, embedding in zip(documents, embeddings, strict=True):
                bounds = pairwise(accumulate((len(chunk.span) for chunk in chunks), initial=0))
                self.embedded += [(embedding, range(*bound)) for bound in bounds]

    def within(self, sources: Collection[str]) -> NDArray[np.bool_]:
        """For each chunk, whether it comes from one of these files."""
        return np.array([source in sources for source in self._sources])[self._owners]
