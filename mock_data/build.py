"""Simulating the company and publishing it as a workspace's warehouse."""

from collections.abc import Callable

from core.errors import UserError
from core.workspace import Workspace
from mcp_server.warehouse.loading import load_rows
from mcp_server.warehouse.publish import new_warehouse, set_meta
from mock_data.facts import COMPANY, DATA_DATE, HISTORY_START
from mock_data.projection import project
from mock_data.simulation import simulate


def build_company(workspace: Workspace, scale: float = 1.0, progress: Callable[[str], None] = lambda _: None) -> None:
    """`scale` multiplies the size of every team. The same scale always gives the same company."""
    if scale <= 0:
        raise UserError("The company's scale must be above 0.")
    progress(f"Simulating the company from {HISTORY_START} to {DATA_DATE}.")
    tables = project(simulate(scale))
    with new_warehouse(workspace) as connection:
        for table, rows in tables.items():
            columns = [column[0] for column in connection.execute(f"DESCRIBE {table}").fetchall()]
            load_rows(connection, table, columns, ([row.get(column) for column in columns] for row in rows))
        set_meta(
            connection,
            data_date=DATA_DATE,
            history_start=HISTORY_START,
            currency=COMPANY["currency"],
            source="the simulated demo company",
        )
