"""One version of the warehouse, as analytics sees it: what it holds, and the results of recent statements."""

from datetime import date
from functools import cache, lru_cache
from typing import Any

from mcp_server.analytics.catalog import Metric
from mcp_server.analytics.compiler import Statement
from mcp_server.analytics.dimensions import Dimensions
from mcp_server.analytics.model import MODEL
from mcp_server.analytics.periods import History
from mcp_server.warehouse.store import Warehouse


class Dataset:
    """Get it with `warehouse.derived(Dataset)`."""

    def __init__(self, warehouse: Warehouse) -> None:
        self.warehouse = warehouse
        self.dimensions = warehouse.derived(Dimensions)
        self.currency = warehouse.meta.get("currency", "")
        self.holds = cache(self._holds)
        self.cached = lru_cache(128)(self.run)
        self._first_hire: date = warehouse.rows("SELECT min(hire_date) FROM spells")[0][0] or warehouse.data_date

    def history(self, today: date) -> History:
        written = self.warehouse.meta.get("history_start")
        start = date.fromisoformat(written) if written else self._first_hire
        return History(start, self.warehouse.data_date, today, survivors_only=self._first_hire < start)

    def missing_for(self, metric: Metric) -> list[str]:
        return [MODEL.needs[need].column for need in metric.needs if not self.holds(need)]

    def run(self, statement: Statement) -> list[tuple[Any, ...]]:
        return self.warehouse.run(statement.sql, statement.parameters).rows

    def _holds(self, need: str) -> bool:
        return bool(self.warehouse.rows(f"SELECT 1 FROM {MODEL.needs[need].found_by} LIMIT 1"))
