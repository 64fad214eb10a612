import re
import sys
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

import httpx2
import pytest
from mcp import Client, StdioServerParameters, types
from mcp.client.oauth import BearerAuth

from agent.assistant import open_assistant
from agent.child import child_environment
from core.identity import META_KEY, Identity
from core.workspace import Workspace
from tests.support.company import JONAS, MAYA, bearer, company_workspace, hrdesk, user
from tests.support.remote import mcp_over_http

pytestmark = pytest.mark.anyio

CALLS = [
    ("search_policies", {"query": "How quickly must a lost laptop be reported?"}, "answered"),
    ("get_time_off_balance", {}, "answered"),
    ("check_time_off", {"start": "2026-10-12", "end": "2026-10-16"}, "answered"),
    ("get_time_off_balance", {"person": JONAS}, "refused"),
    ("get_metric", {"metric": "headcount"}, "refused"),
    ("run_sql", {"sql": "SELECT 1"}, "refused"),
    ("get_health", {}, "error"),
    ("confirm_action", {"action_id": "a"}, "error"),
    ("check_time_off", {"start": "soon"}, "error"),
]


@dataclass(frozen=True)
class Remote:
    url: str
    workspace: Path
    maya: str
    service: str


@pytest.fixture(scope="module")
def remote(demo_root, tmp_path_factory):
    workspace = company_workspace(demo_root, tmp_path_factory.mktemp("remote") / "acme")
    user(workspace, "add", "maya", "--employee", MAYA)
    with mcp_over_http(workspace, workspace.parent / "log") as url:
        yield Remote(url, workspace, user(workspace, "token", "maya"), user(workspace, "token", "--service"))


@pytest.fixture
def app_of(remote, monkeypatch):
    def connect(token, url=remote.url):
        monkeypatch.setenv("HRDESK_MCP_URL", url)
        monkeypatch.setenv("HRDESK_MCP_TOKEN", token)
        return open_assistant(Workspace.open(remote.workspace))

    return connect


async def everything(client):
    as_hr = {META_KEY: {"who": "hr"}}
    results = [await client.call_tool(name, arguments, meta=as_hr) for name, arguments, _ in CALLS]
    seen = [(result.structured_content, result.content, result.is_error) for result in results]
    return seen, (await client.list_tools()).tools, (await client.list_resources()).resources


async def test_http_gives_the_same_answers_and_refusals_as_stdio_and_ignores_meta(remote):
    arguments = ["-m", "cli", "mcp", "--as", MAYA, "--workspace", str(remote.workspace)]
    async with Client(StdioServerParameters(command=sys.executable, args=arguments, env=child_environment())) as client:
        over_stdio = await everything(client)
    assert [envelope["status"] for envelope, *_ in over_stdio[0]] == [status for *_, status in CALLS]
    for mode in ("auto", "legacy"):
        async with Client(remote.url, auth=BearerAuth(remote.maya), mode=mode) as client:
            assert await everything(client) == over_stdio


@pytest.mark.parametrize("mode", ["auto", "legacy"])
async def test_a_write_is_confirmed_through_the_client(remote, mode):
    async def agree(_context, _params):
        return types.ElicitResult(action="accept", content={"confirm": True})

    async with Client(remote.url, auth=BearerAuth(remote.maya), mode=mode, elicitation_callback=agree) as client:
        await client.call_tool("open_ticket", {"subject": f"Sent in mode {mode}"})
        assert f"Sent in mode {mode}" in (await client.call_tool("list_tickets", {})).content[0].text


def test_requests_without_a_live_token_or_for_another_host_are_refused(remote):
    def status(headers):
        ping = {"jsonrpc": "2.0", "id": 1, "method": "ping"}
        return httpx2.post(remote.url, json=ping, headers=headers, trust_env=False).status_code

    revoked = user(remote.workspace, "token", "maya", "--label", "revoked")
    assert status(bearer(revoked)) != 401
    user(remote.workspace, "revoke-token", re.search(r"(\w+) .* revoked", user(remote.workspace, "list"))[1])
    assert [status(headers) for headers in ({}, bearer("hrdesk_unknown"), bearer(revoked))] == [401] * 3
    assert status(bearer(remote.maya) | {"Host": "elsewhere.test"}) == 421
    assert status(bearer(remote.maya) | {"Origin": "http://elsewhere.test"}) == 403


async def test_the_app_uses_it_with_a_service_token(app_of, remote):
    async with app_of(remote.service) as assistant:
        mine = await assistant.ask("How much PTO do I have left?", Identity(who="user:maya", employee=MAYA))
        hers = await assistant.ask("How much PTO does Maya Rodriguez have?", Identity(who="user:j", employee=JONAS))
        from_the_demo = await assistant.ask("How much PTO does Maya Rodriguez have?", Identity(who="hr", visitor="v"))
    assert (mine.value, hers.status, from_the_demo.status) == (96, "refused", "error")


async def test_the_app_will_not_run_on_a_persons_token_or_an_unknown_one(app_of, remote):
    for token, cause in ((remote.maya, "needs a service token"), ("hrdesk_unknown", "refused the token")):
        async with app_of(token) as assistant:
            answer = await assistant.ask("How much PTO do I have left?", Identity(who="hr"))
        assert (answer.status, cause in answer.text) == ("error", True), answer.text


async def test_the_app_outlives_a_restart_of_the_server(app_of, remote, tmp_path):
    with ExitStack() as first_run:
        url = first_run.enter_context(mcp_over_http(remote.workspace, tmp_path / "log"))
        async with app_of(remote.service, url) as assistant:

            async def status():
                return (await assistant.tools.call("describe_caller", {}, Identity(who="hr"))).status

            assert await status() == "answered"
            first_run.close()
            assert await status() == "error"
            with mcp_over_http(remote.workspace, tmp_path / "log", httpx2.URL(url).port):
                assert await status() == "answered"


async def test_the_demo_prints_a_token_for_each_persona_and_calls_are_limited(demo_copy, tmp_path, monkeypatch):
    monkeypatch.setenv("HRDESK_RATE_LIMIT", "1")
    with mcp_over_http(demo_copy.root, tmp_path / "log") as url:
        token = re.search(r"employee, for this run: (\S+)", (tmp_path / "log").read_text(encoding="utf-8"))[1]
        async with Client(url, auth=BearerAuth(token)) as client:
            assert (await client.call_tool("get_time_off_balance", {})).structured_content["value"] == 96
            assert "1 question a minute" in (await client.call_tool("get_time_off_balance", {})).content[0].text


def test_in_a_company_only_a_token_names_the_caller(remote):
    ran = hrdesk("mcp", "--http", "--as", "hr", "--workspace", remote.workspace)
    assert (ran.code, "the token says who calls" in ran.err) == (1, True)
