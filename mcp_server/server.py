"""The MCP server: it lists the tools and resources, and passes each call to the door."""

import asyncio
import json
from collections.abc import Callable
from contextlib import ExitStack
from typing import Any
from urllib.parse import quote, unquote

import anyio.to_thread
from mcp import MCPError, types
from mcp.server.context import ServerRequestContext
from mcp.server.lowlevel import Server

from core import __version__
from core.envelope import Attachment, Envelope
from core.errors import UserError
from core.identity import META_KEY, Identity
from core.markdown import escape
from mcp_server.door import Door
from mcp_server.elicitation import settle
from mcp_server.tools.registry import RegisteredTool, all_tools

Context = ServerRequestContext[Any]
_QUICK_CALLS_AT_ONCE = 2
_LONGEST_TURN = 0.25  # seconds
DOCUMENT_URI = "hrdesk://documents/"
ATTACHMENT_URI = "hrdesk://attachments/"  # a name only: a file comes with its result, and is not kept to be read again
_DOCUMENTS = types.ResourceTemplate(
    uri_template=DOCUMENT_URI + "{id}",
    name="document",
    title="Policy document",
    description="A whole policy in force, by its id or by the id of one of its clauses.",
    mime_type="text/markdown",
)
INSTRUCTIONS = (
    "Answers HR questions from this company's policies, records and governed metrics. Each result has a status and a "
    "finished summary: show figures, verdicts and quotes as they are, with their citations, and add none of your own."
)


def identity_from_meta(context: Context) -> Identity:
    """The identity in a call's `_meta`. Use it only on the app's own connection: from anyone else it is a claim."""
    claimed = dict(context.meta or {}).get(META_KEY)
    if claimed is None:
        raise UserError("The call carries no identity.")
    return Identity.model_validate(claimed)


async def in_its_turn(turns: asyncio.Semaphore, work: Callable[[], Envelope]) -> Envelope:
    """Run the work in a thread. Many threads only fight over Python's lock, so quick calls take turns.

    A call that proves slow gives up its turn and goes on, so that it holds nobody up.
    """
    await turns.acquire()
    with ExitStack() as turn:  # closed by the timer or at the end, whichever is first
        turn.callback(turns.release)
        turn.callback(asyncio.get_running_loop().call_later(_LONGEST_TURN, turn.close).cancel)
        return await anyio.to_thread.run_sync(work)


def build_server(door: Callable[[], Door], identify: Callable[[Context], Identity], for_app: bool) -> Server[Any]:
    """`door` may raise UserError while the workspace is not ready. Only the app is offered the app's tools."""

    turns = asyncio.Semaphore(_QUICK_CALLS_AT_ONCE)

    async def call(context: Context, name: str, arguments: dict[str, Any], from_app: bool = True) -> Envelope:
        try:
            identity = identify(context)
            return await in_its_turn(turns, lambda: door().call(name, arguments, identity, from_app))
        except UserError as error:
            return Envelope(status="error", summary=escape(error))

    async def list_tools(_context: Context, _params: types.PaginatedRequestParams | None) -> types.ListToolsResult:
        offered = [tool for tool in all_tools().values() if for_app or tool.audience == "model"]
        output_schema = None if for_app else Envelope.model_json_schema()  # the app has the class itself
        return types.ListToolsResult(tools=[_describe(tool, output_schema) for tool in offered])

    async def call_tool(
        context: Context, params: types.CallToolRequestParams
    ) -> types.CallToolResult | types.InputRequiredResult:
        if for_app:
            return _result(await call(context, params.name, params.arguments or {}), with_text=False)
        outcome = await settle(context, params, lambda name, arguments, app: call(context, name, arguments, app))
        return _result(outcome, with_text=True) if isinstance(outcome, Envelope) else outcome

    async def fetch(context: Context, name: str, **arguments: str) -> Envelope:
        envelope = await call(context, name, arguments)
        if envelope.status in ("error", "refused"):
            raise MCPError(types.INVALID_REQUEST, envelope.summary)
        return envelope

    async def list_resources(context: Context, _: types.PaginatedRequestParams | None) -> types.ListResourcesResult:
        documents = (await fetch(context, "list_documents")).data.get("documents", [])
        return types.ListResourcesResult(
            resources=[
                types.Resource(
                    uri=DOCUMENT_URI + quote(entry["id"], safe=""),
                    name=entry["id"],
                    title=entry["title"],
                    mime_type="text/markdown",
                )
                for entry in documents
            ]
        )

    async def read_resource(context: Context, params: types.ReadResourceRequestParams) -> types.ReadResourceResult:
        document = await fetch(context, "get_document", document_id=unquote(params.uri.removeprefix(DOCUMENT_URI)))
        if document.status != "answered":
            raise MCPError(types.INVALID_PARAMS, document.summary)
        contents = types.TextResourceContents(uri=params.uri, mime_type="text/markdown", text=document.summary)
        return types.ReadResourceResult(contents=[contents])

    return Server(
        "hrdesk",
        version=__version__,
        title="HR Desk",
        instructions=INSTRUCTIONS,
        on_list_tools=list_tools,
        on_call_tool=call_tool,
        on_list_resources=list_resources,
        on_list_resource_templates=_list_templates,
        on_read_resource=read_resource,
    )


async def _list_templates(_: Context, _params: object) -> types.ListResourceTemplatesResult:
    return types.ListResourceTemplatesResult(resource_templates=[_DOCUMENTS])


def _describe(tool: RegisteredTool, output_schema: dict[str, Any] | None) -> types.Tool:
    return types.Tool(
        name=tool.name,
        title=tool.title,
        description=tool.description,
        input_schema=tool.input_schema,
        output_schema=output_schema,
        annotations=types.ToolAnnotations(
            read_only_hint=not tool.writes, destructive_hint=tool.writes and not tool.only_adds, open_world_hint=False
        ),
        _meta={"hrdesk/audience": tool.audience, "hrdesk/needs": tool.needs},
    )


def _result(envelope: Envelope, with_text: bool) -> types.CallToolResult:
    structured = json.loads(envelope.model_dump_json())
    content: list[types.ContentBlock] = []
    if with_text:
        content = [types.TextContent(type="text", text=envelope.summary), *map(_embedded, envelope.attachments)]
    return types.CallToolResult(content=content, structured_content=structured, is_error=envelope.status == "error")


def _embedded(file: Attachment) -> types.EmbeddedResource:
    uri = ATTACHMENT_URI + quote(file.name, safe="")
    contents = types.TextResourceContents(uri=uri, mime_type=file.media_type, text=file.content)
    return types.EmbeddedResource(type="resource", resource=contents)
