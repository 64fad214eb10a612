"""Countries, by their own name or by a place in them."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

from core.datafile import load_yaml
from core.links import Link
from core.text.spelling import Respeller
from core.text.words import Word, split_words
from mcp_server.rules.countries import country_names
from mcp_server.understanding.mentions.phrases import link_of
from mcp_server.understanding.mentions.terms import OF_REQUESTS

_DATA = load_yaml(Path(__file__).with_name("places.yaml"))
_BEFORE_A_PLACE = {"in", "from", "to", "of", "at", "visit", "visiting", "near", "around", "outside"}
_LONGEST_NAME = 4


@cache
def _countries_by_place() -> dict[str, str]:
    names = {name: code for code, known in country_names().items() for name in known if len(name) > 2}
    names |= {place: code for code, places in _DATA["places"].items() for place in places.split(", ")}
    return {" ".join(word.plain for word in split_words(name)): code for name, code in names.items()}


@cache
def _speller() -> Respeller:
    return Respeller(_countries_by_place(), OF_REQUESTS)


def link_countries(question: str, words: Sequence[Word]) -> list[Link]:
    known, plain = _countries_by_place(), [word.plain for word in words]
    links, position = [], 0
    while position < len(words):
        owns = plain[position + 1 : position + 2] == ["s"]  # "in Sofia's balance" is not in Bulgaria
        placed = position > 0 and plain[position - 1] in _BEFORE_A_PLACE and not owns
        may_be_a_verb = placed and plain[position - 1] == "to" and question[words[position].start].islower()
        for length in range(min(_LONGEST_NAME, len(words) - position), 0, -1):
            name = " ".join(plain[position : position + length])
            if length == 1 and placed and name not in known and not may_be_a_verb:
                name = _speller().word(name)
            if name in known and (placed or name not in _DATA["ambiguous"]):
                links.append(link_of("country", known[name], question, words[position : position + length]))
                position += length - 1
                break
        position += 1
    return links
