"""Importing a file: all of it, or nothing."""

import gc
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from core.errors import UserError
from core.workspace import Workspace
from mcp_server.importing.dates import DateReader
from mcp_server.importing.identity import Directory
from mcp_server.importing.mapping import UNUSED, ColumnMap, SavedMapping, map_columns
from mcp_server.importing.people import read_people
from mcp_server.importing.personal import read_benefits, read_time_off, read_travel
from mcp_server.importing.report import Report
from mcp_server.importing.sheet import Progress, read_sheet
from mcp_server.importing.source import Contents, Options, Source
from mcp_server.importing.vocabulary import Kind
from mcp_server.warehouse.loading import load_rows
from mcp_server.warehouse.publish import new_warehouse, set_meta
from mcp_server.warehouse.store import current_version, open_warehouse

_PERSONAL_READERS = {"time-off": read_time_off, "travel": read_travel, "benefits": read_benefits}
# A people import replaces these, and keeps the tables that the other files fill.
_PEOPLE_TABLES = (
    *("people", "spells", "assignments", "attribute_names", "attributes", "pay", "ratings", "survey_responses"),
    *("promotions", "leaves", "improvement_plans", "headcount_plan", "openings", "applications"),
)


def mapping_file(workspace: Workspace, kind: Kind) -> Path:
    return workspace.root / "imports" / f"{kind}.yaml"


def report_file(workspace: Workspace, kind: Kind) -> Path:
    return workspace.root / "imports" / f"{kind}-report.csv"


@contextmanager
def _without_cycle_collection() -> Iterator[None]:
    """Rows hold no cycles, and searching millions of them for some, again and again, is slow."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


@_without_cycle_collection()
def import_files(
    workspace: Workspace,
    kind: Kind,
    paths: Sequence[Path],
    options: Options,
    dry_run: bool = False,
    progress: Progress = lambda _: None,
) -> Report:
    """Replace what the last import of this kind brought. Several files are read as one."""
    _check(workspace, kind, options)
    saved = SavedMapping.load(mapping_file(workspace, kind))
    report = Report(" and ".join(path.name for path in paths).encode(errors="replace").decode())
    progress(f"Reading {report.source}")
    named = {header.casefold() for header, role in (saved.columns | options.roles).items() if role != UNUSED}
    sheet = read_sheet(paths, kind, named, options.sheet, report, progress)
    progress(f"Checking {len(sheet):,} rows")
    mapping = map_columns(sheet, kind, saved.columns, options.roles)
    dates = DateReader(sheet, workspace.today(), options.date_order, saved.date_order)
    source = Source(sheet, mapping, _with_saved_units(options, saved, mapping), dates, workspace.today())
    contents = read_people(source) if kind == "people" else _PERSONAL_READERS[kind](source, _directory(workspace))
    if not contents.tables:
        raise _nothing_usable(report)
    report.mapping = [(column.header, source.mapping.describe(column)) for column in sheet.columns]
    if not dry_run:
        mapping_file(workspace, kind).parent.mkdir(exist_ok=True)
        _publish(workspace, kind, contents, progress)
        _remember(workspace, kind, source, saved)
    return report


def _check(workspace: Workspace, kind: Kind, options: Options) -> None:
    if workspace.is_demo:
        raise UserError("The demo's data cannot be replaced. `hrdesk init DIR` makes a workspace of your own.")
    if options.as_of and options.as_of > workspace.today():
        raise UserError(f"The as-of date, {options.as_of}, is in the future: today is {workspace.today()}.")
    if kind != "people" and current_version(workspace) is None:
        raise UserError(f"Import the people first, so that the {kind} file has someone to refer to.")


def _with_saved_units(options: Options, saved: SavedMapping, mapping: ColumnMap) -> Options:
    """A saved period of pay holds only for the column that it was given for."""
    pay = mapping.get("pay")
    pay_per = saved.pay_per if pay and saved.columns.get(pay.header) == "pay" else None
    return options.model_copy(update={"pay_per": options.pay_per or pay_per, "unit": options.unit or saved.unit})


def _directory(workspace: Workspace) -> Directory:
    warehouse = open_warehouse(workspace, current_version(workspace) or "")
    people = warehouse.rows("SELECT person_id, full_name, email FROM people")
    return Directory(lambda: people)


def _nothing_usable(report: Report) -> UserError:
    examples = {issue.reason: issue for issue in reversed(report.issues) if issue.left_out}
    causes = "; ".join(map(str, list(examples.values())[-3:]))
    return UserError(f"Nothing was imported, because no row of {report.source} can be used. For example, {causes}.")


def _publish(workspace: Workspace, kind: Kind, contents: Contents, progress: Progress) -> None:
    with new_warehouse(workspace, _PEOPLE_TABLES if kind == "people" else contents.tables.keys()) as connection:
        for name, (columns, rows) in contents.tables.items():
            progress(f"Writing {name.replace('_', ' ')}")
            load_rows(connection, name, columns.split(), rows)
        if kind == "people":
            connection.execute("DELETE FROM meta WHERE NOT starts_with(key, 'imported_')")
        meta = {key: value for key, value in contents.meta.items() if value is not None}
        set_meta(connection, **meta, **{f"imported_{kind}": workspace.today()})


def _remember(workspace: Workspace, kind: Kind, source: Source, saved: SavedMapping) -> None:
    roles = {column.header: source.mapping.roles.get(column, UNUSED) for column in source.sheet.columns}
    present = {header.casefold() for header in roles}
    ignored = {
        header: role for header, role in saved.columns.items() if role == "ignore" and header.casefold() not in present
    }
    options = source.options
    SavedMapping(
        date_order=options.date_order or saved.date_order,
        pay_per=options.pay_per,
        unit=options.unit,
        columns=roles | ignored,
    ).save(mapping_file(workspace, kind), kind)
    report_file(workspace, kind).write_text(source.sheet.report.issues_as_csv(), encoding="utf-8-sig")
