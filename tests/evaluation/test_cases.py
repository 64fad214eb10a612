"""Case files, and the demo's own labels against the references."""

import json
from datetime import date

import pytest

from core.errors import UserError
from core.workspace import Workspace
from evaluation.scoring.cases import DEMO_CASES, load_cases, of_kinds, with_their_threads
from evaluation.scoring.expected import with_reference_figures
from mcp_server.tools.registry import all_tools

LINE = {"id": 1, "question": "When is payday?", "expect": "answered"}


def saved(tmp_path, *lines, encoding="utf-8"):
    file = tmp_path / "cases.jsonl"
    file.write_bytes("\r\n\r\n".join(json.dumps(LINE | line) for line in lines).encode(encoding))
    return [file]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_on_windows_is_read(tmp_path, encoding):
    first, second = load_cases(saved(tmp_path, {}, {"id": 2, "today": "2026-01-31"}, encoding=encoding))
    assert (first.id, first.who, first.expect, second.today) == ("1", "hr", ["answered"], date(2026, 1, 31))


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ({"id": 1}, "used twice"),
        ({"expect": "fine"}, "expect"),
        ({"expect": []}, "expect"),
        ({"excludes": ["("]}, "not a regular expression"),
        ({"evidence": [{"phrase": "..."}]}, "evidence"),
        ({"value": "NaN"}, "value"),
    ],
)
def test_a_bad_line_is_named(tmp_path, line, said):
    with pytest.raises(UserError, match=f"cases.jsonl, line 3.*{said}"):
        load_cases(saved(tmp_path, {}, {"id": 2} | line))


def test_a_misspelt_field_is_not_passed_over_in_silence(tmp_path):
    warnings = []
    load_cases(saved(tmp_path, {"exclude": ["96"]}), warnings.append)
    assert "no field called exclude" in warnings[0]


def test_a_category_brings_its_conversations_along(tmp_path):
    lines = [{"kind": "a", "conversation": 7}, {"id": 2, "kind": "a"}, {"id": 3, "kind": "b", "conversation": 7}]
    cases = load_cases(saved(tmp_path, *lines))
    assert [case.id for case in with_their_threads(of_kinds(cases, ["b"]), cases)] == ["1", "3"]
    with pytest.raises(UserError, match="The categories are a and b"):
        of_kinds(cases, ["c"])


def test_the_demos_stored_figures_still_agree_with_the_reference(demo_root):
    cases = [case for case in load_cases([DEMO_CASES]) if case.reference]
    assert len(cases) >= 40
    for stored, fresh in zip(cases, with_reference_figures(cases, Workspace.open(demo_root)), strict=True):
        assert stored.value == pytest.approx(fresh.value, abs=1e-3), stored.id
        assert stored.rows == pytest.approx(fresh.rows, abs=1e-3), stored.id


def test_the_demos_cases_are_sound():
    warnings = []
    cases = load_cases([DEMO_CASES], warnings.append)
    assert not warnings
    assert {call.tool for case in cases for call in case.calls} <= set(all_tools())
    alone = [(case.who, case.question.casefold()) for case in cases if not case.conversation]
    assert len(set(alone)) == len(alone)
