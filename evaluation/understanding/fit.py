"""Fit the classifiers of intents, measures and lists, the role tagger, and the choices of move and cut.

    python -m evaluation.understanding.fit

It prints the accuracy on a fifth of the examples that a first fit leaves out. The chances are calibrated there too.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import asdict, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from scipy.optimize import minimize, minimize_scalar
from scipy.special import log_softmax
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split
from sklearn.svm import LinearSVC

from core.text.words import stem
from evaluation.understanding.choices import Decision, cuts, moves
from evaluation.understanding.examples import Example, fingerprint, in_the_demo, read_examples
from mcp_server.call import Call
from mcp_server.understanding.catalog import FIGURES
from mcp_server.understanding.features import to_embed
from mcp_server.understanding.models import WEIGHTS, Floats, Linear, hashed

_SEEN_AT_LEAST, _SEEN_IN_OPTIONS = 3, 4
# Groups of features, least count and C. Every list is asked in the same frames, so only its words tell which it is.
_SETTINGS = {"subjects": (2, 2, 1.0)}
_MEANING_WEIGHT = 1.5  # of the embedding, beside a group of features


def fit_classifier(name: str, examples: Sequence[Example], labels: list[str], vectors: Floats | None) -> Linear:
    groups, least, strictness = _SETTINGS.get(name.split()[0], (4, _SEEN_AT_LEAST, 0.4))
    blank = _vocabulary([set().union(*example.features[:groups]) for example in examples], True, least)
    inputs = _matrix([blank.weighed(example.features) for example in examples], len(blank.keys))
    if vectors is not None:
        inputs = sparse.hstack([inputs, vectors * _MEANING_WEIGHT], format="csr")
    meant = np.array(labels)
    machine = LinearSVC(C=strictness, tol=1e-2, random_state=0)
    seen, unseen, seen_meant, unseen_meant = train_test_split(
        inputs, meant, test_size=0.2, stratify=meant, random_state=0
    )
    held_out = machine.fit(seen, seen_meant).decision_function(unseen)
    machine.fit(inputs, meant)
    right = np.searchsorted(machine.classes_, unseen_meant)
    sharpness = minimize_scalar(
        lambda factor: -log_softmax(held_out * factor, axis=1)[np.arange(len(right)), right].mean(), bounds=(1, 20)
    ).x
    _report(name, log_softmax(held_out * sharpness, axis=1), right)
    return _packed(blank, machine.classes_, machine.coef_.T * sharpness, machine.intercept_ * sharpness)


def fit_roles(examples: Sequence[Example]) -> Linear:
    seen, roles = zip(*(token for example in examples for token in example.tokens), strict=True)
    blank = _vocabulary(seen, by_rarity=False)
    inputs = _matrix([(rows, blank.rarity[rows]) for rows in map(blank.rows, seen)], len(blank.keys))
    model = LogisticRegression(C=0.5, max_iter=300).fit(inputs, roles)
    return _packed(blank, model.classes_, model.coef_.T, model.intercept_)


def fit_choice(name: str, decisions: Sequence[Decision]) -> Linear:
    """A conditional logit: the options of a decision share its one unit of chance."""
    options = [option for decision in decisions for option in decision.options]
    blank = _vocabulary(list(map(set, options)), by_rarity=False, least=_SEEN_IN_OPTIONS)
    found = ((*blank.look_up(option), np.array([*option.values()], np.float32)) for option in options)
    inputs = _matrix([(rows[is_known], values[is_known]) for rows, is_known, values in found], len(blank.keys))
    sizes = [len(decision.options) for decision in decisions]
    starts = np.cumsum([0, *sizes[:-1]])
    is_meant = np.concatenate([decision.is_meant for decision in decisions])

    def chances(weights: Floats) -> Floats:
        odds: Floats = np.exp(inputs @ weights)
        odds /= np.add.reduceat(odds, starts).repeat(sizes)
        return odds

    def loss(weights: Floats, is_used: NDArray[np.bool_]) -> tuple[float, Floats]:
        each = chances(weights)
        of_meant = np.where(is_used, np.add.reduceat(each * is_meant, starts), 1)
        slopes = (each - each * is_meant / of_meant.repeat(sizes)) * is_used.repeat(sizes)
        return float(weights @ weights / 2 - np.log(of_meant).sum()), inputs.T @ slopes + weights

    def fitted(is_used: NDArray[np.bool_]) -> Floats:
        is_used = is_used & np.logical_or.reduceat(is_meant, starts)
        weights: Floats = minimize(loss, np.zeros(inputs.shape[1]), (is_used,), "L-BFGS-B", True, tol=1e-6).x
        return weights

    is_seen = np.array([decision.source % 5 > 0 for decision in decisions])
    each = chances(fitted(is_seen))
    is_right = np.logical_or.reduceat(is_meant & (each == np.maximum.reduceat(each, starts).repeat(sizes)), starts)
    print(f"{name}: {is_right[~is_seen].mean():.1%} of {(~is_seen).sum():,} right")
    model = _packed(blank, np.array([""]), fitted(np.ones_like(is_seen))[:, None], np.zeros(1, np.float32))
    counts = np.diff(model.starts) > 0  # a feature with no weight need not be known
    return replace(model, keys=model.keys[counts], starts=np.arange(counts.sum() + 1, dtype=np.int32))


def subject_words(examples: Sequence[Example], subjects: list[str]) -> list[str]:
    """A line for each subject. The demo's names are left out: to another company they are groups that it lacks."""
    found: dict[str, set[str]] = {subject: set() for subject in sorted(set(subjects) - {""})}
    for example, subject in zip(examples, subjects, strict=True):
        skipped = [mark[:2] for mark in example.marks] + [
            (link.start, link.end) for link in example.message.of("group")
        ]
        for token in example.message.tokens if subject else ():
            if token.word.isalpha() and not any(start < token.end and token.start < end for start, end in skipped):
                found[subject].add(stem(token.word))
    return [" ".join([subject, *sorted(stems)]) for subject, stems in found.items()]


def _vocabulary(seen: Sequence[set[str]], by_rarity: bool, least: int = _SEEN_AT_LEAST) -> Linear:
    """A feature that few examples have is left out, so that the model learns what to do with a word it lacks."""
    counts = Counter(key for names in seen for key in hashed(names).tolist())
    keys = np.array(sorted(key for key, count in counts.items() if count >= least), np.uint32)
    rarity = np.log(len(seen) / np.array([counts[key] for key in keys.tolist()])) + 1
    nothing = np.zeros(0, np.float32)
    rarity = (rarity if by_rarity else np.ones_like(rarity)).astype(np.float32)
    return Linear(np.array([""]), keys, rarity, *_compressed(np.zeros((0, 0))), nothing, nothing, nothing)


def _matrix(rows: Iterable[tuple[NDArray[np.intp], Floats]], width: int) -> sparse.csr_matrix:
    columns, values = zip(*rows, strict=True)
    starts = np.cumsum([0, *map(len, columns)])
    return sparse.csr_matrix((np.concatenate(values), np.concatenate(columns), starts), (len(columns), width))


def _packed(blank: Linear, labels: NDArray[np.str_], weights: Floats, bias: Floats) -> Linear:
    by_key, dense = weights[: len(blank.keys)], weights[len(blank.keys) :] * _MEANING_WEIGHT
    step = np.abs(by_key).max(axis=0) / 127
    floats = {"step": step, "dense": dense, "bias": bias}
    kept, columns, starts = _compressed(np.round(by_key / step))
    return replace(
        blank,
        labels=labels.astype(str),
        weights=kept,
        columns=columns,
        starts=starts,
        **{name: values.astype(np.float32) for name, values in floats.items()},
    )


def _compressed(steps: NDArray[np.floating]) -> tuple[NDArray[np.int8], NDArray[np.uint8], NDArray[np.int32]]:
    """A weight of one step is within its own rounding, and is left out."""
    kept = sparse.csr_matrix(steps * (np.abs(steps) > 1))
    return kept.data.astype(np.int8), kept.indices.astype(np.uint8), kept.indptr.astype(np.int32)


def _report(name: str, logs: Floats, right: NDArray[np.intp]) -> None:
    ranks = (logs > logs[np.arange(len(right)), right][:, None]).sum(axis=1)
    sure = np.exp(logs.max(axis=1)) >= 0.8
    print(
        f"{name}: {np.mean(ranks == 0):.1%} of {len(right):,} right, {np.mean(ranks < 2):.1%} in the top two; "
        f"sure of {sure.mean():.1%}, and of those {np.mean(ranks[sure] == 0):.1%} right"
    )


def fit_to_examples(call: Call) -> dict[str, Any]:
    examples, encoder = read_examples(call), call.company.encoder()
    assert encoder, "The demo's search model is needed."
    vectors = np.array([encoder.embed(to_embed(example.message)) for example in examples])
    arrays = _arrays("roles", fit_roles(examples), "rarity")
    tasks = {
        "intents": [e.intent for e in examples],
        "measures": [e.measure * (e.intent == FIGURES) for e in examples],
        "subjects": [e.measure * (e.intent != FIGURES) for e in examples],
    }
    for task, labels in tasks.items():
        rows = [n for n, label in enumerate(labels) if label]
        for name, meaning in ((f"{task} by words", None), (f"{task} by meaning", vectors[rows])):
            model = fit_classifier(name, [examples[n] for n in rows], [labels[n] for n in rows], meaning)
            arrays |= _arrays(name, model, *(() if meaning is None else ("keys", "rarity")))
    return arrays | {"subject words": subject_words(examples, tasks["subjects"]), "embedder": encoder.card.name}


def _arrays(name: str, model: Linear, *unread: str) -> dict[str, Any]:
    return {f"{name}.{field}": values[:0] if field in unread else values for field, values in asdict(model).items()}


def main() -> None:
    with in_the_demo() as call:
        # The choices are fitted to what the new classifier says, so that is saved before anything loads it.
        arrays, blank = fit_to_examples(call), _vocabulary([], by_rarity=False)
        np.savez_compressed(WEIGHTS, **arrays, **_arrays("moves", blank), **_arrays("cuts", blank))
        for name, decisions in (("moves", moves), ("cuts", cuts)):
            arrays |= _arrays(name, fit_choice(name, list(decisions(call))), "rarity")
        np.savez_compressed(WEIGHTS, fingerprint=fingerprint(call), **arrays)


if __name__ == "__main__":
    main()
