"""`hrdesk mcp`"""

import argparse
from collections.abc import Callable

from cli.demo import demo_folder, is_built, start_build
from cli.options import Commands, add_caller_option, add_workspace_options, open_workspace
from core.errors import UserError
from core.workspace import Workspace


def register(commands: Commands) -> None:
    parser = commands.add_parser("mcp", help="serve the tools to any MCP client")
    add_caller_option(parser)
    add_workspace_options(parser)
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> None:
    from core.identity import Identity
    from mcp_server.stdio import serve_stdio

    serve_stdio(_workspace_when_ready(options), Identity(who=options.who))


def _workspace_when_ready(options: argparse.Namespace) -> Callable[[], Workspace]:
    """A client gives up on a server that keeps it waiting, so the demo is built in the background."""
    if options.workspace or is_built(folder := demo_folder()):
        opened = open_workspace(options)
        return lambda: opened
    build = start_build(folder)

    def workspace() -> Workspace:
        if is_built(folder):
            return Workspace.open(folder, options.today)
        if build.poll() is None:
            raise UserError("The demo is still building. It takes under a minute: please ask again shortly.")
        raise UserError("The demo could not be built. Run `hrdesk doctor` to see why.")

    return workspace
