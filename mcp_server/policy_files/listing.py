"""Listing policy documents with the status of each edition, withdrawn files and pending uploads."""

from collections.abc import Sequence
from dataclasses import asdict
from datetime import date
from typing import Any, Literal

from core.audience import Audience
from core.wording import day
from mcp_server.audience.proposing import propose
from mcp_server.audience.wording import applies_to, read_by
from mcp_server.policy_files.placing import Folder
from mcp_server.policy_files.waiting_uploads import Upload
from mcp_server.policy_files.withdrawn import withdrawn_files
from rag.documents import Document
from rag.editions import edition_in_force, start_of

MOST_WITHDRAWN = 50

Standing = Literal["past", "in force", "future"]


def standing(edition: Document, editions: Sequence[Document], today: date) -> Standing:
    """Whether an edition is in force, future or past. One that is replaced before it starts is past."""
    if edition_in_force(editions, today) == edition:
        return "in force"
    start = start_of(edition) or today
    return "future" if start > today and edition_in_force(editions, start) == edition else "past"


def if_withdrawn(edition: Document, editions: Sequence[Document], today: date) -> str:
    """A plain-text sentence on what would be in force if this edition were withdrawn."""
    current, rest = edition_in_force(editions, today), [one for one in editions if one != edition]
    if current != edition:
        return f"{current.source} stays in force." if current else "No edition of it is in force."
    if back := edition_in_force(rest, today):
        return f"The edition {back.source} comes back into force."
    starts = [start for one in rest if (start := start_of(one))]
    return f"No edition of it is in force until {day(min(starts))}." if starts else "No other edition takes its place."


def documents_in(folder: Folder) -> list[dict[str, Any]]:
    """The documents sorted by title, each with its editions, the latest first."""
    found, remarks = [], _remarks(folder)
    for editions in folder.library.editions:
        current = edition_in_force(editions, folder.today)
        described = [
            _describe(edition, edition.audience)
            | {
                "standing": standing(edition, editions, folder.today),
                "if_withdrawn": if_withdrawn(edition, editions, folder.today),
                "remarks": remarks.get(edition.source, []),
            }
            for edition in reversed(editions)
        ]
        found.append({"title": (current or editions[-1]).title, "id": current and current.id, "editions": described})
    return sorted(found, key=lambda document: str(document["title"]).casefold())


def unread_in(folder: Folder) -> list[dict[str, Any]]:
    read = {document.source for document in folder.library.documents}
    return [{"source": source, "remarks": causes} for source, causes in _remarks(folder).items() if source not in read]


def withdrawn_from(folder: Folder) -> list[dict[str, str]]:
    """The most recently withdrawn files, the latest first."""
    return [
        {"key": each.key, "source": each.source, "on": date.fromtimestamp(each.file.stat().st_mtime).isoformat()}
        for each in reversed(withdrawn_files(folder.workspace, folder.roles)[-MOST_WITHDRAWN:])
    ]


def proposals_for(uploads: Sequence[Upload], folder: Folder, offices: dict[str, str | None]) -> list[dict[str, Any]]:
    read = [upload.read() for upload in uploads]
    others, settings, found = folder.library.documents, folder.workspace.document_settings(), []
    were = {each.file.name: each.audience for each in withdrawn_files(folder.workspace, folder.roles)}
    for upload, (document, remarks) in zip(uploads, read, strict=True):
        entry: dict[str, Any] = {"key": upload.key, "source": upload.file.name, "remarks": remarks}
        if document:
            by_settings = were.get(document.source) or settings.audience_of(document.source)
            beside = [other for other, _ in read if other and other is not document]
            proposal = propose(document, by_settings, others, beside, offices, folder.today)
            entry |= _describe(document, proposal.audience) | {
                "reasons": proposal.reasons,
                "replaces": proposal.replaces and proposal.replaces.source,
                "edition_of": proposal.edition_of and proposal.edition_of.source,
                "same_as": next((one.source for one in others if one.fingerprint == document.fingerprint), None),
            }
        found.append(entry)
    return found


def _describe(document: Document, audience: Audience | None) -> dict[str, Any]:
    start = start_of(document)
    return {
        "source": document.source,
        "title": document.title,
        "version": document.version,
        "effective": document.effective and document.effective.isoformat(),
        "start": start and start.isoformat(),
        "audience": asdict(audience or Audience()),
        "applies_to": applies_to(audience),
        "read_by": read_by(audience),
    }


def _remarks(folder: Folder) -> dict[str, list[str]]:
    remarks: dict[str, list[str]] = {}
    for problem in folder.library.problems:
        remarks.setdefault(problem.source, []).append(problem.cause)
    return remarks
