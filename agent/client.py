"""The MCP client: one task owns the connection, and starts the server again when it dies."""

import asyncio
import logging
import os
import sys
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, suppress
from pathlib import Path
from typing import Any, Self

from mcp import Client, MCPError, StdioServerParameters, types

import core
from agent.remote import remote_connector
from agent.turn import ToolSpec
from core.envelope import Envelope
from core.errors import UserError
from core.identity import META_KEY, Identity
from core.workspace import Workspace

CALL_SECONDS = 120
CONNECT_SECONDS = 60
_PASSED_PREFIXES = ("HRDESK_", "HF_", "SSL_CERT_", "LC_", "PG")
_PASSED_NAMES = {
    *("HTTP_PROXY", "HTTPS_PROXY", "ALL_PROXY", "NO_PROXY", "REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE"),
    *("XDG_CACHE_HOME", "TMPDIR", "TMP", "TZ", "LANG", "LD_LIBRARY_PATH"),
}

Connector = Callable[[], AbstractAsyncContextManager[Client]]
log = logging.getLogger(__name__)


def child_environment() -> dict[str, str]:
    """Our own settings and what a download needs; never a provider's key or the app's secrets."""
    passed = {
        name: value
        for name, value in os.environ.items()
        if (name.startswith(_PASSED_PREFIXES) or name.upper() in _PASSED_NAMES)
        and not (name.startswith("HRDESK_") and name.endswith(("_SECRET", "_TOKEN")))
    }
    # glibc gives each thread a heap of its own, which costs a small host tens of megabytes.
    return passed | {"PYTHONPATH": str(Path(core.__file__).parent.parent), "MALLOC_ARENA_MAX": "1"}


def connector_for(workspace: Workspace) -> Connector:
    if remote := remote_connector():
        return remote
    arguments = ["-P", "-m", "mcp_server", str(workspace.root)]
    if workspace.pinned_today:
        arguments += ["--today", workspace.pinned_today.isoformat()]
    if workspace.throwaway_state:
        arguments += ["--throwaway-state", str(workspace.throwaway_state)]
    child = StdioServerParameters(command=sys.executable, args=arguments, env=child_environment())
    return lambda: Client(child, validate_tool_results=False)


class ToolClient:
    def __init__(self, connect: Connector) -> None:
        self.specs: dict[str, ToolSpec] = {}
        self._connect = connect
        self._connection: asyncio.Future[Client] | None = None
        self._owners: dict[asyncio.Task[None], asyncio.Event] = {}

    async def __aenter__(self) -> Self:
        self._open()
        return self

    async def __aexit__(self, *_: object) -> None:
        self._hang_up()
        await asyncio.gather(*self._owners)

    async def ready(self) -> Client:
        try:
            return await asyncio.wait_for(asyncio.shield(self._connection or self._open()), CONNECT_SECONDS)
        except TimeoutError as error:
            self._hang_up()
            raise UserError(f"The tool server did not start within {CONNECT_SECONDS} seconds.") from error

    async def call(self, name: str, arguments: dict[str, Any], identity: Identity) -> Envelope:
        """A lost connection is mended and the call sent once more: a write only previews, or confirms at most once."""
        meta: Any = {META_KEY: identity.model_dump(mode="json", exclude_defaults=True)}
        for _ in range(2):
            try:
                client = await self.ready()
                result = await client.call_tool(name, arguments, read_timeout_seconds=CALL_SECONDS, meta=meta)
                return Envelope.model_validate(result.structured_content)
            except UserError as error:
                return Envelope(status="error", summary=str(error))
            except MCPError as error:
                if error.code == types.REQUEST_TIMEOUT:
                    return Envelope(status="error", summary=f"The tool gave no answer within {CALL_SECONDS} seconds.")
                log.warning("Lost the tool server during %s: %s", name, error)
                if self._connection and self._connection.done() and self._connection.result() is client:
                    self._hang_up()
        return Envelope(status="error", summary="The tool server stopped while it was answering. Please ask again.")

    def _open(self) -> "asyncio.Future[Client]":
        self._connection = connection = asyncio.get_running_loop().create_future()
        connection.add_done_callback(lambda done: done.exception())  # a failure that nobody waited for is logged below
        hung_up = asyncio.Event()
        owner = asyncio.create_task(self._own(connection, hung_up))
        self._owners[owner] = hung_up
        owner.add_done_callback(self._owners.pop)
        return connection

    def _hang_up(self) -> None:
        self._connection = None
        for hung_up in self._owners.values():
            hung_up.set()

    async def _own(self, connection: "asyncio.Future[Client]", hung_up: asyncio.Event) -> None:
        """The SDK's client has to be entered and left in one task."""
        try:
            async with self._connect() as client:
                self.specs = {tool.name: _spec(tool) for tool in (await client.list_tools()).tools}
                connection.set_result(client)
                await hung_up.wait()
        except Exception as error:
            log.warning("The connection to the tool server failed: %r", error)
            unreachable = UserError("The tool server cannot be reached. The log says why.")
            with suppress(asyncio.InvalidStateError):
                connection.set_exception(error if isinstance(error, UserError) else unreachable)
        finally:
            if self._connection is connection:
                self._connection = None


def _spec(tool: types.Tool) -> ToolSpec:
    return ToolSpec(
        name=tool.name,
        title=tool.title or tool.name,
        description=tool.description or "",
        parameters=tool.input_schema,
        for_model=(tool.meta or {}).get("hrdesk/audience") == "model",
        writes=not (tool.annotations and tool.annotations.read_only_hint),
        needs=(tool.meta or {}).get("hrdesk/needs"),
    )
