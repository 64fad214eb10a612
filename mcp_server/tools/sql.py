"""Governed SQL, for what no metric answers."""

from typing import Annotated

from pydantic import Field

from core.envelope import Envelope
from mcp_server.call import Call
from mcp_server.tools.registry import Undisclosed, tool


@tool("Describe the SQL views", needs="sql")
def describe_schema(call: Call) -> Envelope:
    """The views, columns and rules for run_sql."""
    from mcp_server.analytics.sql.views import describe_views

    return describe_views(call)


@tool("Run governed SQL", needs="sql")
def run_sql(call: Call, sql: Annotated[str, Field(max_length=4000)]) -> Undisclosed:
    """One aggregate SELECT over one view of describe_schema. Use it only where get_metric cannot answer."""
    from mcp_server.analytics.sql.running import prepare

    return prepare(call, sql)
