"""Policy search beside the usual recipes, and with each of its parts removed.

Every row is fitted afresh, and each handbook is scored with weights fitted to the others. The baselines rank whole
chunks, and get a confidence model of their own from their score and its lead over the next chunk's.
With --prepared, only the handbooks that have written questions are scored, and are indexed with them.
"""

import argparse
import copy
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache

import numpy as np

from core.markdown import table
from evaluation.retrieval.cases import SearchCase, add_case_options, load_cases, prepared
from evaluation.retrieval.fitting import HYBRID, WORDS, Matrix, Trial, cross_validate, fit_softmax, prepare
from evaluation.retrieval.scores import COLUMNS, measures
from rag.excerpt_selection import MOST_SHOWN
from rag.excerpts import Excerpt
from rag.index import Index
from rag.search import MOST_PASSAGES, SearchResult
from rag.spelling import Speller
from rag.thesaurus import Thesaurus
from rag.weights import Weights
from rag.words import terms

_FUSION_OFFSET = 60
PARTS = {
    "BM25": ["chunk_ideas", "subjects_held"],
    "chunk vectors": ["chunk_meaning"],
    "sentence vectors": ["sentence_meaning"],
    "token vectors": ["token_match", "chunk_token_match", "unevenness", "question_length"],
    "ideas in sentence and heading": ["heading_ideas", "exact_heading", "sentence_ideas", "context_ideas"],
    "kind of answer wanted": ["gives_wanted", "wanted_missed"],
    "sentence length and position": ["length", "position"],
    "absent and missed words": ["topic_absent", "subject_missed", "words_missed", "partly_held"],
}


def bm25(trial: Trial) -> Matrix:
    postings = trial.index.postings
    scores = np.zeros(postings.size)
    for term in terms(trial.case.question):
        chunks, values = postings.of(term)
        scores[chunks] += values * postings.rarity(term)
    return scores


def dense(trial: Trial) -> Matrix:
    assert trial.index.encoder
    return (trial.index.chunk_vectors @ trial.index.encoder.embed(trial.case.question)).astype(np.float64)


def rank_fusion(trial: Trial) -> Matrix:
    ranks = [np.argsort(np.argsort(-scores)) + 1 for scores in (bm25(trial), dense(trial))]
    return np.asarray(np.sum([1 / (_FUSION_OFFSET + rank) for rank in ranks], axis=0))


def baseline(trials: Sequence[Trial], score: Callable[[Trial], Matrix]) -> Iterator[SearchResult]:
    found, pairs = [], []
    for trial in trials:
        scores = score(trial) * trial.allowed
        best = np.argsort(-scores)[:MOST_PASSAGES]
        chunks = [trial.index.chunks[number] for number in best]
        found.append(tuple(Excerpt(c.document, c.clause, c.sentences[c.span.start : c.span.stop]) for c in chunks))
        is_right = trial.case.is_in(found[-1][:MOST_SHOWN])
        evidence = [1, scores[best[0]], scores[best[0]] - scores[best[:2][-1]]]
        pairs.append((np.array([evidence, [0, 0, 0]]), np.array([is_right, not is_right])))
    weights = {}
    for folder in {trial.case.folder for trial in trials}:
        others = [pair for pair, trial in zip(pairs, trials, strict=True) if trial.case.folder != folder]
        weights[folder] = fit_softmax(others or pairs, penalty=1)
    for trial, passages, (rows, _) in zip(trials, found, pairs, strict=True):
        confidence = 1 / (1 + np.exp(-rows[0] @ weights[trial.case.folder]))
        if confidence < HYBRID.abstain_below:
            yield SearchResult("abstained", (), passages)
        else:
            yield SearchResult(
                "answered" if confidence >= HYBRID.answer_from else "related", passages[:MOST_SHOWN], passages
            )


def without(names: Sequence[str]) -> Weights:
    return replace(
        HYBRID,
        ranking={name: 0.0 for name in HYBRID.ranking if name not in names},
        confidence={name: 0.0 for name in HYBRID.confidence if name not in names},
    )


@cache
def _without_thesaurus(index: Index) -> Index:
    altered = copy.copy(index)
    altered.thesaurus = Thesaurus([])
    return altered


@cache
def _without_spelling(index: Index) -> Index:
    altered = copy.copy(index)
    altered.speller = Speller(Counter())
    return altered


def variants(cases: Sequence[SearchCase]) -> Iterator[tuple[str, list[SearchResult]]]:
    trials = [prepare(case) for case in cases]
    for name, score in (("BM25", bm25), ("Dense", dense), ("Plain rank fusion", rank_fusion)):
        yield name, list(baseline(trials, score))
    yield "Shipped", cross_validate(trials, HYBRID)
    yield "without the embedder", cross_validate([prepare(case, "none") for case in cases], WORDS)
    for name, alter in (("the thesaurus", _without_thesaurus), ("spelling", _without_spelling)):
        yield f"without {name}", cross_validate([prepare(case, alter=alter) for case in cases], HYBRID)
    for name, signals in PARTS.items():
        yield f"without {name}", cross_validate(trials, without(signals))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_case_options(parser)
    options = parser.parse_args()
    cases = load_cases(options.cases, options.handbooks)
    if options.prepared and not (cases := prepared(cases, options.prepared)):
        parser.error("--prepared holds no HANDBOOK.jsonl for the handbooks of these cases")
    print(f"{len(cases)} cases, {sum(bool(case.evidence) for case in cases)} of them answerable\n")
    print(table(["Search", *COLUMNS], ([name, *measures(cases, findings)] for name, findings in variants(cases))))


if __name__ == "__main__":
    main()
