"""The wording of requests, from cues.yaml."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path

from core.datafile import load_yaml
from core.links import Link
from core.text.spelling import respell
from core.text.words import Word, split_words
from mcp_server.linking.words import Phrases

_DATA = load_yaml(Path(__file__).with_name("cues.yaml"))
CHATTER = frozenset(_DATA["chatter"].split())
CUES = Phrases(_DATA["parts"] | _DATA["cues"])
_KNOWN = sorted(CUES.vocabulary | CHATTER)


@lru_cache(4096)
def _respelt(word: str) -> str:
    if word in CUES.vocabulary or word in CHATTER:
        return word
    stuttered = len(word) > 3 and word[-1] == word[-2] and word[:-1] in CUES.vocabulary
    return word[:-1] if stuttered else respell(word, _KNOWN)


def respelt(words: Sequence[Word]) -> list[Word]:
    return [replace(word, plain=_respelt(word.plain)) for word in words]


def link_of(kind: str, value: str, question: str, matched: Sequence[Word], label: str = "") -> Link:
    start, end = matched[0].start, matched[-1].end
    link = Link(kind=kind, text=question[start:end], start=start, end=end, value=value, label=label)
    if len(matched) > 1:
        link.detail["words"] = [word.start for word in matched]  # a phrase may have skipped some
    return link


def link_cues(question: str, words: Sequence[Word]) -> list[Link]:
    links = [link_of("cue", name, question, matched) for name, matched in CUES.find(respelt(words), _DATA["cues"])]
    return [link for link in links if not any(_is_overruled(link, other) for other in links)]


def _is_overruled(link: Link, other: Link) -> bool:
    return other.value in _DATA["not_inside"].get(link.value, ()) and _is_inside(link, other)


def link_benefits(question: str, words: Sequence[Word], names: Mapping[str, Sequence[str]]) -> list[Link]:
    phrases = _benefit_phrases(tuple((key, tuple(synonyms)) for key, synonyms in names.items()))
    vocabulary = sorted(phrases.vocabulary)
    spelt = [replace(word, plain=respell(word.plain, vocabulary)) for word in words]
    found = [link_of("benefit", key, question, matched) for key, matched in phrases.find(spelt)]
    return [link for link in found if not any(_is_inside(link, other) or _runs_into(other, link) for other in found)]


@cache
def _benefit_phrases(names: tuple[tuple[str, tuple[str, ...]], ...]) -> Phrases:
    def plain(name: str) -> str:
        return " ".join(word.plain for word in split_words(name))

    return Phrases({key: [plain(name) for name in (key, *synonyms) if plain(name)] for key, synonyms in names})


def _runs_into(first: Link, second: Link) -> bool:
    """As "long-term disability" does into "disability insurance"."""
    return first.start < second.start < first.end


def _is_inside(link: Link, other: Link) -> bool:
    return other.start <= link.start and link.end <= other.end and len(other.text) > len(link.text)
