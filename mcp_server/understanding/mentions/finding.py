"""Everything that one message names: people, places, benefits, metrics, groups, and the values of slots."""

from collections.abc import Collection

from core.links import Link
from core.text.words import split_words, within
from mcp_server.call import Call
from mcp_server.understanding.mentions.leave import with_own_kinds
from mcp_server.understanding.mentions.people import link_people
from mcp_server.understanding.mentions.places import link_countries
from mcp_server.understanding.mentions.terms import link_benefits, link_terms
from mcp_server.understanding.mentions.workforce import link_workforce

_NOT_A_PERSON = ("country", "benefit", "group", "metric")


def find_mentions(call: Call, text: str, in_talk: Collection[str] = ()) -> list[Link]:
    """`in_talk` are the ids of the people whom the conversation has been about."""
    words = split_words(text)
    things = link_countries(text, words) + link_workforce(call, text, words)
    things += link_benefits(text, words, _benefit_names(call))
    people = link_people(call, text, words, [link for link in things if link.kind in _NOT_A_PERSON], in_talk)
    # In "how many did Facilities take on", a name that nobody has is the department's.
    groups = [link for link in things if link.kind == "group"]
    people = [link for link in people if link.detail.get("ids") or not within(link, groups)]
    terms = with_own_kinds(link_terms(text, words), text, words, _leave_names(call))
    # "Duvet Days" and "Flexi Leave" only look like names.
    kinds = [link for link in terms if "key" in link.detail]
    people = [link for link in people if link.detail.get("ids") or not within(link, kinds)]
    return people + [link for link in things + terms if not within(link, people)]


def _benefit_names(call: Call) -> dict[str, list[str]]:
    if call.company.warehouse_if_any() is None:
        return {}
    from mcp_server.rules.rulebook import benefit_names

    return benefit_names(call.company.workspace)


def _leave_names(call: Call) -> dict[str, list[str]]:
    if call.company.warehouse_if_any() is None:
        return {}
    from mcp_server.rules.answers.leave import leave_kind_names

    return leave_kind_names(call)
