"""Downloads, with rights checked on each request. Gradio's file folder is avoided: anyone with a URL can read it."""

import asyncio
import base64
from collections.abc import AsyncIterator
from pathlib import PurePosixPath
from typing import Any
from urllib.parse import quote

from fastapi import APIRouter, FastAPI, Query, Request, Response
from fastapi.responses import StreamingResponse

from agent.withholding import still_open
from core.answer import Answer
from core.envelope import Attachment
from core.errors import UserError
from core.identity import Identity
from core.people_report import PeopleReport
from core.spreadsheet import csv_text
from web.desk import Desk, NotAllowedError, NotFoundError
from web.history import own_entry
from web.identity import identify
from web.report_request import report_arguments
from web.views.report_files import MEDIA_TYPES, Format, report_file

MOST_EXPORTED_AUDIT_ROWS = 5000
AUDIT_FILTERS = ("caller", "subject", "tool", "status", "since", "until")
# The browser's own viewer shows a PDF. Nothing in the file may load anything from elsewhere.
_PDF_POLICY = "default-src 'none'; object-src 'self'; frame-ancestors 'self'"
_PERSONA = Query(None, alias="as")
_FORMAT = Query(None, alias="format")


def add_downloads(app: FastAPI, desk: Desk) -> None:
    router = APIRouter(prefix="/downloads", include_in_schema=False)

    async def own_answer(request: Request, persona: str | None, answer_id: str) -> Answer:
        identity = await identify(desk, request, persona)
        stored = (await asyncio.to_thread(own_entry, desk.state, identity, answer_id)).answer
        [shown] = await still_open(desk.assistant.tools, identity, [stored])
        if shown is not stored:
            raise NotAllowedError(shown.text)
        return shown

    @router.get("/answers/{answer_id}/table")
    async def table(request: Request, answer_id: str, persona: str | None = _PERSONA) -> Response:
        answer = await own_answer(request, persona, answer_id)
        if answer.table is None:
            raise NotFoundError("That answer has no table.")
        return _file("table.csv", "text/csv", csv_text(answer.table))

    @router.get("/answers/{answer_id}/attachments/{number}")
    async def attachment(
        request: Request, answer_id: str, number: int, persona: str | None = _PERSONA, kind: Format | None = _FORMAT
    ) -> Response:
        attachments = (await own_answer(request, persona, answer_id)).attachments
        if not 0 <= number < len(attachments):
            raise NotFoundError("That answer has no such file.")
        return await _attachment(attachments[number], kind)

    @router.get("/audit-log")
    async def audit_log(request: Request, persona: str | None = _PERSONA) -> Response:
        identity = await identify(desk, request, persona)
        filters = {name: value for name in AUDIT_FILTERS if (value := request.query_params.get(name))}
        log = await desk.call("get_audit_log", identity, **filters, limit=MOST_EXPORTED_AUDIT_ROWS)
        if log.table is None:
            raise (NotAllowedError if log.status == "refused" else NotFoundError)(log.summary)
        return _file("audit-log.csv", "text/csv", csv_text(log.table))

    @router.get("/requests")
    async def requests(
        request: Request, what: str = "time_off", since: str = "", persona: str | None = _PERSONA
    ) -> Response:
        identity = await identify(desk, request, persona)
        found = await desk.call("export_requests", identity, what=what, since=since or None)
        if found.table is None:
            raise (NotAllowedError if found.status == "refused" else UserError)(found.summary)
        return _file(f"{what.replace('_', '-')}-requests.csv", "text/csv", csv_text(found.table))

    @router.get("/policy")
    async def policy(
        request: Request, document: str = Query(max_length=500), persona: str | None = _PERSONA
    ) -> Response:
        identity = await identify(desk, request, persona)
        first = await _piece(desk, identity, document, 0)
        name = quote(PurePosixPath(first["source"]).with_suffix(".pdf").name, safe="")
        headers = {
            "Content-Disposition": f"inline; filename*=UTF-8''{name}",
            "Content-Length": str(first["size"]),
            "Content-Security-Policy": _PDF_POLICY,
            "Cross-Origin-Resource-Policy": "same-origin",
        }
        return StreamingResponse(_pieces(desk, identity, document, first), 200, headers, "application/pdf")

    _add_people_report(router, desk)
    app.include_router(router)


def _add_people_report(router: APIRouter, desk: Desk) -> None:
    @router.get("/people-report")
    async def people_report(
        request: Request, persona: str | None = _PERSONA, kind: Format | None = _FORMAT
    ) -> Response:
        identity = await identify(desk, request, persona)
        outcome = await desk.call("get_people_report", identity, **report_arguments(request.query_params))
        if (report := PeopleReport.among(outcome.attachments)) is None:
            raise (NotAllowedError if outcome.status == "refused" else NotFoundError)(outcome.summary)
        return await _report_file(report, kind or "html")


async def _piece(desk: Desk, identity: Identity, document: str, offset: int) -> dict[str, Any]:
    found = await desk.call("get_document_file", identity, document_id=document, offset=offset)
    if found.status != "answered":
        raise (NotAllowedError if found.status == "refused" else NotFoundError)(found.summary)
    return found.data


async def _pieces(desk: Desk, identity: Identity, document: str, first: dict[str, Any]) -> AsyncIterator[bytes]:
    """Stream a file in chunks. If it is replaced meanwhile, stop early, which browsers report as a failed download."""
    piece, offset = first, 0
    while piece["fingerprint"] == first["fingerprint"] and (content := base64.b64decode(piece["content"])):
        yield content
        if (offset := offset + len(content)) >= first["size"]:
            return
        piece = await _piece(desk, identity, document, offset)


async def _attachment(file: Attachment, kind: Format | None) -> Response:
    report = PeopleReport.among([file])
    return await _report_file(report, kind) if report and kind else _file(file.name, file.media_type, file.content)


async def _report_file(report: PeopleReport, kind: Format) -> Response:
    return _file(f"{report.file_name}.{kind}", MEDIA_TYPES[kind], await asyncio.to_thread(report_file, report, kind))


def _file(name: str, media_type: str, content: str | bytes) -> Response:
    if media_type == "text/csv" and isinstance(content, str):
        content = "\ufeff" + content.removeprefix("\ufeff")  # Excel reads UTF-8 only after this mark
    disposition = f"attachment; filename*=UTF-8''{quote(name, safe='')}"
    return Response(content, media_type=media_type, headers={"Content-Disposition": disposition})
