import pytest
from fastapi import FastAPI, Request
from starlette.testclient import TestClient

from core.errors import UserError
from core.identity import Identity
from web.limits import LARGEST_BODY, BodyLimit, RateLimit, TooManyQuestionsError

ANA, BEN = Identity(who="user:ana"), Identity(who="user:ben")


def test_a_caller_waits_until_their_oldest_question_is_a_minute_old():
    times = iter([0, 20, 45, 46, 60])
    limit = RateLimit(2, clock=lambda: next(times))
    limit.admit(ANA)
    limit.admit(ANA)
    with pytest.raises(TooManyQuestionsError, match=r"2 questions a minute\. Please ask again in 15 seconds"):
        limit.admit(ANA)
    limit.admit(BEN)
    limit.admit(ANA)


def test_changing_persona_does_not_lift_the_limit():
    limit = RateLimit(1)
    limit.admit(Identity(who="employee", visitor="a"))
    limit.admit(Identity(who="employee", visitor="b"))
    with pytest.raises(TooManyQuestionsError):
        limit.admit(Identity(who="manager", visitor="a"))


def test_zero_turns_the_limit_off(monkeypatch):
    monkeypatch.setenv("HRDESK_RATE_LIMIT", "0")
    limit = RateLimit.from_environment()
    assert [limit.admit(ANA) for _ in range(500)] == [None] * 500


@pytest.mark.parametrize("setting", ["-1", "ten", "1.5"])
def test_a_bad_setting_is_named(monkeypatch, setting):
    monkeypatch.setenv("HRDESK_RATE_LIMIT", setting)
    with pytest.raises(UserError, match="HRDESK_RATE_LIMIT"):
        RateLimit.from_environment()


@pytest.mark.parametrize("declared", [True, False])
@pytest.mark.parametrize(("size", "status"), [(LARGEST_BODY, 200), (LARGEST_BODY + 1, 413)])
def test_a_body_is_limited_whether_or_not_it_declares_its_length(declared, size, status):
    app = FastAPI()
    app.add_middleware(BodyLimit)

    @app.post("/")
    async def length(request: Request):
        return len(await request.body())

    response = TestClient(app).post("/", content=b"x" * size if declared else iter([b"x" * size]))
    assert response.status_code == status
    assert response.json() == (size if status == 200 else {"detail": "A request may have 64 KB."})
