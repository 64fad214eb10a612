"""Checking whether an import would lock out accounts, since signing in depends on the employee records."""

from contextlib import closing
from datetime import date
from pathlib import Path

from core.errors import UserError
from core.identity import Identity
from core.wording import count
from core.workspace import Workspace
from mcp_server.access.caller import caller_among
from mcp_server.access.rights import Rights
from mcp_server.company import Company
from mcp_server.early_exits import Refusal
from mcp_server.importing.remedies import remedy
from mcp_server.importing.removals import some_of
from mcp_server.importing.report import ImportReport
from mcp_server.records.people import People
from mcp_server.warehouse.store import Warehouse
from state.accounts.users import Account, list_accounts

_EMPLOYED = """
SELECT key, min(full_name) FROM (
    SELECT unnest([lower(person_id), lower(email)]) AS key, full_name FROM {0}people JOIN {0}spells USING (person_id)
    WHERE $day BETWEEN hire_date AND coalesce(exit_date, $day)
) WHERE key IN (SELECT unnest($keys)) GROUP BY key
"""


def keeps_the_right_to_import(company: Company, identity: Identity, people: People | None, today: date) -> bool:
    """Whether the caller could still import if `people` were the company's people.

    It uses the real rights check, so the prediction cannot differ from the outcome.
    """
    try:
        caller = caller_among(company, people, identity, today)
    except Refusal:
        return False
    return Rights(caller, people, today).scope("imports").company


def check_access(
    workspace: Workspace, new: Warehouse, had_people: bool, by: Identity | None, report: ImportReport
) -> None:
    """Report the accounts that the new records would lock out, and raise UserError if the importer's is one."""
    today, location = workspace.today(), workspace.state_location
    if by is None and isinstance(location, Path) and not location.exists():
        return
    company = Company(workspace)
    with closing(company.state):
        _report_accounts(list_accounts(company.state), new, had_people, today, report)
        if by and not keeps_the_right_to_import(company, by, People(new), today):
            raise UserError(
                f"This file would lock you out, so it is not imported: it does not show you ({by.employee or by.who}) "
                "as employed today, under the id and e-mail address that your role was given to. Check that it is "
                f"the whole export, and that the right column is read as the id. {remedy('own_access')}."
            )


def _report_accounts(
    accounts: list[Account], new: Warehouse, had_people: bool, today: date, report: ImportReport
) -> None:
    keys = {account.name: account.employee.strip().lower() for account in accounts if account.employee}
    if not keys:
        return
    after = dict(new.rows(_EMPLOYED.format(""), day=today, keys=[*keys.values()]))
    before = dict(new.rows(_EMPLOYED.format("previous."), day=today, keys=[*keys.values()])) if had_people else {}
    closed = [name for name, key in keys.items() if key not in after and (key in before or not had_people)]
    if closed:
        report.removals.append(
            f"The access of {count(len(closed), 'account')} whose employee is missing from this file or has left: "
            f"{some_of(closed, len(closed))}."
        )
    renamed = [
        f"{name} ({before[key]} becomes {after[key]})"
        for name, key in keys.items()
        if before.get(key) and after.get(key) and before[key].casefold() != after[key].casefold()
    ]
    if renamed:
        report.notes.append(
            f"Check that these accounts still open the right person's record: {some_of(renamed, len(renamed))}."
        )
