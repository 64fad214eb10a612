"""Where in a question its cues and markers stand."""

import re
from collections.abc import Iterable

from agent.planner.question import Question
from core.links import Link
from core.text.dates.periods import Period
from core.text.dates.reporting import find_report_periods
from core.text.words import Stretch, blanked

PLAINLY_A_METRIC = 1.0
A_VERB = 0.4
_FILLER = re.compile(r"[ -](?:(?:in|of|the|our|any|including|counting|for|from) )*")


def touch(one: Stretch, other: Stretch) -> bool:
    """What stands in a phrase's gap does not touch it: the engineers of "why do engineers quit"."""
    return one.start < other.end and other.start < one.end and _has_a_word_in(one, other) and _has_a_word_in(other, one)


def _has_a_word_in(phrase: Stretch, other: Stretch) -> bool:
    starts = phrase.detail.get("words") if isinstance(phrase, Link) else None
    return not starts or any(other.start <= start < other.end for start in starts)


def touches(one: Stretch, others: Iterable[Stretch]) -> bool:
    return any(touch(one, other) for other in others)


def within(inner: Stretch, others: Iterable[Stretch]) -> bool:
    return any(other.start <= inner.start and inner.end <= other.end for other in others)


def marks(question: Question, *names: str) -> list[Link]:
    return [link for link in question.links.of("metric_cue", "marker") if link.value in names]


def follows(question: Question, stretch: Stretch, *names: str) -> bool:
    return any(_FILLER.fullmatch(question.plain[mark.end : stretch.start]) for mark in marks(question, *names))


def precedes(question: Question, stretch: Stretch, *names: str) -> bool:
    return any(question.plain[stretch.end : mark.start] in (" ", "-") for mark in marks(question, *names))


def report_periods(question: Question) -> list[Period]:
    caller = question.caller
    return list(
        find_report_periods(blanked(question.plain, question.links.of("group")), caller.today, caller.day_first)
    )
