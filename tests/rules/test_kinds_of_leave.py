"""A firm in two countries with kinds of leave of its own. Every expected figure is worked by hand."""

import shutil
from contextlib import closing
from datetime import date
from functools import partial

import pytest

from core.identity import Identity
from core.workspace import Workspace
from mcp_server.company import Company
from mcp_server.door import Door
from tests.support.company import hrdesk
from tests.understanding.test_readings import check

HANDBOOK = """# Handbook

Document ID: HB

## 1 Leave

Privilege leave may not go below 0 days. You get 4 Recharge Days a year. Bereavement leave is 5 days for close family
and 2 days for others.

## 2 Benefits

Dental cover starts on the first of the month after 30 days. It is for those who work 30 hours a week.

## 3 Expenses

In Canada, hotels are paid up to $200 a night. In Britain they are paid up to £120 a night.
"""
RULES = """format: 1
time_off:
  label: Privilege leave
  synonyms: [PL]
  balance: {clause: HB#1, quote: may not go below 0 days}
leave_kinds:
  recharge:
    label: Recharge Days
    synonyms: [duvet day]
    allowance: {days: 4, clause: HB#1, quote: 4 Recharge Days a year}
  bereavement:
    label: Bereavement leave
    allowance:
      per: event
      clause: HB#1
      rows:
        - {case: close family, days: 5, quote: 5 days for close family}
        - {case: others, days: 2, quote: 2 days for others}
benefits:
  dental:
    label: dental cover
    eligible: {min_weekly_hours: 30, clause: HB#2, quote: 30 hours a week}
    service: {days: 30, starts: first-of-month, clause: HB#2, quote: first of the month after 30 days}
regions:
  canada:
    countries: [CA]
    calendars:
      toronto:
        country: CA
        subdivision: "ON"
        public_holidays: []
        company_days:
          - {name: Harvest Day, every_year: second Monday in October}
          - {name: Founders' Eve, every_year: 15 October, half: true}
    expenses:
      currency: CAD
      categories: {hotel: {cap: {per: night, clause: HB#3, rows: [{amount: 200, quote: up to $200 a night}]}}}
  britain:
    countries: [GB]
    calendars: {london: {country: GB}}
    expenses:
      currency: GBP
      categories: {hotel: {cap: {per: night, clause: HB#3, rows: [{amount: 120, quote: up to £120 a night}]}}}
"""
PEOPLE = """ID,Name,Country,Hire Date,Manager ID
T1,Ines Farrow,Canada,2020-01-06,
T2,Omar Voss,Canada,2026-08-13,T1
L1,Tess Ainsley,United Kingdom,2021-05-03,T1
"""
BALANCES = "ID,Privilege Leave,Recharge Days,Personal,TOIL (hours)\nT2,6,1,2,7:30\nL1,9,3,1,0\n"
TODAY = date(2026, 9, 14)


@pytest.fixture(scope="module")
def firm_root(tmp_path_factory):
    root = tmp_path_factory.mktemp("firm")
    (root / "policies").mkdir()
    settings = f'format = 1\ntoday = {TODAY}\n[search]\nembedder = "none"\n[defaults]\nweekly_hours = 40\n'
    files = {"policies/hb.md": HANDBOOK, "rules.yaml": RULES, "workspace.toml": settings}
    for name, text in (files | {"people.csv": PEOPLE, "time-off.csv": BALANCES}).items():
        (root / name).write_text(text, encoding="utf-8")
    for kind, flags in (("people", ()), ("time-off", ("--unit", "days"))):
        ran = hrdesk("import", kind, root / f"{kind}.csv", *flags, "--workspace", root)
        assert ran.code == 0, ran.err
    return root


@pytest.fixture
def firm(firm_root, tmp_path):
    door = Door(Company(Workspace.open(shutil.copytree(firm_root, tmp_path / "firm"))))

    def call(tool, /, who="T2", **arguments):
        return door.call(tool, arguments, Identity(who=who), from_app=True)

    call.root = tmp_path / "firm"
    with closing(door.company.state):
        yield call


def test_a_message_names_the_firms_own_kinds(firm):
    conversations = [
        [
            ("How many Recharge Days do I have left?", "get_time_off_balance kind=recharge"),
            ("and personal days?", "get_time_off_balance kind=personal"),
            ("what about privilege leave", "get_time_off_balance kind=None"),
        ],
        [
            ("Can I take a duvet day on 5 October?", "check_time_off kind=recharge start=2026-10-05"),
            ("book it", "request_time_off kind=recharge start=2026-10-05"),
        ],
        [("what's my TOIL balance", "get_time_off_balance kind=lieu")],
        [("Can I take 5 October off for personal reasons?", "check_time_off kind=None")],
        [("Can I take 5 to 6 October as bereavement leave?", "check_time_off kind=bereavement")],
        [("How many sick days do I have left?", "search_policies")],
    ]
    for turns in conversations:
        check(turns, partial(firm, "link_question"))


def test_a_booking_is_charged_to_its_kind_and_blocks_every_other(firm):
    preview = firm("request_time_off", start="2026-10-05", end="2026-10-05", kind="duvet day")
    assert "1 day of Recharge Days" in preview.summary
    assert firm("confirm_action", action_id=preview.action.id).status == "answered"
    left = {kind: firm("get_time_off_balance", on="2026-10-06", kind=kind).data["days"] for kind in ("PL", "recharge")}
    assert left == {"PL": 6, "recharge": 0}
    assert "overlaps" in firm("check_time_off", start="2026-10-05", end="2026-10-05").summary
    assert firm("check_time_off", start="2026-10-06", end="2026-10-06", kind="recharge").verdict == "not_allowed"
    assert firm("check_time_off", start="2027-01-05", end="2027-01-08", kind="recharge").verdict == "allowed"


def test_an_allowance_for_each_event_gives_a_verdict_only_where_every_case_agrees(firm):
    checked = [firm("check_time_off", start="2026-11-02", working_days=n, kind="bereavement") for n in (2, 4, 6)]
    assert [each.verdict for each in checked] == ["allowed", None, "not_allowed"]
    assert "fits only for close family" in checked[1].summary


def test_each_region_has_its_calendar_and_currency(firm):
    week = {"start": "2026-10-12", "end": "2026-10-16"}
    assert firm("check_time_off", **week).data["working_days"] == 3.5
    british = firm("check_time_off", who="L1", **week)
    assert british.data["working_days"] == 5 and "only national holidays" in british.summary
    claims = [firm("check_expense", who=who, category="hotel", amount=150) for who in ("T2", "L1")]
    assert [each.verdict for each in claims] == ["allowed", "not_allowed"]
    checked = hrdesk("rules", "check", "--workspace", firm.root)
    assert checked.code == 1 and "GB in rules.yaml names no `subdivision`" in checked.out + checked.err


def test_a_benefit_starts_on_the_first_of_the_month_and_a_default_is_named(firm):
    before, on_the_day = (firm("check_benefit", benefit="dental", on=on) for on in ("2026-09-30", "2026-10-01"))
    assert (before.verdict, on_the_day.verdict) == ("not_allowed", "allowed")
    assert "Assumed for Omar Voss: 40 hours a week" in on_the_day.summary


def test_balances_and_requests_need_no_rules(firm):
    (firm.root / "rules.yaml").unlink()
    check(
        [("How many recharge days have I got left?", "get_time_off_balance kind=recharge")],
        partial(firm, "link_question"),
    )
    for start, kind in (("2026-10-05", None), ("2026-10-06", "personal")):
        preview = firm("request_time_off", start=start, end=start, kind=kind)
        assert "not checked against the policy" in preview.summary
        request = firm("confirm_action", action_id=preview.action.id).data["request_id"]
        decision = firm("decide_time_off", who="T1", request_id=request, approve=True)
        assert "is approved" in firm("confirm_action", who="T1", action_id=decision.action.id).summary
    left = {kind: firm("get_time_off_balance", on="2026-10-07", kind=kind).data["days"] for kind in (None, "personal")}
    assert left == {None: 5, "personal": 1}
