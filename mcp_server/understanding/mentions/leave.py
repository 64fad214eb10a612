"""The company's own kinds of leave, by the names that its rules and balances give them."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from core.links import Link
from core.text.words import Word, meets, split_words
from mcp_server.records.absences import MAIN
from mcp_server.rules.leave_names import COMMON_KINDS, telling_words
from mcp_server.understanding.mentions.phrases import Phrases, link_of
from mcp_server.understanding.mentions.terms import OF_REQUESTS

SLOT = "leave_kind"
_MEASURED = "leave|leaves|day|days|time|hours|balance|allowance|entitlement|pto"
_ORDINARY = {name for names in COMMON_KINDS.values() for name in names} | {"holiday", "holidays", "annual", "earned"}


def with_own_kinds(terms: list[Link], text: str, words: Sequence[Word], names: Mapping[str, list[str]]) -> list[Link]:
    """The term links, with links for the company's own kinds of leave added.

    `detail["key"]` is the kind that a link names. With `detail["bare"]` it may be only a word: "I was sick".
    """
    phrases, stems = _phrases(tuple((key, tuple(each)) for key, each in names.items()))
    spelt, links = phrases.respelt(words), []
    for key, matched in phrases.find(spelt):
        links.append(link_of("term", "paid" if key == MAIN else "other", text, matched, SLOT))
        links[-1].detail["key"] = key
    for term in (term for term in terms if term.label == SLOT):
        stem = " ".join(telling_words(" ".join(word.plain for word in spelt if term.start <= word.start < term.end)))
        if term.value == "paid":
            term.detail["key"] = MAIN
        elif term.value == "other" and stem in stems:
            term.detail |= {"key": stems[stem], "bare": term.text.isalpha()}
        links.append(term)
    kept: list[Link] = []
    for link in sorted(links, key=lambda link: link.start - link.end):
        if not meets(link, kept):
            kept.append(link)
    return sorted([term for term in terms if term.label != SLOT] + kept, key=lambda link: link.start)


@lru_cache(8)
def _phrases(names: tuple[tuple[str, tuple[str, ...]], ...]) -> tuple[Phrases, dict[str, str]]:
    """The phrases that name each kind of leave, and a map from stem to kind.

    A word with everyday uses, such as "personal", names a kind only before one such as "days".
    """
    sets: dict[str, list[str]] = {}
    stems: dict[str, str] = {}
    for key, synonyms in names:
        for name in synonyms if key != "floating" else ():  # floating holidays have a slot of their own
            whole, stem = " ".join(word.plain for word in split_words(name)), " ".join(telling_words(name))
            if stem and stems.setdefault(stem, key) == key:
                is_a_name = whole != stem or whole not in _ORDINARY
                sets.setdefault(key, []).extend([f"{stem} {_MEASURED}", *[whole] * is_a_name])
    return Phrases(sets, OF_REQUESTS), stems
