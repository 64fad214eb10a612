"""The files of examples, and the weights that were fitted to them."""

import json
import re
from pathlib import Path

import numpy as np
import pytest

from evaluation.understanding.examples import conversations, divided, fingerprint, in_the_demo, unmarked
from mcp_server.tools.registry import all_tools
from mcp_server.tools.session import caller_info
from mcp_server.understanding.catalog import examples, intents
from mcp_server.understanding.mentions.finding import find_mentions
from mcp_server.understanding.message import Message
from mcp_server.understanding.models import WEIGHTS, likeliest, shipped_models

CASES = Path(__file__).parents[2] / "evaluation"
TOO_SHORT_TO_BE_A_COPY = 6  # words


@pytest.fixture(scope="module")
def in_demo(demo_root):
    with in_the_demo() as call:
        yield call


def test_weights_were_fitted_to_these_examples(in_demo):
    with np.load(WEIGHTS) as stored:
        assert str(stored["fingerprint"]) == fingerprint(in_demo), "run: python -m evaluation.understanding.fit"


@pytest.mark.parametrize("name", intents())
def test_intent_names_only_tools_and_intents_that_exist(name):
    intent = intents()[name]
    assert {intent.tool, intent.compared} - {None} <= all_tools().keys()
    named = {intent.instead, *intent.between, *intent.continues, *intent.beyond, *intent.after, *intent.after.values()}
    assert named - {None} <= intents().keys()


def test_every_turn_of_the_example_conversations_names_an_intent():
    labels = {label.removeprefix("+") for turns in conversations() for label, _ in turns}
    assert {"balance", "figures"} <= labels <= intents().keys() - {"follow_up"}


def test_write_is_never_left_to_the_classifier_alone():
    writes = [intent for intent in intents().values() if intent.tool and all_tools()[intent.tool].writes]
    assert writes
    assert [intent.name for intent in writes if not intent.asked_by] == []


def words(text):
    return tuple(re.findall(r"\w+", text.lower()))


def test_no_case_of_the_evaluation_is_an_example():
    lines = [line for path in CASES.rglob("*.jsonl") for line in path.read_text(encoding="utf-8").splitlines()]
    asked = {words(json.loads(line).get("question", "")) for line in lines if line.strip()}
    taught = {words(unmarked(line.partition(" ==> ")[0])[0]) for line, _ in examples()}
    taught |= {words(text) for text in [*divided(), *(text for turns in conversations() for _, text in turns)]}
    assert len(asked) > 400
    assert [" ".join(each) for each in asked & taught if len(each) > TOO_SHORT_TO_BE_A_COPY] == []


@pytest.mark.parametrize(
    ("text", "intent"),
    [
        ("how many vacation hours have I got left", "balance"),
        ("could I be away from 3 to 5 November", "time_off"),
        ("what was attrition in Sales last year", "figures"),
        ("what is the dress code", "policy"),
    ],
)
def test_words_alone_are_read_when_there_is_no_search_model(in_demo, text, intent):
    message = Message(text, caller_info(in_demo), find_mentions(in_demo, text))
    assert likeliest(shipped_models().intents.chances(message, lambda: None))[0] == intent
