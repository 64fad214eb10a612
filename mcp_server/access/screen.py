"""The screen on the question: what is never shown or done, whoever asks."""

import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from core.datafile import load_yaml
from core.links import Link
from core.text.words import Word, meets, split_words
from mcp_server.understanding.mentions.phrases import Phrases

SURE_OF_A_NAME = 0.7
_THOUSANDS = re.compile(r"(?!401k)\d{2,3}k")
_KINDS = ("always", "phrases", "unless")
_GROUP_OF_A_LEADER = {"team", "teams", "org", "organisation", "organization", "reports", "group", "tree", "department"}


@cache
def _screens() -> list[tuple[Phrases, str]]:
    data = load_yaml(Path(__file__).with_name("screen.yaml"))
    return [
        (Phrases(data["parts"] | {kind: each.get(kind, []) for kind in _KINDS}), each["intent"])
        for each in data["screens"]
    ]


def refusal_of(question: str, links: Sequence[Link]) -> str | None:
    """The name of the intent that is refused."""
    words = _with_people_as_someone(split_words(question), [link for link in links if _is_a_person(link)])
    for phrases, intent in _screens():
        found = {kind for kind, _ in phrases.find(phrases.respelt(words), _KINDS)}
        if "always" in found or found == {"phrases"}:
            return intent
    return None


def _is_a_person(link: Link) -> bool:
    """Whether the link names a person, and is not a lone word that merely happens to be somebody's name."""
    return link.kind == "person" and not (link.score < SURE_OF_A_NAME and link.detail.get("ids"))


def _with_people_as_someone(words: list[Word], people: list[Link]) -> list[Word]:
    masked: list[Word] = []
    for word in words:
        before = [earlier.plain for earlier in masked[-2:]]
        if meets(word, people):
            if before[-1:] != ["someone"]:
                masked.append(Word("someone", word.start, word.end))
        elif _THOUSANDS.fullmatch(word.plain):
            masked.append(Word("thousands", word.start, word.end))
        elif word.plain == "someone":  # nobody in particular
            masked.append(Word("anyone", word.start, word.end))
        elif word.plain in _GROUP_OF_A_LEADER and before == ["someone", "s"]:
            masked[-2:] = [word]
        else:
            masked.append(word)
    return masked
