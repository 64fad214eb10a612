"""The linear models that `python -m evaluation.understanding.fit` makes from the intents' examples."""

import zlib
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import chain
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from core.loading import one_at_a_time
from mcp_server.understanding import features
from mcp_server.understanding.message import Message
from rag.encoder import Encoder

WEIGHTS = Path(__file__).with_name("weights.npz")
_BEYOND_DOUBT = 0.97  # by words alone; the embedding would cost more than all the rest, and change nothing

Chances = dict[str, float]
Features = dict[str, float]
Floats = NDArray[np.float32]


def likeliest(chances: Chances) -> tuple[str, float]:
    return max(chances.items(), key=lambda pair: pair[1])


def hashed(names: Iterable[str]) -> NDArray[np.uint32]:
    joined = "\0".join(names).encode(errors="replace")  # one call for all, since a message has a thousand features
    return np.fromiter(map(zlib.crc32, joined.split(b"\0") if joined else ()), np.uint32)


def _softmax(scores: Floats) -> Floats:
    odds: Floats = np.exp(scores - scores.max(axis=-1, keepdims=True))
    odds /= odds.sum(axis=-1, keepdims=True)
    return odds


@dataclass(frozen=True)
class Linear:
    labels: NDArray[np.str_]
    keys: NDArray[np.uint32]  # the features that it knows, hashed and sorted
    rarity: Floats
    # A row for each key and a column for each label, in compressed sparse rows: most weights are nothing.
    weights: NDArray[np.int8]
    columns: NDArray[np.uint8]
    starts: NDArray[np.int32]
    step: Floats  # what 1 in `weights` stands for
    dense: Floats  # a row for each dimension of the embedding, if it has one
    bias: Floats

    def look_up(self, names: Iterable[str]) -> tuple[NDArray[np.intp], NDArray[np.bool_]]:
        """A row for each feature, and whether that row is really its own."""
        wanted = hashed(names)
        found = np.searchsorted(self.keys, wanted) % len(self.keys)
        return found, self.keys[found] == wanted

    def rows(self, group: Iterable[str]) -> NDArray[np.intp]:
        found, is_known = self.look_up(group)
        return np.sort(found[is_known])

    def scores(self, rows: NDArray[np.intp], values: Floats, sizes: Sequence[int]) -> Floats:
        """Each label's score for several things at once, of which each has the next `size` of the rows and values."""
        counts, width = self.starts[rows + 1] - self.starts[rows], len(self.labels)
        at = np.repeat(self.starts[rows + 1] - np.cumsum(counts), counts) + np.arange(counts.sum())
        cells = np.repeat(np.repeat(np.arange(len(sizes)) * width, sizes), counts) + self.columns[at]
        sums = np.bincount(cells, self.weights[at] * np.repeat(values, counts), len(sizes) * width)
        return (sums.reshape(-1, width) * self.step + self.bias).astype(np.float32)

    def chances(self, rows: NDArray[np.intp], values: Floats, vector: Floats | None = None) -> Chances:
        scores = self.scores(rows, values, [len(rows)])[0] + (0 if vector is None else vector @ self.dense)
        return dict(zip(self.labels.tolist(), _softmax(scores).tolist(), strict=True))

    def weigh(self, options: Sequence[Features]) -> list[float]:
        """For a model with one label: the chance of each of several options, of which one is meant."""
        rows, is_known = self.look_up(chain.from_iterable(options))
        values = np.fromiter(chain.from_iterable(each.values() for each in options), np.float32) * is_known
        return list(map(float, _softmax(self.scores(rows, values, list(map(len, options)))[:, 0])))

    def weighed(self, groups: Iterable[set[str]]) -> tuple[NDArray[np.intp], Floats]:
        """TF-IDF, with each group at length one."""
        rows = [self.rows(group) for group in groups]
        values = [self.rarity[each] / (np.linalg.norm(self.rarity[each]) or 1) for each in rows]
        return np.concatenate(rows), np.concatenate(values)


@dataclass(frozen=True)
class Classifier:
    by_words: Linear
    by_meaning: Linear  # on the keys and rarities of `by_words`, which it does not repeat
    embedder: str

    def chances(self, message: Message, open_encoder: Callable[[], Encoder | None] | None = None) -> Chances:
        weighed = self.by_words.weighed(features.of_message(message))
        chances = self.by_words.chances(*weighed)
        encoder = open_encoder() if open_encoder and max(chances.values()) < _BEYOND_DOUBT else None
        if encoder is None or encoder.card.name != self.embedder:
            return chances
        return self.by_meaning.chances(*weighed, encoder.embed(features.to_embed(message)))


@dataclass(frozen=True)
class Models:
    intents: Classifier
    measures: Classifier
    subjects: Classifier
    roles: Linear
    moves: Linear
    cuts: Linear
    subject_words: dict[str, set[str]]  # for each kind of list, the stems that its examples ask with

    def token_roles(self, message: Message, intent: str) -> list[Chances]:
        """Each token's chance of each role, worked out for all tokens at once."""
        model, seen = self.roles, list(features.of_tokens(message, intent))
        if not seen:
            return []
        rows, is_known = model.look_up(chain.from_iterable(seen))
        scores = model.scores(rows, is_known.astype(np.float32), [len(each) for each in seen])
        return [dict(zip(model.labels.tolist(), each, strict=True)) for each in _softmax(scores).tolist()]


@one_at_a_time
@cache
def shipped_models() -> Models:
    with np.load(WEIGHTS, allow_pickle=False) as stored:

        def linear(name: str) -> Linear:
            return Linear(**{field: stored[f"{name}.{field}"] for field in Linear.__annotations__})

        def classifier(name: str) -> Classifier:
            return Classifier(linear(f"{name} by words"), linear(f"{name} by meaning"), str(stored["embedder"]))

        words = {subject: set(stems) for subject, *stems in map(str.split, stored["subject words"].tolist())}
        intents, measures, subjects = map(classifier, ("intents", "measures", "subjects"))
        return Models(intents, measures, subjects, linear("roles"), linear("moves"), linear("cuts"), words)
