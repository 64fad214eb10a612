"""A process that fetches the model, embeds passages and ends, which gives its memory back.

`python -m rag.embedding_job MODEL` reads `{path: [text, ...]}` as JSON, writes each path's vectors, and prints the
number of texts done as it goes. A failure is one last line that starts with "error ".
"""

import json
import os
import sys
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np
from fastembed import TextEmbedding
from fastembed.common.model_description import DenseModelDescription, ModelSource, PoolingType
from fastembed.text.onnx_embedding import OnnxTextEmbedding
from filelock import FileLock

from core.cache import models_folder
from rag.encoder import DEFAULT_MODEL, Encoder, ModelCard

_PROBE = "How many days of leave do I get?"
_REPORT_EVERY = 50


def open_model(name: str) -> TextEmbedding:
    TextEmbedding.add_custom_model(
        DEFAULT_MODEL, PoolingType.MEAN, True, ModelSource(hf=DEFAULT_MODEL), 384, "onnx/model_quantized.onnx"
    )
    if card := ModelCard.find(name):
        return _load(name, (models_folder() / card.tokenizer).parent)
    models_folder().mkdir(parents=True, exist_ok=True)
    with FileLock(models_folder() / "download.lock"):
        description = TextEmbedding._get_model_description(name)
        # One try: fastembed's own three sleep for 12 seconds before they admit that there is no network.
        folder = OnnxTextEmbedding.download_model(description, str(models_folder()), retries=1)
        model = _load(name, folder)
        _describe(name, description, folder, model).save()
    return model


def _load(name: str, folder: Path) -> TextEmbedding:
    return TextEmbedding(name, str(models_folder()), threads=1, specific_model_path=str(folder))


def _describe(name: str, description: DenseModelDescription, folder: Path, model: TextEmbedding) -> ModelCard:
    """The card with which `Encoder` gives the same vector as fastembed."""
    inside = folder.resolve().relative_to(models_folder().resolve())
    card = ModelCard(name, (inside / description.model_file).as_posix(), (inside / "tokenizer.json").as_posix(), "mean")
    [expected] = _embed(model, [_PROBE])
    for candidate in (card, replace(card, pooling="first")):
        if Encoder(candidate).embed(_PROBE) @ expected > 0.999:
            return candidate
    raise ValueError("only models with mean or first-token pooling are supported")


def _embed(model: TextEmbedding, texts: list[str]) -> Iterator[np.ndarray]:
    # One at a time: a quantized model's vector would otherwise depend on the rest of its batch.
    return (vector / np.linalg.norm(vector) for vector in model.embed(texts, batch_size=1))


def run(name: str, files: dict[str, list[str]]) -> None:
    model, done = open_model(name), 0
    for path, texts in files.items():
        vectors = []
        for vector in _embed(model, texts):
            vectors.append(vector.astype(np.float16))
            if (done := done + 1) % _REPORT_EVERY == 0:
                print(done, flush=True)
        draft = Path(path).with_suffix(f".{os.getpid()}.part")
        with draft.open("wb") as file:
            np.save(file, np.stack(vectors), allow_pickle=False)
        draft.replace(path)


if __name__ == "__main__":
    try:
        run(sys.argv[1], json.load(sys.stdin))
    except Exception as error:  # whatever the hub, the disk or the model does, search goes on by words
        print("error", ascii(" ".join(str(error).split())[:200])[1:-1] or type(error).__name__)
        sys.exit(1)
