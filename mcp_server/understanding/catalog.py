"""The things that people ask, one file each in intents/. intents/README.md describes the fields."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ConfigDict

from core.datafile import load_yaml
from core.envelope import Status
from core.links import CallerInfo
from core.loading import one_at_a_time
from mcp_server.tools.registry import all_tools

FOLDER = Path(__file__).with_name("intents")
POLICY, FOLLOW_UP, WHY, FIGURES, LIST = "policy", "follow_up", "why", "figures", "people_list"
OFF_TOPIC = "off_topic"
_LEFT_BEHIND = (OFF_TOPIC, "other_language", "other_task")  # nothing follows these up
_HELD_WITHOUT_RECORDS = ("policy", "own_requests")
_EXAMPLES = ("examples", "counter_examples", "subjects")


class Intent(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    name: str
    label: str | None = None
    tool: str | None = None
    takes: list[str] = []
    fixed: dict[str, Any] = {}
    terms: dict[str, dict[str, list[str]]] = {}
    needs: list[str] = []
    asked_by: list[str] = []
    beyond: dict[str, list[str]] = {}
    sure_from: float = 0.0
    instead: str | None = POLICY
    covers: list[str] = []
    continues: list[str] = []
    after: dict[str, str] = {}
    compared: str | None = None
    wider: str | None = None
    or_policy: bool = False
    with_policy: bool = False
    between: list[str] = []
    reply: str | None = None
    refusal: str | None = None
    status: Status = "answered"
    offer: str | None = None

    @property
    def only_reads_a_record(self) -> bool:
        return bool(self.tool and self.takes[:1] == ["person"] and not all_tools()[self.tool].writes)

    @property
    def leaves_open(self) -> str | None:
        """The intent of the request that the conversation remembers after this one. Small talk leaves none."""
        if self.name in _LEFT_BEHIND:
            return POLICY
        return self.name if self.tool or self.status != "answered" else None


@one_at_a_time
@cache
def intents() -> dict[str, Intent]:
    return {
        name: Intent(name=name, **{key: value for key, value in written.items() if key not in _EXAMPLES})
        for name, written in _files()
    }


def can_work(intent: Intent, caller: CallerInfo) -> bool:
    """Whether the workspace holds what its tool works on."""
    return caller.has_people or intent.tool is None or all_tools()[intent.tool].needs in _HELD_WITHOUT_RECORDS


def is_open_to(intent: Intent, caller: CallerInfo) -> bool:
    return can_work(intent, caller) and (intent.tool is None or all_tools()[intent.tool].needs in caller.data_classes)


def examples() -> Iterator[tuple[str, str]]:
    """Each example with its marks, and the intent that it means."""
    for name, written in _files():
        for meant, lines in [(name, written["examples"]), *written.get("counter_examples", {}).items()]:
            yield from ((line, meant) for line in lines.splitlines())
        for subject, lines in written.get("subjects", {}).items():
            yield from ((f"{line} ==> {subject}", name) for line in lines.splitlines())


def _files() -> Iterator[tuple[str, dict[str, Any]]]:
    return ((path.stem, load_yaml(path)) for path in sorted(FOLDER.glob("*.yaml")))
