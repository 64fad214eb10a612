import duckdb

from mcp_server.records.recent_rows import LARGEST_RESULT, MOST_KEPT, recent_rows
from mcp_server.warehouse.engines import UnpublishedEngine
from mcp_server.warehouse.store import Warehouse

_DRAWN = "SELECT uuid() FROM range($rows) WHERE $person IS NOT NULL"  # other rows each time that it is run


def test_small_results_are_kept_for_one_warehouse_until_newer_ones_need_the_room():
    with duckdb.connect() as connection:
        connection.execute("CREATE TABLE meta AS SELECT 'data_date' AS key, '2026-01-01' AS value")
        warehouse, imported_later = (Warehouse(UnpublishedEngine(connection)) for _ in range(2))

        def read(person, rows=1, of=warehouse):
            return recent_rows(of, _DRAWN, rows=rows, person=person)

        busy, idle = read("busy"), read("idle")
        assert read("idle") == idle != busy
        assert read("idle", of=imported_later) != idle
        assert read("everyone", LARGEST_RESULT) != read("everyone", LARGEST_RESULT)
        for other in range(MOST_KEPT // 900 + 1):
            read(other, 900)
            assert read("busy") == busy
        assert read("idle") != idle
