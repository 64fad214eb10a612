"""What ranking needs of a chunk's words, whatever the question."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from rag.segments import Chunk
from rag.thesaurus import Thesaurus
from rag.words import terms

Terms = tuple[str, ...]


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


def chunk_words(chunks: Sequence[Chunk], thesaurus: Thesaurus, number: int) -> ChunkWords:
    chunk, terms_of, sentences = chunks[number], thesaurus.distinct_terms, []
    for place in chunk.span:
        text, lead = chunk.sentences[place].text, chunk.sentences[place].lead
        lead_terms = () if lead is None else terms_of(chunk.sentences[lead].text)
        length = math.log(min(len(text), 200) / 100)
        sentences.append(SentenceWords(text, terms_of(text), lead_terms, math.log1p(place), length))
    return ChunkWords(terms_of(chunk.heading), terms_of(chunk.own_heading), terms(chunk.own_heading), sentences)
