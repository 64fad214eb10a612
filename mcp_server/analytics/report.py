"""Figures that have passed disclosure control, and the words for them."""

from dataclasses import dataclass
from functools import cached_property

from mcp_server.analytics.compiler import Statement
from mcp_server.analytics.dimensions import BY_LEADER, NOT_RECORDED
from mcp_server.analytics.groups import Organisation
from mcp_server.analytics.model import measures_of
from mcp_server.analytics.question import Question

_SYMBOLS = {"USD": "$", "EUR": "€", "GBP": "£"}
_SUFFIXES = {"percent": "%", "years": " years", "days": " days", "reports": " direct reports"}


@dataclass(frozen=True)
class Figure:
    value: int | float | None
    terms: dict[str, int | float]
    hidden: bool = False


@dataclass(frozen=True)
class Report:
    question: Question
    statement: Statement
    groups: list[str]
    figures: dict[tuple[int, str | None], Figure]

    @property
    def shown_terms(self) -> dict[str, str]:
        """The measures that stand beside the value, with their labels."""
        metric = self.question.metric
        labels = {name: measure.label for name, measure in measures_of(metric)}
        if metric.timing == "period" and "headcount" in labels:
            labels["headcount"] = "Last-day headcount" if "first_day_headcount" in labels else "Closing headcount"
        return {name: labels[name] for name in metric.shows if name in labels}

    @property
    def unit(self) -> str:
        unit = self.question.metric.unit
        return {"percent": "%", "money": self.question.dataset.currency, "years": unit, "days": unit}.get(unit, "")

    @cached_property
    def leftovers(self) -> set[str]:
        """Rows that hold whoever fits no group. They are listed, but not ranked."""
        tree = self.question.group.population.tree
        return {NOT_RECORDED, self.group_name(tree.split)} if tree and tree.split else {NOT_RECORDED}

    @cached_property
    def partial_steps(self) -> set[str]:
        """A part of a year has fewer exits than a whole one, though no lower a mean."""
        metric = self.question.metric
        if metric.unit in ("score", "days") or "months" in metric.terms:
            return set()
        return {period.label for period in self.question.window.periods if period.partial}

    def group_name(self, group: str) -> str:
        tree = self.question.group.population.tree
        if self.question.group_by != BY_LEADER or tree is None or group == NOT_RECORDED:
            return group
        organisation = self.question.dataset.warehouse.derived(Organisation)
        name = organisation.name_of(group)
        if sum(organisation.name_of(other) == name for other in self.groups) > 1:
            name += f" ({group})"
        return f"{name} and reports who lead nobody" if group == tree.split else name

    def text(self, figure: Figure) -> str:
        if figure.value is None:
            return "hidden" if figure.hidden else "no data"
        metric, currency = self.question.metric, self.question.dataset.currency
        digits = f"{figure.value:{'+' if metric.signed and figure.value else ''},.{max(metric.decimals, 0)}f}"
        if metric.unit == "money":
            return f"{_SYMBOLS[currency]}{digits}" if currency in _SYMBOLS else f"{digits} {currency}".strip()
        return digits + _SUFFIXES.get(metric.unit, "")
