"""Recalculates the sums, differences, shares and rates that a model states."""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date
from itertools import combinations, permutations

from agent.check.figures import LENGTHS, StatedFigure
from agent.check.statement import StatedDate, Statement
from agent.check.words import ENGLISH

_MOST_OPERANDS = 40
_ANY_YEAR, _HALF_A_YEAR = 2001, 183
_A_SUM = re.compile(
    r"\b(?:total\w*|together|altogether|combined|in all|plus|adds? up|between them|brings?|makes?|account for)\b"
)
_A_DIFFERENCE = re.compile(
    r"\b(?:more|less|fewer|\w+er than|higher|lower|left|leav\w+|remain\w*|over|under|above|below|short|gap|difference"
    r"|up|down|rose|fell|grew|drop\w*|increase\w*|decrease\w*|net|add\w*|extra|(?:an)?other|lose|forfeit\w*|ahead|behind|by|spread|range|variation|apart)\b"
)


def is_worked_out(
    figure: StatedFigure,
    said: Statement,
    own: Sequence[StatedFigure],
    others: Sequence[StatedFigure],
    hours_a_day: float | None,
) -> bool:
    """Whether the figure can be calculated from other figures, as a sum, difference, share, average or rate.

    Operands come from the sentence's `own` figures and from `others`. In English, a sum or difference that uses
    `others` also needs a word for the operation, such as "total" or "more".
    """
    is_english = said.language is ENGLISH
    worded: dict[str, object] = {"sum": _A_SUM.search(said.plain), "difference": _A_DIFFERENCE.search(said.plain)}
    is_worded, worded["average"] = any(worded.values()), re.search(r"average|mean", said.plain)
    for first, second in permutations(list(dict.fromkeys([*own, *others]))[:_MOST_OPERANDS], 2):
        is_shown = first in own and second in own and not is_worded
        worded["share"] = first in own or second in own or first.unit not in LENGTHS
        for operation, value in _results(figure, first, second, hours_a_day):
            if (
                worded.get(operation, True) or ((is_shown or not is_english) and operation != "average")
            ) and figure.is_rounding_of(value):
                return True
    alike = [size for each in own[:8] if (size := each.measured_as(figure, hours_a_day)) is not None]
    totals = [sum(some) for size in range(3, len(alike) + 1) for some in combinations(alike, size)]
    rests = [100 - each.value for each in own if each.unit == figure.unit == "percent"]
    rates = [rate for each in own if each.unit == figure.unit and (rate := _at_another_rate(each, figure.per))]
    return any(map(figure.is_rounding_of, totals + rests + rates))


def _at_another_rate(rate: StatedFigure, period: str | None) -> float | None:
    """Convert a rate to another period, such as so much a month to so much a year; None if that is not possible."""
    times = rate.per and period and StatedFigure(1, unit=period).measured_as(StatedFigure(1, unit=rate.per), None)
    return rate.value * times if times else None


def spans(figure: StatedFigure, dates: Sequence[StatedDate]) -> bool:
    """Whether the figure is the time between two of these dates, counted with or without the last day."""
    lengths = []
    for start, end in _periods(dates):
        lengths += [StatedFigure((end - start).days + last_day, unit="day", kind="calendar") for last_day in (0, 1)]
        if start.day == end.day and figure.unit in ("month", "year"):
            lengths.append(StatedFigure(12 * (end.year - start.year) + end.month - start.month, unit="month"))
    return figure.unit in LENGTHS and any(map(figure.follows_from, lengths))


def _periods(dates: Sequence[StatedDate]) -> Iterator[tuple[date, date]]:
    """Yield the start and end of the time between each two dates, which are given in the order of the text.

    Where a year is missing, the date written second may be the start only if that is the shorter way round the year.
    """
    for first, second in combinations(dates, 2):
        if forwards := _period(first, second):
            yield forwards
        backwards = _period(second, first)
        if backwards and ((first.year and second.year) or (backwards[1] - backwards[0]).days <= _HALF_A_YEAR):
            yield backwards


def _period(first: StatedDate, last: StatedDate) -> tuple[date, date] | None:
    """The two dates, with a missing year chosen so that `last` is soonest after `first`; None if it is not after."""
    crosses_new_year = (last.month or 0, last.day or 0) < (first.month or 0, first.day or 0)
    year = first.year or (last.year - crosses_new_year if last.year else _ANY_YEAR)
    start, end = replace(first, year=year).as_date, replace(last, year=last.year or year + crosses_new_year).as_date
    return (start, end) if start and end and start < end else None


def _results(
    said: StatedFigure, first: StatedFigure, second: StatedFigure, hours_a_day: float | None
) -> Iterator[tuple[str, float]]:
    """Yield (operation, value) for each way of combining two figures, in the unit of `said`."""
    one, other = first.measured_as(said, hours_a_day), second.measured_as(said, hours_a_day)
    can_be_added = first.unit == second.unit or said.unit in LENGTHS
    if one is not None and other is not None and can_be_added and (first.unit or second.unit or not said.unit):
        yield from (("sum", one + other), ("difference", one - other), ("average", (one + other) / 2))
    is_comparable = bool(first.unit) == bool(second.unit) and second.value and first.value != second.value
    if is_comparable and (part := first.measured_as(second, hours_a_day)):
        if said.unit == "times":
            yield "ratio", part / second.value
        if said.unit == "percent" != first.unit:
            yield from (("share", 100 * part / second.value), ("difference", 100 * (part / second.value - 1)))
    if one is not None and first.unit:
        yield from (("product", value) for value in _products(said, one, first, second))


def _products(said: StatedFigure, amount: float, first: StatedFigure, second: StatedFigure) -> Iterator[float]:
    if second.unit == "times":
        yield amount * second.value
    if second.unit == "percent" != first.unit:
        yield amount * second.value / 100
    if first.per and said.per:  # convert the rate, such as monthly to yearly
        yield amount * (StatedFigure(1, unit=said.per).measured_as(StatedFigure(1, unit=first.per), None) or math.nan)
    elif (period := first.per or said.per) and (count := second.measured_as(StatedFigure(1, unit=period), None)):
        yield amount * count if first.per else amount / count
