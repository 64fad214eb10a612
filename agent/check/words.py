"""Text as meanings: stems with synonyms folded together, clauses, and whether a clause is negated."""

import re
import unicodedata
from itertools import dropwhile
from pathlib import Path

from core.datafile import load_yaml
from core.text.numbers import NUMBERS
from core.text.words import either, plain_words, stem

VOCABULARY = load_yaml(Path(__file__).with_name("vocabulary.yaml"))
_MEANINGS = {stem(word): line.split()[0] for line in VOCABULARY["alike"] for word in line.split()}
_PLAIN = frozenset(VOCABULARY["plain"].split()) - {word for line in VOCABULARY["alike"] for word in line.split()}
_PLAIN |= {"mean", *NUMBERS}
_GRAMMAR = frozenset(VOCABULARY["grammar"].split()) | set(NUMBERS)
_NEGATIVE = frozenset(VOCABULARY["negative"].split())
_LOOK_ALIKES = str.maketrans("’‘ʼ‐‑‒−⁄", "'''----/")
_CONTRACTIONS = {
    r"\bcan't|\bcannot": "can not",
    r"\bwon't": "will not",
    r"n't\b": " not",
    r"'(?:s|re|ll|ve|d|m)\b": "",
    r"\b(?:paid )?(?:time|days?)[ -]off\b|\bannual leave\b": "pto",
    r"\b(full|part|sign)[ -](time|off)r?s?\b": r"\1\2",
    r"\bleav(?:es|ing)\b(?! the company)": "left",
    r"\bhuman resources\b": "hr",
    r"\be-mail": "email",
}
# "No more than 10" and "may not exceed 10" set a limit; they deny nothing.
_SETS_A_LIMIT = re.compile(
    r"\b(?:not|no|never)\b(?=(?: \w+){0,7} (?:(?:more|less|fewer|longer|later|earlier) than|exceeds?|beyond|below)\b)"
)
_HAS_A_FIGURE = re.compile(rf"\d|\b{either([*NUMBERS, 'half', 'third', 'quarter'])}", re.I)
_DENIES_NOTHING = re.compile(r"^\W*no ?[,.:—–-]|\bnot only\b|, not\b.*", re.I)
_CLAUSE_END = re.compile(
    r";|: (?=(?-i:[a-z]))|\s[—–-]\s|—|,\s+(?:and|or|which|with)\b"
    r"|\b(?:but|because|so|unless|whereas|while|although|though|however|if)\b",
    re.I,
)
_JOINS = "and|or|against|versus|plus|compared"
_PHRASE_END = re.compile(rf"{_CLAUSE_END.pattern}|,\s|\((?=[^)]*,)|\b(?:{_JOINS})\b", re.I)
_OF_A_WHOLE = re.compile(r"\bof (?:the|your|her|his) (?=\d)", re.I)
_SENTENCE_END = re.compile(r"(?<!\be\.g\.)(?<!\bi\.e\.)(?<!\b[A-Z]\.)(?<!\b[ap]\.m\.)(?<=[.!?])\s+(?![a-z])")


def normalised(text: str) -> str:
    """Without invisible characters or look-alikes, which could hide a figure from the check."""
    visible = (c for c in unicodedata.normalize("NFKC", text) if c in "\n\t" or unicodedata.category(c)[0] != "C")
    return "".join(visible).translate(_LOOK_ALIKES)


def words(text: str) -> list[str]:
    text = text.casefold()
    for pattern, spelt_out in _CONTRACTIONS.items():
        text = re.sub(pattern, spelt_out, text)
    return plain_words(re.sub(r"\d", " ", text))


def meaning(word: str) -> str:
    return str(_MEANINGS.get(stem(word), stem(word)))


def is_plain(word: str) -> bool:
    return len(word) < 2 or word in _PLAIN or word.removesuffix("s") in _PLAIN


def terms(text: str) -> frozenset[str]:
    """What a text is about."""
    return frozenset(meaning(word) for word in words(text) if not is_plain(word))


def context(text: str) -> frozenset[str]:
    """The words that tell one figure from another, which "takes" and "overall" do too."""
    return frozenset(meaning(word) for word in words(text) if word not in _GRAMMAR)


def is_negated(clause: str) -> bool:
    """Two negatives cancel, as in "no claim without a receipt"."""
    return sum(word in _NEGATIVE for word in _without_false_negatives(clause)) % 2 == 1


def denied_term(clause: str) -> str | None:
    """What a negated clause denies: "reimbursed", in "these costs are not reimbursed"."""
    after = dropwhile(lambda word: word != "not", _without_false_negatives(clause))
    return next((meaning(word) for word in after if not is_plain(word)), None) if is_negated(clause) else None


def _without_false_negatives(clause: str) -> list[str]:
    spelt = " ".join(words(_DENIES_NOTHING.sub("", clause)))
    return (_SETS_A_LIMIT.sub("", spelt) if _HAS_A_FIGURE.search(clause) else spelt).split()


def sentences(line: str) -> list[str]:
    return [sentence for sentence in _SENTENCE_END.split(line) if sentence.strip()]


def clauses(sentence: str) -> list[str]:
    return [clause for clause in _CLAUSE_END.split(sentence) if clause.strip()]


def phrase_around(sentence: str, start: int, end: int, narrowly: bool = False) -> tuple[int, int]:
    """The stretch between commas and conjunctions in which something stands. Narrowly, "18 of the 30" is two."""
    breaks = [found.span() for found in _PHRASE_END.finditer(sentence)]
    breaks += [found.span() for found in _OF_A_WHOLE.finditer(sentence) if narrowly]
    opening = max((stop for _, stop in breaks if stop <= start), default=0)
    return opening, min((begin for begin, _ in breaks if begin >= end), default=len(sentence))


WEIGHTY = frozenset(map(meaning, VOCABULARY["weighty"].split()))
SMALL_TALK = terms(VOCABULARY["small_talk"])
