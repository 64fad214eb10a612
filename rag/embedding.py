"""What is kept of a document's meaning: a vector for each chunk, and one for each token of each sentence.

A sentence's one vector blurs its words together. Its tokens' vectors let each word of a question look for its own
counterpart, and are kept as signs alone, a bit for each dimension, which ranks as well in a thirty-second of the room.
"""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO
from zipfile import BadZipFile

import numpy as np
from numpy.typing import NDArray

from rag.encoder import Meaning, Vectors

Texts = tuple[list[str], list[str]]  # of a document's chunks, and of their sentences


@dataclass(frozen=True, slots=True)
class Embedding:
    chunks: NDArray[np.float16]
    signs: NDArray[np.uint8]  # for each sentence, a row for its own vector and then one for each token's
    bounds: NDArray[np.int64]  # the row at which each sentence starts, and the end

    @classmethod
    def of(cls, texts: Texts, read: Callable[[str], Meaning]) -> "Embedding":
        chunks = np.array([read(text).vector for text in texts[0]], dtype=np.float16)
        rows = [np.packbits(np.vstack([one.vector, one.tokens]) > 0, axis=1) for one in map(read, texts[1])]
        return cls(chunks, np.concatenate(rows or [np.zeros((0, 0), np.uint8)]), np.cumsum([0, *map(len, rows)]))

    @classmethod
    def load(cls, path: Path) -> "Embedding | None":
        try:
            with path.open("rb") as file, np.load(file, allow_pickle=False) as stored:
                return cls(stored["chunks"], stored["signs"], stored["bounds"])
        except (OSError, ValueError, EOFError, KeyError, BadZipFile):
            return None

    def save(self, file: BinaryIO) -> None:
        np.savez(file, chunks=self.chunks, signs=self.signs, bounds=self.bounds)

    def similarities(self, sentences: range, whole: Vectors, tokens: Vectors) -> tuple[Vectors, Vectors]:
        """How near each sentence is to the vector `whole`, and how near its nearest token is to each of `tokens`."""
        first, width = self.bounds[sentences.start], len(whole)
        starts = self.bounds[sentences.start : sentences.stop] - first
        bits = np.unpackbits(self.signs[first : self.bounds[sentences.stop]], axis=1, count=width)
        vectors = bits.astype(np.float32)
        vectors -= 0.5
        scale = 2 / width**0.5  # which gives each row length one
        nearest = np.maximum.reduceat(np.vecdot(vectors[:, None], tokens), starts)
        return np.vecdot(vectors[starts], whole) * scale, nearest * scale
