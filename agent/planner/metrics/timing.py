"""The periods and the trend of a request."""

from datetime import date, timedelta
from itertools import pairwise

from dateutil.relativedelta import relativedelta

from agent.planner.metrics.reading import COMBINATIONS, ORDERS, TRENDS, Reading
from agent.planner.metrics.request import MetricRequest, Span
from agent.planner.metrics.wording import follows, marks
from core.text.dates.reporting import MONTHS_IN

_DAY = timedelta(1)


def set_periods(request: MetricRequest, reading: Reading) -> None:
    said = _said(request, reading)
    if said:
        stays = reading.metrics or said[0].shape.endswith("s") or said[0].shape == "since"
        request.periods, request.trend = sorted(said, key=lambda span: span.first), request.trend if stays else None
    request.trend = next((unit for cue, unit in TRENDS.items() if cue in reading.cues), request.trend)
    _join_neighbours(request, reading)
    if not request.trend and len(request.periods) < 2 and _moves(request, reading):
        dated = [span for span in request.periods if span.shape != "latest"]
        request.trend = _natural_step(dated[0]) if dated else "year"
    if request.trend and "change" in reading.cues and len(request.periods) == 1 and request.periods[0].shape == "year":
        span = request.periods[0]  # a change by year in 2025 is one from 2024
        span.first -= relativedelta(years=request.trend == "year")


def _said(request: MetricRequest, reading: Reading) -> list[Span]:
    question, cues = reading.question, reading.cues
    latest = Span(first=question.caller.today, last=question.caller.today, shape="latest")
    said = [Span(first=p.first, last=p.last, shape=p.shape) for p in reading.periods]
    steps = marks(question, "step_back", "step_on")
    if not said and "now" in cues and request.periods:
        return [*request.periods[:1] * ("compare" in cues), latest]
    if steps and (shifted := _shifted(request, reading, said)):
        return shifted
    if len(said) == 1 and "now" in cues and cues & {"compare", "listing"} and len(reading.metrics) == 1:
        return [*said, latest] if len(reading.groups) < 2 else said
    if len(said) == 1 and "compare" in cues:
        if not reading.metrics and not reading.groups:
            return [*(request.periods[:1] or [latest]), *said]
        if (
            len(reading.groups) < 2
            and said[0].shape != "since"
            and follows(question, reading.periods[0], "either_or", "compare")
        ):
            return [*said, latest]
    return said


def _shifted(request: MetricRequest, reading: Reading, said: list[Span]) -> list[Span]:
    """ "The year before", "the same period last year": counted from the other period, or from the last request's."""
    question = reading.question
    step = marks(question, "step_back", "step_on")[0]
    relative = [span for span, p in zip(said, reading.periods, strict=True) if step.start <= p.start <= step.end + 1]
    anchors = [span for span in said if span not in relative] or request.periods[:1]
    if not anchors and relative and not step.text.lower().startswith("same"):
        return []
    today = question.caller.today
    anchor = anchors[0] if anchors else Span(first=today - relativedelta(years=1) + _DAY, last=today, shape="trailing")
    words = question.plain[step.start : step.end + len(" last year") * step.text.lower().startswith("same")]
    unit = next((unit for unit in MONTHS_IN if unit in words), anchor.shape)
    months = MONTHS_IN.get(unit, 12) * (1 if step.value == "step_on" else -1)
    last = min(anchor.last, today) if step.text.lower().startswith("same") else anchor.last
    moved = Span(first=_later(anchor.first, months), last=_later(last + _DAY, months) - _DAY, shape=anchor.shape)
    return [moved, anchor] if "compare" in reading.cues or len(said) > len(relative) else [moved]


def _later(day: date, months: int) -> date:
    return day + relativedelta(months=months)


def _join_neighbours(request: MetricRequest, reading: Reading) -> None:
    """ "2023 vs 2024" is a trend of two steps, and "2023 and 2024 combined" one period."""
    periods, shapes = request.periods, {period.shape for period in request.periods}
    if len(periods) < 2 or len(shapes) > 1 or not shapes <= {*TRENDS.values()}:
        return
    if all(later.first - earlier.last == _DAY for earlier, later in pairwise(periods)):
        unit = shapes.pop()
        request.periods = [Span(first=periods[0].first, last=periods[-1].last, shape=f"{unit}s")]
        request.trend = request.trend or (None if "combined" in reading.cues else unit)


def _moves(request: MetricRequest, reading: Reading) -> bool:
    cues = reading.cues
    if any(measure.name in COMBINATIONS["already_a_change"] for measure in request.measures):
        return False
    sides = request.group_by or request.beside_company or len(request.measures) > 1 or len(request.leaders) > 1
    peaks = "peak" in cues or ("when" in cues and bool(cues & ORDERS))
    return "change" in cues or peaks or ("compare" in cues and bool(request.periods) and not sides)


def _natural_step(period: Span) -> str:
    days = (period.last - period.first).days
    return "year" if days > 700 else "quarter" if days > 400 or period.shape == "quarters" else "month"
