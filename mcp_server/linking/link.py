"""Everything that one question mentions."""

from core.links import Link, Span
from mcp_server.call import Call
from mcp_server.linking.cues import CHATTER, link_benefits, link_cues
from mcp_server.linking.people import link_people
from mcp_server.linking.places import link_countries
from mcp_server.linking.words import STOP, Word, overlaps, split_words
from mcp_server.linking.workforce import link_workforce


def link_all(call: Call, question: str) -> tuple[list[Link], list[Span]]:
    """The links, and the words that matched nothing."""
    words = split_words(question)
    things = link_countries(question, words) + link_workforce(call, question, words)
    people = link_people(call, question, words, things)
    things += link_benefits(question, words, _benefit_names(call)) + link_cues(question, words)
    links = people + [link for link in things if not _is_part_of_a_name(link, people)]
    unplaced = [word for word in words if word.plain not in CHATTER and word.plain != STOP and not _placed(word, links)]
    return links, [Span(text=question[word.start : word.end], start=word.start, end=word.end) for word in unplaced]


def _benefit_names(call: Call) -> dict[str, list[str]]:
    if call.company.warehouse_if_any() is None:
        return {}
    from mcp_server.rules import benefit_names

    return benefit_names(call.company.workspace)


def _is_part_of_a_name(link: Link, people: list[Link]) -> bool:
    return any(person.start <= link.start and link.end <= person.end for person in people)


def _placed(word: Word, links: list[Link]) -> bool:
    around = [link for link in links if overlaps(word.start, word.end, [link])]
    return any(word.start in link.detail.get("words", [word.start]) for link in around)
