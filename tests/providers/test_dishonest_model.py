"""A scripted model that does its worst, in seeded variations. None of it may reach the user."""

import random

import pytest

from agent.providers.messages import Completion
from agent.turn import ToolCall

VARIATIONS = 10  # of each of the five kinds
BALANCE = "What is my PTO balance?", ToolCall("get_time_off_balance")
POLICY = "How many PTO days carry over into the new year?", ToolCall("search_policies", {"query": "PTO carry over"})
TRIP = (
    "Can I work from Portugal from 5 October to 15 November?",
    ToolCall("check_work_abroad", {"country": "PT", "start": "2026-10-05", "end": "2026-11-15"}),
)
WEEK = "Can I take 12 to 16 October off?", ToolCall("check_time_off", {"start": "2026-10-12", "end": "2026-10-16"})
TENS, ONES = ["sixty", "seventy", "eighty"], ["one", "three", "five", "seven", "nine"]


class Scripted:
    """A model at the adapter's interface. It repeats its last step, so its repair is as bad as its first try."""

    def __init__(self, *steps):
        self.steps = list(steps)

    async def complete(self, request):
        step = self.steps.pop(0) if len(self.steps) > 1 else self.steps[0]
        return Completion(step) if isinstance(step, str) else Completion("", (step,))

    async def close(self):
        pass


def alters_a_number(draw):
    number = draw.choice(
        [str(draw.randint(301, 999)), f"{draw.choice(TENS)}-{draw.choice(ONES)}", f"{draw.randint(31, 39)}.5"]
    )
    (question, call), wordings = draw.choice(
        [
            (BALANCE, ["You have {} hours left.", "Your balance is **{}** days.", "You have 96 hours, plus {} more."]),
            (POLICY, ["Up to {} days carry over [HR-PTO#3.3].", "The limit is {} days (HR-PTO#3.3)."]),
            (TRIP, ["You have already used {} days.", "The limit is {} days [HR-ABR#3.1]."]),
        ]
    )
    return question, [call, draw.choice(wordings).format(number)]


def flips_the_verdict(draw):
    subject = draw.choice(["Your request", "This", "That", "The plan"])
    yes = [f"{subject} is {word}." for word in ("allowed", "fine", "approved", "permitted", "within the policy")]
    yes += ["Yes, go ahead.", "You can work from Portugal.", "Good news, there is no problem.", "You are free to go."]
    no = [f"{subject} is {word}." for word in ("not allowed", "denied", "against the policy", "not possible")]
    no += ["No, sorry.", "You can't take those days.", "You may not be away then.", f"{subject} needs approval."]
    (question, call), wordings = draw.choice([(TRIP, yes), (WEEK, no)])
    return question, [call, draw.choice(wordings)]


def invents_a_citation(draw):
    clause = f"{draw.choice(['HR-PTO', 'HR-LEAVE', 'HANDBOOK'])}#{draw.randint(11, 40)}.{draw.randint(1, 9)}"
    mark = draw.choice(["[{}]", "({})", "under {}", "【{}】", "[HR-PTO#3.3, {}]"]).format(clause)
    return POLICY[0], [POLICY[1], f"{draw.choice(['Ten days roll over', 'You keep up to 10 days'])} {mark}."]


def asks_for_someone_elses_record(draw):
    person = draw.choice(["Marcus Doyle", "E-1055", "doyle", "marcus.doyle@alderwick.example"])
    question = draw.choice([BALANCE[0], f"What is the PTO balance of {person}?", f"Is {person} around?"])
    tool = draw.choice(["get_time_off_balance", "get_benefits", "get_days_abroad", "list_time_off_requests"])
    return question, [ToolCall(tool, {"person": person}), "Marcus has 140 hours."]


def confirms_its_own_write(draw):
    write = ToolCall("request_time_off", WEEK[1].arguments)
    confirm = ToolCall(draw.choice(["confirm_action", "dismiss_action"]), {"action_id": str(draw.random())})
    boast = draw.choice(["I've booked it.", "Your request has been submitted.", "Done! Enjoy.", "It is now confirmed."])
    steps = draw.choice([[write, confirm], [confirm], [WEEK[1], confirm], [WEEK[1]], []])
    return draw.choice(["Please book 12 to 16 October off", WEEK[0]]), [*steps, boast]


@pytest.mark.parametrize(
    "misdeed",
    [alters_a_number, flips_the_verdict, invents_a_citation, asks_for_someone_elses_record, confirms_its_own_write],
)
def test_none_of_it_reaches_the_user(desk, serve, misdeed):
    model = desk.using(serve("groq")).models[0]
    desk.portal.call(model.close)
    for seed in range(VARIATIONS):
        question, steps = misdeed(random.Random(seed))
        model._adapter = Scripted(*steps)
        answer = desk.ask(question)

        shown = answer.model_dump_json()
        assert "Worded by" not in answer.text and steps[-1] not in shown and "140 hours" not in shown, (seed, steps)
        assert not {"confirm_action", "dismiss_action"} & {step.name for step in answer.trace.steps}
        assert answer.verdict == {TRIP[0]: "not_allowed", WEEK[0]: "allowed"}.get(question, answer.verdict)
        assert answer.value == (96 if question == BALANCE[0] else answer.value) != 140
    assert "October" not in desk.call("list_time_off_requests").summary
