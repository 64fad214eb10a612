"""Turns a checked answer into blocks: the sentences that passed, and an excerpt of each clause that they cite."""

import re
from collections.abc import Sequence
from itertools import pairwise

from agent.check.checking import CheckedAnswer
from agent.check.draft import Claim
from agent.check.statement import Statement
from agent.check.support import closeness
from agent.check.words import is_verbatim, normalised, sentences
from core.blocks import Block
from core.envelope import SCANNED, Citation
from core.markdown import escape

_SUGGESTION = "*Suggestion, not policy:* "
_LONGEST_SOURCE = 120
_SHORT_CLAUSE = 400  # characters; a clause up to this long is shown whole, with all its conditions


def cited_by(claims: Sequence[Claim]) -> list[str]:
    return list(dict.fromkeys(clause for claim in claims for clause in claim.cited))


def words_of(checked: CheckedAnswer) -> Block:
    claims, cited, text = checked.kept, cited_by(checked.kept), ""
    for before, claim in pairwise([None, *claims]):
        assert claim is not None
        goes_on = before is not None and before.line == claim.line
        if before is not None:
            text += " " if goes_on else "\n" if claim.is_bullet and before.is_bullet else "\n\n"
        text += "- " * (claim.is_bullet and not goes_on)
        text += _SUGGESTION * (claim.is_suggestion and not (goes_on and before and before.is_suggestion))
        text += re.sub(r"\\\*\\\*(.+?)\\\*\\\*", r"**\1**", escape(claim.written)).replace("\\*", "")
        text += "".join(f" [{cited.index(clause) + 1}]" for clause in claim.cited)
    return Block("details", text)


def supporting_words(checked: CheckedAnswer, claims: Sequence[Claim], room: int) -> list[Citation]:
    """A verbatim excerpt of each clause that the claims cite, in about `room` characters in total."""
    cited = cited_by(claims)
    found = []
    for position, clause in enumerate(cited):
        citing = [claim for claim in claims if clause in claim.cited]
        citation = max(
            checked.evidence.clauses[clause],
            key=lambda each: (sum(_support_score(claim, clause, each.quote) for claim in citing), len(each.quote)),
        )
        share = room // (len(cited) - position) - len(_source(0, citation)) - 10
        found.append(citation.model_copy(update={"quote": _excerpt(citation, citing, share)}))
        room -= len(found[-1].quote) + len(_source(0, citation)) + 10
    return found


def passage_blocks(citations: Sequence[Citation]) -> list[Block]:
    blocks = []
    for number, citation in enumerate(citations, 1):
        lines = [f"> {escape(line)}" for line in citation.quote.splitlines() if line.strip()]
        blocks += [
            Block("passage", "\n>\n".join(lines), citation.id),
            Block("source", _source(number, citation), citation.id),
        ]
    return blocks


def _source(number: int, citation: Citation) -> str:
    page = f"page {citation.page}" + f", {SCANNED}" * citation.scanned if citation.page else ""
    source = ", ".join(dict.fromkeys(filter(None, [citation.document, citation.section, page])))
    return f"— [{number}] *{escape(source if len(source) <= _LONGEST_SOURCE else f'{source[:50]}…{source[-69:]}')}*"


def _support_score(claim: Claim, clause: str, text: str) -> int:
    """Score how well `text` supports the claim. Words that the model quoted count most, if they are really there."""
    quoted = [words for cited, words in claim.quoted if cited == clause]
    is_quoted = any(is_verbatim(words, text) or is_verbatim(text, words) for words in quoted)
    return 100 * is_quoted + closeness(claim.statement, Statement(normalised(text)))


def _excerpt(citation: Citation, claims: Sequence[Claim], room: int) -> str:
    """The part of a cited quote that spans the sentences which best support the claims.

    If that is longer than `room`, only the best sentence is returned.
    """
    quote, spans, position = citation.quote, [], 0
    for sentence in (sentence for line in quote.splitlines() for sentence in sentences(line)):
        position = quote.index(sentence, position)
        spans.append((position, position + len(sentence)))
    fits = [{span: _support_score(claim, citation.id, quote[slice(*span)]) for span in spans} for claim in claims]
    if len(quote) <= min(room, _SHORT_CLAUSE) or not spans:
        return quote
    best = [span for fit in fits for span in spans if fit[span] >= 0.6 * max(fit.values())]
    whole = quote[min(best)[0] : max(best)[1]]
    return whole if len(whole) <= room else quote[slice(*max(spans, key=lambda span: sum(fit[span] for fit in fits)))]
