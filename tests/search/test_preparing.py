"""Written questions: the file, `hrdesk prepare`, and its button."""

import json
import re

import pytest

from rag.handbook import Handbook
from rag.preparing import store, unprepared
from tests.support.child import run_hrdesk
from tests.support.model_servers import Fail, ModelServer, Say
from tests.support.served import PageClient, serving

SETTINGS = """format = 1
name = "Acme"

[search]
embedder = "none"

[[documents]]
match = "conduct.md"
readers = ["hr"]
"""


@pytest.fixture
def file(tmp_path):
    return tmp_path / "questions.jsonl"


@pytest.fixture
def handbook(policies, file):
    return Handbook(policies, file.parent / "index", "none", questions=file)


def left(handbook):
    handbook.refresh()
    return unprepared(handbook.index, {document.source for document in handbook.library.documents})


def test_a_written_question_steers_the_next_search(handbook, file, today):
    assert handbook.answer("where do my chits go?", today).passages == ()
    lines = [
        {"quote": "EXPENSE claims, within 45 days", "questions": ["when are my chits due?"]},
        {"quote": "in no document", "questions": ["where do my chits go?"]},
    ]
    file.write_text("".join(f"{json.dumps(line)}\n" for line in lines) + "{broken\n")
    handbook.refresh()
    answer = handbook.answer("where do my chits go?", today)
    assert answer.passages[0].quote == "Submit expense claims within 45 days of the purchase."
    assert "first line 3" in handbook.notice


def test_only_a_changed_passage_is_prepared_again_and_a_persons_line_stays(handbook, policies, file):
    own = '{"quote": "26 days of annual leave",  "questions": ["how many hols?"]}\n'
    file.write_text(own)
    waiting = left(handbook)
    assert not any("26 days" in chunk.text for chunk in waiting.values())
    store(handbook.index, file, {key: ["what of it?"] for key in waiting})
    assert left(handbook) == {}

    leave = policies / "leave.md"
    leave.write_text(leave.read_text().replace("a family member", "a close friend"))
    ((key, chunk),) = left(handbook).items()
    assert chunk.own_heading == "Bereavement"
    store(handbook.index, file, {key: ["my friend died"]})
    assert file.read_text().startswith(own) and file.read_text().count("\n") == len(waiting) + 1


def questions_for(most):
    def reply(request):
        numbers = re.findall(r"^\[(\d+)\]", request["messages"][-1]["content"], re.M)
        return Say("\n".join(f"{number}: what of it?" for number in numbers[:most]))

    return reply


@pytest.fixture
def model():
    server = ModelServer("openai")
    yield server
    server.close()


def test_the_command_keeps_what_it_got_and_the_button_goes_on_from_there(policies, file, model):
    root, environment = file.parent, model.environment | {"HRDESK_MODELS": model.name}
    (root / "workspace.toml").write_text(SETTINGS)
    model.play(questions_for(2))
    stopped = run_hrdesk("prepare", "--workspace", root, **environment)
    assert stopped.returncode != 0 and "2 of 5 passages prepared" in stopped.stderr
    assert "speakup" not in model.everything_received

    with serving(root, **environment) as served:
        client = PageClient(served.url)
        assert "Also send 3 passages" in client.call("show_preparing")
        model.play(Fail("too_large"), questions_for(40))
        assert "5 of 5 passages prepared" in client.call("prepare_policies")
        assert "26 days" not in model.everything_received and "speakup" not in model.everything_received
        model.play(questions_for(2))
        assert "7 of 8 passages prepared" in client.call("prepare_policies", restricted="on")
        model.play(Fail("daily_limit", 7200))
        assert "No model can go on" in client.call("prepare_policies", restricted="on")
    assert file.read_text().count("\n") == 7


def test_the_demo_ships_prepared(shared_call):
    assert shared_call("list_unprepared_passages", restricted=True).data["left"] == 0
