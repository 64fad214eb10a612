"""One question against one index: the best excerpts, and how far to trust them."""

from dataclasses import dataclass, field
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from rag.confidence import weigh_evidence
from rag.excerpts import Excerpt, Prospects
from rag.index import Index
from rag.query import Query
from rag.ranking import Candidates, find_candidates
from rag.showing import close_to_best, fitted
from rag.weights import Weights

MOST_PASSAGES = 5
MOST_CHUNKS = 10
_EVEN_ODDS = 0.5

Certainty = Literal["answered", "related", "abstained"]


@dataclass(frozen=True, slots=True)
class Finding:
    status: Certainty
    shown: tuple[Excerpt, ...] = ()  # what the answer quotes
    passages: tuple[Excerpt, ...] = ()  # the best few whatever the status
    confidence: float = 0.0
    evidence: dict[str, float] = field(default_factory=dict)
    answer: tuple[Excerpt, ...] = ()  # what `confidence` is about: the quotes, if it were `answered`
    chunks: tuple[Excerpt, ...] = ()  # the best ones whole, for a reader that can judge them


def search(index: Index, query: Query, allowed: NDArray[np.bool_], weights: Weights) -> Finding:
    return judge(index, query, allowed, find_candidates(index, query, allowed), weights)


def judge(index: Index, query: Query, allowed: NDArray[np.bool_], candidates: Candidates, weights: Weights) -> Finding:
    if not candidates.places or not query.ideas or query.is_outside:
        return Finding("abstained")
    chances = weights.chances(candidates.signals)
    prospects = Prospects(candidates.places, chances.tolist())
    passages = tuple(prospects.best_excerpts(MOST_PASSAGES))
    answer = fitted(close_to_best(passages), prospects) or passages[:1]
    evidence = weigh_evidence(index, query, allowed, candidates, chances, answer)
    confidence = weights.sureness(evidence)
    status = _status(confidence, evidence, weights)
    shown = () if status == "abstained" else answer if status == "answered" else fitted(passages, prospects) or answer
    return Finding(status, shown, passages, confidence, evidence, answer, tuple(prospects.best_chunks(MOST_CHUNKS)))


def _status(confidence: float, evidence: dict[str, float], weights: Weights) -> Certainty:
    is_far = evidence[weights.closeness] < weights.off_topic_below * (1 + evidence["ideas_missed"] / 2)
    is_uncovered = evidence["topic_absent"] and evidence["subjects_missed"] == 1
    if is_uncovered or confidence < weights.abstain_below:
        return "abstained"
    if is_far:  # one sentence may answer, in a chunk that is about something else
        return "related" if confidence >= _EVEN_ODDS or not evidence["ideas_missed"] else "abstained"
    # However sure the rest is, quotes that leave out most of the subjects asked about are not claimed as the answer.
    return "answered" if confidence >= weights.answer_from and evidence["subjects_missed"] <= 0.5 else "related"
