"""`hrdesk backup` and `hrdesk restore`"""

import argparse
from pathlib import Path

from cli.options import Commands, add_workspace_options, open_own_workspace
from core.errors import UserError
from core.progress import progress
from core.wording import count
from core.workspace import Workspace

ON_POSTGRESQL = (
    "With HRDESK_DATABASE_URL set, the accounts, roles, requests, tickets, history and audit log are in "
    "PostgreSQL, and NOT in this backup."
)


def register(commands: Commands) -> None:
    backup = commands.add_parser("backup", help="save a workspace to one file, also while it is served")
    backup.add_argument("file", type=Path, metavar="FILE", help="the zip file to make")
    add_workspace_options(backup)
    backup.set_defaults(run=run_backup)

    restore = commands.add_parser("restore", help="make a workspace from a backup")
    restore.add_argument("file", type=Path, metavar="FILE")
    where = restore.add_mutually_exclusive_group(required=True)
    where.add_argument("folder", type=Path, metavar="DIR", nargs="?", help="a new or empty folder")
    where.add_argument("--workspace", type=Path, metavar="DIR", help="the same as DIR")
    restore.set_defaults(run=run_restore)


def run_backup(options: argparse.Namespace) -> None:
    from cli.backup import write_backup

    manifest = write_backup(open_own_workspace(options), options.file)
    print(f"Saved {count(len(manifest.files), 'file')} to {options.file}, and checked that they restore.")
    print("It holds HR data, and is not encrypted.")
    if manifest.on_postgresql:
        dump = 'pg_dump --format=custom --exclude-schema="*warehouse_*" --file=hrdesk.dump "$HRDESK_DATABASE_URL"'
        progress(f"{ON_POSTGRESQL} Save them with: {dump}")


def run_restore(options: argparse.Namespace) -> None:
    from cli.backup import restore_backup
    from mcp_server.warehouse.verifying import verify_warehouse

    folder = options.folder or options.workspace
    manifest = restore_backup(options.file, folder)
    print(
        f"Restored {folder} as it was at {manifest.made_at:%Y-%m-%d %H:%M} UTC. Accounts and tokens that were removed "
        "since then are back. `hrdesk doctor` checks it and builds the search index."
    )
    if manifest.on_postgresql:
        progress(f'{ON_POSTGRESQL} Bring them back with: pg_restore --dbname="$HRDESK_DATABASE_URL" hrdesk.dump')
    try:
        verify_warehouse(Workspace.open(folder))
    except UserError as error:  # an earlier release did not try its backups
        raise UserError(f"All else is back, but the backup's employee data is not whole. {error}") from error
