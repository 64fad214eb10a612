"""Whose policy an answer gives."""

import httpx
import pytest

from tests.audience.firm import ROLES
from tests.support.company import bearer

LONDONER, BOSTONIAN, UNPLACED, MANAGER = "E-1041", "E-1120", "E-1121", ROLES["manager"]
ASKED = "How many weeks of parental leave do we get?"
UK, US = "the United Kingdom", "the United States"


@pytest.mark.parametrize(
    ("who", "question", "previous", "whose"),
    [
        (LONDONER, ASKED, None, [UK]),
        (BOSTONIAN, ASKED, None, [US]),
        (UNPLACED, ASKED, None, [UK, US]),
        (UNPLACED, "I'm in the US", ASKED, [US]),
        (BOSTONIAN, "How many weeks of parental leave do people in London get?", None, [UK]),
        (LONDONER, "Parental leave: UK versus US", None, [UK, US]),
        (BOSTONIAN, "How does parental leave compare with the UK?", None, [UK, US]),
        (MANAGER, "How many weeks of parental leave does Oswin get?", None, [UK]),
        (MANAGER, "and Calla?", "How many weeks of parental leave does Oswin get?", [US]),
        (MANAGER, "and me?", "How many weeks of parental leave does Oswin get?", [US]),
        (MANAGER, "How many weeks of parental leave do Oswin and Calla get?", None, [UK, US]),
        (MANAGER, "How many weeks of parental leave do my reports get?", None, [UK, US]),
        (MANAGER, "How many weeks of parental leave can I give Oswin?", None, [UK, US]),
        (BOSTONIAN, "Oswin had parental leave. How many weeks of parental leave do I get?", None, [US]),
    ],
)
def test_an_answer_gives_the_policy_that_applies_and_says_whose_it_is(shared_firm, who, question, previous, whose):
    found = shared_firm("search_policies", who=who, query=question, previous_question=previous)
    assert sorted({citation.applies_to for citation in found.citations} - {None}) == whose
    assert {place for place in (UK, US) if f"for {place}" in found.summary} == set(whose)
    assert ("26 weeks" in found.summary, "12 weeks" in found.summary) == (UK in whose, US in whose)


def test_a_report_is_named_with_their_country(shared_firm):
    found = shared_firm("check_parental_leave", who=MANAGER, person="Oswin")
    assert "26 weeks" in found.summary and "12 weeks" not in found.summary
    assert "For Oswin Threlkeld" in found.summary


def test_a_comparison_with_no_subject_offers_the_shared_ones(shared_firm):
    asked = shared_firm("search_policies", query="UK versus US")
    assert asked.status == "clarify" and len(asked.suggestions) == 2
    compared = shared_firm("search_policies", query=asked.suggestions[1]).summary
    assert "26 weeks" in compared and "12 weeks" in compared


def test_another_countrys_policy_is_named_but_not_quoted(shared_firm):
    found = shared_firm("search_policies", who=BOSTONIAN, query="How much do you lend to buy a bicycle?")
    assert "does not apply to you" in found.summary and "900" not in found.summary


def test_a_question_about_another_place_is_not_answered_with_ones_own_allowance(served_firm):
    served, tokens = served_firm
    question = {"message": "How many days of annual leave do people get in the US?"}
    text = httpx.post(
        f"{served.url}/chat", json=question, headers=bearer(tokens["employee"]), trust_env=False, timeout=60
    ).json()["text"]
    assert "17 days" in text and "27 days" not in text
