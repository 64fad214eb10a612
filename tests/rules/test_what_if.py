"""Supposed facts, allowances and comparisons on the demo, whose today is Saturday 12 September 2026."""

import json

import pytest
import yaml
from sqlalchemy import select

from mcp_server.tools.registry import all_tools
from state.tables.door import audit

MAYA, JONAS, MARCUS, TOMAS, SOFIA, OWEN = "E-1041", "E-1088", "E-1055", "E-1120", "E-1099", "C-2003"
PART_TIME = {"employment_type": "part-time"}
FOUR_DAYS = {"start": "2026-10-13", "end": "2026-10-16"}


def headline(answer):
    return answer.summary.partition("\n\n")[0]


def submit(call, person, **dates):
    preview = call("request_time_off", who=person, **dates)
    return call("confirm_action", who=person, action_id=preview.action.id).data["request_id"]


def edit_rules(workspace, change):
    path = workspace.root / "rules.yaml"
    rules = yaml.safe_load(path.read_text(encoding="utf-8"))
    change(rules)
    path.write_text(yaml.safe_dump(rules), encoding="utf-8")


@pytest.mark.parametrize(
    ("person", "benefit", "what_if", "verdict", "words"),
    [
        (SOFIA, "medical", {"weekly_hours": 18}, "not_allowed", "Supposing 18 hours a week (24 are on record)"),
        (MAYA, "disability", {"weekly_hours": 25}, "not_allowed", "counts as part-time"),
        (SOFIA, "disability", {"weekly_hours": 30}, "allowed", "counts as full-time"),
        (SOFIA, "disability", {"employment_type": "full-time"}, "allowed", "taken as 40 hours"),
        (MAYA, "disability", PART_TIME, "not_allowed", "full-time is on record"),
        (MAYA, "disability", PART_TIME | {"weekly_hours": 35}, "allowed", "counts as full-time"),
        (MAYA, "401k", {"employment_type": "contractor"}, "not_allowed", "as a contractor"),
        (OWEN, "401k", {"weekly_hours": 35}, "not_allowed", "contractors"),
        (MAYA, "401k", {"months_of_service": 2}, "not_allowed", "2 months of service"),
    ],
)
def test_benefits_on_supposed_facts(call, person, benefit, what_if, verdict, words):
    answer = call("check_benefit", person=person, benefit=benefit, what_if=what_if)
    assert answer.verdict == verdict
    assert words in headline(answer)
    for alternative in answer.alternatives:
        assert call("check_benefit", **alternative.request).verdict == alternative.verdict


def test_facts_that_equal_the_record_add_nothing(call):
    same = PART_TIME | {"weekly_hours": 24, "months_of_service": 31}
    for tool in ("get_benefits", "get_time_off_balance", "get_time_off_allowance", "check_parental_leave"):
        assert call(tool, person=SOFIA, what_if=same) == call(tool, person=SOFIA)


def test_part_time_without_hours_answers_what_it_can(call):
    asked = call("check_benefit", person=MAYA, benefit="medical", what_if=PART_TIME)
    assert (asked.status, asked.verdict) == ("clarify", None)
    assert "How many hours" in asked.summary
    eligibility = call("get_benefits", person=MAYA, what_if=PART_TIME).data["eligibility"]
    assert [eligibility[key] for key in ("medical", "401k", "long_term_disability")] == [None, "allowed", "not_allowed"]
    allowance = call("get_time_off_allowance", person=MAYA, what_if=PART_TIME)
    assert (allowance.value, allowance.data["hours"]) == (10, None)


def test_with_no_threshold_the_type_is_asked_for_only_if_it_matters(demo_copy, door_to):
    def drop_thresholds(rules):
        del rules["time_off"]["full_time"], rules["benefits"]["short_term_disability"]
        del rules["benefits"]["long_term_disability"]

    edit_rules(demo_copy, drop_thresholds)
    call, fewer = door_to(demo_copy), {"person": MAYA, "what_if": {"weekly_hours": 18}}
    assert len(call("get_time_off_allowance", **fewer).choices) == 2
    assert call("check_benefit", benefit="medical", **fewer).verdict == "not_allowed"


def test_service_is_a_day_ahead_or_else_a_supposed_length(call):
    ahead = call("check_parental_leave", person=TOMAS, what_if={"months_of_service": 12})
    assert (ahead.value, ahead.data["start"]) == (16, "2027-06-01")
    assert call("check_parental_leave", person=MAYA, what_if={"months_of_service": 11}).value == 8
    trip = {"person": MAYA, "country": "PT", "start": "2026-11-02", "end": "2026-11-06"}
    verdicts = [call("check_work_abroad", **trip, what_if={"months_of_service": n}).verdict for n in (5, 6)]
    assert verdicts == ["not_allowed", "allowed"]


def test_supposed_hours_hold_from_today(call):
    fewer = {"person": JONAS, "what_if": {"weekly_hours": 20}}
    assert call("get_time_off_balance", **fewer).value == 13
    # Two accruals of 5 hours on the record, and then two of 1.25.
    assert call("get_time_off_balance", today="2026-10-01", on="2026-10-31", **fewer).value == 25.5
    assert call("check_time_off", **fewer, **FOUR_DAYS).data["amount"] == 16


def test_no_write_takes_a_what_if_and_no_schema_has_a_reference():
    for tool in all_tools().values():
        assert not (tool.writes and "what_if" in tool.arguments.model_fields)
        assert "$ref" not in json.dumps(tool.input_schema)


@pytest.mark.parametrize(
    ("person", "days", "words"),
    [
        (MAYA, 20, ["160 hours", "6.67 hours", "240 hours", "25 days on 14 March 2028"]),
        (SOFIA, 7.5, ["36 hours", "50% of 15 days", "10 days on 5 February 2027"]),
        (MARCUS, 25, ["does not rise"]),
        (OWEN, 0, ["Contractors and interns do not earn PTO"]),
    ],
)
def test_allowances(call, person, days, words):
    answer = call("get_time_off_allowance", person=person)
    assert (answer.value, [each for each in words if each not in answer.summary]) == (days, [])
    assert answer.citations


def test_without_rules_the_text_answers_and_the_office_gives_the_home_country(demo_copy, door_to):
    edit_rules(demo_copy, lambda rules: [rules.pop(section) for section in ("time_off", "calendars")])
    call = door_to(demo_copy)
    assert call("get_time_off_allowance", person=MAYA).data["calculated"] is False
    hotel = {"person": "E-1032", "category": "hotel", "amount": 300}  # in Dublin
    assert [call("check_expense", **hotel, country=code).verdict for code in ("IE", "US")] == [
        "needs_approval",
        "allowed",
    ]
    assert "not abroad" in call("check_work_abroad", person="E-1032", country="IE", **FOUR_DAYS).summary


def test_home_is_ireland_for_someone_in_dublin(call):
    hotel = {"person": "E-1032", "category": "hotel", "amount": 300}
    assert [call("check_expense", **hotel, country=code).verdict for code in ("IE", "US")] == [
        "needs_approval",
        "allowed",
    ]
    assert call("get_days_abroad", person="E-1032", after_trip=FOUR_DAYS | {"country": "IE"}).value == 0
    assert call("get_days_abroad", person="E-1032", after_trip=FOUR_DAYS | {"country": "US"}).value == 4


def test_a_supposed_absence_counts_once(call):
    def left(**absence):
        return call("get_time_off_balance", person=MAYA, after_time_off=absence)

    assert left(**FOUR_DAYS).value == left(start="2026-10-13", working_days=4).value == 96 + 20 - 32
    assert left(**FOUR_DAYS, half_days=["2026-10-14"]).value == 88
    assert left(working_days=3).value == 72
    assert "negative" in headline(left(working_days=13))
    assert left(start="2026-10-13").status == left().status == "clarify"
    submit(call, MAYA, **FOUR_DAYS)
    assert left(**FOUR_DAYS).value == 84 and "already requested" in left(**FOUR_DAYS).summary
    assert left(start="2026-10-13", end="2026-10-19").value == 76


def test_details_of_a_balance(call):
    def detail(person, kind, **more):
        return call("get_time_off_balance", person=person, detail=kind, **more)

    assert [detail(person, "carry_over").value for person in (MAYA, JONAS)] == [69.33, 0]
    assert detail(MAYA, "carry_over", after_time_off=FOUR_DAYS).value == 37.33
    capped = detail(MARCUS, "carry_over", on="2027-06-01").data  # 80 carried and 200 earned
    assert (capped["lost"]["hours"], capped["carried"]["hours"]) == (200, 80)
    capped = detail(MAYA, "carry_over", what_if={"weekly_hours": 20}).data  # 96 held, and 8 accruals of 1.67 withheld
    assert (capped["lost"]["hours"], capped["to_use"]["hours"]) == (56, 69.33)
    assert (detail(MAYA, "floating").value, detail(MAYA, "floating", on="2027-02-01").value) == (2, None)
    assert detail(MAYA, "used").value is None and "96 hours" in detail(MAYA, "used").summary


def test_days_abroad_after_a_trip(call):
    answer = call("get_days_abroad", person=MAYA, after_trip=FOUR_DAYS)
    assert (answer.value, answer.data["left"]) == (16, 14)
    assert "Ireland, 2 to 13 March" in answer.summary
    again = {"country": "PT", "start": "2026-07-06", "end": "2026-07-24"}
    assert call("get_days_abroad", person=JONAS, after_trip=again).value == 19
    long = {"start": "2026-10-05", "end": "2026-10-26"}
    assert "11 days over" in call("get_days_abroad", person=JONAS, after_trip=long).summary


def test_a_comparison_checks_and_audits_each_person(call):
    answer = call("compare_time_off_balances", people=["Jonas Weber", MAYA, OWEN])
    assert "Maya Rodriguez" in headline(answer) and "83 hours more than Jonas Weber" in headline(answer)
    assert [person.id for person in answer.people] == [JONAS, MAYA, OWEN]
    refused = call("compare_time_off_balances", who="manager", people=[MAYA, JONAS])
    assert refused.status == "refused" and "96" not in refused.model_dump_json()
    with call.company.state.read() as connection:
        assert connection.scalars(select(audit.c.subject).order_by(audit.c.id)).all()[-1] == f"{MAYA}, {JONAS}"
    assert call("compare_time_off_balances", people=[MAYA, "Maya Rodriguez"]).status == "clarify"


def test_several_or_contradictory_requests_are_asked_about(call):
    first, second = submit(call, MAYA, **FOUR_DAYS), submit(call, MAYA, start="2026-11-09")
    both = [f"Cancel request {first}", f"Cancel request {second}"]
    assert call("cancel_time_off", who=MAYA).choices == both
    assert call("cancel_time_off", who=MAYA, request_id=first, start="2026-11-09").choices == both
    assert call("cancel_time_off", who=MAYA, request_id=first, start="2026-10-14").status == "confirm"
    assert call("cancel_time_off", who="manager", request_id=first, person=TOMAS).status == "clarify"
    asked = call("decide_time_off", who="manager", approve=False, request_id=first, employee=TOMAS)
    assert (asked.status, asked.action, asked.choices) == ("clarify", None, [f"Decline request {first}"])
    assert call("cancel_time_off", who=TOMAS, request_id=first, start="2026-11-09").status == "refused"


@pytest.mark.parametrize("dates", [FOUR_DAYS, {"start": "2026-10-17", "end": "2026-10-18"}, {"start": "2026-10-13"}])
def test_a_time_off_check_always_reports_its_dates(call, dates):
    data = call("check_time_off", person=MAYA, **dates).data
    assert (data["start"], data["end"], data["half_days"]) == (dates["start"], dates.get("end"), [])


def test_remote_work_is_checked_as_if_the_improvement_plan_were_closed(shared_call):
    supposed = shared_call("check_remote_work", who=MARCUS, what_if={"plan_closed": True})
    assert (shared_call("check_remote_work", who=MARCUS).verdict, supposed.verdict) == ("not_allowed", "allowed")
    assert headline(supposed).startswith("Supposing no active improvement plan")
