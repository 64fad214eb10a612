"""A request for figures, as it is remembered for a follow-up and turned into calls."""

from datetime import date
from typing import Any

from pydantic import BaseModel

from core.links import Link
from core.reading import PlannedCall, planned
from mcp_server.stops import NotCovered

MOST_CALLS = 4
_FRESH_FOR = 31  # days: data this recent makes "the last 12 months" the usual period


class Measure(BaseModel):
    name: str
    label: str
    timing: str
    additive: bool = False
    breakdowns: dict[str, str] = {}
    current: bool = False  # "current headcount and 2025 attrition"

    @classmethod
    def of(cls, metric: Link, current: bool = False) -> "Measure":
        return cls(name=metric.value, label=metric.label, current=current, **metric.detail)


class Span(BaseModel):
    first: date
    last: date
    shape: str  # a Period's shape, or "latest" for the metric's usual period


class MetricRequest(BaseModel):
    measures: list[Measure] = []
    filters: dict[str, list[str]] = {}
    leaders: list[str] = []
    whole_company: bool = False
    beside_company: bool = False  # "Sales against the company"
    periods: list[Span] = []
    group_by: str | None = None
    trend: str | None = None
    order: str | None = None
    limit: int | None = None

    @property
    def scope(self) -> dict[str, Any]:
        return {"filters": self.filters or None, "leader": self.leaders[0] if self.leaders else None}

    def calls(self, today: date, data_date: date | None) -> list[PlannedCall]:
        shape = self.model_dump(include={"group_by", "trend", "order", "limit"})
        scopes = [self.scope | {"leader": leader} for leader in self.leaders]
        scopes = scopes or [self.scope | {"whole_company": self.whole_company or None}]
        scopes += [{"whole_company": True}] * self.beside_company
        periods: list[Span | None] = [*self.periods] or [None]
        calls = [
            planned(
                "get_metric", metric=measure.name, **self._dates(measure, period, today, data_date), **scope, **shape
            )
            for measure in self.measures
            for scope in scopes
            for period in periods
        ]
        if len(calls) > MOST_CALLS:
            raise NotCovered("That is several figures at once. Ask for one measure, or for a trend by year.")
        return [call for position, call in enumerate(calls) if call not in calls[:position]]

    def _dates(self, measure: Measure, period: Span | None, today: date, data_date: date | None) -> dict[str, date]:
        if period is None or period.shape == "latest" or (measure.current and len(self.measures) > 1):
            # Who works here is a question about today, also when the last event in the data was earlier.
            now = measure.name == "headcount" or (measure.current and measure.timing == "point")
            return {"end": today} if now and not self.trend and data_date is not None and data_date < today else {}
        if period.shape == "day" and period.last == today and not measure.name.endswith(("hires", "exits")):
            return {"end": today}  # "attrition today" is the usual year, up to today
        usual = period.shape == "trailing" and period.last == today and 363 <= (today - period.first).days <= 366
        if usual and data_date and (today - data_date).days < _FRESH_FOR and not self.trend:
            return {}
        if period.shape == "as of" or (measure.timing == "point" and (not self.trend or period.shape == "day")):
            return {"end": period.last}
        return {"start": period.first, "end": period.last}
