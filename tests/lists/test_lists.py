"""What a list holds, says and refuses."""

import pytest

from tests.lists.test_against_one_person import rows_of
from tests.support.company import MAYA

OCTOBER = {"start": "2026-10-01", "end": "2026-10-31"}
TOMAS = "E-1120"


def done(call, tool, who, **arguments):
    return call("confirm_action", who=who, action_id=call(tool, who=who, **arguments).action.id)


def test_a_teammate_sees_approved_days_within_the_period_and_nothing_else(call):
    done(call, "request_time_off", TOMAS, start="2026-10-29", end="2026-11-02")
    away = [{"fact": "away", **OCTOBER}]

    assert call("list_people", who="employee", facts=away).value == 0
    assert (
        rows_of(call("list_people", who="manager", facts=away))[TOMAS]["Away"]
        == "29 October to 2 November 2026 (pending)"
    )
    balance = call("list_people", who="manager", facts=[{"fact": "balance", "end": "2026-11-30"}])
    assert rows_of(balance)[TOMAS]["Balance (hours)"] == call("get_time_off_balance", who=TOMAS, on="2026-11-30").value

    done(call, "decide_time_off", "manager", approve=True, employee=TOMAS)
    assert call("list_people", who="employee", facts=away).table.rows == [
        ["Tomas Silva", "29 to 30 October 2026", 2, TOMAS]
    ]
    assert call("list_people", who="employee", facts=[{**away[0], "negate": True}]).value == 7
    back = call("list_people", who="employee", facts=[{"fact": "back", "start": "2026-11-01", "end": "2026-11-06"}])
    assert rows_of(back)[TOMAS]["First day back"] == "2026-11-03"
    for kind in ("sick leave", "long leave", "pending", "vacation"):
        assert call("list_people", who="employee", facts=[{**away[0], "of": kind}]).status == "refused"
    assert call("list_people", who="employee", facts=away, filters={"work_mode": ["remote"]}).status == "refused"


@pytest.mark.parametrize("day", ["2026-09-11", "2026-09-12"], ids=["Friday", "Saturday"])
def test_long_leave_is_listed_without_its_reason(shared_call, day):
    listed = shared_call("list_people", facts=[{"fact": "away", "of": "long leave", "end": day}])
    assert listed.value == shared_call("get_metric", metric="on_leave", end=day).value
    assert "medical" not in listed.model_dump_json() and "parental" not in listed.model_dump_json()


def test_a_long_list_stops_at_200_rows_and_says_so(shared_call):
    listed = shared_call("list_people", filters={"department": ["sales"]})
    assert listed.value == shared_call("get_metric", metric="headcount", filters={"department": ["Sales"]}).value
    assert (len(listed.table.rows), listed.summary.count("| E-") + listed.summary.count("| C-")) == (200, 25)
    assert f"there are {listed.value - 200} more" in listed.summary


@pytest.mark.parametrize(("fact", "metric"), [("started", "hires"), ("left", "exits")])
def test_starters_and_leavers_are_those_that_the_metrics_count(shared_call, fact, metric):
    given = {"filters": {"department": ["Product"]}}
    period = {"start": "2024-01-01", "end": "2024-06-30"}
    listed = shared_call("list_people", facts=[{"fact": fact, **period}], **given)
    assert listed.value == shared_call("get_metric", metric=metric, **period, **given).value


@pytest.mark.parametrize(
    ("facts", "names"),
    [
        ([{"fact": "service", "less_than": 6, "unit": "months"}], ["Tomas Silva"]),
        ([{"fact": "service", "exactly": 4}], ["Maya Rodriguez"]),
        ([{"fact": "anniversary", "exactly": 6, "unit": "months", "end": "2026-12-01"}], ["Tomas Silva"]),
        ([{"fact": "anniversary", "exactly": 5, "start": "2027-01-01", "end": "2027-12-31"}], ["Maya Rodriguez"]),
        ([{"fact": "balance", "at_least": 12, "at_most": 12, "unit": "days"}], ["Maya Rodriguez"]),
        ([{"fact": "balance", "more_than": 96, "less_than": 96.01}], []),
        (
            [{"fact": "trips", "country": "Ireland", "end": "2026-03-13"}, {"fact": "service", "exactly": 4}],
            ["Maya Rodriguez"],
        ),
        ([{"fact": "eligible", "of": "work abroad", "negate": True}], ["Tomas Silva"]),
        ([{"fact": "becomes_eligible", "of": "remote"}], ["Tomas Silva"]),
    ],
)
def test_thresholds_on_the_managers_team(shared_call, facts, names):
    listed = shared_call("list_people", who="manager", facts=facts)
    assert (listed.status, [row["Name"] for row in rows_of(listed).values()]) == ("answered", names)


def test_time_taken_is_what_the_one_person_answer_has_on_record(shared_call):
    listed = shared_call("list_people", who="executive", facts=[{"fact": "taken"}], order="highest", limit=3)
    assert "only from 9 February 2026" in listed.summary
    for person_id, row in rows_of(listed).items():
        own = shared_call("get_time_off_balance", person=person_id, detail="used").summary
        assert f"Those on record come to {row['Taken (hours)']} hours" in own


def test_no_list_tells_who_has_a_visa_or_an_improvement_plan_by_the_way(shared_call):
    trip = {"fact": "eligible", "country": "Portugal", "start": "2027-01-11", "end": "2027-01-15"}
    abroad = shared_call("list_people", who="manager", facts=[trip])
    assert rows_of(abroad)[TOMAS] == rows_of(abroad)[MAYA] | {"Name": "Tomas Silva", "Id": TOMAS}
    remote = {"fact": "eligible", "of": "remote"}
    assert "E-1055" not in rows_of(shared_call("list_people", facts=[remote | {"negate": True}], leader="E-1055"))
    eligible = shared_call("list_people", facts=[remote], people=["E-1055", MAYA])
    assert eligible.table.columns == ["Name", "Department", "Office", "Id"] and eligible.value == 2
    assert "improvement plans aside" in eligible.headline
    assert TOMAS in rows_of(shared_call("list_people", facts=[{"fact": "visa", "of": "h1b"}], leader="E-1007"))


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        ({}, "refused", "in bulk"),
        ({"facts": [{"fact": "balance"}], "without": {"office": ["Dublin"]}}, "refused", "in bulk"),
        ({"filters": {"gender": ["Female"]}}, "refused", "personal traits"),
        ({"without": {"exit_reason": ["Pay"]}, "facts": [{"fact": "left"}]}, "refused", "exit reason"),
        ({"filters": {"salary": ["90000"]}}, "refused", "never narrowed by pay"),
        ({"filters": {"office": ["Paris"]}}, "abstained", "no office called"),
        ({"facts": [{"fact": "visa", "more_than": 1}]}, "error", "cannot take a threshold"),
        ({"facts": [{"fact": "balance", "unit": "years", "at_most": 1}]}, "error", "in years"),
        ({"facts": [{"fact": "balance", **OCTOBER}]}, "error", "only one day"),
        ({"facts": [{"fact": "reports", "end": "2024-01-01"}]}, "error", "a date"),
        ({"facts": [{"fact": "away", "start": "2026-10-02", "end": "2026-10-01"}]}, "clarify", "ends before"),
        ({"facts": [{"fact": "balance", "end": "9999-12-31"}]}, "clarify", "years from today"),
        ({"facts": [{"fact": "balance", "end": "2026-01-01"}], "leader": "E-1007"}, "abstained", "a later day"),
        ({"facts": [{"fact": "eligible", "of": "pet insurance"}], "leader": "E-1007"}, "abstained", "No rule"),
    ],
)
def test_what_a_list_cannot_do_is_said(shared_call, arguments, status, words):
    listed = shared_call("list_people", **arguments)
    assert (listed.status, listed.table) == (status, None)
    assert words in listed.summary


def test_a_grant_for_one_department_lists_that_department(demo_copy):
    from core.identity import Identity
    from core.workspace import Workspace
    from mcp_server.company import Company
    from mcp_server.door import Door

    with (demo_copy.root / "workspace.toml").open("a", encoding="utf-8") as settings:
        settings.write(f'\n[[grants]]\nholder = "{MAYA}"\nrole = "hr"\ndepartment = "Finance"\n')
    door = Door(Company(Workspace.open(demo_copy.root)))

    def listed(**arguments):
        return door.call("list_people", {"facts": [{"fact": "visa"}], **arguments}, Identity(who=MAYA))

    assert listed().table == listed(filters={"department": ["Finance"]}).table is not None
    assert {listed(filters={"office": ["Austin"]}).status, listed(leader="me").status} == {"refused"}
    door.company.state.close()


def test_hr_lists_the_tickets(call):
    for who, subject in ((MAYA, "Badge"), ("E-1055", "Payslip"), (TOMAS, "Desk")):
        done(call, "open_ticket", who, subject=subject)
    call("update_ticket", ticket_id=3, status="closed")

    def subjects(**arguments):
        table = call("list_hr_tickets", **arguments).table
        return [row[1] for row in table.rows] if table else []

    assert subjects() == ["Badge", "Payslip"]
    assert subjects(status="any", departments=["engineering"], order="lowest") == ["Desk", "Badge"]
    assert subjects(older_than_days=1) == []


@pytest.mark.parametrize("who", [MAYA, "E-1055", "E-1088", "E-1099"])
@pytest.mark.parametrize("size", [{}, {"working_days": 3}])
def test_suggested_dates_pass_the_check(shared_call, who, size):
    suggested = shared_call("suggest_time_off", who=who, earliest="2026-10-01", latest="2026-11-30", **size)
    assert suggested.alternatives
    for option in suggested.alternatives:
        assert shared_call("check_time_off", who=who, **option.request).verdict == option.verdict


def test_a_week_with_holidays_comes_first_and_a_contractor_is_told_why_there_is_none(shared_call):
    november = {"earliest": "2026-11-01", "latest": "2026-11-30"}
    assert shared_call("suggest_time_off", who=MAYA, **november).headline.startswith("**23 to 25 November 2026**")
    none = shared_call("suggest_time_off", who="C-2003", **november)
    assert not none.alternatives and "contractors are not eligible" in none.summary
