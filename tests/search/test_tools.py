"""The policy tools, through the door, on the demo."""

import pytest


@pytest.mark.parametrize(
    ("question", "figure"),
    [
        ("How many days of PTO can I carry over?", "10 days"),
        ("what is the 401k match", "4%"),
        ("how long is parental leave", "16 weeks"),
        ("how big is the learning budget", "$1,500"),
        ("how soon must I report a stolen laptop", "24 hours"),
    ],
)
def test_a_direct_question_is_answered_from_each_format(shared_call, question, figure):
    found = shared_call("search_policies", who="employee", query=question)
    assert found.status == "answered"
    assert figure in found.summary and figure in found.citations[0].quote
    assert found.citations[0].quote in shared_call("get_clause", clause_id=found.citations[0].id).citations[0].quote


def test_passages_are_given_to_a_model_even_without_an_answer(shared_call):
    found = shared_call("search_policies", query="do we get pet insurance?")
    assert (found.status, found.citations) == ("abstained", [])
    assert len(found.data["passages"]) == 10


def test_a_model_gets_whole_chunks_the_likeliest_first(shared_call):
    first = shared_call("search_policies", query="how long can I work from Spain?").data["passages"][0]
    assert first["quote"] == shared_call("get_clause", clause_id=first["id"]).citations[0].quote
    assert "Spain" in first["quote"] and "Japan" in first["quote"]


def test_a_document_opens_by_id_path_or_clause(shared_call):
    listed = shared_call("list_documents").data
    assert (len(listed["documents"]), listed["problems"], listed["notice"]) == (19, [], None)
    for name in ("HR-PTO", "time-off.md", "hr-pto#4.2"):
        opened = shared_call("get_document", document_id=name)
        assert opened.data["id"] == "HR-PTO" and opened.summary.startswith("# Time Off Policy")
    assert opened.data["clause_id"] == "HR-PTO#4.2"


@pytest.mark.parametrize(
    ("tool", "arguments", "status"),
    [
        ("search_policies", {"query": "  "}, "clarify"),
        ("get_clause", {"clause_id": "HR-PTO#99"}, "abstained"),
        ("get_document", {"document_id": "../workspace.toml"}, "abstained"),
    ],
)
def test_asking_for_nothing_is_no_error(shared_call, tool, arguments, status):
    assert shared_call(tool, **arguments).status == status


@pytest.mark.parametrize(("answer_from", "status"), [(0.5, "answered"), (1, "related"), ("high", "error")])
def test_a_workspace_sets_how_sure_search_must_be(call, demo, answer_from, status):
    demo.settings["search"] = {"answer_from": answer_from}
    assert call("search_policies", query="what is the 401k match").status == status


@pytest.mark.parametrize(
    ("previous", "question", "first"),
    [
        ("can I work from Spain for a week?", "would my flights be covered?", "HR-ABR"),
        ("can I work from Spain for a week?", "what class can I fly on a business trip?", "HR-EXP"),
        ("how big is the referral bonus?", "when does it get paid?", "90 days"),
    ],
)
def test_a_brief_question_stays_with_the_policy_before_unless_it_names_another(shared_call, previous, question, first):
    found = shared_call("search_policies", who="employee", query=question, previous_question=previous)
    assert first in found.citations[0].id + found.citations[0].quote


def test_a_follow_up_that_finds_the_last_answer_again_also_shows_what_its_own_words_find(shared_call):
    asked = {"query": "will I be charged for it?", "previous_question": "My laptop was stolen. Who do I tell?"}
    assert "You are not charged" in shared_call("search_policies", who="employee", **asked).summary
