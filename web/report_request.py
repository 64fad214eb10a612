"""Turns a people report's form fields or URL parameters into the tool's arguments."""

from collections.abc import Mapping
from typing import Any

_DIMENSIONS = ("department", "office")
FIELDS = ("start", "end", *_DIMENSIONS, "leader")


def report_arguments(chosen: Mapping[str, str]) -> dict[str, Any]:
    plain = {name: chosen[name] for name in FIELDS if name not in _DIMENSIONS and chosen.get(name)}
    return plain | {"filters": {name: [chosen[name]] for name in _DIMENSIONS if chosen.get(name)}}
