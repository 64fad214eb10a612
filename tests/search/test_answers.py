from concurrent.futures import ThreadPoolExecutor

import pytest

from core.errors import UserError
from mcp_server.policy_presenter import answer_envelope
from rag.concerns import concern_in


@pytest.mark.parametrize(
    ("question", "words"),
    [
        pytest.param("how many vacation days do I get?", "26 days", id="another name for it"),
        pytest.param("my grandma passed away, how long can I take off?", "4 days", id="everyday wording"),
        pytest.param("how long is berevement leave", "4 days", id="a typing mistake"),
        pytest.param("deadline for expense claims", "45 days", id="keywords"),
    ],
)
def test_the_first_quote_answers(ask, question, words):
    answer = ask(question)
    assert answer.status == "answered"
    assert words in answer.shown[0].quote


@pytest.mark.parametrize("question", ["is there pet insurance?", "can I take a sabbatical", "who won the cup", "?!"])
def test_what_is_not_covered_is_not_cited(ask, question):
    envelope = answer_envelope(ask(question), None)
    assert (envelope.status, envelope.citations) == ("abstained", [])


@pytest.mark.parametrize(
    ("question", "is_outside"),
    [
        ("what's the weather in France tomorrow", True),
        ("should I buy hotel shares", True),
        ("write me a poem about annual leave", True),
        ("what is the weather policy", False),
        ("what if the weather is too bad to travel", False),
        ("how is the share price set for my options", False),
    ],
)
def test_a_request_that_no_handbook_can_meet_is_not_searched(ask, question, is_outside):
    assert (ask(question).passages == ()) == is_outside


def test_a_row_comes_with_its_headers_and_its_merged_cell(ask):
    envelope = answer_envelope(ask("what is the hotel cap in Ireland?"), None)
    assert envelope.status == "answered"
    assert envelope.summary.startswith("| Country | Nightly hotel cap |\n|---|---|\n| Ireland | £140 |")
    assert envelope.citations[0].source == "travel.html"


def test_a_list_comes_with_its_lead_in(ask):
    quote = ask("what do I send before returning from a long absence").shown[0].quote
    assert quote.startswith("Before you return") and quote.endswith("any adjustment that you need")


def test_a_follow_up_is_completed_by_the_question_before(ask):
    assert "£190" in ask("and Norway?", "what is the hotel cap in France?").shown[0].quote


def test_a_follow_up_on_an_uncovered_subject_does_not_repeat_the_last_answer(ask):
    assert ask("and sabbaticals?", "how many days of annual leave do I get?").status == "abstained"


@pytest.mark.parametrize(
    "question", ["POL-7#1.2", "pol-7 1.2", "what does clause 1.2 say?", "section 1.2 of the leave policy", "§1.2"]
)
def test_a_reference_finds_its_clause(ask, question):
    answer = ask(question)
    assert (answer.status, [excerpt.clause.id for excerpt in answer.shown]) == ("answered", ["POL-7#1.2"])


@pytest.mark.parametrize("question", ["POL-7#8.8", "section 8.8 of the leave policy"])
def test_a_clause_that_does_not_exist_is_named(ask, question):
    envelope = answer_envelope(ask(question), None)
    assert envelope.status == "abstained" and "8.8" in envelope.summary


def test_a_decimal_is_not_a_clause_number(ask):
    assert not ask("can I carry over 1.2 days of vacation?").by_reference


def test_a_report_of_harassment_gets_the_route_first(ask):
    envelope = answer_envelope(ask("my boss keeps making creepy comments"), None)
    assert envelope.summary.startswith("I'm sorry")
    assert "speakup@example.org" in envelope.citations[0].quote


def test_a_legal_question_gets_no_advice(ask):
    envelope = answer_envelope(ask("can I sue them for this?"), None)
    assert envelope.status != "answered" and "can't give legal advice" in envelope.summary


@pytest.mark.parametrize(
    ("question", "name"),
    [
        ("I think I'm being bullied", "harassment"),
        ("a colleague threatened me", "safety"),
        ("is it legal to dock my pay", "legal"),
        ("I keep thinking about suicide", "crisis"),
        ("what counts as harassment?", None),
        ("do I have to do harassment training?", None),
        ("where do we go when there is a fire drill", None),
        ("can I bring a lawyer to a hearing", None),
        ("is Sue in the office on Fridays", None),
    ],
)
def test_only_a_report_is_a_concern(question, name):
    assert getattr(concern_in(question), "name", None) == name


def test_a_question_has_a_limit(ask):
    with pytest.raises(UserError, match="2,000 characters"):
        ask("leave " * 400)


def test_threads_get_the_same_answers(ask):
    questions = ["hotel cap in Kenya", "bereavement leave", "expense deadline"] * 4
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(ask, questions)) == [ask(question) for question in questions]
