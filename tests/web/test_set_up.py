"""An HR lead takes an empty workspace to a verdict in each of two countries, in the browser alone."""

import re

from playwright.sync_api import expect

from tests.support.company import PASSWORD, hrdesk
from tests.support.served import serving

UK = """# Holiday policy (UK)

This policy applies to employees in the United Kingdom.

## 1. Allowance

Full-time employees receive 25 days of paid holiday a year, granted in full on 1 January.

## 2. Booking

Ask for holiday at least 7 days in advance. Your balance may not go below 0 days.

## 3. Bank holidays

The office closes on the bank holidays of England, which do not count against your holiday.
"""
US = """# Paid time off (US)

This policy applies to employees in the United States.

## 1. Allowance

Full-time employees receive 15 days of paid time off a year, granted in full on 1 January.

## 2. Requests

Request time off at least 14 days in advance. Your balance may not go below 0 days.

## 3. Holidays

We observe the US federal holidays, which do not count against your time off.
"""
PEOPLE = """Staff No,Name,Aboard,Department,Office,Manager ID
S1,Hana Reyes,13/01/2020,People,Head Office,
S2,Tom Ashby,01/03/2021,Support,Head Office,S1
S3,June Okafor,01/03/2021,Support,Boston,S1
S4,Lev Marsh,02/05/2022,Support,Boston,S1
S5,Ida Quill,02/05/2022,Support,Head Office,S1
"""
BALANCES = "Staff No,Vacation (Days),Sick (Days)\nS2,4,9\nS3,4,2\n"
BENEFITS = "Staff No,Benefit,Plan,Start Date\nS1,Dental,Basic,2024-01-15\n"
FOR_PROGRAMMERS = re.compile(r"""(^|\s)--[a-z]|hrdesk [a-z]|Traceback|\{["']\w+["']:|\.ya?ml|\.toml""")


def file(name, text):
    return {"name": name, "mimeType": "text/plain", "buffer": text.encode()}


class Lead:
    """The pages as HR uses them. Whatever is waited for is also read for words that only a programmer would know."""

    def __init__(self, chat):
        self.chat, self.page = chat, chat.page
        self.preview, self.set_up = self.page.locator("#preview"), self.page.locator("#set-up")
        self.page.on("dialog", lambda dialog: dialog.accept())

    def sees(self, place, words):
        expect(place).to_contain_text(words)
        assert not FOR_PROGRAMMERS.search(self.page.locator("body").inner_text())

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def follow(self, step, status):
        """From the checklist to the page of one of its steps."""
        self.chat.open("Set-up")
        card = self.set_up.locator(f"[data-step={step}]")
        self.sees(card, status)
        card.get_by_role("button").click()

    def upload(self, name, text, shown):
        self.page.locator("#export-file input[type=file]").set_input_files(file(name, text))
        self.sees(self.preview, shown)

    def correct(self, field, choice, shown):
        self.preview.get_by_label(field).select_option(label=choice)
        self.press("Check again")
        self.sees(self.preview, shown)

    def accept(self, shown):
        self.press("Import this file")
        self.sees(self.preview, shown)


def add_policies(lead):
    lead.follow("documents", "To do")
    lead.page.locator("#policy-files input[type=file]").set_input_files([file("uk.md", UK), file("us.md", US)])
    lead.press("Add these 2 files")
    lead.sees(lead.page.locator("[data-edition='uk.md']"), "United Kingdom")
    lead.sees(lead.page.locator("[data-edition='us.md']"), "United States")


def import_people_and_balances(lead):
    lead.follow("people", "To do")
    lead.upload("staff.csv", PEOPLE, "no column with the hire date")
    lead.preview.get_by_label("Date of the export").fill("2026-11-02")
    lead.correct("Role of Aboard", "Hire date", "This would import 5 people")
    lead.accept("Imported 5 people")
    lead.upload("balances.csv", BALANCES, "This would import 4 balances")
    lead.accept("Imported")

    lead.upload("benefits.csv", BENEFITS, "This would import 1 enrolment")
    lead.correct("What the file holds", "People", "4 of the 5 people")
    lead.preview.get_by_label("Yes, remove").check()
    lead.accept("Imported 1 person")
    lead.press("Undo this import")
    lead.sees(lead.page.locator("#loaded [data-kind=people]"), "5 people")


def describe_the_company(lead):
    lead.follow("countries", "No country is known for Head Office")
    offices = lead.page.locator("[data-list=offices]")
    offices.get_by_label("Head Office").select_option("GB")
    lead.press("Save the countries")
    lead.sees(lead.page.locator("#documents [role=status]"), "Saved")

    lead.sees(lead.chat.open("Set-up"), "the United Kingdom and the United States")
    lead.sees(lead.set_up, "no weekly hours")
    lead.press("Company")
    lead.set_up.get_by_label("Usual hours").fill("40")
    lead.set_up.get_by_label("Usual type").select_option("full-time")
    lead.press("Save")
    lead.sees(lead.set_up, "Saved")
    lead.press("Checklist")
    lead.sees(lead.set_up, "What is set up")


def accept_the_rules(lead):
    lead.follow("rules", "To do")
    rules = lead.page.locator("#rules")
    lead.press("Accept all")
    expect(rules.get_by_label("Accept").last).to_be_checked()
    lead.press("Save")
    lead.sees(rules.get_by_role("status"), "rules saved")

    # The UK's calendar was left for later, since its holidays differ within the country.
    lead.follow("rules", "No calendar applies to Head Office")
    expect(rules.get_by_role("status")).to_have_count(0)
    calendar = rules.locator("[data-rule='calendars.united_kingdom']")
    calendar.get_by_label("Part of the country").select_option("ENG")
    calendar.get_by_label("Accept").check()
    lead.press("Save")
    lead.sees(rules.get_by_role("status"), "1 rule saved")


def make_accounts(lead):
    """Returns the password of June, who works in Boston."""
    lead.follow("accounts", "To do")
    lead.page.get_by_role("link", name="Make your account").click()
    for label, typed in [("Name to", "hana"), ("employee id", "S1"), ("Password", PASSWORD), ("again", PASSWORD)]:
        lead.page.get_by_label(label).fill(typed)
    lead.press("Make the account")
    lead.chat.ready()

    lead.chat.open("Set-up")
    expect(lead.set_up.locator(".badge")).to_have_text(["Works"] * 6 + ["Optional"] * 3)
    lead.press("Accounts")
    lead.set_up.get_by_label("Name to sign in with").fill("june")
    lead.set_up.get_by_label("Employee id or e-mail").first.fill("S3")
    lead.press("Add the account")
    lead.sees(lead.set_up, "Added june, for June Okafor")
    return lead.set_up.locator(".secret").inner_text()


def test_from_an_empty_workspace_to_a_verdict_in_two_countries(tmp_path, visit):
    assert hrdesk("init", tmp_path / "acme").code == 0
    with serving(tmp_path / "acme", "--today", "2026-11-02", HRDESK_EMBEDDER="none") as served:
        lead = Lead(visit(served.url))
        lead.press("Set up HR Desk")
        add_policies(lead)
        import_people_and_balances(lead)
        describe_the_company(lead)
        accept_the_rules(lead)
        password = make_accounts(lead)

        lead.chat.open("Data")
        lead.upload("staff.csv", PEOPLE.replace("S1", "S9"), "would lock you out")
        expect(lead.preview.get_by_role("button", name="Import this file")).to_have_count(0)

        june = visit(served.url, wait=False)
        june.page.get_by_label("Name").fill("june")
        june.page.get_by_label("Password").fill(password)
        june.page.get_by_role("button", name="Sign in").click()
        june.ready()
        lead.page.get_by_role("tab", name="Chat").click()

        # Both have 4 days. The week of Thanksgiving takes 5 in London and 4 in Boston, which needs more notice.
        for chat, question, verdict, reason, policy in [
            (lead.chat, "Can Tom Ashby take 23 to 27 November off?", "Not allowed", "1 day short", "(UK)"),
            (june, "Can I take 23 to 27 November off?", "Allowed", "4 working days", "(US)"),
            (lead.chat, "Can Tom Ashby take 12 November off?", "Allowed", "10 days given, 7 needed", "(UK)"),
            (june, "Can I take 12 November off?", "Not allowed", "10 days given, 14 needed", "(US)"),
        ]:
            answer = chat.ask(question)
            expect(answer.get_by_text(verdict, exact=True)).to_be_visible()
            lead.sees(answer, reason)
            cited = answer.locator("[data-clause]").evaluate_all("chips => chips.map(chip => chip.title)")
            assert cited
            assert all(policy in title for title in cited)
