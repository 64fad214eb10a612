"""What an uploaded document suggests about whom it is for and which document it replaces."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import cache
from itertools import pairwise
from pathlib import Path, PurePosixPath
from typing import Any

from core.audience import Audience
from core.datafile import load_yaml
from mcp_server.audience.targets import Place, is_a_journey, places_in
from rag.documents import Document
from rag.editions import group_editions, is_later, name_words, oldest_first, start_of

_OPENING = 1500  # characters: about a first page
_FIRST_LINES = 3
_SHORT_LINE = 8  # words
_SHARED_TEXT = 0.4
_US_IN_A_NAME = re.compile(r"(?<!about )(?<!contact )(?<!with )(?<!join )\bus\b")


@dataclass(frozen=True)
class Proposal:
    audience: Audience
    reasons: tuple[str, ...]
    replaces: Document | None = None
    edition_of: Document | None = None  # the document that its name and date alone make it an edition of


def propose(
    upload: Document,
    by_settings: Audience,
    others: Sequence[Document],
    waiting: Sequence[Document],
    offices: dict[str, str | None],
    today: date,
) -> Proposal:
    """Suggest an upload's audience and the document that it replaces.

    `others` are the documents in the policies folder, and `waiting` the other pending uploads.
    """
    places, where = _places(upload, offices)
    readers, marking = _readers(upload)
    placed = replace(upload, audience=places if places.limits else None)
    same_kind = [one for one in others if not _is_for_another_place(places, one, offices)]
    editions = _editions_of(placed, [*others, *waiting])
    earlier = _replaced(placed, same_kind, editions, today)
    audience, reasons = (earlier.audience or Audience()) if earlier else by_settings, []
    if places.limits and not audience.limits:
        audience, reasons = replace(places, readers=audience.readers), [where]
    if readers and audience.readers is None:
        audience, reasons = replace(audience, readers=readers), [*reasons, marking]
    return Proposal(audience, tuple(reasons), earlier, editions[-1] if editions else None)


@cache
def _markings() -> Any:
    return load_yaml(Path(__file__).with_name("markings.yaml"))


def _found(patterns: Iterable[str], texts: Iterable[str]) -> str | None:
    plain = (re.sub(r"[\s_-]+", " ", text.replace("’", "'")) for text in texts)
    hits = (re.search(rf"\b(?:{pattern})(?!\w)", text, re.IGNORECASE) for text in plain for pattern in patterns)
    return next((hit[0] for hit in hits if hit), None)


def _names(document: Document) -> list[str]:
    return [document.title, re.sub(r"[\s_.-]+", " ", PurePosixPath(document.source).stem)]


def _opening(document: Document) -> list[str]:
    """The first lines, plus any sentences on the first page that describe the document itself."""
    lines = (line for clause in document.clauses[:40] for line in (*clause.headings[-1:], clause.text))
    sentences = re.split(r"\n|(?<=[.!?])\s", "\n".join(lines)[:_OPENING])
    return sentences[:_FIRST_LINES] + [
        each for each in sentences[_FIRST_LINES:] if _found(_markings()["itself"], [each])
    ]


def _readers(document: Document) -> tuple[tuple[str, ...] | None, str]:
    names, opening = _names(document), _opening(document)
    short = [line for line in opening if len(line.split()) <= _SHORT_LINE and not _is_a_sentence(line)]
    subjects = [] if _found(_markings()["policy"], names) else names
    for kind, texts in (("stated", names + opening), ("marked", names + short), ("subjects", subjects)):
        for each in _markings()["readers"]:
            if words := _found(each.get(kind, []), texts):
                return tuple(each["roles"]), f"It says “{words}”."
    return None, ""


def _is_a_sentence(line: str) -> bool:
    return bool(re.search(r"\b(is|are|be|stays?|remains?|kept|keep)\b", line, re.IGNORECASE))


def _places(document: Document, offices: dict[str, str | None]) -> tuple[Audience, str]:
    title, name = _names(document)
    scope = [
        sentence
        for sentence in _opening(document)
        if _found(_markings()["scope"], [sentence]) and not _found(_markings()["exception"], [sentence])
    ]
    for text in (title, _US_IN_A_NAME.sub("US", name.lower()), *scope):
        if places := _audience_places_in(text, offices):
            reason = f"It says “{text[places[0].start : places[-1].end]}”."
            if all(place.office for place in places):
                return Audience(offices=tuple(dict.fromkeys(str(place.office) for place in places))), reason
            return Audience(countries=tuple(dict.fromkeys(place.country for place in places if place.country))), reason
    return Audience(), ""


def _audience_places_in(text: str, offices: dict[str, str | None]) -> list[Place]:
    # `places_in` ignores "US" in all-capitals text, which titles often are, so add a lower-case letter.
    places = places_in(f"{text} x", offices)
    return [] if places and is_a_journey(text, places[0]) and not _found(_markings()["scope"], [text]) else places


def _is_for_another_place(places: Audience, other: Document, offices: dict[str, str | None]) -> bool:
    theirs = other.audience if other.audience and other.audience.limits else _places(other, offices)[0]
    return bool(places.limits) and (places.countries, places.offices) != (theirs.countries, theirs.offices)


def _editions_of(upload: Document, others: Sequence[Document]) -> list[Document]:
    """The other documents that are editions of the upload, judged by names and dates, oldest first."""
    stand_in = replace(upload, source=f"{upload.source}~")  # an existing file may have the same name
    groups, _ = group_editions([*others, stand_in])
    group = next(group for group in groups if any(one.source == stand_in.source for one in group))
    return [one for one in oldest_first(group) if one.source != stand_in.source]


def _replaced(
    upload: Document, others: Sequence[Document], editions: Sequence[Document], today: date
) -> Document | None:
    """The document that an upload probably replaces: the latest similar one that does not start after it."""
    grouped, start = {one.source for one in editions}, start_of(upload) or today
    earlier = [
        one
        for one in others
        if (start_of(one) or start) <= start
        and (not is_later(one, upload) if one.source in grouped else _is_alike(upload, one))
    ]
    latest = [
        one for one in earlier if not any(is_later(other, one) for other in earlier if _audiences_overlap(one, other))
    ]
    return max(latest, key=lambda one: (one.source == upload.source, _shared_text(upload, one)), default=None)


def _audiences_overlap(one: Document, other: Document) -> bool:
    return not (one.audience and other.audience and one.audience.is_apart_from(other.audience))


def _is_alike(upload: Document, other: Document) -> bool:
    if PurePosixPath(other.source).name.casefold() == upload.source.casefold():
        return True
    names = list(zip(map(name_words, _names(upload)), map(name_words, _names(other)), strict=True))
    if any(ours and ours == theirs for ours, theirs in names):
        return True
    one_extends_the_other = any(ours and theirs and (ours < theirs or theirs < ours) for ours, theirs in names)
    return one_extends_the_other and _shared_text(upload, other) >= _SHARED_TEXT


def _shared_text(one: Document, other: Document) -> float:
    ours, theirs = _phrases(one), _phrases(other)
    return len(ours & theirs) / (len(ours | theirs) or 1)


def _phrases(document: Document) -> set[tuple[str, str]]:
    words = " ".join(clause.text for clause in document.clauses).casefold().split()
    return set(pairwise(words))
