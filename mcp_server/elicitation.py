"""Getting a person's yes or no for a write, through another MCP client."""

from collections.abc import Awaitable, Callable
from typing import Any

from mcp import types
from mcp.server.context import ServerRequestContext

from core.envelope import Envelope

# Runs a tool through the door: its name, its arguments, and whether the app's tools may be named.
RunTool = Callable[[str, dict[str, Any], bool], Awaitable[Envelope]]


async def settle(
    context: ServerRequestContext[Any], params: types.CallToolRequestParams, run: RunTool
) -> Envelope | types.InputRequiredResult:
    return await run(params.name, params.arguments or {}, False)
