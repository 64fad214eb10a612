"""The loop, with scripted providers and the real MCP child."""

import asyncio
import signal
import sys
from dataclasses import replace

import pytest

from agent.assistant import open_assistant
from agent.child import child_environment, started_early
from agent.loop import MAX_STEPS
from agent.planner import Planner
from agent.turn import Reply, ToolCall
from core.identity import Identity
from core.workspace import Workspace
from tests.support.child import child_of

pytestmark = pytest.mark.anyio
MAYA = Identity(who="employee")


class Scripted:
    """Makes each round of calls in turn, then ends with the last results."""

    def __init__(self, *rounds):
        self.rounds = rounds

    async def next_step(self, turn):
        if len(turn.rounds) < len(self.rounds):
            return Reply("script", calls=tuple(self.rounds[len(turn.rounds)]))
        return Reply("script", results=turn.rounds[-1].results)


@pytest.fixture(scope="module")
def anyio_backend():
    return "asyncio"


@pytest.fixture(scope="module")
async def running(anyio_backend, demo_root, tmp_path_factory):
    state = tmp_path_factory.mktemp("state") / "state.sqlite"
    async with open_assistant(replace(Workspace.open(demo_root), throwaway_state=state)) as assistant:
        yield assistant


@pytest.fixture
def assistant(running):
    running.provider = Planner()
    return running


async def test_the_loop_runs_calls_together_stops_at_its_limit_and_hides_app_tools(assistant):
    clause = ToolCall("get_clause", {"clause_id": "HR-PTO#4.2"})
    events = []
    assistant.provider = Scripted([clause, ToolCall("get_time_off_balance")])
    both = await assistant.ask("anything", MAYA, on_step=lambda step: events.append((step.name, bool(step.result))))

    assistant.provider = Scripted(*[[clause]] * 100)
    endless = await assistant.ask("anything", MAYA)

    preview = await assistant.tools.call("open_ticket", {"subject": "Badge"}, MAYA)
    assistant.provider = Scripted([ToolCall("confirm_action", {"action_id": preview.action.id})])
    sneaky = await assistant.ask("anything", MAYA)
    listed = await assistant.tools.call("list_tickets", {}, MAYA)

    assert events[2:4] == [("get_clause", False), ("get_time_off_balance", False)]  # both began before either ended
    assert [step.name for step in both.trace.steps] == ["link_question", "get_clause", "get_time_off_balance"]
    assert both.trace.steps[2].result["value"] == 96
    assert (endless.status, len(endless.trace.steps)) == ("abstained", MAX_STEPS + 1)
    assert "without finishing" in endless.text
    assert (sneaky.status, listed.table) == ("error", None)


@pytest.mark.skipif(sys.platform == "win32", reason="needs SIGSTOP to hold a call open")
async def test_a_child_that_dies_in_the_middle_of_a_call_is_replaced(demo):
    with started_early(demo) as early:
        async with open_assistant(demo, started=early) as assistant:
            await assistant.tools.ready()
            children = [child_of(demo)]
            for _ in ("the one started early", "one that the SDK started"):
                children[-1].send_signal(signal.SIGSTOP)
                asking = asyncio.create_task(assistant.ask("how much PTO do I have?", MAYA))
                await asyncio.sleep(0.2)
                assert not asking.done()
                children[-1].kill()
                assert (await asyncio.wait_for(asking, 60)).value == 96
                children.append(child_of(demo))
    assert children[0].pid == early.pid and len(set(children)) == 3
    assert not children[-1].is_running()


def test_a_child_that_is_not_wanted_after_all_does_not_outlive_the_command(demo, monkeypatch):
    monkeypatch.setattr("agent.child.GRACE_SECONDS", 0)
    with pytest.raises(KeyboardInterrupt), started_early(demo) as early:
        raise KeyboardInterrupt
    assert early.returncode


async def test_a_child_that_cannot_start_gives_a_plain_error(demo_copy, monkeypatch):
    monkeypatch.setattr(sys, "executable", str(demo_copy.root / "no-python"))
    async with open_assistant(demo_copy) as assistant:
        answer = await assistant.ask("when is payday?", MAYA)
    assert (answer.status, answer.text) == ("error", "The tool server cannot be reached. The log says why.")


async def test_history_belongs_to_one_caller_and_limits_are_stated(assistant):
    await assistant.ask("can I work from Portugal from 5 October to 15 November?", MAYA, "thread")
    stranger = await assistant.ask("what if only two weeks?", Identity(who="E-1088"), "thread")
    own = await assistant.ask("what if only two weeks?", MAYA, "thread")
    await assistant.ask("book 13 October off", MAYA, "thread")
    typed = await assistant.ask("yes", MAYA, "thread")
    long = await assistant.ask("a" * 2001, MAYA)
    empty = await assistant.ask(" \0 ", MAYA)
    assert (stranger.verdict, own.verdict) == (None, "allowed")
    assert (typed.status, len(typed.trace.steps)) == ("clarify", 1)
    assert (long.status, empty.status) == ("error", "clarify")
    assert "2,000" in long.text


def test_the_child_gets_settings_but_no_keys(monkeypatch):
    given = {"GROQ_API_KEY": "k", "HRDESK_MCP_TOKEN": "t", "AWS_SECRET": "s", "HF_HOME": "h", "HRDESK_EMBEDDER": "none"}
    for name, value in given.items():
        monkeypatch.setenv(name, value)
    assert set(child_environment()) & set(given) == {"HF_HOME", "HRDESK_EMBEDDER"}
