"""`hrdesk user`"""

import argparse
from contextlib import closing

from cli.options import Commands, add_workspace_options, iso_date, open_own_workspace
from core.identity import OPERATOR_ROLES


def register(commands: Commands) -> None:
    parser = commands.add_parser("user", help="manage accounts, roles and tokens")
    actions = parser.add_subparsers(title="actions", metavar="ACTION", required=True)

    def action(name: str, summary: str) -> argparse.ArgumentParser:
        added = actions.add_parser(name, help=summary, description=summary)
        add_workspace_options(added)
        added.set_defaults(run=run, action=name)
        return added

    add = action("add", "add a local account")
    add.add_argument("name")
    add.add_argument("--employee", metavar="ID_OR_EMAIL", help="whose record in the HR export this is")
    _add_role_options(add, required=False)
    _add_date_options(add)
    _add_password_option(add)

    action("remove", "remove an account, with its roles, tokens and conversations").add_argument("name")
    action("list", "list the accounts, roles and tokens")

    password = action("password", "set an account's password, and sign it out everywhere")
    password.add_argument("name")
    _add_password_option(password)

    grant, revoke = action("grant", "give a role"), action("revoke", "take a role away")
    for each in (grant, revoke):
        holder = each.add_mutually_exclusive_group(required=True)
        holder.add_argument("name", nargs="?", help="an account")
        holder.add_argument("--employee", metavar="ID_OR_EMAIL", help="an employee, however they sign in")
        _add_role_options(each, required=True)
    _add_date_options(grant)

    token = action("token", "make a bearer token for the HTTP API or MCP, and print it once")
    owner = token.add_mutually_exclusive_group(required=True)
    owner.add_argument("name", nargs="?", help="the account that it acts as")
    owner.add_argument("--service", action="store_true", help="for the web app's HRDESK_MCP_TOKEN: it acts as anyone")
    token.add_argument("--label", default="", help="what it is for")
    token.add_argument("--days", type=int, help="how long it lasts; 0 is until revoked (default: 90; --service: 0)")

    action("revoke-token", "end a token").add_argument("id", help="as `hrdesk user list` shows it")


def _add_role_options(parser: argparse.ArgumentParser, required: bool) -> None:
    parser.add_argument(
        "--role",
        dest="roles",
        action="append",
        default=[],
        required=required,
        type=str.lower,
        choices=OPERATOR_ROLES if required else (*OPERATOR_ROLES, "employee", "manager"),
        help="may be repeated; the rights of an employee and a manager come from the HR export",
    )
    parser.add_argument("--department", help="limit the role to one department")


def _add_date_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--from", dest="valid_from", type=iso_date, metavar="DATE", help="the role's first day")
    parser.add_argument("--until", dest="valid_to", type=iso_date, metavar="DATE", help="the role's last day")


def _add_password_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--password-stdin", action="store_true", help="read the password from standard input")


def run(options: argparse.Namespace) -> None:
    from cli.users import ACTIONS
    from mcp_server.company import Company

    company = Company(open_own_workspace(options))
    with closing(company.state):
        print(ACTIONS[options.action](company, options))
