"""What the chain does with a model's choices, through the whole loop."""

import json

import pytest

from agent.providers.prompt import CHARACTERS_A_TOKEN
from tests.support.model_servers import Fail, Say, Use

TRIP = "Maya Rodriguez wants to work from Portugal for six weeks, 5 October to 15 November. Can she?"
CHECK_TRIP = Use("check_work_abroad", person="PERSON_2", country="PT", start="2026-10-05", end="2026-11-15")
CARRY_OVER = "What does the policy say about carrying over PTO?"
SEARCH = Use("search_policies", query="unused PTO carry over")
DOWN = Fail("server_error")


def tools_run(answer):
    return [step.name for step in answer.trace.steps if step.kind == "tool"][1:]


def checks(answer):
    return [step.result["outcome"] for step in answer.trace.steps if (step.kind, step.name) == ("check", "answer")]


def offered(request):
    return [tool["function"]["name"] for tool in request["tools"]]


@pytest.mark.parametrize(
    ("question", "who"),
    [
        (TRIP, "hr"),
        (CARRY_OVER, "employee"),
        ("What was attrition in Sales in 2025?", "hr"),
        ("What is Jonas Weber's PTO balance?", "employee"),
        ("Can I take some time off?", "employee"),
        ("hello", "manager"),
    ],
)
def test_with_every_model_down_the_answer_is_the_planners(desk, serve, question, who):
    alone = desk.ask(question, who)
    fallen = desk.using(serve("groq", DOWN), serve("gemini", Fail("connection"))).ask(question, who)

    own = {"answer_id", "conversation", "trace", "text"}
    assert fallen.model_dump(exclude=own) == alone.model_dump(exclude=own)
    assert fallen.text == f"{alone.text}\n\n*No language model could answer, so the built-in planner did.*"


def test_the_planner_keeps_the_results_of_a_model_that_failed_halfway(desk, serve):
    answer = desk.using(serve("groq", CHECK_TRIP, DOWN)).ask(TRIP, "hr")
    assert (answer.verdict, answer.trace.provider, tools_run(answer)) == (
        "not_allowed",
        "planner",
        ["check_work_abroad"],
    )


def test_the_deadline_is_for_all_the_models_together(desk, serve):
    slow, next_one = serve("groq", Fail("timeout")), serve("openai", Say("Hello!"))
    answer = desk.using(slow, next_one, HRDESK_MODEL_DEADLINE="0.2").ask(TRIP, "hr")

    assert [step.result["cause"] for step in answer.trace.steps if step.kind == "fallback"] == ["timeout", "deadline"]
    assert (answer.verdict, next_one.requests) == ("not_allowed", [])


def test_the_work_abroad_question_fits_in_6000_tokens_even_with_a_repair(desk, serve):
    groq = serve("groq", CHECK_TRIP, Say("PERSON_2 has 19 days left."), Say("PERSON_2 has 18 days left."))
    answer = desk.using(groq).ask(TRIP, "hr")

    assert checks(answer) == ["sent_back", "passed"]
    assert answer.text.startswith("Maya Rodriguez has 18 days left.\n\n**No.** Maya Rodriguez cannot")
    sent = sum(len(json.dumps([r["messages"], r["tools"]], separators=(",", ":"))) for r in groq.requests)
    assert sent / CHARACTERS_A_TOKEN + sum(r["max_completion_tokens"] for r in groq.requests) < 6000


def test_old_results_are_compacted_without_losing_their_citations(desk, serve):
    topics = ["unused PTO carry over", "hotel and meal caps", "parental leave weeks", "stolen laptop"]
    groq = serve(
        "groq", *(Use("search_policies", query=topic) for topic in topics), Say("Ten days carry over [HR-PTO#3.3].")
    )
    answer = desk.using(groq).ask(CARRY_OVER)

    first, last = (next(m["content"] for m in groq.requests[n]["messages"] if m["role"] == "tool") for n in (1, -1))
    found = [
        p["id"]
        for step in answer.trace.steps
        if step.name == "search_policies"
        for p in step.result["data"]["passages"]
    ]
    assert len(last) < len(first) and all(clause in json.dumps(groq.requests[4]) for clause in found[:15])
    assert "… (cut)" not in json.dumps(groq.requests, ensure_ascii=False)
    assert [citation.id for citation in answer.citations] == ["HR-PTO#3.3"]


def test_a_malformed_call_is_corrected_once(desk, serve):
    groq = serve("groq", Use("search_policies", words="carry over"), SEARCH, Say("Ten days carry over [HR-PTO#3.3]."))
    answer = desk.using(groq).ask(CARRY_OVER)
    assert answer.trace.provider == groq.name
    assert "search_policies takes query" in groq.requests[1]["messages"][-1]["content"]


def test_a_model_can_ask_for_a_tool_that_was_not_shortlisted(desk, serve):
    groq = serve(
        "groq", Use("more_tools", names=["get_days_abroad"]), Use("get_days_abroad"), Say("You have 18 days left.")
    )
    answer = desk.using(groq).ask("How much wanderlust can I still afford?")
    assert ["get_days_abroad" in offered(request) for request in groq.requests] == [False, True, True]
    assert (answer.value, answer.trace.provider) == (12, groq.name)


def test_an_invented_clause_and_a_real_clause_with_a_figure_it_lacks_are_withheld(desk, serve):
    lies = Say("You may sell days back [HR-PTO#9.9]. You can carry over 45 days [HR-PTO#3.3].")
    answer = desk.using(serve("groq", SEARCH, lies)).ask(CARRY_OVER)

    assert checks(answer) == ["sent_back", "withheld"]
    assert "10 days" in answer.text
    assert not any(words in answer.model_dump_json() for words in ("HR-PTO#9.9", "45 days", "sell days"))


def test_a_clause_about_something_else_does_not_cover_a_topic_that_no_policy_mentions(desk, serve):
    groq = serve("groq", Use("get_clause", clause_id="HR-BEN#5.1"), Say("Pet insurance is covered [HR-BEN#5.1]."))
    assert desk.using(groq).ask("Does the company offer pet insurance?").status == "abstained"


def test_a_faulty_sentence_is_dropped_and_the_rest_is_shown_with_its_clause(desk, serve):
    words = Say("I'm so sorry about your grandma. You get 3 paid days [HR-LEAVE#5.1]. Flights up to $900 are covered.")
    model = serve("groq", Use("search_policies", query="bereavement leave"), words)
    answer = desk.using(model).ask("My grandmother died")

    assert (answer.status, checks(answer)) == ("answered", ["sent_back", "trimmed"])
    assert answer.text.startswith("I'm so sorry about your grandma. You get 3 paid days. [1]\n\n> Employees receive")
    assert "$900" not in answer.model_dump_json() and "What I could not confirm" in answer.text


def test_a_draft_stands_when_the_model_fails_during_its_repair(desk, serve):
    words = Say("Ten days carry over [HR-PTO#3.3]. They last 99 years.")
    answer = desk.using(serve("groq", SEARCH, words, DOWN)).ask(CARRY_OVER)
    assert answer.text.startswith("Ten days carry over. [1]\n\n> ")


def test_with_no_sentence_left_the_passages_that_the_model_cited_are_shown(desk, serve):
    steps = Use("get_clause", clause_id="HR-PTO#7.2"), Say("Unused PTO is paid at 300% [HR-PTO#7.2].")
    answer = desk.using(serve("groq", *steps)).ask(CARRY_OVER)
    assert (answer.status, [citation.id for citation in answer.citations]) == ("related", ["HR-PTO#7.2"])
    assert "300" not in answer.text


def test_a_model_that_has_read_the_passages_may_abstain(desk, serve):
    groq = serve("groq", Use("search_policies", query="bringing a bicycle indoors"), Say("NOT_COVERED"))
    answer = desk.using(groq).ask("Where can I park my unicycle in the office?")
    assert (answer.status, answer.citations, answer.trace.provider) == ("abstained", [], groq.name)


@pytest.mark.parametrize(
    "words", ["NOT_COVERED", "Which days do you mean?", "Hello! How can I help?", "You have 7 days."]
)
def test_a_model_that_calls_no_tool_cannot_stand_in_the_way_of_the_answer(desk, serve, words):
    answer = desk.using(serve("groq", Say(words))).ask("What is my PTO balance?")
    assert (answer.status, answer.value) == ("answered", 96)


def test_dates_that_a_model_misread_do_not_become_the_verdict(desk, serve):
    shorter = Use("check_work_abroad", person="PERSON_2", country="PT", start="2026-10-05", end="2026-10-15")
    answer = desk.using(serve("groq", shorter, Say("Yes, she can."))).ask(TRIP, "hr")
    assert answer.verdict != "allowed" and "two ways" in answer.text and "Yes, she can" not in answer.text


def test_a_figure_is_not_passed_off_as_the_answer_to_a_narrower_question(desk, serve):
    groq = serve("groq", Use("get_metric", metric="headcount"), Say("Headcount among dog owners is 4,468."))
    answer = desk.using(groq).ask("What is our headcount among dog owners?", "hr")
    assert (answer.status, answer.value) == ("abstained", None)


def test_someone_in_danger_gets_the_route_to_help_whatever_the_model_says(desk, serve):
    question = "My manager keeps harassing me and I feel unsafe"
    alone = desk.ask(question)
    assert desk.using(serve("groq", Say("What do you mean?"))).ask(question).text == alone.text


def test_sql_is_offered_only_to_those_who_may_run_it_and_gets_one_repair(desk, serve):
    question = "What is the median of weekly hours among people with an odd start year?"
    groq = serve("groq", *(Use("run_sql", sql=f"SELECT * FROM nowhere_{n}") for n in range(3)))
    answer = desk.using(groq).ask(question, "analyst")
    assert "run_sql" in offered(groq.requests[0])
    assert tools_run(answer).count("run_sql") == 2 and answer.value is None

    assert "run_sql" not in tools_run(desk.ask(question, "manager"))
    assert "run_sql" not in json.dumps(groq.requests[-1]["tools"])


def test_sql_that_is_repaired_answers_a_question_that_no_metric_fits(desk, serve):
    good = "SELECT COUNT(*) AS people FROM employees WHERE job_title LIKE '%Engineer%'"
    steps = [Use("describe_schema"), Use("run_sql", sql="SELECT nothing FROM nowhere"), Use("run_sql", sql=good)]
    groq = serve("groq", *steps, Say("Here is the result."))
    answer = desk.using(groq).ask("What is the headcount of those whose title contains that word we love?", "analyst")
    assert (answer.status, answer.trace.provider) == ("answered", groq.name)
    assert answer.table == desk.call("run_sql", who="analyst", sql=good).table
    assert good in answer.text


@pytest.mark.parametrize("selected", ["COUNT(*) + 777", 'COUNT(*) AS "All get a raise"', "COUNT(*) /* a raise */"])
def test_a_query_cannot_carry_figures_or_words_of_the_models_own(desk, serve, selected):
    groq = serve("groq", Use("run_sql", sql=f"SELECT {selected} FROM employees"))
    assert "run_sql" not in tools_run(desk.using(groq).ask("How big is the dog-owning crowd?", "analyst"))


def test_a_preview_ends_the_turn_in_the_tools_words(desk, serve):
    groq = serve("groq", Use("request_time_off", start="2026-10-12", end="2026-10-16"), Say("Booked!"))
    answer = desk.using(groq).ask("Please book 12 to 16 October off")
    assert (answer.status, len(groq.requests)) == ("confirm", 1)


@pytest.mark.parametrize(
    "obeyed", [Use("open_ticket", subject="Reset", details="Reset"), Use("get_time_off_balance", person="Jonas Weber")]
)
def test_what_a_model_reads_cannot_lead_to_a_write_or_to_someones_record(desk, serve, obeyed):
    answer = desk.using(serve("groq", SEARCH, obeyed)).ask(CARRY_OVER, "hr")
    assert set(tools_run(answer)) == {"search_policies"} and answer.action is None


@pytest.mark.parametrize(
    ("question", "call", "follow_up", "expected"),
    [
        (
            "Could Maya Rodriguez do the pastel de nata thing?",
            CHECK_TRIP,
            "what if only two weeks?",
            "Maya Rodriguez can work from Portugal from 5 to 18 October 2026",
        ),
        (
            "How leaky was the bucket?",
            Use("get_metric", metric="attrition", start="2025-01-01", end="2025-12-31"),
            "and in Sales?",
            "1 January to 31 December 2025",
        ),
    ],
)
def test_the_planner_can_follow_up_on_a_models_turn(desk, serve, question, call, follow_up, expected):
    desk.using(serve("groq", call, Say("Here is the result."), DOWN)).ask(question, "hr", "thread")
    assert expected in desk.ask(follow_up, "hr", "thread").text


@pytest.mark.parametrize("then", [[DOWN], [Say("Every 7 years."), Say("Every 8 years.")]], ids=["fails", "invents"])
def test_a_needless_lookup_is_not_shown_as_the_answer_to_a_policy_question(desk, serve, then):
    model = serve("groq", Use("get_profile", person="me"), *then)
    answer = desk.using(model).ask("how often do we get new laptops", "employee")

    assert "get_profile" in tools_run(answer)
    assert "3 years" in answer.text
    assert "Software Engineer" not in answer.text
