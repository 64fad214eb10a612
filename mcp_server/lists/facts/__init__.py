"""What a list can show of each person. A fact is a function that gives its `Measure`."""

from mcp_server.lists.facts import abroad, absence, eligibility, employment, time_off  # noqa: F401  (they declare)
from mcp_server.lists.facts.measure import FACTS

__all__ = ["FACTS"]
