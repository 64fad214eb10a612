"""`hrdesk doctor`"""

import argparse

from cli.options import Commands, add_workspace_options, open_workspace


def register(commands: Commands) -> None:
    parser = commands.add_parser("doctor", help="check every part, and say what to do about a fault")
    add_workspace_options(parser)
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    import asyncio

    from cli.doctor import report

    return 0 if asyncio.run(report(lambda: open_workspace(options))) else 1
