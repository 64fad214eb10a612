"""The few numbers that were fitted to labelled questions, by `python -m evaluation.retrieval.calibrate`."""

import json
import math
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

import numpy as np

from rag.encoder import Vectors
from rag.words import DATA

WEIGHTS_FILE = DATA / "weights.json"


@dataclass(frozen=True)
class Weights:
    ranking: dict[str, float]  # a softmax over the candidate sentences
    confidence: dict[str, float]  # a logistic model: that the excerpts of an answer do answer the question
    answer_from: float  # confidence
    abstain_below: float

    def chances(self, signals: Mapping[str, Vectors]) -> Vectors:
        scores = np.sum([weight * signals[name] for name, weight in self.ranking.items()], axis=0)
        odds = np.exp(scores - scores.max())
        return np.asarray(odds / odds.sum(), dtype=np.float32)

    def sureness(self, evidence: Mapping[str, float]) -> float:
        return 1 / (1 + math.exp(-sum(weight * evidence[name] for name, weight in self.confidence.items())))


@cache
def shipped_weights(with_embedder: bool) -> Weights:
    stored = json.loads(WEIGHTS_FILE.read_text(encoding="utf-8"))
    return Weights(**stored["hybrid" if with_embedder else "words"])
