import json
import sqlite3
from collections import Counter
from contextlib import closing
from pathlib import Path

import pytest
from alembic import command
from alembic.config import Config
from sqlalchemy import create_engine

import state.migrations
from evaluation.guidance.rewordings import outcomes
from state.database import State
from tests.support.company import hrdesk
from web.feedback import recent_remarks, reports_for_hr

MOVING = {"question": "Do we get time off for moving house?", "clause_id": "LV#2"}
PETS = {"question": "Do we offer pet insurance?", "answer": "No, <b>not</b> yet.\nWe review it in 2027."}


def is_approved(result):
    return "approved" in result.data


def test_a_rewording_gets_the_answer_and_a_near_miss_does_not(at_brill):
    at_brill("approve_answer", **PETS)
    found = at_brill("search_policies", query="is there pet insurance here")
    assert found.status == "answered"
    assert "No, \\<b>not\\</b> yet." in found.summary
    assert "Approved by the operator (hr) on 12 September 2026" in found.summary
    assert not is_approved(at_brill("search_policies", query="do we offer life insurance"))
    offered = at_brill("search_policies", query="how much does pet insurance cost")
    assert (offered.status, offered.suggestions) == ("abstained", [PETS["question"]])


def test_it_is_suspended_while_its_clause_differs(at_brill, brill):
    answer_id = at_brill("approve_answer", **MOVING).data["id"]
    file, ask = brill.policies / "leave.md", lambda: at_brill("search_policies", query=MOVING["question"])
    file.write_text(file.read_text().replace("25 days", "26 days"))
    assert is_approved(ask())
    assert [citation.id for citation in ask().citations] == ["LV#2"]

    file.write_text(file.read_text().replace("one paid", "one unpaid"))
    assert not is_approved(ask())
    [listed] = at_brill("list_approved_answers").data["answers"]
    assert listed["status"] == "suspended"
    assert ("added", "unpaid") in listed["edits"][0]

    at_brill("approve_answer", replaces=answer_id, **MOVING)
    assert is_approved(ask())
    assert "one unpaid day" in ask().summary
    at_brill("withdraw_answer", answer_id=answer_id)
    assert not is_approved(ask())
    assert [each["status"] for each in at_brill("list_approved_answers").data["answers"]] == ["withdrawn"]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"answer": " "}, "Pick a clause"),
        ({"answer": "x" * 1201}, "1,201 characters"),
        ({"question": "Can I?"}, "names no subject"),
        ({"clause_id": "LV#9"}, "LV#9"),
        ({"replaces": "gone"}, "no approved answer"),
        ({"wordings": ["do we get time off for moving house"]}, "already has an approved answer"),
        ({"question": "My boss keeps harassing me"}, "a person must handle"),
    ],
)
def test_bad_input_names_its_cause_and_stores_nothing(at_brill, change, cause):
    at_brill("approve_answer", **MOVING)
    assert cause in at_brill("approve_answer", **PETS | change).summary
    assert len(at_brill("list_approved_answers").data["answers"]) == 1


def test_a_visitor_to_the_demo_changes_only_their_own_copy(call):
    assert {each["status"] for each in call("list_approved_answers").data["answers"]} == {"active"}
    call("withdraw_answer", visitor="a", answer_id="parcels")
    call("approve_answer", visitor="a", **PETS)
    questions = (PETS["question"], "can I get a package sent to work")
    got = {
        v: [is_approved(call("search_policies", who="employee", visitor=v, query=q)) for q in questions] for v in "ab"
    }
    assert got == {"a": [True, False], "b": [False, True]}


def test_it_is_restored_from_a_backup_and_is_an_evaluation_case(at_brill, brill, tmp_path):
    at_brill("approve_answer", **PETS, wordings=["Can I insure my rabbit?"])
    at_brill("approve_answer", **MOVING)
    at_brill("approve_answer", question="Will you water my plants?", answer="No.")  # read alone, it is off topic
    assert hrdesk("backup", tmp_path / "b.zip", "--workspace", brill.root).code == 0
    assert hrdesk("restore", tmp_path / "b.zip", tmp_path / "back").code == 0
    report = json.loads(hrdesk("eval", "--json", "--workspace", tmp_path / "back").out)
    assert [result for result in report["results"] if not result["passed"]] == []
    assert report["categories"]["approved"]["passed"] == 4


def test_the_first_releases_state_opens_and_its_reports_stay_with_the_operator(tmp_path):
    engine = create_engine(f"sqlite:///{tmp_path / 'state.sqlite'}")
    with engine.begin() as connection:
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", str(Path(state.migrations.__file__).parent))
        command.upgrade(config, "0001")
    engine.dispose()
    answer = json.dumps({"trace": {"steps": [{"name": "search_policies"}]}})
    with closing(sqlite3.connect(tmp_path / "state.sqlite")) as old, old:
        old.execute(
            "INSERT INTO exchanges VALUES (1, 'a', '2026-01-01', '', 'o', 'c', 'Why?', 'related', 1, ?, '{}')", [answer]
        )
        old.execute("INSERT INTO feedback VALUES ('a', '2026-01-01 00:00:00', 'report', 'Wrong')")
    with closing(State(tmp_path / "state.sqlite")) as opened:
        assert [remark.question for remark in recent_remarks(opened, "")] == ["Why?"]
        assert reports_for_hr(opened, "") == []


def test_the_measured_rates_hold(shared_call):
    counts = Counter(found[:2] for found in outcomes(shared_call.company.handbook().index, "tuning"))
    assert counts["near misses", "given"] <= 2
    assert counts["rewordings", "given"] >= 90
