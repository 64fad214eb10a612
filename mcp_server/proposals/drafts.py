"""A rule as a form holds it: every value is text, as it was typed."""

import hashlib
import json
from collections.abc import Mapping
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from core.text.calendar_words import MONTH_NAMES
from core.wording import number
from mcp_server.rules.dates import DayOfYear

Name = Annotated[str, Field(max_length=200)]
Typed = Annotated[dict[Name, Annotated[str, Field(max_length=8000)]], Field(max_length=30)]
FROM_A_MODEL = "model-"  # the id prefix of drafts suggested by a language model
ROWS = ("rows", "company_days")


class RuleDraft(BaseModel):
    model_config = ConfigDict(extra="forbid")

    id: Name = ""
    place: Annotated[Name, Field(description="Empty for everyone, or country:GB, office:Leeds, region:KEY")] = ""
    path: Annotated[list[Name], Field(min_length=1, max_length=4, description="Its keys in rules.yaml")]
    wording: Annotated[int, Field(ge=0, description="Which of a saved rule's wordings")] = 0
    was: Annotated[Name, Field(description="The digest of the saved rule that it replaces")] = ""
    fields: Typed = {}
    rows: Annotated[list[Typed], Field(max_length=300)] = []
    owner: Annotated[Typed, Field(description="Fields of the kind of leave, benefit or section")] = {}
    note: Annotated[str, Field(max_length=2000)] = ""
    decision: Literal["later", "accept", "reject", "remove"] = "later"

    @classmethod
    def of(cls, path: list[str], values: Mapping[str, Any], owner: Mapping[str, Any], **others: Any) -> "RuleDraft":
        rows: list[Mapping[str, Any]] = next((values[name] for name in ROWS if values.get(name)), [])
        fields = _typed({name: value for name, value in values.items() if name not in ROWS})
        return cls(path=path, fields=fields, rows=[_typed(row) for row in rows], owner=_typed(owner), **others)

    @property
    def target(self) -> tuple[str, ...]:
        return (self.place, *self.path)


def digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value, default=str, sort_keys=True).encode()).hexdigest()[:12]


def _typed(values: Mapping[str, Any]) -> dict[str, str]:
    return {
        name: _text(value, "\n" if name == "quote" else ", ") for name, value in values.items() if value is not None
    }


def _text(value: object, between: str) -> str:
    if isinstance(value, DayOfYear):
        return f"{value.day} {MONTH_NAMES[value.month - 1].title()}"
    if isinstance(value, list | tuple):
        return between.join(_text(each, between) for each in value)
    if isinstance(value, bool):
        return "yes" if value else "no"
    return number(value, 4).replace(",", "") if isinstance(value, int | float) else " ".join(str(value).split())
