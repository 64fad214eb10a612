"""Filling a request's slots from one message."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from agent.planner.costs import Cost, read_costs
from agent.planner.focus import Focus
from agent.planner.question import Question
from agent.planner.slots import Claim, Days, Slots
from core.links import Link
from core.text.dates.periods import Period
from core.text.grammar import comes_after, comes_before, holds
from core.text.quantities import Length
from core.text.words import Stretch

_PROFILE_DETAILS = ("visa", "improvement_plan", "start_date")
_ARRANGEMENTS = {"fully_remote": "remote", "hybrid": "hybrid"}
_DAYS_IN = {"day": 1, "week": 7}


def read_slots(focus: Focus, before: Slots) -> Slots:
    question, cues = focus.question, focus.question.cues
    periods, people, countries = _periods(focus), focus.people, _countries(focus)
    lengths = focus.chosen(focus.without_measures(question.lengths))
    with_days = [focus.clause_of(period) for period in periods]
    claims = [_claim(cost, cues) for cost in read_costs(focus)] or [Claim()]
    if before.intent == "expense" and claims[0].amount is None:
        claims[0].amount = _lone_number(question)
    return Slots(
        people=[link.value for link in people],
        periods=[_days(focus, period) for period in periods],
        in_pairs=_alternate(people, periods),
        length=next(((length.count, length.unit) for length in lengths), None),
        half_day=any("half_day" in clause.cues for clause in focus.request + with_days) or None,
        floating="floating" in cues or None,
        country=next(iter(countries), None),
        other_countries=countries[1:],
        abroad=True if "abroad" in cues else False if "at_home" in cues else None,
        arrangement=_arrangement(focus),
        detail=next((cue for cue in _PROFILE_DETAILS if cue in cues), None),
        benefits=list(dict.fromkeys(link.value for link in _benefits(focus))),
        has_receipt=_has_receipt(focus),
        other_claims=claims[1:],
        **claims[0].model_dump(),
        **_changes(focus, periods, lengths),
    )


def _periods(focus: Focus) -> list[Period]:
    written = focus.question.periods(looking_back=bool(focus.question.money))
    if not focus.question.money:  # beside days to come, today and the past only say when something happened
        written = [p for p in written if p.last > focus.question.caller.today] or written
    exact = focus.chosen([period for period in written if period.shape != "month"]) or focus.chosen(written)
    exact = list({(period.first, period.last): period for period in exact}.values())
    ranges = [period for period in exact if period.shape == "range"]
    # A week that is spelt out in days, or a day inside a range, says nothing new.
    kept = [p for p in exact if not any(r is not p and r.first <= p.last and p.first <= r.last for r in ranges)]
    days = [period for period in kept if period.shape == "day"]
    if len(kept) == 2 and len(days) == 1 and comes_before("starts", focus.question.plain, days[0].start):
        week = next(period for period in kept if period not in days)
        if week.first <= days[0].first <= week.last:  # "next week from Wednesday"
            return [replace(week, first=days[0].first, shape="range")]
    return kept or ranges[:1]


def _days(focus: Focus, period: Period) -> Days:
    question, clause = focus.question, focus.clause_of(period)
    written = question.plain[period.start : period.end]
    numbered = any(character.isdigit() for character in written)
    is_vague = not numbered and period.shape == "day" and comes_before("roughly", question.plain, period.start)
    return Days(
        first=period.first,
        last=period.last,
        shape="month" if is_vague else period.shape,
        ends_on_return=period.ends_on_return,
        is_a_start=period.shape == "day" and comes_before("starts", question.plain, period.start),
        in_passing=clause not in focus.request and not clause.is_bare and "future" not in question.cues,
        stands_alone=comes_before("narrows", question.plain, period.start),
        numbered=numbered,
        leaves_open=period.leaves_open,
        week_of_day=period.week_of_day,
    )


def _alternate(people: Sequence[Stretch], periods: Sequence[Stretch]) -> bool:
    return len(people) == len(periods) > 1 and people[1].start > periods[0].start and periods[1].start > people[0].start


def _countries(focus: Focus) -> list[str]:
    named = focus.question.links.of("country")
    foreign = [link for link in named if link.value != "US"]
    return list(dict.fromkeys(link.value for link in focus.chosen(foreign) or focus.chosen(named)))


def _benefits(focus: Focus) -> list[Link]:
    named = sorted(focus.question.links.of("benefit"), key=lambda link: link.start)
    return focus.chosen(named) or named


def _arrangement(focus: Focus) -> str | None:
    named = [link for link in focus.question.links.of("cue") if link.value in _ARRANGEMENTS]
    chosen = focus.chosen(sorted(named, key=lambda link: link.start))
    return _ARRANGEMENTS[chosen[-1].value] if chosen else None  # "from hybrid to fully remote"


def _lone_number(question: Question) -> float | None:
    """As in "what about 70?"."""
    left = ".".join(span.text for span in question.unplaced)
    return float(left) if re.fullmatch(r"[0-9]+(?:\.[0-9]{2})?", left) else None


def _has_receipt(focus: Focus) -> bool | None:
    """A receipt that is mentioned is taken to exist, unless something unknown is said of it."""
    cues = focus.question.cues
    if "kept_receipt" in cues:
        return True
    if cues & {"no_receipt", "without_it"}:
        return False
    mentions = [clause for clause in focus.clauses if "receipt" in clause.cues and "needs_receipt" not in clause.cues]
    return any("has_receipt" in clause.cues or not clause.unplaced for clause in mentions) or None


def _claim(cost: Cost, cues: frozenset[str]) -> Claim:
    if cost.money is None:
        return Claim(category=cost.category)
    each = True if cost.money.each else False if "in_all" in cues else "each" in cues or None
    return Claim(category=cost.category, amount=cost.money.amount, currency=cost.money.currency, each=each)


def _adds_days(focus: Focus, periods: list[Period]) -> bool:
    return len(periods) == 1 and comes_before("adds", focus.question.plain, periods[0].start)


def _changes(focus: Focus, periods: list[Period], lengths: list[Length]) -> dict[str, Any]:
    """How the message changes days that were given before, and whether its days can be read at all."""
    text = focus.question.plain
    changes: dict[str, Any] = {"unclear_days": holds("repeats", text) or _adds_days(focus, periods)}
    if len(periods) == 1 and periods[0].shape == "day":
        start = periods[0].start
        returning = comes_before("returns", text, start)
        if returning or comes_before("ends", text, start):
            changes["new_end"] = _days(focus, periods[0]).model_copy(update={"ends_on_return": returning})
    if lengths and not periods:
        length = lengths[0]
        later = comes_after("later", text, length.end) or holds("moves_later", text)
        if later or comes_after("earlier", text, length.end):
            changes["shift"] = round(length.count * _DAYS_IN.get(length.unit, 0)) * (1 if later else -1)
            changes["unclear_days"] = not changes["shift"]
        elif holds("stretches", text):
            changes["unclear_days"] = True
    return changes
