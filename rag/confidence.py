"""The evidence from which the confidence of an answer is computed."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from rag.answer_kinds import gives
from rag.encoder import Vectors
from rag.excerpts import Excerpt
from rag.index import Index
from rag.query import Idea, Query
from rag.ranking import Candidates
from rag.words import phrase

_SHORT_QUESTION, _LONG_QUESTION = 6, 20  # tokens
_SAME_WORD, _UNKNOWN_WORD = 0.6, 0.3  # how near a token is to its counterpart in a passage
_NOTHING_ALIKE = _SAME_WORD - _UNKNOWN_WORD
_MOST = 0.5


@dataclass(frozen=True, slots=True)
class SearchEvidence:
    values: dict[str, float]
    unmentioned: tuple[Idea, ...]  # asked about, and in no document, nor anything like it in the best excerpt
    is_on_subject: bool  # the best excerpt's heading or words hold a subject of the question


def weigh_evidence(
    index: Index,
    query: Query,
    allowed: NDArray[np.bool_],
    candidates: Candidates,
    chances: Vectors,
    shown: Sequence[Excerpt],
) -> SearchEvidence:
    rows = [candidates.rows_of(excerpt) for excerpt in shown]
    written = [written_for(index, candidates, chances, excerpt) for excerpt in shown]
    each = [index.terms_of(in_context(one)) | index.terms_of(text) for one, text in zip(shown, written, strict=True)]
    # A handbook that never says "rate" still gives one with "45 pence a mile".
    given = [want.asked.search(query.text) for want in query.wants if gives(shown[0].quote, want)]
    each[0] |= {term for words in given if words for term in phrase(words[0]) if not index.knows(term)}
    held = frozenset().union(*each)
    subjects = [idea for idea in query.ideas if idea.is_asked and idea.is_topic]
    missed = [idea for idea in query.ideas if held.isdisjoint(idea.sure_wordings)]
    absent = [idea for idea in missed if idea.is_asked and not _occurs(index, idea, allowed)]
    telling = [idea for idea in query.ideas if not idea.is_general]
    in_lead = [idea for idea in telling if not each[0].isdisjoint(idea.sure_wordings)]
    gaps = {idea.term: _gap(query, candidates, rows[0], idea) for idea in telling if idea not in in_lead}
    lacking = [idea for idea in telling if idea.term in gaps]
    named = [idea for idea in missed if idea in subjects or idea in absent]
    quoted = np.logical_or.reduce(rows)
    is_one_want = query.wants and not query.has_several_parts  # of several parts, a passage may answer just one
    giving = candidates.signals["gives_wanted"] if is_one_want else np.ones_like(chances)
    subjects_missed = [idea in missed for idea in subjects]
    in_one_document = sum(one.chance for one in shown if one.document is shown[0].document)
    values = {
        "always": 1.0,
        "answer_chance": float(chances[quoted & (giving == 1)].sum()),
        "wanted_missed": float(1 - giving @ chances),
        "ideas_missed": sum(idea.weight for idea in missed) / sum(idea.weight for idea in query.ideas),
        "word_missed": max((idea.weight * gaps[idea.term] for idea in lacking if idea.is_asked), default=0),
        "words_missed": sum(i.weight * gaps[i.term] for i in lacking) / (sum(i.weight for i in telling) or 1),
        # Words that match, beside one that does not, make the right subject look like the answer.
        "partly_held": math.log1p(sum(idea.weight for idea in in_lead if idea.is_asked)) if lacking else 0.0,
        "subject_missed": float(any(subjects_missed) and (all(subjects_missed) or not query.is_story)),
        "is_scattered": float(in_one_document < _MOST and not query.has_several_parts),
        "named_thing_missed": float(not query.is_story and any(gaps.get(i.term, 0) >= _NOTHING_ALIKE for i in named)),
        "subjects_missed": sum(held.isdisjoint(idea.wordings) for idea in subjects) / (len(subjects) or 1),
        "topic_absent": float(any(idea.is_topic for idea in absent)),
        "is_prepared": float(bool(written[0])),
        "nearest": _nearest(candidates),
        **{name: float(values @ chances) for name, values in candidates.signals.items()},
        **_token_evidence(
            query, candidates, quoted, [i for i in query.ideas if i not in missed and i.term not in held]
        ),
    }
    heading = index.terms_of(shown[0].clause.section)
    return SearchEvidence(
        values,
        tuple(idea for idea in absent if gaps.get(idea.term, 0) >= _NOTHING_ALIKE / 2),
        any(idea.is_topic or not heading.isdisjoint(idea.sure_wordings) for idea in in_lead),
    )


def _nearest(candidates: Candidates) -> float:
    """How near in meaning the best candidate is to the question.

    A written question that is much like the asked one shows as well as a chunk that the documents cover it.
    """
    signals = candidates.signals
    return float((signals["chunk_meaning"] + signals["written_alike"]).max()) if "chunk_meaning" in signals else 0.0


def written_for(index: Index, candidates: Candidates, chances: Vectors, excerpt: Excerpt) -> str:
    """The questions that were written for the excerpt's chunk."""
    return ". ".join(index.written.questions[candidates.likeliest_chunk(excerpt, chances)]) if index.written else ""


def _gap(query: Query, candidates: Candidates, rows: NDArray[np.bool_], idea: Idea) -> float:
    """How far an excerpt is from saying the idea in other words.

    "Spaniel" is nearer to "dog" than "kennel" is to "hotel".
    """
    places = _places(query, [idea])
    if candidates.matches is None or not places:
        return _NOTHING_ALIKE
    return max(0.0, _SAME_WORD - float(candidates.matches[rows].max(axis=0, initial=0)[places].mean()))


def _places(query: Query, ideas: Sequence[Idea]) -> list[int]:
    """The positions of the ideas' tokens in the question."""
    stems = {stem for idea in ideas for stem in idea.term.split()}
    return [place for place, own in enumerate(query.token_stems) if not stems.isdisjoint(own)]


def _token_evidence(
    query: Query, candidates: Candidates, rows: NDArray[np.bool_], reworded: Sequence[Idea]
) -> dict[str, float]:
    """Evidence from how unevenly the question's tokens are matched.

    A passage on the right subject that lacks the detail asked for matches some words well and others badly.
    """
    if candidates.matches is None:
        return {}
    best = candidates.matches[rows].max(axis=0, initial=0)
    # What the thesaurus found in other words is matched, whatever the model makes of it.
    if reworded and (found := _places(query, reworded)):
        upper_quartile = np.interp(0.75 * (len(best) - 1), range(len(best)), np.sort(best))  # np.quantile is slow
        best[found] = np.maximum(best[found], upper_quartile)
    # A short question is nearer to any passage on its subject, and more uneven, than a long one: length offsets both.
    length = min(max(len(best), _SHORT_QUESTION), _LONG_QUESTION)
    return {"unevenness": float(best.std()), "question_length": math.log(length / 10)}


def in_context(excerpt: Excerpt) -> str:
    """The quote with its document's title, its headings and its lead-in."""
    return ". ".join([excerpt.document.title, *excerpt.clause.headings, excerpt.lead_in or "", excerpt.quote])


def _occurs(index: Index, idea: Idea, allowed: NDArray[np.bool_]) -> bool:
    return any(allowed[index.postings.of(term)[0]].any() for term in idea.sure_wordings)
