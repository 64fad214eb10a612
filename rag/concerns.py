"""Telling a report of harassment, danger or a legal dispute from an ordinary question on the same subject."""

import re
from dataclasses import dataclass
from functools import cache

from core.datafile import load_yaml
from rag.words import DATA


@dataclass(frozen=True, slots=True)
class Concern:
    name: str
    signs: tuple[re.Pattern[str], ...]
    route: str  # a question that finds the handbook's way to a person
    opening: str
    otherwise: str  # when the handbook names nobody


@cache
def _concerns() -> list[Concern]:
    return [
        Concern(**entry | {"signs": tuple(re.compile(sign, re.I) for sign in entry["signs"])})
        for entry in load_yaml(DATA / "concerns.yaml")["concerns"]
    ]


def concern_in(question: str) -> Concern | None:
    return next((one for one in _concerns() if all(sign.search(question) for sign in one.signs)), None)
