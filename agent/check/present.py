"""The answer that a person reads when a model's words have passed: the tool's headline, the words, the clauses."""

import re
from collections.abc import Sequence

from agent.check.draft import Claim, Draft, Line
from agent.check.evidence import Evidence
from agent.check.statement import Statement
from agent.check.words import sentences
from agent.compose import LONGEST_POLICY_ANSWER
from core.blocks import Block
from core.envelope import SCANNED, Citation, Envelope
from core.markdown import escape

_SUGGESTION = "*Suggestion, not policy:*"
_LONGEST_SOURCE = 120


def present(
    draft: Draft, shown: Sequence[Envelope], evidence: Evidence, spare: int
) -> tuple[list[Envelope], list[Citation]]:
    """The results with the words worked in, and all that they cite. `spare` characters are kept for what follows."""
    words = "\n\n".join(_paragraph(lines, draft.cited) for lines in draft.paragraphs)
    frames = sum(len(_quoted(n, evidence.clauses[clause][0], "")) for n, clause in enumerate(draft.cited, 1))
    room = LONGEST_POLICY_ANSWER - spare - len(words) - frames - 2 * len(draft.cited) - 1
    citations = _citations(draft, evidence, room)
    quotes = [
        Block("passage", _quoted(n, citation, citation.quote), citation.id) for n, citation in enumerate(citations, 1)
    ]
    written = [Block("details", words), *quotes]
    citations += [citation for result in shown for citation in result.citations]
    if len(shown) != 1:
        return [*shown, Envelope.of(written, status="answered")], citations
    blocks = shown[0].blocks
    after = max((n for n, block in enumerate(blocks, 1) if block.kind == "headline"), default=len(blocks))
    return [shown[0].with_blocks([*blocks[:after], *written, *blocks[after:]])], citations


def _paragraph(lines: Sequence[Line], cited: Sequence[str]) -> str:
    text = ""
    for position, line in enumerate(lines):
        gap = "" if not position else "\n" if line.is_bullet and lines[position - 1].is_bullet else "\n\n"
        text += gap + "- " * line.is_bullet + " ".join(_sentence(claim, cited) for claim in line.claims)
    return text


def _sentence(claim: Claim, cited: Sequence[str]) -> str:
    text = re.sub(r"\\\*\\\*(.+?)\\\*\\\*", r"**\1**", escape(claim.written)).replace("\\*", "")
    marks = "".join(f" [{cited.index(clause) + 1}]" for clause in claim.cited)
    return f"{_SUGGESTION} " * claim.is_suggestion + text + marks


def _quoted(number: int, citation: Citation, quote: str) -> str:
    page = f"page {citation.page}" + f", {SCANNED}" * citation.scanned if citation.page else ""
    source = ", ".join(dict.fromkeys(filter(None, [citation.document, citation.section, page])))
    source = source if len(source) <= _LONGEST_SOURCE else f"{source[:50]}…{source[-69:]}"
    lines = [*(escape(line) for line in quote.splitlines() if line.strip()), f"— [{number}] *{escape(source)}*"]
    return "\n>\n".join(f"> {line}" for line in lines)


def _citations(draft: Draft, evidence: Evidence, room: int) -> list[Citation]:
    """For each clause, the passage that the words rest on; short ones leave their room to the long."""
    chosen = {clause: _closest_passage(clause, draft, evidence) for clause in draft.cited}
    fitted = {}
    for position, clause in enumerate(sorted(chosen, key=lambda clause: len(chosen[clause][1].quote))):
        said, citation = chosen[clause]
        quote = _best_stretch(citation.quote, said, room // (len(chosen) - position))
        fitted[clause] = citation.model_copy(update={"quote": quote})
        room -= _shown_length(quote)
    return [fitted[clause] for clause in draft.cited]


def _closest_passage(clause: str, draft: Draft, evidence: Evidence) -> tuple[Statement, Citation]:
    said = Statement(" ".join(claim.statement.text for claim in draft.claims if clause in claim.rests_on + claim.cited))
    return said, max(evidence.clauses[clause], key=lambda citation: _overlap(said, citation.quote))


def _overlap(said: Statement, text: str) -> int:
    source = Statement(text)
    return len(said.terms & source.terms) + 3 * sum(any(map(f.follows_from, source.figures)) for f in said.figures)


def _shown_length(quote: str) -> int:
    return sum(len(escape(line)) + 5 for line in quote.splitlines())


def _best_stretch(quote: str, said: Statement, room: int) -> str:
    """Whole sentences that follow one another, so that the quote stays word for word."""
    if _shown_length(quote) <= room:
        return quote
    spans, position = [], 0
    for sentence in (sentence for line in quote.splitlines() for sentence in sentences(line)):
        position = quote.index(sentence, position)
        spans.append((position, position + len(sentence)))
    stretches = []
    for start, first_end in spans:
        ends = [end for _, end in spans if first_end < end <= start + room and _shown_length(quote[start:end]) <= room]
        stretches.append(quote[start : max(ends, default=first_end)])
    return max(stretches, key=lambda stretch: _overlap(said, stretch))
