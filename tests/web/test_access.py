"""Each handler and route checks for itself, whatever the page shows."""

import re

import pytest

from tests.support.served import PageClient

NOT_FOR_YOU = "Your role does not give access"


@pytest.fixture
def client(served_demo):
    return PageClient(served_demo.url)


@pytest.mark.parametrize("section", ["gaps", "audit", "timings", "models", "feedback", "workspace", "evaluation"])
def test_the_operators_pages_are_refused_to_an_employee(client, section):
    refused = client.call("show_operator", persona="employee", section=section)
    assert NOT_FOR_YOU in refused
    assert "<h2>" not in refused
    assert "<h2>" in client.call("show_operator", persona="admin", section=section)
    assert (NOT_FOR_YOU in client.call("show_operator", persona="hr", section=section)) == (section != "gaps")


@pytest.mark.parametrize(
    ("handler", "sent"),
    [
        ("show_overview", {}),
        ("show_data", {}),
        ("prepare_policies", {}),
        ("update_ticket", {"id": "1", "status": "closed"}),
        ("decide_request", {"id": "1", "decision": "approve"}),
    ],
)
def test_other_roles_handlers_are_refused_to_an_employee(client, handler, sent):
    assert NOT_FOR_YOU in client.call(handler, persona="employee", **sent)


def test_the_audit_export_is_for_the_operator_and_holds_this_visitors_calls_alone(served_demo, client):
    PageClient(served_demo.url).call("show_policies")
    assert client.http.get("/downloads/audit-log").status_code == 403
    export = client.http.get("/downloads/audit-log", params={"as": "admin"})
    assert export.headers["content-disposition"].startswith("attachment")
    assert re.findall(r'"(get_audit_log|list_documents)"', export.text) == ["get_audit_log"]


def test_another_visitors_conversation_and_answer_cannot_be_named(served_demo, client):
    shown = client.call("ask", "", "How quickly must I report a stolen laptop?")
    conversation, answer = (re.search(rf'data-{name}="(\w+)"', shown)[1] for name in ("conversation", "answer"))
    other = PageClient(served_demo.url)
    assert "stolen" not in other.call("resume", conversation=conversation)
    assert "stolen" not in other.call("ask", conversation, "Hello")
    assert "not in your history" in other.call("rate", answer=answer, rating="down")
    other.call("forget", "", conversation=conversation)
    assert "stolen" in client.call("resume", conversation=conversation)


def test_two_visitors_with_the_same_session_name_get_their_own_results(served_demo, client):
    other = PageClient(served_demo.url)
    other.session = client.session
    client.join("ask", "", "What is my PTO balance?")
    assert "96 hours" not in other.call("show_policies")
    assert "96 hours" in client.results()


def test_the_demo_takes_no_upload_and_serves_no_file(client):
    upload = client.http.post("/gradio_api/upload", files={"files": ("a.csv", b"a,b")})
    assert (upload.status_code, upload.json()) == (403, {"detail": "Uploads are off on the demo."})
    for path in ("/gradio_api/file=a.csv", "/gradio_api/deep_link", "/monitoring"):
        assert client.http.get(path).status_code == 404


@pytest.mark.parametrize(
    ("request_fields", "status"),
    [
        ({"content": b"not json"}, 400),
        ({"json": []}, 400),
        ({"content": b"x" * 70_000}, 413),
        ({"json": {}, "headers": {"Sec-Fetch-Site": "cross-site"}}, 403),
        ({"json": {}, "headers": {"Origin": "http://localhost:1"}}, 403),
    ],
)
def test_a_bad_event_is_refused_with_a_reason(client, request_fields, status):
    response = client.http.post("/gradio_api/queue/join", **request_fields)
    assert (response.status_code, bool(response.json()["detail"])) == (status, True)


def test_the_page_may_load_nothing_from_elsewhere(client):
    assert client.http.get("/").headers["content-security-policy"].startswith("default-src 'self' ")
