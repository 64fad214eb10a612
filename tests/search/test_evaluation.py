import json
from pathlib import Path

import numpy as np
import pytest

from evaluation.retrieval import ablation
from evaluation.retrieval.cases import SearchCase, plain
from evaluation.retrieval.fitting import HYBRID, WORDS, fit_softmax
from evaluation.retrieval.scores import outcome
from rag.search import SearchResult
from rag.weights import WEIGHTS_FILE


def test_fitting_recovers_known_odds():
    rows = np.array([[1.0], [0.0]])
    groups = [(rows, np.array([right, not right])) for right in [True, True, True, False]]
    assert fit_softmax(groups, penalty=0) == pytest.approx([np.log(3)], abs=1e-3)


@pytest.mark.parametrize(("mode", "shape"), [("hybrid", HYBRID), ("words", WORDS)])
def test_the_shipped_weights_come_from_the_calibration_as_it_stands(mode, shape):
    stored = json.loads(WEIGHTS_FILE.read_text())[mode]
    assert (list(stored["ranking"]), list(stored["confidence"])) == (list(shape.ranking), list(shape.confidence))
    assert stored["answer_from"] == shape.answer_from


@pytest.mark.parametrize(
    ("status", "phrase", "expected"),
    [
        ("answered", "26 days", "outright"),
        ("related", "26 days", "hedged"),
        ("answered", "6 days", "wrong"),
        ("related", "6 days", "missed"),
        ("answered", None, "wrong"),
    ],
)
def test_a_finding_is_scored_by_its_quotes(ask, status, phrase, expected):
    case = SearchCase("1", "annual leave", Path(), (plain(phrase),) if phrase else ())
    assert outcome(case, SearchResult(status, ask("POL-7#1.1").shown)) == expected


def test_the_ablation_uses_written_questions_only_when_given_a_folder_of_them(monkeypatch, tmp_path):
    def questions_used(*options):
        scored = []
        monkeypatch.setattr(ablation, "variants", lambda cases: scored.extend(cases) or [])
        monkeypatch.setattr("sys.argv", ["ablation", *options])
        ablation.main()
        return {case.questions for case in scored if case.folder.name == "saint-orrin"}

    (tmp_path / "saint-orrin.jsonl").touch()
    assert questions_used() == {None}
    assert questions_used("--prepared", str(tmp_path)) == {tmp_path / "saint-orrin.jsonl"}
    with pytest.raises(SystemExit):
        questions_used("--prepared", str(tmp_path / "missing"))
