import re
from datetime import timedelta

import pytest

from state.tables.accounts import sessions, tokens
from state.tables.base import now
from tests.support.company import JONAS, MAYA, PASSWORD, a_leaver, bearer, company_workspace, state_of, user

QUESTION = {"message": "How much PTO do I have left?"}
OPERATOR_PATHS = ["/audit-log", "/performance", "/stats", "/downloads/audit-log"]


def expire(workspace, table, account):
    with state_of(workspace) as state, state.transaction("accounts") as connection:
        past = now() - timedelta(seconds=1)
        connection.execute(table.update().where(table.c.account == account).values(expires_at=past))


def test_a_stranger_gets_only_the_sign_in_page_and_health(client):
    stranger = client()
    assert stranger.get("/").headers["location"] == "/signin"
    assert stranger.get("/account").headers["location"] == "/signin"
    for path in ["/tools", "/documents", "/config", "/gradio_api/queue/data", *OPERATOR_PATHS]:
        assert stranger.get(path).status_code == 401, path
    bodies = {"/chat": QUESTION, "/confirm": {"action_id": "a"}, "/feedback": {"answer_id": "a", "rating": "up"}}
    for path, body in {**bodies, "/gradio_api/queue/join": {}, "/account/tokens": {}}.items():
        assert stranger.post(path, json=body).status_code == 401, path
    assert [stranger.get(path).status_code for path in ("/signin", "/healthz", "/health")] == [200] * 3


def test_a_sign_in_answers_as_its_employee_and_nobody_else(client):
    maya = client("maya")
    assert maya.post("/chat", json=QUESTION).json()["value"] == 96
    assert maya.post("/chat", json=QUESTION | {"as": "hr"}).status_code == 403
    assert maya.post("/chat", json={"message": "How much PTO does Jonas Weber have?"}).json()["status"] == "refused"


@pytest.mark.parametrize("path", OPERATOR_PATHS)
def test_operator_routes_are_for_an_admin(client, path):
    maya = client("maya")
    assert [maya.get(path).status_code, maya.get(path, params={"as": "admin"}).status_code] == [403, 403]
    assert client("root").get(path).status_code == 200


def test_the_cookie_is_kept_from_scripts_and_over_https_from_other_hosts(client):
    form = {"name": "maya", "password": PASSWORD}
    plain = client().post("/signin", data=form).headers["set-cookie"]
    secure = client().post("/signin", data=form, headers={"X-Forwarded-Proto": "https"}).headers["set-cookie"]
    assert all(word in plain for word in ("HttpOnly", "SameSite=lax"))
    assert secure.startswith("__Host-hrdesk_session=")
    assert "Secure" in secure


@pytest.mark.parametrize("header", [{"Origin": "http://localhost:1"}, {"Sec-Fetch-Site": "same-site"}])
def test_another_sites_page_cannot_post(client, header):
    maya = client("maya")
    for path in ("/chat", "/signin", "/signout", "/account/tokens", "/account/password"):
        assert maya.post(path, json=QUESTION, headers=header).status_code == 403


def test_signing_out_ends_the_session_on_the_server(client):
    maya, copy = client("maya"), client()
    copy.cookies = dict(maya.cookies)
    assert copy.get("/tools").status_code == 200
    maya.post("/signout")
    assert copy.get("/tools").status_code == 401


def test_a_session_ends_with_its_time_and_with_its_account(client, served):
    user(served.workspace, "add", "temp")
    first = client("temp")
    expire(served.workspace, sessions, "temp")
    assert first.get("/tools").status_code == 401
    second = client("temp")
    user(served.workspace, "remove", "temp")
    assert second.get("/tools").status_code == 401


def test_wrong_passwords_look_alike_and_are_throttled(client, served):
    user(served.workspace, "add", "forgetful")
    attempts = [client().post("/signin", data={"name": "forgetful", "password": "wrong"}) for _ in range(5)]
    unknown = client().post("/signin", data={"name": "<b>nobody\0", "password": "wrong"})
    assert {(each.status_code, "name or the password is wrong" in each.text) for each in [*attempts, unknown]} == {
        (401, True)
    }
    assert "<b>nobody" not in unknown.text
    locked = client().post("/signin", data={"name": "forgetful", "password": PASSWORD})
    assert (locked.status_code, int(locked.headers["retry-after"]) > 600) == (429, True)


def test_a_password_change_needs_the_old_one_and_signs_out_other_browsers(client, served):
    user(served.workspace, "add", "changer")
    here, elsewhere = client("changer"), client("changer")
    form = {"current": PASSWORD, "new": "a brand new one", "again": "a brand new one"}
    assert here.post("/account/password", data=form | {"current": "a guess"}).status_code == 400
    assert here.post("/account/password", data=form | {"again": "a slip"}).status_code == 400
    assert "is changed" in here.post("/account/password", data=form, follow_redirects=True).text
    assert elsewhere.get("/tools").status_code == 401
    assert client("changer", "a brand new one").get("/tools").status_code == 200


def test_a_token_is_made_used_and_revoked_by_its_owner_alone(client):
    maya = client("maya")
    page = maya.post("/account/tokens", data={"label": "laptop"}).text
    token, revoke = re.search(r"hrdesk_[\w-]+", page)[0], re.findall(r"/account/tokens/\w+/revoke", page)[-1]
    assert client().post("/chat", json=QUESTION, headers=bearer(token)).json()["value"] == 96
    assert client().post("/account/tokens", headers=bearer(token)).status_code == 401
    assert client("root").post(revoke).status_code == 400
    assert maya.post(revoke).status_code == 303
    assert client().post("/chat", json=QUESTION, headers=bearer(token)).status_code == 401


def test_expired_foreign_and_service_tokens_are_refused(client, served, demo_root, tmp_path):
    user(served.workspace, "add", "script")
    expired, service = user(served.workspace, "token", "script"), user(served.workspace, "token", "--service")
    expire(served.workspace, tokens, "script")
    other = company_workspace(demo_root, tmp_path / "other")
    user(other, "add", "maya", "--employee", MAYA)
    for token in (expired, user(other, "token", "maya"), service, "hrdesk_"):
        refused = client().post("/chat", json=QUESTION, headers=bearer(token))
        assert (refused.status_code, refused.headers["www-authenticate"]) == (401, "Bearer")


def test_a_leaver_loses_access_whatever_their_role(client, served):
    user(served.workspace, "add", "gone", "--employee", a_leaver(served.workspace), "--role", "admin")
    refused = client().post("/signin", data={"name": "gone", "password": PASSWORD})
    assert (refused.status_code, "not employed today" in refused.text, dict(refused.cookies)) == (403, True, {})
    headers = bearer(user(served.workspace, "token", "gone"))
    for path in ("/", "/documents", "/stats", "/downloads/answers/a/table", "/downloads/policy?document=a"):
        assert client().get(path, headers=headers).status_code == 403


def test_nobody_confirms_rates_or_follows_up_on_anothers_answer(client, served):
    user(served.workspace, "add", "jonas", "--employee", JONAS)
    maya, jonas = client("maya"), client("jonas")
    preview = maya.post("/chat", json={"message": "Open a ticket: my badge is broken"}).json()
    decision = {"action_id": preview["action"]["id"], "conversation": preview["conversation"]}
    assert jonas.post("/confirm", json=decision).json()["status"] == "refused"
    assert jonas.post("/feedback", json={"answer_id": preview["answer_id"], "rating": "up"}).status_code == 404
    asked = {"message": "What did I just ask?", "conversation": preview["conversation"]}
    assert "badge" not in jonas.post("/chat", json=asked).text
    assert maya.post("/confirm", json=decision).json()["status"] == "answered"
