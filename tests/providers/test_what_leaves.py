"""What is sent to a provider or to a trace collector, and the settings that decide it."""

import re
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest

from agent import telemetry
from agent.providers.placeholders import Placeholders
from agent.providers.settings import read_settings
from core.envelope import PersonRef
from core.errors import UserError
from tests.support.model_servers import Say, Use


def test_no_name_id_or_address_is_sent_in_a_question_a_result_or_the_history(desk, serve):
    groq = serve("groq")
    desk.using(groq)
    sent, people = "", []
    for question, call in [
        ("who does maya rodrigez report to?", Use("get_profile", person="PERSON_2")),
        ("What is Jonas Weber's salary?", Say("unreached")),
        ("and who reports to E-1007?", Use("get_profile", person="PERSON_2")),
        ("find software engineers", Use("find_people", query="software engineer")),
        ("headcount by leader", Use("get_metric", metric="headcount", group_by="leader")),
        ("Can Tomas work from Spain 2 to 6 November?", Use("get_days_abroad", person="PERSON_2")),
    ]:
        groq.play(call, Say("Here is the result."))
        answer = desk.ask(question, "hr", "thread")
        sent += groq.everything_received
        people += [person for step in answer.trace.steps for person in (step.result or {}).get("people", [])]

    names = {part for person in people for part in person["name"].split()} | {"maya", "rodrigez", "Jonas", "Weber"}
    assert len(names) > 30 and "PERSON_9" in sent
    assert not [name for name in names if re.search(rf"\b{name}\b", sent)]
    assert not re.findall(r"\b[EC]-\d{4}|\w@\w", sent)


@pytest.mark.parametrize("name", ["İpek Yılmaz", "Işıl Çelik", "Νίκος Παππάς", "Zoë Müller"])
def test_a_name_is_hidden_in_any_letter_case(name):
    placeholders = Placeholders()
    placeholders.learn([PersonRef(id="17", name="Alexandra Montgomery"), PersonRef(id="18", name=name)])
    for written in (name, name.upper(), name.replace("İ", "i").lower().replace("ς", "σ")):
        assert placeholders.hide(f"Is {written} (18) in?") == "Is PERSON_2 (PERSON_2_ID) in?"


def test_names_that_differ_only_in_the_dot_of_an_i_stay_apart():
    placeholders = Placeholders()
    placeholders.learn([PersonRef(id="17", name="İpek Yılmaz"), PersonRef(id="18", name="Ipek Yilmaz")])
    assert placeholders.hide("Ipek Yilmaz, İpek Yılmaz") == "PERSON_2, PERSON_1"


def test_placeholders_restore_every_form_and_spare_ordinary_words():
    placeholders = Placeholders()
    placeholders.learn(
        [PersonRef(id="17", name="Will May", email="will.may@x.example"), PersonRef(id="18", name="Will May")]
    )
    text = "Will May (17) will take 17 days from 5 May 2027. Ask Will at will.may@x.example or hr@x.example."
    hidden = placeholders.hide(text)

    assert hidden == (
        "PERSON_1 (PERSON_1_ID) will take 17 days from 5 May 2027. Ask PERSON_1_PART1 at PERSON_1_EMAIL or EMAIL_1."
    )
    assert placeholders.restore(hidden) == text
    assert placeholders.restore_arguments({"person": "person_2", "body": "For PERSON_2"}) == {
        "person": "18",
        "body": "For Will May",
    }


@pytest.mark.parametrize(
    ("environment", "providers"),
    [
        ({"OPENAI_API_KEY": "k", "ANTHROPIC_API_KEY": "k", "GOOGLE_API_KEY": "k", "GROQ_API_KEY": " "}, []),
        ({"GEMINI_API_KEY": "k"}, ["gemini"]),
        ({"GROQ_API_KEY": "k", "GEMINI_API_KEY": "k"}, ["groq", "gemini", "groq"]),
        ({"GROQ_API_KEY": "k", "HRDESK_MODELS": "None"}, []),
        ({"GROQ_API_KEY": "k", "HRDESK_MODELS": " OpenAI:llama3:8b , anthropic:x,"}, ["openai", "anthropic"]),
    ],
)
def test_only_a_default_key_or_a_spelt_out_chain_turns_a_model_on(environment, providers):
    assert [model.provider for model in read_settings(environment).models] == providers


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("HRDESK_MODELS", "groq"),
        ("HRDESK_MODELS", "grok:x"),
        ("HRDESK_MODEL_TIMEOUT", "soon"),
        ("GROQ_BASE_URL", "host:1"),
    ],
)
def test_a_bad_setting_is_named(name, value):
    with pytest.raises(UserError, match=name):
        read_settings({"GROQ_API_KEY": "k", name: value})


def test_no_sdk_is_imported_until_it_is_used():
    sdks = {"groq", "openai", "anthropic", "google.genai"}
    code = f"import sys, agent.assistant, agent.providers.chain; print({sdks} & set(sys.modules))"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout.strip() == "set()"


@pytest.fixture
def collected(monkeypatch):
    spans = []

    class Collector(BaseHTTPRequestHandler):
        def do_POST(self):
            request = ExportTraceServiceRequest.FromString(self.rfile.read(int(self.headers["content-length"])))
            spans.extend(span for each in request.resource_spans for scope in each.scope_spans for span in scope.spans)
            self.send_response(200)
            self.end_headers()

    with HTTPServer(("127.0.0.1", 0), Collector) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        telemetry.shut_down()
        monkeypatch.setenv("OTEL_EXPORTER_OTLP_ENDPOINT", f"http://127.0.0.1:{server.server_port}")
        yield spans
        monkeypatch.delenv("OTEL_EXPORTER_OTLP_ENDPOINT")
        telemetry.shut_down()
        server.shutdown()


@pytest.mark.parametrize("with_content", [False, True])
def test_traces_follow_the_genai_conventions_and_hold_content_only_when_asked(
    desk, serve, collected, monkeypatch, with_content
):
    monkeypatch.setenv(telemetry.CONTENT_SETTING, str(with_content))
    desk.using(serve("groq", Use("get_time_off_balance"), Say("You have 96 hours."))).ask("What is my PTO balance?")
    telemetry.shut_down()

    assert {"invoke_agent hrdesk", "chat test-model", "execute_tool get_time_off_balance"} <= {
        s.name for s in collected
    }
    assert len({span.trace_id for span in collected}) == 1 and "gen_ai.usage.input_tokens" in str(collected)
    assert [words in str(collected) for words in ("Maya", "96 hours", "my PTO")] == [with_content] * 3
