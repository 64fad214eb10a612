from concurrent.futures import ThreadPoolExecutor
from datetime import date

import pytest

from core.workspace import Workspace
from mcp_server.access.caller import Grant, resolve_caller
from mcp_server.company import Company
from state.accounts import hashing, throttle, tokens, users
from state.accounts.throttle import TooManyAttemptsError
from tests.support.company import JONAS, MAYA, PASSWORD, email_of, hrdesk, state_of, user

SHIPPED_COST = hashing._COST  # read before conftest.py lowers it


def grants_of(workspace, name, day=date(2026, 9, 12)):
    opened = Company(Workspace.open(workspace))
    return set(resolve_caller(opened, users.find_account(opened.state, name).identity(), day).grants)


def test_an_account_maps_to_an_employee_and_dated_roles(company):
    limits = ["--department", "sales", "--until", "2026-12-31"]
    user(company, "add", "Maya", "--employee", email_of(company, MAYA), "--role", "hr", *limits)
    assert grants_of(company, "maya") == {Grant("everyone"), Grant("employee"), Grant("hr", "Sales")}
    assert grants_of(company, "maya", date(2027, 1, 1)) == {Grant("everyone"), Grant("employee")}
    assert (
        " ".join(user(company, "list").splitlines()[1].split()) == "maya password E-1041 hr for Sales until 2026-12-31"
    )


def test_a_role_is_granted_to_an_employee_and_taken_away(company):
    user(company, "add", email_of(company, JONAS))
    user(company, "grant", "--employee", JONAS, "--role", "analyst")
    assert Grant("analyst") in grants_of(company, email_of(company, JONAS))
    user(company, "revoke", "--employee", JONAS, "--role", "analyst")
    assert Grant("analyst") not in grants_of(company, email_of(company, JONAS))


def test_an_account_named_for_a_role_does_not_hold_it(company):
    user(company, "add", "admin")
    assert grants_of(company, "admin") == {Grant("everyone")}


def test_a_new_account_inherits_nothing_from_a_removed_one(company):
    user(company, "add", "sam", "--role", "admin")
    token = user(company, "token", "sam")
    user(company, "remove", "sam")
    user(company, "add", "sam")
    assert grants_of(company, "sam") == {Grant("everyone")}
    with state_of(company) as state:
        assert tokens.verify_token(state, token) is None


@pytest.mark.parametrize(
    ("arguments", "password", "cause"),
    [
        (["sam"], "short", "8 to 1,024 characters"),
        (["sam smith"], PASSWORD, "A name starts"),
        (["sam#1"], PASSWORD, "A name starts"),
        (["sam", "--employee", "E-0"], PASSWORD, "No one employee"),
        (["sam", "--role", "hr", "--department", "Slaes"], PASSWORD, "No department"),
        (["sam", "--role", "hr", "--department", ""], PASSWORD, "is empty"),
        (["sam", "--role", "hr", "--from", "2026-02-01", "--until", "2026-01-01"], PASSWORD, "before it starts"),
    ],
)
def test_a_bad_account_is_explained_and_not_added(company, arguments, password, cause):
    ran = hrdesk("user", "add", *arguments, "--password-stdin", "--workspace", company, stdin=password)
    assert (ran.code, cause in ran.err) == (1, True), ran.err
    assert user(company, "list") == "There are no accounts."


def test_without_a_terminal_nothing_is_prompted_for(company):
    assert "--password-stdin" in hrdesk("user", "add", "sam", "--workspace", company).err


def test_no_secret_is_stored_as_it_is(company, monkeypatch):
    monkeypatch.setattr(hashing, "_COST", SHIPPED_COST)
    user(company, "add", "sam")
    token = user(company, "token", "sam")
    stored = b"".join(path.read_bytes() for path in company.glob("state.sqlite*"))
    assert b"sam" in stored and b"scrypt$16384$8$5$" in stored
    assert PASSWORD.encode() not in stored
    assert token.encode() not in stored
    with state_of(company) as state:
        assert users.check_password(state, "sam", PASSWORD, "here")


def test_a_password_matches_however_its_accents_and_line_end_were_typed(company):
    user(company, "add", "zoë", password="\ufeffcafe\u0301 au lait\r")
    with state_of(company) as state:
        assert users.check_password(state, " ZOË ", "caf\u00e9 au lait", "here").name == "zoë"
        assert users.check_password(state, "zoë", "cafe au lait", "here") is None


def test_attempts_sent_at_once_to_two_replicas_share_one_limit(company):
    with state_of(company) as first, state_of(company) as second, ThreadPoolExecutor(8) as pool:
        tried = [pool.submit(throttle.count_attempt, state, "sam", "here") for state in [first, second] * 6]
        assert sum(attempt.exception() is None for attempt in tried) == throttle.MOST_FOR_NAME_AND_ADDRESS
        throttle.count_attempt(first, "sam", "elsewhere")


def test_a_lock_ends_with_time_or_a_new_password(company, monkeypatch):
    user(company, "add", "sam")
    with state_of(company) as state:

        def lock():
            for number in range(throttle.MOST_FOR_NAME):
                throttle.count_attempt(state, "sam", f"machine {number}")
            with pytest.raises(TooManyAttemptsError):
                users.check_password(state, "sam", PASSWORD, "here")

        lock()
        user(company, "password", "sam")
        assert users.check_password(state, "sam", PASSWORD, "here")
        lock()
        later = throttle.now() + throttle.WINDOW
        monkeypatch.setattr(throttle, "now", lambda: later)
        assert users.check_password(state, "sam", PASSWORD, "here")
