"""The embedding process uses the cores that it may, and they change nothing in what it stores."""

import numpy as np
import pytest

from rag import embedding_job
from rag.embedding import Embedding
from rag.encoder import DEFAULT_MODEL, Encoder, ModelCard


@pytest.mark.parametrize(
    ("quota", "threads"), [("10000 100000", 1), ("150000 100000", 2), ("max 100000", 4), (None, 4)]
)
def test_threads_stay_within_a_containers_quota(tmp_path, monkeypatch, quota, threads):
    monkeypatch.setattr("os.sched_getaffinity", lambda process: set(range(16)), raising=False)
    if quota:
        (tmp_path / "cpu.max").write_text(quota + "\n")
    assert embedding_job.thread_count(tmp_path / "cpu.max") == threads


def test_threads_store_what_one_text_at_a_time_gives(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(embedding_job, "thread_count", lambda: 4)
    monkeypatch.setattr(embedding_job, "_REPORT_EVERY", 8)
    chunks, sentences = ["Leave", "Pay and payroll"], [f"Take {days} days" + " off" * (days % 5) for days in range(18)]
    embedding_job.run(DEFAULT_MODEL, {str(tmp_path / "stored.npz"): (chunks, sentences)})
    read = Encoder(ModelCard.find(DEFAULT_MODEL)).read
    stored, expected = Embedding.load(tmp_path / "stored.npz"), Embedding.of(map(read, chunks), map(read, sentences))
    for part in ("chunks", "signs", "bounds"):
        np.testing.assert_array_equal(getattr(stored, part), getattr(expected, part))
    assert capsys.readouterr().out.split() == ["0", "10", "50", "90"]
