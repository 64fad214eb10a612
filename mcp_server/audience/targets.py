"""Whom a question is about: a person, or the places that it names."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from core.audience import Audience, name_key
from core.errors import UserError
from core.text.words import split_words
from mcp_server.audience.wording import applies_to
from mcp_server.call import Call
from mcp_server.records.people import Person
from mcp_server.rules.answers.context import home_country
from mcp_server.understanding.mentions.places import link_countries
from rag.documents import Document

_JOURNEY = re.compile(r"\b(from|to|visit|visiting)\s+(the\s+)?$", re.IGNORECASE)
_LEAD_IN = re.compile(r"(\b(and|or|with|to|from|than|between|for|in|at|of|the|our)\s+|[,/&]\s*)*$", re.IGNORECASE)
_LEAD_OUT = re.compile(r"(['’]s)?(\s+(offices?|staff|employees|people|team)\b)?", re.IGNORECASE)
_COMPARING = re.compile(r"\b(compar\w+|versus|vs\b\.?|differ\w*)", re.IGNORECASE)
_US = re.compile(r"\bUS\b")  # in small letters it is a pronoun


@dataclass(frozen=True)
class Target:
    """A person or place to match against audiences. `facts` has its values for each limit; a missing key is unknown."""

    facts: dict[str, frozenset[str]]
    name: str = ""
    is_person: bool = False

    def is_in(self, audience: Audience | None) -> bool | None:
        """Whether the target is in the audience; None if that depends on a fact that is not known."""
        met = [
            not self.facts[limit].isdisjoint(map(name_key, values)) if limit in self.facts else None
            for limit, values in (audience.limits if audience else {}).items()
        ]
        return False if False in met else None if None in met else True


class Place(NamedTuple):
    country: str | None
    office: str | None
    start: int
    end: int


def group_target(call: Call, people: Sequence[Person]) -> Target:
    """A target with only the facts that all these people share."""
    first, *others = (person_target(call, person) for person in people)
    shared = {
        limit: values for limit, values in first.facts.items() if all(o.facts.get(limit) == values for o in others)
    }
    return Target(shared, "them") if others else first


def person_target(call: Call, person: Person | None) -> Target:
    if person is None:
        return Target({})
    facts = {
        "countries": country_if_known(call, person),
        "offices": person.office,
        "departments": person.department,
        # The type is not public, unlike the other facts.
        "types": person.employment_type if call.rights.may_see("record", person) else None,
    }
    name = "you" if person == call.caller.person else person.name
    return Target(
        {limit: frozenset({name_key(value)}) for limit, value in facts.items() if value}, name, is_person=True
    )


def country_if_known(call: Call, person: Person | None) -> str | None:
    try:
        return home_country(call, person) if person else None
    except UserError:  # a mistake in rules.yaml does not stop a search
        return None


def places_in(text: str, offices: dict[str, str | None]) -> list[Place]:
    """The countries and offices that a text names, in order.

    `offices` maps the company's offices to countries and takes precedence: its London may be in Ontario.
    """
    found = [
        Place(country, office, *named.span())
        for office, country in offices.items()
        for named in re.finditer(rf"(?<!\w){re.escape(office)}(?!\w)", text, re.IGNORECASE)
        # Offices such as "Remote" and "Austin" are also words or names, so require exact case and a lead-in such as
        # "in".
        if _countries(named[0]) or (named[0] == office and _LEAD_IN.search(text[: named.start()] or " ")[0])  # type: ignore[index]
    ]
    others = _countries(text) + [Place("US", None, *named.span()) for named in _US.finditer(text) if not text.isupper()]
    for place in others:
        if all(place.end <= other.start or other.end <= place.start for other in found):
            found.append(place)
    return sorted(found, key=lambda place: place.start)


def _countries(text: str) -> list[Place]:
    return [Place(link.value, None, link.start, link.end) for link in link_countries(text, split_words(text))]


def offices_of(call: Call, documents: Sequence[Document]) -> dict[str, str | None]:
    workspace = call.company.workspace
    named = {office for document in documents if document.audience for office in document.audience.offices}
    guessed = {office: next((place.country for place in _countries(f"in {office}")), None) for office in sorted(named)}
    return {
        **{name: code for name, code in guessed.items() if not workspace.country_of_office(name)},
        **workspace.offices,
    }


def place_targets(question: str, places: Sequence[Place], offices: dict[str, str | None]) -> list[Target]:
    """A target for each place named. Empty if the only place is a destination: the traveller's own policy applies."""
    if len(places) == 1 and is_a_journey(question, places[0]) and not compares(question):
        return []
    targets = {}
    for place in places:
        there = [place.office] if place.office else [name for name, code in offices.items() if code == place.country]
        facts = {"offices": frozenset(map(name_key, there))}
        facts |= {"countries": frozenset({name_key(place.country)})} if place.country else {}
        name = place.office or applies_to(Audience(countries=(place.country or "",))) or ""
        targets[name] = Target(facts, name)
    return list(targets.values())


def is_a_journey(text: str, place: Place) -> bool:
    return bool(_JOURNEY.search(text[: place.start]))


def compares(question: str) -> bool:
    return bool(_COMPARING.search(question))


def without_places(question: str, places: Sequence[Place]) -> str:
    """The question without its place names, since a country's policy need not name the country in each clause."""
    for place in reversed(places):
        before, after = question[: place.start], question[place.end :]
        question = f"{_LEAD_IN.sub('', before)} {_LEAD_OUT.sub('', after, count=1)}"
    return " ".join((_COMPARING.sub(" ", question) if places else question).split())
