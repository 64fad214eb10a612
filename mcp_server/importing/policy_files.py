"""Adding a document to the policies folder, and withdrawing one. No file is ever destroyed."""

import shutil
import tempfile
from datetime import UTC, datetime
from pathlib import Path

from core.envelope import Envelope
from core.errors import UserError
from core.markdown import escape
from core.wording import count
from core.workspace import Workspace
from rag.library import policy_files
from rag.readers import read_document

WITHDRAWN = "withdrawn"


def add_policy_file(workspace: Workspace, upload: Path) -> Envelope:
    """Only a file that can be read goes in. One of the same name is withdrawn."""
    document, problems = read_document(upload, upload.name)
    workspace.policies.mkdir(exist_ok=True)
    target = workspace.policies / upload.name
    lines = [f"Added **{escape(document.title)}**, with {count(len(document.clauses), 'clause')}."]
    if target.is_file():
        kept = _place_aside(workspace, target)
        shutil.copyfile(target, kept)
        lines.append(f"It replaces the file of that name, which is kept as {_shown(workspace, kept)}.")
    draft = target.with_name(f".{target.name}.new")  # hidden, so that half a file is never read
    shutil.copyfile(upload, draft)
    draft.replace(target)
    lines += [escape(problem.cause) for problem in problems]
    data = {"source": upload.name, "id": document.id, "title": document.title}
    return Envelope(status="answered", summary="\n\n".join(lines), data=data)


def withdraw_policy_file(workspace: Workspace, source: str) -> Envelope:
    files = policy_files(workspace.policies) if workspace.policies.is_dir() else []
    file = next((file for file in files if file.relative_to(workspace.policies).as_posix() == source), None)
    if file is None:
        raise UserError(f"There is no policy file called “{source}”.")
    try:
        kept = _place_aside(workspace, file)
        shutil.move(file, kept)
    except OSError as error:
        raise UserError(f"{source} cannot be moved: {error.strerror}.") from error
    summary = f"Withdrew {escape(source)}. It is no longer quoted, and is kept as {_shown(workspace, kept)}."
    return Envelope(status="answered", summary=summary, data={"source": source})


def _place_aside(workspace: Workspace, file: Path) -> Path:
    (workspace.root / WITHDRAWN).mkdir(exist_ok=True)
    folder = tempfile.mkdtemp(prefix=f"{datetime.now(UTC):%Y-%m-%d}-", dir=workspace.root / WITHDRAWN)
    return Path(folder, file.name)


def _shown(workspace: Workspace, path: Path) -> str:
    return escape(path.relative_to(workspace.root).as_posix())
