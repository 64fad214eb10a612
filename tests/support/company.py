"""A company's own workspace, made from the demo's files, and the `hrdesk` command run on it."""

import io
import shutil
import sys
from contextlib import closing, contextmanager, redirect_stderr, redirect_stdout
from dataclasses import dataclass
from pathlib import Path
from unittest import mock

import mcp  # noqa: F401  (it keeps the sys.stderr that it first sees, which must be a real one)

from cli.main import main
from core.workspace import Workspace
from state.database import State

PASSWORD = "correct horse battery"
MAYA, JONAS, PRIYA = "E-1041", "E-1088", "E-1007"


@dataclass(frozen=True)
class Ran:
    code: int
    out: str
    err: str


def company_workspace(demo_root: Path, folder: Path) -> Path:
    shutil.copytree(demo_root, folder, ignore=shutil.ignore_patterns("state.sqlite*"))
    (folder / "workspace.toml").write_text('format = 1\nname = "Acme"\ntoday = 2026-09-12\n', encoding="utf-8")
    return folder


def hrdesk(*arguments, stdin: str = "") -> Ran:
    out, err = io.StringIO(), io.StringIO()
    piped = io.TextIOWrapper(io.BytesIO(stdin.encode()))
    with redirect_stdout(out), redirect_stderr(err), mock.patch.object(sys, "stdin", piped):
        code = main([str(argument) for argument in arguments])
    return Ran(code, out.getvalue(), err.getvalue())


def user(workspace: Path, *arguments, password: str = PASSWORD) -> str:
    """`hrdesk user ...`, which has to succeed."""
    piped = ["--password-stdin"] * (arguments[0] in ("add", "password"))
    ran = hrdesk("user", *arguments, *piped, "--workspace", workspace, stdin=password + "\n")
    assert ran.code == 0, ran.err
    return ran.out.strip()


def bearer(token: str) -> dict[str, str]:
    return {"Authorization": f"Bearer {token}"}


@contextmanager
def state_of(workspace: Path):
    with closing(State(Workspace.open(workspace).state_location)) as state:
        yield state


def from_warehouse(workspace: Path, sql: str):
    from mcp_server.warehouse.store import current_version, open_warehouse

    opened = Workspace.open(workspace)
    return open_warehouse(opened, current_version(opened)).rows(sql)[0][0]


def a_leaver(workspace: Path) -> str:
    return from_warehouse(workspace, "SELECT person_id FROM spells GROUP BY 1 HAVING count(*) = count(exit_date)")


def email_of(workspace: Path, person_id: str) -> str:
    return from_warehouse(workspace, f"SELECT email FROM people WHERE person_id = '{person_id}'")
