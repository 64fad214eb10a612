"""A real `hrdesk serve`, on a free loopback port."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
START_SECONDS = 120


@dataclass(frozen=True)
class Served:
    url: str
    process: subprocess.Popen
    workspace: Path
    log: Path


@contextmanager
def serving(workspace: Path, *arguments: str, **environment: str):
    command = [sys.executable, "-m", "cli", "serve", "--port", "0", "--workspace", str(workspace), *arguments]
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        log = Path(scratch, "serve.log")
        with log.open("wb") as output:
            process = subprocess.Popen(command, cwd=ROOT, env=os.environ | environment, stdout=output, stderr=output)
        try:
            yield Served(_address_when_ready(process, log), process, workspace, log)
        finally:
            process.terminate()
            try:
                process.wait(20)
            finally:
                process.kill()


def _address_when_ready(process: subprocess.Popen, log: Path) -> str:
    deadline = time.monotonic() + START_SECONDS
    while process.poll() is None and time.monotonic() < deadline:
        if ready := re.search(r"ready at (\S+) ", log.read_text(encoding="utf-8")):
            return ready[1]
        time.sleep(0.05)
    raise AssertionError(f"hrdesk serve did not start:\n{log.read_text(encoding='utf-8')}")


@pytest.fixture(scope="session")
def served_demo(demo_root, tmp_path_factory):
    """A copy of the demo. Tests can share it, since each browser is a visitor with a state of its own."""
    copy = tmp_path_factory.mktemp("served") / "demo"
    shutil.copytree(demo_root, copy, ignore=shutil.ignore_patterns("state.sqlite*"))
    with serving(copy) as served:
        yield served
