"""Where the demo lives, and getting it built."""

import hashlib
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from core import __version__
from core.cache import cache_folder
from core.errors import UserError
from core.processes import PACKAGE_ROOT, command_to_run
from core.workspace import SETTINGS_FILE, Workspace

_INPUTS = (
    "corpus/policies/*",
    "corpus/earlier/*",
    "corpus/*.yaml",
    "corpus/*.toml",
    "corpus/*.jsonl",
    "mock_data/**/*.py",
    "mock_data/**/*.yaml",
)


def demo_folder() -> Path:
    """The demo's folder, named for the release and a hash of its inputs, so that a stale demo is never opened."""
    digest = hashlib.sha256()
    for pattern in _INPUTS:
        for path in sorted(PACKAGE_ROOT.glob(pattern)):
            digest.update(path.read_bytes())
    return cache_folder() / f"demo-{__version__}-{digest.hexdigest()[:8]}"


def is_built(folder: Path) -> bool:
    return (folder / SETTINGS_FILE).exists()


def start_build(folder: Path) -> "subprocess.Popen[bytes]":
    """Start building the demo in a separate process, so that the memory which building takes is given back."""
    return subprocess.Popen(command_to_run("corpus.demo_build", folder), stdin=subprocess.DEVNULL, stdout=2)


def ensure_demo() -> Path:
    folder = demo_folder()
    if not is_built(folder) and start_build(folder).wait() != 0:
        raise UserError("The demo could not be built; the lines above say why.")
    return folder


@contextmanager
def leaving_no_trace_on_the_demo(workspace: Workspace) -> Iterator[Workspace]:
    if not workspace.is_demo:
        yield workspace
        return
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        yield replace(workspace, throwaway_state=Path(scratch, "state.sqlite"))
