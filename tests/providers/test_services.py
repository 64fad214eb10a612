"""What each real service refuses or limits, as its SDK and its documentation tell it."""

import asyncio
import json
import socket
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from agent.providers import check_models
from agent.providers.messages import ModelRequest, TextMessage, ToolRound
from agent.providers.model import Model
from agent.providers.settings import read_settings
from agent.turn import ToolCall
from core.errors import UserError
from tests.support.model_servers import KEY, Fail, Say, Use

QUESTION = "Say what the rules on carrying leave over mean for someone like me"
SEARCH, WORDS = Use("search_policies", query="unused PTO carry over"), Say("Ten days carry over [HR-PTO#3.3].")
TOPICS = [Use("search_policies", query=topic) for topic in ("hotel and meal caps", "parental leave", "stolen laptop")]
HELLO = ModelRequest("Be brief.", (TextMessage("user", "Hello"),), ())
KINDS = ["groq", "gemini", "anthropic", "openai", "responses"]


def hops(answer):
    return [step.result["cause"] for step in answer.trace.steps if step.kind == "fallback"]


def setting(name="openai:m", url="", **more):
    return read_settings({"HRDESK_MODELS": name, "OPENAI_BASE_URL": url} | more).models[0]


def model_of(server, **more):
    return Model(read_settings(server.environment | {"HRDESK_MODELS": server.name} | more).models[0])


def send(model, *requests):
    """The replies, and the model's budget after each."""

    async def run():
        try:
            return [(await model.complete(each, 30, lambda _: None), model.budget) for each in requests]
        finally:
            await model.close()

    return asyncio.run(run())


@pytest.fixture(autouse=True)
def cache(running, monkeypatch, tmp_path):
    monkeypatch.setenv("HRDESK_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture
def named(monkeypatch):
    """Gives a loopback server a real service's host name. Every name resolves to this machine, and no proxy is used."""
    resolve = socket.getaddrinfo
    monkeypatch.setattr(socket, "getaddrinfo", lambda _host, *rest, **more: resolve("127.0.0.1", *rest, **more))
    for name in ("http_proxy", "https_proxy", "all_proxy"):
        monkeypatch.delenv(name, raising=False)
        monkeypatch.delenv(name.upper(), raising=False)
    monkeypatch.setenv("no_proxy", "*")

    def name(server, host, path):
        server.url = server.url.replace("127.0.0.1", host).removesuffix(server.format.prefix) + path
        return server

    return name


@pytest.mark.parametrize(
    ("kind", "host", "path"),
    [
        ("responses", "api.openai.com", "/v1"),
        ("responses", "eu.api.openai.com", "/v1"),
        ("azure", "acme.openai.azure.com", "/openai/v1/"),
        ("azure", "acme.cognitiveservices.azure.com", ""),
    ],
)
def test_openai_and_azure_get_the_responses_api(desk, serve, named, kind, host, path):
    server = named(serve(kind, TOPICS[0], SEARCH, WORDS), host, path)
    answer = desk.using(server).ask(QUESTION)

    assert (answer.trace.provider, hops(answer)) == (server.name, [])
    last = server.requests[-1]
    assert last["store"] is False and {tool["strict"] for tool in last["tools"]} == {False}
    assert sum(item.get("type") == "reasoning" for item in last["input"]) == 2


def test_a_model_that_does_not_reason_is_asked_to_only_once(serve):
    server = serve("responses", Say("Hello"))
    server.format.reasons = False
    assert [reply.text for reply, _ in send(model_of(server), HELLO, HELLO)] == ["Hello"] * 2
    assert ["reasoning" in request for request in server.requests] == [True, False, False]


def test_gemini_gets_the_ids_of_the_calls_that_groq_made(desk, serve):
    gemini = serve("gemini", WORDS)
    answer = desk.using(serve("groq", SEARCH + TOPICS[0], Fail("rate_limit")), gemini).ask(QUESTION)

    assert (answer.trace.provider, hops(answer)) == (gemini.name, ["rate_limit"])
    assert [part["functionResponse"]["id"] for part in gemini.requests[0]["contents"][-1]["parts"]][-1] == "call_1"


@pytest.mark.parametrize("kind", KINDS)
def test_calls_without_ids_and_a_request_without_tools_are_accepted(serve, kind):
    planned = ToolRound((ToolCall("get_profile"), ToolCall("get_benefits")), ("one", "two"))
    request = ModelRequest(HELLO.system, (*HELLO.messages, planned), ())
    assert send(model_of(serve(kind, Say("Hello"))), request)[0][0].text.strip() == "Hello"


@pytest.mark.parametrize(("tokens", "is_whole"), [("2200", False), ("16000", True)])
def test_claudes_thinking_goes_back_only_while_what_came_before_is_unchanged(desk, serve, tokens, is_whole):
    claude = serve("anthropic", *TOPICS, SEARCH, WORDS)
    answer = desk.using(claude, HRDESK_MODEL_INPUT_TOKENS=tokens).ask(QUESTION)

    assert (answer.trace.provider, hops(answer)) == (claude.name, [])
    assert (json.dumps(claude.requests[-1]).count('"signature"') == 4) is is_whole


def test_groq_lets_through_a_call_to_a_tool_that_the_model_was_only_told_of(desk, serve):
    groq = serve("groq", Use("get_days_abroad"), Say("You have 18 days left."))
    answer = desk.using(groq).ask("How much wanderlust can I still afford?")

    assert "get_days_abroad" not in [tool["function"]["name"] for tool in groq.requests[0]["tools"]]
    assert (answer.value, answer.trace.provider, hops(answer)) == (12, groq.name, [])


def test_a_thinking_model_on_ollama_gets_to_its_answer(desk, serve):
    ollama = serve("ollama", SEARCH, WORDS)
    answer = desk.using(ollama).ask(QUESTION)
    assert (answer.trace.provider, hops(answer)) == (ollama.name, [])


@pytest.mark.parametrize(
    ("host", "seconds"),
    [
        *[(host, 120) for host in ("ollama:11434", "vllm", "10.1.2.3:8000", "[fd00::1]", "host.docker.internal")],
        *[(host, 120) for host in ("llm.hr.svc.cluster.local", "gpu.example.com:11434", "localhost:8080")],
        *[(host, 15) for host in ("llm.example.com", "eu.api.openai.com", "local.example.com")],
    ],
)
def test_a_server_on_a_private_network_gets_the_long_time_outs(host, seconds):
    chain = read_settings({"HRDESK_MODELS": "openai:m", "OPENAI_BASE_URL": f"http://{host}/v1"})
    assert (chain.models[0].timeout, chain.deadline) == (seconds, 300 if seconds == 120 else 40)


@pytest.mark.parametrize("kind", ["ollama", "llama.cpp"])
@pytest.mark.parametrize(("context", "expected"), [(2048, (1280, 768)), (32768, (8000, 4000))])
def test_a_local_models_budget_fits_the_context_that_its_server_reports(serve, kind, context, expected):
    server = serve(kind, Say("Hello"))
    server.format.context = context
    budget = send(model_of(server), HELLO, HELLO)[0][1]

    assert (budget.input_tokens, budget.output_tokens) == expected
    assert server.requests[1]["max_tokens"] == budget.output_tokens
    assert ("reasoning_effort" in server.requests[0]) == (kind == "ollama")


def test_each_model_in_a_chain_is_sent_as_much_as_its_own_budget_holds(desk, serve):
    groq, gemini = serve("groq", *TOPICS, SEARCH, Fail("server_error")), serve("gemini", WORDS)
    desk.using(groq, gemini).ask(QUESTION)

    whole, later = (next(m["content"] for m in groq.requests[n]["messages"] if m["role"] == "tool") for n in (1, -1))
    assert len(later) < len(whole)
    assert gemini.requests[0]["contents"][2]["parts"][0]["functionResponse"]["response"]["output"] == whole
    caps = groq.requests[0]["max_completion_tokens"], gemini.requests[0]["generationConfig"]["maxOutputTokens"]
    assert caps == (600, 4000)


def test_the_setting_that_names_a_model_most_closely_holds():
    given = {
        "HRDESK_MODEL_INPUT_TOKENS": "openai:qwen3:8b=3000, groq=9000, 5000",
        "HRDESK_MODEL_OUTPUT_TOKENS": "groq=900",
    }
    budgets = [setting(name, **given).budget() for name in ("openai:qwen3:8b", "groq:m", "gemini:m")]
    assert [(each.input_tokens, each.output_tokens) for each in budgets] == [(3000, 4000), (9000, 900), (5000, 4000)]
    assert setting(url="http://ollama:11434/v1", HRDESK_MODEL_OUTPUT_TOKENS="2000").budget().input_tokens == 2096


@pytest.mark.parametrize(
    ("name", "value"),
    [
        *[("HRDESK_MODEL_INPUT_TOKENS", value) for value in ("lots", "8,000", "0", "grok=9000", "groq=")],
        ("HRDESK_OPENAI_API", "assistants"),
        ("OPENAI_BASE_URL", "http://ollama:port/v1"),
    ],
)
def test_a_bad_setting_is_named(name, value):
    with pytest.raises(UserError, match=name):
        setting(**{name: value})


def test_a_daily_limit_is_honoured_after_a_restart_but_not_for_another_key(desk, serve, cache):
    groq = serve("groq", Fail("daily_limit", retry_after=3 * 3600 + 125))
    assert hops(desk.using(groq).ask(QUESTION)) == ["rate_limit"]
    assert hops(desk.using(groq).ask(QUESTION)) == ["cooling_down"]

    assert len(groq.requests) == 1 and model_of(groq).resting()[0] == pytest.approx(3 * 3600 + 125, abs=100)
    assert model_of(groq, GROQ_API_KEY="another").resting() is None
    (note,) = cache.rglob("*.json")
    assert KEY not in note.name + note.read_text()
    note.write_text("[")
    assert model_of(groq).resting() is None


def test_a_daily_limit_holds_where_the_cache_cannot_be_written(desk, serve, cache):
    cache.write_text("a file in the folder's place")
    desk.using(serve("groq", Fail("daily_limit", retry_after=7200))).ask(QUESTION)
    desk.now = 7000
    assert hops(desk.ask(QUESTION)) == ["cooling_down"]


def test_geminis_day_ends_at_midnight_pacific_time_whatever_short_delay_it_names(desk, serve):
    desk.using(serve("gemini", Fail("daily_limit", retry_after=38))).ask(QUESTION)
    until = datetime.now().timestamp() + desk.models[0].resting()[0]
    ends = datetime.fromtimestamp(until, ZoneInfo("America/Los_Angeles")) + timedelta(seconds=30)
    assert (ends.hour, ends.minute) == (0, 0)


def examine(server, monkeypatch):
    for name, value in (server.environment | {"HRDESK_MODELS": server.name}).items():
        monkeypatch.setenv(name, value)
    return asyncio.run(check_models())[0][1:]


@pytest.mark.parametrize(
    ("script", "words"),
    [
        ([Say("About a dozen.")], "did not call the test tool"),
        ([Use("count_chairs", room="blue"), Fail("cut_short")], "HRDESK_MODEL_OUTPUT_TOKENS"),
        ([Fail("daily_limit", retry_after=600)], "(the daily one). Try again in 10 minutes"),
    ],
)
def test_the_doctor_finds_a_model_that_exists_and_cannot_be_used(serve, monkeypatch, script, words):
    works, detail = examine(serve("groq", *script), monkeypatch)
    assert not works and words in detail


def test_a_daily_limit_is_lifted_when_the_doctors_call_goes_through(desk, serve, monkeypatch):
    groq = serve("groq", Fail("daily_limit", retry_after=7200), Use("count_chairs", room="blue"), Say("12"))
    desk.using(groq).ask(QUESTION)
    assert desk.models[0].resting() and examine(groq, monkeypatch)[0]
    assert desk.models[0].resting() is None
