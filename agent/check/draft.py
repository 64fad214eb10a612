"""A model's text, as plain sentences with their citations. No markup of the model's is kept, except bold."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from agent.check.statement import Statement
from agent.check.words import normalised, sentences
from core.envelope import Citation

_OPEN, _CLOSE = "\ue000", "\ue001"  # around a citation's position; `normalised` removes any that a model wrote
_MARK = rf"{_OPEN}(\d+){_CLOSE}"
_MARKS = rf"(?:{_OPEN}\d+{_CLOSE}[,; ]*(?:and )?)*{_OPEN}\d+{_CLOSE}"
_BRACKETED = re.compile(rf" ?[\[(【]+(?:see |per |sources?: ?)?(?P<marks>{_MARKS})[\])】]+", re.I)
_AFTER_THE_STOP = re.compile(rf"([.!?])((?: ?{_MARK})+)\.?(?= [^a-z]|$)")
_BY_NUMBER = re.compile(r"(?:\b(?:section|clause|paragraph) |§ ?)(\d+(?:\.\d+)*)", re.I)
_LEFT_OVER = re.compile(r"\w#\w|[\[【][^\]】]*[\]】]")
_MARKUP = re.compile(r"<[a-z/!?]|\]\(|!\[|```|&#?\w+;|^\s*\||\b(?:javascript|data|mailto):\S", re.I | re.M)
_BULLET = re.compile(r"\s*(?:[-*+•]|\d[.)]) +")
_BOLD = re.compile(r"(?<![\w*])\*\*(?=\S)([^*]+?)(?<=\S)\*\*(?![\w*])")
_SOURCES = re.compile(r"\W*(?:(?:sources?|see|references?|citations?)\W*)?", re.I)
_SUGGESTION = re.compile(r"\W*(?:suggestion|tip)(?:,? ?\(?not policy\)?)?\W*:\W*", re.I)
_SUGGESTS = re.compile(
    r"(?:I(?:'d| would)? (?:suggest|recommend|advise)|consider\b|you (?:may|might) (?:want|wish|like)"
    r"|you could (?:try|consider|ask)|it (?:may|might|would) (?:help|be (?:worth|best|wise)))",
    re.I,
)


@dataclass
class Claim:
    written: str  # as it will be shown, bold included
    cited: list[str]  # clause ids
    is_suggestion: bool = False
    rests_on: list[str] = field(default_factory=list)  # with the citation that closes its paragraph, if it has none

    @cached_property
    def statement(self) -> Statement:
        return Statement(_BY_NUMBER.sub("", self.written.replace("*", "")).strip())


@dataclass
class Line:
    claims: list[Claim]
    is_bullet: bool = False


@dataclass
class Draft:
    paragraphs: list[list[Line]]
    has_markup: bool
    unknown_citations: list[str]

    @property
    def claims(self) -> list[Claim]:
        return [claim for paragraph in self.paragraphs for line in paragraph for claim in line.claims]

    @property
    def cited(self) -> list[str]:
        return list(dict.fromkeys(clause for claim in self.claims for clause in claim.cited))


def read_draft(text: str, clauses: Mapping[str, Sequence[Citation]]) -> Draft:
    text, ids = normalised(text), sorted(clauses, key=len, reverse=True)
    has_markup = bool(_MARKUP.search(text))
    for position, clause in enumerate(ids):
        written = rf"(?<![\w-]){re.escape(normalised(clause))}(?![\w-]|\.\w)"
        text = re.sub(written, f"{_OPEN}{position}{_CLOSE}", text, flags=re.I)
    text = _BRACKETED.sub(lambda match: " " + "".join(re.findall(rf"{_OPEN}\d+{_CLOSE}", match["marks"])), text)
    unknown = _LEFT_OVER.findall(text) + [n for n in _BY_NUMBER.findall(text) if not _numbered(n, ids)]

    paragraphs: list[list[Line]] = []
    for block in re.split(r"\n\s*\n", text):
        lines = [line for line in (_line(written, ids) for written in block.splitlines()) if line.claims]
        goes_on = lines and (lines[0].is_bullet or not lines[0].claims[0].written)
        if goes_on and paragraphs:  # a list belongs to its lead-in, and a line of sources to what it follows
            paragraphs[-1] += lines
        elif lines:
            paragraphs.append(lines)
    return Draft([kept for lines in paragraphs if (kept := _with_shared_citations(lines))], has_markup, unknown)


def _numbered(number: str, ids: Sequence[str]) -> list[str]:
    return [clause for clause in ids if clause.rpartition("#")[2] == number]


def _line(text: str, ids: Sequence[str]) -> Line:
    bullet = _BULLET.match(text)
    text = " ".join(text[bullet.end() if bullet else 0 :].lstrip("#> ").replace("`", "").split())
    text = _AFTER_THE_STOP.sub(r"\2\1", _BOLD.sub("\0\\1\0", text).replace("*", "").replace("\0", "**"))
    return Line(list(_claims(text, ids)), bool(bullet))


def _claims(line: str, ids: Sequence[str]) -> Iterator[Claim]:
    for sentence in sentences(line):
        cited = [ids[int(position)] for position in re.findall(_MARK, sentence)]
        cited += [found[0] for number in _BY_NUMBER.findall(sentence) if len(found := _numbered(number, ids)) == 1]
        sentence = re.sub(rf"\b(under|per|to|in|by|see) {_MARKS}", r"\1 the policy", sentence, flags=re.I)
        sentence = re.sub(rf"^{_MARKS}(?= [a-z])", "The policy", sentence)
        written = re.sub(rf" ?{_MARKS}", "", sentence).strip()
        label = _SUGGESTION.match(written)
        written = "" if _SOURCES.fullmatch(written) else written[label.end() if label else 0 :]
        if written or cited:
            yield Claim(written, list(dict.fromkeys(cited)), bool(label or _SUGGESTS.match(written)))


def _with_shared_citations(lines: list[Line]) -> list[Line]:
    claims = [claim for line in lines for claim in line.claims]
    for position, claim in enumerate(claims):
        nearest = (other.cited for other in [*claims[position:], *reversed(claims[:position])] if other.cited)
        claim.rests_on = next(nearest, [])
        if not claim.written and (before := [other for other in claims[:position] if other.written]):
            before[-1].cited = list(dict.fromkeys(before[-1].cited + claim.cited))
    kept = [Line([claim for claim in line.claims if claim.written], line.is_bullet) for line in lines]
    return [line for line in kept if line.claims]
