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
from contextlib import closing, suppress
from datetime import UTC, datetime
from pathlib import Path, PurePosixPath, PureWindowsPath

from filelock import FileLock
from pydantic import BaseModel

from core import __version__
from core.errors import UserError
from core.workspace import SETTINGS_FILE, Workspace
from mcp_server.warehouse.store import current_version, warehouse_file
from state.tables.accounts import sessions

BACKUP_FORMAT = 1
MANIFEST = "hrdesk-backup.json"
_FOLDERS = ("policies", "withdrawn", "imports", "evaluation")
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
    with tempfile.TemporaryDirectory(prefix=".unfinished-", dir=target.parent) as scratch:
        draft = Path(scratch, "backup.zip")
        draft.touch(0o600)
        with zipfile.ZipFile(draft, "w", zipfile.ZIP_DEFLATED) as archive:
            for name, path in _contents(workspace, Path(scratch)):
                manifest.files[name] = _store(archive, name, path)
            archive.writestr(MANIFEST, manifest.model_dump_json(indent=2))
        with draft.open("rb+") as written:
            os.fsync(written.fileno())  # before it takes the place of an earlier backup
        draft.replace(target)
    return manifest


def restore_backup(source: Path, folder: Path) -> Manifest:
    """Into a new or empty folder: whole, or not at all."""
    is_new = not folder.exists()
    try:
        with zipfile.ZipFile(source) as archive:
            manifest = _read_manifest(archive, source)
            folder.mkdir(0o700, parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(prefix=".unfinished-", dir=folder) as scratch:
                _unpack(archive, manifest, Path(scratch))
                for part in sorted(Path(scratch).iterdir(), key=lambda part: part.name == SETTINGS_FILE):
                    part.rename(folder / part.name)  # the settings last: they mark it as whole
    except (zipfile.BadZipFile, zlib.error, EOFError, KeyError, ValueError, RuntimeError) as error:
        raise UserError(f"{source} is damaged, or is not a backup of HR Desk. Nothing was restored.") from error
    finally:
        if is_new:
            with suppress(OSError):
                folder.rmdir()  # only if it is empty
    return manifest


def _contents(workspace: Workspace, scratch: Path) -> Iterator[tuple[str, Path]]:
    def named(paths: list[Path]) -> list[tuple[str, Path]]:
        return [(path.relative_to(workspace.root).as_posix(), path) for path in sorted(paths) if path.is_file()]

    yield from named([path for path in workspace.root.iterdir() if path.suffix in _SETTINGS_SUFFIXES])
    yield from named([path for folder in _FOLDERS for path in (workspace.root / folder).rglob("*")])
    if workspace.warehouse.is_dir():
        with FileLock(workspace.warehouse / ".lock"):  # an import waits, so the pointer and its file agree
            kept = [path for path in workspace.warehouse.iterdir() if path.suffix in _SETTINGS_SUFFIXES]
            if version := current_version(workspace):
                kept.append(warehouse_file(workspace, version))
                if not kept[-1].is_file():
                    raise UserError(f"{kept[-1]} is missing, so no backup was made. Import the people again.")
            yield from named(kept)
    if isinstance(state := workspace.state_location, Path) and state.exists():
        yield state.name, _snapshot(state, scratch / "state.sqlite")


def _snapshot(database: Path, copy: Path) -> Path:
    """One moment of a database that others are writing to. Nobody is signed in to it."""
    try:
        with closing(sqlite3.connect(database, timeout=30)) as live, closing(sqlite3.connect(copy)) as snapshot:
            live.backup(snapshot)
            if snapshot.execute("PRAGMA quick_check").fetchone() != ("ok",):
                raise sqlite3.DatabaseError("it fails SQLite's check")
            if snapshot.execute("SELECT 1 FROM sqlite_master WHERE name = ?", [sessions.name]).fetchone():
                snapshot.execute(f"DELETE FROM {sessions.name}")
                snapshot.commit()
    except sqlite3.DatabaseError as error:
        raise UserError(f"{database} cannot be copied ({error}), so no backup was made.") from error
    return copy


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
    needed = sum(archive.getinfo(name).file_size for name in manifest.files)
    if needed > shutil.disk_usage(folder).free:
        raise UserError(f"The backup holds {needed >> 20:,} MB, and the disk has less than that free.")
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
