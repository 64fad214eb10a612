"""Splits text into sentences, clauses and stems. Other languages' months, units and numbers are put into English."""

import re
import unicodedata
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from core.datafile import load_yaml
from core.text.calendar_words import MONTH, MONTH_NAMES
from core.text.numbers import NUMBERS
from core.text.words import STOP_WORDS, folded, plain_words, stem

VOCABULARY = load_yaml(Path(__file__).with_name("vocabulary.yaml"))
_ALSO_CALLED = {
    called: re.compile(rf"\b(?:{words.replace(', ', '|')})\b") for called, words in VOCABULARY["also_called"].items()
}
NEGATION = re.compile(
    r"\b(?:not|no|never|cannot|nobody|none|nothing|neither|nor|without|ineligible|unable|insufficient|prohibited"
    r"|denied|rejected|refused|impossible|forbidden|excluded?s?)\b|n't\b"
)
# "No more than 10" and "may not exceed 10" set a limit; they deny nothing.
_DENIES_NOTHING = re.compile(
    r"^\W*no ?[,.:-]|\bnot only\b|, not\b.*|\bor not\b|\bno matter\b"
    r"|(?:\bnot|\bno|\bnever|n't|\bcannot)(?=(?: [\w']+){0,7} (?:\w+er|more|less) than\b| exceed \W?\d)"
)
_CLAUSE_END = re.compile(
    r";|: |\s-\s|—|,\s+(?:and|or|which|with|as)\b|\band (?=(?:you|it|they|the|there|no|is|are|do|does|can)(?:n't)?\b)"
    r"|\b(?:but|because|since|so|unless|whereas|while|although|though|however|if|when|once|until|except)\b"
)
_PHRASE_END = re.compile(
    r"[;,]\s|: (?=it )|\s-\s|—|\b(?:and|or|but|so|because|since|while|against|versus|vs|plus|compared|which"
    r"|than(?! \d+ year)|whereas|of (?:the|your|her|his)(?= \d))\b"
)
_LAST_OF_A_LIST = re.compile(r"(, [\w-]+(?: [\w-]+)?), (and|or)\b")
_A_PAIR = re.compile(r"(?:^|(?<=for ))[a-z-]+ (?:and|or) (?=[a-z])")
_SENTENCE_END = re.compile(
    r"(?<!\be\.g\.)(?<!\bi\.e\.)(?<!\b[A-Z]\.)(?<!\b[ap]\.m\.)(?<!\bvs\.)(?:(?<=[.!?])|(?<=[.!?][\"”])|(?<=[.!?]\*\*))"
    r"\s+(?![a-z]|(?<=\d\. )(?:Jan|Feb|März|Apr|Mai|Ju[nl]i|Aug|Sep|Okt|Nov|Dez))"
)
_DASH_TO_A_MONTH = re.compile(rf"(?<=\d)[-–](?={MONTH} \d)", re.I)
_UNITS = {"hour", "day", "week", "month", "year"}
_LEFT = re.compile(r"\b(?:leaves|leaving|remain\w*|to spare)\b")
_LOOK_ALIKES = str.maketrans("’‘ʼ‐‑‒−⁄", "'''----/")


@dataclass(frozen=True)
class Language:
    signs: frozenset[str]
    glosses: dict[str, str]
    capitalises_nouns: bool = False
    writes: str = "(?!)"

    @classmethod
    def of(cls, given: dict[str, Any]) -> "Language":
        glosses = dict(zip(given["months"].split(), MONTH_NAMES, strict=True))
        glosses |= {word: str(number) for number, word in enumerate(given["numbers"].split(), 2)}
        glosses |= dict(pair.split("=") for pair in given["words"].split())
        return cls(frozenset(given["signs"].split()), glosses, given.get("capitalises_nouns", False), given["writes"])

    def glossed(self, text: str) -> str:
        """The text in lower case, with its months, units and numbers in English."""
        text = re.sub(r"(?<=\d):00\b", "", _DASH_TO_A_MONTH.sub(" to ", text).replace("–", "-").replace("×", "x"))
        text = folded(re.sub(r"(?<!\bin )\bmay(?= [a-z])", "can", text))  # so the verb is not read as May
        if self is ENGLISH:
            return text
        text = re.sub(r"[a-z]+", lambda word: self.glosses.get(word[0], word[0]), text)
        return re.sub(r"(?<=\d)(?:\.|er|o)(?= )|\bdel? (?=\d{4})|(?<=\d )de ", "", text)


ENGLISH = Language(STOP_WORDS - {"a", "no", "me", "do", "an", "in", "so", "am", "was", "has", "he", "as", "on"}, {})
UNKNOWN = Language(frozenset(), {})
_LANGUAGES = [ENGLISH, *map(Language.of, VOCABULARY["languages"].values())]


def language_of(text: str) -> Language:
    found = plain_words(text)
    signs = [sum(word in language.signs and len(word) > 1 for word in found) for language in _LANGUAGES]
    if max(signs) <= len(found) // 12 and (len(found) >= 12 or not "".join(found).isascii()):
        return UNKNOWN if not text.isascii() else ENGLISH
    likeliest = [language for language, count in zip(_LANGUAGES, signs, strict=True) if count == max(signs)]
    if ENGLISH in likeliest:
        return ENGLISH
    return max(likeliest, key=lambda language: sum(word in language.glosses for word in found))


def normalised(text: str) -> str:
    """The text without invisible characters or look-alikes, which could hide a figure from the check."""
    visible = (c for c in unicodedata.normalize("NFKC", text) if c in "\n\t" or unicodedata.category(c)[0] != "C")
    return "".join(str(unicodedata.decimal(c, c)) for c in visible).translate(_LOOK_ALIKES)


def terms(text: str) -> frozenset[str]:
    """The stems of a text's words, without stop words and numbers."""
    found = plain_words(re.sub(r"\d|n't\b", " ", text))
    return frozenset(stem(word) for word in found if len(word) > 1 and word not in STOP_WORDS and word not in NUMBERS)


def is_verbatim(words: str, text: str) -> bool:
    """Whether `text` holds `words`, ignoring case, spacing and punctuation.

    An ellipsis may stand for words that are left out.
    """
    within = f" {' '.join(plain_words(text))} "
    return all(
        f" {' '.join(plain_words(part))} " in within for part in re.split(r"\.\.\.|…", words) if plain_words(part)
    )


def keywords(text: str) -> frozenset[str]:
    """The keywords used to tell figures apart: stems and years, with synonyms merged and time units dropped."""
    for called, other_words in _ALSO_CALLED.items():
        text = other_words.sub(called, text)
    return (terms(_LEFT.sub("left", text)) - _UNITS) | set(re.findall(r"\b(?:other|before|after|over|20\d\d)\b", text))


def denials(clause: str) -> list[str]:
    """What follows each negation in a lower-case clause."""
    return NEGATION.split(_DENIES_NOTHING.sub("", clause))[1:]


def is_negated(clause: str) -> bool:
    """Whether the clause has an odd number of negations. Two cancel, as in "no claim without a receipt"."""
    return len(denials(clause)) % 2 == 1


def sentences(line: str) -> list[str]:
    return [sentence for sentence in _SENTENCE_END.split(line) if sentence.strip()]


def clauses(sentence: str) -> list[str]:
    """Split a sentence into its clauses. The "and" before the last item of a list does not end one."""
    return [clause for clause in _CLAUSE_END.split(_LAST_OF_A_LIST.sub(r"\1 \2", sentence)) if clause.strip()]


def is_a_row(sentence: str) -> bool:
    """Whether the sentence is a table row in the form that clauses use: "heading: cell; heading: cell"."""
    return bool(re.match(r"[^:;]+: [^;]+; [^:;]+: ", sentence))


def phrase_around(sentence: str, start: int, end: int) -> tuple[int, int]:
    """The span of the phrase that contains `start:end`. Commas and conjunctions end a phrase."""
    if is_a_row(sentence):
        return 0, len(sentence)
    pairs = {found.end() - 1 for found in _A_PAIR.finditer(sentence)}  # "for leads and directors"
    breaks = [found.span() for found in _PHRASE_END.finditer(sentence) if found.end() not in pairs]
    opening = max((stop for _, stop in breaks if stop <= start), default=0)
    return opening, min((begin for begin, _ in breaks if begin >= end), default=len(sentence))
