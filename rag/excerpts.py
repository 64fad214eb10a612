"""Growing the likeliest sentences into short excerpts that make sense on their own."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate, chain, groupby
from operator import attrgetter

from rag.documents import Clause, Document, Passage
from rag.segments import Chunk, Sentence, sentences_of

LONGEST = 620  # characters of one excerpt
LONGEST_LIST = 1050
LONGEST_NAME = 70  # of a document or section, in the line that cites it
_CITING = 45  # that line's marks, page number and version
_REACH = 10  # sentences on each side
_SHORT_TABLE = 5  # rows
_SHORT_PARAGRAPH = 480
_SHORT_CLAUSE = 380  # shown whole: its other sentences are the conditions of the one that matched
_WORTH_ADDING = 0.03  # of the best sentence's chance, for each 150 characters
_MOST = 0.7
_LOOKS_BACK = re.compile(r"(This|That|These|Those|It|They|Such|However|But|Otherwise|Instead|If (so|not)|Yes|No)\b")


@dataclass(frozen=True)
class Excerpt:
    """Consecutive sentences of one clause."""

    document: Document
    clause: Clause
    sentences: tuple[Sentence, ...]
    lead_in: str | None = None  # of the list that it starts inside
    is_cut: bool = False  # its list, table or clause goes on
    chance: float = 1.0  # that the answer is in it, if it is anywhere
    start: int = 0  # the number of its first sentence in the clause
    key: int | None = None  # the number of the sentence that is far likelier than the rest, if any

    @property
    def span(self) -> range:
        return range(self.start, self.start + len(self.sentences))

    @property
    def passages(self) -> list[Passage]:
        """The clause's passages, cut down to the part that is quoted."""
        return [
            passage if text == passage.text else replace(passage, text=text) for passage, text in self._quoted_parts()
        ]

    @cached_property
    def quote(self) -> str:
        return "\n".join([text for _, text in self._quoted_parts()])

    def _quoted_parts(self) -> Iterator[tuple[Passage, str]]:
        for _, group in groupby(self.sentences, key=attrgetter("place")):
            part = list(group)
            yield part[0].passage, part[0].passage.text[part[0].start : part[-1].end]

    @cached_property
    def shown_length(self) -> int:
        return len(self.lead_in or "") + sum(sentence.shown_length for sentence in self.sentences)

    @cached_property
    def room(self) -> int:
        """Characters that it takes in an answer, with its table's headers and the line that cites it."""
        headers = {sentence.passage.headers for sentence in self.sentences}
        names = sum(min(len(name), LONGEST_NAME) for name in (self.document.title, self.clause.section))
        return self.shown_length + sum(len(cell) + 7 for row in headers for cell in row) + names + _CITING

    def overlaps(self, other: "Excerpt") -> bool:
        return self.clause is other.clause and not set(self.sentences).isdisjoint(other.sentences)

    def shorter(self) -> "Excerpt":
        if self.lead_in or len(self.sentences) == 1:
            return replace(self, lead_in=None)
        return replace(self, sentences=self.sentences[:-1], is_cut=True)

    @property
    def page(self) -> int | None:
        return self.sentences[0].passage.page


class Prospects:
    """Each candidate sentence's chance of being the answer, clause by clause."""

    def __init__(self, places: Sequence[tuple[Chunk, int]], chances: Sequence[float]) -> None:
        self._likeliest = [places[at] for at in sorted(range(len(places)), key=chances.__getitem__, reverse=True)]
        self._chunks = {id(chunk.clause): chunk for chunk, _ in places}
        self._chances: dict[int, dict[int, float]] = defaultdict(dict)
        for (chunk, number), chance in zip(places, chances, strict=True):
            self._chances[id(chunk.clause)][number] = chance

    def best_excerpts(self, most: int) -> list[Excerpt]:
        """Excerpts around the likeliest sentences, best first, without overlap or repetition."""
        spans: dict[int, list[range]] = defaultdict(list)
        for chunk, seed in self._likeliest:
            key = id(chunk.clause)
            used = set(chain.from_iterable(spans[key]))
            if seed not in used and not _is_eclipsed(chunk.sentences, seed, self._chances[key]):
                _add(spans[key], _window(chunk.sentences, seed, self._chances[key], used), chunk.sentences)
                if sum(map(len, spans.values())) > most + 1:
                    break
        found: dict[str, Excerpt] = {}
        for excerpt in (self.excerpt(self._chunks[key].clause, span) for key in spans for span in spans[key]):
            same = found.get(excerpt.quote)
            found[excerpt.quote] = replace(same, chance=same.chance + excerpt.chance) if same else excerpt
        return sorted(found.values(), key=lambda excerpt: -excerpt.chance)[:most]

    def best_chunks(self, most: int) -> list[Excerpt]:
        """Whole chunks, the likeliest first."""
        chunks = {id(chunk): chunk for chunk, _ in self._likeliest}.values()
        best = sorted(chunks, key=lambda chunk: -self._chance(chunk.clause, chunk.span))[:most]
        return [self.excerpt(chunk.clause, chunk.span) for chunk in best]

    def _chance(self, clause: Clause, span: range) -> float:
        chances = self._chances[id(clause)]
        return sum([chances.get(number, 0) for number in span])

    def excerpt(self, clause: Clause, span: range) -> Excerpt:
        chunk, chances = self._chunks[id(clause)], self._chances[id(clause)]
        first, last = chunk.sentences[span.start], chunk.sentences[span[-1]]
        after = chunk.sentences[span.stop : span.stop + 1]
        chance = self._chance(clause, span)
        return Excerpt(
            chunk.document,
            clause,
            chunk.sentences[span.start : span.stop],
            lead_in=None if first.lead is None else chunk.sentences[first.lead].text,
            is_cut=len(span) > 1 and any(one.passage.kind == last.passage.kind != "paragraph" for one in after),
            chance=chance,
            start=span.start,
            key=next((number for number in span if chances.get(number, 0) > _MOST * chance), None),
        )


def _add(spans: list[range], new: range, sentences: Sequence[Sentence]) -> None:
    """Add `new` to the spans, joined to an adjacent one if they fit: a list or table reads better in one piece."""
    for place, span in enumerate(spans):
        joined = range(min(span.start, new.start), max(span.stop, new.stop))
        seam = sentences[max(span.start, new.start)]
        longest = LONGEST if seam.passage.kind == "paragraph" else LONGEST_LIST
        if len(joined) == len(span) + len(new) and sum(sentences[one].shown_length for one in joined) <= longest:
            spans[place] = joined
            return
    spans.append(new)


def _window(sentences: Sequence[Sentence], seed: int, chances: dict[int, float], used: set[int]) -> range:
    """The run of sentences around the seed that holds the most chance for its length, made whole."""
    near = range(max(0, seed - 2 * _REACH), min(len(sentences), seed + 2 * _REACH))
    lengths = list(accumulate((sentences[number].shown_length for number in near), initial=0))
    masses = list(accumulate((chances.get(number, 0) for number in near), initial=0.0))

    def total(sums: Sequence[float], span: range) -> float:
        return sums[span.stop - near.start] - sums[span.start - near.start]

    def fits(span: range, longest: int = LONGEST) -> bool:
        inside = near.start <= span.start and span.stop <= near.stop
        return inside and total(lengths, span) <= longest and used.isdisjoint(span)

    def worth(span: range) -> float:
        return total(masses, span) - _WORTH_ADDING * chances[seed] * total(lengths, span) / 150

    if _stands_out(sentences, seed, chances):
        return range(seed, seed + 1)
    whole = range(len(sentences))
    if fits(whole, _SHORT_CLAUSE):
        return whole
    starts, stops = range(seed, max(seed - _REACH, -1), -1), range(seed + 1, min(seed + _REACH, len(sentences)) + 1)
    around = (range(start, stop) for start in starts for stop in stops)
    span = max(filter(fits, around), key=worth, default=range(seed, seed + 1))
    for wanted, longest in _belonging(sentences, seed, span):
        wider = range(min(span.start, wanted.start), max(span.stop, wanted.stop))
        span = wider if fits(wider, longest) else span
    return span


def _stands_out(sentences: Sequence[Sentence], seed: int, chances: dict[int, float]) -> bool:
    """One row of a long table that is far likelier than the others: the question is about that row."""
    if sentences[seed].passage.kind != "row":
        return False
    others = [chances.get(number, 0) for number in block_around(sentences, seed) if number != seed]
    return len(others) > _SHORT_TABLE and chances[seed] > 3 * max(others)


def _is_eclipsed(sentences: Sequence[Sentence], row: int, chances: dict[int, float]) -> bool:
    """Whether another row of the same table stands out, so that this one would only be noise beside it."""
    if sentences[row].passage.kind != "row":
        return False
    best = max(block_around(sentences, row), key=lambda number: chances.get(number, 0))
    return best != row and _stands_out(sentences, best, chances)


def _belonging(sentences: Sequence[Sentence], seed: int, span: range) -> Iterator[tuple[range, int]]:
    """Yield the sentences that go with the span, most needed first, each with the length the excerpt may reach."""
    first, last = sentences[span.start], sentences[span[-1]]
    for number in range(span.stop, min(len(sentences), span.stop + _REACH * 2)):
        if (lead := sentences[number].lead) is None or lead < span[-1]:
            break
        yield range(number, number + 1), LONGEST_LIST  # the list or table that the last sentence introduces
    if last.text.endswith(("?", ":")):
        yield range(span.stop, span.stop + 1), LONGEST
    if looks_back(first):
        yield range(span.start - 1, span.start), LONGEST
    for number in (span.start, span[-1]):
        if sentences[number].passage.kind != "paragraph":
            yield block_around(sentences, number), LONGEST_LIST if len(span) > 3 else LONGEST
    passage = [number for number, sentence in enumerate(sentences) if sentence.place == sentences[seed].place]
    yield range(passage[0], passage[-1] + 1), _SHORT_PARAGRAPH
    if seed < passage[-1]:  # a sentence that names the subject is often followed by the one with the detail
        yield range(seed, seed + 2), LONGEST


def looks_back(sentence: Sentence) -> bool:
    return bool(_LOOKS_BACK.match(sentence.text))


def block_around(sentences: Sequence[Sentence], inside: int) -> range:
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
    ends = accumulate(sentence.shown_length for sentence in sentences)
    kept = max(1, sum(end <= longest for end in ends))
    return Excerpt(document, clause, sentences[:kept], is_cut=kept < len(sentences))
