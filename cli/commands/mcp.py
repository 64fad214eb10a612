"""`hrdesk mcp`"""

import argparse
from collections.abc import Callable

from cli.commands.serve import port_number
from cli.options import Commands, add_caller_option, add_workspace_options, open_workspace
from core.errors import UserError
from core.loading import loading_for_good
from core.progress import progress
from core.workspace import Workspace
from corpus.demo import demo_folder, is_built, start_build

DEFAULT_HOST = "127.0.0.1"
DEFAULT_PORT = 7861


def register(commands: Commands) -> None:
    parser = commands.add_parser("mcp", help="serve the tools to any MCP client")
    add_caller_option(parser)
    parser.add_argument(
        "--http", action="store_true", help="serve streamable HTTP, with tokens or OAuth, and not stdio"
    )
    parser.add_argument("--host", help=f"with --http, the address to listen on (default: {DEFAULT_HOST})")
    parser.add_argument("--port", type=port_number, help=f"with --http; default: {DEFAULT_PORT}; 0 picks a free one")
    add_workspace_options(parser)
    parser.set_defaults(run=run, who=None)


def run(options: argparse.Namespace) -> None:
    with loading_for_good():
        from core.identity import Identity
        from mcp_server.stdio import serve_stdio

    if options.http:
        _serve_http(options)
    elif options.host is not None or options.port is not None:
        raise UserError("--host and --port go with --http.")
    else:
        serve_stdio(_workspace_when_ready(options), Identity(who=options.who or "hr"))


def _serve_http(options: argparse.Namespace) -> None:
    from core.identity import Identity
    from core.network import address_of, is_loopback, listen
    from core.oauth import oauth_addresses
    from mcp_server.company import Company
    from mcp_server.door import Door
    from mcp_server.http import PATH, build_app, serve_http
    from state.accounts.tokens import list_tokens, new_secret

    company, host = Company(open_workspace(options)), options.host or DEFAULT_HOST
    for_this_run, oauth = {}, oauth_addresses()
    if company.workspace.is_demo:
        if oauth:
            raise UserError(
                "The demo has no sign-in, and so no OAuth. Unset HRDESK_MCP_PUBLIC_URL, or name a workspace."
            )
        whom = [options.who] if options.who else company.workspace.section("personas")
        for_this_run = {new_secret(): Identity(who=who) for who in whom}
    elif options.who:
        raise UserError("Over HTTP the token says who calls, so leave out --as. `hrdesk user token NAME` makes one.")
    elif not oauth and not list_tokens(company.state):
        how = "`hrdesk user add NAME` makes an account, and `hrdesk user token NAME` its token."
        if not is_loopback(host):
            raise UserError(f"This workspace has no tokens, so it does not listen beyond this machine. {how}")
        progress(f"There are no tokens yet, so every call is refused. {how}")
    app = build_app(Door(company), host, for_this_run, oauth)
    with listen(host, DEFAULT_PORT if options.port is None else options.port) as listener:
        for secret, identity in for_this_run.items():
            progress(f"Bearer token for {identity.who}, for this run: {secret}")
        progress(f"The MCP server is ready at {address_of(listener)}{PATH} (Ctrl+C stops it)")
        serve_http(app, listener)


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
