from contextlib import closing

from state.database import State
from state.tables.base import now
from state.tables.door import audit

FULL, NORMAL = 2, 1


def test_a_transaction_waits_for_the_disk_whatever_its_connection_did_before(tmp_path):
    row = {"at": now(), "caller": "", "tool": "", "arguments": {}, "status": "", "elapsed_ms": 0}
    with closing(State(tmp_path / "state.sqlite")) as state:
        for _ in range(2):
            state.append(audit, **row)
            with state.read() as connection:
                assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == NORMAL
            with state.transaction("test") as connection:
                assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == FULL
            state.engine.dispose()
