"""What there is to ask about: the tools and the documents."""

from datetime import date
from typing import Any

from fastapi import APIRouter
from pydantic import BaseModel

from web.api.callers import Reader, TheDesk, answered

router = APIRouter(tags=["Catalogue"])


class Tool(BaseModel):
    name: str
    title: str
    description: str
    parameters: dict[str, Any]
    writes: bool


class Tools(BaseModel):
    tools: list[Tool]


class Document(BaseModel):
    id: str
    title: str
    source: str
    version: str | None
    effective: date | None


class Problem(BaseModel):
    source: str
    cause: str


class Documents(BaseModel):
    documents: list[Document]
    problems: list[Problem]


@router.get("/tools", summary="The tools that answer questions")
async def tools(desk: TheDesk, identity: Reader) -> Tools:
    """As an MCP client sees them. Each checks the caller's rights when it is called."""
    await answered(desk, "describe_caller", identity)
    offered = [spec for spec in desk.assistant.tools.specs.values() if spec.for_model]
    return Tools(tools=[Tool.model_validate(spec, from_attributes=True) for spec in offered])


@router.get("/documents", summary="The policies in force, and the files that could not be read")
async def documents(desk: TheDesk, identity: Reader) -> Documents:
    return Documents.model_validate((await answered(desk, "list_documents", identity)).data)
