"""Everything that one question mentions."""

from core.links import Link, Span
from core.text.words import STOP, split_words
from mcp_server.call import Call
from mcp_server.linking.cues import CHATTER, link_benefits, link_cues
from mcp_server.linking.people import link_people
from mcp_server.linking.places import link_countries
from mcp_server.linking.words import is_placed
from mcp_server.linking.workforce import link_workforce

_NOT_A_PERSON = ("country", "benefit", "group", "metric")
_EXPLAINS_A_REQUEST = ("person", "country", "benefit", "cue", "group")


def link_all(call: Call, question: str) -> tuple[list[Link], list[Span]]:
    """The links, and the words that mean nothing in a request about a person."""
    words = split_words(question)
    things = link_countries(question, words) + link_workforce(call, question, words)
    things += link_benefits(question, words, _benefit_names(call))
    people = link_people(call, question, words, [link for link in things if link.kind in _NOT_A_PERSON])
    links = people + [link for link in things + link_cues(question, words) if not _is_part_of_a_name(link, people)]
    placing = [link for link in links if link.kind in _EXPLAINS_A_REQUEST]
    unplaced = [w for w in words if w.plain not in CHATTER and w.plain != STOP and not is_placed(w, placing)]
    return links, [Span(text=question[word.start : word.end], start=word.start, end=word.end) for word in unplaced]


def _benefit_names(call: Call) -> dict[str, list[str]]:
    if call.company.warehouse_if_any() is None:
        return {}
    from mcp_server.rules import benefit_names

    return benefit_names(call.company.workspace)


def _is_part_of_a_name(link: Link, people: list[Link]) -> bool:
    return any(person.start <= link.start and link.end <= person.end for person in people)
