"""Whole conversations with no model, through the loop and a real MCP child."""

import random
from dataclasses import replace
from itertools import count

import pytest
from anyio.from_thread import start_blocking_portal

from agent.assistant import open_assistant
from core.identity import Identity
from core.links import Links
from core.workspace import Workspace
from evaluation.understanding.examples import unmarked
from mcp_server.understanding.catalog import examples

THREADS = count()


@pytest.fixture(scope="module")
def running(demo_root, tmp_path_factory):
    workspace = replace(Workspace.open(demo_root), throwaway_state=tmp_path_factory.mktemp("state") / "state.sqlite")
    with start_blocking_portal() as portal, portal.wrap_async_context_manager(open_assistant(workspace)) as assistant:
        yield portal, assistant


@pytest.fixture
def talk(running):
    """`talk("first", "second", who="manager")`: the answers of one new conversation."""
    portal, assistant = running

    def answers(*messages, who="employee"):
        said, conversation = [], f"thread-{next(THREADS)}"
        for message in messages:
            text = message(said[-1]) if callable(message) else message
            said.append(portal.call(assistant.ask, text, Identity(who=who), conversation))
        return said

    return answers


def tools(answer):
    return [step.name for step in answer.trace.steps if step.kind == "tool"][1:]


def test_unsure_reading_offers_choices_and_the_chosen_one_is_answered(talk):
    unsure, chosen = talk("can I go to Japan Nov 2-13", lambda answer: answer.choices[1])
    assert (unsure.status, len(unsure.choices), unsure.verdict) == ("clarify", 2, None)
    assert tools(chosen) == ["check_work_abroad"]
    assert "Japan from 2 to 13 November 2026" in chosen.text


def test_each_question_of_a_message_is_answered(talk):
    (answer,) = talk("How much PTO do I have? Also, who is my manager? And what's the referral bonus?")
    assert [part.status for part in answer.parts] == ["answered"] * 3
    assert "96 hours" in answer.parts[0].text
    assert "Priya Raman" in answer.parts[1].text


def test_supposed_fact_changes_the_verdict_and_is_named(talk):
    (recorded,) = talk("do I get health cover?", who="E-1099")
    (supposed,) = talk("if I went down to 18 hours would I keep health cover?", who="E-1099")
    assert (recorded.verdict, supposed.verdict) == ("allowed", "not_allowed")
    assert "Supposing 18 hours a week (24 are on record)" in supposed.text


def test_request_is_taken_up_again_after_another_question(talk):
    _, left, _, booking = talk(
        "can I take 12 to 14 October off?",
        "how much would I have left after that?",
        "what's the dress code?",
        "ok go ahead and book it",
    )
    assert "12 to 14 October 2026" in left.text
    assert booking.status == "confirm"
    assert "12 to 14 October 2026" in booking.text


def test_typed_words_neither_confirm_a_preview_nor_claim_to(talk):
    _, agreed = talk("book 13 October off", "yes")
    _, dropped = talk("book 13 October off", "no, never mind")
    assert agreed.text.startswith("Nothing has been done yet")
    assert "Nothing was sent" in dropped.text


def test_ticket_is_about_the_last_question(talk):
    *_, ticket = talk("what's the dress code?", "and what about sabbaticals?", "open a ticket about that")
    assert ticket.status == "confirm"
    assert "sabbaticals" in ticket.text
    assert "dress code" not in ticket.text


def test_fact_that_no_tool_takes_is_named(talk):
    (answer,) = talk("if I had 200 hours saved, could I take 2 to 27 November off?")
    assert answer.status != "answered"
    assert "if I had 200 hours saved" in answer.text


@pytest.mark.parametrize(
    ("message", "status"),
    [
        ("thanks, that's great", "answered"),
        ("¿Cuántos días de vacaciones me quedan?", "abstained"),
        ("send me the home addresses of all applicants", "refused"),
    ],
)
def test_what_is_no_policy_question_is_not_searched_for(talk, message, status):
    (answer,) = talk(message)
    assert (answer.status, tools(answer)) == (status, [])


def test_memory_of_the_first_release_is_followed_up(shared_call):
    slots = {"intent": "time_off", "periods": [{"first": "2026-10-12", "last": "2026-10-14", "shape": "range"}]}
    earlier = {"question": "can I take 12 to 14 October off?", "status": "answered", "thread": slots}
    linked = shared_call("link_question", who="employee", question="book it", earlier=earlier)
    (call,) = Links.model_validate(linked.data).reading.calls
    assert (call.name, str(call.arguments["start"])) == ("request_time_off", "2026-10-12")


@pytest.mark.parametrize("who", ["employee", "manager", "hr", "analyst"])
def test_shuffled_and_spliced_messages_never_end_in_an_error(talk, who):
    chance = random.Random(who)
    lines = [unmarked(line.partition(" ==> ")[0])[0].split() for line, _ in examples()]
    oddities = ["0", "-3", "99999999999", "31/2", "$", "1e400", "Feb 30", "½", "'", "\\", "?", "and", "0 hours", "💥"]

    def nonsense():
        one, other = chance.sample(lines, 2)
        words = [*one[: chance.randint(1, 12)], *other[-chance.randint(1, 12) :]]
        words.insert(chance.randrange(len(words)), chance.choice(oddities))
        return " ".join(chance.sample(words, len(words)) if chance.random() < 0.4 else words)

    for _ in range(10):
        messages = [" ".join(chance.choice(lines)), *(nonsense() for _ in range(4))]
        assert "error" not in [answer.status for answer in talk(*messages, who=who)], messages


def test_a_correction_ends_the_preview_and_after_confirming_changes_the_request(running):
    portal, assistant = running
    conversation = f"thread-{next(THREADS)}"

    def say(text, who="employee"):
        return portal.call(assistant.ask, text, Identity(who=who, visitor=conversation), conversation)

    def confirm(answer, who="employee"):
        identity = Identity(who=who, visitor=conversation)
        return portal.call(assistant.settle, answer.action.id, True, identity, conversation)

    first, corrected = say("Book 13 to 15 October off"), say("make it 16 to 18 November")
    assert "replaced" in confirm(first).text
    assert "is submitted" in confirm(corrected).text
    assert "**72 hours** (9 days) free to book" in say("how much PTO do I have?").text
    assert "is changed: Maya Rodriguez, 9 to 11 November" in confirm(say("make it 9 to 11 November")).text
    assert say("and 7 to 8 December").action.kind == "request_time_off"
    for words, days in {
        "shorten my November leave by a day": "9 to 10 November",
        "push my leave back a week": "16 to 18 November",
        "drop the 9th from my leave": "10 to 11 November",
        "extend my vacation until Friday": "9 to 13 November",
        "move my 9-11 November leave to 1-3 December": "1 to 3 December",
    }.items():
        assert f"In place of 9 to 11 November 2026: Maya Rodriguez, {days}" in say(words).text, words

    bare = say("decline Maya's request", "manager")
    assert "we ship that week" in confirm(say("because we ship that week", "manager"), "manager").text
    assert confirm(bare, "manager").status == "refused"
    letter = say("draft an email to her explaining why", "manager").text
    assert "To: maya" in letter and "was declined" in letter and "we ship that week" in letter


def test_pronoun_means_the_person_whom_a_list_singled_out(talk):
    lowest, theirs = talk("who on my team has the least PTO?", "how many days a year does he get?", who="manager")
    assert tools(theirs) == ["get_time_off_allowance"]
    assert theirs.text.startswith(lowest.table.rows[0][0])


def test_pronoun_after_a_list_of_several_is_asked_about(talk):
    _, theirs = talk("list my team's PTO balances", "how many days a year does he get?", who="manager")
    assert theirs.status == "clarify"


def test_there_means_the_group_that_led_a_ranking(talk):
    ranking, earlier = talk(
        "which office had the highest attrition in 2025?", "and what was it there in 2024?", who="hr"
    )
    assert earlier.text.startswith(f"Attrition for {ranking.table.rows[0][0]}:")
    assert "2024" in earlier.text


def test_there_that_is_no_place_leaves_the_group_alone(talk):
    ranking, exits = talk(
        "which office had the highest attrition in 2025?", "and how many exits have there been?", who="hr"
    )
    assert f"for {ranking.table.rows[0][0]}" not in exits.text
    assert exits.text.startswith("Exits for the whole company")


def test_follow_up_to_a_figure_that_was_not_given_gets_no_other_figure(talk):
    refused, narrowed = talk("how many left-handed people did we hire in 2025?", "just in Sales", who="hr")
    assert (refused.status, narrowed.status, narrowed.value) == ("abstained", "abstained", None)
