"""The MCP client: one task owns the connection, and starts the server again when it dies."""

import asyncio
import logging
import sys
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager, suppress
from typing import Any, Self

import anyio
from mcp import Client, MCPError, StdioServerParameters, types
from mcp.server.stdio import stdio_server
from mcp.types.version import LATEST_MODERN_VERSION

from agent.child import Child, child_arguments, child_environment, stop
from agent.progress import wait_while_it_works
from agent.remote import remote_connector
from agent.turn import ToolSpec
from core.envelope import Envelope
from core.errors import UserError
from core.identity import META_KEY, Identity
from core.pipes import async_pipe
from core.workspace import Workspace

CALL_SECONDS = 120
IDLE_START_SECONDS = 60
_OPEN_THE_DOCUMENTS = {"get_health", "link_question"}

Connector = Callable[[], AbstractAsyncContextManager[Client]]
log = logging.getLogger(__name__)


def connector_for(workspace: Workspace, started: Child | None = None) -> Connector:
    """The first connection is to `started`, if a server has been started early. Any other starts its own."""
    if remote := remote_connector():
        return remote
    new = StdioServerParameters(command=sys.executable, args=child_arguments(workspace), env=child_environment())
    unused = [started] if started else []

    def connect() -> Client:
        # The child is this very release. Asking for its revision would time out after 10 seconds of a slow start.
        server = _pipes_of(unused.pop()) if unused else new
        return Client(server, mode=LATEST_MODERN_VERSION, validate_tool_results=False)

    return connect


@asynccontextmanager
async def _pipes_of(child: Child) -> AsyncIterator[Any]:
    """Messages are framed alike in both directions, and only the SDK's server side takes pipes that are open."""
    assert child.stdin and child.stdout
    calls = async_pipe(child.stdin)
    async with stdio_server(async_pipe(child.stdout), calls) as (reader, writer):
        try:
            yield reader, writer
        finally:
            with anyio.CancelScope(shield=True):
                await writer.aclose()
                with suppress(OSError):
                    await calls.aclose()
                await anyio.to_thread.run_sync(stop, child)


class ToolClient:
    def __init__(self, connect: Connector) -> None:
        self.specs: dict[str, ToolSpec] = {}
        self._connect = connect
        self._connection: asyncio.Future[Client] | None = None
        self._owners: dict[asyncio.Task[None], asyncio.Event] = {}
        self._answered: set[str] = set()  # the tools that have answered on this connection
        self._start_has_failed = False

    @property
    def is_starting(self) -> bool:
        return not (self._answered & _OPEN_THE_DOCUMENTS or self._start_has_failed)

    async def __aenter__(self) -> Self:
        self._open()
        return self

    async def __aexit__(self, *_: object) -> None:
        self._hang_up()
        await asyncio.gather(*self._owners)

    async def ready(self) -> Client:
        return await asyncio.shield(self._connection or self._open())

    async def call(self, name: str, arguments: dict[str, Any], identity: Identity) -> Envelope:
        """If the connection is lost, reconnect and send the call once more.

        That is safe because a write only previews, or confirms at most once.
        """
        meta: Any = {META_KEY: identity.model_dump(mode="json", exclude_defaults=True)}
        for _ in range(2):
            try:
                client = await self.ready()
                result = await self._send(client, name, arguments, meta)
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

    async def _send(self, client: Client, name: str, arguments: dict[str, Any], meta: Any) -> types.CallToolResult:
        """A tool's first call loads its code and data, so it gets as long as the server keeps using the processor."""
        if name in self._answered:
            return await client.call_tool(name, arguments, read_timeout_seconds=CALL_SECONDS, meta=meta)
        calling = asyncio.create_task(client.call_tool(name, arguments, meta=meta))
        try:
            if not await wait_while_it_works(calling, CALL_SECONDS):
                self._start_has_failed = True
                raise UserError(f"The tool gave no answer within {CALL_SECONDS} seconds.")
        finally:
            calling.cancel()
        result = calling.result()
        self._answered.add(name)
        return result

    def _open(self) -> "asyncio.Future[Client]":
        self._connection = connection = asyncio.get_running_loop().create_future()
        connection.add_done_callback(lambda done: done.exception())  # a failure that nobody waited for is logged below
        hung_up, self._answered = asyncio.Event(), set()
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
        connecting = anyio.CancelScope()
        watch = asyncio.create_task(self._watch(connection, hung_up, connecting))
        try:
            with connecting:
                async with self._connect() as client:
                    self.specs = {tool.name: _spec(tool) for tool in (await client.list_tools()).tools}
                    connection.set_result(client)
                    self._start_has_failed = False
                    await hung_up.wait()
            if not connection.done():
                cause = "was stopped as it started" if hung_up.is_set() else "got stuck as it started"
                connection.set_exception(UserError(f"The tool server {cause}. Please ask again."))
        except Exception as error:
            log.warning("The connection to the tool server failed: %r", error)
            self._start_has_failed = True
            unreachable = UserError("The tool server cannot be reached. The log says why.")
            with suppress(asyncio.InvalidStateError):
                connection.set_exception(error if isinstance(error, UserError) else unreachable)
        finally:
            watch.cancel()
            if self._connection is connection:
                self._connection = None

    async def _watch(
        self, connection: "asyncio.Future[Client]", hung_up: asyncio.Event, connecting: anyio.CancelScope
    ) -> None:
        """Cancel the server's start if it stops making progress, or if the client hangs up."""
        unwanted = asyncio.create_task(hung_up.wait())
        ends: list[asyncio.Future[Any]] = [connection, unwanted]
        either = asyncio.create_task(asyncio.wait(ends, return_when=asyncio.FIRST_COMPLETED))
        try:
            if not await wait_while_it_works(either, IDLE_START_SECONDS):
                log.warning("The tool server made no progress in starting, and is stopped.")
                self._start_has_failed = True
        finally:
            unwanted.cancel()
        if not connection.done():
            connecting.cancel()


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
