"""Forms generated from the rules schema, and the conversion of typed text back to rule values."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cache
from pathlib import Path
from typing import Annotated, Any, Literal, get_args, get_origin

from core.datafile import load_yaml
from core.errors import UserError
from core.text.numbers import number_of
from mcp_server.proposals.drafts import ROWS, RuleDraft
from mcp_server.rules.rule_entry import Dated, Rule, RuleEntry
from mcp_server.rules.schema import Sections

NAMES = load_yaml(Path(__file__).with_name("forms.yaml"))
Kind = Literal["number", "date", "yes-no", "choice", "list", "text"]


@dataclass(frozen=True)
class Input:
    name: str
    kind: Kind
    choices: tuple[str, ...] = ()
    required: bool = False

    def value_of(self, typed: str) -> object:
        try:
            if self.kind == "number":
                return _number(typed)
            if self.kind == "date":
                return date.fromisoformat(typed)
        except (ValueError, OverflowError):
            raise UserError(f"“{field_label(self.name)}” must be a {self.kind}, and “{typed[:40]}” is none.") from None
        if self.kind == "yes-no":
            return typed.casefold() in ("yes", "true")
        if self.kind == "list" and typed.casefold() not in self.choices:
            items = [each.strip() for each in re.split("\n" if self.name == "quote" else "[,;\n]", typed)]
            items = list(filter(None, items))
            return items[0] if self.name == "quote" and len(items) == 1 else items
        return typed.casefold() if typed.casefold() in self.choices else typed


@dataclass(frozen=True)
class Form:
    model: type[Rule]
    inputs: tuple[Input, ...]
    rows_name: str | None
    row_inputs: tuple[Input, ...]
    owner_inputs: tuple[Input, ...]

    def values(self, draft: RuleDraft) -> dict[str, Any]:
        """The draft's typed values, in the order of rules.yaml: figures, then clause and quote, then rows."""
        values = _values(self.inputs, draft.fields)
        rows = list(filter(None, (_values(self.row_inputs, row) for row in draft.rows)))
        binding = {name: values.pop(name) for name in ("clause", "quote") if name in values}
        return values | binding | ({self.rows_name: rows} if self.rows_name and rows else {})

    def owner_values(self, draft: RuleDraft) -> dict[str, Any]:
        return _values(self.owner_inputs, draft.owner)


def form_at(path: Sequence[str]) -> Form:
    owners: list[type[RuleEntry]] = []
    node: Any = Sections
    for key in path:
        if get_origin(node) is dict:
            node = _unwrapped(get_args(node)[1])
        elif isinstance(node, type) and issubclass(node, RuleEntry) and key in node.model_fields:
            owners.append(node)
            node = _unwrapped(node.model_fields[key].annotation)
        else:
            node = None
    if not (isinstance(node, type) and issubclass(node, Rule)):
        raise UserError(f"There is no such rule as “{' '.join(path)}”.")
    return _form(node, tuple(owners), path[-1] == "allowance")


def owner_path(path: Sequence[str], field: str) -> Sequence[str]:
    """The path in rules.yaml of the section that holds this field of `RuleDraft.owner`."""
    return path[:1] if field == "currency" else path[: -2 if path[-2:-1] == ["blackouts"] else -1]


def rule_names(model: type[RuleEntry]) -> list[str]:
    inner = {name: _unwrapped(field.annotation) for name, field in model.model_fields.items()}
    return [name for name, each in inner.items() if isinstance(each, type) and issubclass(each, Rule)]


def field_label(name: str) -> str:
    return str(NAMES["fields"].get(name) or spoken(name))


def rule_label(path: Sequence[str]) -> str:
    if "blackouts" in path[-2:-1]:
        return f"Blackout: {path[-1]}"
    name = path[0] if path[0] == "calendars" else path[-1]
    return str(NAMES["rules"].get(name) or spoken(name))


def subject_label(draft: RuleDraft) -> str:
    path = draft.path
    if path[0] == "calendars" or (len(path) == 2 and path[0] != "leave_kinds") or path[0] == "time_off":
        return str(NAMES["sections"].get(path[0]) or spoken(path[0]))
    name = draft.owner.get("label") or path[2 if path[0] == "expenses" else 1].replace("_", " ")
    name = name[:1].upper() + name[1:]
    return name if path[0] in ("leave_kinds", "benefits") else f"{NAMES['sections'].get(path[0])}: {name}"


def spoken(name: str) -> str:
    return re.sub("[_-]", " ", name).capitalize()


def _unwrapped(annotation: Any) -> Any:
    """Unwrap an annotation: `X | None` and `Dated[X]` both give X."""
    if type(None) in get_args(annotation):
        annotation = get_args(annotation)[0]
    if isinstance(annotation, type) and issubclass(annotation, Dated):
        return get_args(annotation.model_fields["root"].annotation)[0]
    return annotation


@cache
def _form(model: type[Rule], owners: tuple[type[RuleEntry], ...], is_allowance: bool) -> Form:
    rows_name = next((name for name in ROWS if name in model.model_fields), None)
    row_model = get_args(model.model_fields[rows_name].annotation)[0] if rows_name else None
    shown = NAMES["owner_fields"]["allowance" if is_allowance else "other"]
    of_owners = {name: _input(owner, name) for owner in owners for name in shown if name in owner.model_fields}
    return Form(model, _inputs(model), rows_name, _inputs(row_model) if row_model else (), tuple(of_owners.values()))


def _inputs(model: type[RuleEntry]) -> tuple[Input, ...]:
    names = [name for name, field in model.model_fields.items() if not field.exclude and name not in ROWS]
    return tuple(_input(model, name) for name in sorted(names, key=lambda name: name in ("since", "waived_by")))


def _input(model: type[RuleEntry], name: str) -> Input:
    field = model.model_fields[name]
    parts = list(_parts(field.annotation))
    choices = tuple(part for part in parts if isinstance(part, str))
    kinds: list[tuple[Kind, bool]] = [
        ("list", list in parts or tuple in parts),
        ("choice", bool(choices)),
        ("yes-no", bool in parts),
        ("number", int in parts or float in parts),
        ("date", date in parts),
        ("text", True),
    ]
    return Input(field.alias or name, next(kind for kind, fits in kinds if fits), choices, field.is_required())


def _parts(annotation: Any) -> Iterator[Any]:
    yield get_origin(annotation) or annotation
    for each in get_args(annotation)[: 1 if get_origin(annotation) is Annotated else None]:
        yield from _parts(each)


def _values(inputs: Sequence[Input], typed: Mapping[str, str]) -> dict[str, Any]:
    return {each.name: each.value_of(text) for each in inputs if (text := typed.get(each.name, "").strip())}


def _number(typed: str) -> float:
    if not re.fullmatch(r"\d[\d.,]*|\.\d+|[a-zA-Z][a-zA-Z -]*", typed):  # `number_of` would add up "5-7"
        raise ValueError(typed)
    value = number_of(typed)
    return int(value) if value.is_integer() else value
