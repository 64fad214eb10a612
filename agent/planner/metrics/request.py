"""A request for figures: read from a question, amended by a follow-up, and turned into calls."""

import re
from datetime import date
from typing import Any, Literal

from pydantic import BaseModel

from agent.planner.calendar_words import number_of
from agent.planner.metrics.reading import COMBINATIONS, Reading
from agent.planner.requests import call_of
from agent.turn import ToolCall
from core.links import Link
from core.markdown import escape

MOST_CALLS = 4
_TRENDS = {"by_month": "month", "by_quarter": "quarter", "by_year": "year"}


class CannotAnswerError(Exception):
    """Answering would drop part of the question. The message says which."""


class Measure(BaseModel):
    name: str
    label: str
    timing: str
    breakdowns: dict[str, str]
    current: bool = False  # "current headcount and 2025 attrition"


class Span(BaseModel):
    first: date
    last: date
    shape: str


class MetricRequest(BaseModel):
    intent: Literal["metric"] = "metric"
    measures: list[Measure] = []
    filters: dict[str, list[str]] = {}
    leader: str | None = None
    whole_company: bool = False
    periods: list[Span] = []
    group_by: str | None = None
    trend: str | None = None
    order: str | None = None
    limit: int | None = None

    def amend(self, reading: Reading) -> None:
        if reading.metrics:
            self.measures = [
                Measure(name=link.value, label=link.label, **_facts(link, reading)) for link in reading.metrics
            ]
        self._modify(reading)
        self._narrow(reading)
        self._break_down(reading)
        self._date(reading)

    def calls(self, today: date, data_date: date | None) -> list[ToolCall]:
        shared: dict[str, Any] = self.model_dump(include={"leader", "group_by", "trend", "order", "limit"})
        shared |= {"filters": self.filters or None, "whole_company": self.whole_company or None}
        periods: list[Span | None] = [*self.periods] or [None]
        calls = [
            call_of("get_metric", metric=measure.name, **self._dates(measure, period, today, data_date), **shared)
            for measure in self.measures
            for period in periods
        ]
        if len(calls) > MOST_CALLS:
            raise CannotAnswerError("That is several figures at once. Ask for one measure, or for a trend by year.")
        return calls

    def _dates(self, measure: Measure, period: Span | None, today: date, data_date: date | None) -> dict[str, date]:
        if period is None or (measure.current and len(self.measures) > 1):
            # Who works here is a question about today, also when the last event in the data was earlier.
            now = measure.name == "headcount" and not self.trend and data_date is not None and data_date < today
            return {"end": today} if now else {}
        if period.shape == "day" and period.last == today and not measure.name.endswith(("hires", "exits")):
            return {"end": today}  # "attrition today" is the usual year, up to today
        usual = period.shape == "trailing" and 363 <= (period.last - period.first).days <= 366
        if usual and data_date and (today - data_date).days < 31 and not self.trend:
            return {}
        if period.shape == "as of" or (measure.timing == "point" and (not self.trend or period.shape == "day")):
            return {"end": period.last}
        return {"start": period.first, "end": period.last}

    def _modify(self, reading: Reading) -> None:
        cues = set(reading.cues)
        if {"voluntary", "involuntary"} <= cues:
            cues -= {"voluntary", "involuntary"}
            whole = self.measures[0].name.removeprefix("in").removeprefix("voluntary_")
            self.measures, self.group_by = [self.measures[0].model_copy(update={"name": whole})], "exit_type"
        if {"median", "average"} <= cues:
            cues -= {"average"}
        for cue, changes in COMBINATIONS["modifiers"].items():
            for measure in self.measures if cue in cues else []:
                measure.name = changes.get(measure.name, measure.name)
                if cue in COMBINATIONS["binding"] and cue not in measure.name and measure.name != "exit_reasons":
                    raise CannotAnswerError(f"I have no {cue} figure for {escape(measure.label.lower())}.")

    def _narrow(self, reading: Reading) -> None:
        cues, question, said = reading.cues, reading.question, dict[str, list[str]]()
        for group in reading.groups:
            dimension, values = self._meaning(group)
            if reading.is_excluded(group):
                if dimension not in group.detail["all_values"]:
                    raise CannotAnswerError(
                        f"I can't leave “{escape(group.text)}” out of a figure. Ask for a breakdown."
                    )
                remaining = said.get(dimension, group.detail["all_values"][dimension])
                said[dimension] = [value for value in remaining if value not in values]
            else:
                said[dimension] = list(dict.fromkeys([*said.get(dimension, []), *values]))
        compared = [
            d for d in said if sum(self._meaning(g)[0] == d and not reading.is_excluded(g) for g in reading.groups) > 1
        ]
        if "whole_company" in cues and not said:
            self.filters, self.leader, self.whole_company = {}, None, True
        elif said:
            self.whole_company = False
        if self.group_by in said:
            self.group_by = self.order = self.limit = None
        self.filters |= said
        if compared and not re.search(r"\b(?:combined|together|in total)\b", question.plain):
            self.group_by = compared[0]
        elif said and "rate" in cues and self.measures and self.measures[0].name in ("headcount", "hires"):
            self.group_by = list(said)[-1]  # a share is read off the breakdown
            del self.filters[self.group_by]
        if question.people:
            self.leader = question.people[0].value
        elif "my_group" in cues and (
            "manager" in question.caller.roles or "aggregate" not in question.caller.data_classes
        ):
            self.leader = "me"

    def _meaning(self, group: Link) -> tuple[str, list[str]]:
        options: dict[str, list[str]] = group.detail["options"]
        usable = [name for name in options if not self.measures or name in self.measures[0].breakdowns]
        name = (usable or list(options))[0]
        return name, options[name]

    def _break_down(self, reading: Reading) -> None:
        cues, asked = reading.cues, list(dict.fromkeys(link.value for link in reading.breakdown))
        if len(asked) > 1:
            raise CannotAnswerError("I can break a figure down by one thing at a time. Which one first?")
        if asked:
            if len(self.filters.get(asked[0], [])) == 1 and not reading.groups:
                del self.filters[asked[0]]
            self.group_by, self.order, self.limit = asked[0], None, None
        lower_is_better = bool(self.measures) and self.measures[0].name in COMBINATIONS["lower_is_better"]
        orders = {
            "ranking": True,
            "highest": True,
            "lowest": False,
            "best": not lower_is_better,
            "worst": lower_is_better,
        }
        for cue in (cue for cue in orders if cue in cues):
            self.order = "highest" if orders[cue] else "lowest"
        if few := next((link for link in reading.question.links.of("metric_cue") if link.value == "top_few"), None):
            self.limit = min(max(int(number_of(few.text.lower().split()[-1])), 1), 1000)
        timed = not cues.isdisjoint(_TRENDS)
        if self.order and not self.group_by and not timed:
            if re.search(r"\b(?:where|who)\b", reading.question.plain):
                self.group_by = "department"
            elif self.measures and self.measures[0].name not in (
                "exit_reasons",
                "application_mix",
                "headcount_vs_plan",
            ):
                raise CannotAnswerError(
                    "I don't give anyone's highest or lowest value. I can rank groups: ask “which department…”."
                )

    def _date(self, reading: Reading) -> None:
        cues = reading.cues
        if reading.periods:
            said = [Span(first=p.first, last=p.last, shape=p.shape) for p in reading.periods]
            self.periods = (
                [*self.periods[:1], *said] if "compare" in cues and len(said) == 1 and not reading.metrics else said
            )
            self.trend = self.trend if reading.metrics or said[0].shape.endswith("s") else None
        self.trend = next((unit for cue, unit in _TRENDS.items() if cue in cues), self.trend)
        self.periods.sort(key=lambda period: period.first)
        shapes = {period.shape for period in self.periods}
        pairs = zip(self.periods, self.periods[1:], strict=False)
        if (
            len(self.periods) > 1
            and shapes <= {*_TRENDS.values()}
            and len(shapes) == 1
            and all((b.first - a.last).days == 1 for a, b in pairs)
        ):
            unit = shapes.pop()
            self.periods = [Span(first=self.periods[0].first, last=self.periods[-1].last, shape=f"{unit}s")]
            self.trend = self.trend or unit
        moving = "change" in cues or ("compare" in cues and not self.group_by and len(self.measures) == 1)
        if (
            moving
            and not self.trend
            and len(self.periods) < 2
            and not any("bridge" in m.name or "growth" in m.name or "plan" in m.name for m in self.measures)
        ):
            self.trend = _natural_step(self.periods[0]) if self.periods else "year" if "change" in cues else None


def _natural_step(period: Span) -> str:
    days = (period.last - period.first).days
    return "year" if days > 700 else "quarter" if days > 400 or period.shape == "quarters" else "month"


def _facts(link: Link, reading: Reading) -> dict[str, Any]:
    current = reading.question.plain[: link.start].endswith(("current ", "today's "))
    return {"timing": link.detail["timing"], "breakdowns": link.detail["breakdowns"], "current": current}
