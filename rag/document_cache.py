"""Parsed documents on disk, one JSON file for each policy file, so that a warm start parses nothing."""

import functools
import hashlib
import json
import os
import uuid
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import asdict, dataclass
from datetime import date
from pathlib import Path
from typing import Any

from rag.documents import Clause, Document, FileProblem, Passage
from rag.readers.pdf import has_ocr

FORMAT = 2
_SUFFIX = ".document.json"

Stamp = tuple[int, int, int]  # a file's size, and when its content and its entry last changed


@dataclass(frozen=True, slots=True)
class CachedFile:
    """The result of reading one file: its document, if it could be read, and its problems."""

    stamp: Stamp
    document: Document | None
    problems: tuple[FileProblem, ...]


class DocumentCache:
    """Entries are replaced whole, so processes need no lock. One that cannot be read or written is only a miss."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def load(self, source: str) -> CachedFile | None:
        try:
            stored = json.loads(self._path(source).read_bytes())
            if stored["format"] != FORMAT or stored["readers"] != _readers_version():
                return None
            document = _document(stored["document"]) if stored["document"] else None
            return CachedFile(
                tuple(stored["stamp"]), document, tuple(FileProblem(**item) for item in stored["problems"])
            )
        except (OSError, ValueError, KeyError, TypeError):
            return None

    def save(self, source: str, entry: CachedFile) -> None:
        text = json.dumps({"format": FORMAT, "readers": _readers_version(), **asdict(entry)}, default=date.isoformat)
        draft = self._folder / f"{uuid.uuid4().hex}.tmp"
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            draft.write_text(text, encoding="ascii")
            draft.replace(self._path(source))
        except OSError:
            with suppress(OSError):
                draft.unlink()

    def keep_only(self, sources: Iterable[str]) -> None:
        """Delete the entries of all other files, so that a deleted policy's text does not stay on disk."""
        wanted = set(map(self._path, sources))
        for path in set(self._folder.glob(f"*{_SUFFIX}")) - wanted:
            with suppress(OSError):
                path.unlink()

    def _path(self, source: str) -> Path:
        return self._folder / (hashlib.sha256(os.fsencode(source)).hexdigest()[:32] + _SUFFIX)


@functools.cache
def _readers_version() -> str:
    """A hash of the readers' source, so that an upgrade, or adding OCR, has every file read again."""
    package = Path(__file__).parent
    modules = [package / "clauses.py", package / "documents.py", *sorted((package / "readers").rglob("*.py"))]
    modules += sorted((package.parent / "core" / "text").rglob("*.py"))
    return hashlib.sha256(b"".join(module.read_bytes() for module in modules)).hexdigest()[:16] + "+ocr" * has_ocr()


def _document(stored: dict[str, Any]) -> Document:
    effective = date.fromisoformat(stored["effective"]) if stored["effective"] else None
    clauses = {name: list(map(_clause, stored[name])) for name in ("clauses", "sections")}
    return Document(**_frozen(stored | clauses | {"effective": effective}))


def _clause(stored: dict[str, Any]) -> Clause:
    return Clause(**_frozen(stored | {"passages": [Passage(**_frozen(passage)) for passage in stored["passages"]]}))


def _frozen(fields: dict[str, Any]) -> dict[str, Any]:
    return {name: tuple(value) if isinstance(value, list) else value for name, value in fields.items()}
