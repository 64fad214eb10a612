"""The few numbers that were fitted to labelled questions, by `python -m evaluation.retrieval.calibrate`."""

import json
import math
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache

import numpy as np

from rag.encoder import DEFAULT_MODEL, Vectors
from rag.words import DATA

FORMAT = 1
WEIGHTS_FILE = DATA / "weights.json"


@dataclass(frozen=True)
class Weights:
    ranking: dict[str, float]  # a softmax over the candidate sentences
    confidence: dict[str, float]  # a logistic model: that the excerpts of an answer do answer the question
    answer_from: float  # confidence
    prepared_answer_from: float  # for a passage that has written questions
    abstain_below: float
    closeness: str  # the piece of evidence that tells whether the question is about the documents at all
    off_topic_below: float

    def chances(self, signals: Mapping[str, Vectors]) -> Vectors:
        scores = np.array(list(self.ranking.values()), dtype=np.float32) @ [signals[name] for name in self.ranking]
        odds = np.exp(scores - scores.max())
        return np.asarray(odds / odds.sum(), dtype=np.float32)

    def sureness(self, evidence: Mapping[str, float]) -> float:
        return 1 / (1 + math.exp(-sum(weight * evidence[name] for name, weight in self.confidence.items())))


@cache
def shipped_weights(model: str | None) -> Weights:
    stored = json.loads(WEIGHTS_FILE.read_text(encoding="utf-8"))
    hybrid, by_words = Weights(**stored["hybrid"]), Weights(**stored["words"])
    if model is None:
        return by_words
    # Another model's similarities lie on another scale: they can rank, but cannot say how sure to be.
    return hybrid if model == DEFAULT_MODEL else replace(by_words, ranking=hybrid.ranking)
