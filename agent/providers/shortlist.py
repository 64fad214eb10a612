"""Picks the few tools that a question is likely to need, and shortens their schemas to save tokens."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from agent.providers.messages import Offer
from agent.providers.plan import Plan
from agent.turn import ToolSpec, Turn
from core.datafile import load_yaml

TOOLS = load_yaml(Path(__file__).with_name("tools.yaml"))
MORE_TOOLS = "more_tools"
MOST_TOOLS = 7
_KEPT_IN_A_SCHEMA = ("type", "description", "enum", "required")


def usable(turn: Turn) -> dict[str, ToolSpec]:
    withheld = set(TOOLS["only_for_those_allowed"]) - set(turn.links.caller.data_classes)
    return {spec.name: spec for spec in turn.tools if spec.needs not in withheld}


def signalled(plan: Plan) -> list[str]:
    """The tools that the user's own words point to, the planner's choice first."""
    return [call.name for call in plan.calls] + [tool for part in plan.reading.parts for tool in part.tools]


def shortlist(turn: Turn, plan: Plan) -> list[str]:
    caller, specs = turn.links.caller, usable(turn)
    names = [*TOOLS["always"], *signalled(plan)]
    if not caller.has_people:
        return [name for name in dict.fromkeys(names) if name in specs]
    planned = {call.name for call in plan.calls} - set(TOOLS["always"])
    if not planned:
        last_used = [step.name for step in turn.history[-1].answer.trace.steps] if turn.history else []
        names += last_used
        if set(names) & set(specs) <= set(TOOLS["always"]) or "get_metric" in names:
            names += [name for needed in caller.data_classes for name in TOOLS["otherwise"].get(needed, [])]
    return [name for name in with_companions(names) if name in specs][:MOST_TOOLS]


def with_companions(names: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(each for name in names for each in [name, *TOOLS["companions"].get(name, [])]))


def offers(turn: Turn, names: Sequence[str]) -> tuple[Offer, ...]:
    specs = usable(turn)
    offered = [Offer(name, spec.description, _slim(spec.parameters)) for name, spec in specs.items() if name in names]
    if others := [name for name in specs if name not in names]:
        wanted = {"names": {"type": "array", "items": {"type": "string"}}}
        description = f"Make other tools available: {', '.join(others)}."
        offered.append(Offer(MORE_TOOLS, description, {"type": "object", "properties": wanted, "required": ["names"]}))
    return tuple(offered)


def _slim(schema: dict[str, Any]) -> dict[str, Any]:
    """The schema without titles, defaults, limits or nulls. The server checks the arguments in full."""
    choices = [choice for choice in schema.get("anyOf", []) if choice.get("type") != "null"]
    if len(choices) == 1:
        schema = choices[0] | schema
    slim = {key: schema[key] for key in _KEPT_IN_A_SCHEMA if key in schema}
    if schema.get("format") == "date":
        slim["description"] = f"{slim.get('description', '')} YYYY-MM-DD".strip()
    if "properties" in schema:
        slim["properties"] = {name: _slim(field) for name, field in schema["properties"].items()}
    return slim | {key: _slim(schema[key]) for key in ("items", "additionalProperties") if schema.get(key)}
