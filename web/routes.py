"""The HTTP routes beside the pages. They are added first, so they win over Gradio's."""

from typing import Any

from fastapi import Depends, FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from fastapi.security import HTTPBearer
from pydantic import BaseModel

from core.errors import UNEXPECTED_FAILURE
from web.api import catalog, chat, docs, operations
from web.api.callers import UnavailableError
from web.api.health import health_routes
from web.desk import Desk
from web.identity import NotSignedInError

MOST_FAULTS = 5


class HttpRefusal(BaseModel):
    detail: str


def add_routes(app: FastAPI, desk: Desk) -> None:
    # This only describes the header: `identify` is what checks it.
    token = [] if desk.workspace.is_demo else [Depends(HTTPBearer(auto_error=False))]
    refusals: dict[int | str, dict[str, Any]] = {"4XX": {"model": HttpRefusal, "description": "`detail` says why not"}}
    for part in (chat, catalog, operations):
        app.include_router(part.router, dependencies=token, responses=refusals)
    app.include_router(health_routes(desk))
    app.include_router(docs.router)
    app.add_exception_handler(RequestValidationError, _on_bad_request)
    app.add_exception_handler(NotSignedInError, _on_not_signed_in)
    app.add_exception_handler(UnavailableError, _on_unavailable)
    app.add_exception_handler(Exception, _on_failure)


async def _on_bad_request(_request: Request, error: Exception) -> JSONResponse:
    """A 422 with one sentence for each invalid field. FastAPI's default echoes the input, and fails on non-text."""
    assert isinstance(error, RequestValidationError)
    faults = []
    for fault in error.errors()[:MOST_FAULTS]:
        field = ascii(".".join(map(str, fault["loc"][1:]))[:80])[1:-1]
        if fault["type"] == "json_invalid" or not field:
            faults.append("The body must be a JSON object, sent with `Content-Type: application/json`.")
        else:
            faults.append(f"`{field}`: {fault['msg']}.")
    return JSONResponse({"detail": " ".join(faults)}, 422)


async def _on_not_signed_in(_request: Request, error: Exception) -> JSONResponse:
    return JSONResponse({"detail": str(error)}, 401, {"WWW-Authenticate": "Bearer"})


async def _on_unavailable(_request: Request, error: Exception) -> JSONResponse:
    return JSONResponse({"detail": str(error)}, 503)


async def _on_failure(_request: Request, _error: Exception) -> JSONResponse:
    """A generic 500. The server logs the exception itself."""
    return JSONResponse({"detail": UNEXPECTED_FAILURE}, 500)
