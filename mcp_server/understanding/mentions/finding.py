"""Everything that one message names: people, places, benefits, metrics, groups, and the values of slots."""

import re
from collections.abc import Collection

from core.links import CallerInfo, Link
from core.text.dates.periods import plain_text
from core.text.grammar import any_of
from core.text.words import split_words, within
from mcp_server.call import Call
from mcp_server.understanding.mentions.leave import with_own_kinds
from mcp_server.understanding.mentions.people import link_people, possessives
from mcp_server.understanding.mentions.places import link_countries
from mcp_server.understanding.mentions.terms import link_benefits, link_terms
from mcp_server.understanding.mentions.workforce import link_workforce
from mcp_server.understanding.message import Message

_NOT_A_PERSON = ("country", "benefit", "group", "metric")
_COURTEOUS = re.compile(rf"(?:\s*{any_of('greets')} ?[,.!:-]+ +)*(.*?)(?:(?<=\?) +{any_of('signs_off')}\W*)?", re.S)


def message_of(call: Call, caller: CallerInfo, text: str, in_talk: Collection[str] = ()) -> Message:
    """The message with its mentions. A greeting before it and thanks after it become spaces."""
    if (core := _COURTEOUS.fullmatch(plain_text(text))) and any(map(str.isalnum, core[1])):
        text = " " * core.start(1) + text[core.start(1) : core.end(1)]
    return Message(text, caller, find_mentions(call, text, in_talk))


def find_mentions(call: Call, text: str, in_talk: Collection[str] = ()) -> list[Link]:
    """`in_talk` are the ids of the people whom the conversation has been about."""
    words = split_words(text)
    words = split_words(text, found) if (found := possessives(call, text, words)) else words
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
