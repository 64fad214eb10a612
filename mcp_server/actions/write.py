"""What every kind of write has."""

from abc import abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from typing import ClassVar

from pydantic import BaseModel
from sqlalchemy import Connection

from core.envelope import Envelope
from mcp_server.call import Call


@dataclass(frozen=True)
class Prepared:
    preview: str  # Markdown: exactly what will happen
    label: str
    commit: Callable[[Connection], Envelope]
    basis: Envelope | None = None  # the rule check behind it


class Write(BaseModel):
    """The fields are stored with the pending action."""

    kind: ClassVar[str]

    @abstractmethod
    def prepare(self, call: Call) -> Prepared:
        """Check rights and rules, changing nothing. Runs for the preview, and again on confirming."""
