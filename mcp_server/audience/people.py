"""Finding the other people whose policy a question asks about, such as a named report or "my team"."""

import re
from dataclasses import dataclass

from core.text.words import split_words
from mcp_server.call import Call
from mcp_server.records.people import Person
from mcp_server.understanding.mentions.people import link_people
from mcp_server.understanding.mentions.places import link_countries

_SURE = 0.9  # the lowest link score at which a word counts as a name
_ONESELF = re.compile(r"\b(i|myself)\b|^\W*((and|or|what about|how about|for)\s+)+me\b", re.IGNORECASE)
_REPORTS = re.compile(
    r"\b((one|any|some|each|all) of |someone (in|on) )?my (direct )?(reports?|team( members?)?|staff|employees?)\b",
    re.IGNORECASE,
)
_MOST_REPORTS = 50


@dataclass(frozen=True)
class Meant:
    """The people asked about. Each group is one person, or several candidates if the reference is ambiguous."""

    groups: tuple[tuple[Person, ...], ...] = ()
    with_asker: bool = False


def people_meant(call: Call, query: str, previous: str) -> Meant:
    """The other people whom the question, or else the previous one, asks about.

    If the asker also mentions themselves, others count only if the asker may see their records.
    """
    for text in (query, previous):
        groups = tuple(dict.fromkeys(group for group, _ in _mentions(call, text)))
        if not _ONESELF.search(text):
            if groups:
                return Meant(groups)
        else:
            managed = tuple(group for group in groups if call.rights.may_see("record", group[0]))
            return Meant(managed, with_asker=bool(managed))
    return Meant()


def without_people(call: Call, text: str, meant: Meant) -> str:
    """Replace the people mentioned with "they", so that search does not look for their names in the policies."""
    for _, (start, end) in (
        sorted(_mentions(call, text), key=lambda found: found[1], reverse=True) if meant.groups else ()
    ):
        text = text[:start] + "they" + re.sub(r"^['’]s\b", "", text[end:])
    return text


def _mentions(call: Call, text: str) -> list[tuple[tuple[Person, ...], tuple[int, int]]]:
    people, words = call.company.people_if_any(), split_words(text)
    if people is None or not words:
        return []
    found = [
        (tuple(call.in_the_directory(link.detail.get("ids", []))), (link.start, link.end))
        for link in link_people(call, text, words, link_countries(text, words))
        if link.score >= _SURE
    ]
    if call.caller.person and (theirs := _REPORTS.search(text)):
        ids = list(people.report_ids(call.caller.person.id, call.today)[:_MOST_REPORTS])
        reports = next((group for group, _ in found if group), None) or tuple(call.in_the_directory(ids))
        found.append((reports, theirs.span()))
    return [(group, span) for group, span in found if group and group != (call.caller.person,)]
