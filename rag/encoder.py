"""Embedding text on onnxruntime alone: importing fastembed would cost the server 40 MB and a second."""

import json
import os
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, dataclass
from functools import lru_cache
from pathlib import Path
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from core.cache import models_folder

DEFAULT_MODEL = "Xenova/all-MiniLM-L6-v2"
LONGEST_QUESTION = 96  # tokens
_CARD_FORMAT = 1
_RECENT_TEXTS = 8  # one question is read for its intent, by each search, and for the approved answers

Vectors = NDArray[np.float32]


@dataclass(frozen=True, slots=True)
class Meaning:
    """The vectors of one text and of its tokens. Every vector has length one."""

    vector: Vectors
    tokens: Vectors  # a row for each, in its context
    words: tuple[str, ...] = ()  # for each token, the word that it is part of


@dataclass(frozen=True)
class ModelCard:
    """Where fastembed put a model, and how to get the same vectors from it."""

    name: str
    weights: str  # both paths start at the models folder, which can thus be copied to a machine with no network
    tokenizer: str
    pooling: Literal["mean", "first"]

    @classmethod
    def find(cls, name: str) -> "ModelCard | None":
        try:
            stored = json.loads(_card_path(name).read_text(encoding="utf-8"))
            card = cls(**stored["card"]) if stored["format"] == _CARD_FORMAT else None
        except (OSError, ValueError, KeyError, TypeError):
            return None
        complete = card and all((models_folder() / file).is_file() for file in (card.weights, card.tokenizer))
        return card if complete else None

    def save(self) -> None:
        draft = _card_path(self.name).with_suffix(f".{os.getpid()}")
        draft.write_text(json.dumps({"format": _CARD_FORMAT, "card": asdict(self)}), encoding="utf-8")
        draft.replace(_card_path(self.name))


def _card_path(name: str) -> Path:
    return models_folder() / ("".join(letter if letter.isalnum() else "-" for letter in name) + ".json")


class Encoder:
    def __init__(self, card: ModelCard, longest: int = LONGEST_QUESTION) -> None:
        os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
        import onnxruntime
        from tokenizers import Tokenizer

        self.card = card
        self._tokenizer = Tokenizer.from_file(str(models_folder() / card.tokenizer))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(longest)
        options = onnxruntime.SessionOptions()
        options.enable_cpu_mem_arena = options.enable_mem_pattern = False
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        self._session = onnxruntime.InferenceSession(
            str(models_folder() / card.weights), options, providers=["CPUExecutionProvider"]
        )
        self._inputs = [needed.name for needed in self._session.get_inputs()]
        self.read = lru_cache(maxsize=_RECENT_TEXTS)(self._read)
        self._helper = ThreadPoolExecutor(1, "encoder")

    def knows(self, word: str) -> bool:
        """Whether the word is one token of the model's vocabulary, which doubles as a dictionary of common words."""
        return len(self._tokenizer.encode(word, add_special_tokens=False).ids) == 1

    def embed(self, text: str) -> Vectors:
        return self.read(text).vector

    def read_both(self, longer: str, shorter: str) -> tuple[Meaning, Meaning]:
        """Read two texts side by side, if a core is free: onnxruntime does not hold Python's lock while it runs."""
        if longer == shorter:
            return self.read(longer), self.read(shorter)
        beside = self._helper.submit(self.read, shorter)
        first = self.read(longer)
        return first, self.read(shorter) if beside.cancel() else beside.result()

    def _read(self, text: str) -> Meaning:
        encoding = self._tokenizer.encode(text)
        ids = np.array([encoding.ids], dtype=np.int64)
        given = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        tokens = np.atleast_2d(self._session.run(None, {name: given[name] for name in self._inputs})[0][0])
        vector = tokens.mean(axis=0) if self.card.pooling == "mean" else tokens[0]
        if len(tokens) < 3:  # an empty text, or a model that gives only the pooled vector
            return Meaning(_unit(vector), _unit(tokens))
        words = tuple(text[slice(*encoding.word_to_chars(word or 0) or (0,))] for word in encoding.word_ids[1:-1])
        return Meaning(_unit(vector), _unit(tokens[1:-1]), words)  # without the start and end tokens


def _unit(vectors: Vectors) -> Vectors:
    return np.asarray(vectors / np.linalg.norm(vectors, axis=-1, keepdims=True), dtype=np.float32)
