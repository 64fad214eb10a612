"""How one part of the product is doing: what `/health` and `hrdesk doctor` report."""

from typing import Literal

from pydantic import BaseModel


class Part(BaseModel):
    status: Literal["ok", "off", "warning", "fault"]  # off: not set up, which is allowed; warning: works, but less well
    detail: str  # plain text
