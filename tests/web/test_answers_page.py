"""Approved answers and the comparison of editions, in Chromium."""

import pytest

expect = pytest.importorskip("playwright.sync_api").expect


def test_hr_settles_a_reported_question_and_withdraws_the_answer(served_demo, visit):
    chat = visit(served_demo.url)
    exchange = chat.ask("Do we offer pet insurance?")
    exchange.get_by_label("Report this answer").click()
    exchange.get_by_role("button", name="Send the report").click()
    chat.page.get_by_text("Your report was sent").wait_for()

    chat.become("HR")
    page = chat.open("Answers")
    expect(page.locator("[data-list=topics]")).to_contain_text("Pet insurance")
    page.locator("[data-list=reports]").get_by_role("button", name="Answer").click()
    page.get_by_label("Other ways to ask it").fill("Can I insure my rabbit?")
    page.get_by_role("button", name="Approve", exact=True).click()
    expect(page.get_by_role("status")).to_contain_text("Pick a clause")
    expect(page.get_by_label("Other ways to ask it")).to_have_value("Can I insure my rabbit?")
    page.get_by_label("Your answer").fill("Not <i>yet</i>.")
    page.get_by_role("button", name="Approve", exact=True).click()
    expect(page.get_by_role("status")).to_contain_text("Approved.")

    chat.page.get_by_role("tab", name="Chat").click()
    answered = chat.ask("is there pet insurance")
    for words in ("Not <i>yet</i>.", "Approved by Harriet Okonkwo on 12 September 2026"):
        expect(answered).to_contain_text(words)
    chat.open("Answers").locator(".entry", has_text="pet insurance?").get_by_role("button", name="Withdraw").click()
    expect(page.get_by_role("status")).to_contain_text("Withdrew")

    chat.open("Policies")
    chat.page.get_by_role("button", name="Compare").click()
    expect(chat.page.locator("#changes del").first).to_have_text("$1,200")
