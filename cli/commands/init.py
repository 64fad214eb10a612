"""`hrdesk init`"""

import argparse
from pathlib import Path

from cli.importing import add_import_options, run_import
from cli.options import Commands, iso_date


def register(commands: Commands) -> None:
    parser = commands.add_parser("init", help="make a workspace: empty, or from your policies and HR export")
    parser.add_argument("folder", type=Path, metavar="DIR", help="where the workspace goes")
    parser.add_argument("--policies", type=Path, metavar="PATH", help="a policy document, or a folder of them")
    parser.add_argument("--people", type=Path, metavar="FILE", help="an HR export, as CSV or Excel")
    parser.add_argument("--name", help="the company's name (default: the folder's)")
    parser.add_argument("--today", type=iso_date, metavar="DATE", help="the date to treat as today")
    add_import_options(parser, "people")
    parser.set_defaults(run=run, dry_run=False, force=False)


def run(options: argparse.Namespace) -> None:
    from cli.new_workspace import add_policies, next_steps, staged_workspace

    own_policies = options.folder / "policies"
    policies = options.policies or (own_policies if any(own_policies.glob("*")) else None)
    with staged_workspace(options.folder, policies, options.people, options.name, options.today) as workspace:
        # The people come first: a fault in the export should not wait for the policies to be indexed.
        report = [run_import(workspace, options.folder, "people", [options.people], options)] if options.people else []
        report += [add_policies(workspace, policies)] if policies else []
    print("\n\n".join([*report, next_steps(options.folder, bool(policies), bool(options.people))]))
