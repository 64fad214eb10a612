"""The HTTP response for each error whose text a user may read."""

from starlette.requests import Request
from starlette.responses import JSONResponse

from core.errors import UserError
from state.database import StateUnavailableError
from web.desk import NotAllowedError, NotFoundError
from web.identity import NotSignedInError
from web.limits import TooManyQuestionsError

_STATUS = {
    NotSignedInError: 401,
    NotAllowedError: 403,
    NotFoundError: 404,
    TooManyQuestionsError: 429,
    StateUnavailableError: 503,
}


def response_for(error: UserError) -> JSONResponse:
    status = next((status for kind, status in _STATUS.items() if isinstance(error, kind)), 400)
    headers = {"Retry-After": str(error.retry_after)} if isinstance(error, TooManyQuestionsError) else None
    return JSONResponse({"detail": str(error)}, status, headers)


async def on_user_error(_request: Request, error: Exception) -> JSONResponse:
    assert isinstance(error, UserError)
    return response_for(error)
