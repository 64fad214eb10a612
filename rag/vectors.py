"""Vectors of the documents, kept in one file each, so that only what changed is embedded again."""

import hashlib
import json
import os
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from copy import copy
from pathlib import Path

from filelock import FileLock

from rag.embedding import Embedding, Texts
from rag.encoder import Encoder, ModelCard

FORMAT = 2

Progress = Callable[[str], None]


class EmbedderUnavailable(Exception):
    """The model cannot be fetched or run. The message is the cause."""


class VectorStore:
    def __init__(self, folder: Path, model: str) -> None:
        self.model = model
        self._folder = folder
        self._encoder: Encoder | None = None
        self._loaded: dict[Path, Embedding] = {}
        self._is_borrowed = False

    def borrowed(self) -> "VectorStore":
        """A copy of the store for an index over some of the documents.

        It shares the arrays, and reads, writes and removes no file.
        """
        store = copy(self)
        store._is_borrowed = True
        return store

    def encoder(self) -> Encoder:
        if self._encoder is None:
            if ModelCard.find(self.model) is None:
                self._embed({}, None)
            card = ModelCard.find(self.model)
            if card is None:
                raise EmbedderUnavailable("its files are missing")
            try:
                self._encoder = Encoder(card)
            except Exception as error:  # onnxruntime and tokenizers share no narrower class
                raise EmbedderUnavailable("its files are damaged; delete the models folder in the cache") from error
        return self._encoder

    def vectors(self, documents: list[Texts], progress: Progress | None = None) -> list[Embedding]:
        """An embedding of each document. Files that belong to none of them are removed."""
        paths = [self._path(texts) for texts in documents]
        if self._is_borrowed:
            if not self._loaded.keys() >= set(paths):
                raise EmbedderUnavailable("a file changed while it was read")
            return [self._loaded[path] for path in paths]
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            with FileLock(self._folder / "lock"):
                found = {path: Embedding.load(path) for path in paths}
                missing = {path: texts for path, texts in zip(paths, documents, strict=True) if found[path] is None}
                if missing:
                    self._embed(missing, progress)
                    found |= {path: Embedding.load(path) for path in missing}
                for unused in {*self._folder.glob("*.np[yz]"), *self._folder.glob("*.part")} - set(paths):
                    unused.unlink(missing_ok=True)
        except OSError as error:
            raise EmbedderUnavailable(f"its index cannot be written: {error.strerror}") from error
        if not all(found.values()):
            raise EmbedderUnavailable("its index cannot be read")
        self._loaded = {path: embedding for path, embedding in found.items() if embedding}
        return [self._loaded[path] for path in paths]

    def _path(self, texts: Texts) -> Path:
        digest = hashlib.sha256(json.dumps([self.model, texts]).encode()).hexdigest()
        return self._folder / f"v{FORMAT}-{digest[:32]}.npz"

    def _embed(self, files: dict[Path, Texts], progress: Progress | None) -> None:
        report = progress or (lambda message: None)
        if ModelCard.find(self.model) is None:
            report(f"Downloading the search model {self.model}")
        cause = "the embedding process stopped"
        with _start_job(self.model) as job:
            assert job.stdin and job.stdout
            with suppress(OSError), job.stdin:  # a job that died at once is reported below
                json.dump({str(path): texts for path, texts in files.items()}, job.stdin)
            for line in job.stdout:
                if line.strip().isdigit():
                    report(f"Indexing the policies: {int(line)}%")
                elif line.startswith("error "):
                    cause = line.removeprefix("error ").strip().rstrip(".")
        if job.returncode:
            raise EmbedderUnavailable(cause)


def _start_job(model: str) -> "subprocess.Popen[str]":
    search_path = filter(None, [str(Path(__file__).parents[1]), os.environ.get("PYTHONPATH")])
    return subprocess.Popen(
        [sys.executable, "-P", "-m", "rag.embedding_job", model],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        # With a heap for each thread, as is glibc's default, every thread would take 15 MB more.
        env={**os.environ, "PYTHONPATH": os.pathsep.join(search_path), "MALLOC_ARENA_MAX": "1"},
        encoding="utf-8",
        errors="replace",
    )
