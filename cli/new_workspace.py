"""Making a company's workspace: whole, or not at all."""

import json
import os
import shlex
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import date
from pathlib import Path

from core.errors import UserError
from core.progress import progress
from core.wording import count
from core.workspace import SETTINGS_FILE, WORKSPACE_FORMAT, Workspace

_SETTINGS = """\
# This folder is an HR Desk workspace. Policy documents go in policies/; changes there are picked up at once.
format = {format}
name = {name}

# "day-first" reads 03/04 in a question as 3 April.
date_order = "month-first"

# The search model: the name of a fastembed model, or "none" to search by words alone.
# [search]
# embedder = "none"

# People in the HR export see their own record, and managers their team's. Other roles are granted:
# hr, analyst or admin, to an employee id. The department and the dates are optional.
# [[grants]]
# holder = "E-1010"
# role = "hr"
# department = "Sales"
# valid_from = 2026-01-01
# valid_to = 2026-12-31
"""


@contextmanager
def staged_workspace(
    folder: Path, policies: Path | None, people: Path | None, name: str | None, today: date | None
) -> Iterator[Workspace]:
    """Yield a workspace in a hidden folder, and move it into `folder` if the block ends well."""
    _check(folder, policies, people)
    created = [path for path in (folder, *folder.parents) if not path.exists()]
    folder.mkdir(parents=True, exist_ok=True)
    try:
        with tempfile.TemporaryDirectory(prefix=".unfinished-", dir=folder) as staging:
            quoted_name = json.dumps(name or folder.resolve().name, ensure_ascii=False)
            settings = _SETTINGS.format(format=WORKSPACE_FORMAT, name=quoted_name)
            Path(staging, SETTINGS_FILE).write_text(settings, encoding="utf-8", errors="replace")
            workspace = Workspace.open(Path(staging), today)
            workspace.policies.mkdir()
            yield workspace
            _move_in(workspace, folder)
    except BaseException:
        for path in created:
            with suppress(OSError):
                path.rmdir()
        raise


def _check(folder: Path, policies: Path | None, people: Path | None) -> None:
    if (folder / SETTINGS_FILE).exists():
        raise UserError(
            f"{folder} is already a workspace, and was left as it is. Put documents into {folder / 'policies'}, "
            f"or run `hrdesk import people FILE --workspace {_quoted(folder)}`."
        )
    if folder.exists() and not folder.is_dir():
        raise UserError(f"{folder} is a file. Name a folder for the workspace.")
    for path in (policies, people):
        if path and not path.exists():
            raise UserError(f"There is no file or folder at {path}.")
    own = folder / "policies"
    if policies and any(own.glob("*")) and not own.samefile(policies):
        raise UserError(f"{own} already holds files. Name it with --policies to use them, or choose another folder.")


def _move_in(workspace: Workspace, folder: Path) -> None:
    own = folder / workspace.policies.name
    with suppress(OSError):
        own.rmdir()  # only if it is empty
    parts = [part for part in workspace.root.iterdir() if not (part == workspace.policies and own.is_dir())]
    for part in parts:
        if (folder / part.name).exists():
            raise UserError(f"{folder / part.name} is in the way. Move it, or choose another folder.")
    for part in sorted(parts, key=lambda part: part.name == SETTINGS_FILE):  # the settings mark it as whole
        part.rename(folder / part.name)


def add_policies(workspace: Workspace, source: Path) -> str:
    """Copy and index the documents, and report the outcome."""
    from mcp_server.company import open_handbook
    from rag.library import policy_files

    for file in policy_files(source):
        copy = workspace.policies / (file.name if file == source else file.relative_to(source))
        copy.parent.mkdir(parents=True, exist_ok=True)
        try:
            shutil.copyfile(file, copy)
        except PermissionError as error:
            progress(f"Not read: {file}: {error.strerror}.")
    handbook = open_handbook(workspace)
    handbook.refresh(progress)
    documents, problems = handbook.library.documents, handbook.library.problems
    read = {document.source for document in documents}
    for problem in problems:
        progress(f"{'Warning' if problem.source in read else 'Not read'}: {problem.source}: {problem.cause}")
    if not documents:
        raise UserError(f"{source} holds no policy that can be read. Use Word, PDF, HTML, Markdown or plain text.")
    if handbook.notice:
        progress(handbook.notice)
    unread = {problem.source for problem in problems} - read
    clauses = sum(len(document.clauses) for document in documents)
    summary = f"Indexed {count(len(documents), 'policy document')} with {count(clauses, 'clause')}."
    return summary + (f" {count(len(unread), 'file')} could not be read." if unread else "")


def next_steps(folder: Path, has_policies: bool, has_people: bool) -> str:
    if not has_policies and not has_people:
        return (
            f"The workspace {folder} is ready, and empty. Fill it in the browser, on the Set-up page:\n"
            f"  hrdesk serve --open --workspace {_quoted(folder)}"
        )
    question = "How much time off do I get?" if has_policies else "What is our headcount by department?"
    steps = [f'ask "{question}"', "serve"]
    steps += ["rules propose"] * has_policies + ["import time-off FILE" if has_people else "import people FILE"]
    lines = [f"  hrdesk {step} --workspace {_quoted(folder)}" for step in steps]
    return "\n".join([f"The workspace {folder} is ready. Next:", *lines])


def _quoted(path: Path) -> str:
    return subprocess.list2cmdline([str(path)]) if os.name == "nt" else shlex.quote(str(path))
