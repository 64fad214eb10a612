"""The people report, from the command line. Its rights are checked and audited as any tool call's are."""

from contextlib import closing
from itertools import count
from pathlib import Path
from typing import Any

from core.errors import UserError
from core.identity import Identity
from core.people_report import PeopleReport
from core.workspace import Workspace
from corpus.demo import leaving_no_trace_on_the_demo
from mcp_server.company import Company
from mcp_server.door import Door
from web.views.report_files import MEDIA_TYPES, report_file


def make_report(workspace: Workspace, who: str, arguments: dict[str, Any]) -> PeopleReport:
    with leaving_no_trace_on_the_demo(workspace) as used:
        door = Door(Company(used))
        with closing(door.company.state):
            outcome = door.call("get_people_report", arguments, Identity(who=who))
    if report := PeopleReport.among(outcome.attachments):
        return report
    raise UserError(outcome.summary.replace("\\", ""))


def write_report(report: PeopleReport, paths: list[Path] | None) -> None:
    for path in paths or _free_names(report.file_name):
        path.write_bytes(report_file(report, "xlsx" if path.suffix.lower() == ".xlsx" else "html"))
        print(path)


def _free_names(stem: str) -> list[Path]:
    names = ([Path(f"{stem}{f'-{n}' * (n > 1)}.{kind}") for kind in MEDIA_TYPES] for n in count(1))
    return next(paths for paths in names if not any(path.exists() for path in paths))
