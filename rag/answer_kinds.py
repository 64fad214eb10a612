"""The kind of thing that a question asks for: an amount, a length of time, a name."""

import re
from dataclasses import dataclass
from functools import cache, lru_cache

from core.datafile import load_yaml
from rag.words import DATA


@dataclass(frozen=True, slots=True, eq=False)
class Want:
    asked: re.Pattern[str]
    given: re.Pattern[str]
    name: str | None  # set for a kind that an answer cannot do without


@lru_cache(maxsize=4000)  # the patterns are slow, and the same sentences come up for many questions
def gives(text: str, want: Want) -> bool:
    """Whether a text from the documents supplies the kind of thing that is wanted."""
    return bool(want.given.search(text))


@cache
def _kinds() -> list[Want]:
    data = load_yaml(DATA / "wanted.yaml")

    def compiled(pattern: str) -> re.Pattern[str]:
        return re.compile(re.sub(r"\{([a-z]+)\}", lambda part: f"(?:{data['parts'][part[1]]})", pattern), re.I | re.M)

    return [Want(compiled(one["asked"]), compiled(one["given"]), one.get("name")) for one in data["wants"].values()]


def wants_of(question: str) -> tuple[Want, ...]:
    return tuple(want for want in _kinds() if want.asked.search(question))
