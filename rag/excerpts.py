"""From likely sentences to passages that can be read alone: short, but whole."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, groupby

from rag.documents import Clause, Document, Passage
from rag.segments import Chunk, Sentence, sentences_of

LONGEST = 620  # characters of one excerpt
_SHORT_CLAUSE = 330  # shown whole: its other sentences are the conditions of the one that matched
_WORTH_ADDING = 0.06  # of the best sentence's chance, for each 150 characters
_LOOKS_BACK = re.compile(r"(This|That|These|Those|It|They|Such|However|But|Otherwise|Instead|If (so|not)|Yes|No)\b")


@dataclass(frozen=True, slots=True)
class Excerpt:
    """Consecutive sentences of one clause."""

    document: Document
    clause: Clause
    sentences: tuple[Sentence, ...]
    lead_in: str | None = None  # of the list that it starts inside
    chance: float = 1.0  # that the answer is in it, if it is anywhere

    @property
    def passages(self) -> list[Passage]:
        """The clause's passages, cut down to the part that is quoted."""
        groups = [list(group) for _, group in groupby(self.sentences, key=lambda sentence: sentence.place)]
        return [replace(part[0].passage, text=part[0].passage.text[part[0].start : part[-1].end]) for part in groups]

    @property
    def quote(self) -> str:
        return "\n".join(passage.text for passage in self.passages)

    @property
    def page(self) -> int | None:
        return self.sentences[0].passage.page


def best_excerpts(places: Sequence[tuple[Chunk, int]], chances: Sequence[float], most: int) -> list[Excerpt]:
    """Excerpts around the likeliest sentences, best first, without overlap or repetition."""
    by_clause: dict[int, dict[int, float]] = defaultdict(dict)
    for (chunk, number), chance in zip(places, chances, strict=True):
        by_clause[id(chunk.clause)][number] = chance
    taken: dict[int, set[int]] = defaultdict(set)
    found: dict[str, Excerpt] = {}
    for position in sorted(range(len(places)), key=lambda position: -chances[position]):
        chunk, seed = places[position]
        nearby, used = by_clause[id(chunk.clause)], taken[id(chunk.clause)]
        if seed in used:
            continue
        span = _window(chunk.sentences, seed, nearby, used)
        used.update(span)
        lead = chunk.sentences[span.start].lead
        excerpt = Excerpt(
            chunk.document,
            chunk.clause,
            chunk.sentences[span.start : span.stop],
            None if lead is None else chunk.sentences[lead].text,
            sum(nearby.get(number, 0) for number in span),
        )
        first = found.setdefault(excerpt.quote, excerpt)
        if first is not excerpt:
            found[excerpt.quote] = replace(first, chance=first.chance + excerpt.chance)
        if len(found) > most:
            break
    return sorted(found.values(), key=lambda excerpt: -excerpt.chance)[:most]


def _window(sentences: Sequence[Sentence], seed: int, chances: dict[int, float], used: set[int]) -> range:
    def length(span: range) -> int:
        return sum(sentences[number].end - sentences[number].start + 1 for number in span)

    def fits(span: range) -> bool:
        return span.start >= 0 and span.stop <= len(sentences) and length(span) <= LONGEST and used.isdisjoint(span)

    def worth(span: range) -> float:
        return sum(chances.get(number, 0) for number in span) - _WORTH_ADDING * chances[seed] * length(span) / 150

    def completed(span: range) -> range:
        for wanted in _belonging(sentences, span):
            wider = range(min(span.start, wanted.start), max(span.stop, wanted.stop))
            span = wider if fits(wider) else span
        return span

    whole = range(len(sentences))
    if len(whole) < 12 and length(whole) <= _SHORT_CLAUSE and fits(whole):
        return whole
    core = completed(range(seed, seed + 1))
    around = [range(core.start - before, core.stop + after) for before in range(5) for after in range(5)]
    return completed(max(filter(fits, around), key=worth, default=core))


def _belonging(sentences: Sequence[Sentence], span: range) -> Iterator[range]:
    """What these sentences cannot be understood without, the most needed first."""
    first, last = sentences[span.start], sentences[span[-1]]
    following = range(span.stop, min(len(sentences), span.stop + 30))
    for number in following:  # as much of the list or table that it introduces as fits
        if (lead := sentences[number].lead) is None or lead < span[-1]:
            break
        yield range(number, number + 1)
    if last.text.endswith(("?", ":")):
        yield range(span.stop, span.stop + 1)
    if _LOOKS_BACK.match(first.text):
        yield range(span.start - 1, span.start)
    for number in (span.start, span[-1]):
        if sentences[number].passage.kind != "paragraph":
            yield _block(sentences, number)
    if following and sentences[span.stop].place == last.place and _LOOKS_BACK.match(sentences[span.stop].text):
        yield range(span.stop, span.stop + 1)


def _block(sentences: Sequence[Sentence], inside: int) -> range:
    """The list or table around a sentence, with its lead-in."""
    kind, start, stop = sentences[inside].passage.kind, inside, inside
    while start > 0 and sentences[start - 1].passage.kind == kind:
        start -= 1
    while stop < len(sentences) and sentences[stop].passage.kind == kind:
        stop += 1
    return range(start if sentences[start].lead is None else start - 1, stop)


def opening_of(document: Document, clause: Clause, longest: int) -> Excerpt:
    """A clause from its start, as far as fits."""
    sentences = sentences_of(clause)
    ends = accumulate(sentence.end - sentence.start + 1 for sentence in sentences)
    return Excerpt(document, clause, sentences[: max(1, sum(end <= longest for end in ends))])
