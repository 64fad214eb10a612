"""Files for their owner alone. They never pass through Gradio's folder, which serves anyone who has the address."""

import asyncio
import csv
import io
from urllib.parse import quote

from fastapi import APIRouter, FastAPI, Query, Request, Response

from core.answer import Answer
from core.envelope import Cell, Table
from web.desk import Desk, NotAllowedError, NotFoundError
from web.history import own_entry
from web.identity import identify

MOST_EXPORTED_AUDIT_ROWS = 5000
AUDIT_FILTERS = ("caller", "tool", "status", "since", "until")
_FORMULA_STARTS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")
_PERSONA = Query(None, alias="as")


def add_downloads(app: FastAPI, desk: Desk) -> None:
    router = APIRouter(prefix="/downloads", include_in_schema=False)

    async def own_answer(request: Request, persona: str | None, answer_id: str) -> Answer:
        identity = await identify(desk, request, persona)
        return (await asyncio.to_thread(own_entry, desk.state, identity, answer_id)).answer

    @router.get("/answers/{answer_id}/table")
    async def table(request: Request, answer_id: str, persona: str | None = _PERSONA) -> Response:
        answer = await own_answer(request, persona, answer_id)
        if answer.table is None:
            raise NotFoundError("That answer has no table.")
        return _file("table.csv", "text/csv", as_csv(answer.table))

    @router.get("/answers/{answer_id}/attachments/{number}")
    async def attachment(request: Request, answer_id: str, number: int, persona: str | None = _PERSONA) -> Response:
        attachments = (await own_answer(request, persona, answer_id)).attachments
        if not 0 <= number < len(attachments):
            raise NotFoundError("That answer has no such file.")
        return _file(attachments[number].name, attachments[number].media_type, attachments[number].content)

    @router.get("/audit-log")
    async def audit_log(request: Request, persona: str | None = _PERSONA) -> Response:
        identity = await identify(desk, request, persona)
        filters = {name: value for name in AUDIT_FILTERS if (value := request.query_params.get(name))}
        log = await desk.call("get_audit_log", identity, **filters, limit=MOST_EXPORTED_AUDIT_ROWS)
        if log.table is None:
            raise (NotAllowedError if log.status == "refused" else NotFoundError)(log.summary)
        return _file("audit-log.csv", "text/csv", as_csv(log.table))

    app.include_router(router)


def as_csv(table: Table) -> str:
    """With the byte order mark by which Excel knows UTF-8, and no cell that a spreadsheet would run."""
    text = io.StringIO()
    # Text is always quoted, so that a semicolon cannot start a new cell where that is the separator.
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows([_inert(cell) for cell in row] for row in [table.columns, *table.rows])
    return "\ufeff" + text.getvalue()


def _inert(cell: Cell) -> Cell:
    return f"'{cell}" if isinstance(cell, str) and cell.lstrip().startswith(_FORMULA_STARTS) else cell


def _file(name: str, media_type: str, content: str) -> Response:
    disposition = f"attachment; filename*=UTF-8''{quote(name, safe='')}"
    return Response(content, media_type=media_type, headers={"Content-Disposition": disposition})
