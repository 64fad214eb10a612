"""A workspace as one zip file, and back. The search index is left out, since it is made from the policies."""

import hashlib
import json
import os
import shutil
import sqlite3
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path, PurePosixPath, PureWindowsPath

from filelock import FileLock
from pydantic import BaseModel

from core import __version__
from core.durable import flush, write_whole
from core.errors import UserError
from core.workspace import SETTINGS_FILE, Workspace
from mcp_server.warehouse.store import current_version, existing_file
from mcp_server.warehouse.verifying import verify_warehouse
from state.accounts.marker import has_accounts
from state.database import State
from state.faults import primary_code
from state.tables.accounts import sessions
from web.signin.settings import provider_settings

BACKUP_FORMAT = 1
MANIFEST = "hrdesk-backup.json"
_FOLDERS = ("policies", "withdrawn", "imports", "evaluation")
_UNFINISHED = ".unfinished-"
_IN_USE = "in-use.lock"
_MOVING = "moving.txt"
_CANNOT_WRITE = (sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_READONLY, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_FULL)
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, KeyError, ValueError, RuntimeError)
_SETTINGS_SUFFIXES = (".toml", ".yaml", ".yml", ".json", ".jsonl")


class Manifest(BaseModel):
    format: int = BACKUP_FORMAT
    release: str = __version__
    made_at: datetime
    on_postgresql: bool
    files: dict[str, str] = {}  # the SHA-256 of each


def write_backup(workspace: Workspace, target: Path) -> Manifest:
    if target.exists() and not _is_a_backup(target):
        raise UserError(f"{target} exists and is not a backup, so it was left as it is. Name another file.")
    if not target.parent.is_dir():
        raise UserError(f"There is no folder {target.parent} to put the backup in.")
    if any(target.resolve().is_relative_to((workspace.root / folder).resolve()) for folder in _FOLDERS):
        raise UserError(f"{target.parent} is itself backed up. Put the backup somewhere else.")
    manifest = Manifest(made_at=datetime.now(UTC), on_postgresql=workspace.database_url is not None)
    try:
        with _unfinished_folder(target.parent) as scratch:
            draft = scratch / "backup.zip"
            draft.touch(0o600)
            with zipfile.ZipFile(draft, "w", zipfile.ZIP_DEFLATED) as archive:
                for name, path in _contents(workspace, scratch):
                    manifest.files[name] = _store(archive, name, path)
                archive.writestr(MANIFEST, manifest.model_dump_json(indent=2))
            flush(draft)
            _try_restoring(draft, scratch / "trial")  # before it takes the place of an earlier backup
            draft.replace(target)
        _flush_names(target.parent)
    except UserError as error:
        raise UserError(f"No backup was made. {error}") from error
    except OSError as error:
        raise UserError(f"No backup was made. {error.filename or target}: {error.strerror}.") from error
    return manifest


def restore_backup(source: Path, folder: Path) -> Manifest:
    """Restore a backup into a new or empty folder: whole, or not at all."""
    is_new = not folder.exists()
    if folder.is_dir():
        _remove_abandoned(folder)
    if not is_new and (not folder.is_dir() or any(part.name != "lost+found" for part in folder.iterdir())):
        raise UserError(f"{folder} is not an empty folder, and was left as it is. Restore into a new one.")
    try:
        with zipfile.ZipFile(source) as archive:
            manifest = _read_manifest(archive, source)
            folder.mkdir(0o700, parents=True, exist_ok=True)
            with _unfinished_folder(folder) as scratch:
                _unpack(archive, manifest, scratch / "files")
                _move_into_place(scratch, folder)
    except _DAMAGE as error:
        raise UserError(f"{source} is damaged, or is not a backup of HR Desk. Nothing was restored.") from error
    finally:
        if is_new:
            with suppress(OSError):
                folder.rmdir()  # only if it is empty
    return manifest


def _try_restoring(draft: Path, folder: Path) -> None:
    """Check the backup: unpack it as a restore would, and read all of its employee data and its state."""
    try:
        with zipfile.ZipFile(draft) as archive:
            manifest = _read_manifest(archive, draft)
            _unpack(archive, manifest, folder)
    except _DAMAGE as error:
        raise UserError("It did not read back as it was written. Check the disk.") from error
    restored = Workspace.open(folder)
    verify_warehouse(restored)
    if not manifest.on_postgresql:
        with closing(State(restored.state_location)) as state:
            state.check_whole()
            if not provider_settings():
                has_accounts(restored, state)


@contextmanager
def _unfinished_folder(parent: Path) -> Iterator[Path]:
    """A hidden working folder. It is locked while in use, so an unlocked one is a leftover and can be removed."""
    _remove_abandoned(parent)
    with (
        tempfile.TemporaryDirectory(prefix=_UNFINISHED, dir=parent) as scratch,
        FileLock(Path(scratch, _IN_USE)),
    ):
        yield Path(scratch)


def _remove_abandoned(parent: Path) -> None:
    for scratch in parent.glob(f"{_UNFINISHED}*"):
        if scratch.is_symlink() or not scratch.is_dir():
            continue
        with suppress(OSError):  # which a lock's time-out is, too
            with FileLock(scratch / _IN_USE, timeout=0):
                _take_back(scratch, parent)
            shutil.rmtree(scratch)


def _move_into_place(scratch: Path, folder: Path) -> None:
    parts = sorted((scratch / "files").iterdir(), key=lambda part: part.name == SETTINGS_FILE)
    for path in (scratch / "files").rglob("*"):
        (_flush_names if path.is_dir() else flush)(path)
    write_whole(scratch / _MOVING, "\n".join(part.name for part in parts))
    for part in parts:  # the settings last: they mark it as whole
        part.rename(folder / part.name)
    _flush_names(folder)


def _take_back(scratch: Path, folder: Path) -> None:
    """Move back what a killed restore had put into place, unless it had moved everything."""
    if (scratch / _MOVING).exists() and (scratch / "files" / SETTINGS_FILE).exists():
        moving = (scratch / _MOVING).read_text(encoding="utf-8").splitlines()
        for part in list(folder.iterdir()):
            if part.name in moving and not (scratch / "files" / part.name).exists():
                part.rename(scratch / "files" / part.name)


def _flush_names(folder: Path) -> None:
    if os.name == "posix":  # elsewhere a folder cannot be opened
        flush(folder)


def _contents(workspace: Workspace, scratch: Path) -> Iterator[tuple[str, Path]]:
    def named(paths: list[Path]) -> list[tuple[str, Path]]:
        return [(path.relative_to(workspace.root).as_posix(), path) for path in sorted(paths) if path.is_file()]

    yield from named([path for path in workspace.root.iterdir() if path.suffix in _SETTINGS_SUFFIXES])
    yield from named([path for folder in _FOLDERS for path in (workspace.root / folder).rglob("*")])
    if workspace.warehouse.is_dir():
        with ExitStack() as held:
            with suppress(OSError):  # a read-only folder takes no lock; the trial restore shows whether they agree
                held.enter_context(FileLock(workspace.warehouse / ".lock"))  # so that the pointer and its file agree
            kept = [path for path in workspace.warehouse.iterdir() if path.suffix in _SETTINGS_SUFFIXES]
            if version := current_version(workspace):
                file = existing_file(workspace, version)
                kept += [file, file.with_suffix(".duckdb.wal")]  # an earlier release could leave rows in the second
            yield from named(kept)
    if isinstance(state := workspace.state_location, Path) and state.exists():
        yield state.name, _snapshot(state, scratch / "state.sqlite")


def _snapshot(database: Path, copy: Path) -> Path:
    """A consistent copy of a database that others are writing to, without its sign-in sessions."""
    if not database.stat().st_size:
        raise UserError(f"{database} is empty: what it held is gone. Restore an earlier backup.")
    try:
        with closing(_opened(database, copy.parent)) as live, closing(sqlite3.connect(copy)) as snapshot:
            live.backup(snapshot)
            if snapshot.execute("SELECT 1 FROM sqlite_master WHERE name = ?", [sessions.name]).fetchone():
                snapshot.execute(f"DELETE FROM {sessions.name}")
                snapshot.commit()
    except sqlite3.DatabaseError as error:
        raise UserError(f"{database} cannot be copied: {error}.") from error
    return copy


def _opened(database: Path, scratch: Path) -> sqlite3.Connection:
    """SQLite makes files beside a database to read it, so on a full or read-only disk a copy is opened instead."""
    live = sqlite3.connect(database, timeout=30)
    try:
        live.execute("SELECT count(*) FROM sqlite_master")
        return live
    except sqlite3.DatabaseError as error:
        live.close()
        if primary_code(error) not in _CANNOT_WRITE:
            raise
    files = [path for path in (database, Path(f"{database}-wal")) if path.exists()]
    before = [path.stat().st_mtime_ns for path in files]
    copies = [shutil.copyfile(path, scratch / f"raw-{path.name}") for path in files]
    if before != [path.stat().st_mtime_ns for path in files]:
        raise UserError(f"{database} changed while it was being copied. Try again.")
    return sqlite3.connect(copies[0])


def _store(archive: zipfile.ZipFile, name: str, path: Path) -> str:
    """The checksum is of the bytes that were stored, even if the file changes meanwhile."""
    digest, entry = hashlib.sha256(), zipfile.ZipInfo.from_file(path, name, strict_timestamps=False)
    entry.compress_type = zipfile.ZIP_DEFLATED
    with path.open("rb") as source, archive.open(entry, "w") as stored:
        while block := source.read(2**20):
            digest.update(block)
            stored.write(block)
    return digest.hexdigest()


def _is_a_backup(path: Path) -> bool:
    with suppress(zipfile.BadZipFile, OSError), zipfile.ZipFile(path) as archive:
        return MANIFEST in archive.namelist()
    return path.is_file() and path.stat().st_size == 0


def _read_manifest(archive: zipfile.ZipFile, source: Path) -> Manifest:
    written = json.loads(archive.read(MANIFEST))
    if isinstance(written, dict) and written.get("format") != BACKUP_FORMAT:
        raise UserError(f"{source} has format {written.get('format')}, and this release reads format {BACKUP_FORMAT}.")
    return Manifest.model_validate(written)


def _unpack(archive: zipfile.ZipFile, manifest: Manifest, folder: Path) -> None:
    folder.mkdir()
    needed = sum(archive.getinfo(name).file_size for name in manifest.files)
    if needed > shutil.disk_usage(folder).free:
        raise UserError(f"The backup holds {needed >> 20:,} MB, and the disk has less than that free to unpack it.")
    for name, checksum in manifest.files.items():
        if any(path.anchor or ".." in path.parts for path in (PurePosixPath(name), PureWindowsPath(name))):
            raise ValueError("a name points outside the workspace")
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        with archive.open(name) as stored, path.open("wb+") as restored:
            shutil.copyfileobj(stored, restored)
            restored.seek(0)
            if hashlib.file_digest(restored, "sha256").hexdigest() != checksum:
                raise ValueError("a checksum differs")
    Workspace.open(folder).policies.mkdir(exist_ok=True)
