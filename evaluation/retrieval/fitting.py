"""Fitting the ranking and confidence weights, and scoring them on handbooks that they were not fitted to."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, pairwise

import numpy as np
from numpy.typing import NDArray

from evaluation.retrieval.cases import TODAY, SearchCase, open_handbook, plain
from rag.index import Index
from rag.query import Query, read_question
from rag.ranking import Candidates, find_candidates
from rag.search import SearchResult, judge
from rag.weights import Weights

Matrix = NDArray[np.float64]

_BY_WORDS = (
    "chunk_ideas",
    "heading_ideas",
    "exact_heading",
    "sentence_ideas",
    "context_ideas",
    "gives_wanted",
    "length",
    "position",
    "written_ideas",
    "subjects_held",
)
_BY_MEANING = ("chunk_meaning", "sentence_meaning", "token_match", "chunk_token_match", "written_meaning")
_EVIDENCE = (
    "always",
    "answer_chance",
    "wanted_missed",
    "words_missed",
    "partly_held",
    "subject_missed",
    "topic_absent",
    "is_prepared",
)

# At these thresholds at least nine claimed answers in ten are right, on handbooks that were left out of the fit.
HYBRID = Weights(
    ranking=dict.fromkeys(_BY_WORDS + _BY_MEANING, 0.0),
    confidence=dict.fromkeys((*_EVIDENCE, "sentence_meaning", "unevenness", "question_length", "written_alike"), 0.0),
    answer_from=0.86,
    prepared_answer_from=0.75,
    abstain_below=0.15,
    closeness="nearest",
    off_topic_below=0.19,
)
WORDS = replace(
    HYBRID,
    ranking=dict.fromkeys(_BY_WORDS, 0.0),
    confidence=dict.fromkeys((*_EVIDENCE, "context_ideas", "written_ideas"), 0.0),
    answer_from=0.85,
    prepared_answer_from=0.8,
    abstain_below=0.1,
    closeness="context_ideas",
    off_topic_below=0.08,
)


@dataclass(frozen=True)
class Trial:
    """A case with its search candidates already found, so that it can be scored under any weights."""

    case: SearchCase
    index: Index
    query: Query
    allowed: NDArray[np.bool_]
    candidates: Candidates
    right: NDArray[np.bool_]  # which candidates hold evidence

    def finding(self, weights: Weights) -> SearchResult:
        return judge(self.index, self.query, self.allowed, self.candidates, weights)


def prepare(case: SearchCase, embedder: str | None = None, alter: Callable[[Index], Index] | None = None) -> Trial:
    handbook = open_handbook(case.folder, embedder, case.questions)
    assert handbook.index
    index = alter(handbook.index) if alter else handbook.index
    # Search only the documents that apply to everyone.
    allowed = index.within({one.source for one in handbook.library.in_force(TODAY) if not one.audience})
    query = read_question(index, case.question)
    candidates = find_candidates(index, query, allowed)
    texts = [plain(chunk.sentences[number].text)[1:] for chunk, number in candidates.places]
    return Trial(case, index, query, allowed, candidates, _overlapping(texts, case.evidence))


def _overlapping(texts: list[str], phrases: Sequence[str]) -> NDArray[np.bool_]:
    joined, right = " " + "".join(texts), np.zeros(len(texts), dtype=np.bool_)
    for phrase in phrases:
        start = -1
        while (start := joined.find(phrase, start + 1)) >= 0:
            bounds = pairwise(accumulate(map(len, texts), initial=0))
            right |= [low < start + len(phrase) - 1 and start < high for low, high in bounds]
    return right


def fit_softmax(groups: Sequence[tuple[Matrix, NDArray[np.bool_]]], penalty: float) -> Matrix:
    """Weights under which each group's right rows are likeliest (Newton's method, with a ridge penalty)."""
    spread = np.concatenate([rows for rows, _ in groups]).std(axis=0)
    ridge = np.diag(penalty * spread**2 + 1e-6)
    weights = np.zeros(len(spread))

    def fitness(tried: Matrix) -> float:
        scored = ((rows @ tried, right) for rows, right in groups)
        likelihood = sum(np.logaddexp.reduce(scores[right]) - np.logaddexp.reduce(scores) for scores, right in scored)
        return float(likelihood - tried @ ridge @ tried / 2)

    for _ in range(15):
        gradient, curvature = -ridge @ weights, ridge.copy()
        for rows, right in groups:
            scores = rows @ weights
            odds = np.exp(scores - scores.max()) + 1e-30
            chances = odds / odds.sum()
            centred = rows - chances @ rows
            gradient += odds[right] @ centred[right] / odds[right].sum()
            curvature += centred.T * chances @ centred
        step, before = 0.7 * np.linalg.solve(curvature, gradient), fitness(weights)
        # On few cases a whole step can overshoot, and the fit then never settles.
        tries = (weights + step / 2**halved for halved in range(10))
        weights = next((tried for tried in tries if fitness(tried) >= before), weights)
    return weights


def fit(trials: Sequence[Trial], shape: Weights) -> Weights:
    """Fit the ranking and confidence weights that are named in `shape`."""
    signals, evidence = list(shape.ranking), list(shape.confidence)
    groups = [
        (np.column_stack([trial.candidates.signals[name] for name in signals]).astype(float), trial.right)
        for trial in trials
        if trial.right.any()
    ]
    ranked = replace(shape, ranking=_named(signals, fit_softmax(groups, penalty=5)))
    # Logistic regression is a softmax over two rows: the evidence for "right", and zeros for "wrong".
    pairs = []
    for trial in trials:
        if (finding := trial.finding(ranked)).passages:
            is_right = trial.case.is_in(finding.answer)
            row = [finding.evidence[name] for name in evidence]
            pairs.append((np.array([row, np.zeros(len(row))]), np.array([is_right, not is_right])))
    return replace(ranked, confidence=_named(evidence, fit_softmax(pairs, penalty=1)))


def _named(names: Sequence[str], values: Matrix) -> dict[str, float]:
    return {name: round(float(value), 3) for name, value in zip(names, values, strict=True)}


def cross_validate(trials: Sequence[Trial], shape: Weights) -> list[SearchResult]:
    """Each trial's search result, with weights fitted only to the other handbooks."""
    folders = {trial.case.folder for trial in trials}
    weights = {
        folder: fit([trial for trial in trials if trial.case.folder != folder] or trials, shape) for folder in folders
    }
    return [trial.finding(weights[trial.case.folder]) for trial in trials]
