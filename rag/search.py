"""One question against one index: the best excerpts, and how far to trust them."""

from dataclasses import dataclass, field
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from rag.confidence import weigh_evidence
from rag.excerpts import Excerpt, best_excerpts
from rag.index import Index
from rag.query import Query
from rag.ranking import Candidates, find_candidates
from rag.weights import Weights

MOST_SHOWN = 3
MOST_PASSAGES = 5
MOST_QUOTED = 1550  # characters in one answer, which leaves room for its citations
_SAME_DOCUMENT, _ELSEWHERE = 0.06, 0.2  # of the best excerpt's chance

Certainty = Literal["answered", "related", "abstained"]


@dataclass(frozen=True, slots=True)
class Finding:
    status: Certainty
    shown: tuple[Excerpt, ...] = ()  # what the answer quotes
    passages: tuple[Excerpt, ...] = ()  # the best few whatever the status, for a reader that can judge them
    confidence: float = 0.0
    evidence: dict[str, float] = field(default_factory=dict)


def search(index: Index, query: Query, allowed: NDArray[np.bool_], weights: Weights) -> Finding:
    return judge(index, query, allowed, find_candidates(index, query, allowed), weights)


def judge(index: Index, query: Query, allowed: NDArray[np.bool_], candidates: Candidates, weights: Weights) -> Finding:
    if not candidates.places or not query.ideas:
        return Finding("abstained")
    chances = weights.chances(candidates.signals)
    passages = tuple(best_excerpts(candidates.places, chances.tolist(), MOST_PASSAGES))
    answer = answering(passages)
    evidence = weigh_evidence(index, query, allowed, candidates, chances, answer)
    confidence = weights.sureness(evidence)
    # However sure the rest is, quotes that leave out half of the subjects asked about are not claimed as the answer.
    if confidence >= weights.answer_from and evidence["subjects_missed"] < 0.5:
        return Finding("answered", answer, passages, confidence, evidence)
    is_off_topic = evidence[weights.closeness] < weights.off_topic_below * (1 + evidence["ideas_missed"] / 2)
    if confidence < weights.abstain_below or is_off_topic:
        return Finding("abstained", (), passages, confidence, evidence)
    return Finding("related", within_limits(passages), passages, confidence, evidence)


def answering(passages: tuple[Excerpt, ...]) -> tuple[Excerpt, ...]:
    """The best excerpt, and those that come close to it; one from another document has to come closer."""
    best = passages[0]
    return within_limits(
        tuple(
            excerpt
            for excerpt in passages
            if excerpt.chance >= best.chance * (_SAME_DOCUMENT if excerpt.document is best.document else _ELSEWHERE)
        )
    )


def within_limits(excerpts: tuple[Excerpt, ...]) -> tuple[Excerpt, ...]:
    kept: list[Excerpt] = []
    for excerpt in excerpts:
        if len(kept) < MOST_SHOWN and sum(one.shown_length for one in [*kept, excerpt]) <= MOST_QUOTED:
            kept.append(excerpt)
    return tuple(kept)
