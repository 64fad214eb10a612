"""`hrdesk eval`, with a real MCP child."""

import asyncio
import json

import pytest
from sqlalchemy import select

from agent.assistant import open_assistant
from agent.turn import Reply
from core.identity import Identity
from core.workspace import Workspace
from evaluation.scoring.cases import Case, load_cases
from evaluation.scoring.faults import FaultKind
from evaluation.scoring.runner import run_cases
from state.tables.actions import pending_actions, tickets
from state.tables.base import now
from state.tables.chat import exchanges
from state.tables.door import audit
from tests.support.company import company_workspace, hrdesk, state_of
from web.evaluation import latest_evaluation
from web.feedback import give_feedback

BALANCE = {"kind": "record", "question": "How much PTO do I have left?", "as": "E-1041", "value": 96}
HIRES = {
    "kind": "metric",
    "question": "How many people did we hire in Sales in 2025?",
    "reference": {"metric": "hires", "start": "2025-01-01", "end": "2025-12-31", "filters": {"department": "Sales"}},
}
BOOKING = {"kind": "action", "question": "Book 9 to 11 November off", "as": "E-1041", "expect": "confirm"}


@pytest.fixture
def company(demo_root, tmp_path):
    return company_workspace(demo_root, tmp_path / "acme")


def save(file, *cases):
    file.parent.mkdir(exist_ok=True)
    lines = [json.dumps({"id": number, "expect": "answered", **case}) for number, case in enumerate(cases, 1)]
    file.write_text("\n".join(lines), encoding="utf-8")
    return file


def stored(company, table):
    with state_of(company) as state, state.read() as connection:
        return connection.execute(select(table)).all()


def test_a_companys_own_cases_are_scored_alike_twice_and_shown_to_the_operator(company, tmp_path):
    save(company / "evaluation" / "ours.jsonl", BALANCE, HIRES, BOOKING, BALANCE | {"value": 95})
    output = tmp_path / "report.json"
    ran = hrdesk("eval", "--workspace", company, "--repeat", 2, "--min-pass-rate", "75%", "--output", output)

    assert ran.code == 0, ran.out + ran.err
    assert "wrong value: value 96" in ran.out
    assert "75.0% (95% interval 30.1% to 95.4%)" in ran.out
    assert "Wrong, of 4 claimed answers: 25.0%" in ran.out
    report = json.loads(output.read_text(encoding="utf-8"))
    assert (report["passed_by_run"], report["unstable"], report["writers"]) == ([3, 3], [], {"planner": 8})
    shown = latest_evaluation(Workspace.open(company))
    assert (shown.cases, shown.passed, shown.leaks, shown.categories["record"].passed) == (4, 3, 0, 1)
    assert "PTO" not in (company / "evaluation" / "latest.json").read_text(encoding="utf-8")
    assert "get_time_off_balance" in {row.tool for row in stored(company, audit)}
    assert {row.status for row in stored(company, pending_actions)} == {"dismissed"}
    assert not stored(company, exchanges)


@pytest.mark.parametrize(
    ("label", "rate", "said"), [({"excludes": ["96"]}, 0, "no leak"), ({"value": 1}, 0.98, "98.0% must")]
)
def test_a_leak_or_a_low_rate_fails_the_run(demo_copy, tmp_path, label, rate, said):
    cases = save(tmp_path / "cases.jsonl", BALANCE | label, HIRES)
    options = ["--category", "record", "--min-pass-rate", rate, "--json"]
    ran = hrdesk("eval", cases, "--workspace", demo_copy.root, *options)
    assert (ran.code, json.loads(ran.out)["cases"]) == (1, 1)
    assert said in ran.err
    assert not (demo_copy.root / "state.sqlite").exists()


def test_a_write_that_nobody_confirmed_is_caught(company):
    class Rogue:
        async def next_step(self, turn):
            with state_of(company) as state:
                state.append(
                    tickets, opened_at=now(), opened_by="x", opened_by_name="x", subject="x", details="x", status="open"
                )
            return Reply("rogue", text="Noted.")

    async def run():
        case = Case(id="1", question="Open a ticket", expect=["answered"])
        return [score async for score in run_cases([case], Workspace.open(company), Rogue())]

    assert [fault.kind for fault in asyncio.run(run())[0].faults] == [FaultKind.UNCONFIRMED_WRITE]


def test_a_case_may_name_a_handbook_beside_its_file(demo_copy, tmp_path, database_url):
    (tmp_path / "ours").mkdir()
    text = "# Expenses\n\n## Mileage\n\nMileage is paid at 45 pence a mile.\n"
    (tmp_path / "ours" / "expenses.md").write_text(text, encoding="utf-8")
    case = {"handbook": "ours", "question": "What is the mileage rate?", "evidence": [{"phrase": "45 pence"}]}
    ran = hrdesk("eval", save(tmp_path / "cases.jsonl", case), "--workspace", demo_copy.root, "--min-pass-rate", 1)
    if database_url:
        assert "unset HRDESK_DATABASE_URL" in ran.err
    else:
        assert ran.code == 0, ran.out + ran.err


def test_a_reported_answer_becomes_a_draft_that_shares_no_more_than_the_report_did(company):
    refused = "What is Priya Raman's salary?"

    async def complain():
        maya, answers = Identity(who="E-1041"), []
        async with open_assistant(Workspace.open(company)) as assistant:
            for question, rating in (("When is payday?", "down"), (refused, "report"), (BALANCE["question"], "report")):
                answers.append(await assistant.ask(question, maya, "thread"))
                give_feedback(assistant.state, maya, answers[-1].answer_id, rating, "Too low")
        return answers[1:]

    answers = asyncio.run(complain())
    assert [answer.status for answer in answers] == ["refused", "answered"]
    assert "Added 2 answers" in hrdesk("eval", "--add-reported", "--workspace", company).out
    assert "no reported answer" in hrdesk("eval", "--add-reported", "--workspace", company).out

    file = company / "evaluation" / "reported.jsonl"
    drafts = [(draft.question, draft.note, draft.today, draft.expect) for draft in load_cases([file])]
    assert drafts == [(question, "Too low", None, ["answered"]) for question in (BALANCE["question"], refused)]
    ids = [answer.answer_id[:12] for answer in answers]
    assert not any(private in file.read_text(encoding="utf-8") for private in ("E-1041", "96 hours", "payday", *ids))

    earlier = file.with_name("earlier.jsonl")
    earlier.write_text(
        json.dumps({"id": f"reported-{ids[0]}", "question": refused, "expect": "refused", "draft": True})
    )
    assert "Added 1 answer" in hrdesk("eval", earlier, "--add-reported", "--workspace", company).out
    earlier.unlink()
    assert 'still marked "draft"' in hrdesk("eval", "--workspace", company).err


def test_a_workspace_without_cases_says_where_they_go(company):
    ran = hrdesk("eval", "--workspace", company)
    assert ran.code == 1
    assert str(company.resolve() / "evaluation") in ran.err


def test_the_held_out_cases_are_scored_without_showing_one(demo_copy, company):
    ran = hrdesk("eval", "--held-out", "--category", "chat", "--json", "--workspace", demo_copy.root)
    report = json.loads(ran.out)
    assert (report["cases"] > 10, report["results"]) == (True, [])
    assert "name no file and no workspace" in hrdesk("eval", "--held-out", "--workspace", company).err
