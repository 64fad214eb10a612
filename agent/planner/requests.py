"""From an intent and its slots to tool calls, or to a question for the fact that is missing."""

from collections.abc import Callable
from datetime import date, timedelta
from itertools import product
from typing import Any

from dateutil.relativedelta import relativedelta

from agent.planner.plan import Plan
from agent.planner.slots import Claim, Days, Slots
from agent.turn import ToolCall

MOST_CALLS = 4
HOURS_A_DAY = 8  # only to read "16 hours off" as a length; the answer states the days that it took this for
LONGEST_LENGTH = 1000

Arguments = dict[str, Any]
Reader = Callable[[Slots], list[Arguments]]


class MissingFactError(Exception):
    """The message is the question to ask."""


def plan_request(slots: Slots) -> Plan:
    tool, read = _REQUESTS[slots.intent or ""]
    try:
        variants = read(slots)
    except MissingFactError as missing:
        return Plan(text=str(missing), status="clarify", memory=slots.model_copy(update={"awaiting": True}).to_memory())
    subject = "employee" if tool == "decide_time_off" else "person"
    people: list[Arguments] = [{subject: person} for person in slots.people] or [{}]
    paired = slots.in_pairs and len(people) == len(variants)
    requests = zip(people, variants, strict=True) if paired else product(people, variants)
    calls = [call_of(tool, **person, **variant) for person, variant in requests]
    if len(calls) > (1 if tool in _WRITES else MOST_CALLS):
        return Plan(text="That is several requests at once. Which one shall I take first?", status="clarify")
    return Plan(calls=tuple(calls), memory=slots.model_copy(update={"awaiting": False}).to_memory())


def call_of(tool: str, **arguments: Any) -> ToolCall:
    return ToolCall(tool, {name: _as_json(value) for name, value in arguments.items() if value is not None})


def _as_json(value: Any) -> Any:
    if isinstance(value, list):
        return [_as_json(item) for item in value]
    return value.isoformat() if isinstance(value, date) else value


def _dated(slots: Slots, ask: str) -> list[Days]:
    """A month alone will do only when it is asked for whole."""
    if slots.unclear_days:
        raise MissingFactError("I check one unbroken stretch of days at a time. What are its first and last day?")
    whole_month = slots.length in (None, (1, "month"))
    if not slots.periods or (slots.periods[0].shape == "month" and not (whole_month and slots.length)):
        raise MissingFactError(ask)
    if slots.length is None and any(period.is_a_start and period.shape == "day" for period in slots.periods):
        raise MissingFactError("Until when? Give me the last day, or how long it is.")
    return slots.periods


def _last_day(period: Days, length: tuple[float, str] | None) -> date:
    if length is None or period.shape in ("range", "month") or (period.shape == "week" and length == (1, "week")):
        return period.last
    count, unit = min(length[0], LONGEST_LENGTH), length[1]
    if unit == "month":
        return period.first + relativedelta(months=int(count), days=round(count % 1 * 30) - 1)
    days = {"week": count * 7, "night": count + 1, "hour": 1}.get(unit, count)
    if unit == "working day":
        days += 2 * ((period.first.weekday() + count - 1) // 5)
    return period.first + timedelta(max(round(days), 1) - 1)


def time_off(slots: Slots) -> list[Arguments]:
    ask = "Which day would the time off start?" if slots.length else "Which dates? Give me the first and last day off."
    return [_absence(period, slots) for period in _dated(slots, ask)]


def _time_off_with_floating_days(slots: Slots) -> list[Arguments]:
    absences = time_off(slots)
    return [absence | {"floating_days": _floating_days(absence, slots)} for absence in absences]


def _floating_days(absence: Arguments, slots: Slots) -> int | None:
    """Only for a day or two: in a longer absence it is not known how many are meant."""
    days = (absence["end"] - absence["start"]).days + 1 if "end" in absence else absence["working_days"]
    return int(days) if slots.floating and days in (1, 2) else None


def _absence(period: Days, slots: Slots) -> Arguments:
    count, unit = slots.length or (0, "")
    lone = len(slots.periods) == 1 and period.shape in ("day", "week")
    if lone and period.shape == "week" and unit == "day" and count < 5:
        raise MissingFactError("Which days of that week?")
    if lone and unit in ("day", "working day", "hour") and count != 0.5:
        return {"start": period.first, "working_days": count / HOURS_A_DAY if unit == "hour" else count}
    if lone and unit == "week" and period.first.weekday() > 4:  # a week off starts on a working day
        period = period.moved(timedelta(7 - period.first.weekday()))
    last = _last_day(period, slots.length if lone and unit in ("week", "month") else None)
    last -= timedelta(period.ends_on_return)
    while last > period.first and last.weekday() > 4 and period.shape != "range":
        last -= timedelta(1)
    halves = [last] if slots.half_day and (period.first == last or count % 1 == 0.5) else None
    return {"start": period.first, "end": last, "half_days": halves}


def work_abroad(slots: Slots) -> list[Arguments]:
    ask = (
        "Which day would the trip start?" if slots.length else "Which dates? I need the first and last day of the trip."
    )
    periods = _dated(slots, ask)
    if not slots.countries:
        raise MissingFactError("Which country would the work be done from?")
    length = slots.length if len(periods) == 1 else None
    paired = len(periods) == len(slots.countries)
    trips = zip(slots.countries, periods, strict=True) if paired else product(slots.countries, periods)
    return [{"country": country, "start": days.first, "end": _last_day(days, length)} for country, days in trips]


def _expenses(slots: Slots) -> list[Arguments]:
    claims = [slots, *slots.other_claims]
    if len({claim.category for claim in claims}) < len(claims):
        raise MissingFactError("There is more than one amount here. Which one shall I check?")
    return [_expense(claim, slots) for claim in claims]


def _expense(claim: Claim, slots: Slots) -> Arguments:
    if claim.category is None:
        raise MissingFactError("What was it for: a hotel, meals, or something else?")
    period, units = next(iter(slots.periods), None), _units(claim.category, slots)
    return {
        "category": claim.category,
        "amount": (claim.amount or 0) * (units if claim.each else 1),
        "units": units,
        "currency": claim.currency,
        "country": slots.country,
        "abroad": slots.abroad,
        "spent_on": period.first if period and period.shape != "month" else None,
        "has_receipt": slots.has_receipt,
    }


def _units(category: str, slots: Slots) -> int:
    """The nights of a hotel bill, or the days that meals were spread over."""
    if category not in ("hotel", "meals") or (category == "meals" and slots.other_claims):
        return 1
    if slots.length and slots.length[1] in ("night", "day"):
        return max(int(slots.length[0]), 1)
    if slots.periods and slots.periods[0].shape == "range":
        return max((slots.periods[0].last - slots.periods[0].first).days + (category == "meals"), 1)
    return 1


def _first_day(slots: Slots) -> date | None:
    return slots.periods[0].first if slots.periods else None


def _on(slots: Slots) -> list[Arguments]:
    asked = [period for period in slots.periods if not period.in_passing]
    return [{"on": period.last if period.shape == "month" else period.first} for period in asked] or [{}]


def _parental_leave(slots: Slots) -> list[Arguments]:
    weeks = slots.length[0] if slots.length and slots.length[1] == "week" else None
    return [{"start": _first_day(slots), "weeks": weeks}]


def _days_abroad(slots: Slots) -> list[Arguments]:
    return [{"on": period.first} for period in slots.periods if period.shape == "day" and not period.in_passing] or [{}]


_WRITES = {"request_time_off", "cancel_time_off", "decide_time_off"}
_REQUESTS: dict[str, tuple[str, Reader]] = {
    "time_off": ("check_time_off", _time_off_with_floating_days),
    "request_time_off": ("request_time_off", _time_off_with_floating_days),
    "cancel_time_off": ("cancel_time_off", lambda slots: [{"start": _first_day(slots)}]),
    "approve_time_off": ("decide_time_off", lambda slots: [{"approve": True, "start": _first_day(slots)}]),
    "decline_time_off": ("decide_time_off", lambda slots: [{"approve": False, "start": _first_day(slots)}]),
    "list_time_off": ("list_time_off_requests", lambda _: [{}]),
    "work_abroad": ("check_work_abroad", work_abroad),
    "days_abroad": ("get_days_abroad", _days_abroad),
    "balance": ("get_time_off_balance", _on),
    "expense": ("check_expense", _expenses),
    "parental_leave": ("check_parental_leave", _parental_leave),
    "remote_work": ("check_remote_work", lambda s: [{"arrangement": s.arrangement, "start": _first_day(s)}]),
    "benefit": ("check_benefit", lambda s: [{"benefit": benefit, "on": _first_day(s)} for benefit in s.benefits]),
    "benefits": ("get_benefits", lambda _: [{}]),
    "profile": ("get_profile", lambda slots: [{"detail": slots.detail}]),
}
