"""What the data holds of the past, and what a figure must say where today's values stand in for it."""

from datetime import date

from core.wording import day
from mcp_server.analytics.catalog import Metric
from mcp_server.analytics.compiler import Population
from mcp_server.analytics.dataset import Dataset
from mcp_server.analytics.dimensions import Dimension
from mcp_server.analytics.model import MODEL
from mcp_server.analytics.periods import Period, Window
from mcp_server.stops import NotCovered

_OF_A_JOB = {"manager", "fte"}


def as_latest_score(
    metric: Metric, dataset: Dataset, start: date | None, end: date | None, trend: bool
) -> tuple[Metric, Window] | None:
    """One score for each person is a figure of today's staff. Leavers' last scores would pass for a history."""
    latest = metric.latest_only
    if latest is None or dataset.has_history_of(metric.needs[0]):
        return None
    data_date = dataset.warehouse.data_date
    given = dataset.usual_day(MODEL.needs[metric.needs[0]].found_by, latest.dated_by)
    if trend or (end or given) < given or (start != end and (start or given) > data_date):
        raise NotCovered(
            f"The data holds one {latest.noun} for each person, so it shows no earlier period and no change. "
            f"I can give the average for the people employed on {day(data_date)}.",
            suggestions=[f"What is our {metric.label.lower()}?"],
        )
    changes = {
        "formula": f"The mean of the one {latest.noun} that the data holds for each person employed on the day.",
        "value": latest.value,
        "per_person": latest.value,
        "shows": (latest.people,),
        "timing": "point",
        "change": None,
    }
    caveat = f"The data holds one {latest.noun} for each person, whatever its date, and no earlier ones."
    return metric.model_copy(update=changes), Window((Period(data_date, data_date),), True, (caveat,))


def gaps(metric: Metric, dataset: Dataset, window: Window, population: Population, by: Dimension | None) -> list[str]:
    """The ways in which the figure may differ from what was true at the time."""
    first, meta = window.periods[0], dataset.warehouse.meta
    is_past = (first.last if window.point else first.first) < dataset.warehouse.data_date
    found = []
    if not dataset.holds("exit_date"):
        if {"exit_date", "status"} <= set(meta.get("missing", "").split(",")):
            found.append("The export has no exit date or status column, so any leavers in it count as still employed.")
        if is_past:
            found.append("The data holds no leavers, so people who have left are missing from earlier figures.")
    dimensions = [dimension for dimension, _ in population.filters] + ([by] if by else [])
    by_job = any(not (each.edges or each.sensitive) for each in dimensions) or population.tree or population.bounds
    needs = [*metric.needs, *["job_history"] * bool(by_job or _OF_A_JOB & set(metric.needs))]
    lacking = [need for need in dict.fromkeys(needs) if is_past and not dataset.has_history_of(need)]
    return found + [sentence for need in lacking if (sentence := MODEL.needs[need].otherwise)]
