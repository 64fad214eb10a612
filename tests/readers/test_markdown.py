from datetime import date

import pytest

from core.errors import UserError


def test_passages_hold_what_a_reader_sees(texts):
    page = (
        "# Leave\n\n## Rules\n\nSee [the *form*](https://example.com/a_b) &amp; ask **HR**\nfirst.[^1] "
        "![logo](a.png)\n\n<!-- draft -->\n\nYou get ~~20~~ 25 days\\. "
        "Write to <your manager>. **Note: **be kind.\n\n[^1]: By e-mail.\n"
    )
    assert texts("a.md", page) == {
        "rules": [
            "See the form & ask HR first.",
            "You get 25 days. Write to <your manager>. Note: be kind.",
            "Note 1: By e-mail.",
        ]
    }


def test_front_matter_gives_metadata_and_is_not_text(read):
    document = read(
        "a.md",
        "---\ntitle: Leave\nid: HR-L\nversion: 1.10\neffective_date: 2025-03-01\ntags: [pto, rest]\n---\nText.\n",
    )
    assert (document.id, document.title, document.version) == ("HR-L", "Leave", "1.10")
    assert (document.effective, document.keywords) == (date(2025, 3, 1), ("pto", "rest"))
    assert [clause.text for clause in document.clauses] == ["Text."]


@pytest.mark.parametrize(
    "block",
    [
        "Document ID: HR-L\nVersion: 2.1\nEffective date: 1 March 2025\nOwner: People Team",
        "**Document ID:** HR-L | **Version:** 2.1 | **Effective:** March 1st, 2025",
        "HR-L · Version 2.1 · Effective 1 Mar 2025",
        "- Policy number: HR-L\n- Revision: v2.1\n- Effective from: 2025-03-01",
        "| Document ID | HR-L |\n|---|---|\n| Version | 2.1 |\n| Effective date | 01.03.2025 |",
        "| Document ID | Version | Effective date |\n|---|---|---|\n| HR-L | 2.1 | 1 March 2025 |",
        "<dl><dt>Document ID<dd>HR-L<dt>Version<dd>2.1<dt>Effective date<dd>1 March 2025</dl>",
    ],
)
def test_the_metadata_block_is_parsed_and_is_not_a_clause(read, block):
    document = read("a.md", f"# Leave\n\n{block}\n\n## 1. Scope\n\nEveryone.\n")
    assert (document.id, document.version, document.effective) == ("HR-L", "2.1", date(2025, 3, 1))
    assert [clause.id for clause in document.clauses] == ["HR-L#1"]


def test_an_ambiguous_date_is_reported_and_not_guessed(read_with_problems):
    document, [problem] = read_with_problems("a.md", "# Leave\n\nEffective date: 03/04/2026\n\nText.\n")
    assert document.effective is None
    assert "2026-03-04 or 2026-04-03" in problem.cause


def test_a_sentence_about_a_date_stays_text(read):
    document = read("a.md", "# Leave\n\nEffective 1 March 2030, everyone gets 30 days.\n")
    assert document.effective is None
    assert document.clauses[0].text == "Effective 1 March 2030, everyone gets 30 days."


def test_a_date_in_a_section_is_not_the_documents(read):
    document = read("a.md", "# Benefits\n\n## Dental\n\nWe pay half.\n\n## Vision\n\nEffective date: 1 March 2030\n")
    assert document.effective is None


def test_template_tags_leave_only_their_visible_words(texts):
    page = (
        '{% alert %}Ask in {% slack_channel "people" %} or [read on]({% page "/leave/" %}).{% endalert %}\n\n'
        '{% include "steps.html"\nstep: 2 %}{% comment %}Secret{% endcomment %}'
        '{% image "a.png" "A chart" %}{{ site.x }}'
    )
    assert texts("a.md", page) == {"introduction": ["Ask in #people or read on."]}


def test_numbered_paragraphs_are_clauses(read):
    page = "# Leave\n\n## 4. Asking\n\n4.1 Ask first.\n4.2 **Notice.** Give 10 days.\n\n1.5 days count as two.\n"
    first, second = read("a.md", page).clauses
    assert (first.id, first.section, first.text) == ("a#4.1", "4.1 Asking", "Ask first.")
    assert (second.section, second.headings) == ("4.2 Notice", ("Asking", "Notice"))
    assert second.text == "Give 10 days.\n1.5 days count as two."


def test_bold_lines_and_questions_head_their_text(texts):
    page = (
        "# Leave\n\n**Sick leave**\n\nTen days.\n\n**Never work while ill.**\n\n"
        "## FAQ\n\nCan I carry over?\n\nYes.\n\nQ: Who approves?\nA: Your manager.\n"
    )
    assert texts("a.md", page) == {
        "sick-leave": ["Ten days.", "Never work while ill."],
        "can-i-carry-over": ["Yes."],
        "who-approves": ["Your manager."],
    }


def test_lists_keep_depth_and_numbers(read):
    [clause] = read("a.md", "Steps:\n\n3. Ask\n   - early\n4. Wait\n").clauses
    items = [(item.text, item.depth, item.marker) for item in clause.passages[1:]]
    assert items == [("Ask", 0, "3."), ("early", 1, ""), ("Wait", 0, "4.")]


def test_a_contents_list_is_dropped(texts):
    page = "# Leave\n\n## Contents\n\n- [One](#one)\n- [Two](#two)\n\n## One\n\nFirst.\n\n## Two\n\nSecond.\n"
    assert texts("a.md", page) == {"one": ["First."], "two": ["Second."]}


def test_ids_are_unique_and_survive_edits_elsewhere(texts):
    page = "# Leave\n\n## Sick\n\n### Who\n\nAll.\n\n## Annual\n\n### Who\n\nStaff.\n\n### Días libres\n\nMany.\n"
    before = texts("a.md", page)
    after = texts("a.md", page.replace("## Sick", "New words.\n\n## Jury\n\n### Who\n\nJurors.\n\n## Sick"))
    assert list(before) == ["sick-who", "annual-who", "dias-libres"]
    assert before.items() <= after.items()


def test_numbers_that_start_again_get_ids_of_their_own(texts):
    page = "# Leave\n\n## 1. Scope\n\nAll.\n\n## Appendix\n\n### 1. Form\n\nBlue.\n\n## Note\n\nA.\n\n## Note\n\nB.\n"
    assert list(texts("a.md", page)) == ["1", "appendix-1", "note", "note_2"]


def test_the_first_of_several_equal_headings_is_not_the_title(read):
    document = read("time_off.md", "# Annual leave\n\n25 days.\n\n# Sick leave\n\n10 days.\n")
    assert document.title == "Time off"
    assert [clause.section for clause in document.clauses] == ["Annual leave", "Sick leave"]


def nested(depth):
    return "".join(f"{'  ' * level}- Step {level}\n" for level in range(depth))


def test_a_deep_list_is_read_whole_or_refused(read):
    assert [item.depth for item in read("a.md", nested(40)).clauses[0].passages] == list(range(40))
    with pytest.raises(UserError, match="nested too deeply"):
        read("a.md", nested(200))


def test_a_task_list_keeps_its_ticks(texts):
    assert texts("a.md", "- [x] Gym\n- [ ] Pool") == {"introduction": ["☑ Gym", "☐ Pool"]}
