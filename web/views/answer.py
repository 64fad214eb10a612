"""Laying out an answer so that nothing in it is shown twice."""

from collections.abc import Iterable
from dataclasses import dataclass

from markdown_it.tree import SyntaxTreeNode
from markupsafe import Markup

from agent.loop import BUILT_IN
from core.answer import Answer
from core.envelope import Citation, Envelope, Findings
from core.markdown import escape
from web.views.prose import blocks_of, html_of, words_of

_BETWEEN_RESULTS = "\n\n---\n\n"
_NAME_START = 40  # a long name is cut short in the text


@dataclass(frozen=True)
class Part:
    html: Markup
    source: Citation | None = None  # set when this is the text's own line that names a source
    is_charted: bool = False  # the table that the chart plots, which folds away beneath it


@dataclass(frozen=True)
class Body:
    lead: Markup  # of a verdict card: the result in the tool's words
    rest: list[Part]
    other_sources: list[Citation]  # those that neither the text nor the card offers to open
    has_table: bool


def answer_sections(answer: Answer) -> list[tuple[Findings, str]]:
    """An answer that joins several results, such as two people's verdicts, gives each its own card or chart."""
    texts = answer.text.split(_BETWEEN_RESULTS)
    if len(texts) == 1:
        return [(answer, answer.text)]
    results = [step.result for step in answer.trace.steps if step.kind == "tool" and step.result]
    found = [next((r for r in results if r.get("summary") and r["summary"] in text), None) for text in texts]
    if None in found:  # one card would mix the rules of several
        return [(answer.model_copy(update={"verdict": None}), answer.text)]
    return [(Envelope.model_validate(result), text) for result, text in zip(found, texts, strict=True)]


def answer_body(findings: Findings, text: str) -> Body:
    """The text is complete by itself. Where a card shows the rules and alternatives, their lines leave the text."""
    blocks = blocks_of(text)
    tables = [block for block in blocks if block.type == "table"]
    charted = tables[0] if len(tables) == 1 and findings.chart else None
    lead, offered = Markup(), set()
    if findings.verdict:
        on_card = [check.detail for check in findings.checks] + [each.description for each in findings.alternatives]
        opening = 2 if findings.action else 1  # a preview asks its question first
        lead, blocks = html_of(blocks[:opening]), _without(on_card, blocks[opening:])
        offered = {check.clause for check in findings.checks}
    unnamed = list(findings.citations)
    rest = [Part(html_of([block]), _take_source(block, unnamed), block is charted) for block in blocks]
    offered |= {part.source.id for part in rest if part.source}
    others = {citation.id: citation for citation in unnamed if citation.id not in offered}
    return Body(lead, rest, list(others.values()), bool(tables))


def _take_source(block: SyntaxTreeNode, unnamed: list[Citation]) -> Citation | None:
    """A quote is followed by a line such as "— Time off, 4.2 Notice", which becomes the button that opens it."""
    words = words_of(block)
    if block.type != "paragraph" or not words.startswith("— "):
        return None
    for citation in unnamed:
        names = (citation.document, citation.section.rpartition(" > ")[2])
        if all(name[:_NAME_START] in words for name in names):
            unnamed.remove(citation)
            return citation
    return None


def _without(lines: list[str], blocks: list[SyntaxTreeNode]) -> list[SyntaxTreeNode]:
    said = [words for line in lines if (words := " ".join(line.split()).rstrip(".").casefold())]
    kept: list[SyntaxTreeNode] = []
    for block in blocks:
        if block.type == "bullet_list":
            block.children = [item for item in block.children if not any(s in words_of(item).casefold() for s in said)]
            if not block.children:
                if kept and _is_caption(kept[-1]):
                    kept.pop()
                continue
        kept.append(block)
    return kept


def _is_caption(block: SyntaxTreeNode) -> bool:
    words = words_of(block)
    return block.type == "heading" or (block.type == "paragraph" and len(words) < 40 and not words.endswith("."))


def section_of(findings: Findings, clause: str) -> str:
    """A clause's short name for a rule's line: its number, or its heading."""
    name = clause.partition("#")[2] or clause
    if name[:1].isdigit():
        return f"§ {name}"
    return next((c.section.rpartition(" > ")[2] for c in findings.citations if c.id == clause), name)


def unnamed_model(answer: Answer) -> str | None:
    """The model that took part. The text mostly says so itself, but not when it has no room."""
    provider = answer.trace.provider
    return None if provider == BUILT_IN or escape(provider) in answer.text else provider


def settled_actions(answers: Iterable[Answer]) -> set[str]:
    """The previews that got a yes or a no. After an error the buttons stay, so that the person can try again."""
    return {
        step.arguments["action_id"]
        for answer in answers
        for step in answer.trace.steps
        if step.name in ("confirm_action", "dismiss_action") and "action_id" in step.arguments
        if answer.status != "error"
    }
