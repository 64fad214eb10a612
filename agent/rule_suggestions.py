"""Having a language model read clauses for rules. The tool server verifies whatever it says."""

import json
import os
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

from agent.providers.batch_retries import complete_with_retries
from agent.providers.failures import ModelError
from agent.providers.messages import ModelRequest, TextMessage
from agent.providers.model import Model
from agent.providers.prompt import estimate_tokens
from agent.providers.settings import read_settings

MOST_SUGGESTIONS = 500
_AT_ONCE, _REQUEST_SECONDS = 6, 120.0


@dataclass
class Suggestions:
    found: list[dict[str, Any]] = field(default_factory=list)
    read: int = 0  # passages
    failures: list[str] = field(default_factory=list)

    def shortfall(self, total: int) -> str:
        return f"It read only {self.read} of {total} clauses. {' '.join(self.failures)}".strip() * (self.read < total)


def model_names() -> list[str]:
    return [setting.name for setting in read_settings(os.environ).models]


async def suggest_rules(instructions: str, passages: Sequence[str]) -> Suggestions:
    """Uses the first model until it cannot go on, and then the next."""
    result = Suggestions()
    for setting in read_settings(os.environ).models:
        if result.read == len(passages):
            break
        model = Model(replace(setting, timeout=max(setting.timeout, _REQUEST_SECONDS)))
        try:
            await model.prepare()
            while batch := list(passages[result.read : result.read + _AT_ONCE]):
                while len(batch) > 1 and estimate_tokens(_request(instructions, batch)) > model.budget.input_tokens:
                    batch.pop()
                result.found += _objects_in(await complete_with_retries(model, _request(instructions, batch)))
                result.read += len(batch)
        except ModelError as failure:
            result.failures.append(f"{setting.name}: {failure}")
        finally:
            await model.close()
    del result.found[MOST_SUGGESTIONS:]
    return result


def _request(instructions: str, batch: Sequence[str]) -> ModelRequest:
    return ModelRequest(instructions, (TextMessage("user", "\n\n".join(batch)),), ())


def _objects_in(reply: str) -> Iterator[dict[str, Any]]:
    """Yield the JSON objects in a reply, whether they come one a line, in a list or in a code fence."""
    end = 0
    for brace in re.finditer(r"\{", reply):
        if brace.start() >= end:
            with suppress(ValueError, RecursionError):
                found, end = json.JSONDecoder().raw_decode(reply, brace.start())
                yield found
