"""The workspace for each case: the one given, or one built from the handbook or export that the case names."""

import os
import subprocess
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from core.errors import UserError
from core.workspace import Workspace
from evaluation.scoring.cases import Case

_SHARED_STORES = ("HRDESK_DATABASE_URL", "HRDESK_MCP_URL")


def by_workspace(
    cases: Sequence[Case], given: Workspace, folders: Sequence[Path], scratch: Path, progress: Callable[[str], None]
) -> list[tuple[Workspace, list[Case]]]:
    groups: dict[tuple[str, ...], list[Case]] = {}
    for case in cases:
        groups.setdefault(_init_options(case, folders), []).append(case)
    placed = []
    for number, (options, group) in enumerate(groups.items()):
        if options:
            progress(f"Building a workspace from {Path(options[-1]).name}.")
        placed.append((build_workspace(scratch / str(number), options) if options else given, group))
    return placed


def _init_options(case: Case, folders: Sequence[Path]) -> tuple[str, ...]:
    options: list[str] = []
    for flag, name in (("--policies", case.handbook), ("--people", case.export)):
        if name:
            found = next((folder / name for folder in folders if (folder / name).exists()), None)
            if found is None:
                raise UserError(f"Case {case.id}: {name} is not beside its file. Name its folder with --sources DIR.")
            options += [flag, str(found.resolve())]
    return tuple(options)


def build_workspace(folder: Path, options: Sequence[str]) -> Workspace:
    for setting in _SHARED_STORES:
        if os.environ.get(setting):
            raise UserError(f"Cases that name a handbook or an export need a workspace apart: unset {setting}.")
    command = [sys.executable, "-P", "-m", "cli", "init", str(folder), *options]
    environment = os.environ | {"PYTHONPATH": str(Path(__file__).parents[2])}
    done = subprocess.run(command, env=environment, stdin=subprocess.DEVNULL, capture_output=True)
    if done.returncode:
        said = done.stderr.decode(errors="replace").rpartition("hrdesk: ")[2].strip()
        raise UserError(f"No workspace could be built from {Path(options[-1]).name}. {said}")
    return Workspace.open(folder)
