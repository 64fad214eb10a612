"""Whose private values stand behind a figure."""

import hashlib
import zlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any, Literal

import numpy as np

from core.datafile import load_yaml
from mcp_server.analytics.catalog import Definition
from mcp_server.analytics.compiler import Population, SqlDraft
from mcp_server.analytics.dimensions import Dimension
from mcp_server.analytics.model import MODEL
from mcp_server.analytics.periods import ReportPeriod
from mcp_server.warehouse.currencies import is_converted
from mcp_server.warehouse.store import Warehouse

# A mean of so many people that its rounding is this many times the doubt about one of them is not remembered.
HARMLESS_BLUR = 30
TERM = np.dtype([("person", "<u4"), ("version", "<u4"), ("weight", "<f4")])
_ERROR_OF_ROUNDING = 12**-0.5  # its standard deviation, in steps
_LARGE_COMPANY = 10_000
_SIZES = "count(DISTINCT person_id), count(*), avg(amount), median(amount)"
_MEMBERS = "array_agg(person_id), array_agg(edition), array_agg(weight)"

Place = tuple[int, tuple[str, ...]]  # the period's position, and a value of each dimension


class Topic(Definition):
    value: str
    version: str
    doubt: float
    converted: dict[str, str] | None = None
    headline: str | None = None
    medians_tell: bool = False  # few people share a value, so equal medians point to one person


class PrivateFact(Definition):
    topic: str
    mean: str
    steps: tuple[float, ...]
    undated: bool = False  # its dates may be the import's own, so only the value tells versions apart


class _Private(Definition):
    format: Literal[1]
    topics: dict[str, Topic]
    facts: dict[str, PrivateFact]
    counted_by: dict[str, str]


PRIVATE = _Private.model_validate(load_yaml(Path(__file__).with_name("private.yaml")))


@dataclass(frozen=True)
class Behind:
    """One group's mean or median."""

    fact: PrivateFact
    people: int
    values: int
    mean: float
    median: float
    terms: bytes = b""  # an array of TERM, whose weights average 1; empty where rounding makes it harmless

    @cached_property
    def fingerprint(self) -> str:
        return hashlib.blake2b(self.terms, digest_size=16).hexdigest()

    @property
    def is_harmless(self) -> bool:
        return self.blur(self.fact.steps[0]) >= HARMLESS_BLUR

    def blur(self, step: float) -> float:
        """The error that rounding leaves in the group's sum, against the doubt about one person."""
        doubt = PRIVATE.topics[self.fact.topic].doubt * max(abs(self.mean), step)
        return float(self.values * step * _ERROR_OF_ROUNDING / doubt)


class Members:
    """Finds whose values stand behind a figure. Get it with `warehouse.derived(Members)`."""

    def __init__(self, warehouse: Warehouse) -> None:
        self._warehouse = warehouse
        self._is_large = warehouse.rows("SELECT count(*) FROM people")[0][0] > _LARGE_COMPANY
        self.behind = lru_cache(16)(self._behind)

    def _behind(
        self,
        name: str,
        population: Population,
        periods: tuple[ReportPeriod, ...],
        by: tuple[Dimension, ...] = (),
        pooled: bool = False,
    ) -> dict[Place, Behind]:
        """`pooled` takes the periods together, as the first."""
        fact = PRIVATE.facts[name]
        topic, value = PRIVATE.topics[fact.topic], MODEL.measures[fact.mean].of
        topic = topic.model_copy(update=topic.converted) if is_converted(self._warehouse) else topic
        draft = SqlDraft(population, periods)
        rows, columns = draft.rows(MODEL.facts[name], by)
        keys = ", ".join(["period", *(f"d{n}" for n in range(len(by)))])
        weight = "1" if value == topic.value else f"coalesce(({value}) / nullif({topic.value}, 0), 0)"
        source = (
            f"FROM (SELECT {'0' if pooled else 'p.period'} AS period, "
            f"{''.join(f'{column} AS d{n}, ' for n, column in enumerate(columns))}a.person_id, "
            f"{topic.value if fact.undated else topic.version} AS edition, CAST({weight} AS DOUBLE) AS weight, "
            f"CAST({value} AS DOUBLE) AS amount {rows}) r WHERE amount IS NOT NULL GROUP BY {keys}"
        )

        def run(selected: str, having: str = "") -> dict[Place, Sequence[Any]]:
            statement = draft.finish(f"SELECT {keys}, {selected} {source} {having}", is_shown=False)
            found = self._warehouse.run(statement.sql, statement.parameters).rows
            return {(row[0], row[1 : len(by) + 1]): row[len(by) + 1 :] for row in found}

        largest = ""
        groups: dict[Place, Behind] = {}
        if self._is_large:  # find out first which groups are too large to need listing
            groups = {place: Behind(fact, *sizes) for place, sizes in run(_SIZES).items()}
            if not (telling := [group.values for group in groups.values() if not group.is_harmless]):
                return groups
            largest = f"HAVING count(*) < {1 << max(telling).bit_length()}"  # few shapes to compile
        for place, (*sizes, people, versions, weights) in run(f"{_SIZES}, {_MEMBERS}", largest).items():
            group = Behind(fact, *sizes)
            groups[place] = group if group.is_harmless else replace(group, terms=_terms(people, versions, weights))
        return groups


def _terms(people: Sequence[str], versions: Sequence[object], weights: Sequence[float]) -> bytes:
    """Ids and values are hashed, which lets a figure be matched with one from before an import."""
    terms = np.zeros(len(people), TERM)
    terms["person"] = hashes = [zlib.crc32(person.encode()) for person in people]
    terms["version"] = [zlib.crc32(str(each).encode(), start) for each, start in zip(versions, hashes, strict=True)]
    terms["weight"] = np.round(np.array(weights) / (np.mean(weights) or 1), 4)
    return terms[np.lexsort((terms["weight"], terms["version"], terms["person"]))].tobytes()
