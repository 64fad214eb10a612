"""The arguments of a list query."""

import operator
from datetime import date
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from core.wording import count, listed

MOST_ROWS = 200
Name = Annotated[str, Field(min_length=1, max_length=200, pattern=r"^[^\x00]*$")]
Order = Literal["highest", "lowest"]
Unit = Literal["hours", "days", "weeks", "months", "years"]
FactName = Literal[
    "away", "back", "overlap",
    "balance", "lost_at_year_end", "carried_over", "stops_accruing", "taken", "allowance", "floating",
    "days_abroad", "days_abroad_left", "trips",
    "eligible", "becomes_eligible", "enrolled",
    "started", "left", "service", "anniversary", "weekly_hours", "reports", "visa",
]  # fmt: skip
BOUNDS = {
    "more_than": operator.gt,
    "at_least": operator.ge,
    "less_than": operator.lt,
    "at_most": operator.le,
    "exactly": operator.eq,
}


class Asked(BaseModel):
    """One fact about each person, and what it has to be."""

    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)

    fact: FactName
    start: date | None = None
    end: date | None = Field(default=None, description="The period's last day, or the one day asked about")
    of: Name | None = Field(
        default=None,
        description="A kind of leave, pending or long leave; a benefit, remote, hybrid, work abroad or parental leave",
    )
    country: Name | None = Field(default=None, description="Of a trip")
    negate: bool = False
    more_than: float | None = None
    at_least: float | None = None
    less_than: float | None = None
    at_most: float | None = None
    exactly: float | None = None
    unit: Unit | None = None

    @property
    def bounds(self) -> dict[str, float]:
        return {name: bound for name in BOUNDS if (bound := getattr(self, name)) is not None}

    def bounds_in_words(self, unit: str) -> str:
        sizes = [f"{name.replace('_', ' ')} {count(n, unit.removesuffix('s'))}" for name, n in self.bounds.items()]
        return "not " * self.negate + listed(sizes)
