"""The HTML for answers, documents and charts, and CSV files."""

import csv
import io

import pytest
from bs4 import BeautifulSoup

from core.answer import Step
from core.envelope import Action, Alternative, Attachment, Chart, Check, Citation, Explanation, Table
from core.spreadsheet import csv_text
from web.history import Entry
from web.views.answer import settled_actions
from web.views.chart import chart_view
from web.views.document import document_view
from web.views.render import render

MARKUP = '"><img src=x onerror=alert(1)><script>alert(1)</script> ![a](http://example.com/a) [b](http://example.com)'


def shown(*answers, question="Why?"):
    entries = [Entry(question, answer) for answer in answers]
    return BeautifulSoup(render("transcript.html", entries=entries, settled=settled_actions(answers)), "html.parser")


def citation(**fields):
    usual = {"id": "PTO#4.2", "document": "Time off", "section": "4.2 Notice", "source": "a.md", "quote": "Ten days."}
    return Citation(**usual | fields)


def test_markup_stays_text_in_every_part_of_an_answer(answer):
    text = MARKUP
    page = shown(
        answer(
            text=f"{text}\n\n{text}",
            provider=text[::-1] + text,
            steps=[Step(name=text, title=text, arguments={text: text})],
            verdict="allowed",
            checks=[Check(rule=text, outcome="met", detail=text, clause=text, waived_by=text)],
            alternatives=[Alternative(description=text, verdict="allowed")],
            action=Action(id=text, kind=text, preview=text, label=text),
            table=Table(columns=[text, "n"], rows=[[text, 1]]),
            chart=Chart(kind="bar", title=text, x=text, y=["n"]),
            attachments=[Attachment(name=text, media_type=text, content=text)],
            citations=[citation(document=text, section=text, quote=text)],
            explanation=Explanation(method=text, version=text, formula=text, inputs={text: [text]}, sql=text),
            suggestions=[text],
        ),
        question=text,
    )
    assert page.select("img, script, [onerror], a:not([href^='/downloads/'])") == []
    assert page.select_one(".question").text == page.select_one(".suggestions button")["data-question"] == text


def test_a_verdict_card_says_each_thing_once_and_drops_nothing(answer):
    text = (
        "**No**: 24 days over.\n\n- Failed: 54 days in 12 months.\n- A 2025 trip is outside the window.\n\n"
        "What would work:\n\n- 5 to 22 October.\n\nAsk HR about visas."
    )
    checks = [Check(rule="limit", outcome="failed", detail="54 days in 12 months.", clause="PTO#4.2")]
    alternatives = [Alternative(description="5 to 22 October", verdict="allowed")]
    page = shown(answer(text, verdict="not_allowed", checks=checks, alternatives=alternatives, citations=[citation()]))
    for words in ["24 days over", "54 days", "outside the window", "What would work", "5 to 22 October", "visas"]:
        assert page.text.count(words) == 1, words
    assert [(b.text, b["data-quote"]) for b in page.select("[data-event=cite]")] == [("§ 4.2", "Ten days.")]


def test_two_peoples_verdicts_get_a_card_each(answer):
    def ruling(name, verdict, outcome):
        checks = [{"rule": "Notice", "outcome": outcome, "detail": f"{name}'s notice."}]
        return {"status": "answered", "summary": f"About {name}.", "verdict": verdict, "checks": checks}

    results = [ruling("Ana", "allowed", "met"), ruling("Ben", "not_allowed", "failed")]
    page = shown(answer("About Ana.\n\n---\n\nAbout Ben.", steps=[Step(name="check", result=r) for r in results]))
    cards = [(card["data-verdict"], card.text.count("Ana"), card.text.count("Ben")) for card in page.select(".verdict")]
    assert cards == [("allowed", 2, 0), ("not_allowed", 0, 2)]


def test_the_line_that_names_a_source_becomes_its_button(answer):
    other = citation(id="PTO#5", section="5 Blackouts")
    page = shown(answer("Ten days.\n\n— *Time off, 4.2 Notice*", citations=[other, citation()]))
    assert [button["data-clause"] for button in page.select("[data-event=cite]")] == ["PTO#4.2", "PTO#5"]
    assert page.text.count("4.2 Notice") == 1


def test_only_a_model_is_named_as_the_author(answer):
    assert shown(answer()).select(".author") == []
    for text in ("Yes.", "Yes.\n\n*Worded by groq:big.*"):
        assert shown(answer(text, provider="groq:big")).text.count("groq:big") == 1


@pytest.mark.parametrize(("outcome", "buttons"), [("answered", 0), ("error", 2)])
def test_a_preview_keeps_its_buttons_until_it_is_settled(answer, outcome, buttons):
    preview = answer(status="confirm", action=Action(id="a1", kind="ticket", preview="A ticket"))
    settling = answer(status=outcome, steps=[Step(name="confirm_action", arguments={"action_id": "a1"})])
    assert len(shown(preview, settling).select("[data-event=settle]")) == buttons


def viewed(*quotes, clause="PTO#1"):
    rows = [
        {"kind": "row", "text": f"Place: {place}; Days: {days}", "headers": ["Place", "Days"], "cells": [place, days]}
        for place, days in [("Spain", "21"), ("Japan", "14")]
    ]
    words = {"kind": "paragraph", "text": "Ask first. Use <b>form</b> A & wait. Then go."}
    clauses = [
        {"id": "PTO#1", "number": "1", "headings": ["Asking"], "passages": [words, *rows]},
        {"id": "PTO#2", "number": "2", "headings": ["Again"], "passages": [words]},
    ]
    view = document_view({"title": "Time off", "clauses": clauses}, clause, list(quotes))
    page = BeautifulSoup(render("viewer.html", document=view), "html.parser")
    return [mark.text for mark in page.select("mark")], view.has_changed


@pytest.mark.parametrize(
    ("quotes", "marked"),
    [
        (["Use <b>form</b> A & wait."], ["Use <b>form</b> A & wait."]),
        (["Ask first. … Then go."], ["Ask first.", "Then go."]),
        (["Place: Japan; Days: 14"], ["Japan", "14"]),
        ([], []),
    ],
)
def test_the_quoted_words_are_marked_in_the_cited_clause_alone(quotes, marked):
    assert viewed(*quotes) == (marked, False)


def test_a_quote_or_clause_that_has_gone_is_said_so():
    assert viewed("Never ask.") == viewed("Ask first.", clause="PTO#9") == ([], True)


def chart_of(kind, *values):
    table = Table(columns=["when", "n"], rows=[[f"M{month}", value] for month, value in enumerate(values)])
    return chart_view(Chart(kind=kind, title="T", x="when", y=["n"], unit="%"), table)


def test_bars_start_at_zero_and_a_hidden_group_has_none():
    bars = [group[0] for _, group in chart_of("bar", 30, -10, None).bars.groups]
    assert [(bar.start, bar.length, bar.text) for bar in bars] == [
        (25, 75, "30%"),
        (0, 25, "-10%"),
        (0, 0, "not shown"),
    ]


def test_a_line_breaks_at_a_hidden_value():
    runs = chart_of("line", 0, 20, "hidden", 40, 10).lines.runs
    assert [[(p.x, p.y) for p in points] for _, points in runs] == [[(0, 100), (25, 50)], [(75, 0), (100, 75)]]


@pytest.mark.parametrize("kind", ["bar", "line"])
def test_flat_single_and_empty_series_can_be_drawn(kind):
    assert all(chart_of(kind, *values) for values in [(0, 0), (7,), (1e-9, 2e-9)])
    assert chart_of(kind) is chart_of(kind, None) is None


def test_no_csv_cell_can_run_as_a_formula():
    table = Table(columns=["=A1", "n"], rows=[["+1", -2.5], [" @SUM(1)", None], ["\t-cmd", 3], ['a;=1,"b"', 0]])
    rows = list(csv.reader(io.StringIO(csv_text(table))))
    assert rows == [["'=A1", "n"], ["'+1", "-2.5"], ["' @SUM(1)", ""], ["'\t-cmd", "3"], ['a;=1,"b"', "0"]]
