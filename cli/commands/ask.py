"""`hrdesk ask`"""

import argparse
from contextlib import nullcontext
from pathlib import Path

from agent.child import started_early
from cli.options import Commands, add_caller_option, add_workspace_options, open_workspace
from core.loading import loading_for_good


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
    workspace = open_workspace(options)
    # A batch has a state of its own, and is better served by the SDK's pipes, which need no threads.
    with nullcontext() if options.batch else started_early(workspace) as child:
        with loading_for_good():
            import asyncio

            from cli.asking import ask_batch, ask_once

        if options.batch:
            asyncio.run(ask_batch(workspace, options.batch, options.who))
        else:
            asyncio.run(ask_once(workspace, options.question, options.who, options.json, child))
