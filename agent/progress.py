"""Waiting for the tool server for as long as it uses the processor. On a twentieth of a CPU its start takes minutes."""

import asyncio
import time
from contextlib import suppress
from typing import Any

LONGEST_SECONDS = 900  # an endless loop uses the CPU too
_UNWATCHED_SECONDS = 1  # most waits end sooner, and are spared a look at the processes
_LEAST_CPU_SECONDS = 0.05


async def wait_while_it_works(awaited: "asyncio.Future[Any]", idle_seconds: float) -> bool:
    """Wait for a future, and return whether it finished. Gives up once the server is idle for `idle_seconds`."""
    deadline, used, seconds = time.monotonic() + LONGEST_SECONDS, None, min(_UNWATCHED_SECONDS, idle_seconds)
    while not (await asyncio.wait([awaited], timeout=seconds))[0]:
        before, used = used, await asyncio.to_thread(_cpu_seconds)
        seconds = min(idle_seconds, deadline - time.monotonic())
        if seconds <= 0 or (before is not None and abs(used - before) < _LEAST_CPU_SECONDS):
            return awaited.done()
    return True


def _cpu_seconds() -> float:
    """The CPU time used by the app's own tool server and the jobs that it has started; 0 for a remote server."""
    import psutil

    total = 0.0
    for child in psutil.Process().children():
        with suppress(psutil.Error):
            if "mcp_server" in child.cmdline():
                total += sum(sum(each.cpu_times()[:4]) for each in (child, *child.children(recursive=True)))
    return total
