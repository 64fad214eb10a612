"""A dbt project over a copy of the warehouse."""

from pathlib import Path

import yaml
from duckdb import DuckDBPyConnection, IOException, connect

from core.errors import UserError
from core.workspace import Workspace
from mcp_server.warehouse.loading import load_rows
from mcp_server.warehouse.publish import carry_over, create_tables
from mcp_server.warehouse.rosters import ROSTERS
from mcp_server.warehouse.store import current_version, warehouse_file

PROJECT = Path(__file__).with_name("dbt_project")
COPY = "warehouse.duckdb"  # as profiles.yml names it
_IGNORED = "*.duckdb\n*.duckdb.*\ntarget/\nlogs/\n.user.yml\n"
_RATES = """
CREATE TABLE exchange_rates (
  currency TEXT NOT NULL, valid_from DATE NOT NULL, worth DOUBLE NOT NULL, report_in TEXT NOT NULL)
"""
_KEYS = {"people": "person_id", "openings": "opening_id", "applications": "application_id", "meta": "key"}
# Tables whose person_id must be in `people`. Time off, trips and benefits may outlive a person's record.
_OF_PEOPLE = ("spells", "assignments", "attributes", "pay", "ratings", "survey_responses", "promotions")


def export_dbt(workspace: Workspace, folder: Path) -> str:
    """Write a dbt project with a copy of the warehouse, and return what to tell the user.

    In an existing export, it refreshes the data and leaves the other files unchanged.
    """
    version = current_version(workspace)
    if version is None:
        raise UserError("This workspace holds no employee records, so there is nothing to export.")
    if folder.exists() and any(folder.iterdir()) and not (folder / "models" / "staging" / "hrdesk.yml").exists():
        raise UserError(f"{folder} holds other files. Name a new or empty folder.")
    folder.mkdir(parents=True, exist_ok=True)
    unfinished = folder / f"{COPY}.new"
    try:
        with connect(str(unfinished)) as connection:
            unfinished.chmod(0o600)
            create_tables(connection)
            carry_over(connection, warehouse_file(workspace, version), replacing=[ROSTERS])
            connection.execute(_RATES)
            stated = workspace.exchange_rates()
            rates = [(*rate, stated.report_in) for rate in stated.rates]
            load_rows(connection, "exchange_rates", ["currency", "valid_from", "worth", "report_in"], rates)
            files = _staging(connection)
            connection.execute("CHECKPOINT")
        unfinished.replace(folder / COPY)
    except IOException as error:
        raise UserError(f"{folder / COPY} cannot be written: {str(error).splitlines()[0]}") from error
    finally:
        for part in folder.glob(f"{unfinished.name}*"):
            part.unlink()
    files |= {path.relative_to(PROJECT): path.read_text("utf-8") for path in PROJECT.rglob("*.*")}
    files[Path(".gitignore")] = _IGNORED
    new = {path: text for path, text in files.items() if not (folder / path).exists()}
    for path, text in new.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(text, "utf-8")
    done = "Wrote a dbt project" if len(new) == len(files) else "Renewed the data of the dbt project"
    return (
        f"{done} in {folder}. Run `dbt build` there, with dbt-duckdb installed.\n"
        f"{COPY} holds each person's pay and ratings, with no disclosure control of its own."
    )


def _staging(connection: DuckDBPyConnection) -> dict[Path, str]:
    """The staging files by path: a dbt model for each table, with tests for its keys and NOT NULL columns."""
    tables = [name for (name,) in connection.execute("SHOW TABLES").fetchall()]
    folder, files, models = Path("models", "staging"), {}, []
    for table in tables:
        columns = {name: null == "NO" for name, _, null, *_ in connection.execute(f"DESCRIBE {table}").fetchall()}
        listing = ",\n".join(f"    {name}" for name in columns)
        files[folder / f"stg_{table}.sql"] = f"select\n{listing}\nfrom {{{{ source('hrdesk', '{table}') }}}}\n"
        tests = {name: _tests(table, name) for name, is_required in columns.items() if is_required}
        models.append({"name": f"stg_{table}", "columns": [{"name": n, "data_tests": t} for n, t in tests.items()]})
    source = {"name": "hrdesk", "database": "warehouse", "schema": "main", "tables": [{"name": t} for t in tables]}
    files[folder / "hrdesk.yml"] = yaml.safe_dump(
        {"version": 2, "sources": [source], "models": models}, sort_keys=False
    )
    return files


def _tests(table: str, column: str) -> list[object]:
    tests: list[object] = ["not_null", *["unique"] * (_KEYS.get(table) == column)]
    if column == "person_id" and table in _OF_PEOPLE:
        tests.append({"relationships": {"arguments": {"to": "ref('stg_people')", "field": "person_id"}}})
    return tests
