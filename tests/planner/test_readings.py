"""The planner's reading of each question in readings.txt, from the server's real links."""

from pathlib import Path

import pytest

from agent.planner.question import Question
from agent.planner.router import route
from agent.turn import Exchange
from core.answer import Answer, Trace
from core.links import Links


def conversations():
    found = []
    for line in Path(__file__).with_name("readings.txt").read_text(encoding="utf-8").splitlines():
        if line and not line.startswith("#"):
            who, question, expected = line.split(" | ")
            if who != "+":
                found.append((who, []))
            found[-1][1].append((question, expected))
    return [pytest.param(who, turns, id=turns[0][0][:60]) for who, turns in found]


def described(calls, expected):
    """The calls, written as the expectation is: only the arguments that it names."""
    wanted = [part.split()[1:] for part in expected.split(" ; ")]
    parts = []
    for call, pairs in zip(calls, wanted + [[]] * len(calls), strict=False):
        names = [pair.split("=")[0] for pair in pairs]
        parts.append(" ".join([call.name, *(f"{n}={call.arguments.get(n)}".replace(" ", "_") for n in names)]))
    return " ; ".join(parts)


@pytest.mark.parametrize(("who", "turns"), conversations())
def test_question_becomes_the_expected_call(shared_call, who, turns):
    previous = None
    for question, expected in turns:
        linked = shared_call("link_question", who=who, question=question)
        if linked.status != "answered":
            assert linked.status == expected, question
            continue
        plan = route(Question(question, Links.model_validate(linked.data)), previous)
        assert (described(plan.calls, expected) or plan.status) == expected, question
        trace = Trace(provider="planner", elapsed_ms=0, steps=[])
        answer = Answer(status=plan.status or "answered", answer_id="", conversation="", text="", trace=trace)
        previous = Exchange(question, answer, plan.memory)
