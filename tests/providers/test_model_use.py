"""Which questions reach a model, which model, and the plan cache."""

import json

import pytest
from sqlalchemy import select, update

from agent.providers.settings import read_settings
from core.errors import UserError
from core.identity import Identity
from state.tables.chat import plans
from tests.support.model_servers import Fail, Say, Use
from web import statistics
from web.feedback import give_feedback

AUTO = {"HRDESK_MODEL_USE": "auto"}
LAPTOP = "What should I do if my laptop is stolen?"
REPORT_IT = Say('Report it within 24 hours [HR-EQP#5.1 "within 24 hours"].')
SPANISH = "¿Cuántos días de vacaciones le quedan a {}?"


def steps(answer, kind):
    return [step.name for step in answer.trace.steps if step.kind == kind]


def cache_steps(answer):
    return [step.result["outcome"] for step in answer.trace.steps if step.name == "plan_cache"]


@pytest.mark.parametrize(
    ("question", "who"),
    [
        ("What is my PTO balance?", "employee"),
        ("Can I take 12 to 16 October off?", "employee"),
        ("What was attrition in Sales in 2025?", "hr"),
        ("What is Jonas Weber's PTO balance?", "employee"),
        ("hello", "manager"),
    ],
)
def test_a_sure_reading_that_a_tool_answers_needs_no_model(desk, serve, question, who):
    alone, model = desk.ask(question, who), serve("groq", Say("Hello!"))
    assert (desk.using(model, **AUTO).ask(question, who).text, model.requests) == (alone.text, [])


def test_a_policy_question_takes_one_request_with_whole_clauses(desk, serve):
    model = serve("groq", REPORT_IT)
    answer = desk.using(model, **AUTO).ask(LAPTOP)

    (request,) = model.requests
    assert "also file a police report and send us its number." in request["messages"][-1]["content"]
    assert "Likely right" not in json.dumps(request)
    assert answer.text.startswith("Report it within 24 hours. [1]\n\n> Report a lost or stolen laptop")


def test_another_language_is_answered_in_it_with_the_tools_value(desk, serve):
    model = serve("groq", Use("get_time_off_balance"), Say("Te quedan 96 horas al 12 de septiembre de 2026."))
    answer = desk.using(model, **AUTO).ask("¿Cuántos días de vacaciones me quedan?")
    assert (answer.value, answer.text[:19]) == (96, "Te quedan 96 horas ")


def test_one_model_routes_and_another_reads(desk, serve):
    cheap, strong = serve("groq", Use("get_time_off_balance")), serve("openai", Say("Te quedan 96 horas."))
    desk.using(cheap, strong, HRDESK_ROUTING_MODEL=cheap.name, HRDESK_READING_MODEL=strong.name, **AUTO)
    assert steps(desk.ask("¿Cuántos días de vacaciones me quedan?"), "model") == [cheap.name, strong.name]


def test_the_model_for_sql_takes_over_once_the_schema_is_asked_for(desk, serve):
    cheap = serve("groq", Use("describe_schema"), Say("Here is the result."))
    strong = serve("openai", Use("run_sql", sql="SELECT COUNT(*) AS people FROM employees"))
    answer = desk.using(cheap, strong, HRDESK_SQL_MODEL=strong.name).ask("How big is the dog crowd?", "analyst")
    assert steps(answer, "model") == [cheap.name, strong.name, cheap.name]


@pytest.mark.parametrize(
    ("ruling", "is_shown"), [(Say("1 ok\n2 false"), False), (Say("1 ok\n2 ok"), True), (Fail("server_error"), True)]
)
def test_a_verifier_strikes_out_what_the_exact_check_cannot_see(desk, serve, ruling, is_shown):
    writer = serve("groq", Say("Report it within 24 hours [HR-EQP#5.1]. The police erase the device [HR-EQP#5.1]."))
    verifier = serve("openai", ruling)
    desk.using(writer, verifier, HRDESK_MODELS=writer.name, HRDESK_VERIFIER_MODEL=verifier.name, **AUTO)
    answer = desk.ask(LAPTOP)

    assert answer.text.startswith("Report it within 24 hours.")
    assert ("The police erase" in answer.text) == is_shown
    assert "security@" not in json.dumps(verifier.requests)


def test_a_wrong_setting_is_named():
    with pytest.raises(UserError, match="HRDESK_MODEL_USE must be auto or always"):
        read_settings({"HRDESK_MODEL_USE": "sometimes"})
    with pytest.raises(UserError, match="HRDESK_SQL_MODEL holds"):
        read_settings({"HRDESK_SQL_MODEL": "clever"})


@pytest.fixture
def planned(desk, serve):
    """The answer to a question whose plan is now in the cache. The model from then on only writes."""
    model = serve("groq", Use("get_time_off_balance", person="PERSON_2"), Say("Aquí está el saldo de PERSON_2."))
    answer = desk.using(model, **AUTO).ask(SPANISH.format("Maya Rodriguez"), "hr")
    assert cache_steps(answer) == ["kept"]
    return answer


def test_a_plan_is_kept_without_names_and_replayed_for_another_person(desk, planned):
    with desk.assistant.state.read() as connection:
        kept = str(connection.execute(select(plans).where(plans.c.visitor == desk.visitor)).all())
    answer = desk.ask(SPANISH.format("Jonas Weber"), "hr")

    assert "get_time_off_balance" in kept and not any(word in kept for word in ("Maya", "E-1041", "vacaciones"))
    assert (answer.value, cache_steps(answer), len(steps(answer, "model"))) == (13, ["hit"], 1)
    (today,) = statistics.usage(desk.assistant.state, desk.visitor)
    assert (today.answers, today.requests, today.input_tokens, today.cache_hits) == (2, 3, 33, 1)


def test_a_plan_is_replayed_under_the_new_callers_rights(desk, planned):
    answer = desk.ask(SPANISH.format("Jonas Weber"), "employee")
    assert (answer.status, answer.value, steps(answer, "model")) == ("refused", None, [])


def test_a_plan_takes_the_new_questions_dates(desk, serve):
    question, words = "¿Puedo tomar vacaciones, por favor, el {}?", Say("Sí, puedes.")
    model = serve("groq", Use("check_time_off", start="2026-10-13", end="2026-10-13"), words)
    desk.using(model, **AUTO).ask(question.format("2026-10-13"))
    answer = desk.ask(question.format("2026-11-10"))
    assert cache_steps(answer) == ["hit"] and "on 10 November 2026" in answer.text


def test_a_reported_answer_drops_its_plan(desk, planned):
    give_feedback(desk.assistant.state, Identity(who="hr", visitor=desk.visitor), planned.answer_id, "report")
    assert cache_steps(desk.ask(SPANISH.format("Jonas Weber"), "hr")) == []


def test_a_changed_schema_drops_the_plan(desk, planned):
    with desk.assistant.state.transaction("plans") as connection:
        connection.execute(update(plans).where(plans.c.visitor == desk.visitor).values(schema="of another release"))
    assert cache_steps(desk.ask(SPANISH.format("Jonas Weber"), "hr")) == []


def test_of_two_questions_the_words_lead_and_the_verdict_is_the_one_that_they_rest_on(desk, serve):
    words = Say("Not for all 19 days: that is 1 day over the limit [HR-ABR#3.1]. 5 to 22 October would work.")
    question = "can i work from lisbon oct 5-23? also am i eligible for dental"
    answer = desk.using(serve("groq", words), **AUTO).ask(question)

    assert answer.text.startswith("Not for all 19 days") and "dental" in answer.text
    assert answer.verdict == "not_allowed" and "two ways" not in answer.text


def test_the_table_that_the_words_rest_on_comes_before_the_planners(desk, serve):
    def attrition(year):
        return {"metric": "attrition", "group_by": "department", "start": f"{year}-01-01", "end": f"{year}-12-31"}

    words = Say("In 2024, Sales was at 17.0% and Engineering at 17.3%, with 235 exits.")
    answer = desk.using(serve("groq", Use("get_metric", **attrition(2024)), words)).ask(
        "What was attrition by department in 2025?", "hr"
    )
    assert answer.table == desk.call("get_metric", who="hr", **attrition(2024)).table
    assert answer.text.index("December 2024") < answer.text.index("two ways") < answer.text.index("December 2025")
