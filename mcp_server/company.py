"""The parts of a workspace that tools work on, each opened on first use and kept current."""

import os
import threading
from collections.abc import Collection
from copy import copy
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from core.workspace import Workspace
from mcp_server.early_exits import NotCovered
from mcp_server.records.people import People
from mcp_server.warehouse.engines import UnusableWarehouseError
from mcp_server.warehouse.store import CURRENCIES, Warehouse, current_version, open_warehouse
from state.database import State

if TYPE_CHECKING:
    from mcp_server.warehouse.currencies import Pool
    from rag.encoder import Encoder
    from rag.handbook import Handbook


@dataclass
class Opened:
    handbook: "Handbook | None" = None
    warehouse: tuple[str, Warehouse] | None = None


class Company:
    """A workspace's policies, warehouse and state. It has restricted documents only in a copy made by `seen_by`."""

    def __init__(self, workspace: Workspace, opened: Opened | None = None) -> None:
        self.workspace = workspace
        self.state = State(workspace.state_location)
        self.records_fault: str | None = None
        self._roles: Collection[str] = ()
        self._looks_once = False
        self._seen: Handbook | None = None
        self._held: list[Warehouse | None] = []  # with `_looks_once`: the warehouse, after the first look
        self._pool: Pool | None = None
        self._opened = opened or Opened()
        self._handbook_lock = threading.Lock()
        self._warehouse_lock = threading.Lock()

    def looking_once(self) -> "Company":
        """A copy for one call that changes no file: it looks for new policies and imports once, not at each use."""
        company = copy(self)
        company._looks_once, company._seen, company._held = True, None, []
        return company

    def seen_by(self, roles: Collection[str]) -> "Company":
        """A copy of the company whose documents are those that these roles may read."""
        company = copy(self)
        company._roles, company._seen = roles, None
        return company

    def paid_in(self, pool: "Pool") -> "Company":
        company = copy(self)
        company._pool = pool
        return company

    def without_records(self, fault: str) -> "Company":
        """As if no people were imported, for what can go on while the warehouse is unusable."""
        company = copy(self)
        company.records_fault = fault
        return company

    def handbook(self) -> "Handbook":
        """The policies as the folder holds them now, without those that are closed to the reader."""
        handbook = self._seen or self._whole_handbook().seen_by(self._roles)
        if self._looks_once:
            self._seen = handbook
        return handbook

    def has_policies(self) -> bool:
        """Whether the policies folder has a file that is open to the reader, found out without reading any."""
        folder, settings = self.workspace.policies, self.workspace.document_settings()
        files = (Path(below, name) for below, _, names in os.walk(folder) for name in names)
        sources = (file.relative_to(folder).as_posix() for file in files if file.is_file())
        return any(settings.audience_of(source).is_open_to(self._roles) for source in sources)

    def _whole_handbook(self) -> "Handbook":
        with self._handbook_lock:
            if self._opened.handbook is None:
                self._opened.handbook = open_handbook(self.workspace)
            return self._opened.handbook

    def encoder(self) -> "Encoder | None":
        """The search model, if this workspace has one in use."""
        index = self._whole_handbook().index
        return index.encoder if index else None

    def warehouse_if_any(self) -> Warehouse | None:
        """If pay is in several currencies, only one pool of them is shown: the largest, or the one from `paid_in`."""
        stored = self._stored_warehouse()
        if stored is None or CURRENCIES not in stored.meta:
            return stored
        from mcp_server.warehouse.currencies import Pooled, pools_of

        return stored.derived(Pooled).seeing(self._pool or pools_of(stored, self.workspace.exchange_rates())[0])

    def _stored_warehouse(self) -> Warehouse | None:
        if self.records_fault:
            return None
        if not self._looks_once:
            return self._published_warehouse()
        if not self._held:
            self._held.append(self._published_warehouse())
        return self._held[0]

    def _published_warehouse(self) -> Warehouse | None:
        version = current_version(self.workspace)
        if version is None:
            return None
        with self._warehouse_lock:
            if self._opened.warehouse is None or self._opened.warehouse[0] != version:
                self._opened.warehouse = version, open_warehouse(self.workspace, version)
            return self._opened.warehouse[1]

    def warehouse(self) -> Warehouse:
        if warehouse := self.warehouse_if_any():
            return warehouse
        if self.records_fault:
            raise UnusableWarehouseError(self.records_fault)
        raise NotCovered("This workspace holds no employee records. HR can import them on the Data page.")

    def people_if_any(self) -> People | None:
        warehouse = self.warehouse_if_any()
        return warehouse.stored.derived(People) if warehouse else None

    def people(self) -> People:
        return self.warehouse().stored.derived(People)


def open_handbook(workspace: Workspace) -> "Handbook":
    """Every document, whoever may read it: for the command line, whose user can open the files anyway."""
    from rag.handbook import Handbook

    handbook = Handbook(
        workspace.policies, workspace.index, workspace.embedder, workspace.thesaurus_file, workspace.questions_file
    )
    handbook.library.read_settings = workspace.document_settings
    return handbook
