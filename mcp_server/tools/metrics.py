"""Workforce figures: the governed metrics, their definitions, and a group at a glance."""

from datetime import date
from typing import Annotated, Literal

from pydantic import Field

from core.envelope import Envelope
from mcp_server.call import Call
from mcp_server.tools.registry import Undisclosed, tool

_Word = Annotated[str, Field(max_length=200)]
_Metric = Annotated[str, Field(description="A name from list_metrics, such as headcount or attrition", max_length=200)]
_Filters = Annotated[
    dict[_Word, Annotated[list[_Word], Field(max_length=100)]] | None,
    Field(description='Such as {"department": ["Sales"], "office": ["Dublin"]}', max_length=8),
]
_Leader = Annotated[str | None, Field(description='Only this person\'s tree: a name, an id or "me"', max_length=200)]
_End = Annotated[date | None, Field(description="Last day; a point-in-time metric is read on it")]


@tool("Get a metric", needs="aggregate")
def get_metric(
    call: Call,
    metric: _Metric,
    start: date | None = None,
    end: _End = None,
    filters: _Filters = None,
    leader: _Leader = None,
    group_by: Annotated[str | None, Field(description='A dimension, or "leader"', max_length=200)] = None,
    trend: Literal["month", "quarter", "year"] | None = None,
    order: Literal["highest", "lowest"] | None = None,
    limit: Annotated[int | None, Field(ge=1, le=1000)] = None,
    whole_company: Annotated[bool, Field(description="Only if the question says so")] = False,
) -> Undisclosed:
    """A workforce figure, breakdown, ranking or trend. Without dates: the latest 12 months.
    To compare groups, filter on them and group by that dimension."""
    from mcp_server.analytics.figures import measure
    from mcp_server.analytics.question import Asked, understand

    asked = Asked(metric, start, end, filters or {}, leader, group_by, trend, order, limit, whole_company)
    return measure(understand(call, asked))


@tool("Correlate two metrics", needs="aggregate")
def correlate_metrics(
    call: Call, first: _Metric, second: _Metric, end: _End = None, filters: _Filters = None, leader: _Leader = None
) -> Undisclosed:
    """The correlation between two metrics, such as tenure and engagement, with its sample size."""
    from mcp_server.analytics.correlation import correlate

    return correlate(call, first, second, end, filters or {}, leader)


@tool("Describe a group", needs="aggregate")
def describe_group(call: Call, filters: _Filters = None, leader: _Leader = None) -> Undisclosed:
    """The main figures of a department, another group or a leader's tree."""
    from mcp_server.analytics.overview import GroupProfile

    return GroupProfile(call, filters or {}, leader)


@tool("Get the overview", needs="aggregate", audience="app")
def get_overview(call: Call) -> Undisclosed:
    """The caller's main figures and charts."""
    from mcp_server.analytics.overview import Overview

    return Overview(call)


@tool("List the metrics", needs="definitions")
def list_metrics(call: Call) -> Envelope:
    """The metrics that this company's data supports, and what they can be filtered and grouped by."""
    from mcp_server.analytics.reference import metric_list

    return metric_list(call)


@tool("Define a metric", needs="definitions")
def get_metric_definition(call: Call, metric: _Metric) -> Envelope:
    """How a metric is calculated."""
    from mcp_server.analytics.reference import metric_definition

    return metric_definition(call, metric)
