"""HR's approved answers and contacts, when a model is set."""

from tests.support.model_servers import Say


def test_an_approved_answer_is_given_as_written_and_costs_no_request(desk, serve):
    server = serve("groq", Say("Yes, keep it."))
    question = "am I allowed to keep the old laptop after it gets replaced"
    assert "Approved by Harriet Okonkwo" in desk.using(server, HRDESK_MODEL_USE="").ask(question).text
    assert server.requests == []
    assert "Approved by Harriet Okonkwo" in desk.using(server, HRDESK_MODEL_USE="always").ask(question).text


def test_a_models_abstention_names_the_contact(desk, serve):
    answer = desk.using(serve("groq", Say("NOT_COVERED"))).ask("Do we offer pet insurance?")
    assert (answer.status, answer.trace.provider) == ("abstained", "groq:test-model")
    assert "Benefits can tell you: benefits@alderwick.example." in answer.text
