import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from datetime import date

import pytest

from core.errors import UserError
from rag.library import MAX_FILES, Library, policy_files

TODAY = date(2026, 9, 12)


def policy(text, title="Leave Policy", **fields):
    stated = "\n".join(f"{label.replace('_', ' ')}: {value}" for label, value in fields.items())
    return f"# {title}\n\n{stated}\n\n## 4. Asking\n\n4.2 {text}\n"


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "policies"


@pytest.fixture
def library_of(folder, tmp_path):
    def library_of(files):
        for name, content in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(content, encoding="utf-8")
        library = Library(folder, tmp_path / "cache")
        library.refresh()
        return library

    return library_of


def in_force(library, today=TODAY):
    return [document.source for document in library.in_force(today)]


def test_only_what_changed_is_read_again(library_of, folder):
    library = library_of({"a.md": policy("Old."), "b.md": policy("Same.", "Pay")})
    assert not library.stale()
    assert not library.refresh()
    (folder / "a.md").write_text(policy("Newer."))
    os.utime(folder / "b.md", (1, 1))
    assert library.stale()
    messages = []
    assert library.refresh(messages.append)
    assert messages == ["Reading a.md (1 of 2)"]
    assert library.find_clause("a#4.2", TODAY)[1].text == "Newer."


def test_a_deleted_policy_is_gone_without_a_restart(library_of, folder, tmp_path):
    library = library_of({"a.md": policy("Secret.")})
    (folder / "a.md").unlink()
    assert library.refresh()
    assert (library.documents, library.find_clause("a#4.2", TODAY)) == ([], None)
    assert list((tmp_path / "cache").iterdir()) == []


def test_a_warm_start_imports_no_format_library(library_of, folder, tmp_path):
    cold = library_of({"a.md": policy("One.", Effective="1 May 2020"), "b.html": "<p>Two.", "c.pdf": "broken"})
    script = (
        "import sys, pathlib, rag.library; library = rag.library.Library(*map(pathlib.Path, sys.argv[1:]));"
        "print(library.stale(), library.refresh(), {'bs4', 'pypdfium2', 'markdown_it'} & set(sys.modules));"
        "print(library.documents, library.problems)"
    )
    output = subprocess.check_output([sys.executable, "-c", script, folder, tmp_path / "cache"], text=True)
    assert output.splitlines() == ["False True set()", f"{cold.documents} {cold.problems}"]


def test_a_damaged_cache_is_rebuilt_by_readers_at_once(library_of, folder, tmp_path):
    expected = library_of({f"{name}.md": policy("Text.", name) for name in "abcdef"}).documents
    for entry in (tmp_path / "cache").iterdir():
        entry.write_text('{"format": 1')
    libraries = [Library(folder, tmp_path / "cache") for _ in range(3)]
    with ThreadPoolExecutor(6) as pool:
        assert sum(pool.map(Library.refresh, libraries * 2)) == 3
    assert all(library.documents == expected for library in libraries)


def test_unreadable_files_are_named_and_the_rest_is_read(library_of):
    ignored = dict.fromkeys(["logo.png", ".hidden.md", "~$lock.docx", ".git/a.md"], "x")
    library = library_of({"a.md": "Text.", "b.doc": "x", "c.txt": "", "d.md": "x" * 5_000_001, **ignored})
    assert in_force(library) == ["a.md"]
    assert [(problem.source, problem.cause[:21]) for problem in library.problems] == [
        ("b.doc", ".doc files cannot be "),
        ("c.txt", "The file is empty."),
        ("d.md", "The file is too large"),
    ]


def test_too_many_files_are_refused(tmp_path):
    for number in range(MAX_FILES + 1):
        (tmp_path / f"{number}.md").touch()
    with pytest.raises(UserError, match="more than 2,000 documents"):
        policy_files(tmp_path)


@pytest.mark.parametrize(
    ("today", "expected"),
    [(date(2024, 12, 31), []), (date(2026, 12, 31), ["a.md"]), (date(2027, 1, 1), ["b.md"])],
)
def test_the_edition_in_force_answers(library_of, today, expected):
    library = library_of(
        {
            "a.md": policy("You get 20 days.", Document_ID="HR-L", Version=1, Effective_date="1 January 2025"),
            "b.md": policy(
                "You get 25 days.", "Time Off", Document_ID="HR-L", Version=2, Effective_date="1 January 2027"
            ),
        }
    )
    assert (in_force(library, today), len(library.documents), library.problems) == (expected, 2, [])


@pytest.mark.parametrize(
    ("retired", "current"),
    [
        ("leave-2024.md", "leave-2025.md"),
        ("leave-2027.md", "leave-2026.md"),
        ("leave_v9.md", "Leave Policy v10.txt"),
        ("leave.md", "leave-v2.md"),
        ("archive/leave.md", "leave.md"),
        ("2024/leave.md", "2025/leave.md"),
    ],
)
def test_editions_are_recognised_by_name(library_of, retired, current):
    assert in_force(library_of({retired: policy("One."), current: policy("Two.")})) == [current]


@pytest.mark.parametrize(
    "names",
    [
        ("leave-uk-2024.md", "leave-us-2025.md"),
        ("uk/leave-2024.md", "us/leave-2025.md"),
        ("leave-1.md", "leave-2.md"),
        ("leave.md", "leave.txt"),
    ],
)
def test_different_documents_are_not_merged(library_of, names):
    library = library_of({names[0]: policy("One."), names[1]: policy("Two.")})
    assert len({document.id for document in library.in_force(TODAY)}) == 2


def test_a_copy_in_another_format_answers_once(library_of):
    assert in_force(library_of({"leave.md": policy("One."), "leave.txt": policy("One.")})) == ["leave.md"]


def test_an_id_left_in_from_a_template_hides_nothing(library_of):
    library = library_of(
        {
            "a.md": policy("One.", Document_ID="HR-1", Effective="1 May 2020"),
            "b.md": policy("Two.", "Pay Policy", Document_ID="HR-1", Effective="1 May 2021"),
        }
    )
    assert [document.clauses[0].id for document in library.in_force(TODAY)] == ["HR-1#4.2", "b-md#4.2"]
    assert [problem.source for problem in library.problems] == ["b.md"]


@pytest.mark.parametrize(
    "reference", ["HR-L#4.2", "hr-l#4.2", "HR-L 4.2", "HR-L §4.2", "HR-L, section 4.2.", "Leave Policy § 4.2"]
)
def test_a_clause_is_found_however_it_is_cited(library_of, reference):
    library = library_of({"a.md": policy("Ask.", Document_ID="HR-L")})
    assert library.find_clause(reference, TODAY)[1].id == "HR-L#4.2"


@pytest.mark.parametrize("reference", ["", "HR-L", "4.2", "HR-L#4.20", "HR-X#4.2"])
def test_no_other_clause_is_offered_for_one_that_is_missing(library_of, reference):
    assert library_of({"a.md": policy("Ask.", Document_ID="HR-L")}).find_clause(reference, TODAY) is None


def test_run_in_headings_divide_a_section_that_can_still_be_cited_whole(library_of):
    rule = "Employees who have completed a year of service may ask their manager for up to five days."
    text = f"Read on.\n\n## 4 Leave\n\n**Jury duty.** {rule}\n\n**Study:** {rule}\n\n**Note:** {rule}\n\n"
    text += f"## 5.1 Pay\n\n**Bonus.** {rule}\n\n**Overtime.** {rule}"
    library = library_of({"a.md": text})
    assert [clause.id for clause in library.documents[0].clauses][1:] == ["a#4-jury-duty", "a#4-study", "a#5.1"]
    document, whole = library.find_clause("a#4", TODAY)
    assert len(whole.passages) == 3
    assert document.parts_of(whole) == list(document.clauses[1:3])


def test_a_cache_of_another_format_is_not_used(library_of, folder, tmp_path):
    library_of({"a.md": policy("One.")})
    [entry] = (tmp_path / "cache").iterdir()
    entry.write_text(json.dumps(json.loads(entry.read_text()) | {"format": 1}))
    assert Library(folder, tmp_path / "cache").stale()
