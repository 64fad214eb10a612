import httpx2
import pytest

from core.errors import UserError
from core.workspace import Workspace
from tests.support.company import hrdesk, user
from tests.support.served import serving
from web.identity import check_may_listen


def test_a_company_listens_beyond_loopback_only_with_sign_in(company):
    with pytest.raises(UserError, match="hrdesk user add"):
        check_may_listen(Workspace.open(company), "0.0.0.0")
    user(company, "add", "sam")
    check_may_listen(Workspace.open(company), "0.0.0.0")


def test_serve_exits_when_a_proxy_would_publish_it_without_sign_in(company, monkeypatch):
    monkeypatch.setenv("HRDESK_PUBLIC_URL", "https://hr.acme.test")
    ran = hrdesk("serve", "--port", "0", "--workspace", company)
    assert (ran.code, "hrdesk user add" in ran.err) == (1, True)


def test_it_answers_this_machine_until_the_first_account_and_never_opens_again(company):
    with serving(company) as served, httpx2.Client(base_url=served.url, timeout=60, trust_env=False) as client:
        assert "No sign-in is set up" in served.log.read_text(encoding="utf-8")
        assert client.post("/chat", json={"message": "How much PTO does Jonas Weber have?"}).json()["value"] == 13
        for header in ({"Host": "elsewhere.test"}, {"X-Real-IP": "127.0.0.1"}):
            assert [client.get(path, headers=header).status_code for path in ("/", "/documents")] == [403, 403]
        user(company, "add", "sam")
        assert client.get("/documents").status_code == 401
        user(company, "remove", "sam")
        assert client.get("/documents").status_code == 401


def test_a_server_that_started_with_an_account_stays_closed_and_keeps_to_its_name(company):
    user(company, "add", "sam")
    with serving(company, HRDESK_PUBLIC_URL="https://hr.acme.test") as served:
        user(company, "remove", "sam")
        replies = [
            httpx2.get(f"{served.url}/documents", headers={"Host": name}, trust_env=False).status_code
            for name in ("localhost", "hr.acme.test", "elsewhere.test")
        ]
    assert replies == [401, 401, 403]
