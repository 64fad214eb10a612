"""Work on an uploaded file, done in a process that ends so that the server's memory stays flat."""

import os
import subprocess
import sys
from datetime import date
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel

import core
from core.envelope import Attachment, Envelope, Table
from core.errors import UserError
from core.markdown import escape
from core.workspace import Workspace

JOB_SECONDS = 110  # a little less than the app waits for a tool
MOST_ATTACHED_ISSUES = 20_000


class Job(BaseModel):
    root: Path
    today: date
    file: Path
    kind: Literal["people", "time-off", "travel", "benefits", "policy"]
    options: dict[str, Any] = {}
    dry_run: bool = False


def run_in_child(job: Job) -> Envelope:
    root = str(Path(core.__file__).parent.parent)
    start = f"import sys; sys.path.insert(0, {root!r}); from mcp_server.importing.job import main; main()"
    command = [sys.executable, "-P", "-c", start]
    try:
        child = subprocess.run(
            command,
            input=job.model_dump_json().encode(),
            stdout=subprocess.PIPE,
            timeout=JOB_SECONDS,
            env=os.environ | {"TMPDIR": str(job.file.parent)},  # what a killed job leaves goes with its upload
        )
    except subprocess.TimeoutExpired as error:
        raise UserError(f"The file was not read within {JOB_SECONDS} seconds. Use the command line for it.") from error
    if child.returncode:
        raise UserError("The file could not be read: it is damaged, or too large for this machine's memory.")
    return Envelope.model_validate_json(child.stdout)


def main() -> None:
    job = Job.model_validate_json(sys.stdin.buffer.read())
    try:
        envelope = _run(job)
    except UserError as error:
        envelope = Envelope(status="error", summary=escape(error))
    except OSError as error:
        envelope = Envelope(status="error", summary=escape(f"The workspace cannot be written: {error.strerror}."))
    sys.stdout.buffer.write(envelope.model_dump_json().encode())


def _run(job: Job) -> Envelope:
    from mcp_server.importing.importer import import_files
    from mcp_server.importing.policy_files import add_policy_file
    from mcp_server.importing.source import Options

    workspace = Workspace.open(job.root, job.today)
    if job.kind == "policy":
        return add_policy_file(workspace, job.file)
    report = import_files(workspace, job.kind, [job.file], Options(**job.options), job.dry_run)
    counts = {"rows": report.rows, "left_out": report.left_out, "warnings": len(report.issues) - report.left_out}
    if len(report.issues) > MOST_ATTACHED_ISSUES:
        report.notes.append(f"The download lists the first {MOST_ATTACHED_ISSUES:,} rows to look at.")
    summary = report.as_markdown("This would import" if job.dry_run else "Imported")
    del report.issues[MOST_ATTACHED_ISSUES:]
    listing = Attachment(name=f"{job.kind}-report.csv", media_type="text/csv", content=report.issues_as_csv())
    return Envelope(
        status="answered",
        summary=summary,
        table=Table(columns=["Column", "Read as"], rows=[list(row) for row in report.mapping]),
        attachments=[listing] if report.issues else [],
        data={"kind": job.kind, "imported": not job.dry_run, "notes": report.notes, **counts},
    )
