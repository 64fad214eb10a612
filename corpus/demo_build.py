"""Building the demo's workspace."""

import shutil
import sys
from pathlib import Path

from filelock import FileLock

from core.processes import PACKAGE_ROOT
from core.progress import progress
from core.workspace import SETTINGS_FILE, Workspace
from corpus.demo import is_built
from mcp_server.company import open_handbook

CORPUS = PACKAGE_ROOT / "corpus"


def build_demo(folder: Path) -> None:
    from mock_data import build_company

    folder.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(folder.with_name(folder.name + ".lock")):
        if is_built(folder):
            return
        progress("Building the demo company. This happens once.")
        shutil.rmtree(folder, ignore_errors=True)  # what an interrupted build left
        workspace = Workspace(folder, Workspace.open(CORPUS).settings)
        workspace.policies.mkdir(parents=True)
        for policy in (CORPUS / "policies").iterdir():
            shutil.copyfile(policy, workspace.policies / policy.name)
        shutil.copytree(CORPUS / "earlier", workspace.policies / "archive")
        for data_file in [*CORPUS.glob("*.yaml"), *CORPUS.glob("*.jsonl")]:
            shutil.copyfile(data_file, folder / data_file.name)
        build_company(workspace, progress=progress)
        open_handbook(workspace).refresh(progress)
        # The settings come last: they mark the folder as whole.
        shutil.copyfile(CORPUS / SETTINGS_FILE, folder / "unfinished.toml")
        (folder / "unfinished.toml").replace(folder / SETTINGS_FILE)
        progress("The demo is ready.")


def main() -> None:
    build_demo(Path(sys.argv[1]))
