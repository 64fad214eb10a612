"""Serving on standard input and output."""

import logging
import threading
from collections.abc import Callable

import anyio
from mcp.server.stdio import stdio_server

from core.identity import Identity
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
        async with stdio_server() as (reader, writer):
            await server.run(reader, writer, server.create_initialization_options())

    anyio.run(run)
