"""`hrdesk export`"""

import argparse
import sys
from contextlib import closing
from pathlib import Path

from cli.options import Commands, add_caller_option, add_workspace_options, iso_date, open_workspace
from core.errors import UserError
from core.identity import Identity
from core.progress import progress


def register(commands: Commands) -> None:
    parser = commands.add_parser("export", help="approved requests as CSV, or the people data as a dbt project")
    forms = parser.add_subparsers(dest="what", required=True)
    for what in ("time-off", "work-abroad"):
        each = forms.add_parser(what, help="print approved requests and cancellations as CSV, for the HR system")
        each.add_argument("--since", type=iso_date, metavar="DATE", help="only what was decided on this day or later")
        add_caller_option(each)
        add_workspace_options(each)
        each.set_defaults(run=run)
    dbt = forms.add_parser("dbt", help="write staging models, marts and tests, over a copy of the warehouse")
    dbt.add_argument(
        "folder", type=Path, nargs="?", default=Path("hrdesk-dbt"), metavar="DIR", help="default: hrdesk-dbt"
    )
    add_workspace_options(dbt)
    dbt.set_defaults(run=run_dbt)


def run_dbt(options: argparse.Namespace) -> None:
    from mcp_server.warehouse.dbt import export_dbt

    print(export_dbt(open_workspace(options), options.folder))


def run(options: argparse.Namespace) -> None:
    from core.spreadsheet import csv_text
    from mcp_server.company import Company
    from mcp_server.door import Door

    company, arguments = (
        Company(open_workspace(options)),
        {"what": options.what.replace("-", "_"), "since": options.since},
    )
    with closing(company.state):
        found = Door(company).call("export_requests", arguments, Identity(who=options.who), from_app=True)
    if found.table is None:
        raise UserError(found.summary)
    sys.stdout.write(csv_text(found.table).replace("\r\n", "\n"))
    progress(found.summary)
