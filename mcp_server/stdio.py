"""Serving on standard input and output."""

import logging
import os
import sys
import threading
from collections.abc import Callable

import anyio
from mcp.server.stdio import stdio_server

from core.identity import Identity
from core.pipes import async_pipe, can_be_polled
from core.workspace import Workspace
from mcp_server.company import Company
from mcp_server.door import Door
from mcp_server.server import build_server, identity_from_meta


def door_on_demand(workspace: Callable[[], Workspace]) -> Callable[[], Door]:
    """Open the workspace at the first call that finds it ready, so that a client is never kept from connecting."""
    opened: list[Door] = []
    lock = threading.Lock()

    def door() -> Door:
        with lock:
            if not opened:
                opened.append(Door(Company(workspace())))
            return opened[0]

    return door


def serve_stdio(workspace: Callable[[], Workspace], pinned: Identity | None) -> None:
    """With `pinned`, every call is that caller's. Without, this is the app's own child, and the app says who calls."""
    logging.basicConfig(level=logging.WARNING, format="%(levelname)s %(name)s: %(message)s")
    identify = identity_from_meta if pinned is None else lambda _context: pinned
    server = build_server(door_on_demand(workspace), identify, for_app=pinned is None)

    async def run() -> None:
        # Another client's pipes may be shared with its other processes, and are left as they are.
        is_polled = pinned is None and sys.stderr is not None and can_be_polled(sys.stdin) and can_be_polled(sys.stdout)
        async with stdio_server(*_take_the_pipes() if is_polled else ()) as (reader, writer):
            await server.run(reader, writer, server.create_initialization_options())

    anyio.run(run)


def _take_the_pipes() -> list[anyio.AsyncFile[str]]:
    """Private copies of standard input and output, so that no library or job reads a call or prints into a result."""
    pipes = [async_pipe(os.fdopen(os.dup(number), mode, encoding="utf-8")) for number, mode in enumerate("rw")]
    nothing = os.open(os.devnull, os.O_RDONLY)
    os.dup2(nothing, 0)
    os.close(nothing)
    os.dup2(2, 1)
    return pipes
