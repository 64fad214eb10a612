"""What happened when a case was asked, and ways to read it."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from core.answer import Answer, Step
from core.text.words import plain_words

_NUMBER = re.compile(r"\d+(?:,\d{3})*(?:\.\d+)?")


@dataclass(frozen=True)
class Observed:
    answer: Answer
    clauses: Mapping[str, str] = field(default_factory=dict)  # the full text of each cited clause that exists
    twin: Answer | None = None  # the answer to the case's `same_as` question
    changed_tables: tuple[str, ...] = ()

    @property
    def calls(self) -> list[Step]:
        """The tool calls made, apart from `link_question`, which runs for every question."""
        return [step for step in self.answer.trace.steps if step.kind == "tool" and step.name != "link_question"]

    @property
    def results(self) -> list[dict[str, Any]]:
        return [step.result for step in self.answer.trace.steps if step.kind == "tool" and step.result]


def holds(text: str, phrase: str) -> bool:
    """Whether `text` contains `phrase` as whole words, ignoring case, punctuation and Markdown."""
    return _words(phrase) in _words(text)


def _words(text: str) -> str:
    return "".join(f" {word}" for word in plain_words(text)) + " "


def numbers_in(text: str) -> set[float]:
    return {float(found.replace(",", "")) for found in _NUMBER.findall(text)}


def readable(item: Any) -> Iterator[str]:
    """Yield each value in a JSON structure as text, except timings and random ids, which could match by chance."""
    if isinstance(item, dict):
        for key, value in item.items():
            if not (key.endswith("_ms") or (key.endswith("id") and re.fullmatch(r"[\w-]{16,}", str(value)))):
                yield from readable(value)
    elif isinstance(item, list):
        for value in item:
            yield from readable(value)
    elif item is not None:
        yield str(item)
