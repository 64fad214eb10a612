"""Reading a question that may lean on the one before it."""

import re
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from rag.confidence import in_context
from rag.excerpt_selection import within_limits
from rag.index import Index
from rag.query import Query, read_question
from rag.search import SearchResult, search
from rag.weights import Weights
from rag.words import terms

_STANDS_ALONE = 3  # terms
_LEANS = re.compile(r"^\W*(and|or|but|also|(what|how) about|\w+\W*$)|\b(it|they|them|that|those|these|one)\b", re.I)
_PRONOUN = re.compile(r"\b(it|they|them|those|(does|is|will|do) that)\b(?!.s| (ok|okay|possible|allowed|true) )", re.I)
_PLAINLY_BEST = 0.8  # an excerpt's chance among those of its document
_NEARBY = 2.0  # what lying beside the last answer adds to a sentence's score


def search_after(
    index: Index, allowed: NDArray[np.bool_], weights: Weights, question: str, previous: str
) -> SearchResult:
    """A follow-up asks more about the same subject ("is it paid?"), or the same about another ("and Spain?")."""
    own = read_question(index, question)
    alone = search(index, own, allowed, weights)
    if alone.status == "abstained" and alone.evidence.get("topic_absent"):
        return alone
    earlier = read_question(index, previous)
    before = search(index, earlier, allowed, weights)
    weights = replace(weights, ranking=weights.ranking | {"nearby": _NEARBY})
    is_whole = any(idea.is_topic for idea in own.ideas) and not _LEANS.search(question)
    if alone.status == "answered" and (is_whole or len(terms(question)) >= _STANDS_ALONE):
        if not before.answer or _share_a_document(alone, before):
            return alone
        # After a question on working abroad, "are my flights covered?" may not be about business travel.
        within = allowed & index.within({before.answer[0].document.source})
        near = search(index, replace(own, follows=before.lead_chunk), within, weights)
        is_a_rival = near.status == "answered" and any(map(near.shown[0].overlaps, alone.passages))
        if is_a_rival:
            return replace(alone, shown=within_limits([near.shown[0], alone.shown[0]]))
        return _with_the_best_of(near, alone) if _PRONOUN.search(question) else alone
    readings = [own, read_question(index, question, previous)]
    if subject := _subject(index, earlier, before):
        readings.append(read_question(index, question, subject=subject))
    points_back = bool(_PRONOUN.search(question)) and before.status != "abstained"
    readings = [replace(query, follows=before.lead_chunk, points_back=points_back) for query in readings]
    findings = [search(index, query, allowed, weights) for query in readings]
    if points_back:  # "when is it paid?" is not about payday
        within = allowed & index.within({before.answer[0].document.source})
        findings = [each for each in findings if _share_a_document(each, before)]
        findings = findings or [search(index, readings[-1], within, weights)]
    best = max(findings, key=lambda finding: (finding.status == "answered", finding.confidence))
    is_repeated = all(any(map(one.overlaps, before.answer)) for one in best.answer)
    if best.status == "answered" and is_repeated and best.evidence["word_missed"]:
        # The earlier question's words favour its own answer, so what the new words alone find there is shown too.
        near = search(index, readings[0], allowed & index.within({best.answer[0].document.source}), weights)
        return _with_the_best_of(near, best)
    return best


def _with_the_best_of(other: SearchResult, found: SearchResult) -> SearchResult:
    more = [one for one in other.answer[:1] if one.chance >= _PLAINLY_BEST and not any(map(one.overlaps, found.shown))]
    return replace(found, shown=within_limits([*found.shown, *more]))


def _share_a_document(one: SearchResult, other: SearchResult) -> bool:
    return bool(one.answer and other.answer) and one.answer[0].document is other.answer[0].document


def _subject(index: Index, query: Query, finding: SearchResult) -> str:
    """The words of a question that say what its answer is about."""
    if not finding.answer:
        return ""
    best = finding.answer[0]
    heading, held = index.terms_of(best.clause.section), index.terms_of(in_context(best))
    telling = [idea for idea in query.ideas if not idea.is_general and not held.isdisjoint(idea.wordings)]
    named = [idea for idea in telling if idea.is_topic or not heading.isdisjoint(idea.wordings)]
    return " ".join(map(query.words_for, named or telling))
