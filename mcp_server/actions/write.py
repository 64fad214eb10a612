"""The base class of all writes, and the preview that each one prepares."""

import threading
from abc import abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from typing import ClassVar

from pydantic import BaseModel
from sqlalchemy import Connection

from core.blocks import Block, markdown_of
from core.envelope import Envelope
from mcp_server.call import Call

# Serialises writes. Each needs a second connection for its rule check, and threads waiting for the database's lock
# could otherwise exhaust the pool.
one_at_a_time = threading.Lock()


@dataclass(frozen=True)
class Prepared:
    question: str  # Markdown: exactly what will happen
    label: str
    commit: Callable[[Connection], Envelope]
    basis: Envelope | None = None  # the rule check, shown below the question

    @property
    def blocks(self) -> list[Block]:
        return [Block("headline", self.question), *(self.basis.blocks if self.basis else [])]

    @property
    def preview(self) -> str:
        return markdown_of(self.blocks)


class Write(BaseModel):
    """An action that needs confirmation. Its fields are stored with the pending action."""

    kind: ClassVar[str]  # the name of the tool that previews it
    topic: ClassVar[str] = "request"

    @abstractmethod
    def prepare(self, call: Call) -> Prepared:
        """Check rights and rules, changing nothing. Runs for the preview, and again on confirming."""
