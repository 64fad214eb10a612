"""`hrdesk slack`"""

import argparse
from importlib.resources import files
from importlib.util import find_spec

from cli.options import Commands, add_workspace_options, open_own_workspace
from core.errors import UserError
from core.progress import progress


def register(commands: Commands) -> None:
    parser = commands.add_parser("slack", help="answer in Slack, and send notices there")
    parser.add_argument("--manifest", action="store_true", help="print the manifest from which to make the Slack app")
    add_workspace_options(parser)
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> None:
    if options.manifest:
        print(files("web.slack").joinpath("manifest.yaml").read_text(encoding="utf-8"), end="")
        return
    if find_spec("slack_bolt") is None:
        raise UserError('Slack needs an extra: pip install "hrdesk[slack]"')
    workspace = open_own_workspace(options)
    if workspace.is_demo:
        raise UserError("The demo's people have no Slack accounts. Use a workspace of your own.")

    import asyncio

    from web.slack.serving import serve
    from web.slack.settings import SlackSettings

    asyncio.run(serve(workspace, SlackSettings.from_environment(), progress))
