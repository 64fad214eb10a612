"""The rows that were last read about a person or a team.

A check takes four queries, each with a fixed cost of planning, and a conversation checks one person many times.
"""

import threading
from operator import itemgetter
from typing import Any

from cachetools import LRUCache

from mcp_server.warehouse.store import Warehouse

MOST_KEPT = 10_000  # rows and parameters, about 4 MB
LARGEST_RESULT = 1_000

_Key = tuple[str, tuple[tuple[str, object], ...]]
_Rows = tuple[tuple[Any, ...], ...]


def recent_rows(warehouse: Warehouse, sql: str, **parameters: object) -> _Rows:
    """Like `warehouse.rows`. The rows cannot be stale: an import makes a new warehouse, which starts with none."""
    return warehouse.derived(_RecentRows).get((sql, tuple(parameters.items())))


class _RecentRows:
    def __init__(self, warehouse: Warehouse) -> None:
        self._warehouse = warehouse
        self._kept = LRUCache[_Key, tuple[int, _Rows]](MOST_KEPT, getsizeof=itemgetter(0))
        self._lock = threading.Lock()

    def get(self, key: _Key) -> _Rows:
        with self._lock:
            if kept := self._kept.get(key):
                return kept[1]
        rows = tuple(self._warehouse.rows(key[0], **dict(key[1])))
        if (size := 1 + len(key[1]) + len(rows)) <= LARGEST_RESULT:
            with self._lock:
                self._kept[key] = size, rows
        return rows
