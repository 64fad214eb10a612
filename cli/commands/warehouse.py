"""`hrdesk warehouse`"""

import argparse

from cli.options import Commands, add_workspace_options, open_workspace
from core.progress import progress


def register(commands: Commands) -> None:
    parser = commands.add_parser("warehouse", help="copy the people data to Trino")
    steps = parser.add_subparsers(dest="step", required=True)
    mirror = steps.add_parser("mirror", help="copy the current tables to the catalog that HRDESK_TRINO_URL names")
    mirror.add_argument(
        "--drop-others", action="store_true", help="then drop the catalog's other copies, of whichever workspace"
    )
    add_workspace_options(mirror)
    mirror.set_defaults(run=run)


def run(options: argparse.Namespace) -> None:
    from mcp_server.warehouse.mirror import mirror

    print(mirror(open_workspace(options), options.drop_others, progress))
