import base64

from mcp_server.guidance.changes import changes_between
from rag.readers import read_document


def kinds(result):
    return [(change["kind"], change["section"]) for change in result.data["changes"]]


def test_an_inserted_clause_does_not_make_the_next_one_changed(at_brill):
    result = at_brill("get_policy_changes", query="What changed in the leave policy?")
    assert kinds(result) == [("changed", "1 Allowance"), ("added", "2 Moving house"), ("moved", "3 Notice")]
    assert "Was: You get **20** days" in result.summary
    assert "Now: You get **25** days" in result.summary
    assert [citation.id for citation in result.citations] == ["LV#1", "LV#2"]
    asked = at_brill("get_policy_changes", query="has the notice for my manager changed")
    assert "The words of 3 Notice are the same in both." in asked.summary


def test_untitled_clauses_are_paired_by_their_words(tmp_path):
    def edition(*lines):
        numbered = "".join(f"1.{number} {line}\n\n" for number, line in enumerate(lines, 1))
        (tmp_path / "a.md").write_text(f"# Rules\n\n## 1 Office\n\n{numbered}")
        return read_document(tmp_path / "a.md", "a.md")[0]

    badge, doors = "Wear your badge at all times in the building.", "The doors are locked at {} every working day."
    old = edition(badge, doors.format("six"), "Smoking is allowed only on the roof terrace.")
    new = edition("Visitors must sign in at the front desk first.", badge, doors.format("nine"))
    found = [
        (change.kind, change.old and change.old.number, change.new and change.new.number)
        for change in changes_between(old, new)
    ]
    assert found == [
        ("added", None, "1.1"),
        ("moved", "1.1", "1.2"),
        ("changed", "1.2", "1.3"),
        ("removed", "1.3", None),
    ]


def test_it_abstains_without_the_edition_that_is_asked_for(shared_call):
    for query in ("what changed in the time off policy", "learning policy changes in version 0.9", "did pets change"):
        assert shared_call("get_policy_changes", query=query).status == "abstained"


def test_the_demos_editions_differ_only_where_they_were_written_to(shared_call):
    result = shared_call("get_policy_changes", who="employee", query="has tuition assistance changed since 2023?")
    assert [section[:3] for _, section in kinds(result)] == ["2.1", "2.2", "3.1", "3.3", "3.4", "5.1", "4.4"]


def test_coming_and_replaced_editions_are_for_those_who_manage_the_files(at_brill, brill):
    current = (brill.policies / "leave.md").read_text()
    (brill.policies / "leave-next.md").write_text(
        current.replace("2026", "2027").replace("2.0", "3.0").replace("25", "18")
    )
    upload = base64.b64encode(current.replace("two weeks", "ten days").encode()).decode()
    assert at_brill("add_policy", name="leave.md", content=upload).status == "answered"

    assert kinds(at_brill("get_policy_changes", query="what changed")) == [("changed", "3 Notice")]
    assert "**18**" in at_brill("get_policy_changes", query="what changes in 2027?").summary
    [document] = at_brill("list_editions", who="analyst").data["documents"]
    assert [edition["source"] for edition in document["editions"]] == ["leave-old.md", "leave.md"]
    assert at_brill("compare_editions", who="analyst", old="leave.md", new="leave-next.md").status == "abstained"
