"""What ranking needs of a chunk's words, whatever the question."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from rag.segments import Chunk
from rag.words import terms

Terms = frozenset[str]


@dataclass(frozen=True, slots=True)
class SentenceWords:
    text: str
    terms: Terms
    lead_terms: Terms  # of the sentence that introduces its list or table
    position: float  # in its clause; this and the length are logarithms
    length: float


@dataclass(frozen=True, slots=True)
class ChunkWords:
    heading: Terms  # the document's title and every heading above the chunk
    own_heading: Terms
    own_heading_stems: list[str]
    sentences: list[SentenceWords]

    @classmethod
    def of(cls, chunk: Chunk, terms_of: Callable[[str], Terms]) -> "ChunkWords":
        sentences = []
        for number in chunk.span:
            text, lead = chunk.sentences[number].text, chunk.sentences[number].lead
            lead_terms = terms_of("" if lead is None else chunk.sentences[lead].text)
            length = math.log(min(len(text), 200) / 100)
            sentences.append(SentenceWords(text, terms_of(text), lead_terms, math.log1p(number), length))
        return cls(terms_of(chunk.heading), terms_of(chunk.own_heading), terms(chunk.own_heading), sentences)
