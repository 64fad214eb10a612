"""The intents' examples as the server sees them in the demo: with their mentions found, and their marks as roles."""

import hashlib
import re
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory

from core.identity import Identity
from core.workspace import Workspace
from corpus.demo import ensure_demo
from mcp_server.access.caller import resolve_caller
from mcp_server.access.rights import Rights
from mcp_server.call import Call
from mcp_server.company import Company
from mcp_server.tools.session import caller_info
from mcp_server.understanding import features
from mcp_server.understanding.catalog import FOLDER, FOLLOW_UP, examples, intents
from mcp_server.understanding.mentions.finding import message_of
from mcp_server.understanding.message import Message
from mcp_server.understanding.roles import ASKED

_SAMPLED = 12
_MARK = re.compile(r"\{(?P<aside>[^{}]*)\}|\[(?P<words>[^\[\]]*)\]\((?P<role>\w+)\)")


@dataclass(frozen=True)
class Example:
    message: Message
    intent: str
    measure: str  # of a question about one figure, or the subject of a list; else empty
    marks: list[tuple[int, int, str]]

    @cached_property
    def features(self) -> tuple[set[str], ...]:
        return features.of_message(self.message)

    @cached_property
    def tokens(self) -> list[tuple[set[str], str]]:
        """Each token's features and role. Only an intent that takes facts has its examples marked."""
        intent = intents()[self.intent]
        if not (intent.takes or intent.between or intent.name == FOLLOW_UP):
            return []
        roles = [
            next((role for start, end, role in self.marks if start < token.end and token.start < end), ASKED)
            for token in self.message.tokens
        ]
        return list(zip(features.of_tokens(self.message, self.intent), roles, strict=True))


@contextmanager
def in_the_demo() -> Iterator[Call]:
    with TemporaryDirectory() as scratch:
        company = Company(replace(Workspace.open(ensure_demo()), throwaway_state=Path(scratch, "state.sqlite")))
        with closing(company.state):
            today = company.workspace.today()
            caller = resolve_caller(company, Identity(who="manager"), today)
            yield Call(company, Rights(caller, company.people(), today), today, "")


def read_examples(call: Call, every: int = 1) -> list[Example]:
    caller, found = caller_info(call), []
    for line, intent in list(dict.fromkeys(examples()))[::every]:
        line, _, measure = line.partition(" ==> ")
        text, marks = unmarked(line)
        found.append(Example(message_of(call, caller, text), intents()[intent].name, measure, marks))
    return found


def unmarked(line: str) -> tuple[str, list[tuple[int, int, str]]]:
    text, marks, done = "", [], 0
    for mark in _MARK.finditer(line):
        text += line[done : mark.start()]
        words = unmarked(mark["aside"] or mark["words"] or "")[0]
        marks.append((len(text), len(text) + len(words), mark["role"] or "aside"))
        text, done = text + words, mark.end()
    return text + line[done:], marks


def conversations() -> list[list[list[str]]]:
    """Each one's turns, as a label and a message."""
    found = (each.splitlines() for text in _texts("conversations") for each in text.split("\n\n"))
    return [[line.split(" | ", 1) for line in lines] for lines in found]


def divided() -> list[str]:
    return [line for text in _texts("divided") for line in text.splitlines()]


def _texts(folder: str) -> list[str]:
    return [path.read_text(encoding="utf-8") for path in sorted(FOLDER.with_name(folder).glob("*.txt"))]


def fingerprint(call: Call) -> str:
    """A hash of every example and of a sample's features: it changes with a mention's vocabulary or a feature."""
    digest = hashlib.sha256(repr([*examples(), *conversations(), *divided()]).encode())
    for example in read_examples(call, _SAMPLED):
        groups = [*example.features, *(seen | {role} for seen, role in example.tokens)]
        digest.update(repr([sorted(group) for group in groups]).encode())
    return digest.hexdigest()
