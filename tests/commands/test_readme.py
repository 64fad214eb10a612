"""The README's examples, run as they are written; and the manual's links."""

import re
import shlex

import pytest

from tests.support.child import ROOT, run_hrdesk

README = (ROOT / "README.md").read_text(encoding="utf-8")
EXAMPLES = re.findall(r"^\$ hrdesk (.+)\n(.+)$", README, re.M)


def test_the_readme_has_examples():
    assert len(EXAMPLES) >= 4


@pytest.mark.parametrize(("command", "shown"), EXAMPLES, ids=[command[5:35] for command, _ in EXAMPLES])
def test_an_example_prints_what_the_readme_shows(demo_copy, command, shown):
    assert shown in run_hrdesk(*shlex.split(command), HRDESK_WORKSPACE=str(demo_copy.root)).stdout


def test_the_steps_for_your_own_files_work(tmp_path):
    (tmp_path / "handbook").mkdir()
    (tmp_path / "handbook" / "leave.md").write_text("# Leave\n\nEveryone gets 25 days of holiday a year.\n")
    (tmp_path / "people.csv").write_text("id,name,hire date\n1,Ann Lee,2020-01-15\n2,Bo Diaz,2021-03-20\n")
    steps = [shlex.split(line, comments=True)[1:] for line in re.findall(r"^hrdesk .*acme.*$", README, re.M)]
    ran = {step[0]: run_hrdesk(*step, cwd=tmp_path) for step in steps if step[0] != "serve"}
    assert {name: run.returncode for name, run in ran.items()} == {"init": 0, "ask": 0, "rules": 0, "doctor": 0}
    assert "**2**" in ran["ask"].stdout


def test_every_link_in_the_manual_leads_somewhere():
    def anchors(page):
        headings = re.findall(r"^#+ (.+)$", page.read_text(encoding="utf-8"), re.M)
        return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}

    broken = []
    for page in [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]:
        for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
            target = page.parent / path if path else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append(f"{page.name}: {path}#{anchor}")
    assert broken == []
