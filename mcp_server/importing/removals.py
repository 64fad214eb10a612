"""What an import would remove, found by comparing the new warehouse with the current one."""

from collections.abc import Collection

from core.wording import count, days_between, listed
from mcp_server.importing.holdings import HOLDINGS
from mcp_server.importing.remedies import remedy
from mcp_server.importing.report import ImportReport
from mcp_server.warehouse.rosters import ROSTER_LIST, ROSTERS
from mcp_server.warehouse.store import Warehouse

MOST_NAMED = 5
# Data that is lost for everyone when an export lacks its column: label -> (table, column).
FACTS = {
    "names": ("people", "full_name"),
    "e-mail addresses": ("people", "email"),
    "exit dates": ("spells", "exit_date"),
    "departments": ("assignments", "department"),
    "offices": ("assignments", "office"),
    "job titles": ("assignments", "job_title"),
    "types of employment": ("assignments", "employment_type"),
    "weekly hours": ("assignments", "weekly_hours"),
    "managers": ("assignments", "manager_id"),
    "pay": ("pay", "annual_pay"),
    "ratings": ("ratings", "rating"),
}


def report_removals(new: Warehouse, replaced: Collection[str], report: ImportReport) -> None:
    """Add to the report what the import would remove. `new` has the warehouse in use attached as `previous`."""
    earlier = {name for (name,) in new.rows("SELECT table_name FROM duckdb_tables() WHERE database_name = 'previous'")}
    for (written,) in new.rows("SELECT value FROM previous.meta WHERE key = $key", key=ROSTERS) * (ROSTERS in replaced):
        days = [roster.as_of for roster in ROSTER_LIST.validate_json(written)]
        history = f"{count(len(days), 'roster')}, {days_between(days[0], days[-1])}"
        report.removals.append(f"The history from {history}. To add to it, {remedy('keep_history')}.")
        report.removes_most |= len(days) > 1
    for table in (table for table in HOLDINGS if table in replaced and table in earlier):
        holding = HOLDINGS[table]
        gone = f"(SELECT {holding.key} FROM previous.{table} EXCEPT SELECT {holding.key} FROM {table})"
        [(lost, people)] = new.rows(f"SELECT count(*), count(DISTINCT person_id) FROM {gone}")
        if not lost:
            continue
        [(before,)] = new.rows(f"SELECT count(*) FROM (SELECT DISTINCT {holding.key} FROM previous.{table})")
        names = new.rows(
            f"SELECT coalesce(full_name, person_id) FROM previous.people "
            f"WHERE person_id IN (SELECT person_id FROM {gone}) ORDER BY 1 LIMIT {MOST_NAMED}"
        )
        share = f"{lost:,} of the {holding.counted(before)}" if before > 1 else f"The one {holding.one}"
        whose = some_of([name for (name,) in names], people) if names else "people who are no longer on record"
        report.removals.append(f"{share}{': ' if table == 'people' else ', for '}{whose}.")
        report.removes_most |= 2 * lost > before
    if "people" in replaced and (facts := [words for words, place in FACTS.items() if _is_lost(new, *place)]):
        report.removals.append(f"Everyone's {listed(facts)}, which this file does not hold.")


def some_of(names: list[str], total: int) -> str:
    shown = names[:MOST_NAMED]
    return listed(shown + [f"{total - len(shown):,} more"] * (total > len(shown)))


def _is_lost(new: Warehouse, table: str, column: str) -> bool:
    [(before, after)] = new.rows(
        f"SELECT (SELECT count({column}) FROM previous.{table}), (SELECT count({column}) FROM {table})"
    )
    return bool(before and not after)
