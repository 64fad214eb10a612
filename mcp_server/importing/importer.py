"""Importing a file atomically: on any error the workspace is unchanged."""

import tempfile
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import get_args

from duckdb import DuckDBPyConnection

from core.durable import write_whole
from core.errors import UserError
from core.identity import Identity
from core.loading import collector_paused
from core.workspace import Workspace
from mcp_server.importing.dates import DateReader
from mcp_server.importing.identity import Directory
from mcp_server.importing.mapping import UNUSED, ColumnMap, SavedMapping, map_columns, what_it_holds
from mcp_server.importing.pay import record_currencies
from mcp_server.importing.people import read_people
from mcp_server.importing.personal import read_benefits, read_travel
from mcp_server.importing.recognising import kinds_by_fit, likeliest
from mcp_server.importing.remedies import remedy
from mcp_server.importing.removals import report_removals
from mcp_server.importing.report import ColumnReport, ImportReport
from mcp_server.importing.rosters.keeping import add_roster
from mcp_server.importing.sheet import Progress, read_sheet
from mcp_server.importing.source import ImportedTables, Options, Source
from mcp_server.importing.time_off import read_time_off
from mcp_server.importing.undo import mapping_file, record_for_undo, report_file
from mcp_server.importing.vocabulary import Kind
from mcp_server.warehouse.engines import UnpublishedEngine, attach
from mcp_server.warehouse.loading import load_file, write_rows
from mcp_server.warehouse.publish import new_warehouse, set_meta, trial_warehouse
from mcp_server.warehouse.rosters import ROSTERS
from mcp_server.warehouse.store import Warehouse, current_version, open_warehouse, warehouse_file

# A people import replaces these, and keeps the tables that the other files fill.
_PEOPLE_TABLES = (
    *("people", "spells", "assignments", "attribute_names", "attributes", "pay", "ratings", "survey_responses"),
    *("promotions", "leaves", "improvement_plans", "headcount_plan", "openings", "applications"),
)


class ImportStoppedError(UserError):
    """A failed import. It carries the partial report, so that the user can correct the column mapping."""

    def __init__(self, cause: UserError, report: ImportReport) -> None:
        super().__init__(str(cause))
        self.report = report


@collector_paused()
def import_files(
    workspace: Workspace,
    kind: Kind,
    paths: Sequence[Path],
    options: Options,
    dry_run: bool = False,
    progress: Progress = lambda _: None,
    by: Identity | None = None,
) -> ImportReport:
    """Replace what the last import of this kind brought, or add a roster. Several files are read as one."""
    report = ImportReport(" and ".join(path.name for path in paths).encode(errors="replace").decode())
    try:
        _check(workspace, kind, options)
        saved = SavedMapping.load(mapping_file(workspace, kind))
        source, contents = _read(workspace, kind, paths, options, saved, report, progress)
        if not dry_run:
            mapping_file(workspace, kind).parent.mkdir(exist_ok=True)
        people = [*_PEOPLE_TABLES, *[ROSTERS] * (not options.keep_history)]
        replaced = people if kind == "people" else list(contents.tables)
        with (
            _tables_as_files(source, contents) as folder,
            (trial_warehouse if dry_run else new_warehouse)(workspace, replaced) as connection,
        ):
            _fill(connection, workspace, kind, contents, folder, report, progress)
            if options.keep_history and options.as_of:
                progress("Making the history")
                add_roster(connection, workspace, options.as_of, contents, report)
            if kind == "people":
                record_currencies(connection)
            _compare(connection, workspace, kind, replaced, by, report)
            if report.removes_most:
                _check_kind(workspace, kind, paths[0], options, report, stop=not (dry_run or options.force))
    except UserError as error:
        raise ImportStoppedError(error, report) from error
    if not dry_run:
        _save_mapping_and_report(workspace, kind, _mapping_used(source, saved), report)
    return report


def recognise_kind(workspace: Workspace, path: Path, sheet: str | None) -> Kind:
    return likeliest(_fits(workspace, path, sheet), has_people=current_version(workspace) is not None)


def _fits(workspace: Workspace, path: Path, sheet: str | None) -> dict[Kind, float]:
    return kinds_by_fit(
        path, sheet, {kind: SavedMapping.load(mapping_file(workspace, kind)) for kind in get_args(Kind)}
    )


def _read(
    workspace: Workspace,
    kind: Kind,
    paths: Sequence[Path],
    options: Options,
    saved: SavedMapping,
    report: ImportReport,
    progress: Progress,
) -> tuple[Source, ImportedTables]:
    progress(f"Reading {report.source}")
    named = {header.casefold() for header, role in (saved.columns | options.roles).items() if role != UNUSED}
    sheet = read_sheet(paths, kind, named, options.sheet, report, progress, encoding=options.encoding)
    progress(f"Checking {len(sheet):,} rows")
    mapping, holds = ColumnMap(), {column: what_it_holds(column) for column in sheet.columns}
    try:
        mapping = map_columns(sheet, kind, saved, options.roles)
        if mapping.clash:
            raise UserError(mapping.clash)
        dates = DateReader(sheet, workspace.today(), options.date_order, saved.date_order)
        source = Source(sheet, mapping, _with_saved_choices(options, saved, mapping), dates, workspace.today())
        contents = read_people(source) if kind == "people" else _read_personal(workspace, kind, source)
    finally:
        report.mapping = [(column.header, mapping.describe(column)) for column in sheet.columns]
        report.columns = [
            ColumnReport(
                column.header, mapping.roles.get(column, UNUSED), mapping.remarks.get(column, ""), holds[column]
            )
            for column in sheet.columns
        ]
    if not contents.tables:
        raise _nothing_usable(report)
    return source, contents


def _check(workspace: Workspace, kind: Kind, options: Options) -> None:
    if workspace.is_demo:
        raise UserError("The demo's data cannot be replaced. Import into a workspace of your own.")
    if options.as_of and options.as_of > workspace.today():
        raise UserError(f"The as-of date, {options.as_of}, is in the future: today is {workspace.today()}.")
    if options.keep_history and kind != "people":
        raise UserError(f"History is kept only of people. A {kind} file holds its own dates.")
    if options.keep_history and options.as_of is None:
        raise UserError(f"A roster needs the day that it shows. {remedy('roster_date')}.")
    if kind != "people" and current_version(workspace) is None:
        raise UserError(f"Import the people first, so that the {kind} file has someone to refer to.")


def _with_saved_choices(options: Options, saved: SavedMapping, mapping: ColumnMap) -> Options:
    """Fill in unset options from the saved mapping. The saved pay period applies only to the same pay column."""
    pay = mapping.get("pay")
    pay_per = saved.pay_per if pay and saved.columns.get(pay.header) == "pay" else None
    units = {"pay_per": options.pay_per or pay_per, "unit": options.unit or saved.unit}
    return options.model_copy(update=units | {"kinds": (saved.kinds or {}) | options.kinds})


def _read_personal(workspace: Workspace, kind: Kind, source: Source) -> ImportedTables:
    warehouse = open_warehouse(workspace, current_version(workspace) or "")
    people = warehouse.rows("SELECT person_id, full_name, email FROM people")
    directory = Directory(lambda: people)
    if kind == "time-off":
        return read_time_off(source, directory, workspace, warehouse)
    return (read_travel if kind == "travel" else read_benefits)(source, directory)


def _nothing_usable(report: ImportReport) -> UserError:
    examples = {issue.reason: issue for issue in reversed(report.issues) if issue.left_out}
    causes = "; ".join(map(str, list(examples.values())[-3:]))
    return UserError(f"Nothing was imported, because no row of {report.source} can be used. For example, {causes}.")


@contextmanager
def _tables_as_files(source: Source, contents: ImportedTables) -> Iterator[Path]:
    """Write each table to a temporary folder and free its rows, so that DuckDB can use the memory."""
    with tempfile.TemporaryDirectory(prefix="hrdesk-") as folder:
        source.sheet.release()
        for name, table in contents.tables.items():
            try:
                write_rows(Path(folder, name), table.rows)
            except OSError as error:
                raise UserError(
                    f"The data could not be written to disk ({error.strerror}), so nothing changed."
                ) from error
            contents.tables[name] = table._replace(rows=())
        del table
        yield Path(folder)


def _fill(
    connection: DuckDBPyConnection,
    workspace: Workspace,
    kind: Kind,
    contents: ImportedTables,
    folder: Path,
    report: ImportReport,
    progress: Progress,
) -> None:
    for name, (columns, _) in contents.tables.items():
        progress(f"Storing {name.replace('_', ' ')}")
        load_file(connection, name, columns.split(), folder / name)
    if kind == "people":
        connection.execute("DELETE FROM meta WHERE NOT starts_with(key, 'imported_')")
    meta = {key: value for key, value in contents.meta.items() if value is not None}
    meta |= {f"imported_{kind}": workspace.today(), f"imported_{kind}_from": report.source}
    set_meta(connection, **meta)
    record_for_undo(connection, workspace, kind, report.source)


def _compare(
    connection: DuckDBPyConnection,
    workspace: Workspace,
    kind: Kind,
    replaced: Collection[str],
    by: Identity | None,
    report: ImportReport,
) -> None:
    new, previous = Warehouse(UnpublishedEngine(connection)), current_version(workspace)
    if previous:
        attach(connection, warehouse_file(workspace, previous), "previous")
        report_removals(new, replaced, report)
    location = workspace.state_location
    if kind == "people" and (by or not isinstance(location, Path) or location.exists()):
        from mcp_server.importing.lockout import check_access

        check_access(workspace, new, previous is not None, by, report)
    if previous:
        connection.execute("DETACH previous")


def _check_kind(
    workspace: Workspace, kind: Kind, path: Path, options: Options, report: ImportReport, stop: bool
) -> None:
    fits = _fits(workspace, path, options.sheet)
    other = likeliest(fits, has_people=True)
    if fits[other] <= fits[kind]:
        return
    report.looks_like = other
    doubt = f"{report.source} looks like a {other} file, not a {kind} file"
    if stop:
        raise UserError(
            f"Nothing was imported: {doubt}, and would remove {report.removals[0][:1].lower()}{report.removals[0][1:]} "
            f"To import it as {other}, {remedy('kind', kind=other)}. If it is right as it is, {remedy('force')}."
        )
    report.notes.insert(0, f"{doubt}.")


def _save_mapping_and_report(workspace: Workspace, kind: Kind, mapping: SavedMapping, report: ImportReport) -> None:
    """The data is already published, so a write error goes into the report and does not fail the import."""
    lost = "This file's column choices were not saved for the next import"
    try:
        mapping.save(mapping_file(workspace, kind), kind)
        lost = "The full list of rows to look at was not saved"
        write_whole(report_file(workspace, kind), "\N{BYTE ORDER MARK}" + report.issues_as_csv())  # Excel needs it
    except OSError as error:
        report.not_saved = f"{lost}: {error.strerror}."
        with suppress(OSError):
            report_file(workspace, kind).unlink()  # it describes an earlier import


def _mapping_used(source: Source, saved: SavedMapping) -> SavedMapping:
    roles = {column.header: source.mapping.roles.get(column, UNUSED) for column in source.sheet.columns}
    present = {header.casefold() for header in roles}
    ignored = {
        header: role for header, role in saved.columns.items() if role == "ignore" and header.casefold() not in present
    }
    options = source.options
    return SavedMapping(
        date_order=options.date_order or saved.date_order,
        pay_per=options.pay_per,
        unit=options.unit,
        kinds=options.kinds or None,
        columns=roles | ignored,
        guessed={
            column.header: role
            for column, role in source.mapping.roles.items()
            if column not in source.mapping.chosen and role != UNUSED
        },
    )
