"""`hrdesk rules`"""

import argparse
from typing import TYPE_CHECKING

from cli.options import Commands, add_workspace_options, open_own_workspace, open_workspace
from core.errors import UserError
from core.wording import count
from core.workspace import Workspace

if TYPE_CHECKING:
    from rag.library import Library


def register(commands: Commands) -> None:
    parser = commands.add_parser("rules", help="set up and check the figures that verdicts are calculated from")
    actions = parser.add_subparsers(title="actions", metavar="ACTION", required=True)
    for name, run, purpose in [
        ("init", write_starter, "write a commented rules.yaml for your own policies"),
        ("propose", propose, "list the rules that the policies seem to state, and save those that you name"),
        ("check", check, "test every rule against the clause that it quotes"),
        ("reviewed", reviewed, "confirm that the rules still hold whose clauses have new sentences"),
    ]:
        action = actions.add_parser(name, help=purpose)
        add_workspace_options(action)
        action.set_defaults(run=run)
        if run is propose:
            action.add_argument("--accept", nargs="+", default=[], metavar="ID", help="save these, or `all`")
            action.add_argument("--reject", nargs="+", default=[], metavar="ID", help="do not propose these again")
            action.add_argument("--no-model", action="store_true", help="send nothing to a language model")
            action.add_argument("--json", action="store_true", help="print the proposals as JSON")


def write_starter(options: argparse.Namespace) -> None:
    from mcp_server.rules.starter import starter_file

    workspace = open_own_workspace(options)
    text = starter_file(_library(workspace).in_force(workspace.today()))
    try:
        with workspace.rules_file.open("x", encoding="utf-8") as file:
            file.write(text)
    except FileExistsError as error:
        raise UserError(f"{workspace.rules_file} exists already, and was left as it is.") from error
    print(f"Wrote {workspace.rules_file}. Fill in the sections that you need, then run `hrdesk rules check`.")


def propose(options: argparse.Namespace) -> None:
    from cli.proposing import propose_rules

    propose_rules(options)


def reviewed(options: argparse.Namespace) -> None:
    from cli.proposing import confirm_reviews

    confirm_reviews(open_own_workspace(options))


def check(options: argparse.Namespace) -> int:
    from mcp_server.rules.rulebook import bound_rules, rule_problems, wordings

    workspace = open_workspace(options)
    library, today = _library(workspace), workspace.today()
    rules = bound_rules(workspace, library, today)
    if problems := rule_problems(workspace, library, today):
        print("\n".join(problems))
        print(f"{count(len(problems), 'problem')}. A check that needs a rule that is out of step gives no verdict.")
        if any(wording.rule.added for wording in wordings(rules)):
            print("If the rules that need a review still hold, run `hrdesk rules reviewed`.")
        return 1
    quoted = sum(1 for wording in wordings(rules) if wording.rule.clause and wording.until >= today)
    if rules is None:
        print("This workspace has no rules.yaml, so nothing is calculated. `hrdesk rules propose` drafts one.")
    elif quoted:
        print(f"{count(quoted, 'rule')} checked: every quote is in its clause, and every figure in its quote.")
    else:
        print("rules.yaml holds no rules yet, so nothing is calculated.")
    return 0


def _library(workspace: Workspace) -> "Library":
    from mcp_server.company import open_handbook

    library = open_handbook(workspace).library
    library.refresh()
    return library
