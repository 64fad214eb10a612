"""`hrdesk serve`"""

import argparse
import os

from cli.options import Commands, add_workspace_options, open_workspace
from core.loading import loading_for_good
from core.progress import progress

DEFAULT_PORT = "7860"


def register(commands: Commands) -> None:
    parser = commands.add_parser("serve", help="serve the chat and the HTTP API")
    parser.add_argument("--host", default="127.0.0.1", help="the address to listen on (default: 127.0.0.1)")
    parser.add_argument(
        "--port",
        type=port_number,
        default=os.environ.get("PORT") or DEFAULT_PORT,
        help=f"default: $PORT, else {DEFAULT_PORT}; 0 picks a free one",
    )
    parser.add_argument("--open", action="store_true", help="open the chat in a browser")
    add_workspace_options(parser)
    parser.set_defaults(run=run)


def port_number(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"{text!r} is not a port from 0 to 65535")
    return int(text)


def run(options: argparse.Namespace) -> None:
    workspace = open_workspace(options)
    progress(f"Starting HR Desk for {workspace.name}.")

    with loading_for_good():
        from web.serving import serve

    serve(workspace, options.host, options.port, options.open, progress)
