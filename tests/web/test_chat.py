"""The demo's chat in Chromium, against a real `hrdesk serve`."""

import email
import re
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from tests.support.served import PageClient, serving

expect = pytest.importorskip("playwright.sync_api").expect

LAPTOP = "How quickly must I report a stolen laptop?"
BALANCE = "What is my PTO balance?"
PORTUGAL = "Can Maya Rodriguez work from Portugal from 5 October to 15 November?"
MARKUP = "<img src=http://127.0.0.1:{port}/seen onerror=alert(1)> ![a](/seen) **b** ${{7*7}} {{{{value}}}} $$x$$ <name>"


def test_a_question_gets_a_cited_answer_that_opens_its_clause_and_survives_a_reload(served_demo, visit):
    chat = visit(served_demo.url)
    page = chat.page
    expect(page.locator("#header")).to_contain_text("Maya Rodriguez")
    expect(page.locator("#header")).to_contain_text("Saturday 2026-09-12")

    exchange = chat.ask(LAPTOP)
    expect(exchange).to_contain_text("24 hours")
    expect(page.locator("#question textarea")).to_have_value("")
    expect(exchange.get_by_text("Search the policies")).to_be_hidden()
    exchange.locator(".trace summary").click()
    expect(exchange.get_by_text("Search the policies")).to_be_visible()

    exchange.locator(".chip").first.click()
    expect(page.locator(".drawer .cited mark", has_text="24 hours")).to_be_in_viewport()
    page.go_back()
    expect(page.locator(".drawer")).to_have_count(0)
    exchange.locator(".chip").first.click()
    page.locator(".drawer").wait_for()
    page.keyboard.press("Escape")
    expect(page.locator(".drawer")).to_have_count(0)
    page.wait_for_function("history.state === null")  # closing leaves no step for Back

    exchange.get_by_label("Helpful", exact=True).click()
    page.get_by_text("Thank you for the feedback.").wait_for()
    page.reload()
    expect(chat.exchanges).to_contain_text(["24 hours"])
    expect(page.get_by_label("Helpful", exact=True)).to_have_attribute("aria-pressed", "true")
    assert "laptop" not in page.evaluate("JSON.stringify([localStorage, sessionStorage])")


def test_conversations_can_be_started_resumed_and_deleted(served_demo, visit):
    chat = visit(served_demo.url)
    page = chat.page
    example = page.locator(".examples button").first
    question = example.inner_text()
    chat.after(example.click)
    page.get_by_role("button", name="New conversation").click()
    expect(chat.exchanges).to_have_count(0)
    chat.ask(LAPTOP)
    page.locator("#earlier").get_by_role("button", name=question).click()
    expect(page.locator(".question")).to_have_text([question])

    page.on("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Delete my history").click()
    expect(page.locator(".welcome")).to_be_visible()
    expect(page.locator("#earlier li")).to_have_count(0)


def test_markup_stays_text_and_loads_nothing(served_demo, visit):
    chat = visit(served_demo.url)
    requested, text = [], MARKUP.format(port=served_demo.url.rpartition(":")[2])
    chat.page.on("request", lambda request: requested.append(request.url))
    exchange = chat.ask(text)
    expect(exchange.locator(".question")).to_have_text(text)
    expect(chat.page.locator("#earlier .title")).to_have_text(text)
    expect(chat.page.locator("#chat img")).to_have_count(0)
    assert [url for url in requested if "seen" in url] == []


def test_the_signature_question_gets_a_verdict_card_at_phone_width(served_demo, visit):
    chat = visit(served_demo.url, viewport={"width": 375, "height": 740}, color_scheme="dark")
    chat.become("manager")
    card = chat.ask(PORTUGAL).locator("[data-verdict=not_allowed]")
    expect(card.locator(".result")).to_contain_text("24")
    expect(card.locator(".alternatives li").first).to_be_visible()
    expect(chat.page.locator("#question")).to_be_in_viewport(ratio=1)
    assert chat.page.evaluate("[document.body, document.getElementById('scroll')].every(e => e.scrollWidth <= 375)")
    card.locator(".failed .chip").first.click()
    expect(chat.page.locator(".drawer .cited mark").first).to_contain_text("30")


def test_a_choice_is_a_button_that_answers_the_question_back(served_demo, visit):
    chat = visit(served_demo.url)
    chat.become("hr")
    buttons = chat.ask("What is the PTO balance of David?").locator(".choices button")
    chosen = buttons.first.inner_text()
    expect(chat.page.get_by_role("button", name=chosen)).to_have_count(1)
    exchange = chat.after(buttons.first.click)
    expect(exchange.locator(".question")).to_have_text(chosen)
    expect(exchange.locator(".answer")).to_contain_text("of time off")


def test_a_refusal_offers_a_persona_who_may_ask(served_demo, visit):
    chat = visit(served_demo.url)
    expect(chat.ask("What is Jonas Weber's salary?")).to_have_attribute("data-status", "refused")
    expect(chat.page.locator(".again")).to_have_count(0)
    chat.ask("What is Jonas Weber's PTO balance?").get_by_role("button", name="Ask again as HR").click()
    expect(chat.exchanges).to_contain_text(["13 hours"])
    expect(chat.page.get_by_label("Persona")).to_have_value("Ask as HR")
    chat.page.reload()
    expect(chat.exchanges).to_contain_text(["13 hours"])


def test_a_write_happens_on_confirm_alone(served_demo, visit):
    chat = visit(served_demo.url)
    cancelled = chat.ask("Open an HR ticket about my parking badge")
    chat.after(cancelled.get_by_role("button", name="Cancel").click)
    confirmed = chat.ask("Open an HR ticket about my broken chair")
    chat.after(confirmed.locator("[data-choice=confirm]").click)
    expect(chat.page.locator(".confirmation")).to_have_count(0)
    requests = chat.open("Requests")
    expect(requests).to_contain_text("broken chair")
    expect(requests).not_to_contain_text("parking badge")


def test_two_visitors_who_ask_at_once_see_only_their_own(served_demo, visit):
    maya, priya = visit(served_demo.url), visit(served_demo.url)
    priya.become("manager")
    maya.send(BALANCE)
    priya.send(BALANCE)
    expect(maya.exchanges).to_contain_text(["96 hours"])
    expect(priya.exchanges).to_have_count(1)
    priya.ask("What did I just ask?")
    for words in ("96 hours", "Maya Rodriguez"):
        expect(priya.page.locator("#chat")).not_to_contain_text(words)

    preview = maya.ask("Draft an email to my manager about time off from 2 to 6 November")
    link = maya.after(preview.locator("[data-choice=confirm]").click).locator("a[download]")
    address = served_demo.url + link.get_attribute("href")
    with maya.page.expect_download() as download:
        link.click()
    assert download.value.suggested_filename.endswith(".eml")
    assert "priya.raman@" in email.message_from_bytes(download.value.path().read_bytes())["To"]

    priya.become("employee")
    expect(priya.page.locator(".welcome")).to_be_visible()
    assert priya.page.request.get(address).status == 404


def test_a_comparison_has_a_chart_a_file_and_an_explanation(served_demo, visit):
    chat = visit(served_demo.url)
    chat.become("analyst")
    exchange = chat.ask("Headcount by department")
    expect(exchange.locator(".chart")).to_contain_text("Engineering")
    exchange.get_by_text("Explain this answer").click()
    expect(exchange.locator(".explanation pre")).to_contain_text("SELECT")
    with chat.page.expect_download() as download:
        exchange.locator("a[download]").click()
    assert "Engineering" in download.value.path().read_text(encoding="utf-8-sig")


class SlowModel(BaseHTTPRequestHandler):
    """Keeps a call waiting until the test lets it go, and then fails it."""

    def do_POST(self):
        self.server.released.wait(60)
        self.send_error(503)


def test_a_slow_answer_holds_nobody_up_and_no_cut_or_restart_loses_what_was_typed(demo_copy, visit):
    with ThreadingHTTPServer(("127.0.0.1", 0), SlowModel) as model:
        model.released = threading.Event()
        threading.Thread(target=model.serve_forever, daemon=True).start()
        settings = {"OPENAI_BASE_URL": f"http://127.0.0.1:{model.server_port}/v1", "OPENAI_API_KEY": "test"}
        with serving(demo_copy.root, HRDESK_MODELS="openai:slow", **settings) as served:
            chat = visit(served.url)
            chat.send(LAPTOP)
            expect(chat.page.locator("#live .steps")).to_contain_text("Read the question")
            assert "characters" in PageClient(served.url).call("ask", "", "x" * 2001)
            expect(chat.exchanges).to_have_count(0)
            page, box = chat.page, chat.page.locator("#question textarea")
            chat.send(BALANCE)

        page.get_by_text("Attempting reconnection").wait_for()
        port = served.url.rpartition(":")[2]
        with serving(demo_copy.root, "--port", port, HRDESK_MODELS="openai:slow", **settings):
            page.get_by_text("Attempting reconnection").wait_for(state="detached")
            expect(box).to_have_value(re.compile(f"{re.escape(BALANCE)}$"))
            assert LAPTOP in box.input_value() + " ".join(chat.exchanges.all_inner_texts())
            page.get_by_role("button", name="New conversation").click()
            expect(chat.exchanges).to_have_count(0)
            chat.send(LAPTOP)
            chat.send(BALANCE)
            box.fill("and one more")
            expect(page.locator("#waiting")).to_have_text(BALANCE)
            model.released.set()
            expect(chat.exchanges).to_contain_text(["24 hours", "96 hours"])
            expect(page.locator("#live .exchange")).to_have_count(0)
            expect(box).to_have_value("and one more")

            for length, refusal in ((70_000, "A request may have 64 KB"), (2001, "a question may have 2,000")):
                chat.send("x" * length)
                page.get_by_text(refusal).wait_for()
                expect(box).to_have_value("x" * length)

            chat.exchanges.first.get_by_label("Report this answer").click()
            chat.exchanges.first.get_by_label("What is wrong?").fill("Half a thought")
            page.context.set_offline(True)
            chat.send("When is payday?")
            page.get_by_text("Attempting reconnection").wait_for()
            with page.expect_event("load"):
                page.context.set_offline(False)
            expect(box).to_have_value("When is payday?")
            expect(chat.exchanges.first.get_by_label("What is wrong?")).to_have_value("Half a thought")
            chat.after(lambda: box.press("Enter"))

        model.shutdown()


def test_a_click_is_answered_when_it_crosses_the_end_of_another_event_s_stream(served_demo, visit):
    chat = visit(served_demo.url)
    page, held = chat.page, []
    citation = chat.ask(LAPTOP).locator("[data-event=cite]").first
    page.reload()
    citation.wait_for()
    page.wait_for_timeout(1000)  # for the first screen's own events to end

    page.route("**/queue/data?*", lambda route: route.fallback() if held else held.append(route))
    with page.expect_request("**/queue/data?*"):
        chat.exchanges.first.get_by_label("Helpful", exact=True).click()
    while not held:
        page.wait_for_timeout(10)
    ended = held[0].fetch()  # the server has closed this stream, and the page does not know yet
    with page.expect_response("**/queue/join*"):
        citation.click()
    page.wait_for_timeout(200)
    held[0].fulfill(response=ended)

    expect(page.locator("#viewer .document")).to_be_visible()
