"""The system's Chromium, driven by Playwright, and the chat as a person uses it."""

import os
import shutil
from contextlib import contextmanager

import pytest

# The headless shell is the same engine without the browser's own windows, which take a second for each visitor.
BROWSERS = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
)
WAIT_MS = 30_000


@contextmanager
def chromium():
    unavailable = pytest.fail if os.environ.get("CI") else pytest.skip
    path = next(filter(None, map(shutil.which, BROWSERS)), None)
    if path is None:
        unavailable("These tests need Chromium or Chrome on PATH.")
    try:
        from playwright.sync_api import expect, sync_playwright
    except ImportError:
        unavailable("These tests need the playwright package.")
    expect.set_options(timeout=WAIT_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=["--disable-gpu"])  # an emulated one is slow


@pytest.fixture(scope="module")
def browser():
    """For one module at a time: while Playwright runs, no other test can start an event loop."""
    with chromium() as launched:
        yield launched


@pytest.fixture
def visit(browser):
    """`visit(url)`: a new browser profile on that page. A script error or an outside request fails the test."""
    chats = []

    def open_page(url, **options):
        chats.append(Chat(browser, url, **options))
        return chats[-1]

    yield open_page
    for chat in chats:
        chat.page.context.close()
    assert [fault for chat in chats for fault in chat.faults] == []


class Chat:
    def __init__(self, browser, url, wait=True, **options):
        self.page = browser.new_context(**{"viewport": {"width": 1280, "height": 860}, **options}).new_page()
        self.page.set_default_timeout(WAIT_MS)
        self.faults = []
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))
        self.page.on("request", self._note_if_outside)
        self.exchanges = self.page.locator("#transcript .exchange")
        self.page.goto(url)
        if wait:
            self.ready()

    def ready(self):
        self.page.locator("#transcript .welcome, #transcript .exchange").first.wait_for(state="attached")

    def send(self, question):
        box = self.page.locator("#question textarea")
        box.fill(question)
        box.press("Enter")

    def ask(self, question):
        """Returns the new exchange, once it is answered."""
        return self.after(lambda: self.send(question))

    def after(self, action):
        exchange = self.exchanges.nth(self.exchanges.count())
        action()
        exchange.wait_for()
        return exchange

    def become(self, persona):
        before = self.page.locator("#header .who b").inner_text()
        self.page.get_by_label("Persona").click()
        self.page.get_by_role("option", name=f"Ask as {persona}").click()
        self.page.locator("#header .who b").filter(has_not_text=before).wait_for(state="attached")

    def open(self, tab):
        """Returns the page's panel, once it has loaded."""
        self.page.get_by_role("tab", name=tab).click()
        panel = self.page.locator(f"#{tab.lower()}")
        panel.locator("h2").first.wait_for()
        return panel

    def _note_if_outside(self, request):
        if not request.url.startswith(("http://127.0.0.1:", "http://localhost:", "data:", "blob:")):
            self.faults.append(f"outside request: {request.url}")
