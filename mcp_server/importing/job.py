"""Running an import or a roster removal in a child process, whose memory is freed when it exits."""

import os
import subprocess
import sys
from datetime import date
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, TypeAdapter

from core.disk import fault_behind, require_writable
from core.envelope import Envelope
from core.errors import UserError
from core.identity import Identity
from core.markdown import escape
from core.processes import command_to_run
from core.workspace import Workspace

JOB_SECONDS = 110  # a little less than the app waits for a tool
TOO_LARGE = "Whoever runs the server can load it there."


class Job(BaseModel):
    root: Path
    today: date
    file: Path
    kind: Literal["people", "time-off", "travel", "benefits"] | None  # None: detect it from the file
    options: dict[str, Any] = {}
    dry_run: bool = False
    by: Identity | None = None

    @property
    def folder(self) -> Path:
        return self.file.parent


class Removal(BaseModel):
    root: Path
    today: date
    folder: Path  # for temporary files
    roster: date
    by: Identity | None = None


def run_in_child(job: Job | Removal) -> Envelope:
    try:
        child = subprocess.run(
            command_to_run(__name__),
            input=job.model_dump_json().encode(),
            stdout=subprocess.PIPE,
            timeout=JOB_SECONDS,
            env=os.environ | {"TMPDIR": str(job.folder)},  # deleted with the upload, even if the job is killed
        )
    except subprocess.TimeoutExpired as error:
        raise UserError(f"The file was not read within {JOB_SECONDS} seconds. {TOO_LARGE}") from error
    if child.returncode:
        require_writable(job.root)
        raise UserError("The file could not be read: it is damaged, or too large for this machine's memory.")
    return Envelope.model_validate_json(child.stdout)


def main() -> None:
    job: Job | Removal = TypeAdapter(Job | Removal).validate_json(sys.stdin.buffer.read())
    try:
        envelope = _run(job)
    except UserError as error:
        envelope = Envelope(status="error", summary=escape(fault_behind(error) or error))
    except OSError as error:
        envelope = Envelope(status="error", summary=escape(f"The workspace cannot be written: {error.strerror}."))
    sys.stdout.buffer.write(envelope.model_dump_json().encode())


def _run(job: Job | Removal) -> Envelope:
    from mcp_server.importing.rosters.keeping import remove_roster
    from mcp_server.importing.uploaded import import_upload

    workspace = Workspace.open(job.root, job.today)
    if isinstance(job, Removal):
        return Envelope(status="answered", summary=escape(remove_roster(workspace, job.roster, job.by)))
    return import_upload(workspace, job.kind, job.file, job.options, job.dry_run, job.by)
