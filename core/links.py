"""What the server recognised in a question."""

from datetime import date
from typing import Any

from pydantic import BaseModel

from core.reading import Reading


class Link(BaseModel):
    kind: str  # person, country, metric, group, ...
    text: str
    start: int
    end: int
    value: str  # an id that a tool accepts
    label: str = ""
    score: float = 1.0
    detail: dict[str, Any] = {}


class Span(BaseModel):
    text: str
    start: int
    end: int


class CallerInfo(BaseModel):
    name: str
    person_id: str | None = None
    title: str | None = None
    roles: list[str]
    data_classes: list[str]  # those of which the caller may see at least a part
    company: str
    demo: bool
    today: date
    day_first: bool = False  # whether 5/10 is 5 October
    country: str | None = None  # where the caller works, if the workspace says
    has_people: bool
    has_policies: bool = True
    data_date: date | None = None
    examples: list[str] = []  # questions that work for this caller in this workspace

    @property
    def sees_others(self) -> bool:
        return not {"manager", "hr"}.isdisjoint(self.roles)


class Links(BaseModel):
    caller: CallerInfo
    links: list[Link] = []
    unplaced: list[Span] = []  # words that carry meaning and matched nothing
    reading: Reading = Reading()

    def of(self, *kinds: str) -> list[Link]:
        return [link for link in self.links if link.kind in kinds]
