"""What `hrdesk import` and `hrdesk init --people` share."""

import argparse
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from cli.options import iso_date
from core.progress import progress
from core.workspace import Workspace

if TYPE_CHECKING:
    from mcp_server.importing.vocabulary import Kind


def add_import_options(parser: argparse.ArgumentParser, kind: str) -> None:
    parser.add_argument("--as-of", type=iso_date, metavar="DATE", help="the day on which the export was made")
    parser.add_argument(
        "--date-order", choices=["day-first", "month-first", "year-first"], help="where the dates do not show it"
    )
    parser.add_argument("--sheet", metavar="NAME", help="read only this sheet of a workbook")
    parser.add_argument("--encoding", metavar="NAME", help="of a text file that is not UTF-8, such as cp1250")
    parser.add_argument(
        "--map",
        type=_column_role,
        action="append",
        default=[],
        metavar="ROLE=COLUMN",
        help='what a column holds, such as "hire_date=Joined" or "ignore=Notes"; may be repeated',
    )
    parser.set_defaults(pay_per=None, unit=None, leave_kinds=[], keep_history=False)
    if kind == "people":
        periods = ["year", "quarter", "month", "half-month", "fortnight", "week", "day", "hour"]
        parser.add_argument("--pay-per", choices=periods, help="the period that the pay column is for")
        parser.add_argument(
            "--keep-history", action="store_true", help="add the file, a roster of --as-of, to the rosters before it"
        )
    if kind == "time-off":
        parser.add_argument("--unit", choices=["hours", "days"], help="where the file does not say")
        parser.add_argument(
            "--kind",
            dest="leave_kinds",
            type=_named_kind,
            action="append",
            metavar="NAME=KIND",
            help='which kind of leave a name in the file is, such as "Plan A=time_off" or "SL=sick"; may be repeated',
        )


def _named_kind(text: str) -> tuple[str, str]:
    name, _, kind = text.rpartition("=")
    if not name.strip() or not kind.strip():
        raise argparse.ArgumentTypeError(f'{text!r} is not of the form NAME=KIND, such as "SL=sick"')
    return " ".join(name.split()), kind.strip()


def _column_role(text: str) -> tuple[str, str]:
    role, _, column = text.partition("=")
    if not role.strip() or not column.strip():
        raise argparse.ArgumentTypeError(f'{text!r} is not of the form ROLE=COLUMN, such as "hire_date=Joined"')
    return " ".join(column.split()), role.strip()


def run_import(
    workspace: Workspace, shown_as: Path, kind: "Kind", files: Sequence[Path], flags: argparse.Namespace
) -> str:
    """Returns the report. `shown_as` is the workspace's folder as the user knows it."""
    from mcp_server.importing.importer import import_files
    from mcp_server.importing.source import Options
    from mcp_server.importing.undo import mapping_file, report_file

    options = Options(
        as_of=flags.as_of,
        date_order=flags.date_order,
        pay_per=flags.pay_per,
        unit=flags.unit,
        sheet=flags.sheet,
        encoding=flags.encoding,
        roles=dict(flags.map),
        kinds=dict(flags.leave_kinds or ()),
        force=flags.force,
        keep_history=flags.keep_history,
    )
    report = import_files(workspace, kind, files, options, flags.dry_run, progress)
    if flags.dry_run or report.not_saved:
        return report.as_text("This would import" if flags.dry_run else "Imported")
    mapping, rows = (
        shown_as / file(workspace, kind).relative_to(workspace.root) for file in (mapping_file, report_file)
    )
    closing = f"To correct a column, edit {mapping} and import again."
    return f"{report.as_text('Imported')}\n\n{closing}" + (
        f" {rows} lists every row to look at." if report.issues else ""
    )
