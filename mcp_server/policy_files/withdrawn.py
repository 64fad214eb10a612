"""The `withdrawn` folder: each file that was withdrawn or overwritten, with a note of who could read it."""

import shutil
import tempfile
from collections.abc import Collection
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from pydantic import BaseModel, ValidationError

from core.audience import Audience
from core.durable import flush, write_whole
from core.workspace import Workspace

WITHDRAWN = "withdrawn"
_NOTE, _NOTE_FORMAT = ".note.json", 1


class _Note(BaseModel):
    format: int = _NOTE_FORMAT
    source: str
    audience: Audience


@dataclass(frozen=True)
class Withdrawn:
    file: Path
    source: str  # where it was in the policies folder
    audience: Audience

    @property
    def key(self) -> str:
        return f"{self.file.parent.name}/{self.file.name}"


def keep_a_copy(workspace: Workspace, source: str) -> str:
    """Copy a policy file into the `withdrawn` folder, and return the copy's path relative to the workspace."""
    (workspace.root / WITHDRAWN).mkdir(exist_ok=True)
    folder = Path(tempfile.mkdtemp(prefix=f"{datetime.now(UTC):%Y-%m-%d}-", dir=workspace.root / WITHDRAWN))
    note = _Note(source=source, audience=workspace.document_settings().audience_of(source))
    write_whole(folder / _NOTE, note.model_dump_json())
    kept = shutil.copyfile(workspace.policies / source, folder / Path(source).name)
    flush(kept)
    return kept.relative_to(workspace.root).as_posix()


def withdrawn_files(workspace: Workspace, roles: Collection[str]) -> list[Withdrawn]:
    """The withdrawn files that these roles may read, oldest first.

    Both the file's audience when it was withdrawn and the current audience of its old path must allow it.
    """
    settings, found = workspace.document_settings(), []
    for file in sorted((workspace.root / WITHDRAWN).glob("*/[!.]*"), key=lambda file: file.lstat().st_mtime_ns):
        try:
            note = _Note.model_validate_json(file.with_name(_NOTE).read_bytes())
        except FileNotFoundError:  # the first release wrote no note
            note = _Note(source=file.name, audience=settings.audience_of(file.name))
        except (OSError, ValidationError):
            continue
        is_open = note.audience.is_open_to(roles) and settings.audience_of(note.source).is_open_to(roles)
        if is_open and note.format == _NOTE_FORMAT and file.is_file():
            found.append(Withdrawn(file, note.source, note.audience))
    return found
