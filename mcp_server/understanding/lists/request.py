"""A request for a list, which a follow-up changes."""

from typing import Any

from pydantic import BaseModel

from mcp_server.lists.query import Asked, Order
from mcp_server.understanding.figures.request import MetricRequest

_BEHIND_A_FIGURE: dict[str, list[dict[str, str]]] = {
    "headcount": [],
    "hires": [{"fact": "started"}],
    "exits": [{"fact": "left"}],
    "managers": [{"fact": "reports"}],
    "on_leave": [{"fact": "away", "of": "long leave"}],
}


class ListRequest(BaseModel):
    """The arguments of `list_people`."""

    facts: list[Asked] = []
    leader: str | None = None
    direct_only: bool = False
    whole_company: bool = False
    people: list[str] = []
    filters: dict[str, list[str]] = {}
    without: dict[str, list[str]] = {}
    order: Order | None = None
    limit: int | None = None

    @classmethod
    def behind(cls, figure: MetricRequest, call: dict[str, Any]) -> "ListRequest | None":
        """The people whom a figure counted, if a list can name just those."""
        if len(figure.measures) != 1 or figure.measures[0].name not in _BEHIND_A_FIGURE or figure.periods[1:]:
            return None
        facts = [Asked.model_validate(each) for each in _BEHIND_A_FIGURE[figure.measures[0].name]]
        if figure.measures[0].timing == "period":
            facts = [Asked.model_validate(facts[0].model_dump() | call)]
        elif figure.periods:  # a list is of those who are here today
            return None
        return cls(facts=facts, filters=figure.filters, leader=next(iter(figure.leaders), None))
