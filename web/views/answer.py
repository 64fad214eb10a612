"""Laying out an answer so that nothing in it is shown twice."""

from collections.abc import Iterable
from dataclasses import dataclass

from markupsafe import Markup

from agent.loop import BUILT_IN
from core.answer import Answer, Section
from core.blocks import Block
from core.envelope import Citation, Findings
from core.markdown import escape
from web.views.prose import prose

_ON_THE_CARD = ("headline", "checks", "alternatives")


@dataclass(frozen=True)
class AnswerPiece:
    html: Markup
    source: Citation | None = None  # set for the line that names a source, which becomes the button that opens it
    is_charted: bool = False  # the table that the chart plots, which folds away beneath it


@dataclass(frozen=True)
class Body:
    above: Markup  # what comes before a verdict card
    lead: Markup  # the verdict card's headline
    lists_rules: bool  # whether the card lists the rule checks; a plain summary already includes them
    rest: list[AnswerPiece]
    other_sources: list[Citation]  # citations with no button in the text or on the card
    has_table: bool  # whether the text already shows the whole table


def answer_sections(answer: Answer) -> list[tuple[Findings, list[Block]]]:
    """Split an answer into one (findings, blocks) pair for each result, so that each gets its own card or chart."""
    sections = answer.blocks()
    if len(sections) == 1:
        return [(answer, sections[0][1])]
    return [(_findings_of(section, answer), blocks) for section, blocks in sections]


def _findings_of(section: Section, answer: Answer) -> Findings:
    if section.step is not None:
        return Findings.model_validate({**(answer.trace.steps[section.step].result or {}), "status": section.status})
    quoted = {span.clause for span in section.spans}
    return Findings(status=section.status, citations=[each for each in answer.citations if each.id in quoted])


def answer_body(findings: Findings, blocks: list[Block]) -> Body:
    """Lay out an answer's blocks. If there is a verdict, its card replaces the headline, checks and alternatives."""
    above, lead, offered = Markup(), Markup(), set[str | None]()
    kinds = [block.kind for block in blocks]
    lists_rules = bool(findings.verdict) and "headline" in kinds
    if lists_rules:
        start = kinds.index("headline")
        above, lead = _html(blocks[:start]), _html(block for block in blocks if block.kind == "headline")
        blocks = [block for block in blocks[start:] if block.kind not in _ON_THE_CARD]
        offered = {check.clause for check in findings.checks}
    cited = {citation.id: citation for citation in reversed(findings.citations)}
    rest = [
        AnswerPiece(
            prose(block.text),
            source=cited.get(block.clause or "") if block.kind == "source" else None,
            is_charted=block.kind == "table" and findings.chart is not None,
        )
        for block in blocks
    ]
    offered |= {piece.source.id for piece in rest if piece.source}
    others = {citation.id: citation for citation in findings.citations if citation.id not in offered}
    rows = len(findings.table.rows) if findings.table else 0
    has_table = any(piece.html.count("<tr>") > rows for piece in rest)  # a plain summary may hold it too
    return Body(above, lead, lists_rules, rest, list(others.values()), has_table)


def _html(blocks: Iterable[Block]) -> Markup:
    return Markup().join(prose(block.text) for block in blocks)


def section_of(findings: Findings, clause: str) -> str:
    """A clause's short name for a rule's line: its number, or its heading."""
    name = clause.partition("#")[2] or clause
    if name[:1].isdigit():
        return f"§ {name}"
    return next((c.section.rpartition(" > ")[2] for c in findings.citations if c.id == clause), name)


def unnamed_model(answer: Answer) -> str | None:
    """The name of the model that took part, unless the answer's text already gives it."""
    provider = answer.trace.provider
    return None if provider == BUILT_IN or escape(provider) in answer.text else provider
