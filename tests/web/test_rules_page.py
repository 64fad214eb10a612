"""From a handbook to verdicts in two countries, in Chromium."""

import pytest

from core.datafile import load_yaml
from tests.support.served import serving
from tests.support.two_countries import two_countries

expect = pytest.importorskip("playwright.sync_api").expect


def test_hr_edits_adds_tries_saves_and_reviews_rules(tmp_path, visit):
    root = two_countries(tmp_path / "acme")
    policy = root / "policies" / "uk.md"
    text = policy.read_text(encoding="utf-8") + "\n## 6. Exams\nStudy leave never runs beyond six days `<i>`.\n"
    policy.write_text(text, encoding="utf-8")
    with serving(root) as served:
        page = visit(served.url).open("Rules")
        status = page.get_by_role("status")

        def press(name):
            page.get_by_role("button", name=name).first.click()

        notice = page.locator("[data-rule='time_off.notice'][data-place='United Kingdom']")
        days = notice.get_by_label("Days", exact=True).first
        page.locator("[data-rule='benefits.medical.service']").get_by_label("Reject").check()
        press("Accept all")
        expect(notice.get_by_label("Accept")).to_be_checked()
        days.fill("21")
        press("Save")
        expect(status).to_contain_text("“Days” is 21, but the quoted words do not say so")
        expect(days).to_have_value("21")
        days.fill("14")

        page.get_by_text("Start from a figure that no rule uses (1)").click()
        page.get_by_label("six days <i>").check()
        page.locator("[name=add]").select_option(label="Another kind of leave: allowance")
        page.get_by_label("Name of the leave").fill("Study leave")
        press("Add")
        page.locator("[data-rule='leave_kinds.study.allowance']").get_by_label("Days", exact=True).first.fill("6")

        trial = page.locator("#trial")
        trial.get_by_label("First day").fill("2027-03-09")
        for person, said in [("Tom", "14 needed"), ("Rosa", "3 needed")]:
            trial.get_by_label("Person").fill(person)
            press("Try")
            expect(status).to_contain_text(said)
        assert not (root / "rules.yaml").exists()
        press("Save")
        expect(status).to_contain_text("20 rules saved and 1 rule rejected")
        assert (
            load_yaml(root / "rules.yaml")["regions"]["united_kingdom"]["leave_kinds"]["study"]["allowance"]["days"]
            == 6
        )

        policy.write_text(text.replace("in advance.", "in advance. One day needs none."), encoding="utf-8")
        press("In force")
        expect(page.locator("ins")).to_have_text("One day needs none.")
        press("It still holds")
        expect(page.locator("ins")).to_have_count(0)
        page.locator("[data-saved='time_off.notice']").first.get_by_role("button", name="Change").click()
        page.get_by_text("More fields").click()
        page.get_by_label("Who may approve an exception").fill("your manager")
        press("Save")
        expect(page.locator("[data-saved='time_off.notice']").first).to_contain_text("your manager")
