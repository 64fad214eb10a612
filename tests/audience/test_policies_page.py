"""HR manages the files in a browser."""

import re

import pytest

from tests.audience.firm import LEAVE
from tests.support.browser import browser, visit  # noqa: F401
from tests.support.company import bearer

expect = pytest.importorskip("playwright.sync_api").expect

UPLOADS = {
    "Canada leave.md": LEAVE.format(place="Canada", days=15, weeks=8),
    "conduct.md": "# Conduct\n\nEffective date: 1 January 2027\n\n## 1. Resigning\n\nGive 6 weeks of notice.\n",
    "merger <b>.md": "# Merger\n\nConfidential\n\n## Date\n\nThe merger is in June.\n",
    "minutes.md": "# Minutes\n\n## Date\n\nThe board met in May.\n",
    "old.doc": "x",
}


def test_files_are_uploaded_placed_restricted_and_withdrawn(served_firm, visit):  # noqa: F811
    served, tokens = served_firm
    chat = visit(served.url, extra_http_headers=bearer(tokens["hr"]))
    page, files = chat.page, chat.page.locator("#documents")
    chat.open("Policies")
    page.locator("#policy-files input[type=file]").set_input_files(
        [{"name": name, "mimeType": "text/plain", "buffer": text.encode()} for name, text in UPLOADS.items()]
    )
    files.locator(".working, [data-list=waiting]").wait_for()
    page.reload()
    chat.ready()
    chat.open("Policies")
    expect(files).to_contain_text("5 files waiting")

    def upload(name):
        return files.get_by_role("group", name=re.compile(f"^{name}"))

    expect(upload("Canada leave").get_by_role("checkbox", name="Canada")).to_be_checked()
    expect(upload("conduct").get_by_label("It replaces")).to_have_value("conduct.md")
    expect(upload("merger").get_by_label("Who may read it")).to_have_value("hr")
    upload("minutes").get_by_label("It replaces").select_option("uk/leave.md")
    expect(upload("minutes").get_by_role("checkbox", name="United Kingdom")).to_be_checked()
    upload("minutes").get_by_label("It replaces").select_option("")
    upload("minutes").get_by_label("Who may read it").select_option("Managers and HR")
    files.get_by_label("Discard merger").click()  # the choices for the next file stay its own
    expect(files).to_contain_text("4 files waiting")
    expect(upload("minutes").get_by_label("Who may read it")).to_have_value("hr manager")

    files.get_by_role("button", name="Add these 3 files").click()
    expect(files.get_by_role("status")).to_contain_text("Until then conduct.md stays in force")
    expect(files).to_contain_text("1 file waiting")
    expect(files.locator("[data-edition^='conduct 2027']")).to_contain_text("From 1 January 2027")
    minutes = files.locator("[data-edition='minutes.md']")
    expect(minutes).to_contain_text("For the United Kingdom")
    expect(minutes).to_contain_text("Only HR and managers")

    files.get_by_label("Who minutes.md is for").click()
    editor = files.locator("form[data-event=audience]")
    editor.get_by_role("checkbox", name="United Kingdom").uncheck()
    editor.get_by_role("button", name="Save").click()
    expect(minutes).not_to_contain_text("United Kingdom")

    asked = []
    page.on("dialog", lambda dialog: (asked.append(dialog.message), dialog.accept()))
    files.get_by_label("Withdraw conduct.md").click()
    expect(files.get_by_role("status")).to_contain_text("Withdrew conduct.md")
    assert asked == ["Withdraw conduct.md? No edition of it is in force until 1 January 2027."]

    files.get_by_label("Remote").select_option("Canada")
    files.get_by_role("button", name="Save the countries").click()
    expect(files.get_by_role("status")).to_contain_text("Remote is in Canada")
    expect(files.get_by_label("Remote")).to_have_value("CA")
