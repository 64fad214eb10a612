"""`hrdesk mcp`, as another program's MCP client meets it."""

import sys

import pytest
from mcp import Client, StdioServerParameters, types

from agent.child import child_environment
from core.identity import META_KEY

pytestmark = pytest.mark.anyio


def server(*arguments, **environment):
    command = ["-P", "-m", "cli", "mcp", *map(str, arguments)]
    return StdioServerParameters(command=sys.executable, args=command, env=child_environment() | environment)


async def test_the_client_lists_and_calls_tools_and_reads_documents(demo_copy):
    async with Client(server("--as", "employee", "--workspace", demo_copy.root)) as client:
        tools = {tool.name: tool for tool in (await client.list_tools()).tools}
        found = await client.call_tool("search_policies", {"query": "when is payday"})
        claimed = await client.call_tool("get_time_off_balance", {"person": "E-1088"}, meta={META_KEY: {"who": "hr"}})
        hidden = await client.call_tool("confirm_action", {"action_id": "x"})
        unasked = await client.call_tool("open_ticket", {"subject": "Badge"})
        resources = (await client.list_resources()).resources
        document = await client.read_resource(next(r.uri for r in resources if r.name == "HR-PTO"))
        [template] = (await client.list_resource_templates()).resource_templates
        by_clause = await client.read_resource(template.uri_template.format(id="HR-PTO%231"))

    assert "confirm_action" not in tools
    assert all(tool.description and tool.output_schema and tool.annotations for tool in tools.values())
    assert tools["search_policies"].annotations.read_only_hint
    assert not tools["open_ticket"].annotations.read_only_hint
    destructive = {name for name, tool in tools.items() if tool.annotations.destructive_hint}
    assert destructive >= {"cancel_time_off", "decide_time_off"}
    assert not destructive & {"open_ticket", "request_time_off", "search_policies"}
    assert by_clause.contents[0].text == document.contents[0].text
    assert found.structured_content["citations"][0]["id"].startswith("HR-PAY#")
    assert "15th" in found.content[0].text
    assert claimed.structured_content["status"] == "refused"
    assert hidden.is_error
    assert "nothing was done" in unasked.content[0].text
    assert len(resources) == 17
    assert "Notice" in document.contents[0].text


@pytest.mark.parametrize("mode", ["auto", "legacy"])
async def test_a_write_happens_only_when_the_user_agrees(demo_copy, mode):
    replies = [("decline", None), ("accept", {"confirm": False}), ("accept", {"confirm": True})]
    replies += [("cancel", {"confirm": True}), ("accept", {}), ("accept", None)]
    asked = []

    async def elicit(_context, params):
        assert params.requested_schema["properties"]["confirm"]["default"] is True
        asked.append(params.message)
        action, content = replies[len(asked) - 1]
        return types.ElicitResult(action=action, content=content)

    async with Client(server("--workspace", demo_copy.root), mode=mode, elicitation_callback=elicit) as client:
        for number in range(5):
            await client.call_tool("open_ticket", {"subject": f"Try {number}"})
        listed = await client.call_tool("list_tickets")
        drafted = await client.call_tool("draft_email", {"to": "hr", "subject": "Try 5", "body": "Hello"})

    assert all(f"Try {number}" in message for number, message in enumerate(asked))
    assert sorted(row[2] for row in listed.structured_content["table"]["rows"]) == ["Try 2", "Try 4"]
    assert drafted.content[1].resource.mime_type == "message/rfc822"
    assert "Subject: Try 5" in drafted.content[1].resource.text


async def test_a_client_is_answered_while_the_demo_builds(tmp_path):
    async with Client(server(HRDESK_CACHE=str(tmp_path))) as client:
        assert (await client.list_tools()).tools
        assert "still building" in (await client.call_tool("list_documents")).content[0].text
