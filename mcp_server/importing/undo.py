"""Undoing the last import. The warehouse before it is still on disk, so only the pointer moves."""

from pathlib import Path
from typing import TYPE_CHECKING, Literal

from pydantic import BaseModel, ValidationError

from core.durable import write_whole
from core.encoding import decode_text
from core.errors import UserError
from core.workspace import Workspace
from mcp_server.importing.vocabulary import Kind
from mcp_server.warehouse.store import Warehouse, current_version, open_warehouse, warehouse_file

if TYPE_CHECKING:
    from duckdb import DuckDBPyConnection

META_KEY = "last_import"


class LastImport(BaseModel):
    """What is needed to undo an import. It is stored in the `meta` table of the warehouse that the import made."""

    format: Literal[1] = 1
    kind: Kind
    file: str
    previous: str | None  # the warehouse that it replaced
    mapping: str | None  # the text of the saved mapping that it replaced
    is_removal: bool = False  # true if this removed a roster instead of importing a file


def mapping_file(workspace: Workspace, kind: Kind) -> Path:
    return workspace.root / "imports" / f"{kind}.yaml"


def report_file(workspace: Workspace, kind: Kind) -> Path:
    return workspace.root / "imports" / f"{kind}-report.csv"


def record_for_undo(
    connection: "DuckDBPyConnection", workspace: Workspace, kind: Kind, file: str, is_removal: bool = False
) -> None:
    from mcp_server.warehouse.publish import set_meta

    saved = mapping_file(workspace, kind)
    mapping = decode_text(saved.read_bytes()) if saved.exists() else None
    last = LastImport(kind=kind, file=file, previous=current_version(workspace), mapping=mapping, is_removal=is_removal)
    set_meta(connection, **{META_KEY: last.model_dump_json()})


def undoable(workspace: Workspace, warehouse: Warehouse | None) -> LastImport | None:
    try:
        last = LastImport.model_validate_json(warehouse.meta.get(META_KEY, "") if warehouse else "")
    except ValidationError:
        return None
    return last if last.previous is None or warehouse_file(workspace, last.previous).exists() else None


def import_to_undo(workspace: Workspace) -> tuple[str, LastImport]:
    version = current_version(workspace)
    last = undoable(workspace, open_warehouse(workspace, version)) if version else None
    if version is None or last is None:
        raise UserError("There is no import to undo: the data from before it is no longer kept.")
    return version, last


def undo(workspace: Workspace, version: str, last: LastImport) -> str:
    from mcp_server.warehouse.publish import go_back

    try:
        go_back(workspace, version, last.previous)
    except OSError as error:
        raise UserError(f"The workspace cannot be written: {error.strerror}.") from error
    if last.is_removal:
        return f"Undid the removal of {last.file}. The data is as it was before."
    done = f"Undid the import of {last.file}. The data is as it was before."
    try:
        if last.mapping is None:
            mapping_file(workspace, last.kind).unlink(missing_ok=True)
        else:
            write_whole(mapping_file(workspace, last.kind), last.mapping)
        report_file(workspace, last.kind).unlink(missing_ok=True)
    except OSError as error:
        return f"{done} The saved mapping or report is still that of the undone import: {error.strerror}."
    return done
