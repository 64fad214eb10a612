"""Whether a question asks for a workforce figure at all, and whether it goes on from the last one."""

import re
from typing import Any

from pydantic import ValidationError

from agent.planner.metrics.reading import COMBINATIONS, ORDERS, TRENDS, Reading
from agent.planner.metrics.request import Measure, MetricRequest
from agent.planner.metrics.wording import A_VERB, PLAINLY_A_METRIC, follows

_STATISTICS = {"average", "median"}
_WHOSE = {"my_group", "their_group"}
_ASKS_FOR_A_FIGURE = {"counted", "rate", "my_group", "whole_company", *_STATISTICS, *TRENDS}
_AMENDS = {*COMBINATIONS["modifiers"], "change", "why", "now", "step_back", "step_on", *ORDERS, *_ASKS_FOR_A_FIGURE}
_LONGEST_FOLLOW_UP = 9  # words, if it names a metric
_HEADCOUNT = Measure(name="headcount", label="Headcount", timing="point", additive=True)


def continued_request(reading: Reading, memory: dict[str, Any]) -> MetricRequest | None:
    """The last request, if this question only changes it: "and in Sales?", "just the voluntary part"."""
    if memory.get("intent") != "metric" or "about_rules" in reading.cues or not _goes_on(reading):
        return None
    try:
        return MetricRequest.model_validate(memory)
    except ValidationError:
        return None


def _goes_on(reading: Reading) -> bool:
    question, cues = reading.question, reading.cues
    leans_back = bool(question.cues & {"follow_up", "correction"}) or "points_back" in cues
    if reading.metrics:
        stands_alone = reading.periods and (reading.groups or reading.breakdown)
        return leans_back and question.word_count <= _LONGEST_FOLLOW_UP and not stands_alone
    if "counted" in cues and reading.groups and not leans_back:
        return False
    if reading.qualifiers:
        narrows = follows(question, reading.qualifiers[0], "narrowing", "excluding", "by")
        return (narrows and question.word_count <= 6 and "opener" not in cues) or _is_elliptic(reading)
    return bool(reading.groups or reading.breakdown or reading.periods or cues & _AMENDS or question.people)


def _is_elliptic(reading: Reading) -> bool:
    """ "And Legal?" names a group that the data lacks, unless its words are those of another topic."""
    question = reading.question
    is_a_name = all(link.text[0].isupper() for link in reading.qualifiers)
    return "follow_up" in question.cues and question.word_count <= 5 and (is_a_name or "narrowing" in reading.cues)


def fresh_request(reading: Reading) -> MetricRequest | None:
    plainly = any(link.score == PLAINLY_A_METRIC for link in reading.question.links.of("metric"))
    certain = plainly or (reading.breakdown and "self" not in reading.question.cues)
    if _is_about_the_rules(reading) and (reading.qualifiers or not certain):
        return None
    if not reading.metrics:
        return MetricRequest(measures=[_HEADCOUNT.model_copy()]) if _counts_heads(reading) else None
    return MetricRequest() if plainly or _uses_an_everyday_word_for_a_figure(reading) else None


def _is_about_the_rules(reading: Reading) -> bool:
    cues = reading.question.cues
    asks_how = "how_to" in cues and ("self" in cues or not (reading.breakdown or reading.cues & {"compare", "change"}))
    return asks_how or "about_the_rule" in cues or "about_rules" in reading.cues


def _counts_heads(reading: Reading) -> bool:
    cues, groups = reading.cues, reading.groups
    if reading.qualifiers:
        return False
    counted = cues & {"counted", "rate"} or "count" in reading.question.plain
    columns = [link for link in reading.question.links.of("dimension") if follows(reading.question, link, "counted")]
    if counted and (groups or columns or cues & {*_WHOSE, "counts_people"}):
        return True
    if "by_office" in cues and (groups or cues & {"everyone", "my_group"}):
        return True
    if (reading.breakdown or len(groups) > 1) and cues & {"counted", "by", "split_after"}:
        return True
    names_only = not reading.question.cues - {"people_in_general"} or "no_handbook" in cues
    return names_only and len(groups) + bool(reading.periods) > 1 and bool(groups)


def _uses_an_everyday_word_for_a_figure(reading: Reading) -> bool:
    """ "Pay", "hired" and "left" are as much the words of policy questions."""
    cues, question, name = reading.cues, reading.question, reading.metrics[0].value
    about_the_asker = "self" in question.cues and "my_group" not in cues
    if reading.qualifiers:
        return "counts_people" in cues or (_is_worded_as_a_report(reading) and not about_the_asker)
    groups = [link for link in reading.groups if "exit_reason" not in link.detail["options"]]
    if about_the_asker and not (reading.breakdown or groups or cues & {"counted", "wants", *_STATISTICS}):
        return False
    if reading.breakdown or reading.correlates or _names_a_reporting_period(reading):
        return True
    if cues & {*_ASKS_FOR_A_FIGURE, *ORDERS, "their_group", "no_handbook"} or (
        "change" in cues and cues & {"ours", "past"}
    ):
        return True
    terse = groups and not question.cues & {"permission", "eligibility"}
    return (
        bool(terse)
        or name in COMBINATIONS["never_a_policy"]
        or question.word_count <= COMBINATIONS["alone"].get(name, 0)
    )


def _is_worded_as_a_report(reading: Reading) -> bool:
    cues, metric = reading.cues, reading.metrics[0]
    counts_the_past = "counted" in cues and (reading.periods or "past" in cues)
    is_an_event = metric.value in COMBINATIONS["events"] and metric.score > A_VERB
    is_a_heading = is_an_event and _names_a_reporting_period(reading) and "opener" not in cues
    counts_events = is_an_event and follows(reading.question, metric, "counted")
    return bool(cues & _STATISTICS or counts_events or counts_the_past or reading.breakdown or is_a_heading)


def _names_a_reporting_period(reading: Reading) -> bool:
    """Not "Christmas", "two weeks ago" or "ever"."""
    text = reading.question.text
    dated = any(re.search(r"\d{4}", text[period.start : period.end]) for period in reading.periods)
    return dated or any(period.shape not in ("day", "week", "as of", "ever") for period in reading.periods)


def asks_for_an_unknown_measure(reading: Reading) -> bool:
    """What a group did in a period is a question for the data; a policy's figure would be a wrong answer to it."""
    cues = reading.cues
    if _is_about_the_rules(reading) or ("self" in reading.question.cues and "my_group" not in cues):
        return False
    if "not_held" in cues or not reading.qualifiers:
        return "not_held" in cues
    if "no_handbook" in cues:
        return bool(
            reading.groups or reading.metrics or reading.breakdown or cues & _ASKS_FOR_A_FIGURE or reading.periods
        )
    measured = (reading.periods or "counted" in cues) and "past" in cues and (reading.groups or "ours" in cues)
    measured = measured or ({"counted", "past"} <= cues and _names_a_reporting_period(reading))
    ranked = reading.breakdown and cues & {*ORDERS, *_STATISTICS, "counted", "rate"}
    averaged = cues & _STATISTICS and ("everyone" in cues or reading.groups)
    return bool(measured or ranked or averaged or "counts_people" in cues)
