"""The real MCP child, for tests."""

import asyncio
import json
import os
import subprocess
import sys
from pathlib import Path

import psutil

from agent.client import ToolClient, connector_for

ROOT = Path(__file__).parents[2]


def with_tools(workspace, work):
    """Run `work(tools)` with a connected client."""

    async def run():
        async with ToolClient(connector_for(workspace)) as tools:
            await tools.ready()
            return await work(tools)

    return asyncio.run(run())


def child_of(workspace) -> psutil.Process:
    marker = str(workspace.throwaway_state or workspace.root)
    living = [child for child in psutil.Process().children() if child.status() != psutil.STATUS_ZOMBIE]
    (child,) = [child for child in living if marker in child.cmdline()]
    return child


def run_hrdesk(*arguments, cwd=ROOT, **environment) -> subprocess.CompletedProcess:
    return subprocess.run(
        [sys.executable, "-P", "-m", "cli", *map(str, arguments)],
        cwd=cwd,
        env=os.environ | {"PYTHONPATH": str(ROOT)} | environment,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
    )


def json_lines(text):
    return [json.loads(line) for line in text.splitlines()]
