"""`hrdesk ask`"""

import argparse
from pathlib import Path

from cli.options import Commands, add_caller_option, add_workspace_options, open_workspace


def register(commands: Commands) -> None:
    parser = commands.add_parser("ask", help="answer one question, or a file of them")
    what = parser.add_mutually_exclusive_group(required=True)
    what.add_argument("question", nargs="?")
    what.add_argument("--batch", type=Path, metavar="FILE.jsonl", help="one JSON answer a line, in order")
    parser.add_argument("--json", action="store_true", help="print the whole answer as JSON")
    add_caller_option(parser)
    add_workspace_options(parser)
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> None:
    import asyncio

    from cli.asking import ask_batch, ask_once

    workspace = open_workspace(options)
    if options.batch:
        asyncio.run(ask_batch(workspace, options.batch, options.who))
    else:
        asyncio.run(ask_once(workspace, options.question, options.who, options.json))
