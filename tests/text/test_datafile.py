import pytest

from core.datafile import load_yaml
from core.errors import UserError
from rag.readers import read_document


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("a: 1\nb: 2\na: 3\n", "`a` is written twice, on lines 1 and 3"),
        ("top:\n  - {days: 1, 'days': 2}\n", "`days` is written twice, on line 2"),
        ("tiers:\n  1: x\n  1.0: y\n", "`1.0` is written twice"),
    ],
)
def test_a_key_written_twice_is_named(tmp_path, text, named):
    (tmp_path / "rules.yaml").write_text(text)
    with pytest.raises(UserError, match=f"In rules.yaml, {named}"):
        load_yaml(tmp_path / "rules.yaml")


def test_a_merged_key_may_be_overridden(tmp_path):
    (tmp_path / "a.yaml").write_text("a: &a {x: 1, y: 1}\nb: {<<: *a, x: 2}\n")
    assert load_yaml(tmp_path / "a.yaml")["b"] == {"x": 2, "y": 1}


def test_a_key_written_twice_in_front_matter_is_reported(tmp_path):
    (tmp_path / "a.md").write_text("---\nversion: 1\ntitle: Leave\nversion: 2\n---\n# Leave\n\nAsk your manager.\n")
    document, problems = read_document(tmp_path / "a.md", "a.md")
    assert document.version == "2"
    assert ["`version` twice" in problem.cause for problem in problems] == [True]
