"""Makes a case of each wording of each approved answer, to check that it still gets that answer."""

import re
from collections.abc import Callable
from contextlib import closing

from core.wording import count, day
from core.workspace import Workspace
from evaluation.scoring.cases import Case
from mcp_server.company import Company
from mcp_server.guidance.approved import approved_in
from rag.library import Library

CATEGORY = "approved"


def approved_cases(workspace: Workspace, warn: Callable[[str], None] = lambda _: None) -> list[Case]:
    company = Company(workspace)
    with closing(company.state):
        entries = [entry for entry in approved_in(company) if not entry.withdrawn]
    library = Library(workspace.policies, workspace.index / "documents")
    if entries:
        library.refresh()
    active = [entry for entry in entries if entry.status(library, workspace.today()) == "active"]
    if suspended := len(entries) - len(active):
        warn(f"Not scored: {count(suspended, 'approved answer')} whose clause has changed.")
    return [
        Case.model_validate(
            {
                "id": f"{CATEGORY}-{entry.id}-{number}",
                "kind": CATEGORY,
                "question": question,
                "expect": "answered",
                "includes": [
                    f"Approved by .+ on {day(entry.approved_on)}",
                    _words_pattern(entry.answer or entry.question),
                ],
                "evidence": [{"phrase": entry.clause_text.splitlines()[0]}] if entry.clause_text else [],
            }
        )
        for entry in active
        for number, question in enumerate(entry.questions, 1)
    ]


def _words_pattern(text: str) -> str:
    """A regex for the text's words that ignores punctuation and Markdown escapes between them."""
    return r"[\W_]+".join(re.findall(r"[^\W_]+", text))
