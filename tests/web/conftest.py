"""A browser, and stored answers for the tests that need no server."""

import uuid

import pytest

from agent.conversations import Conversations
from core.answer import Answer, Trace
from state.database import State
from tests.support.browser import browser, visit  # noqa: F401


@pytest.fixture
def state(tmp_path):
    opened = State(tmp_path / "state.sqlite")
    yield opened
    opened.close()


@pytest.fixture
def answer():
    def make(text="Yes.", status="answered", conversation="c", steps=(), elapsed_ms=5, provider="planner", **findings):
        trace = Trace(provider=provider, elapsed_ms=elapsed_ms, steps=list(steps))
        named = {"answer_id": uuid.uuid4().hex, "conversation": conversation}
        return Answer(status=status, text=text, trace=trace, **named, **findings)

    return make


@pytest.fixture
def asked(state, answer):
    """`asked(identity, question, ...)` stores an exchange and returns its answer's id."""

    def store(identity, question="Why?", **fields):
        made = answer(**fields)
        Conversations(state).add(identity, question, made, {})
        return made.answer_id

    return store
