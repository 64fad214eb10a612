"""The policies folder as documents, kept in step with the files."""

import os
import re
import threading
from collections.abc import Callable, Collection
from contextlib import suppress
from copy import copy
from dataclasses import replace
from datetime import date
from pathlib import Path

from core.audience import Audience, DocumentSettings
from core.errors import UserError
from rag.clauses import slug
from rag.document_cache import CachedFile, DocumentCache, Stamp
from rag.documents import Clause, Document, FileProblem
from rag.editions import edition_in_force, group_editions, oldest_first, with_id
from rag.readers import READERS, fingerprint, read_bytes, read_document

MAX_FILES = 2_000
MAX_ENTRIES = 50_000  # of any kind: pointing at a home folder by mistake is refused at once
_UNSUPPORTED = frozenset(
    [
        ".doc",
        ".dot",
        ".dotx",
        ".odt",
        ".rtf",
        ".pages",
        ".wpd",
        ".wps",
        ".gdoc",
        ".epub",
        ".xps",
        ".mht",
        ".mhtml",
        ".rst",
        ".adoc",
        ".mdx",
        ".tex",
        ".eml",
        ".msg",
        ".one",
        ".ppt",
        ".pptx",
        ".odp",
        ".key",
        ".xls",
        ".xlsx",
        ".ods",
        ".numbers",
        ".zip",
    ]
)
_SUFFIXES = (*READERS, *_UNSUPPORTED)
_SKIPPED_FOLDERS = ("node_modules", "__MACOSX", "__pycache__")
_REFERENCE = re.compile(r"(.+?)(?:\s*[#§]\s*|[\s,:]+(?:(?:section|clause|§)\s*)?(?=(?:[a-z]\.)?\d[\d.]*$))(.+)")


def policy_files(path: Path) -> list[Path]:
    """The documents in a folder and below it, or the one file.

    Those of a type that cannot be read are included, so that they are reported; pictures and other assets are not.
    """
    if path.is_file():
        return [path]
    if not path.is_dir():
        raise UserError(f"There is no file or folder at {path}.")
    return sorted(path / name for name in _stamps_in(path))


def _stamps_in(root: Path) -> dict[str, Stamp]:
    """The size and dates of each document, by its path from `root`. Every question runs this, so it makes no `Path`."""
    stamps, folders, seen = {}, [(os.fspath(root), "")], 0
    while folders:
        folder, prefix = folders.pop()
        try:
            with os.scandir(folder) as listing:
                entries = list(listing)
        except OSError:
            continue
        if (seen := seen + len(entries)) > MAX_ENTRIES:
            raise UserError(f"{root} holds more than {MAX_ENTRIES:,} files. Name a folder that holds only policies.")
        for entry in entries:
            if (name := entry.name).startswith("."):
                continue
            try:
                if entry.is_dir(follow_symlinks=False):
                    folders += [] if name in _SKIPPED_FOLDERS else [(entry.path, f"{prefix}{name}/")]
                elif name.lower().endswith(_SUFFIXES) and not name.startswith("~$") and entry.is_file():
                    # Not `entry.stat`, which can be out of date on Windows.
                    stamps[prefix + name] = _stamp(os.stat(entry.path))  # noqa: PTH116
            except OSError:  # deleted since it was listed
                continue
        if len(stamps) > MAX_FILES:
            raise UserError(f"{root} holds more than {MAX_FILES:,} documents, which is the limit.")
    return stamps


def _stamp(status: os.stat_result) -> Stamp:
    return status.st_size, status.st_mtime_ns, status.st_ctime_ns


class Library:
    """Call `refresh` before use, and again whenever the files may have changed."""

    def __init__(self, folder: Path, cache: Path, settings: Callable[[], DocumentSettings] = DocumentSettings) -> None:
        self.read_settings = settings
        self.is_partial = False  # the settings keep something from its readers
        self._is_view = False
        self._hidden_ids: set[str] = set()
        self._settings = DocumentSettings()
        self._audiences: dict[str, Audience] = {}
        self._folder = folder
        self._cache = DocumentCache(cache)
        self._lock = threading.Lock()
        self._entries: dict[str, CachedFile] | None = None
        self._stamps: dict[str, Stamp] | None = None  # of the files as they were last read
        self._editions: list[list[Document]] = []
        self._documents: list[Document] = []
        self._problems: list[FileProblem] = []
        self._in_force: tuple[object, date, list[Document]] | None = None

    @property
    def documents(self) -> list[Document]:
        """Every edition, by path. Editions that state an id share it."""
        return list(self._documents)

    @property
    def editions(self) -> list[list[Document]]:
        """The editions of each document, oldest first, whether one is in force or not."""
        return [oldest_first(group) for group in self._editions]

    @property
    def problems(self) -> list[FileProblem]:
        return list(self._problems)

    @property
    def audiences(self) -> dict[str, Audience]:
        """The audience of every file by its path, whether the file could be read or not."""
        return dict(self._audiences)

    def closed_to(self, roles: Collection[str]) -> tuple[frozenset[str], bool]:
        """The files that these roles may not read, and whether the settings would keep any from them."""
        closed = (source for source, audience in self._audiences.items() if not audience.is_open_to(roles))
        return frozenset(closed), self._settings.shut_out(roles)

    def without(self, hidden: Collection[str], is_partial: bool) -> "Library":
        """A snapshot of the library as if the hidden files did not exist. It follows no later change."""
        view = copy(self)
        view._is_view, view.is_partial = True, is_partial
        if hidden:
            view._take({source: entry for source, entry in (self._entries or {}).items() if source not in hidden})
            view._hidden_ids = {one.id for one in self.documents} - {one.id for one in view.documents}
        return view

    def hides(self, clause_id: str) -> bool:
        """Whether the clause's document is hidden from this view, so that copies of its words must be left out too."""
        return clause_id.rpartition("#")[0] in self._hidden_ids

    def in_force(self, today: date) -> list[Document]:
        """One edition of each document. Their ids, and their clauses' ids, are unique."""
        editions, known = self._editions, self._in_force
        if known is None or known[0] is not editions or known[1] != today:
            chosen = filter(None, (edition_in_force(group, today) for group in editions))
            known = self._in_force = (editions, today, sorted(chosen, key=lambda edition: edition.source))
        return list(known[2])

    def editions_of(self, document: Document) -> list[Document]:
        """All editions of the document, itself included, oldest first."""
        return oldest_first(next((group for group in self._editions if document in group), [document]))

    def stale(self) -> bool:
        """Whether `refresh` would have to read a file."""
        return any(self._known(source, *file) is None for source, file in self._by_source(self._scan()).items())

    def refresh(self, progress: Callable[[str], None] | None = None) -> bool:
        """Read what is new or changed and forget what is gone. True if the documents or problems now differ."""
        if self._is_view:
            return False
        with self._lock:
            stamps = self._scan()
            if stamps == self._stamps and self.read_settings() == self._settings:
                return False
            files, before = self._by_source(stamps), self._entries
            entries = {}
            for number, (source, (path, stamp)) in enumerate(files.items(), start=1):
                entry = self._known(source, path, stamp)
                if entry is None:
                    if progress:
                        progress(f"Reading {source} ({number} of {len(files)})")
                    entry = self._read(source, path, stamp)
                entries[source] = entry
            settings = self.read_settings()  # after the files, since an upload is guarded before it is placed
            self._entries = entries
            is_all_read = all(entries[source].stamp == stamp for source, (_, stamp) in files.items())
            self._stamps = stamps if is_all_read else None
            if before is None or before.keys() != entries.keys():
                self._cache.keep_only(entries)
            if _results(entries) == _results(before or {}) and settings == self._settings:
                return False
            self._settings = settings
            self._take(entries)
            return True

    def find_clause(self, reference: str, today: date) -> tuple[Document, Clause] | None:
        """The clause in force for "HR-PTO#4.2", "hr-pto 4.2" or "HR-PTO §4.2"; a title may stand for the id."""
        match = _REFERENCE.fullmatch(reference.strip().strip("[].").casefold())
        if not match:
            return None
        name, anchor = match[1].strip(" ,"), match[2].strip()
        documents = self.in_force(today)
        named = [document for document in documents if document.id.casefold() == name]
        for document in named or [document for document in documents if slug(document.title) == slug(name)]:
            for clause in (*document.sections, *document.clauses):
                if clause.id.casefold() == f"{document.id.casefold()}#{anchor}":
                    return document, clause
        return None

    def _take(self, entries: dict[str, CachedFile]) -> None:
        self._entries, self._audiences = entries, {source: self._settings.audience_of(source) for source in entries}
        documents = [self._as_set(entry.document) for entry in entries.values() if entry.document]
        self._editions, clashes = group_editions(documents)
        self._documents = sorted((one for group in self._editions for one in group), key=lambda one: one.source)
        self._problems = [problem for entry in entries.values() for problem in entry.problems] + clashes

    def _as_set(self, document: Document) -> Document:
        audience, replaces = self._audiences[document.source], tuple(self._settings.predecessors_of(document.source))
        document = replace(document, audience=None if audience == Audience() else audience, replaces=replaces)
        if self._settings.stated(document.source, "separate"):
            document = replace(document, is_separate=True)
        given_id = self._settings.stated(document.source, "id")
        return with_id(document, given_id) if given_id else document

    def _scan(self) -> dict[str, Stamp]:
        """The stamp of each file by its path in the folder. If the folder is itself a file, its path is empty."""
        return {"": _stamp(self._folder.stat())} if self._folder.is_file() else _stamps_in(self._folder)

    def _by_source(self, stamps: dict[str, Stamp]) -> dict[str, tuple[Path, Stamp]]:
        return {
            os.fsencode(name or self._folder.name).decode("utf-8", errors="replace"): (path, stamps[name])
            for path, name in sorted((self._folder / name, name) for name in stamps)
        }

    def _known(self, source: str, path: Path, stamp: Stamp) -> CachedFile | None:
        entry = (self._entries or {}).get(source)
        if entry is None or entry.stamp != stamp:
            entry = self._cache.load(source) or entry
        if entry is None or entry.stamp == stamp:
            return entry
        with suppress(UserError):  # a file that was only copied or touched need not be parsed
            if entry.document and entry.document.fingerprint == fingerprint(read_bytes(path)):
                entry = replace(entry, stamp=stamp)
                self._cache.save(source, entry)
                return entry
        return None

    def _read(self, source: str, path: Path, stamp: Stamp) -> CachedFile:
        try:
            document, problems = read_document(path, source)
            entry = CachedFile(stamp, document, tuple(problems))
        except UserError as error:
            entry = CachedFile(stamp, None, (FileProblem(source, str(error)),))
            if isinstance(error.__cause__, PermissionError | BlockingIOError):
                return replace(entry, stamp=(-1, 0, 0))  # locked by an editor, perhaps: try again next time
        self._cache.save(source, entry)
        return entry


def _results(entries: dict[str, CachedFile]) -> list[object]:
    return [(entry.document, entry.problems) for entry in entries.values()]
