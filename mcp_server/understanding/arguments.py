"""From a request's facts to a tool's arguments. An intent's `takes` names the readers that it needs."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Any

from dateutil.relativedelta import relativedelta

from mcp_server.early_exits import Unclear
from mcp_server.records.absences import MAIN
from mcp_server.understanding.thread import Days, MentionedExpense, Request

HOURS_A_DAY = 8  # only to read "16 hours off" as a length; the answer states the days that it took this for
LONGEST_LENGTH = 1000

Arguments = dict[str, Any]
Read = Callable[[Request], list[Arguments]]  # several when the request is for several calls


@dataclass(frozen=True)
class Reader:
    facts: tuple[str, ...]  # those that it uses
    read: Read


READERS: dict[str, Reader] = {}


def reader(*facts: str) -> Callable[[Read], Read]:
    def declare(read: Read) -> Read:
        READERS[read.__name__] = Reader(facts, read)
        return read

    return declare


@reader("people")
def person(request: Request) -> list[Arguments]:
    return [{"person": each} for each in request.people] or [{}]


@reader("people")
def employee(request: Request) -> list[Arguments]:
    return [{"employee": each} for each in request.people] or [{}]


@reader("people")
def people(request: Request) -> list[Arguments]:
    return [{"people": request.people}]


@reader("what_if")
def what_if(request: Request) -> list[Arguments]:
    return [{"what_if": request.what_if or None}]


@reader("periods")
def on(request: Request) -> list[Arguments]:
    return [{"on": period.last if period.shape == "month" else period.first} for period in request.periods] or [{}]


@reader("periods")
def start(request: Request) -> list[Arguments]:
    return [{"start": period.first} for period in request.periods] or [{}]


@reader("periods")
def days_of_a_request(request: Request) -> list[Arguments]:
    """The arguments that pick a request by its days.

    A week or month is passed as a range, since the leave "in December" need not include the 1st.
    """
    return [
        {"start": days.first, "until": days.last if days.shape in ("month", "week") else None}
        for days in request.periods
    ] or [{}]


@reader("number")
def request_id(request: Request) -> list[Arguments]:
    return [{"request_id": request.number}]


@reader("length")
def weeks(request: Request) -> list[Arguments]:
    count, unit = request.length or (0, "")
    return [{"weeks": {"week": count, "month": round(count * 52 / 12), "year": count * 52}.get(unit)}]


@reader("benefits")
def benefit(request: Request) -> list[Arguments]:
    return [{"benefit": each} for each in request.benefits]


@reader("leave_kind")
def kind(request: Request) -> list[Arguments]:
    return [{"kind": None if each == MAIN else each} for each in request.leave] or [{}]


@reader("periods", "length", "portion", "floating")
def absence(request: Request) -> list[Arguments]:
    ask = (
        "Which day would the time off start?" if request.length else "Which dates? Give me the first and last day off."
    )
    return [days | {"floating_days": _floating(days, request)} for days in _absences(request, ask)]


@reader("periods", "length")
def window(request: Request) -> list[Arguments]:
    count, unit = request.length or (1, "week")
    days = {"day": count, "working day": count, "night": count, "hour": count / HOURS_A_DAY, "week": count * 5}.get(
        unit, count * 20
    )
    if days % 1 or not 1 <= days <= 60 or unit == "year":
        raise Unclear("I look for whole days off, up to 12 weeks of them. How long should the break be?")
    size = {"weeks": int(days // 5)} if unit in ("week", "month") and not days % 5 else {"working_days": int(days)}
    size = {"working_days": 1} if request.has("long_weekend") and not request.length else size
    return [{"earliest": each.first, "latest": each.last, **size} for each in request.periods] or [size]


@reader("periods", "length", "portion")
def after_time_off(request: Request) -> list[Arguments]:
    count, unit = request.length or (0, "")
    days_in = {"day": 1, "working day": 1, "week": 5, "hour": 1 / HOURS_A_DAY}
    vague = ("month", "week") if count * days_in.get(unit, 0) < 5 else ("month",)
    if unit in days_in and all(period.shape in vague or period.is_now for period in request.periods):
        return [{"after_time_off": {"working_days": count * days_in[unit]}}]
    periods, on = request.periods, None
    if [period.shape == "day" for period in periods] == [False, True] and periods[1].first >= periods[0].first:
        periods, on = periods[:1], periods[1].first  # the absence, and then the day of the balance
    request, ask = request.model_copy(update={"periods": periods}), "After which time off? Give me its dates or length."
    return [{"after_time_off": days, "on": on} for days in _absences(request, ask)]


@reader("periods", "length", "portion")
def after_any_time_off(request: Request) -> list[Arguments]:
    """The arguments for any time off that a question about the year's end supposes."""
    is_given = request.length or any(period.shape != "month" for period in request.periods)
    return after_time_off(request) if is_given else [{}]


@reader("periods", "length", "countries", "place")
def trip(request: Request) -> list[Arguments]:
    ask = "Which day would the trip start?" if request.length else "Which dates? I need the trip's first and last day."
    periods, countries = _dated(request, ask), request.countries
    if not countries:
        raise Unclear("Which country would the work be done from?")
    length = request.length if len(periods) == 1 else None
    pairs = zip(countries, periods, strict=True) if len(periods) == len(countries) else None
    trips = pairs or ((country, days) for country in countries for days in periods)
    return [{"country": country, "start": days.first, "end": _last_day(days, length)} for country, days in trips]


@reader("periods", "length", "countries", "place")
def on_or_after_trip(request: Request) -> list[Arguments]:
    dated = [period.model_copy(update={"shape": "day"}) for period in request.periods] if request.length else []
    dated = [period for period in request.periods if period.shape != "month"] or dated
    if dated and (request.length or dated[0].first < dated[0].last):
        days = {"start": dated[0].first, "end": _last_day(dated[0], request.length)}
        return [{"after_trip": days | {"country": next(iter(request.countries), None)}}]
    return on(request)


@reader("claims", "periods", "length", "countries", "place", "receipt")
def claim(request: Request) -> list[Arguments]:
    if len({each.category for each in request.claims}) < len(request.claims):
        raise Unclear("There is more than one amount here. Which one shall I check?")
    return [_expense(each, request) for each in request.claims]


def _dated(request: Request, ask: str) -> list[Days]:
    """The request's periods; raises Unclear if they are missing or vague.

    A month alone will do only when the whole month is asked for.
    """
    if request.unclear_days:
        raise Unclear("I check one unbroken stretch of days at a time. What are its first and last day?")
    if not request.periods or (request.periods[0].shape == "month" and request.length != (1, "month")):
        raise Unclear(ask)
    if request.length is None and any(period.is_a_start and period.shape == "day" for period in request.periods):
        raise Unclear("Until when? Give me the last day, or how long it is.")
    return request.periods


def _last_day(period: Days, length: tuple[float, str] | None) -> date:
    if length is None or period.shape in ("range", "month") or (period.shape == "week" and length == (1, "week")):
        return period.last
    count, unit = min(length[0], LONGEST_LENGTH), length[1]
    if unit in ("month", "year"):
        months = count * (12 if unit == "year" else 1)
        return period.first + relativedelta(months=int(months), days=round(months % 1 * 30) - 1)
    days = {"week": count * 7, "night": count + 1, "hour": 1}.get(unit, count)
    if unit == "working day":
        days += 2 * ((period.first.weekday() + count - 1) // 5)
    return period.first + timedelta(max(round(days), 1) - 1)


def _absences(request: Request, ask: str) -> list[Arguments]:
    return [_absence(period, request) for period in _dated(request, ask)]


def _absence(period: Days, request: Request) -> Arguments:
    count, unit = request.length or (0, "")
    lone = len(request.periods) == 1 and period.shape in ("day", "week")
    if lone and period.shape == "week" and unit == "day" and count < 5 and not request.halves:
        raise Unclear("Which days of that week?")
    if lone and unit in ("day", "working day", "hour") and count != 0.5:
        return {"start": period.first, "working_days": count / HOURS_A_DAY if unit == "hour" else count}
    if lone and unit == "week" and period.first.weekday() > 4:  # a week off starts on a working day
        period = period.moved(timedelta(7 - period.first.weekday()))
    last = _last_day(period, request.length if lone and unit in ("week", "month", "year") else None)
    last -= timedelta(period.ends_on_return)
    while last > period.first and last.weekday() > 4 and period.shape != "range":
        last -= timedelta(1)
    halves = [half.first for half in request.halves if period.first <= half.first <= last]
    if request.has("portion") and not request.halves:
        if period.first < last:
            raise Unclear("Which of those days is the half day?")
        halves = [last]
    return {"start": period.first, "end": last, "half_days": halves or None}


def _floating(days: Arguments, request: Request) -> int | None:
    """How many floating holidays are asked for, as said, or all of an absence of a day or two; else it is unknown."""
    count = (days["end"] - days["start"]).days + 1 if "end" in days else days["working_days"]
    if request.has("floating") and count in (1, 2):
        return int(count)
    return 2 if request.terms.get("floating") == "two" else None


def _expense(cost: MentionedExpense, request: Request) -> Arguments:
    if cost.category is None:
        raise Unclear("What was it for?", choices=["A hotel", "Meals", "Something else"])
    period, units = next(iter(request.periods), None), _units(cost.category, request)
    return {
        "category": cost.category,
        "amount": (cost.amount or 0) * (units if cost.each else 1),
        "units": units,
        "currency": cost.currency,
        "country": next(iter(request.countries), None),
        "abroad": {"abroad": True, "home": False}.get(request.terms.get("place", "")),
        "spent_on": period.first if period and period.shape != "month" else None,
        "has_receipt": {"kept": True, "lacking": False}.get(request.terms.get("receipt", "")),
    }


def _units(category: str, request: Request) -> int:
    """The nights of a hotel bill, or the days that meals were spread over."""
    if category not in ("hotel", "meals") or (category == "meals" and len(request.claims) > 1):
        return 1
    if request.length and request.length[1] in ("night", "day"):
        return max(int(request.length[0]), 1)
    if request.periods and request.periods[0].shape == "range":
        return max((request.periods[0].last - request.periods[0].first).days + (category == "meals"), 1)
    return 1
