"""One question against one index: the best excerpts, and how far to trust them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from rag.answer_kinds import gives
from rag.confidence import SearchEvidence, in_context, weigh_evidence, written_for
from rag.excerpt_selection import close_to_best, fitted
from rag.excerpts import Excerpt, Prospects
from rag.index import Index
from rag.query import Query
from rag.ranking import Candidates, find_candidates
from rag.weights import Weights

MOST_PASSAGES = 5
MOST_CHUNKS = 10
_EVEN_ODDS, _UNLIKELY, _BEYOND_DOUBT = 0.5, 0.35, 0.95
_ONE_PLAIN_WORD = 0.3  # as "forget" is missed in "what if I forget to do it?"

Certainty = Literal["answered", "related", "abstained"]


@dataclass(frozen=True, slots=True)
class Gap:
    """The documents cover the subject, and not the detail that was asked for."""

    subject: str | None  # the heading under which they cover it; None if only `words` is certain
    kind: str | None  # what the passages there lack, such as "an amount"
    words: tuple[str, ...]  # of the question, which no document has


@dataclass(frozen=True, slots=True)
class SearchResult:
    status: Certainty
    shown: tuple[Excerpt, ...] = ()  # what the answer quotes
    passages: tuple[Excerpt, ...] = ()  # the best few whatever the status
    confidence: float = 0.0
    evidence: dict[str, float] = field(default_factory=dict)
    answer: tuple[Excerpt, ...] = ()  # what `confidence` is about: the quotes, if it were `answered`
    chunks: tuple[Excerpt, ...] = ()  # the best ones whole, for a reader that can judge them
    gap: Gap | None = None
    lead_chunk: int | None = None  # the number in the index of the chunk that the answer starts from


def search(index: Index, query: Query, allowed: NDArray[np.bool_], weights: Weights) -> SearchResult:
    return judge(index, query, allowed, find_candidates(index, query, allowed), weights)


def judge(
    index: Index, query: Query, allowed: NDArray[np.bool_], candidates: Candidates, weights: Weights
) -> SearchResult:
    if not candidates.places or not query.ideas or query.is_outside:
        return SearchResult("abstained")
    chances = weights.chances(candidates.signals)
    prospects = Prospects(candidates.places, chances.tolist())
    passages = tuple(prospects.best_excerpts(MOST_PASSAGES))
    applying = _applying(index, query, passages, lambda one: written_for(index, candidates, chances, one))
    answer = fitted(applying, prospects) or tuple(applying[:1])
    evidence = weigh_evidence(index, query, allowed, candidates, chances, answer)
    confidence = weights.sureness(evidence.values)
    lacked = _lacked(query, answer)
    status = _status(confidence, evidence.values, weights)
    status = "related" if status == "answered" and lacked else status
    may_miss = _ONE_PLAIN_WORD if query.points_back and confidence >= _BEYOND_DOUBT else 0
    if status == "answered" and query.follows is not None and evidence.values["word_missed"] > may_miss:
        status = "related"  # the earlier question's words make the earlier answer look right again
    shown = () if status == "abstained" else answer if status == "answered" else fitted(passages, prospects) or answer
    is_gap = status != "answered" and (lacked or confidence < _UNLIKELY or evidence.values["named_thing_missed"])
    gap = _gap(query, answer[0], evidence, _lacked(query, shown or answer)) if is_gap else None
    lead = candidates.likeliest_chunk(answer[0], chances)
    chunks = tuple(prospects.best_chunks(MOST_CHUNKS))
    return SearchResult(status, shown, passages, confidence, evidence.values, answer, chunks, gap, lead)


def _applying(
    index: Index, query: Query, passages: Sequence[Excerpt], written: Callable[[Excerpt], str]
) -> list[Excerpt]:
    """The excerpts that answer the question.

    These are the best that gives what was asked for, any that another part of the question needs, and those that come
    close on the same subjects. The questions that were written for a passage tell its subjects too.
    """
    topics = [idea for idea in query.ideas if idea.is_topic]

    def subjects(*excerpts: Excerpt) -> set[str]:
        texts = [text for one in excerpts if topics for text in (in_context(one), written(one))]
        held = [index.terms_of(text) for text in texts]
        return {idea.term for idea in topics if not all(own.isdisjoint(idea.sure_wordings) for own in held)}

    close = close_to_best(passages)
    best, *others = [one for one in close if query.has_several_parts or not _lacked(query, [one])] or close
    kept = [best]
    for one in passages[1:] if query.has_several_parts else ():
        if subjects(one) - subjects(*kept) or (one in close and _lacked(query, kept) and not _lacked(query, [one])):
            kept.append(one)
    return kept + [one for one in others if one not in kept and subjects(one) >= subjects(best)]


def _lacked(query: Query, excerpts: Sequence[Excerpt]) -> str | None:
    """The name of a kind of thing that was asked for and that none of the excerpts gives, if there is one."""
    names = (want.name for want in query.wants if not any(gives(one.quote, want) for one in excerpts))
    return next(filter(None, names), None)


def _gap(query: Query, best: Excerpt, evidence: SearchEvidence, lacked: str | None) -> Gap | None:
    words = tuple(filter(None, map(query.words_for, evidence.unmentioned)))
    if not (evidence.is_on_subject and best.chance >= _EVEN_ODDS and (lacked or words)):
        return Gap(None, None, words) if words and evidence.values["named_thing_missed"] else None
    return Gap(best.clause.headings[-1] if best.clause.headings else best.document.title, lacked, words)


def _status(confidence: float, evidence: dict[str, float], weights: Weights) -> Certainty:
    is_far = evidence[weights.closeness] < weights.off_topic_below * (1 + evidence["ideas_missed"] / 2)
    is_uncovered = evidence["topic_absent"] and evidence["subjects_missed"] == 1
    if is_uncovered or confidence < weights.abstain_below * (2 if evidence["topic_absent"] else 1):
        return "abstained"
    if is_far:  # one sentence may answer, in a chunk that is about something else
        return "related" if confidence >= _EVEN_ODDS or not evidence["ideas_missed"] else "abstained"
    if evidence["is_scattered"] or (evidence["named_thing_missed"] and confidence < _BEYOND_DOUBT):
        return "related"
    answer_from = weights.prepared_answer_from if evidence["is_prepared"] else weights.answer_from
    return "answered" if confidence >= answer_from else "related"
