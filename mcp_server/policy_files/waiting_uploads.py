"""Uploads whose audience is not yet confirmed. They are stored per caller, and survive a restart."""

import hashlib
import shutil
import time
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from core.durable import flush
from core.errors import UserError
from core.scratch import UPLOADS
from core.workspace import Workspace
from rag.documents import Document
from rag.readers import read_document

MOST_WAITING = 200
KEPT_DAYS = 30


@dataclass(frozen=True)
class Upload:
    file: Path  # in a folder named by its content hash, so that files with one name do not collide

    @property
    def key(self) -> str:
        return f"{self.file.parent.name}/{self.file.name}"

    def read(self) -> tuple[Document | None, tuple[str, ...]]:
        """The parsed document and its warnings, or None and the error."""
        return _read(self.file)

    def discard(self) -> None:
        self.file.unlink(missing_ok=True)
        if not any(self.file.parent.glob("*")):
            shutil.rmtree(self.file.parent, ignore_errors=True)


class Waiting:
    def __init__(self, workspace: Workspace, owner: str) -> None:
        self._all = workspace.root / UPLOADS / "policies"
        self._folder = self._all / _digest(owner.encode())

    def uploads(self) -> list[Upload]:
        return [Upload(file) for file in sorted(self._folder.glob("*/[!.]*"), key=lambda file: (file.name, file))]

    def find(self, key: str) -> Upload:
        if found := next((upload for upload in self.uploads() if upload.key == key), None):
            return found
        raise UserError("That file is no longer waiting: it was added or discarded.")

    def hold(self, name: str, content: bytes) -> Upload:
        for file in list(self._all.glob("*/*/*")):
            if file.is_file() and file.stat().st_mtime < time.time() - KEPT_DAYS * 86_400:
                Upload(file).discard()
        if len(self.uploads()) >= MOST_WAITING:
            raise UserError(f"{MOST_WAITING} files are waiting, which is the limit. Add or discard some first.")
        file = self._folder / _digest(content) / name
        self._all.parent.mkdir(0o700, exist_ok=True)
        file.parent.mkdir(parents=True, exist_ok=True)
        (draft := file.with_name(f".{name}")).write_bytes(content)
        flush(draft)
        return Upload(draft.replace(file))


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


@lru_cache(maxsize=32)
def _read(file: Path) -> tuple[Document | None, tuple[str, ...]]:
    try:
        document, problems = read_document(file, file.name)
    except UserError as error:
        return None, (str(error),)
    return document, tuple(problem.cause for problem in problems)
