"""The demo's policies are complete, and the built ones say what their sources say."""

import re
import zipfile

import docx
import pytest
from bs4 import BeautifulSoup
from pypdf import PdfReader

from corpus.build import BUILT_FILES, POLICIES, SOURCES, build, read_blocks

IDS = {
    "benefits.pdf": "HR-BEN",
    "conduct.md": "HR-COND",
    "equipment.txt": "HR-EQP",
    "grievances.html": "HR-GRV",
    "health-and-safety.pdf": "HR-SAFE",
    "holidays.html": "HR-HOL",
    "hr-casework.md": "HR-CASE",
    "ireland-supplement.md": "HR-IRL",
    "learning.docx": "HR-LRN",
    "managers-guide.md": "HR-MGR",
    "onboarding.md": "HR-ONB",
    "parental-and-medical-leave.docx": "HR-LEAVE",
    "pay-and-payroll.pdf": "HR-PAY",
    "performance-and-promotion.docx": "HR-PERF",
    "remote-work.md": "HR-REM",
    "security.txt": "HR-SEC",
    "time-off.md": "HR-PTO",
    "travel-and-expenses.html": "HR-EXP",
    "work-abroad.md": "HR-ABR",
}


def text_of(path):
    if path.suffix == ".pdf":
        return "\n".join(page.extract_text() for page in PdfReader(path).pages)
    if path.suffix == ".docx":
        return "\n".join(paragraph.text for paragraph in docx.Document(path).element.xpath("//w:p"))
    text = path.read_text(encoding="utf-8")
    return BeautifulSoup(text, "html.parser").main.get_text("\n") if path.suffix == ".html" else text


def content_of(path):
    """What must match a rebuild, leaving out compressed bytes, which differ between builds of zlib."""
    if path.suffix == ".pdf":
        return text_of(path)
    with zipfile.ZipFile(path) as package:
        return {name: package.read(name) for name in package.namelist()}


def source_blocks(name):
    return list(read_blocks((SOURCES / name).with_suffix(".md").read_text(encoding="utf-8")))


@pytest.fixture(scope="module")
def rebuilt(tmp_path_factory):
    return build(tmp_path_factory.mktemp("policies"))


def test_there_are_nineteen_policies_in_five_formats():
    paths = list(POLICIES.iterdir())
    assert {path.name for path in paths} == set(IDS)
    assert {path.suffix for path in paths} == {".md", ".html", ".txt", ".pdf", ".docx"}
    assert {path.name for path in paths if path.suffix in (".pdf", ".docx")} == set(BUILT_FILES)


@pytest.mark.parametrize("name", IDS)
def test_policy_is_identified_full_length_and_refers_only_to_real_policies(name):
    text = text_of(POLICIES / name)
    assert re.search(rf"Document ID: {IDS[name]}\s+Version: \d\.\d\s+Effective date: \d+ \w+ 202\d", text[:250])
    assert 700 <= sum(any(map(str.isalpha, word)) for word in text.split()) <= 1500
    assert {IDS[name]} < set(re.findall(r"HR-[A-Z]+", text)) <= set(IDS.values())


@pytest.mark.parametrize("name", IDS)
def test_policy_is_silent_on_the_topics_that_the_demo_abstains_on(name):
    assert not re.findall(r"\b(?:pets?|sabbaticals?|company\s+cars?)\b", text_of(POLICIES / name), re.IGNORECASE)


def test_committed_files_match_their_sources(rebuilt):
    stale = [path.name for path in rebuilt if content_of(path) != content_of(POLICIES / path.name)]
    assert not stale, "Run `python -m corpus.build`."


def test_two_builds_give_the_same_bytes(rebuilt, tmp_path):
    assert [path.read_bytes() for path in build(tmp_path)] == [path.read_bytes() for path in rebuilt]


@pytest.mark.parametrize("name", [name for name in BUILT_FILES if name.endswith(".docx")])
def test_word_counts_its_way_to_the_numbers_in_the_source(name):
    section = clause = 0
    shown = []
    for paragraph in docx.Document(POLICIES / name).paragraphs:
        levels = paragraph.style.element.xpath("w:pPr/w:numPr/w:ilvl/@w:val")
        if paragraph.style.name.startswith("Heading"):
            section, clause = (section + 1, 0) if levels == ["0"] else (section, clause + 1)
            shown.append(f"{section}.{clause or ''} {paragraph.text}")
    assert shown == [block.text for block in source_blocks(name) if block.kind in ("section", "clause")]


def test_markdown_that_would_be_lost_is_an_error():
    with pytest.raises(ValueError, match="blockquote"):
        list(read_blocks("# Title\n\n> A quotation"))
