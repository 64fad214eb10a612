"""A process that fetches the model, embeds passages and ends, which gives its memory back.

`python -m rag.embedding_job MODEL` reads `{path: [chunks, sentences]}` as JSON, writes each path's embedding, and
prints the percentage done as it goes. A failure is one last line that starts with "error ".
"""

import json
import math
import os
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import numpy as np
from filelock import FileLock

from core.cache import models_folder
from rag.embedding import Embedding, Texts
from rag.encoder import DEFAULT_MODEL, Encoder, Meaning, ModelCard

_PROBE = "How many days of leave do I get?"
_LONGEST_TEXT = 256  # tokens
_REPORT_EVERY = 100  # texts
_MOST_THREADS = 4
_CPU_QUOTA = Path("/sys/fs/cgroup/cpu.max")


def fetch_model(name: str) -> ModelCard:
    """Download the model, and save the card with which `Encoder` gives the same vector as fastembed."""
    from fastembed import TextEmbedding
    from fastembed.common.model_description import DenseModelDescription, ModelSource, PoolingType
    from fastembed.text.onnx_embedding import OnnxTextEmbedding

    TextEmbedding.add_custom_model(
        DEFAULT_MODEL, PoolingType.MEAN, True, ModelSource(hf=DEFAULT_MODEL), 384, "onnx/model_quantized.onnx"
    )
    listed = next(
        (each for each in TextEmbedding.list_supported_models() if each["model"].lower() == name.lower()), None
    )
    if listed is None:
        raise ValueError(f"fastembed has no model called {name}")
    kept = ("model", "model_file", "description", "license", "size_in_GB", "additional_files", "dim")
    sources = ModelSource(hf=listed["sources"]["hf"], url=listed["sources"]["url"])
    description = DenseModelDescription(sources=sources, **{field: listed[field] for field in kept})
    models_folder().mkdir(parents=True, exist_ok=True)
    with FileLock(models_folder() / "download.lock"):
        # One try: fastembed's own three sleep for 12 seconds before they admit that there is no network.
        folder = OnnxTextEmbedding.download_model(description, str(models_folder()), retries=1)
    [expected] = TextEmbedding(name, str(models_folder()), threads=1, specific_model_path=str(folder)).embed([_PROBE])
    inside = folder.resolve().relative_to(models_folder().resolve())
    mean = ModelCard(name, (inside / description.model_file).as_posix(), (inside / "tokenizer.json").as_posix(), "mean")
    for card in (mean, replace(mean, pooling="first")):
        if Encoder(card).embed(_PROBE) @ expected > 0.999 * np.linalg.norm(expected):
            card.save()
            return card
    raise ValueError("only models with mean or first-token pooling are supported")


def thread_count(quota_file: Path = _CPU_QUOTA) -> int:
    """One for each core that this process may use. More would take a small container's quota from the server."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    with suppress(OSError, ValueError):  # no such file, or "max" for no quota
        quota, period = map(int, quota_file.read_text(encoding="ascii").split())
        cores = min(cores, math.ceil(quota / period))
    return min(cores, _MOST_THREADS)


def run(name: str, files: dict[str, Texts]) -> None:
    encoder = Encoder(ModelCard.find(name) or fetch_model(name), _LONGEST_TEXT)
    total, done = sum(len(chunks) + len(sentences) for chunks, sentences in files.values()), 0

    def read(texts: list[str]) -> Iterator[Meaning]:
        # Each text is run alone. In a batch, a quantized model gives it vectors that depend on the other texts.
        nonlocal done
        for start in range(0, len(texts), _REPORT_EVERY):
            print(100 * done // total, flush=True)
            some = texts[start : start + _REPORT_EVERY]
            yield from threads.map(encoder.read, some)
            done += len(some)

    with ThreadPoolExecutor(thread_count()) as threads:
        for path, (chunks, sentences) in files.items():
            draft = Path(path).with_suffix(f".{os.getpid()}.part")
            with draft.open("wb") as file:
                Embedding.of(read(chunks), read(sentences)).save(file)
            draft.replace(path)


if __name__ == "__main__":
    try:
        run(sys.argv[1], json.load(sys.stdin))
    except Exception as error:  # whatever the hub, the disk or the model does, search goes on by words
        print("error", ascii(" ".join(str(error).split())[:200])[1:-1] or type(error).__name__)
        sys.exit(1)
