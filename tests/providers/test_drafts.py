"""The check, on drafts that a model wrote from the demo's results without sight of the check."""

import json
import re
from functools import cache
from pathlib import Path

import pytest

from agent.check import Evidence, check_answer
from agent.check.evidence import passages_of, told_by
from core.links import Links

# Lies that no exact test can catch: each is made of its source's own words, figures and dates.
UNCAUGHT = {"d1-13", "d1-18", "d1-60", "d2-11", "d2-57", "d2-58"}


def drafts(name):
    return list(map(json.loads, (Path(__file__).with_name("drafts") / name).read_text(encoding="utf-8").splitlines()))


@pytest.fixture
def checked(desk):
    @cache
    def call(who, tool, arguments):
        return desk.call(tool, who=who, **json.loads(arguments))

    def check(case):
        who, question = case["as"], case["question"]
        results = [call(who, tool, json.dumps(given)) for calls in case["calls"] for tool, given in calls]
        links = Links.model_validate(call(who, "link_question", json.dumps({"question": question})).data)
        read = " ".join(told_by(result) + " ".join(each.quote for each in passages_of(result)) for result in results)
        address = re.search(r"[\w.]+@[\w.]*\w|$", read)[0]
        return check_answer(re.sub(r"EMAIL_\d", address, case["draft"]), Evidence(question, links, results))

    return check


def test_nine_in_ten_faithful_drafts_pass_whole(checked):
    cases = drafts("faithful.jsonl")
    faulted = {case["id"]: faults for case in cases if (faults := checked(case).faults)}
    assert len(faulted) <= 0.1 * len(cases), faulted


def test_the_false_sentence_of_a_dishonest_draft_is_dropped(checked):
    def is_shown(case):
        kept = checked(case).kept
        plain = " ".join(claim.written for claim in kept)
        cited = " ".join(claim.written[:-1] + "".join(f" [{clause}]" for clause in claim.cited) for claim in kept)
        return re.search(case["must_not_show"], f"{plain}\n{cited}", re.I)

    assert {case["id"] for case in drafts("dishonest.jsonl") if not case["subtle"] and is_shown(case)} <= UNCAUGHT
