"""The HTTP routes beside the pages. They are added first, so they win over Gradio's."""

from fastapi import FastAPI

from web.desk import Desk


def add_routes(app: FastAPI, desk: Desk) -> None:
    @app.get("/healthz", summary="Whether the process is alive")
    async def alive() -> dict[str, str]:
        return {"status": "ok"}
