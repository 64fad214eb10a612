"""`hrdesk prepare`"""

import argparse

from cli.options import Commands, add_workspace_options, open_workspace
from core.identity import Identity
from core.progress import progress
from core.workspace import Workspace


def register(commands: Commands) -> None:
    parser = commands.add_parser("prepare", help="have a model write everyday questions for the policies, for search")
    parser.add_argument("--restricted", action="store_true", help="also send documents that not everyone may read")
    add_workspace_options(parser)
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> None:
    import asyncio

    asyncio.run(_prepare(open_workspace(options), options.restricted))


async def _prepare(workspace: Workspace, restricted: bool) -> None:
    from agent.assistant import open_assistant
    from agent.planner import Planner
    from agent.preparing import prepare

    async with open_assistant(workspace, Planner()) as assistant:
        async for line in prepare(assistant.tools, Identity(who="hr"), restricted):
            progress(line)
