"""Changing rules in rules.yaml, so that the rest of it and all its comments stay."""

import io
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import yaml
from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.error import YAMLError
from ruamel.yaml.scalarstring import DoubleQuotedScalarString

from core.datafile import load_yaml
from core.encoding import decode_text
from core.errors import UserError
from mcp_server.rules.rulebook import content_of

_HEADER = "# The figures of the policies, each with its clause and its words. Change them here or on the Rules page.\n"
_LOOSE_COMMENTS = "# Comments from rules that were changed or removed:"


class RulesFile:
    def __init__(self, path: Path) -> None:
        content = content_of(path)
        self._text = _HEADER if content is None else decode_text(content).replace("\r\n", "\n")
        self._newline = "\r\n" if content and b"\r\n" in content else "\n"
        written = None if content is None else load_yaml(path)
        if not isinstance(written, dict | None):
            raise UserError(f"{path.name} must hold sections such as `time_off:`.")
        self._yaml = YAML()
        self._yaml.preserve_quotes, self._yaml.width = True, 4096
        self._yaml.indent(mapping=2, sequence=4, offset=2)
        try:
            self._root = self._yaml.load(self._text if written else f"{self._text.rstrip()}\nformat: 1\n")
        except YAMLError as error:
            raise UserError(f"{path.name} cannot be changed from here: {' '.join(str(error).split())}") from error

    def get(self, path: Sequence[str]) -> Any:
        """The value at this path as plain dicts and lists, or None if it is missing."""
        return _plain(self._node(path))

    def put(self, path: Sequence[str], value: object, wording: int = 0) -> None:
        parent = self._editable(path[:-1])
        key = _key_in(parent, path[-1])
        if isinstance(value, Mapping) and isinstance(parent.get(key), list) and wording < len(parent[key]):
            parent, key = self._editable(path), wording
            _update(parent, key, parent[key], value)
        else:
            _update(parent, key, parent.get(key), value)

    def remove(self, path: Sequence[str], wording: int | None = None) -> None:
        node = self._node(path)
        if wording is not None and isinstance(node, list) and len(node) > 1:
            del self._editable(path)[wording]
        elif node is not None:
            parent = self._editable(path[:-1])
            del parent[_key_in(parent, path[-1])]

    def text(self) -> str:
        out = io.StringIO()
        self._yaml.dump(self._root, out)
        # ruamel.yaml attaches a comment to the value before it and deletes both together, so append any that were lost.
        lost = Counter(_comments(self._text)) - Counter(_comments(out.getvalue()))
        rescued = "\n".join(["", _LOOSE_COMMENTS, *lost.elements(), ""]) if lost else ""
        return (out.getvalue() + rescued).replace("\n", self._newline)

    def _node(self, path: Sequence[str]) -> Any:
        node = self._root
        for key in path:
            node = next((node[each] for each in node if str(each) == key), None) if isinstance(node, dict) else None
        return node

    def _editable(self, path: Sequence[str]) -> Any:
        """The node at this path, ready to edit: made if it is missing, and copied if an alias shares it."""
        node = self._root
        for step in path:
            key = _key_in(node, step)
            child = node.get(key)
            if not isinstance(child, dict | list):
                node[key] = CommentedMap()
            elif _is_shared(child) or key not in dict(node.non_merged_items()):
                node[key] = _styled(_plain(child))
            node = node[key]
            if not node:
                node.fa.set_block_style()
        return node


def _key_in(node: Mapping[Any, Any], name: str) -> Any:
    written = [key for key in node if str(key) == name]
    return written[0] if written else _styled(name)


def _is_shared(node: Any) -> bool:
    return bool(node.anchor.value)


def _update(parent: Any, key: Any, old: Any, new: object) -> None:
    """Set `parent[key]` to `new`. A mapping is updated key by key, to keep the comments attached to its keys."""
    if _plain(old) == new:
        return
    if not (isinstance(old, CommentedMap) and isinstance(new, Mapping)) or _is_shared(old) or old.merge:
        parent[key] = _styled(new)
        return
    for name in [name for name in old if name not in new]:
        del old[name]
    for name, value in new.items():
        _update(old, name, old.get(name), value)


def _styled(value: object, in_a_list: bool = False) -> Any:
    if isinstance(value, Mapping):
        styled: Any = CommentedMap((_styled(key), _styled(each)) for key, each in value.items())
        is_short = in_a_list
    elif isinstance(value, list):
        styled = CommentedSeq(_styled(each, in_a_list=True) for each in value)
        is_short = not any(isinstance(each, Mapping) for each in value) and len(str(value)) < 90
    else:
        # The rules are read as YAML 1.1, in which words such as "no" and 12:30 are not text.
        is_safe = not isinstance(value, str) or (
            re.fullmatch(r"[A-Za-z][\w #.-]*", value) and yaml.safe_load(value) == value
        )
        return value if is_safe else DoubleQuotedScalarString(str(value))
    if is_short:
        styled.fa.set_flow_style()
    return styled


def _plain(node: Any) -> Any:
    if isinstance(node, dict):
        return {str(key): _plain(value) for key, value in node.items()}
    if isinstance(node, list):
        return [_plain(each) for each in node]
    return next((sort(node) for sort in (bool, int, float, str) if isinstance(node, sort)), node)


def _comments(text: str) -> Iterator[str]:
    """Yield the comments of a YAML text, found in the gaps between its tokens."""
    end = 0
    for token in yaml.scan(text, yaml.SafeLoader):
        yield from (each.rstrip() for each in re.findall("#.*", text[end : token.start_mark.index]))
        end = max(end, token.end_mark.index)
