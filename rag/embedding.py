"""A document's stored vectors: one for each chunk, for each sentence, and for each token of a sentence.

Token vectors let each word of a question be matched with the nearest word of a sentence. Sentence and token vectors
are stored as one sign bit for each dimension, which ranks as well as floats in 1/32 of the space.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise
from pathlib import Path
from typing import BinaryIO
from zipfile import BadZipFile

import numpy as np
from numpy.typing import NDArray

from rag.encoder import Meaning, Vectors

_BLOCK = 500_000  # multiplications

Texts = tuple[list[str], list[str]]  # of a document's chunks, and of their sentences


@dataclass(frozen=True, slots=True)
class Embedding:
    chunks: NDArray[np.float16]
    signs: NDArray[np.uint8]  # for each sentence, a row for its own vector and then one for each token's
    bounds: NDArray[np.int64]  # the row at which each sentence starts, and the end

    @classmethod
    def of(cls, chunks: Iterable[Meaning], sentences: Iterable[Meaning]) -> "Embedding":
        vectors = np.array([one.vector for one in chunks], dtype=np.float16)
        rows = [np.packbits(np.vstack([one.vector, one.tokens]) > 0, axis=1) for one in sentences]
        return cls(vectors, np.concatenate(rows or [np.zeros((0, 0), np.uint8)]), np.cumsum([0, *map(len, rows)]))

    @classmethod
    def load(cls, path: Path) -> "Embedding | None":
        try:
            with path.open("rb") as file, np.load(file, allow_pickle=False) as stored:
                return cls(stored["chunks"], stored["signs"], stored["bounds"])
        except (OSError, ValueError, EOFError, KeyError, BadZipFile):
            return None

    def save(self, file: BinaryIO) -> None:
        np.savez(file, chunks=self.chunks, signs=self.signs, bounds=self.bounds)


def similarities(stored: Sequence[tuple[Embedding, range]], whole: Vectors, tokens: Vectors) -> tuple[Vectors, Vectors]:
    """How near each of these sentences is to `whole`, and how near its nearest token is to each of `tokens`."""
    bounds = [embedding.bounds[sentences.start : sentences.stop + 1].tolist() for embedding, sentences in stored]
    signs = np.concatenate([one.signs[own[0] : own[-1]] for (one, _), own in zip(stored, bounds, strict=True)])
    starts = [0, *accumulate(stop - start for own in bounds for start, stop in pairwise(own))][:-1]
    asked = np.vstack([whole, tokens])
    # In blocks, which stay in the processor's cache and are too small for BLAS to start threads.
    step, columns = max(1, _BLOCK // asked.size), np.ascontiguousarray(asked.T)
    sums = np.empty((len(signs), len(asked)), dtype=np.float32)
    for at in range(0, len(signs), step):
        bits = np.unpackbits(signs[at : at + step], axis=1, count=len(whole))
        np.matmul(bits.astype(np.float32), columns, out=sums[at : at + step])
    offset, scale = asked.sum(axis=1) / 2, 2 / len(whole) ** 0.5  # as if each row were plus or minus, of length one
    nearest = np.maximum.reduceat(sums, starts)
    return (sums[starts, 0] - offset[0]) * scale, (nearest - offset)[:, 1:] * scale
