"""Words that are the value of a slot, such as a kind of expense or of leave; and the company's benefits."""

from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path

from core.datafile import load_yaml
from core.links import Link
from core.loading import one_at_a_time
from core.text.words import STOP_WORDS, Word, split_words
from mcp_server.understanding.catalog import intents
from mcp_server.understanding.mentions.phrases import Phrases, link_of

_ORDINARY = load_yaml(Path(__file__).with_name("ordinary.yaml"))
OF_REQUESTS = STOP_WORDS.union(_ORDINARY["of_requests"].split())
OF_REPORTS = STOP_WORDS.union(_ORDINARY["of_reports"].split())


@one_at_a_time
@cache
def _terms() -> Phrases:
    """Named slot=value. An intent's `asked_by` and `beyond` are slots too."""
    shared = load_yaml(Path(__file__).with_name("terms.yaml"))
    own = {
        "asked_by": {name: intent.asked_by for name, intent in intents().items()},
        "beyond": {
            f"{name} {other}": words for name, each in intents().items() for other, words in each.beyond.items()
        },
    }
    slots = [slot for terms in (shared, own, *(i.terms for i in intents().values())) for slot in terms.items()]
    sets = {f"{slot}={value}": phrases for slot, values in slots for value, phrases in values.items() if phrases}
    return Phrases(sets, OF_REQUESTS)


def link_terms(text: str, words: Sequence[Word]) -> list[Link]:
    """A link's `label` is the slot. Of two values of one slot in the same words, the longer stands."""
    found = _terms().find(_terms().respelt(words))
    links = [link_of("term", name.partition("=")[2], text, matched, name.partition("=")[0]) for name, matched in found]
    rivals = [link for link in links if link.label != "asked_by"]  # one verb may order several things
    kept = [link for link in links if not any(o.label == link.label and _is_inside(link, o) for o in rivals)]
    return sorted(kept, key=lambda link: link.start)


def link_benefits(text: str, words: Sequence[Word], names: Mapping[str, Sequence[str]]) -> list[Link]:
    phrases = _benefit_phrases(tuple((key, tuple(synonyms)) for key, synonyms in names.items()))
    found = [link_of("benefit", key, text, matched) for key, matched in phrases.find(phrases.respelt(words))]
    return [link for link in found if not any(_is_inside(link, other) or _runs_into(other, link) for other in found)]


@cache
def _benefit_phrases(names: tuple[tuple[str, tuple[str, ...]], ...]) -> Phrases:
    def plain(name: str) -> str:
        return " ".join(word.plain for word in split_words(name))

    return Phrases({key: [plain(name) for name in (key, *synonyms) if plain(name)] for key, synonyms in names})


def _runs_into(first: Link, second: Link) -> bool:
    """Whether `second` starts inside `first`, as "disability insurance" does in "long-term disability"."""
    return first.start < second.start < first.end


def _is_inside(link: Link, other: Link) -> bool:
    return other.start <= link.start and link.end <= other.end and len(other.text) > len(link.text)
