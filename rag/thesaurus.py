"""The thesaurus, which maps everyday wording to the wording of policies."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import pairwise
from pathlib import Path
from typing import Any

from core.datafile import load_yaml
from core.errors import UserError
from rag.words import DATA, phrase, phrase_in, terms_in, words

FORMAT = 1
LARGEST_FILE = 1_000_000  # bytes
_TEXTS_KEPT = 4000
_SECTIONS = ("topics", "words")


@dataclass(frozen=True, slots=True)
class ThesaurusLine:
    formal: tuple[str, ...]  # what a handbook would write
    broader: tuple[str, ...]
    everyday: tuple[str, ...]
    is_topic: bool


@dataclass(frozen=True, slots=True)
class WordingMention:
    """A wording found in a question, and all that it may stand for."""

    term: str
    entries: tuple[ThesaurusLine, ...]

    @property
    def is_topic(self) -> bool:
        return any(entry.is_topic for entry in self.entries)

    @property
    def formal(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(wording for entry in self.entries for wording in entry.formal))

    @property
    def broader(self) -> tuple[str, ...]:
        return tuple(wording for entry in self.entries for wording in entry.broader)

    @property
    def everyday(self) -> tuple[str, ...]:
        return tuple(wording for entry in self.entries for wording in entry.everyday)


@cache
def as_term(wording: str) -> str:
    return " ".join(phrase(wording))


class Thesaurus:
    def __init__(self, entries: Iterable[ThesaurusLine]) -> None:
        self.vocabulary: set[str] = set()
        self._entries: dict[tuple[str, ...], list[ThesaurusLine]] = defaultdict(list)
        self._phrases: set[tuple[str, ...]] = set()
        for entry in entries:
            for wording in (*entry.formal, *entry.everyday):
                self.vocabulary.update(words(wording))
                if (stems := phrase(wording)) and entry not in self._entries[stems]:
                    self._entries[stems].append(entry)
            self._phrases.update(map(phrase, entry.broader))
        self._phrases.update(self._entries)
        self._longest = max(map(len, self._phrases), default=0)
        self._openings = {stems[:2] for stems in self._phrases if len(stems) > 1}
        # For the texts that searches meet again and again. A tuple takes a tenth of the room of a set.
        self.distinct_terms = lru_cache(maxsize=_TEXTS_KEPT)(lambda text: tuple(set(self.index_terms(text))))

    def index_terms(self, text: str) -> list[str]:
        """What a text can be found by: its terms, and each known wording of several words as one more term."""
        stems = phrase_in(found := words(text))
        return terms_in(found) + [
            " ".join(stems[start:end])
            for start, opening in enumerate(pairwise(stems))
            if opening in self._openings
            for end in range(start + 2, min(len(stems), start + self._longest) + 1)
            if stems[start:end] in self._phrases
        ]

    def mentions(self, text: str) -> list[WordingMention]:
        """Every known wording in the text that is not part of a longer one."""
        stems, found, reached = phrase(text), [], 0
        for start in range(len(stems)):
            for end in range(min(len(stems), start + self._longest), max(start, reached), -1):
                if entries := self._entries.get(stems[start:end]):
                    term = " ".join(stems[start:end])
                    found.append(WordingMention(term, _meant(term, entries)))
                    reached = end
                    break
        return found


def _meant(term: str, entries: list[ThesaurusLine]) -> tuple[ThesaurusLine, ...]:
    """The thesaurus lines that a term stands for.

    A wording that heads a line means that line: "holiday" is not a question about Christmas.
    """
    headed = [entry for entry in entries if as_term(entry.formal[0]) == term]
    informal = [entry for entry in entries if term in map(as_term, entry.everyday)]
    return tuple(dict.fromkeys(headed + informal)) or tuple(entries[:1])


@cache
def built_in_entries() -> tuple[ThesaurusLine, ...]:
    return read_entries(DATA / "thesaurus.yaml")


def read_entries(path: Path) -> tuple[ThesaurusLine, ...]:
    if path.stat().st_size > LARGEST_FILE:
        raise UserError(f"{path.name} is larger than {LARGEST_FILE // 1_000_000} MB.")
    content = load_yaml(path) or {}
    if not isinstance(content, dict) or not set(content) <= {"version", *_SECTIONS}:
        raise UserError(f"{path.name} may hold only `version`, `topics` and `words`.")
    if content.get("version", FORMAT) != FORMAT:
        raise UserError(f"{path.name} has version {content['version']}, and this release reads version {FORMAT}.")
    return tuple(entry for name in _SECTIONS for entry in _section(path, name, content.get(name) or {}))


def _section(path: Path, name: str, lines: Any) -> Iterator[ThesaurusLine]:
    if not isinstance(lines, dict):
        raise UserError(f"In {path.name}, `{name}` must hold lines such as `annual leave: vacation, days off`.")
    for written, everyday in lines.items():
        broader = tuple(wording for wording in _wordings(written) if wording.startswith("("))
        formal = tuple(wording for wording in _wordings(written) if wording not in broader)
        if isinstance(everyday, dict) or not formal:
            raise UserError(f"In {path.name}, the line `{written}` must read `policy wording: everyday wording, ...`.")
        yield ThesaurusLine(formal, broader, _wordings(everyday), is_topic=name == "topics")


def _wordings(value: Any) -> tuple[str, ...]:
    items = value if isinstance(value, list) else str("" if value is None else value).split(",")
    return tuple(wording for item in items if phrase(wording := str(item).strip()))
