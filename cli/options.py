"""What the commands share."""

import argparse
import os
from datetime import date
from pathlib import Path
from typing import TypeAlias

from core.errors import UserError
from core.workspace import Workspace
from corpus.demo import ensure_demo

Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"


def iso_date(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text!r} is not a date such as 2026-09-12") from None


def add_workspace_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--workspace",
        type=Path,
        metavar="DIR",
        default=os.environ.get("HRDESK_WORKSPACE") or None,
        help="the workspace (default: $HRDESK_WORKSPACE, else the demo)",
    )
    parser.add_argument("--today", type=iso_date, metavar="DATE", help="the date to treat as today")


def add_caller_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--as", dest="who", default="hr", help="a role, a demo persona, an employee id or an e-mail (default: hr)"
    )


def open_workspace(options: argparse.Namespace) -> Workspace:
    return Workspace.open(options.workspace or ensure_demo(), options.today)


def open_own_workspace(options: argparse.Namespace) -> Workspace:
    """Open the workspace given with --workspace, which commands that would change the demo require."""
    if options.workspace is None:
        raise UserError("This needs a workspace of your own: pass --workspace DIR. `hrdesk init DIR` makes one.")
    return open_workspace(options)
