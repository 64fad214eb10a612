"""Keeping approved answers, and finding the one for a question."""

from datetime import date
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from pydantic import BaseModel
from sqlalchemy import Connection, bindparam, delete, select

from core.datafile import load_yaml
from core.errors import UserError
from core.text.words import plain_words
from mcp_server.call import Call
from mcp_server.company import Company
from rag.documents import Clause, Document
from rag.library import Library
from state.tables.approved import approved_answers

if TYPE_CHECKING:
    from mcp_server.guidance.rewording import Likeness

MOST_ANSWERS = 500
DEMO_FILE = "approved.yaml"
_STORED = select(approved_answers).where(approved_answers.c.visitor == bindparam("visitor"))


class Approved(BaseModel):
    id: str
    question: str
    wordings: list[str] = []
    answer: str | None = None
    clause_id: str | None = None
    clause_text: str | None = None
    approved_by: str
    approved_by_name: str
    approved_on: date
    withdrawn: bool = False

    @property
    def questions(self) -> list[str]:
        return [self.question, *self.wordings]

    def clause(self, library: Library, today: date) -> tuple[Document, Clause] | None:
        return library.find_clause(self.clause_id, today) if self.clause_id else None

    def status(self, library: Library, today: date) -> Literal["active", "suspended", "withdrawn"]:
        """Whether the answer is active, withdrawn, or suspended because its clause has changed or gone.

        It is computed on each use, so that a changed file can never leave a stale answer active.
        """
        if self.withdrawn:
            return "withdrawn"
        found = self.clause(library, today)
        stands = not self.clause_id or (found and found[1].text.split() == (self.clause_text or "").split())
        return "active" if stands else "suspended"


def approved_in(company: Company, visitor: str = "") -> list[Approved]:
    """The approved answers that the caller may see, latest first. Each demo visitor edits a private copy."""
    with company.state.read() as connection:
        entries = _read(connection, company, visitor)
    library = company.handbook().library if entries else None
    return [entry for entry in entries if not (library and library.hides(entry.clause_id or ""))]


def save(company: Company, visitor: str, entry: Approved) -> None:
    with company.state.transaction("approved answers") as connection:
        others = [other for other in _read(connection, company, visitor) if other.id != entry.id]
        if not entry.withdrawn:
            _check_against([other for other in others if not other.withdrawn], entry)
        columns = approved_answers.c
        connection.execute(delete(approved_answers).where(columns.visitor == visitor, columns.id == entry.id))
        connection.execute(approved_answers.insert().values(visitor=visitor, **entry.model_dump()))


def closest(call: Call, question: str, only_same: bool = False) -> tuple[Approved, "Likeness"] | None:
    """The approved answer closest to the question, and how alike they are; None if none is similar.

    Also None if the closest is suspended: falling back to the next would answer a different question.
    """
    entries = [entry for entry in approved_in(call.company, call.visitor) if not entry.withdrawn]
    if not entries:
        return None
    from mcp_server.audience.searching import surely_applies
    from mcp_server.guidance.rewording import matcher_for

    handbook, today = call.company.handbook(), call.today
    matcher = matcher_for(handbook.index)
    if only_same:
        entries = [entry for entry in entries if any(matcher.may_be_same(question, each) for each in entry.questions)]
    cited = [entry.clause(handbook.library, today) for entry in entries]
    entries = [
        entry
        for entry, found in zip(entries, cited, strict=True)
        if not found or surely_applies(call, question, found[0])
    ]
    if not entries:
        return None
    scored = [(entry, matcher.likeness(question, known)) for entry in entries for known in entry.questions]
    entry, likeness = max(scored, key=lambda pair: pair[1])
    return (entry, likeness) if likeness.is_similar and entry.status(handbook.library, today) == "active" else None


def _read(connection: Connection, company: Company, visitor: str) -> list[Approved]:
    rows = connection.execute(_STORED, {"visitor": visitor}).mappings()
    shipped = _shipped(company.workspace.root / DEMO_FILE) if company.workspace.is_demo else []
    entries = {entry.id: entry for entry in [*shipped, *(Approved(**row) for row in rows)]}
    return sorted(entries.values(), key=lambda entry: (date.max - entry.approved_on, entry.question))


@cache
def _shipped(file: Path) -> list[Approved]:
    return [Approved(**entry) for entry in load_yaml(file)["answers"]] if file.is_file() else []


def _check_against(others: list[Approved], entry: Approved) -> None:
    if len(others) >= MOST_ANSWERS:
        raise UserError(f"There are {MOST_ANSWERS} approved answers, which is the limit. Withdraw one first.")
    ours = {tuple(plain_words(question)) for question in entry.questions}
    for other in others:
        if taken := next((each for each in other.questions if tuple(plain_words(each)) in ours), None):
            raise UserError(f"“{taken}” already has an approved answer. Edit or withdraw that one.")
