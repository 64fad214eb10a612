"""Reading questions about workforce figures. No qualifier is dropped: that would answer another question."""

import re
from typing import Any

from pydantic import ValidationError

from agent.planner.metrics.reading import PLAINLY_A_METRIC, Reading
from agent.planner.metrics.request import CannotAnswerError, Measure, MetricRequest
from agent.planner.plan import Plan
from agent.planner.question import Question
from agent.planner.requests import call_of
from agent.turn import ToolCall
from core.markdown import escape
from core.wording import listed

_SQL = re.compile(
    r"(?:^|[:`]|\brun )\s*(?:sql\s+)?((?:select\b|with\s+\w+\s+as\s*\()[^`]*?\bfrom\s+[^`]*?)[`\s]*$", re.I
)
_ASKS_FOR_A_FIGURE = {
    "counted",
    "average",
    "median",
    "rate",
    "by_month",
    "by_quarter",
    "by_year",
    "my_group",
    "whole_company",
}
_AMENDS = {
    "voluntary",
    "involuntary",
    "median",
    "annualised",
    "active",
    "change",
    "highest",
    "lowest",
} | _ASKS_FOR_A_FIGURE
_COUNTS_PEOPLE = re.compile(
    r"\b(?:how many|number of|share of|percent(?:age)? of) (?:of )?(?:our |the )?(?:people|employees|staff|workers)\b"
)
_ABOUT_THE_RULES = {"how_to", "about_the_rule"}
_NEVER_A_POLICY = {"headcount", "exit_reasons", "tenure", "span_of_control", "layer_depth", "open_positions"}
_LIST = "What metrics are there?"
_HEADCOUNT = Measure(name="headcount", label="Headcount", timing="point", breakdowns={})


def plan_sql(question: Question) -> Plan | None:
    typed = _SQL.search(question.text)
    # "Select a plan from the list" is English.
    if (
        typed is None
        or not question.caller.has_people
        or not re.search(r"[(*,_]|\bfrom \S+\W*$|\bwhere\b", typed[1], re.I)
    ):
        return None
    return Plan(calls=(call_of("run_sql", sql=typed[1]),))


def plan_metric(question: Question, memory: dict[str, Any]) -> Plan | None:
    """None if the question is not about workforce figures. `memory` is the previous plan's."""
    reading = Reading(question)
    if not question.caller.has_people or (question.people and "their_group" not in reading.cues):
        return None
    if plan := _about_the_metrics(reading):
        return plan
    request = _continued(reading, memory) or _fresh(reading)
    try:
        if request is None:
            _refuse_unknown_measures(reading)
            return None
        request.amend(reading)
        _refuse_to_drop_words(reading, request)
        calls = _calls(reading, request)
    except CannotAnswerError as cannot:
        if request and "aggregate" not in question.caller.data_classes:  # the door's refusal says more
            return Plan(calls=(call_of("get_metric", metric=request.measures[0].name),))
        return Plan(text=str(cannot), status="abstained", suggestions=(_LIST,), memory=memory)
    return Plan(calls=tuple(calls), memory=request.model_dump(mode="json"))


def _about_the_metrics(reading: Reading) -> Plan | None:
    cues, metrics = reading.cues, reading.metrics
    if reading.qualifiers:
        return None
    if "list_metrics" in cues and not metrics:
        return Plan(calls=(ToolCall("list_metrics"),))
    if "schema" in cues:
        return Plan(calls=(ToolCall("describe_schema"),))
    defined = "definition" in cues and not (reading.periods or reading.groups or reading.breakdown)
    if (
        defined
        and metrics
        and metrics[0].score == PLAINLY_A_METRIC
        and not reading.question.plain.startswith("calculate")
    ):
        return Plan(calls=(call_of("get_metric_definition", metric=metrics[0].value),))
    if "overview" in cues and not metrics and (reading.groups or cues & {"my_group", "their_group", "whole_company"}):
        request = MetricRequest()
        request.amend(reading)
        return Plan(calls=(call_of("describe_group", filters=request.filters or None, leader=request.leader),))
    return None


def _continued(reading: Reading, memory: dict[str, Any]) -> MetricRequest | None:
    """The last request, if this question only changes it: "and in Sales?", "just the voluntary part"."""
    question = reading.question
    leans_back = bool(question.cues & {"follow_up", "correction"}) or re.search(
        r"\b(?:there|that|those|them|same|their|they)\b", question.plain
    )
    if memory.get("intent") != "metric" or "about_rules" in reading.cues:
        return None
    if reading.metrics and not (leans_back and question.word_count <= 8):
        return None
    changes = (
        reading.metrics
        or reading.groups
        or reading.breakdown
        or reading.periods
        or reading.cues & _AMENDS
        or question.people
    )
    narrows = reading.qualifiers and "narrowing" in reading.cues and question.word_count <= 6
    counts_anew = "counted" in reading.cues and reading.groups and not leans_back
    if counts_anew or not (narrows or (changes and not reading.qualifiers)):
        return None
    try:
        return MetricRequest.model_validate(memory)
    except ValidationError:
        return None


def _fresh(reading: Reading) -> MetricRequest | None:
    cues, metrics, question = reading.cues, reading.metrics, reading.question
    plainly = any(link.score == PLAINLY_A_METRIC for link in question.links.of("metric"))
    about_rules = "about_rules" in cues or question.cues & _ABOUT_THE_RULES
    if about_rules and (reading.qualifiers or not (plainly or reading.breakdown)):
        return None
    if not metrics:
        counts_a_group = cues & {"counted", "rate"} and (reading.groups or cues & {"my_group", "their_group"})
        counts_all = reading.breakdown and (cues & {"counted", "by"})
        return (
            MetricRequest(measures=[_HEADCOUNT]) if (counts_a_group or counts_all) and not reading.qualifiers else None
        )
    if plainly:
        return MetricRequest()
    counts_people = _COUNTS_PEOPLE.search(question.plain)
    if reading.qualifiers:
        statistic = cues & {"average", "median"} or ("counted" in cues and (reading.periods or "past" in cues))
        return MetricRequest() if counts_people or (statistic and "self" not in question.cues) else None
    if (
        "self" in question.cues
        and "my_group" not in cues
        and not (reading.breakdown or reading.groups or reading.periods)
    ):
        return None
    asks = (
        cues & (_ASKS_FOR_A_FIGURE | {"their_group", "correlation", "change"}) or reading.breakdown or reading.periods
    )
    terse = reading.groups and not question.cues & {"permission", "eligibility"}
    sized = metrics[0].value in _NEVER_A_POLICY or (metrics[0].value == "retention" and question.word_count <= 4)
    return MetricRequest() if asks or terse or sized else None


def _refuse_unknown_measures(reading: Reading) -> None:
    """What a group did in a period is a question for the data; a policy's figure would be a wrong answer to it."""
    cues, text = reading.cues, reading.question.plain
    if not reading.qualifiers or "about_rules" in cues or "self" in reading.question.cues:
        return
    measured = reading.periods and "past" in cues and (reading.groups or re.search(r"\b(?:our|we|total)\b", text))
    ranked = reading.breakdown and cues & {"highest", "lowest", "average"}
    averaged = cues & {"average", "median"} and re.search(r"\b(?:our|all) (?:staff|employees|people)", text)
    if measured or ranked or averaged:
        raise CannotAnswerError(f"I have no figure for “{_unexplained(reading)}”: the workforce data does not hold it.")


def _refuse_to_drop_words(reading: Reading, request: MetricRequest) -> None:
    measure = request.measures[0]
    statistic = next(
        (link.text for link in reading.question.links.of("metric_cue") if link.value == "unsupported_statistic"), None
    )
    if statistic and "unsupported_statistic" in reading.cues:
        raise CannotAnswerError(
            f"I don't work out “{escape(statistic)}”. I give counts, rates, averages and medians of what has happened."
        )
    negated = (
        "excluding" in reading.cues
        and not any(map(reading.is_excluded, reading.groups))
        and measure.name != "active_headcount"
    )
    if negated and re.search(r"\b(?:not|never|without|\w+n'?t) (?!know|sure|remember|find)", reading.question.plain):
        raise CannotAnswerError(
            "I can count what happened, or leave out a named group, but not count what did not happen."
        )
    if reading.qualifiers:
        known = listed([escape(label.lower()) for label in measure.breakdowns.values()], "or")
        raise CannotAnswerError(
            f"I can't give that figure: the data has no group or measure for “{_unexplained(reading)}”, and a number "
            f"without it would answer another question." + f" I can narrow it by {known}." * bool(known)
        )


def _unexplained(reading: Reading) -> str:
    return escape(reading.question.text[reading.qualifiers[0].start : reading.qualifiers[-1].end][:80])


def _calls(reading: Reading, request: MetricRequest) -> list[ToolCall]:
    caller = reading.question.caller
    if "correlation" in reading.cues and len(request.measures) == 2:
        first, second = (measure.name for measure in request.measures)
        end = request.periods[-1].last if request.periods else None
        scope = {"filters": request.filters or None, "leader": request.leader}
        return [call_of("correlate_metrics", first=first, second=second, end=end, **scope)]
    if len(request.measures) > 1 and not re.search(
        r",|\b(?:and|vs|versus|or|against|than|plus)\b|[&/+]", reading.question.plain
    ):
        # "Attrition of new hires" is one figure for a group that the data does not define, not two figures.
        first, second = (escape(measure.label.lower()) for measure in request.measures[:2])
        raise CannotAnswerError(f"I can give {first} or {second}, but not one of them within the other.")
    return request.calls(caller.today, caller.data_date)
