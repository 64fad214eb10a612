"""Text as words, stems and sentences."""

import re
from collections.abc import Iterator
from pathlib import Path

from core.datafile import load_yaml
from core.text.words import STOP_WORDS, folded, plain_words, stem

DATA = Path(__file__).parent / "data"
ENGLISH = load_yaml(DATA / "english.yaml")
LONGEST_SENTENCE = 450  # characters; a longer one is cut, so that any sentence fits in an answer

_LITTLE_WORDS = frozenset(ENGLISH["little"].split())
_ABBREVIATIONS = frozenset(ENGLISH["abbreviations"].split())
# It starts with the mark and then looks behind, which is several times as fast as looking behind at every letter.
_JOINED = re.compile(r"['’,(-](?:(?<=['’])s\b|(?<=\w['’])(?=\w)|(?<=\d,)(?=\d{3})|(?<=\d\()(?=\w\))|(?<=\bco-))")
_SENTENCE_END = re.compile(r"(?<!\S)(\S{0,200}?)[.!?][\"”’')\]]*( +)(?=[\"“‘(\[$£€]?[A-Z0-9])")
_INITIALS = re.compile(r"(?:[a-z]\.)+[a-z]|\d{1,2}")


def words(text: str) -> list[str]:
    """Lower case and without accents; "don't", "1,500", "co-pay" and "401(k)" are one word each."""
    return plain_words(_JOINED.sub("", folded(text)))


def terms(text: str) -> list[str]:
    """The stems that are worth searching for."""
    return terms_in(words(text))


def terms_in(found: list[str]) -> list[str]:
    return [stem(word) for word in found if word not in STOP_WORDS]


def phrase(text: str) -> tuple[str, ...]:
    """Stems for matching a whole wording, in which "off" and "out" do matter."""
    return phrase_in(words(text))


def phrase_in(found: list[str]) -> tuple[str, ...]:
    return tuple([stem(word) for word in found if word not in _LITTLE_WORDS])


def sentence_spans(text: str) -> Iterator[tuple[int, int]]:
    start = 0
    for end in _SENTENCE_END.finditer(text):
        last_word = end[1].lower().lstrip("(")
        is_label = _INITIALS.fullmatch(last_word) and (not last_word.isdigit() or end.start() == start)
        if last_word not in _ABBREVIATIONS and not is_label:
            yield from bounded_spans(text, start, end.start(2))
            start = end.end()
    yield from bounded_spans(text, start, len(text))


def bounded_spans(text: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    """One span, cut at the best pauses into pieces that are not too long."""
    while end - start > LONGEST_SENTENCE:
        low, high = start + LONGEST_SENTENCE // 3, start + LONGEST_SENTENCE
        pauses = (text.rfind(pause, low, high) + len(pause) for pause in ("; ", ". ", ", ", " "))
        cut = next((pause for pause in pauses if pause > low), high)
        yield start, cut - (text[cut - 1] == " ")
        start = cut
    if start < end:
        yield start, end
