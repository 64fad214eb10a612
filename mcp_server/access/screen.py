"""The screen on the question: what is never shown or done, whoever asks."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

from core.datafile import load_yaml
from core.links import Link
from mcp_server.linking.words import Phrases, Word, overlaps, respell, split_words
from mcp_server.stops import Refusal

_GROUP_OF_A_LEADER = {"team", "teams", "org", "organisation", "organization", "reports", "group", "tree", "department"}


@cache
def _screens() -> list[tuple[Phrases, list[str], str]]:
    data = load_yaml(Path(__file__).with_name("screen.yaml"))
    sets = [Phrases(data["parts"] | {"asks": each["phrases"], "unless": each["unless"]}) for each in data["screens"]]
    return [
        (phrases, sorted(phrases.vocabulary), each["answer"])
        for phrases, each in zip(sets, data["screens"], strict=True)
    ]


def screen(question: str, links: Sequence[Link]) -> None:
    words = _with_people_as_someone(split_words(question), [link for link in links if link.kind == "person"])
    for phrases, vocabulary, answer in _screens():
        spelt = [Word(respell(word.plain, vocabulary), word.start, word.end) for word in words]
        if any(phrases.find(spelt, ["asks"])) and not any(phrases.find(spelt, ["unless"])):
            raise Refusal(answer)


def _with_people_as_someone(words: list[Word], people: list[Link]) -> list[Word]:
    masked: list[Word] = []
    for word in words:
        before = [earlier.plain for earlier in masked[-2:]]
        if overlaps(word.start, word.end, people):
            if before[-1:] != ["someone"]:
                masked.append(Word("someone", word.start, word.end))
        elif word.plain == "someone":  # nobody in particular
            masked.append(Word("anyone", word.start, word.end))
        elif word.plain in _GROUP_OF_A_LEADER and before == ["someone", "s"]:
            masked[-2:] = [word]
        else:
            masked.append(word)
    return masked
