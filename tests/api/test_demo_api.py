import httpx2
import pytest

from core.answer import Answer

PERSONAS = ["employee", "manager", "executive", "hr", "analyst", "admin"]
JSON = {"Content-Type": "application/json"}


def ask(client, message, persona=None, conversation=None):
    reply = client.post("/chat", json={"message": message, "as": persona, "conversation": conversation})
    assert reply.status_code == 200, reply.text
    return Answer.model_validate(reply.json())


class Curl:
    """Keeps no cookies."""

    def __init__(self, url):
        self.url = url

    def post(self, path, **options):
        return httpx2.post(self.url + path, timeout=60, trust_env=False, **options)


def test_it_answers_as_hr_or_as_the_requests_persona(visitor):
    client, question = visitor(), "How much PTO does Marcus Doyle have?"
    assert ask(client, question).value == 140
    assert ask(client, question, "employee").status == "refused"
    assert ask(client, "How much PTO do I have?", "E-1055").value == 140
    assert "personas are" in client.post("/chat", json={"message": "Hi", "as": "king"}).json()["detail"]


def test_a_write_is_previewed_and_done_once_or_cancelled(visitor):
    client = visitor()
    kept, dropped = (ask(client, f"Open a ticket: my {thing} is broken").action.id for thing in ("badge", "chair"))
    assert client.post("/confirm", json={"action_id": dropped, "confirmed": False}).status_code == 422
    for body in ({"action_id": kept}, {"action_id": kept}, {"action_id": dropped, "confirm": False}):
        assert client.post("/confirm", json=body).json()["status"] == "answered"
    assert [row[1:].count("My badge is broken") for row in ask(client, "Show my tickets").table.rows] == [1]


def test_two_visitors_see_nothing_of_each_other_under_any_persona(visitor):
    first, second = visitor(), visitor()
    booking = ask(first, "Book 12 to 16 October off", "employee")
    ticket = ask(first, "Open a ticket: my zebra badge is broken", "employee", booking.conversation)
    first.post("/feedback", json={"as": "employee", "answer_id": ticket.answer_id, "rating": "report", "note": "zebra"})
    for persona in PERSONAS:
        stolen = second.post("/confirm", json={"as": persona, "action_id": booking.action.id})
        assert stolen.json()["status"] == "refused"
    for action in (booking.action, ticket.action):
        assert first.post("/confirm", json={"as": "employee", "action_id": action.id}).json()["status"] == "answered"

    waiting = "Which requests are waiting for my approval?"
    assert "Maya" in ask(first, waiting, "manager").text
    assert first.get("/stats?as=admin").json()["report"] == 1
    assert second.get("/stats?as=admin").json()["report"] == 0
    assert second.get("/audit-log?as=admin&tool=open_ticket").json()["entries"] == []
    for persona in PERSONAS:
        rating = {"as": persona, "answer_id": ticket.answer_id, "rating": "up"}
        assert second.post("/feedback", json=rating).status_code == 404
        for question in ("What did I just ask?", "Show my tickets", waiting):
            seen = ask(second, question, persona, booking.conversation).text
            assert ("zebra" in seen.lower(), "16 October" in seen) == (False, False)


def test_a_program_without_cookies_can_follow_up_confirm_and_rate(served_demo):
    curl = Curl(served_demo.url)
    preview = ask(curl, "Open a ticket: my lamp is broken")
    assert curl.post("/confirm", json={"action_id": preview.action.id}).json()["status"] == "answered"
    assert curl.post("/feedback", json={"answer_id": preview.answer_id, "rating": "up"}).status_code == 200
    assert "lamp" in ask(curl, "Show my tickets", conversation=preview.conversation).text
    assert "lamp" not in ask(curl, "Show my tickets").text


def test_the_operators_routes_report_what_happened(visitor):
    client = visitor()
    answer = ask(client, "How quickly must a lost laptop be reported?")
    client.post("/feedback", json={"answer_id": answer.answer_id, "rating": "up"})
    assert client.get("/stats").status_code == 403
    assert client.get("/stats?as=admin").json()["satisfied_percent"] == 100
    assert "search_policies" in [timing["name"] for timing in client.get("/performance?as=admin").json()["tools"]]
    (entry,) = client.get("/audit-log?as=admin&tool=search_policies&since=2020-01-01").json()["entries"]
    assert (entry["caller"], "laptop" in str(entry)) == ("E-1010", False)
    assert client.get("/audit-log?as=admin&since=soon").status_code == 422


def test_it_lists_the_documents_and_no_tool_of_the_app(visitor):
    client = visitor()
    names = {tool["name"] for tool in client.get("/tools").json()["tools"]}
    assert ("search_policies" in names, names & {"confirm_action", "get_audit_log"}) == (True, set())
    assert len(client.get("/documents").json()["documents"]) == 19


def test_health_goes_part_by_part_and_no_key_is_no_fault(visitor):
    health = visitor().get("/health")
    parts = health.json()["parts"]
    assert (health.status_code, parts["models"]["status"]) == (200, "off")
    assert set(parts) == {"state", "tools", "documents", "embedder", "rules", "data", "models"}


def test_every_route_is_described(visitor):
    assert set(visitor().get("/openapi.json").json()["paths"]) == {
        *("/chat", "/confirm", "/feedback", "/tools", "/documents"),
        *("/audit-log", "/performance", "/stats", "/healthz", "/health"),
    }


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        pytest.param(b'{"message": "%s"}' % (b"a" * 2001), 422, "2000 characters", id="long question"),
        pytest.param(b'{"message": "%s"}' % (b"a" * 70_000), 413, "64 KB", id="large body"),
        pytest.param(b'{"question": "Hi"}', 422, "`message`", id="wrong field"),
        pytest.param(b'{"message": 5}', 422, "`message`", id="not text"),
        pytest.param(b'{"message": "Hi", "conversation": "\\u0000"}', 422, "`conversation`", id="NUL"),
        pytest.param(b'{"message": "\\ud800"}', 422, "`message`", id="lone surrogate"),
        pytest.param(b'{"message": ', 422, "JSON object", id="cut short"),
        pytest.param(b"[]", 422, "JSON object", id="not an object"),
        pytest.param(b"\xff\xfe{", 400, "body", id="not text at all"),
    ],
)
def test_bad_requests_get_a_plain_refusal(visitor, body, status, cause):
    reply = visitor().post("/chat", content=body, headers=JSON)
    assert (reply.status_code, cause in reply.json()["detail"]) == (status, True), reply.text
