"""`hrdesk import`"""

import argparse
import sys
from importlib.resources import files
from pathlib import Path

from cli.importing import add_import_options, run_import
from cli.options import Commands, add_workspace_options, open_own_workspace

KINDS = {
    "people": "an HR export: one or more rows for each person",
    "time-off": "balances, and absences booked or asked for",
    "travel": "days worked abroad",
    "benefits": "enrolments",
}


def register(commands: Commands) -> None:
    parser = commands.add_parser("import", help="load people, time off, travel or benefits from CSV or Excel")
    kinds = parser.add_subparsers(dest="kind", required=True)
    for kind, holds in KINDS.items():
        each = kinds.add_parser(kind, help=holds)
        each.add_argument("files", nargs="*", type=Path, metavar="FILE", help="several files are read as one")
        each.add_argument("--template", action="store_true", help="print a file to fill in, and import nothing")
        each.add_argument("--dry-run", action="store_true", help="show how the file would be read, and change nothing")
        each.add_argument(
            "--force", action="store_true", help="even if it looks like another kind of file, and removes most records"
        )
        add_import_options(each, kind)
        add_workspace_options(each)
        each.set_defaults(run=run, usage_error=each.error)
    back = kinds.add_parser("undo", help="go back to the data as it was before the last import")
    add_workspace_options(back)
    back.set_defaults(run=run_undo)


def run_undo(options: argparse.Namespace) -> None:
    from mcp_server.importing.undo import import_to_undo, undo

    workspace = open_own_workspace(options)
    print(undo(workspace, *import_to_undo(workspace)))


def run(options: argparse.Namespace) -> None:
    if options.template:
        sys.stdout.write(files("mcp_server.importing").joinpath("templates", f"{options.kind}.csv").read_text("utf-8"))
    elif not options.files:
        options.usage_error("name a FILE to import, or pass --template")
    else:
        workspace = open_own_workspace(options)
        print(run_import(workspace, options.workspace, options.kind, options.files, options))
