"""The metrics, groups and breakdowns that a question mentions."""

from collections.abc import Sequence

from core.links import Link
from mcp_server.call import Call
from mcp_server.linking.words import Word


def link_workforce(call: Call, question: str, words: Sequence[Word]) -> list[Link]:
    return []
