"""The rows that were last read about a person or a team.

A check takes four queries, each with a fixed cost of planning, and a conversation checks one person many times.
"""

import threading
from typing import Any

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
        self._kept: dict[_Key, _Rows] = {}  # the longest unused first
        self._size = 0
        self._lock = threading.Lock()

    def get(self, key: _Key) -> _Rows:
        with self._lock:
            if key in self._kept:
                self._kept[key] = rows = self._kept.pop(key)
                return rows
        rows = tuple(self._warehouse.rows(key[0], **dict(key[1])))
        with self._lock:
            if key not in self._kept and _size(key, rows) <= LARGEST_RESULT:
                self._kept[key] = rows
                self._size += _size(key, rows)
            while self._size > MOST_KEPT:
                oldest = next(iter(self._kept))
                self._size -= _size(oldest, self._kept.pop(oldest))
        return rows


def _size(key: _Key, rows: _Rows) -> int:
    return 1 + len(key[1]) + len(rows)
