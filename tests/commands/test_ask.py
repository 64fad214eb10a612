import json
import os
import subprocess
import sys

import pytest

from tests.support.child import ROOT, json_lines, run_hrdesk

FIELDS = {"id", "answer_id", "conversation", "status", "text", "value", "verdict", "checks", "alternatives", "action"}
FIELDS |= {"chart", "attachments", "table", "citations", "explanation", "trace"}


def test_the_answer_has_every_field_and_a_folder_cannot_shadow_a_package(demo_copy, tmp_path):
    (tmp_path / "rag").mkdir()
    (tmp_path / "rag" / "__init__.py").write_text("raise SystemExit('shadowed')")
    answer = json.loads(
        run_hrdesk("ask", "when is payday?", "--json", "--workspace", demo_copy.root, cwd=tmp_path).stdout
    )
    assert set(answer) >= FIELDS
    assert set(answer["citations"][0]) == {
        "id",
        "document",
        "section",
        "source",
        "page",
        "quote",
        "scanned",
        "applies_to",
    }
    assert (answer["status"], answer["trace"]["provider"]) == ("answered", "planner")


def test_a_batch_answers_every_line_in_order_and_leaves_the_demo_as_it_was(demo_copy, tmp_path):
    lines = [
        json.dumps({"id": 1, "question": "PTO balance of Maya Rodriguez", "conversation": "a"}),
        "",
        json.dumps({"id": 2, "question": "and Jonas Weber?", "conversation": "a"}),
        json.dumps({"id": 3, "question": "my balance?", "as": "employee", "today": "2026-09-15"}),
        json.dumps({"id": 4, "question": "what is Maya's salary?"}),
        json.dumps({"id": 5}),
        "not JSON",
    ]
    batch = tmp_path / "batch.jsonl"
    batch.write_text("\r\n".join(lines), encoding="utf-16")
    ran = run_hrdesk("ask", "--batch", batch, "--workspace", demo_copy.root)
    answers = json_lines(ran.stdout)
    assert ran.returncode == 0
    assert [(a["id"], a["status"], a["value"]) for a in answers] == [
        (1, "answered", 96),
        (2, "answered", 13),
        (3, "answered", 102.67),
        (4, "refused", None),
        (5, "error", None),
        (None, "error", None),
    ]
    assert "Line 6 cannot be read. question" in ran.stderr
    assert not (demo_copy.root / "state.sqlite").exists()


def test_a_folder_that_is_no_workspace_is_named(tmp_path):
    ran = run_hrdesk("ask", "hello", "--workspace", tmp_path)
    assert (ran.returncode, ran.stdout) == (1, "")
    assert "hrdesk init" in ran.stderr


def test_without_a_terminal_nothing_is_confirmed(demo_copy):
    ran = run_hrdesk("ask", "open a ticket about my badge", "--workspace", demo_copy.root)
    assert "Nothing was done" in ran.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
@pytest.mark.parametrize(("typed", "said"), [(b"y\n", "Ticket 1 is open"), (b"\n", "Nothing was done")])
def test_a_terminal_is_asked_to_confirm(demo_copy, typed, said):
    keyboard, terminal = os.openpty()
    os.write(keyboard, typed)
    command = [sys.executable, "-m", "cli", "ask", "open a ticket about my badge", "--workspace", demo_copy.root]
    ran = subprocess.run(command, cwd=ROOT, stdin=terminal, capture_output=True, text=True)
    os.close(keyboard)
    os.close(terminal)
    assert said in ran.stdout
