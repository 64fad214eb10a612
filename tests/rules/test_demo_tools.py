"""The check and record tools on the demo, whose today is Saturday 12 September 2026."""

import re
from datetime import date

import pytest

from core.identity import Identity
from mcp_server.access.caller import resolve_caller
from mcp_server.access.rights import Rights
from mcp_server.call import Call
from mcp_server.rules.answers.time_off import time_off_verdict
from state.tables.base import now
from state.tables.time_off import time_off_requests

MAYA, JONAS, MARCUS, TOMAS, SOFIA, OWEN = "E-1041", "E-1088", "E-1055", "E-1120", "E-1099", "C-2003"
YES, APPROVAL, NO = "allowed", "needs_approval", "not_allowed"


def off(person, start, end=None, **more):
    return "check_time_off", {"person": person, "start": start, "end": end, **more}


def trip(person, country, start, end):
    return "check_work_abroad", {"person": person, "country": country, "start": start, "end": end}


def claim(category, amount, **more):
    return "check_expense", {"person": MAYA, "category": category, "amount": amount, **more}


def benefit(person, name, **more):
    return "check_benefit", {"person": person, "benefit": name, **more}


VERDICTS = [
    (off(MAYA, "2026-10-05", "2026-10-07"), APPROVAL, ["Blackout"]),  # the quarter's third business day
    (off(MAYA, "2026-10-06", "2026-10-08"), YES, []),
    (off(MAYA, "2026-09-16", "2026-09-17"), YES, []),  # exactly 3 business days, and too short for the blackout
    (off(MAYA, "2026-09-15", "2026-09-15"), APPROVAL, ["Notice"]),
    (off(JONAS, "2026-09-21", working_days=3), NO, ["Balance", "Notice"]),  # 18 hours
    (off(JONAS, "2026-10-06", working_days=2.5), YES, []),  # 23 hours
    (off(JONAS, "2026-11-09", "2026-11-15", floating_days=1), YES, []),  # the 15th is a Sunday
    (off(JONAS, "2026-11-09", "2026-11-13", floating_days=3), NO, ["Floating holidays"]),
    (off(MARCUS, "2026-10-23", "2026-10-23"), APPROVAL, ["Team coverage"]),
    (off(SOFIA, "2026-11-02", "2026-11-13"), NO, ["Balance"]),  # 48 hours of 46
    (off(OWEN, "2026-11-02", "2026-11-03"), NO, ["Eligibility"]),
    (trip(MAYA, "Spain", "2027-04-01", "2027-04-22"), NO, ["Longest stay"]),
    (trip(MAYA, "the UK", "2026-09-24", "2026-09-25"), APPROVAL, ["Notice"]),
    (trip(MAYA, "São Paulo", "2026-11-02", "2026-11-06"), APPROVAL, ["Country"]),
    (trip(MAYA, "US", "2026-10-05", "2026-12-31"), YES, []),
    (trip(TOMAS, "CA", "2026-11-30", "2026-12-04"), NO, ["Service", "Immigration review"]),
    (trip(TOMAS, "CA", "2026-12-01", "2026-12-04"), APPROVAL, ["Immigration review"]),
    (("check_remote_work", {"person": MARCUS}), NO, ["Improvement plan"]),
    (("check_remote_work", {"person": MARCUS, "arrangement": "hybrid"}), YES, []),
    (("check_remote_work", {"person": TOMAS}), NO, ["Service"]),
    (("check_parental_leave", {"person": TOMAS, "start": "2027-05-31", "weeks": 16}), NO, ["Paid weeks"]),
    (("check_parental_leave", {"person": TOMAS, "start": "2027-06-01", "weeks": 16}), YES, []),
    (("check_parental_leave", {"person": OWEN}), NO, ["Eligibility"]),
    (benefit(SOFIA, "disability"), NO, ["Eligibility"]),
    (benefit(SOFIA, "Dental plan"), YES, []),
    (benefit(TOMAS, "401(k)", on="2026-08-29"), NO, ["Waiting period"]),
    (benefit(TOMAS, "401k", on="2026-08-30"), YES, []),
    (benefit(OWEN, "health insurance"), NO, ["Eligibility"]),
    (claim("hotel", 1050, units=3, country="Japan"), YES, []),
    (claim("hotel", 750.01, units=3, abroad=False), APPROVAL, ["Cap"]),
    (claim("hotel", 200), YES, []),  # under both caps
    (claim("dinner", 25, has_receipt=False), YES, []),
    (claim("meals", 90, has_receipt=False), NO, ["Receipt", "Cap"]),
    (claim("taxi", 40, spent_on="2026-08-13"), YES, []),
    (claim("taxi", 40, spent_on="2026-08-12", currency="EUR"), APPROVAL, ["Deadline"]),
    (claim("parking fine", 20), NO, ["Kind of expense"]),
]


@pytest.mark.parametrize(("request_", "verdict", "broken"), VERDICTS)
def test_verdicts_their_citations_and_their_alternatives(call, request_, verdict, broken):
    tool, arguments = request_
    answer = call(tool, **arguments)
    assert (answer.verdict, [check.rule for check in answer.checks if check.outcome != "met"]) == (verdict, broken)
    assert answer.citations and answer.explanation
    library = call.company.handbook().library
    for citation in answer.citations:
        assert citation.quote in library.find_clause(citation.id, date(2026, 9, 12))[1].text
    for alternative in answer.alternatives:
        assert call(tool, **alternative.request).verdict == alternative.verdict != NO


def test_six_weeks_in_portugal(call):
    answer = call("check_work_abroad", person="Maya Rodriguez", country="PT", start="2026-10-05", end="2026-11-15")
    assert answer.summary.startswith("**No.** Maya Rodriguez cannot work from Portugal from 5 October to 15 November")
    for words in (
        "24 days over",
        "12 already used, 18 left",
        "HR-ABR#3.1",
        "on 16 November 2025: Spain, 4 to 18 August",
    ):
        assert words in answer.summary
    assert answer.alternatives[0].request == {
        "person": MAYA,
        "country": "PT",
        "start": "2026-10-05",
        "end": "2026-10-22",
    }


@pytest.mark.parametrize("start", ["2026-11-30", "2026-12-01"])
def test_a_manager_learns_of_the_review_but_not_of_the_visa(call, start):
    request = {"person": TOMAS, "country": "CA", "start": start, "end": "2026-12-04"}
    answer = call("check_work_abroad", who="manager", **request)
    assert "review" in answer.summary
    assert not re.search(r"visa|immigration|H-?1B|ABR#2\.3", answer.model_dump_json(), re.IGNORECASE)
    assert "immigration review" in call("check_work_abroad", who=TOMAS, **request).summary


@pytest.mark.parametrize(
    ("request_", "words"),
    [
        (off(MAYA, "2026-09-01", "2026-09-04"), "in the past"),
        (off(MAYA, "2026-10-09", "2026-10-05"), "comes before"),
        (off(MAYA, "2026-11-26", "2026-11-29"), "No time off is needed"),
        (off(MAYA, "2026-10-05"), "How long"),
        (off(MAYA, "2026-10-05", working_days=1e9), "whole or half days"),
        (off(MAYA, "2026-10-05", "2028-10-05"), "longer than a year"),
        (off(MAYA, "9999-12-30", "9999-12-31"), "years from today"),
        (off(MAYA, "2026-10-05", "2026-10-06", half_days=["2026-10-07"]), "not within"),
        (trip(MAYA, "Narnia", "2026-10-05", "2026-10-06"), "Which country"),
        (claim("hotel", 300), "at home or abroad"),
        (claim("hotel", 300, country="FR", currency="EUR"), "don't convert"),
        (claim("hotel", -5), "How much"),
    ],
)
def test_a_request_that_cannot_be_judged_gets_a_question(call, request_, words):
    answer = call(request_[0], **request_[1])
    assert (answer.status, answer.verdict) == ("clarify", None) and words in answer.summary


def test_unstated_facts_are_named_as_assumptions(call):
    assert "there is a receipt" in call("check_expense", person=MAYA, category="meals", amount=60).summary


def test_a_benefit_with_no_rule_is_not_mistaken_for_one_that_has(call):
    answer = call("check_benefit", person=MAYA, benefit="pet insurance")
    assert answer.verdict is None and "Nothing was calculated" in answer.summary


def test_benefits_that_differ_get_no_single_verdict(demo_copy, door_to):
    text = demo_copy.rules_file.read_text(encoding="utf-8")
    demo_copy.rules_file.write_text(text.replace("[LTD,", "[LTD, insurance,"), encoding="utf-8")
    answer = door_to(demo_copy)("check_benefit", person=SOFIA, benefit="insurance")
    assert (answer.status, answer.verdict) == ("answered", None)
    assert "dental coverage: eligible" in answer.summary and "long-term disability: not eligible" in answer.summary


@pytest.mark.parametrize(
    ("person", "on", "hours"),
    [
        (MAYA, None, 96),
        (MAYA, "2026-11-02", 122.67),  # four accruals of 160 / 24
        (MAYA, "2026-12-31", 149.33),
        (MAYA, "2027-01-01", 80),  # ten days carry over
        (SOFIA, "2027-09-30", 72),  # capped at 1.5 x 10 days of 4.8 hours, from her third anniversary
        (OWEN, None, None),
    ],
)
def test_balances(call, person, on, hours):
    answer = call("get_time_off_balance", person=person, on=on)
    assert (answer.status, answer.value) == ("answered", hours)


def test_days_abroad_and_benefits(call):
    assert call("get_days_abroad", person=JONAS).value == 19
    assert call("get_days_abroad", person=JONAS, on="2027-07-20").value == 4
    eligibility = call("get_benefits", person=SOFIA).data["eligibility"]
    assert (eligibility["dental"], eligibility["long_term_disability"]) == (YES, NO)


def store_request(call, person, status, visitor=""):
    dates = {"start_date": date(2026, 10, 12), "end_date": date(2026, 10, 16), "half_days": []}
    stamp = {"created_at": now(), "created_by": person, "visitor": visitor}
    call.company.state.append(
        time_off_requests, person_id=person, amount=40, unit="hours", status=status, **dates, **stamp
    )


def test_requests_made_here_count_for_their_own_visitor_only(call):
    store_request(call, MAYA, "pending", visitor="a")
    store_request(call, MAYA, "cancelled")
    request = {"person": MAYA, "start": "2026-10-16", "end": "2026-10-19"}
    assert call("check_time_off", **request).verdict == YES
    assert "overlaps the pending request for 12 to 16 October" in call("check_time_off", visitor="a", **request).summary
    assert call("get_time_off_balance", visitor="a", person=MAYA, on="2026-11-02").value == 82.67


def test_teammates_requests_count_towards_coverage_without_naming_them(call):
    teammates = [each for each in call.company.people().report_ids("E-1007", date(2026, 9, 12)) if each != MAYA]
    for teammate in teammates[:2]:
        store_request(call, teammate, "approved")
    answer = call("check_time_off", who="employee", start="2026-10-13", end="2026-10-13")
    assert (answer.verdict, answer.checks[0].numbers) == (APPROVAL, {"team": 8, "away": 3, "limit": 2})
    assert not any(teammate in answer.model_dump_json() for teammate in teammates)


def test_a_stored_request_is_judged_again_without_counting_itself(call):
    store_request(call, MAYA, "pending")
    company, today = call.company, date(2026, 9, 12)
    caller = resolve_caller(company, Identity(who="manager"), today)
    again = Call(company, Rights(caller, company.people(), today), today, "")
    request = (company.people().get(MAYA, today), date(2026, 10, 12), date(2026, 10, 16))
    assert time_off_verdict(again, *request).verdict == NO
    answer = time_off_verdict(again, *request, ignoring_request=1)
    assert (answer.verdict, answer.data["amount"], answer.data["unit"]) == (YES, 40, "hours")
