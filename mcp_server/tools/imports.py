"""The upload page's tools: importing data, and adding and withdrawing policy documents."""

import base64
import re
import threading
from datetime import date
from pathlib import Path, PureWindowsPath
from typing import Annotated, Any, Literal

from pydantic import Field

from core.envelope import Envelope
from core.errors import UserError
from core.markdown import escape
from core.scratch import upload_folder
from mcp_server.call import Call
from mcp_server.importing.job import Job, run_in_child
from mcp_server.stops import Refusal
from mcp_server.tools.registry import tool

MAX_UPLOAD_BYTES = 25_000_000
LONGEST_NAME = 120  # bytes
_ONE_AT_A_TIME = threading.Lock()

Kind = Literal["people", "time-off", "travel", "benefits"]
Name = Annotated[str, Field(description="The file's name", min_length=1, max_length=1000)]
Content = Annotated[str, Field(description="The file, in base64")]
DateOrder = Literal["day-first", "month-first", "year-first"] | None


@tool("Preview an import", needs="imports", audience="app")
def preview_import(
    call: Call, kind: Kind, name: Name, content: Content, as_of: date | None = None, date_order: DateOrder = None
) -> Envelope:
    """How a CSV or Excel file would be read: its columns, and the rows left out. Changes nothing."""
    return _handle(call, name, content, kind=kind, options={"as_of": as_of, "date_order": date_order}, dry_run=True)


@tool("Import a file", needs="imports", audience="app", writes=True)
def import_file(
    call: Call, kind: Kind, name: Name, content: Content, as_of: date | None = None, date_order: DateOrder = None
) -> Envelope:
    """Import a CSV or Excel file, in place of the last one of its kind."""
    return _handle(call, name, content, kind=kind, options={"as_of": as_of, "date_order": date_order})


@tool("Add a policy document", needs="imports", audience="app", writes=True)
def add_policy(call: Call, name: Name, content: Content) -> Envelope:
    """Add a policy document. One of the same name is withdrawn."""
    envelope = _handle(call, name, content, kind="policy")
    if envelope.status == "answered":
        clashes = [p.cause for p in call.company.handbook().library.problems if p.source == envelope.data["source"]]
        envelope.summary += "".join(f"\n\n{line}" for line in map(escape, clashes) if line not in envelope.summary)
    return envelope


@tool("Withdraw a policy document", needs="imports", audience="app", writes=True)
def withdraw_policy(
    call: Call, source: Annotated[str, Field(description="Its path in the policies folder", max_length=1000)]
) -> Envelope:
    """Take a policy document out of use. The file is kept in the workspace's `withdrawn` folder."""
    from mcp_server.importing.policy_files import withdraw_policy_file

    _require_company_wide(call)
    return withdraw_policy_file(call.company.workspace, source)


def _require_company_wide(call: Call) -> None:
    if call.company.workspace.is_demo:
        raise Refusal("Uploads are off in the demo. `hrdesk init DIR` makes a workspace for your own files.")
    scope = call.rights.scope("imports")
    if not scope.company:
        raise Refusal(f"These files apply to the whole company, and your role covers only {scope.describe()}.")


def _handle(call: Call, name: str, content: str, **job: Any) -> Envelope:
    _require_company_wide(call)
    if not _ONE_AT_A_TIME.acquire(timeout=5):
        raise UserError("Another file is being read. Try again when it is done.")
    try:
        with upload_folder(call.company.workspace) as folder:
            file = Path(folder, _safe_name(name))
            file.write_bytes(_decoded(content))
            return run_in_child(Job(root=call.company.workspace.root, today=call.today, file=file, **job))
    finally:
        _ONE_AT_A_TIME.release()


def _decoded(content: str) -> bytes:
    if len(content) * 3 // 4 > MAX_UPLOAD_BYTES + 2:
        raise UserError(f"An upload may have {MAX_UPLOAD_BYTES // 10**6} MB. Use the command line for larger files.")
    try:
        return base64.b64decode(content, validate=True)
    except ValueError as error:
        raise UserError("The file's content is not valid base64.") from error


def _safe_name(name: str) -> str:
    """The last part of the name, as a visible file that any system can hold."""
    last = re.sub(r'[<>:"|?*\x00-\x1f\ud800-\udfff]', "_", re.split(r"[/\\]", name)[-1]).lstrip(". ~$").rstrip(". ")
    path = PureWindowsPath(last or "upload")
    stem = path.stem.encode()[:LONGEST_NAME].decode(errors="ignore")
    return f"{'_' * path.is_reserved()}{stem}{path.suffix[:12]}"
