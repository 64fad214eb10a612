"""The metrics that a workspace knows: the built-in ones, with its own synonyms and ratios."""

import re
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from core.datafile import load_yaml
from core.errors import UserError
from core.loading import one_at_a_time
from core.text import words as text_words
from core.wording import listed
from core.workspace import Workspace

WORKSPACE_FILE = "metrics.yaml"
_NAME = re.compile(r"[a-z_][a-z0-9_]*\b(?!\()")

Unit = Literal["people", "count", "percent", "years", "money", "ratio", "score", "days", "reports", "layers", "fte"]
Where = tuple[tuple[str, tuple[str, ...]], ...]  # dimensions, each with the values that it may have


class Definition(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", coerce_numbers_to_str=True)


class MetricOverride(Definition):
    """How a change in a metric is taken apart. With no `events`, `successes` or `spread`, chance is not tested."""

    base: str | None = None  # what a rate or a mean is taken over; for a count, the size that it grows with
    events: str | None = None  # a count of things that happen over time
    successes: str | None = None  # a count of some of the base
    spread: str | None = None  # the standard deviation beside a mean
    like: str | None = None  # a median cannot be taken apart, so this mean is

    @property
    def terms(self) -> list[str]:
        return _NAME.findall(f"{self.base or ''} {self.events or self.successes or ''}")


class Latest(Definition):
    """What a score means where the data holds one for each person."""

    noun: str
    value: str
    people: str
    dated_by: str


class Metric(Definition):
    name: str
    label: str
    version: int
    formula: str
    value: str
    unit: Unit
    timing: Literal["point", "period"]
    breakdowns: tuple[str, ...]  # dimensions, "leader", and "attributes" for an export's other columns
    decimals: int = 0
    additive: bool = False  # its groups add up to the total
    signed: bool = False
    layout: Literal["plain", "funnel", "bridge", "quartiles"] = "plain"
    data_class: Literal["aggregate", "protected_aggregate"] = "aggregate"
    default_group_by: str | None = None
    needs: tuple[str, ...] = ()
    shows: tuple[str, ...] = ()
    per_person: str | None = None  # the measure that gives one person's value, for a correlation
    current: bool = False  # with no date it is read today, and not on the data date
    waits_days: int = 0  # how long after a hire its outcome is known
    at_least_five: tuple[str, ...] = ()  # counts that hide a protected figure when they are small, or zero
    change: MetricOverride | None = None
    latest_only: Latest | None = None
    caveat: str | None = None
    caveat_without: tuple[str, str] | None = None  # a need, and what to say where the data lacks it
    labels: tuple[tuple[str, str], ...] = ()  # of terms that are no measures
    synonyms: tuple[str, ...] = ()
    examples: tuple[str, ...] = ()
    narrowed: tuple[tuple[str, str, Where], ...] = ()  # a workspace's own measures: name, built-in measure, filter

    @property
    def fits_any_currency(self) -> bool:
        """Whether the metric works across currencies, because it holds each person's pay against their own band."""
        return "band_midpoint" in self.needs

    @property
    def protected(self) -> bool:
        return self.data_class == "protected_aggregate"

    @property
    def in_a_sentence(self) -> str:
        return self.label if self.label.isupper() else self.label.lower()

    @property
    def builds_up(self) -> bool:
        """Whether the figure grows with the period's length: part of a year has fewer exits, but no lower a mean."""
        is_steady = {"months", "workdays"} & set(self.terms) or self.value.startswith(("mean_", "median_"))
        return self.timing == "period" and not is_steady and not self.waits_days

    @property
    def terms(self) -> tuple[str, ...]:
        """The names that the value and the figures beside it are made of."""
        return tuple(dict.fromkeys([*self.shows, *_NAME.findall(self.value)]))


@dataclass(frozen=True)
class Catalog:
    metrics: dict[str, Metric]

    def find(self, words: str) -> Metric | None:
        """By name, label or synonym, in that order."""
        wanted = plain_words(words)
        named = (m for m in self.metrics.values() if wanted in (plain_words(m.name), plain_words(m.label)))
        meant = (m for m in self.metrics.values() if wanted in map(plain_words, m.synonyms))
        return self.metrics.get(words) or next(named, None) or next(meant, None)


class _Part(Definition):
    metric: str
    where: dict[str, list[str] | str] = {}


class _Ratio(Definition):
    label: str
    numerator: _Part | str
    denominator: _Part | str
    unit: Literal["percent", "ratio"] = "percent"
    version: int = 1
    formula: str | None = None
    synonyms: tuple[str, ...] = ()
    examples: tuple[str, ...] = ()


class _Additions(Definition):
    format: Literal[1] = 1
    synonyms: dict[str, list[str]] = {}
    metrics: dict[str, _Ratio] = Field(default={}, max_length=200)


def plain_words(text: str) -> str:
    return " ".join(text_words.plain_words(text))


@one_at_a_time
@cache
def built_in_catalog() -> Catalog:
    written = load_yaml(Path(__file__).with_name("metrics.yaml"))
    sets = written["breakdown_sets"]

    def metric(name: str, entry: dict[str, Any]) -> Metric:
        breakdowns = [dimension for key in entry["breakdowns"] for dimension in sets.get(key, [key])]
        return Metric.model_validate(entry | {"name": name, "breakdowns": breakdowns})

    return Catalog({name: metric(name, entry) for name, entry in written["metrics"].items()})


def load_catalog(workspace: Workspace) -> Catalog:
    """The same object until the workspace's metrics.yaml changes."""
    path = workspace.root / WORKSPACE_FILE
    try:
        status = path.stat()
    except FileNotFoundError:
        return built_in_catalog()
    return _extended_catalog(path, status.st_mtime_ns, status.st_size)


@one_at_a_time
@lru_cache(8)
def _extended_catalog(path: Path, _changed: int, _size: int) -> Catalog:
    try:
        additions = _Additions.model_validate(load_yaml(path) or {})
    except ValidationError as error:
        fault = error.errors()[0]
        raise _fault(f"{'.'.join(map(str, fault['loc'])) or 'the top level'}: {fault['msg']}") from error
    metrics = dict(built_in_catalog().metrics)
    for name, ratio in additions.metrics.items():
        if name in metrics or not _NAME.fullmatch(name):
            raise _fault(f"“{name}” must be a new name in lower case, such as contractor_share")
        metrics[name] = _ratio_metric(name, ratio)
    for name, synonyms in additions.synonyms.items():
        if name not in metrics:
            raise _fault(f"there are synonyms for “{name}”, which is not a metric")
        metrics[name] = metrics[name].model_copy(update={"synonyms": (*metrics[name].synonyms, *synonyms)})
    return Catalog(metrics)


def _ratio_metric(name: str, ratio: _Ratio) -> Metric:
    top, bottom = _side(name, "numerator", ratio.numerator), _side(name, "denominator", ratio.denominator)
    percent = ratio.unit == "percent"
    return Metric(
        name=name,
        label=ratio.label,
        version=ratio.version,
        formula=ratio.formula or f"{top.label} {'as a share of' if percent else 'divided by'} {bottom.label.lower()}.",
        value=f"{100 if percent else 1} * ({top.value}) / ({bottom.value})",
        unit=ratio.unit,
        decimals=1 if percent else 2,
        timing="point" if top.timing == bottom.timing == "point" else "period",
        breakdowns=tuple(dimension for dimension in top.breakdowns if dimension in bottom.breakdowns),
        needs=tuple(dict.fromkeys(top.needs + bottom.needs)),
        shows=tuple(dict.fromkeys(top.terms + bottom.terms)),
        change=MetricOverride(base=bottom.value),
        synonyms=ratio.synonyms,
        examples=ratio.examples,
        narrowed=top.narrowed + bottom.narrowed,
    )


def _side(name: str, side: str, written: _Part | str) -> Metric:
    """One side of a ratio. Only open counts may be used, so that a ratio cannot get round disclosure control."""
    part = _Part(metric=written) if isinstance(written, str) else written
    counts = {n: m for n, m in built_in_catalog().metrics.items() if _is_open_count(m)}
    if part.metric not in counts:
        raise _fault(f"the {side} of {name} must be one of {listed(list(counts), 'or')}")
    metric = counts[part.metric]
    if not part.where:
        return metric
    allowed = [d for d in metric.breakdowns if d not in ("leader", "attributes", "exit_reason", "tenure_band")]
    if unknown := [dimension for dimension, values in part.where.items() if dimension not in allowed or not values]:
        raise _fault(f"the {side} of {name} cannot use “{unknown[0]}”; give values of {listed(allowed, 'or')}")
    where = tuple((key, (values,) if isinstance(values, str) else tuple(values)) for key, values in part.where.items())
    return metric.model_copy(
        update={
            "label": f"{metric.label} ({'; '.join(', '.join(values) for _, values in where)})",
            "value": _NAME.sub(rf"{side}_\g<0>", metric.value),
            "shows": (),
            "narrowed": tuple((f"{side}_{term}", term, where) for term in metric.terms),
        }
    )


def _is_open_count(metric: Metric) -> bool:
    return metric.unit in ("people", "count") and not (metric.protected or metric.signed or metric.default_group_by)


def _fault(cause: str) -> UserError:
    return UserError(f"In the workspace's {WORKSPACE_FILE}, {cause}.")
