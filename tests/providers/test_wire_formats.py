"""Each real SDK against a loopback server that speaks its format."""

import asyncio
import json

import pytest

from agent.providers import check_models
from tests.support.model_servers import KEY, REASONING, SIGNATURE, Fail, Say, Use

PROVIDERS = ["groq", "gemini", "openai", "anthropic", "responses"]
QUESTION = "What's in my vacation bank, and what does the policy say about carry-over?"
BALANCE, SEARCH = Use("get_time_off_balance"), Use("search_policies", query="unused PTO carry over into a new year")
WORDS = Say("You have 96 hours of time off.\n\nUp to ten days of unused PTO roll over into the new year [HR-PTO#3.3].")


def hops(answer):
    return [(step.name, step.result["cause"]) for step in answer.trace.steps if step.kind == "fallback"]


@pytest.mark.parametrize("provider", PROVIDERS)
def test_two_tool_steps_and_an_answer(desk, serve, provider):
    server = serve(provider, BALANCE, SEARCH, WORDS)
    answer = desk.using(server).ask(QUESTION)

    assert (answer.status, answer.value, answer.trace.provider, hops(answer)) == ("answered", 96, server.name, [])
    assert answer.text.startswith("You have 96 hours")
    assert "roll over into the new year. [1]\n\nMaya Rodriguez has **96 hours**" in answer.text
    assert "Up to 10 days of unused PTO carry over" in answer.citations[0].quote
    assert f"Worded by {server.name}" in answer.text
    assert len(server.requests) == 3
    assert "96 hours" in json.dumps(server.requests[2]) and "HR-PTO#3.3" in json.dumps(server.requests[2])
    assert [step.result["input_tokens"] for step in answer.trace.steps if step.kind == "model"] == [11] * 3
    assert REASONING not in answer.model_dump_json()


@pytest.mark.parametrize("provider", PROVIDERS)
@pytest.mark.parametrize(
    ("how", "cause"),
    [
        *[(same, same) for same in ("rate_limit", "too_large", "retired_model", "bad_key", "server_error")],
        *[(same, same) for same in ("timeout", "connection", "bad_tool_call", "blocked", "empty")],
        *[(how, "malformed") for how in ("html", "no_content", "cut_short")],
    ],
)
def test_after_any_failure_the_next_model_answers(desk, serve, caplog, provider, how, cause):
    failing = serve(provider, Fail(how))
    healthy = serve("openai" if provider == "groq" else "groq", BALANCE, Say("You have 96 hours."))
    desk.using(failing, healthy)
    if how == "timeout":
        object.__setattr__(desk.models[0].setting, "timeout", 0.2)
    answer = desk.ask("My PTO balance?")

    assert (answer.value, answer.trace.provider, hops(answer)) == (96, healthy.name, [(failing.name, cause)])
    assert len(failing.requests) == (2 if how == "bad_tool_call" else 1)  # one correction; the SDK retries nothing
    assert not any(secret in answer.model_dump_json() + caplog.text for secret in (KEY, REASONING))


@pytest.mark.parametrize("provider", PROVIDERS)
def test_a_rate_limited_model_rests_for_as_long_as_it_asks(desk, serve, provider):
    server = serve(provider, Fail("rate_limit", retry_after=45), BALANCE, Say("You have 96 hours."))
    desk.using(server).ask("My PTO balance?")
    desk.now = 44
    assert hops(desk.ask("My PTO balance?")) == [(server.name, "cooling_down")]
    assert len(server.requests) == 1
    desk.now = 46
    assert desk.ask("My PTO balance?").trace.provider == server.name


@pytest.mark.parametrize(
    ("first", "second"), [("groq", "gemini"), ("gemini", "anthropic"), ("anthropic", "openai"), ("groq", "responses")]
)
def test_a_model_continues_the_turn_that_another_began(desk, serve, first, second):
    began, went_on = serve(first, BALANCE, Fail("rate_limit")), serve(second, SEARCH, WORDS)
    answer = desk.using(began, went_on).ask(QUESTION)

    assert answer.trace.provider == went_on.name
    assert [step.name for step in answer.trace.steps].count("get_time_off_balance") == 1
    assert "96 hours" in json.dumps(went_on.requests[0])
    assert not any(private in json.dumps(went_on.requests[0]) for private in (REASONING, SIGNATURE))


def test_gemini_gets_its_own_signatures_back_and_a_stand_in_for_the_calls_of_others(desk, serve):
    gemini = serve("gemini", SEARCH, WORDS)
    desk.using(serve("groq", BALANCE, Fail("rate_limit")), gemini).ask(QUESTION)

    parts = [part for content in gemini.requests[1]["contents"] for part in content["parts"] if "functionCall" in part]
    assert [part["thoughtSignature"] for part in parts] == ["skip_thought_signature_validator", SIGNATURE]


@pytest.mark.parametrize("provider", PROVIDERS)
def test_the_doctor_checks_the_key_and_each_model_id(serve, monkeypatch, provider):
    server = serve(provider, Use("count_chairs", room="blue"), Say("It has 12."))
    for name, value in (server.environment | {"HRDESK_MODELS": server.name}).items():
        monkeypatch.setenv(name, value)
    assert asyncio.run(check_models())[0][:2] == (server.name, True)
    assert len(server.requests) == 2 and "12 chairs" in json.dumps(server.requests[1])

    monkeypatch.setenv("HRDESK_MODELS", f"{server.provider}:gone")
    _, ok, detail = asyncio.run(check_models())[0]
    assert not ok and "HRDESK_MODELS" in detail

    monkeypatch.setenv(f"{server.provider.upper()}_API_KEY", "wrong")
    _, ok, detail = asyncio.run(check_models())[0]
    assert not ok and f"{server.provider.upper()}_API_KEY" in detail
