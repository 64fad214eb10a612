"""The differences between editions, as an answer and as data."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from core.blocks import Block, markdown_of
from core.envelope import Envelope
from core.markdown import escape
from core.wording import count, day, listed
from mcp_server import policy_presenter as presenter
from mcp_server.guidance.changes import ClauseChange, Run, changes_between
from rag.documents import Clause, Document

_MOST_CHARACTERS = 3000  # the most characters in the answer's text; `data` still has every change
_CONTEXT = 12  # unchanged words kept beside a changed one
_KINDS = {"changed": "changed", "added": "added", "removed": "removed", "moved": "only renumbered or renamed"}


def edition_name(document: Document) -> str:
    name = f"version {document.version}" if document.version else document.source
    return f"{name} ({day(document.effective)})" if document.effective else name


def comparison(old: Document, new: Document, in_force: bool, asked: Sequence[Clause] = ()) -> Envelope:
    """The differences between two editions, as an answer.

    `asked` are the clauses of `new` that the question is about. Only the edition in force can be cited.
    """
    changes, wanted = changes_between(old, new), {clause.id for clause in asked}
    ordered = sorted(changes, key=lambda one: (not one.new or one.new.id not in wanted, one.kind == "moved"))
    edited = {one.new.id for one in changes if one.new and one.kind != "moved"}
    blocks = [Block("headline", _headline(old, new, changes))]
    if same := [escape(clause.section) for clause in asked if clause.id not in edited]:
        blocks.append(Block("details", f"The words of {listed(same)} are the same in both."))
    shown: list[ClauseChange] = []
    for change in ordered:
        block = Block("details", _described(change))
        if change.kind == "moved" or len(markdown_of([*blocks, block])) > _MOST_CHARACTERS:
            continue
        blocks.append(block)
        shown.append(change)
    if left := sum(change.kind != "moved" for change in changes) - len(shown):
        blocks.append(Block("note", f"Not shown here: {count(left, 'more clause')}. The Policies page has them all."))
    cited = [change.new for change in shown if change.new and in_force]
    return Envelope.of(
        blocks,
        status="answered",
        citations=[presenter.cite(new, clause, clause.text, clause.page) for clause in cited],
        data={
            "id": new.id,
            "title": new.title,
            "old": old.source,
            "new": new.source,
            "changes": [*map(_data, changes)],
        },
    )


def _headline(old: Document, new: Document, changes: list[ClauseChange]) -> str:
    names = edition_name(old), edition_name(new)
    if names[0] == names[1]:
        names = f"the file {old.source}", new.source
    kinds = Counter[str](change.kind for change in changes)
    counts = [f"{count(kinds[kind], 'clause')} {words}" for kind, words in _KINDS.items() if kinds[kind]]
    between = f"from {escape(names[0])} to {escape(names[1])}"
    return f"**{escape(new.title)}**, {between}: {listed(counts) or 'no clause differs'}."


def _described(change: ClauseChange) -> str:
    was = f", was {change.old.section}" if change.old and change.old.section != change.clause.section else ""
    lines = [f"**{escape(change.clause.section)}** ({change.kind}{escape(was)})"]
    for runs in change.edits:
        if change.kind != "changed":
            lines.append(f"- {escape(runs[0][1])}")
        elif len(runs) == 1:
            lines.append(f"- {runs[0][0].capitalize()}: {escape(runs[0][1])}")
        else:
            lines += [f"- Was: {_side(runs, 'removed')}", f"- Now: {_side(runs, 'added')}"]
    return "\n".join(lines)


def _side(runs: list[Run], own: str) -> str:
    parts = []
    for place, (kind, text) in enumerate(runs):
        if kind == own:
            parts.append(f"**{escape(text)}**")
        elif kind == "same":
            each = text.split()
            head, tail = each[:_CONTEXT] * (place > 0), each[-_CONTEXT:] * (place < len(runs) - 1)
            parts.append(escape(" ".join([*head, "…", *tail]) if len(each) > len(head + tail) + 4 else text))
    return " ".join(parts)


def _data(change: ClauseChange) -> dict[str, Any]:
    return {
        "kind": change.kind,
        "section": change.clause.section,
        "old_section": change.old.section if change.old else None,
        "clause_id": change.new.id if change.new else None,
        "edits": change.edits,
    }
