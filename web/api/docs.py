"""The API's description, and Swagger UI served from this machine."""

from importlib import resources

from fastapi import APIRouter, Response
from fastapi.openapi.docs import get_swagger_ui_html
from fastapi.responses import FileResponse

from web.desk import NotFoundError

_FILES = {"swagger-ui-bundle.js": "text/javascript", "swagger-ui.css": "text/css"}

router = APIRouter(prefix="/docs", include_in_schema=False)


@router.get("")
async def page() -> Response:
    return get_swagger_ui_html(
        openapi_url="/openapi.json",
        title="HR Desk API",
        swagger_js_url="/docs/swagger-ui-bundle.js",
        swagger_css_url="/docs/swagger-ui.css",
        swagger_favicon_url="/favicon.ico",
        swagger_ui_parameters={"validatorUrl": None, "tryItOutEnabled": True},
    )


@router.get("/{name}")
async def file(name: str) -> Response:
    if name not in _FILES:
        raise NotFoundError("There is no such page.")
    path = resources.files("fastapi_swagger.resources") / name
    return FileResponse(str(path), media_type=_FILES[name], headers={"Cache-Control": "max-age=3600"})
