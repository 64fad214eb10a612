"""Every fact, by its name. Importing a module declares its facts."""

from mcp_server.lists.facts import abroad, absence, eligibility, employment, time_off  # noqa: F401  (they declare)
from mcp_server.lists.facts.measure import FACTS

__all__ = ["FACTS"]
