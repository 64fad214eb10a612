"""Reading the YAML files in which rules, metrics, synonyms and rights are kept."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import yaml

from core.encoding import decode_text
from core.errors import UserError

_LOADER = yaml.CSafeLoader if yaml.__with_libyaml__ else yaml.SafeLoader
_MERGE = "tag:yaml.org,2002:merge"


def load_yaml(path: Path) -> Any:
    try:
        loader = _LOADER(decode_text(path.read_bytes()))
        root = loader.get_single_node()
        if root is None:
            return None
        # Keys are compared as values, since `yes` and `true`, or `1` and `1.0`, are one key to Python.
        if fault := next(_repeated_keys(root, loader.construct_object, set()), None):
            raise UserError(f"In {path.name}, {fault}. Only the last would count: join them into one.")
        return loader.construct_document(root)
    except OSError as error:
        raise UserError(f"{path.name} cannot be read: {error.strerror}.") from error
    except (yaml.YAMLError, ValueError) as error:  # an impossible date is a ValueError
        raise UserError(f"{path.name} is not valid YAML: {' '.join(str(error).split())}") from error


def _repeated_keys(node: yaml.Node, value_of: Callable[[yaml.Node], Any], visited: set[int]) -> Iterator[str]:
    if isinstance(node, yaml.ScalarNode) or id(node) in visited:
        return
    visited.add(id(node))
    lines: dict[object, int] = {}
    for child in node.value:
        if isinstance(node, yaml.MappingNode):
            key, child = child
            if isinstance(key, yaml.ScalarNode) and key.tag != _MERGE:
                name, line = value_of(key), key.start_mark.line + 1
                if name in lines:
                    where = f"line {line}" if lines[name] == line else f"lines {lines[name]} and {line}"
                    yield f"`{key.value}` is written twice, on {where}"
                lines[name] = line
        yield from _repeated_keys(child, value_of, visited)
