"""The parts of a workspace that tools work on, each opened on first use and kept current."""

import threading
from typing import TYPE_CHECKING

from core.workspace import Workspace
from mcp_server.records.people import People
from mcp_server.stops import NotCovered
from mcp_server.warehouse.store import Warehouse, current_version, open_warehouse
from state.database import State

if TYPE_CHECKING:
    from rag.encoder import Encoder
    from rag.handbook import Handbook


class Company:
    def __init__(self, workspace: Workspace) -> None:
        self.workspace = workspace
        self.state = State(workspace.state_location)
        self._handbook: Handbook | None = None
        self._warehouse: tuple[str, Warehouse] | None = None
        self._handbook_lock = threading.Lock()
        self._warehouse_lock = threading.Lock()

    def handbook(self) -> "Handbook":
        """The policies as the folder holds them now."""
        with self._handbook_lock:
            if self._handbook is None:
                self._handbook = open_handbook(self.workspace)
        self._handbook.refresh()
        return self._handbook

    def encoder(self) -> "Encoder | None":
        """The search model, if this workspace has one in use."""
        index = (self._handbook or self.handbook()).index
        return index.encoder if index else None

    def warehouse_if_any(self) -> Warehouse | None:
        version = current_version(self.workspace)
        if version is None:
            return None
        with self._warehouse_lock:
            if self._warehouse is None or self._warehouse[0] != version:
                self._warehouse = version, open_warehouse(self.workspace, version)
            return self._warehouse[1]

    def warehouse(self) -> Warehouse:
        if warehouse := self.warehouse_if_any():
            return warehouse
        raise NotCovered("This workspace holds no employee records. `hrdesk import people FILE` adds an HR export.")

    def people_if_any(self) -> People | None:
        warehouse = self.warehouse_if_any()
        return warehouse.derived(People) if warehouse else None

    def people(self) -> People:
        return self.warehouse().derived(People)


def open_handbook(workspace: Workspace) -> "Handbook":
    from rag.handbook import Handbook

    return Handbook(workspace.policies, workspace.index, workspace.embedder, workspace.thesaurus_file)
