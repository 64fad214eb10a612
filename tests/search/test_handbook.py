"""Search follows the files, and says when it is weakened."""

import socket

import pytest

from rag.handbook import Handbook


def quotes(handbook, question, today):
    handbook.refresh()
    return " ".join(excerpt.quote for excerpt in handbook.answer(question, today).passages)


@pytest.fixture
def by_words(policies, tmp_path):
    return Handbook(policies, tmp_path / "index", "none", tmp_path / "thesaurus.yaml")


@pytest.fixture
def no_hub(monkeypatch):
    with socket.socket() as closed:  # bound and not listening, so a connection is refused
        closed.bind(("127.0.0.1", 0))
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{closed.getsockname()[1]}")
        monkeypatch.setenv("NO_PROXY", "127.0.0.1")
        yield


def test_only_a_changed_or_damaged_file_is_embedded_again(ask, no_hub, policies, tmp_path, today):
    def stored():
        return {file: file.stat().st_mtime_ns for file in (tmp_path / "index").rglob("*.npz")}

    handbook = Handbook(policies, tmp_path / "index")  # `ask` has fetched the model, so it needs no hub
    handbook.refresh()
    before = stored()
    leave = policies / "leave.md"
    leave.write_text(leave.read_text().replace("26 days", "31 days"))
    assert "31 days" in quotes(handbook, "how much annual leave", today)
    assert len(stored()) == 3 and len(stored().items() & before.items()) == 2

    next(iter(stored())).write_bytes(b"torn")
    reopened = Handbook(policies, tmp_path / "index")
    assert "31 days" in quotes(reopened, "how much annual leave", today)
    assert reopened.notice is None


def test_without_the_model_search_is_by_words_and_says_so(no_hub, policies, tmp_path, today, monkeypatch):
    monkeypatch.setenv("HRDESK_MODEL_CACHE", str(tmp_path / "models"))
    handbook = Handbook(policies, tmp_path / "index")
    assert "26 days" in quotes(handbook, "vacation days", today)
    assert "by words alone" in handbook.notice


def test_a_deleted_file_is_no_longer_quoted(by_words, policies, today):
    assert "4 days" in quotes(by_words, "bereavement leave", today)
    (policies / "leave.md").unlink()
    assert "4 days" not in quotes(by_words, "bereavement leave", today)
    assert by_words.answer("bereavement leave", today).status == "abstained"


def test_the_edition_in_force_answers(by_words, policies, today):
    later = (policies / "leave.md").read_text().replace("26", "28").replace("2025", "2027")
    (policies / "leave-2027.md").write_text(later)
    now, then = (quotes(by_words, "annual leave days", day) for day in (today, today.replace(year=2027)))
    assert "26 days" in now and "28 days" not in now
    assert "28 days" in then and "26 days" not in then


def test_a_workspace_adds_its_own_wording(by_words, tmp_path, today):
    assert quotes(by_words, "sunshine tokens", today) == ""
    (tmp_path / "thesaurus.yaml").write_text("topics:\n  annual leave: sunshine tokens\n")
    assert "26 days" in quotes(by_words, "sunshine tokens", today)


@pytest.mark.parametrize("text", ["topics: [", "- a list", "topics: a word", "version: 9", "topics: {a: {b: c}}"])
def test_a_broken_thesaurus_is_reported_and_search_goes_on(by_words, tmp_path, today, text):
    (tmp_path / "thesaurus.yaml").write_text(text)
    assert "26 days" in quotes(by_words, "vacation days", today)
    assert "thesaurus.yaml" in by_words.notice


@pytest.mark.parametrize("text", [None, "Staff get 9 days of sick leave."])
def test_the_smallest_handbooks_work(tmp_path, today, text):
    (tmp_path / "policies").mkdir()
    if text:
        (tmp_path / "policies" / "note.txt").write_text(text)
    handbook = Handbook(tmp_path / "policies", tmp_path / "index", "none")
    assert quotes(handbook, "sick leave", today) == (text or "")


def test_progress_names_each_stage_once_when_it_is_quick(ask, policies, tmp_path, monkeypatch):
    monkeypatch.setattr("rag.handbook._QUIET", 3600)
    messages = []
    Handbook(policies, tmp_path / "index").refresh(messages.append)
    assert [message.split()[0] for message in messages] == ["Reading", "Indexing"]
