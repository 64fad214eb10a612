"""A real `hrdesk serve`, on a free loopback port."""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
import uuid
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import httpx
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


class PageClient:
    """One visitor who calls the pages' handlers over HTTP, as the browser does, whether or not their tab is shown."""

    def __init__(self, url: str, **options):
        self.http = httpx.Client(base_url=url, timeout=60, trust_env=False, **options)
        self.session = uuid.uuid4().hex
        self._handlers = {event["api_name"]: event["id"] for event in self.http.get("/config").json()["dependencies"]}

    def join(self, handler: str, *inputs, persona=None, **sent) -> None:
        event = {"fn_index": self._handlers[handler], "data": [persona, *inputs], "event_data": sent}
        self.http.post("/gradio_api/queue/join", json=event | {"session_hash": self.session}).raise_for_status()

    def results(self) -> str:
        """Every update and notice that the browser would get, as one text."""
        stream = self.http.get("/gradio_api/queue/data", params={"session_hash": self.session}).text
        return str([json.loads(line.removeprefix("data:")) for line in stream.split("\n") if line.startswith("data:")])

    def call(self, handler: str, *inputs, **sent) -> str:
        self.join(handler, *inputs, **sent)
        return self.results()


@pytest.fixture(scope="session")
def served_demo(demo_root, tmp_path_factory):
    """A copy of the demo. Tests can share it, since each browser is a visitor with a state of its own."""
    copy = tmp_path_factory.mktemp("served") / "demo"
    shutil.copytree(demo_root, copy, ignore=shutil.ignore_patterns("state.sqlite*"))
    with serving(copy) as served:
        yield served
