"""Reading questions about workforce figures. No qualifier is dropped: that would answer another question."""

import re
from typing import Any

from agent.planner.metrics.amending import amend
from agent.planner.metrics.reading import Reading
from agent.planner.metrics.recognition import asks_for_an_unknown_measure, continued_request, fresh_request
from agent.planner.metrics.remarks import without_remarks
from agent.planner.metrics.request import CannotAnswerError, MetricRequest
from agent.planner.metrics.wording import A_VERB, PLAINLY_A_METRIC, follows, marks, touches
from agent.planner.plan import Plan
from agent.planner.question import Question
from agent.planner.requests import call_of
from agent.turn import ToolCall
from core.markdown import escape
from core.wording import listed

_SQL = re.compile(
    r"(?:^|[:`]|\brun )\s*(?:sql\s+)?((?:select\b|with\s+\w+\s+as\s*\()[^`]*?\bfrom\s+[^`]*?)[`\s]*$", re.I
)
_LIST = "What metrics are there?"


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
    if not question.caller.has_people:
        return None
    reading = Reading(without_remarks(question))
    if reading.question.people and not _is_about_their_groups(reading, memory):
        return None
    try:
        return _definition(reading, memory) or _about_the_metrics(reading) or _figures(reading, memory)
    except CannotAnswerError as cannot:
        if "aggregate" not in question.caller.data_classes and reading.metrics:  # the door's refusal says more
            return Plan(calls=(call_of("get_metric", metric=reading.metrics[0].value),))
        return Plan(text=str(cannot), status="abstained", suggestions=(_LIST,), memory=memory)


def _figures(reading: Reading, memory: dict[str, Any]) -> Plan | None:
    request = continued_request(reading, memory) or fresh_request(reading)
    if request is None:
        if "rate" in reading.cues and reading.periods and not (reading.qualifiers or reading.metrics):
            text = "Which rate do you mean: attrition, promotion or offer acceptance, for example?"
            return Plan(text=text, status="clarify", suggestions=(_LIST,))
        if asks_for_an_unknown_measure(reading):
            raise CannotAnswerError(
                f"I have no figure for “{_unexplained(reading)}”: the workforce data does not hold it."
            )
        return None
    _refuse_to_drop_words(reading, request)
    amend(request, reading)
    return Plan(calls=tuple(_calls(reading, request)), memory=request.model_dump(mode="json"))


def _is_about_their_groups(reading: Reading, memory: dict[str, Any]) -> bool:
    """Someone's organisation, and not someone's own record."""
    return "their_group" in reading.cues or bool(memory.get("leaders") and not reading.metrics)


def _definition(reading: Reading, memory: dict[str, Any]) -> Plan | None:
    cues, named = reading.cues, [link for link in reading.question.links.of("metric") if link.score > A_VERB]
    scoped = reading.periods or reading.groups or reading.breakdown
    if reading.qualifiers or not ("includes" in cues or ("definition" in cues and not scoped)):
        return None
    names = [link.value for link in named if link.score == PLAINLY_A_METRIC or "about_rules" not in cues]
    if not reading.metrics and "points_back" in cues:
        names = [measure["name"] for measure in memory.get("measures", [])]
    if len(names) == 1 and "compare" in cues:  # "the difference between this year's attrition and last"
        return None
    calls = tuple(call_of("get_metric_definition", metric=name) for name in list(dict.fromkeys(names))[:2])
    return Plan(calls=calls, memory=memory) if calls else None


def _about_the_metrics(reading: Reading) -> Plan | None:
    cues, metrics = reading.cues, reading.metrics
    if reading.qualifiers:
        return None
    if "list_metrics" in cues and not metrics:
        return Plan(calls=(ToolCall("list_metrics"),))
    if "schema" in cues:
        return Plan(calls=(ToolCall("describe_schema"),))
    whose = reading.groups or cues & {"my_group", "their_group", "whole_company"}
    if "overview" in cues and whose and not (metrics or reading.periods or reading.breakdown):
        amend(request := MetricRequest(), reading)
        return Plan(calls=(call_of("describe_group", **request.scope),))
    return None


def _refuse_to_drop_words(reading: Reading, request: MetricRequest) -> None:
    question = reading.question
    if "unsupported_statistic" in reading.cues:
        statistic = escape(marks(question, "unsupported_statistic")[0].text)
        raise CannotAnswerError(
            f"I don't work out “{statistic}”. I give counts, rates, averages and medians of what has happened."
        )
    if "pay_period" in reading.cues and "change" not in reading.cues:
        raise CannotAnswerError("I give pay as a yearly figure only. Ask for “average pay”, or “average pay by month”.")
    if "names_wanted" in reading.cues and not reading.breakdown:
        raise CannotAnswerError("I give figures for groups, and no lists of names. Ask “how many…” instead.")
    if reading.qualifiers:
        allowed = reading.metrics[0].detail["breakdowns"] if reading.metrics else request.measures[0].breakdowns
        known = listed([escape(label.lower()) for label in allowed.values()], "or")
        raise CannotAnswerError(
            f"I can't give that figure: the data has no group or measure for “{_unexplained(reading)}”, and a number "
            f"without it would answer another question." + f" I can narrow it by {known}." * bool(known)
        )
    counted = [link for link in question.links.of("dimension") if follows(question, link, "counted")]
    if counted and not touches(counted[0], [*reading.metrics, *reading.groups]) and not reading.metrics:
        column = escape(counted[0].label.lower())
        raise CannotAnswerError(f"I count people, not groups. “Headcount by {column}” lists each {column}.")
    negations = [
        m for m in marks(question, "negation", "excluding") if not touches(m, question.links.of("metric", "group"))
    ]
    if negations and not any(map(reading.is_excluded, reading.groups)) and not _leaves_out_leave(reading):
        raise CannotAnswerError(
            "I can count what happened, or leave out a named group, but not count what did not happen."
        )


def _leaves_out_leave(reading: Reading) -> bool:
    return [link.value for link in reading.metrics] == ["active_headcount"]


def _unexplained(reading: Reading) -> str:
    words = marks(reading.question, "not_held")[:1] or reading.qualifiers
    text = reading.question.text[words[0].start : words[-1].end]
    return escape(re.sub("~+", "…", text)[:80])


def _calls(reading: Reading, request: MetricRequest) -> list[ToolCall]:
    caller = reading.question.caller
    if reading.correlates:
        first, second = (measure.name for measure in request.measures)
        end = request.periods[-1].last if request.periods else None
        return [call_of("correlate_metrics", first=first, second=second, end=end, **request.scope)]
    return request.calls(caller.today, caller.data_date)
