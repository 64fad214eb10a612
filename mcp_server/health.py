"""The state of a workspace's documents, search model, rules and data."""

import logging
import re
from collections.abc import Callable
from datetime import date

from core.errors import UserError
from core.health import PartHealth
from core.wording import count, day
from mcp_server.company import Company
from mcp_server.warehouse.verifying import verify_warehouse
from state.faults import DAMAGED

STALE_AFTER_DAYS = 45

log = logging.getLogger(__name__)


def check_parts(company: Company, today: date) -> dict[str, PartHealth]:
    """No detail names a file or a person: `/health` shows them to callers who have not signed in."""
    checks: dict[str, Callable[[Company, date], PartHealth]] = {
        "documents": _documents,
        "embedder": _embedder,
        "rules": _rules,
        "data": _data,
    }
    parts = {"state": PartHealth(status="fault", detail=DAMAGED)} if company.state.was_found_damaged else {}
    for name, check in checks.items():
        try:
            parts[name] = check(company, today)
        except UserError as error:
            parts[name] = PartHealth(status="fault", detail=str(error))
        except Exception:
            log.exception("The check of %s failed", name)
            parts[name] = PartHealth(status="fault", detail="Cannot be opened. The server's log says why.")
    return parts


def problems_in_rules(company: Company, today: date) -> list[str]:
    from mcp_server.rules.rulebook import rule_problems

    return rule_problems(company.workspace, company.handbook().library, today)


def row_counts(company: Company) -> dict[str, int]:
    """The number of rows in each of the warehouse's tables that holds any."""
    from mcp_server.warehouse.store import SCHEMA

    warehouse = company.warehouse_if_any()
    if warehouse is None:
        return {}
    tables = re.findall(r"^CREATE TABLE (\w+)", SCHEMA.read_text(encoding="utf-8"), re.MULTILINE)
    held = [table for table in tables if table in warehouse.tables]
    counts = {table: warehouse.stored.rows(f"SELECT count(*) FROM {table}")[0][0] for table in held}
    return {table: rows for table, rows in counts.items() if rows and table != "meta"}


def _documents(company: Company, today: date) -> PartHealth:
    library = company.handbook().library
    in_force, unread = library.in_force(today), {problem.source for problem in library.problems}
    detail = f"{count(len(in_force), 'policy document')} in force."
    if unread:
        detail += f" {count(len(unread), 'file')} could not be read in full."
        return PartHealth(status="warning" if library.documents else "fault", detail=detail)
    return PartHealth(status="ok" if in_force else "off", detail=detail)


def _embedder(company: Company, _today: date) -> PartHealth:
    handbook = company.handbook()
    if handbook.index is None:
        return PartHealth(status="off", detail="There is nothing to search.")
    if handbook.notice:
        by_words = handbook.index.encoder is None
        return PartHealth(
            status="warning", detail="Search is by words alone." if by_words else "The thesaurus is not in use."
        )
    if handbook.index.encoder is None:
        return PartHealth(status="off", detail="Turned off: search is by words alone.")
    return PartHealth(status="ok", detail="Search is by meaning and by words.")


def _rules(company: Company, today: date) -> PartHealth:
    if not company.workspace.rules_file.exists():
        return PartHealth(
            status="off", detail="No rules yet, so requests are not checked. The Rules page proposes some."
        )
    if problems := problems_in_rules(company, today):
        return PartHealth(status="warning", detail=f"{count(len(problems), 'problem')}. The Rules page says more.")
    return PartHealth(status="ok", detail="Every rule matches its clause.")


def _data(company: Company, today: date) -> PartHealth:
    if company.records_fault:
        return PartHealth(status="fault", detail=company.records_fault)
    warehouse = company.warehouse_if_any()
    if warehouse is None:
        return PartHealth(status="off", detail="No employee records. HR can import them on the Data page.")
    warehouse.rows("SELECT count(*) FROM people")
    if company.workspace.database_url is None:
        verify_warehouse(company.workspace)
    age, detail = (today - warehouse.data_date).days, f"Employee records as of {day(warehouse.data_date)}."
    if age > STALE_AFTER_DAYS:
        return PartHealth(
            status="warning", detail=f"{detail} Anyone who left in the {age:,} days since still counts as employed."
        )
    return PartHealth(status="ok", detail=detail)
