"""The upload page's tools: importing data."""

import base64
import re
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from importlib.resources import files
from pathlib import Path, PureWindowsPath
from typing import Annotated, Any, Literal

from pydantic import Field

from core.envelope import Attachment, Envelope
from core.errors import UserError
from core.markdown import escape
from core.scratch import upload_folder
from core.upload_limits import MAX_UPLOAD_BYTES
from mcp_server.call import Call
from mcp_server.early_exits import Refusal
from mcp_server.importing.job import TOO_LARGE, Job, Removal, run_in_child
from mcp_server.records.people import People
from mcp_server.tools.registry import tool
from mcp_server.warehouse.rosters import rosters_of
from mcp_server.warehouse.store import current_version, open_warehouse

LONGEST_NAME = 120  # bytes
_ONE_AT_A_TIME = threading.Lock()

Kind = Literal["people", "time-off", "travel", "benefits"]
Name = Annotated[str, Field(description="The file's name", min_length=1, max_length=1000)]
Content = Annotated[str, Field(description="The file, in base64")]
DateOrder = Literal["day-first", "month-first", "year-first"] | None
Recognised = Annotated[Kind | None, Field(description="Omit it to have the kind recognised")]
PayPer = Literal["year", "quarter", "month", "half-month", "fortnight", "week", "day", "hour"] | None
Unit = Literal["hours", "days"] | None
Encoding = Annotated[str | None, Field(description="Of a text file that is not UTF-8", max_length=40)]
Sheet = Annotated[str | None, Field(description="The one sheet of a workbook to read", max_length=200)]
LeaveKinds = Annotated[
    dict[str, str] | None, Field(description="The kind of leave, by the file's name for it", max_length=200)
]
Roles = Annotated[dict[str, str] | None, Field(description="Columns' roles, by heading", max_length=1000)]
KeepHistory = Annotated[bool, Field(description="The people are a roster of `as_of`, to add to those before it")]


@tool("Preview an import", needs="imports", audience="app")
def preview_import(
    call: Call,
    name: Name,
    content: Content,
    kind: Recognised = None,
    as_of: date | None = None,
    date_order: DateOrder = None,
    pay_per: PayPer = None,
    unit: Unit = None,
    sheet: Sheet = None,
    roles: Roles = None,
    leave_kinds: LeaveKinds = None,
    keep_history: KeepHistory = False,
    encoding: Encoding = None,
) -> Envelope:
    """How a CSV or Excel file would be read: its columns, the rows left out, and what it removes. Changes nothing."""
    options = {"as_of": as_of, "date_order": date_order, "pay_per": pay_per, "unit": unit, "sheet": sheet}
    options["encoding"] = encoding
    return _handle(
        call,
        name,
        content,
        kind=kind,
        options=options | {"roles": roles or {}, "kinds": leave_kinds or {}, "keep_history": keep_history},
        dry_run=True,
        by=call.caller.identity,
    )


@tool("Import a file", needs="imports", audience="app", writes=True)
def import_file(
    call: Call,
    kind: Kind,
    name: Name,
    content: Content,
    as_of: date | None = None,
    date_order: DateOrder = None,
    pay_per: PayPer = None,
    unit: Unit = None,
    sheet: Sheet = None,
    roles: Roles = None,
    leave_kinds: LeaveKinds = None,
    force: Annotated[bool, Field(description="Even if it looks like another kind, and removes most records")] = False,
    keep_history: KeepHistory = False,
    encoding: Encoding = None,
) -> Envelope:
    """Import a CSV or Excel file, in place of the last one of its kind. It is refused if it locks the caller out."""
    options = {"as_of": as_of, "date_order": date_order, "pay_per": pay_per, "unit": unit, "sheet": sheet}
    options["encoding"] = encoding
    return _handle(
        call,
        name,
        content,
        kind=kind,
        options=options
        | {"roles": roles or {}, "kinds": leave_kinds or {}, "force": force, "keep_history": keep_history},
        by=call.caller.identity,
    )


@tool("List the imports", needs="imports", audience="app")
def list_imports(call: Call) -> Envelope:
    """What is loaded of each kind, the rosters, the import that can be undone, and an example of each kind of file."""
    from mcp_server.importing.holdings import what_is_loaded
    from mcp_server.importing.undo import undoable

    require_company_wide(call)
    version, warehouse = current_version(call.company.workspace), call.company.warehouse_if_any()
    loaded, last = what_is_loaded(warehouse).values(), undoable(call.company.workspace, warehouse)
    examples = files("mcp_server.importing") / "templates"
    return Envelope(
        status="answered",
        summary="\n".join(f"- **{each.title}**: {each.holds or 'nothing'}" for each in loaded),
        data={
            "loaded": [each.model_dump(mode="json") for each in loaded],
            "data_date": warehouse and warehouse.data_date.isoformat(),
            "undo": last and {"version": version, "kind": last.kind, "file": last.file, "is_removal": last.is_removal},
            "rosters": [roster.model_dump(mode="json", exclude={"format"}) for roster in rosters_of(warehouse)],
        },
        attachments=[
            Attachment(name=name, media_type="text/csv", content=(examples / name).read_text("utf-8"))
            for name in (f"{each.kind}.csv" for each in loaded)
        ],
    )


@tool("Undo the last import", needs="imports", audience="app", writes=True)
def undo_import(
    call: Call, version: Annotated[str, Field(description="From `list_imports`", max_length=100)]
) -> Envelope:
    """Go back to the data as it was before the last import. It is refused if it locks the caller out."""
    from mcp_server.importing.lockout import keeps_the_right_to_import
    from mcp_server.importing.undo import import_to_undo, undo

    require_company_wide(call)
    workspace, identity = call.company.workspace, call.caller.identity
    current, last = import_to_undo(workspace)
    if current != version:
        raise UserError("The data has changed since this page was shown, so nothing was undone.")
    earlier = People(open_warehouse(workspace, last.previous)) if last.previous else None
    if identity and not keeps_the_right_to_import(call.company, identity, earlier, call.today):
        raise UserError("Undoing this import would lock you out: the data before it does not show you as employed.")
    return Envelope(status="answered", summary=escape(undo(workspace, version, last)))


@tool("Remove a roster", needs="imports", audience="app", writes=True)
def remove_roster(call: Call, as_of: Annotated[date, Field(description="From `list_imports`")]) -> Envelope:
    """Make the history afresh without the roster of this day. It is refused if it locks the caller out."""
    with _turn_to_work(call) as folder:
        root = call.company.workspace.root
        return run_in_child(Removal(root=root, today=call.today, folder=folder, roster=as_of, by=call.caller.identity))


def require_company_wide(call: Call) -> None:
    if call.company.workspace.is_demo:
        raise Refusal("Uploads are off in the demo. They work in a workspace of your own.")
    scope = call.rights.scope("imports")
    if not scope.company:
        raise Refusal(f"These files apply to the whole company, and your role covers only {scope.describe()}.")


def _handle(call: Call, name: str, content: str, **job: Any) -> Envelope:
    with _turn_to_work(call) as folder:
        file = folder / safe_name(name)
        file.write_bytes(decoded(content))
        return run_in_child(Job(root=call.company.workspace.root, today=call.today, file=file, **job))


@contextmanager
def _turn_to_work(call: Call) -> Iterator[Path]:
    require_company_wide(call)
    if not _ONE_AT_A_TIME.acquire(timeout=5):
        raise UserError("Another file is being read. Try again when it is done.")
    try:
        with upload_folder(call.company.workspace) as folder:
            yield Path(folder)
    finally:
        _ONE_AT_A_TIME.release()


def decoded(content: str) -> bytes:
    if len(content) * 3 // 4 > MAX_UPLOAD_BYTES + 2:
        raise UserError(f"An upload may have {MAX_UPLOAD_BYTES >> 20} MB. {TOO_LARGE}")
    try:
        return base64.b64decode(content, validate=True)
    except ValueError as error:
        raise UserError("The file's content is not valid base64.") from error


def safe_name(name: str) -> str:
    """The last part of the name, as a visible file that any system can hold."""
    last = re.sub(r'[<>:"|?*\x00-\x1f\ud800-\udfff]', "_", re.split(r"[/\\]", name)[-1]).lstrip(". ~$").rstrip(". ")
    path = PureWindowsPath(last or "upload")
    stem = path.stem.encode()[:LONGEST_NAME].decode(errors="ignore")
    return f"{'_' * path.is_reserved()}{stem}{path.suffix[:12]}"
