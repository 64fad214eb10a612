"""Timings, tokens, satisfaction and uncovered questions, from the stored exchanges. Callers check the rights."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, datetime
from statistics import median
from typing import Any

from sqlalchemy import func, select

from agent.plans import CACHE
from state.database import State
from state.tables.chat import exchanges, feedback

LATEST_ANSWERS = 2000
LATEST_UNCOVERED = 500
_STAGES = {"tool": "Tools", "model": "Language model", "check": "Answer check", "fallback": "Failed model calls"}


@dataclass(frozen=True)
class Timing:
    name: str
    count: int
    median_ms: float
    p95_ms: float


@dataclass(frozen=True)
class Timings:
    stages: list[Timing]  # time in each stage, over the answers that had it
    tools: list[Timing]  # time of each call


@dataclass
class Usage:
    """One day's use of language models. The day is in UTC."""

    day: date
    answers: int = 0
    with_a_model: int = 0
    requests: int = 0
    input_tokens: int = 0
    output_tokens: int = 0
    cache_hits: int = 0


@dataclass(frozen=True)
class Satisfaction:
    answers: int
    by_status: dict[str, int]
    up: int
    down: int
    report: int
    satisfied_percent: float | None  # of the answers that were rated


def timings(state: State, visitor: str) -> Timings:
    stages: defaultdict[str, list[float]] = defaultdict(list)
    tools: defaultdict[str, list[float]] = defaultdict(list)
    for _, trace in _latest_traces(state, visitor):
        spent: defaultdict[str, float] = defaultdict(float, {"Whole answer": trace["elapsed_ms"]})
        for step in trace["steps"]:
            kind, elapsed_ms = step.get("kind", "tool"), step.get("elapsed_ms", 0)
            spent["Reading the question" if step["name"] == "link_question" else _STAGES[kind]] += elapsed_ms
            if kind == "tool" and elapsed_ms:
                tools[step["name"]].append(elapsed_ms)
        for stage, elapsed_ms in spent.items():
            stages[stage].append(elapsed_ms)
    return Timings([_timing(*item) for item in stages.items()], [_timing(*item) for item in sorted(tools.items())])


def usage(state: State, visitor: str) -> list[Usage]:
    """Model usage by day, latest first. Token counts are the providers' own."""
    days: dict[date, Usage] = {}
    for at, trace in _latest_traces(state, visitor):
        day = days.setdefault(at.date(), Usage(at.date()))
        requests = [step.get("result") or {} for step in trace["steps"] if step.get("kind") == "model"]
        day.answers += 1
        day.with_a_model += bool(requests)
        day.requests += len(requests)
        day.input_tokens += sum(tokens.get("input_tokens") or 0 for tokens in requests)
        day.output_tokens += sum(tokens.get("output_tokens") or 0 for tokens in requests)
        day.cache_hits += any(step["name"] == CACHE and step["result"]["outcome"] == "hit" for step in trace["steps"])
    return list(days.values())


def satisfaction(state: State, visitor: str) -> Satisfaction:
    query = (
        select(exchanges.c.status, feedback.c.rating, func.count())
        .select_from(exchanges.outerjoin(feedback))
        .where(exchanges.c.visitor == visitor)
        .group_by(exchanges.c.status, feedback.c.rating)
    )
    statuses: Counter[str] = Counter()
    ratings: Counter[str] = Counter()
    with state.read() as connection:
        for status, rating, answers in connection.execute(query):
            statuses[status] += answers
            if rating:
                ratings[rating] += answers
    percent = round(100 * ratings["up"] / ratings.total(), 1) if ratings else None
    return Satisfaction(
        statuses.total(), dict(statuses.most_common()), ratings["up"], ratings["down"], ratings["report"], percent
    )


def uncovered_questions(state: State, visitor: str) -> list[str]:
    """Policy searches that found nothing, or only related text that the asker marked as no help.

    These are people's own words: show them only as `group_topics` returns them.
    """
    unhelpful = (exchanges.c.status == "related") & feedback.c.rating.in_(("down", "report"))
    query = (
        select(exchanges.c.question, exchanges.c.answer["trace"])
        .select_from(exchanges.outerjoin(feedback))
        .where(exchanges.c.visitor == visitor, (exchanges.c.status == "abstained") | unhelpful)
        .order_by(exchanges.c.id.desc())
        .limit(LATEST_UNCOVERED)
    )
    with state.read() as connection:
        return [
            question
            for question, trace in connection.execute(query)
            if any(step["name"] == "search_policies" for step in trace["steps"])
        ]


def _latest_traces(state: State, visitor: str) -> Iterator[tuple[datetime, dict[str, Any]]]:
    """Yield the latest answers' times and traces, fetched in small batches since traces are large."""
    query = (
        select(exchanges.c.at, exchanges.c.answer["trace"])
        .where(exchanges.c.visitor == visitor)
        .order_by(exchanges.c.id.desc())
        .limit(LATEST_ANSWERS)
        .execution_options(yield_per=20)
    )
    with state.read() as connection:
        yield from connection.execute(query)


def _timing(name: str, times: list[float]) -> Timing:
    nearest_rank = math.ceil(0.95 * len(times))
    return Timing(name, len(times), round(median(times), 1), round(sorted(times)[nearest_rank - 1], 1))
