"""`hrdesk eval`"""

import argparse
from contextlib import closing, suppress
from pathlib import Path

from cli.options import Commands, add_workspace_options, open_workspace
from core.errors import UserError
from core.progress import progress
from core.wording import count
from core.workspace import Workspace

MOST_RUNS = 100


def register(commands: Commands) -> None:
    parser = commands.add_parser("eval", help="score the answers to labelled questions")
    add = parser.add_argument
    add("cases", nargs="*", type=Path, metavar="CASES.jsonl", help="files or folders (default: the workspace's cases)")
    add("--held-out", action="store_true", help="score the demo's cases that are never tuned on; gives totals alone")
    add("--category", action="append", default=[], metavar="KIND", help="score only this kind; may be repeated")
    add("--min-pass-rate", type=share, default=0.0, metavar="RATE", help="fail below this share, such as 0.98")
    add("--repeat", type=runs, default=1, metavar="N", help="run N times; a case must pass each time")
    add("--json", action="store_true", help="print the report as JSON")
    add("--output", type=Path, metavar="FILE", help="also write the JSON report to this file")
    add("-v", "--verbose", action="store_true", help="show the answers that failed")
    add("--sources", type=Path, action="append", default=[], metavar="DIR", help="holds the cases' handbooks, exports")
    add("--judge", metavar="PROVIDER:MODEL", help="also have this model say if answers are clear and complete")
    add("--add-reported", action="store_true", help="run nothing: add reported answers to a case file, as drafts")
    add_workspace_options(parser)
    parser.set_defaults(run=run)


def share(text: str) -> float:
    with suppress(ValueError):
        rate = float(text.removesuffix("%")) / (100 if text.endswith("%") else 1)
        if 0 <= rate <= 1:
            return rate
    raise argparse.ArgumentTypeError(f"{text!r} is not a share from 0 to 1, such as 0.98")


def runs(text: str) -> int:
    if not text.isdecimal() or not 1 <= int(text) <= MOST_RUNS:
        raise argparse.ArgumentTypeError(f"{text!r} is not a number of runs from 1 to {MOST_RUNS}")
    return int(text)


def run(options: argparse.Namespace) -> int:
    workspace = open_workspace(options)
    if options.add_reported:
        _add_reported(workspace, options.cases)
        return 0
    return _evaluate(workspace, options)


def _evaluate(workspace: Workspace, options: argparse.Namespace) -> int:
    import asyncio

    from evaluation.scoring.cases import HELD_OUT_CASES
    from evaluation.scoring.evaluate import FOLDER, evaluate
    from evaluation.scoring.printing import as_text
    from evaluation.scoring.report import save_totals

    if options.output and (options.output.suffix == ".jsonl" or not options.output.parent.is_dir()):
        raise UserError("--output needs a file such as report.json, in a folder that exists.")
    if options.held_out and (options.cases or not workspace.is_demo):
        raise UserError("--held-out scores the demo's own cases: name no file and no workspace with it.")
    cases = [HELD_OUT_CASES] if options.held_out else options.cases
    report = asyncio.run(
        evaluate(workspace, cases, options.category, options.repeat, options.sources, progress, options.judge)
    )
    if options.held_out:  # a failure that has been seen gets mended, and the set then predicts nothing
        report.results = []
    print(report.model_dump_json(indent=2) if options.json else as_text(report, options.verbose), flush=True)
    if options.output:
        options.output.write_text(report.model_dump_json(indent=2) + "\n", encoding="utf-8")
    try:
        save_totals(report, workspace.root / FOLDER / "latest.json")
    except OSError as error:
        progress(f"The operator's page will not show this run: {error.strerror}.")
    if report.meets(options.min_pass_rate):
        return 0
    too_few = f"{report.rate:.1%} passed, and {options.min_pass_rate:.1%} must"
    progress(f"Failed: {too_few if report.meets(0) else 'no leak or unconfirmed write is allowed'}.")
    return 1


def _add_reported(workspace: Workspace, named: list[Path]) -> None:
    from evaluation.scoring.evaluate import FOLDER
    from evaluation.scoring.reported import add_reported
    from state.database import State

    if len(named) > 1 or (workspace.is_demo and not named):
        raise UserError("Name the one case file to add them to.")
    file = named[0] if named else workspace.root / FOLDER / "reported.jsonl"
    with closing(State(workspace.state_location)) as state:
        added = add_reported(state, file)
    if added:
        print(
            f'Added {count(added, "answer")} to {file}. In each, say who asks and what is right, then take out "draft".'
        )
    else:
        print(f"There is no reported answer that {file} does not hold.")
