"""A metric question, from the words of a tool call to something that can be compiled."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Literal

from rapidfuzz import process

from core.markdown import escape
from core.wording import listed
from mcp_server.analytics.catalog import Metric, load_catalog
from mcp_server.analytics.compiler import Population
from mcp_server.analytics.dataset import Dataset
from mcp_server.analytics.dimensions import BY_LEADER, Dimension
from mcp_server.analytics.groups import Group, Organisation, find_dimension, find_filters, find_group, split_by_leader
from mcp_server.analytics.periods import History, Trend, Window, choose_window, last_whole_year, year_to
from mcp_server.call import Call
from mcp_server.stops import NotCovered

Order = Literal["highest", "lowest"]


@dataclass(frozen=True)
class Asked:
    metric: str
    start: date | None = None
    end: date | None = None
    filters: Mapping[str, Sequence[str]] = field(default_factory=dict)
    leader: str | None = None
    group_by: str | None = None
    trend: Trend | None = None
    order: Order | None = None
    limit: int | None = None
    whole_company: bool = False


@dataclass(frozen=True)
class Question:
    dataset: Dataset
    asked: Asked
    metric: Metric
    group: Group
    group_by: Dimension | None
    window: Window
    sensitive: bool  # it filters or groups by a sensitive dimension

    @property
    def protected(self) -> bool:
        return self.metric.protected or self.sensitive

    @property
    def split_words(self) -> str:
        by = self.group_by
        return f" by {by.label.lower()}" if by and by.name != self.metric.default_group_by else ""

    @property
    def compared(self) -> tuple[str, ...]:
        """The groups that were named to be set side by side."""
        return dict(self.group.population.filters).get(self.group_by, ()) if self.group_by else ()


def find_metric(call: Call, words: str) -> Metric:
    catalog = load_catalog(call.company.workspace)
    if metric := catalog.find(words):
        return metric
    nearest = [name for name, _, _ in process.extract(words.casefold(), list(catalog.metrics), limit=3)]
    raise NotCovered(
        f"There is no metric called “{escape(words)}”. The nearest are {listed(nearest)}.",
        suggestions=["Which metrics are there?"],
    )


def understand(call: Call, asked: Asked) -> Question:
    metric, dataset = find_metric(call, asked.metric), call.company.warehouse().derived(Dataset)
    if missing := dataset.missing_for(metric):
        raise NotCovered(
            f"I can't work out {escape(metric.label.lower())}: the data has no {listed(missing, 'or')} column, "
            "or it is empty."
        )
    filters = find_filters(dataset.dimensions, asked.filters)
    words = asked.group_by or metric.default_group_by
    group_by = find_dimension(dataset.dimensions, words) if words else None
    dimensions = [dimension for dimension, _ in filters] + ([group_by] if group_by else [])
    sensitive = any(dimension.sensitive for dimension in dimensions)
    protected = metric.protected or sensitive

    group = find_group(call, filters, asked.leader, protected, asked.whole_company)
    if group.leader and not BY_LEADER.applies_to(metric):
        group = _as_departments(group, metric, dataset)
    for dimension in dimensions:
        _require_breakdown(metric, dimension, dataset)
    if group_by == BY_LEADER:
        if not dataset.holds("manager"):
            raise NotCovered("The data has no manager column, so I can't group by leader.")
        group = split_by_leader(group, dataset.warehouse.derived(Organisation))

    window = window_for(asked, dataset.history(call.today), metric.timing == "point", protected, metric.unit == "score")
    return Question(dataset, asked, metric, group, group_by, window, sensitive)


def window_for(asked: Asked, history: History, point: bool, protected: bool, score: bool) -> Window:
    # Ratings and surveys come now and then, so a score "on" a day is that of the year up to it, that day included.
    start, end = None if score and asked.start == asked.end else asked.start, asked.end
    last = end or history.latest
    if protected and not point and not asked.trend and last >= history.start and start in (None, year_to(last)):
        start, end = last_whole_year(last, to_the_day=score or last.replace(day=1) <= history.start)
    return choose_window(history, start, end, point, protected, asked.trend)


def breakdowns_of(metric: Metric, dataset: Dataset) -> list[str]:
    known = [*dataset.dimensions.all.values(), *[BY_LEADER] * dataset.holds("manager")]
    return [dimension.label.lower() for dimension in known if dimension.applies_to(metric)]


def _require_breakdown(metric: Metric, dimension: Dimension, dataset: Dataset) -> None:
    if not dimension.applies_to(metric):
        raise NotCovered(
            f"{escape(metric.label)} can't be split by {escape(dimension.label.lower())}. "
            f"It can be by {escape(listed(breakdowns_of(metric, dataset), 'or')) or 'nothing else in this data'}."
        )


def _as_departments(group: Group, metric: Metric, dataset: Dataset) -> Group:
    """The plan is made by department, so a department's head gets their department's."""
    if not (group.is_caller and group.scope and group.scope.departments and not group.population.filters):
        _require_breakdown(metric, BY_LEADER, dataset)
    assert group.scope is not None
    filters = ((dataset.dimensions.all["department"], group.scope.departments),)
    return replace(group, population=Population(filters), leader=None, is_caller=False)
