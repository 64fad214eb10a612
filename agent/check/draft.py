"""Splits a model's text into plain sentences with their citations. All markup but bold is dropped."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from agent.check.faults import Fault
from agent.check.statement import Statement
from agent.check.words import Language, language_of, normalised, sentences

_OPEN, _CLOSE = "\ue000", "\ue001"  # around a citation's position; `normalised` removes any that a model wrote
_MARK = rf"{_OPEN}(\d+){_CLOSE}"
_MARKS = rf"(?:{_OPEN}\d+{_CLOSE}[,; ]*(?:and )?)*{_OPEN}\d+{_CLOSE}"
_WITH_WORDS = re.compile(rf"\[{_MARK}[:,]? ?[\"“]([^\]]+)[\"”]\]")
_BRACKETED = re.compile(rf" ?[\[(【]+(?:see |per |sources?: ?)?(?P<marks>{_MARKS})[\])】]+", re.I)
_AFTER_THE_STOP = re.compile(rf"([.!?][\"”]?)((?: ?{_MARK})+)\.?(?= [^a-z]|$)")
_BY_NUMBER = re.compile(r"(?:\b(?:section|clause|paragraph) |§ ?)(\d+(?:\.\d+)*)", re.I)
_LEFT_OVER = re.compile(r"\w#\w|[\[【][^\]】]*[\]】]")
_MARKUP = re.compile(r"<[a-z/!?]|\]\(|!\[|```|&#?\w+;|^\s*\||\b(?:javascript|data|mailto):\S", re.I)
_BULLET = re.compile(r"\s*(?:[-*+•]|\d[.)]) +")
_BOLD = re.compile(r"(?<![\w*])\*\*(?=\S)([^*]+?)(?<=\S)\*\*(?![\w*])")
_SOURCES = re.compile(r"\W*(?:(?:sources?|see|references?|citations?)\W*)?", re.I)
_SUGGESTION = re.compile(r"\W*(?:suggestion|tip)(?:,? ?\(?not policy\)?)?\W*:\W*", re.I)
_SUGGESTS = re.compile(r"(?:I(?:'d| would)? (?:suggest|recommend|advise)|you (?:may|might) (?:want|wish|like))", re.I)


@dataclass(eq=False)
class Claim:
    """One sentence of a model's draft, with its citations and the faults found in it."""

    written: str  # as it will be shown, bold included
    cited: list[str]  # clause ids
    language: Language
    paragraph: int
    line: int
    is_bullet: bool = False
    is_suggestion: bool = False
    quoted: list[tuple[str, str]] = field(default_factory=list)  # clause ids, with the words given as support
    rests_on: list[str] = field(default_factory=list)  # its own citations, or else those of its paragraph
    faults: list[Fault] = field(default_factory=list)

    @cached_property
    def statement(self) -> Statement:
        return Statement(_BY_NUMBER.sub("", self.written.replace("*", "")).strip(), language=self.language)


def read_draft(text: str, clause_ids: Sequence[str]) -> list[Claim]:
    text, ids = normalised(text), sorted(clause_ids, key=len, reverse=True)
    for position, clause in enumerate(ids):
        written = rf"(?<![\w-]){re.escape(normalised(clause))}(?![\w-]|\.\w)"
        text = re.sub(written, f"{_OPEN}{position}{_CLOSE}", text, flags=re.I)
    marks = [(clause, "") for clause in ids]

    def with_words(match: re.Match[str]) -> str:
        marks.append((ids[int(match[1])], match[2]))
        return f"[{_OPEN}{len(marks) - 1}{_CLOSE}]"

    text = _WITH_WORDS.sub(with_words, text)
    text = _BRACKETED.sub(lambda match: " " + "".join(re.findall(rf"{_OPEN}\d+{_CLOSE}", match["marks"])), text)
    claims: list[Claim] = []
    language, paragraph = language_of(text), 0
    for number, line in enumerate(text.splitlines()):
        paragraph += not line.strip()
        for claim in _claims(line, marks, Claim("", [], language, paragraph, number)):
            if claim.written:
                claims.append(claim)
            elif claims:  # a line of sources belongs to what it follows
                claims[-1].cited = list(dict.fromkeys(claims[-1].cited + claim.cited))
                claims[-1].quoted += claim.quoted
    for position, claim in enumerate(claims):
        nearest = [*claims[position:], *reversed(claims[:position])]
        beside = [other for other in nearest if other.paragraph == claim.paragraph or claim.is_bullet]
        claim.rests_on = claim.cited or list(dict.fromkeys(clause for other in beside for clause in other.cited))
    return claims


def _claims(line: str, marks: Sequence[tuple[str, str]], place: Claim) -> Iterator[Claim]:
    bullet = _BULLET.match(line)
    text = " ".join(line[bullet.end() if bullet else 0 :].lstrip("#> ").split())
    text = _AFTER_THE_STOP.sub(r"\2\1", _BOLD.sub("\0\\1\0", text).replace("*", "").replace("\0", "**"))
    is_suggestion = False
    for sentence in sentences(text):
        given = [marks[int(position)] for position in re.findall(_MARK, sentence)]
        numbered = [{c for c, _ in marks if c.rpartition("#")[2] == number} for number in _BY_NUMBER.findall(sentence)]
        cited = [clause for clause, _ in given] + [min(found) for found in numbered if len(found) == 1]
        sentence = re.sub(rf"\b(under|according to|see) {_MARKS}", r"\1 the policy", sentence, flags=re.I)
        sentence = re.sub(rf"^{_MARKS}(?= [a-z])", "The policy", sentence)
        written = re.sub(rf" ?{_MARKS}", "", sentence).strip()
        faults = [Fault("markup")] * bool(_MARKUP.search(written))
        faults += [Fault("citation", written)] * bool(_LEFT_OVER.search(written) or not all(numbered))
        label = _SUGGESTION.match(written)
        is_suggestion = bool(label or _SUGGESTS.match(written)) or (is_suggestion and not cited)
        written = "" if _SOURCES.fullmatch(written) else written[label.end() if label else 0 :].replace("`", "")
        yield Claim(
            written,
            list(dict.fromkeys(cited)),
            place.language,
            place.paragraph,
            place.line,
            bool(bullet),
            is_suggestion,
            [pair for pair in given if pair[1]],
            faults=faults,
        )
