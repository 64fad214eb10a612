"""The model judge, against the loopback servers."""

import asyncio
import json
import re
from contextlib import closing
from unittest.mock import AsyncMock

import pytest

from agent.providers import batch_retries
from evaluation.scoring.judge import GUIDE, agreement, judge, judge_setting
from tests.support.company import hrdesk
from tests.support.model_servers import Fail, ModelServer, Say

LABELS = {each["answer"]: each for each in GUIDE["labelled"]}


def items_in(request):
    if isinstance(request, str):
        return [json.loads(line) for line in request.splitlines()] if request.startswith('{"id": 1, "') else []
    parts = request.values() if isinstance(request, dict) else request if isinstance(request, list) else []
    return [item for part in parts for item in items_in(part)]


def grading(grade):
    return lambda request: Say(
        "```json\n" + "\n".join(json.dumps({"id": i["id"], **grade(i)}) for i in items_in(request)) + "\n```"
    )


def careful(item):
    """Right on the labelled set, and displeased with every other answer."""
    known = LABELS.get(item["answer"], {"clear": True, "complete": False})
    return {
        "clear": known["clear"],
        "complete": known["complete"],
        "why": "".join(re.findall(r"PERSON_\d\b", item["answer"])[:1]),
    }


@pytest.fixture
def serve(monkeypatch, tmp_path):
    def start(kind, *script):
        server = ModelServer(kind).play(*script)
        for name, value in server.environment.items():
            monkeypatch.setenv(name, value)
        return closing(server)

    monkeypatch.setenv("HRDESK_MODELS", "none")
    return start


def test_kappa():
    labels = [True] * 25 + [False] * 25
    assert agreement(labels, [True] * 20 + [False] * 5 + [True] * 10 + [False] * 15).kappa == 0.4
    assert agreement(labels, [True] * 50).kappa == 0
    assert agreement(labels, [None] * 50).agreed == 0


@pytest.mark.parametrize("kind", ["groq", "gemini", "anthropic", "responses"])
def test_each_service_accepts_the_request_and_a_limit_is_waited_out(serve, kind):
    first = [Fail("rate_limit", retry_after=1)] * (kind == "groq")
    with serve(kind, *first, grading(careful)) as server:
        report = asyncio.run(judge(judge_setting(server.name), [], print))
    assert (report.stopped, report.used) == (None, True)
    assert {name: each.kappa for name, each in report.agreement.items()} == {"clear": 1, "complete": 1}


@pytest.mark.parametrize(
    "step", [grading(lambda _: {"clear": True, "complete": True}), Say("All fine!"), Fail("bad_key")]
)
def test_a_judge_that_is_no_good_is_not_used(serve, step):
    with serve("groq", step) as server:
        report = asyncio.run(judge(judge_setting(server.name), ["never read"], print))
    assert (report.used, report.opinions) == (False, [])
    assert bool(report.stopped) == isinstance(step, Fail)


def test_its_opinion_is_printed_names_stay_here_and_the_gate_is_unmoved(serve, demo_copy, tmp_path):
    case = {"id": "boss", "question": "Who is maya rodriguez's manager?", "expect": "answered"}
    (tmp_path / "cases.jsonl").write_text(json.dumps(case))
    with serve("groq", grading(careful)) as server:
        options = ["--workspace", demo_copy.root, "--min-pass-rate", 1, "--judge", server.name]
        ran = hrdesk("eval", tmp_path / "cases.jsonl", *options)
    assert ran.code == 0
    assert "clear 40 of 40 (kappa 1.00)" in ran.out
    assert "It graded 1 of 1 answer: 1 clear, 0 complete." in ran.out
    assert re.search(r"boss: incomplete: (Maya|Priya)", ran.out)
    assert not re.search("maya|rodriguez|priya|raman|E-1041", server.everything_received, re.I)
    assert "PROVIDER:MODEL" in hrdesk("eval", "--workspace", demo_copy.root, "--judge", "best").err


@pytest.mark.parametrize(("errors", "waits", "is_used"), [(1, [2], True), (4, [2, 4, 8], False)])
def test_a_server_error_is_retried_three_times(serve, monkeypatch, errors, waits, is_used):
    monkeypatch.setattr(batch_retries, "asyncio", clock := AsyncMock())
    with serve("groq", *[Fail("server_error")] * errors, grading(careful)) as server:
        report = asyncio.run(judge(judge_setting(server.name), [], print))
    assert ([call.args[0] for call in clock.sleep.await_args_list], report.used) == (waits, is_used)
