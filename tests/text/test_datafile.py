import pytest

from core.datafile import load_yaml, parse_toml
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


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        pytest.param("[" * 100_000, "nested more than 40 levels", id="brackets"),
        pytest.param("a: &a [*a]", "nested more than 40 levels", id="an alias to itself"),
        pytest.param(
            "".join(f"a{n}: &a{n} [{f'*a{n - 1}' if n else 0}]\n" for n in range(50)), "40 levels", id="chain"
        ),
        pytest.param(
            "".join(f"a{n}: &a{n} [{(f'*a{n - 1}, ' if n else '0, ') * 9}]\n" for n in range(9)),
            "more than 500,000 values",
            id="aliases that multiply",
        ),
        pytest.param("a: 1\nfrom: 2027-02-30\n", "line 2: there is no such date as 2027-02-30", id="date"),
        pytest.param("a:\n\tb: 1\n", "at line 2: .* Indent with spaces", id="tab"),
        pytest.param("a: 1\nquote: Note: this\n", "at line 2: .* double quotes", id="colon"),
    ],
)
def test_yaml_that_cannot_be_read_is_refused_with_the_cause(tmp_path, text, cause):
    (tmp_path / "rules.yaml").write_text(text)
    with pytest.raises(UserError, match=cause):
        load_yaml(tmp_path / "rules.yaml")


@pytest.mark.parametrize("text", ["a = " + "[" * 5000, "a = " + "[" * 50 + "]" * 50, "a." * 1500 + "a = 1"], ids=len)
def test_deep_toml_is_refused_with_the_limit(text):
    with pytest.raises(UserError, match="nested more than 40 levels deep, which is the limit"):
        parse_toml(text.encode(), "workspace.toml")
