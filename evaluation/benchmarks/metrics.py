"""How fast metrics are: `python -m evaluation.benchmarks.metrics [--people N]`.

Every timed question has dates of its own, so none is answered from the cache of results.
"""

import argparse
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import date, timedelta
from functools import partial
from pathlib import Path

from core.identity import Identity
from core.workspace import WORKSPACE_FORMAT, Workspace
from evaluation.reference.metrics import Reference, read_tables
from mcp_server.analytics.periods import month_end
from mcp_server.company import Company
from mcp_server.door import Door
from mcp_server.warehouse.publish import new_warehouse, set_meta
from mcp_server.warehouse.store import current_version, warehouse_file
from mock_data.build import build_company

RUNS = 15
_LAST_DAY = date(2025, 12, 31)
# One job for each person, as an export gives it. Two in five have left.
_EXPORT = """
INSERT INTO spells (person_id, hire_date, exit_date)
SELECT 'P' || n, hired, CASE WHEN hash(n, 1) % 5 < 2 THEN hired + CAST(hash(n, 2) % ($last - hired + 1) AS INTEGER) END
FROM (SELECT n, $last - CAST(hash(n) % 5500 AS INTEGER) AS hired FROM range($people) t (n))
"""
_JOBS = """
INSERT INTO assignments (person_id, valid_from, valid_to, department, office)
SELECT person_id, hire_date, coalesce(exit_date, DATE '9999-12-31'),
       'Department ' || hash(person_id) % 12, 'Office ' || hash(person_id, 1) % 20
FROM spells
"""
_DEMO_QUESTIONS: dict[str, dict[str, object]] = {
    "headcount in Sales": {"metric": "headcount", "filters": {"department": ["Sales"]}},
    "attrition": {"metric": "attrition"},
    "attrition by department": {"metric": "attrition", "group_by": "department"},
    "average pay by department": {"metric": "average_pay", "group_by": "department"},
    "attrition under a leader": {"metric": "attrition", "leader": "E-1002"},
}


def median_ms(run: Callable[[date], object]) -> float:
    times = []
    for months in range(RUNS + 1):
        started = time.perf_counter()
        run(month_end(_LAST_DAY.replace(day=15) - timedelta(days=round(30.44 * months))))
        times.append((time.perf_counter() - started) * 1000)
    return statistics.median(times[1:])


@contextmanager
def scratch_door() -> Iterator[Door]:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        company = Company(Workspace(Path(folder), {"format": WORKSPACE_FORMAT}, date(2026, 9, 12)))
        yield Door(company)
        company.state.close()


def ask(door: Door, question: dict[str, object], end: date) -> None:
    envelope = door.call("get_metric", question | {"end": end}, Identity(who="analyst"))
    if envelope.status != "answered":
        raise RuntimeError(envelope.summary)


def time_the_demo() -> None:
    with scratch_door() as door:
        build_company(door.company.workspace)
        for name, question in _DEMO_QUESTIONS.items():
            print(f"Demo, {name}: {median_ms(partial(ask, door, question)):.1f} ms")


def time_a_large_export(people: int) -> None:
    with scratch_door() as door:
        workspace = door.company.workspace
        with new_warehouse(workspace) as connection:
            connection.execute(_EXPORT, {"people": people, "last": _LAST_DAY})
            connection.execute(_JOBS)
            set_meta(connection, data_date=_LAST_DAY)
        tables = read_tables(warehouse_file(workspace, str(current_version(workspace))))

        def in_pandas(end: date) -> None:
            Reference(tables, end - timedelta(days=364), end, group_by="department").values("attrition")

        ours, theirs = median_ms(partial(ask, door, _DEMO_QUESTIONS["attrition by department"])), median_ms(in_pandas)
    print(f"{people:,} people, attrition by department: {ours:.0f} ms")
    print(
        f"The pandas reference, with its tables already in memory: {theirs:.0f} ms, {theirs / ours:.1f} times as long"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=f"Median time of {RUNS} metric questions, through the door.")
    parser.add_argument("--people", type=int, default=500_000, help="the size of the large export")
    people = parser.parse_args().people
    time_the_demo()
    time_a_large_export(people)


if __name__ == "__main__":
    main()
