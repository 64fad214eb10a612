"""The periods and the trend of a request."""

import re
from datetime import date, timedelta
from itertools import pairwise

from dateutil.relativedelta import relativedelta

from core.text.dates.reporting import MONTHS_IN
from mcp_server.understanding.figures.asked import COMBINATIONS, ORDERS, TRENDS, FigureQuestion
from mcp_server.understanding.figures.positions import follows, marks
from mcp_server.understanding.figures.request import AskedPeriod, MetricRequest

_DAY = timedelta(1)
_TO_ITS_END = re.compile(
    r"\bstill .*\b(?:the end(?: of it)?\W*$|end of (?:that|the) year|year.?end)"
)  # "here on 1 January, and still here at the end"


def set_periods(request: MetricRequest, asked: FigureQuestion) -> None:
    said = _said(request, asked)
    if said:
        stays = asked.metrics or said[0].shape.endswith("s") or said[0].shape == "since"
        request.periods, request.trend = sorted(said, key=lambda span: span.first), request.trend if stays else None
    request.trend = next((unit for cue, unit in TRENDS.items() if cue in asked.cues), request.trend)
    _join_neighbours(request, asked)
    if request.why:
        return
    if not request.trend and len(request.periods) < 2 and _moves(request, asked):
        dated = [span for span in request.periods if span.shape != "latest"]
        request.trend = _natural_step(dated[0]) if dated else "year"
    if request.trend and "change" in asked.cues and len(request.periods) == 1 and request.periods[0].shape == "year":
        span = request.periods[0]  # a change by year in 2025 is one from 2024
        span.first -= relativedelta(years=request.trend == "year")


def _said(request: MetricRequest, asked: FigureQuestion) -> list[AskedPeriod]:
    question, cues = asked.question, asked.cues
    latest = AskedPeriod(first=question.caller.today, last=question.caller.today, shape="latest")
    said = [AskedPeriod(first=p.first, last=p.last, shape=p.shape) for p in asked.periods]
    if (
        len(said) == 1
        and said[0].shape in ("day", "as of")
        and _TO_ITS_END.search(question.plain, asked.periods[0].end)
    ):
        return [AskedPeriod(first=said[0].last, last=date(said[0].last.year, 12, 31), shape="range")]
    steps = marks(question, "step_back", "step_on") * ("first_year" not in cues)
    if not said and "now" in cues and request.periods:
        return [*request.periods[:1] * ("compare" in cues), latest]
    if not said and "at_present" in cues and asked.metrics and request.periods:
        return [latest]
    if (
        request.why
        and len(said) == 1
        and not asked.metrics
        and question.plain[: asked.periods[0].start].endswith(" from ")
    ):
        return [*said, *request.periods[:1]]  # "what drove the jump from 2023?"
    names_it = len(said) == 1 and not asked.metrics and "compare" not in cues and asked.periods[0].shape == "year"
    names_it = names_it and question.typed(asked.periods[0]).isdecimal()  # "the year before, 2024"
    if steps and not names_it and (shifted := _shifted(request, asked, said)):
        return shifted
    if len(said) == 1 and "now" in cues and cues & {"compare", "listing"} and len(asked.metrics) == 1:
        return [*said, latest] if len(asked.groups) < 2 else said
    if len(said) == 1 and "compare" in cues:
        if not asked.metrics and not asked.groups:
            return [*(request.periods[:1] or [latest]), *said]
        if (
            len(asked.groups) < 2
            and said[0].shape != "since"
            and follows(question, asked.periods[0], "either_or", "compare")
        ):
            return [*said, latest]
    return said


def _shifted(request: MetricRequest, asked: FigureQuestion, said: list[AskedPeriod]) -> list[AskedPeriod]:
    """ "The year before", "the same period last year": counted from the other period, or from the last request's."""
    question = asked.question
    step = marks(question, "step_back", "step_on")[0]
    relative = [
        span for span, p in zip(said, asked.periods, strict=True) if step.start <= p.start <= step.end + len(" of ")
    ]
    anchors = [span for span in said if span not in relative] or request.periods[:1]
    if step.text.lower().startswith("same") and not said and request.periods:  # "over the same period"
        return []
    if not anchors and relative and not step.text.lower().startswith("same"):
        return []
    today = question.caller.today
    anchor = (
        anchors[0]
        if anchors
        else AskedPeriod(first=today - relativedelta(years=1) + _DAY, last=today, shape="trailing")
    )
    words = question.plain[step.start : step.end + len(" of last year") * step.text.lower().startswith("same")]
    unit = next((unit for unit in MONTHS_IN if unit in words), anchor.shape)
    months = MONTHS_IN.get(unit, 12) * (1 if step.value == "step_on" else -1)
    last = min(anchor.last, today) if step.text.lower().startswith("same") else anchor.last
    moved = AskedPeriod(first=_later(anchor.first, months), last=_later(last + _DAY, months) - _DAY, shape=anchor.shape)
    return [moved, anchor] if "compare" in asked.cues or len(said) > len(relative) else [moved]


def _later(day: date, months: int) -> date:
    return day + relativedelta(months=months)


def _join_neighbours(request: MetricRequest, asked: FigureQuestion) -> None:
    """Join consecutive periods into one: "2023 vs 2024" becomes a trend, and "2023 and 2024 combined" a total."""
    periods, shapes = request.periods, {period.shape for period in request.periods}
    if len(periods) == 2 and (request.why or request.group_by) and "combined" not in asked.cues and not request.trend:
        return  # they are set against each other
    if len(periods) < 2 or len(shapes) > 1 or not shapes <= {*TRENDS.values()}:
        return
    if all(later.first - earlier.last == _DAY for earlier, later in pairwise(periods)):
        unit = shapes.pop()
        request.periods = [AskedPeriod(first=periods[0].first, last=periods[-1].last, shape=f"{unit}s")]
        request.trend = request.trend or (None if "combined" in asked.cues else unit)


def _moves(request: MetricRequest, asked: FigureQuestion) -> bool:
    cues = asked.cues
    if any(measure.name in COMBINATIONS["already_a_change"] for measure in request.measures):
        return False
    sides = (
        request.group_by
        or request.beside_company
        or request.rival
        or (asked.groups and not asked.metrics)  # "was Sales any worse?" sets it beside the last answer
        or len(request.measures) > 1
        or len(request.leaders) > 1
    )
    peaks = "peak" in cues or ("when" in cues and bool(cues & ORDERS))
    stands = any(m.timing == "point" for m in request.measures) and [p.shape for p in asked.periods] == ["since"]
    return "change" in cues or peaks or stands or ("compare" in cues and bool(request.periods) and not sides)


def _natural_step(period: AskedPeriod) -> str:
    days = (period.last - period.first).days
    return "year" if days > 700 else "quarter" if days > 400 or period.shape == "quarters" else "month"
