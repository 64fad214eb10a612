"""What speaks for and against the best excerpts being the answer."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from rag.encoder import Vectors
from rag.excerpts import Excerpt
from rag.index import Index
from rag.query import Idea, Query
from rag.ranking import Candidates
from rag.words import phrase

_SHORT_QUESTION, _LONG_QUESTION = 6, 20  # tokens


def weigh_evidence(
    index: Index,
    query: Query,
    allowed: NDArray[np.bool_],
    candidates: Candidates,
    chances: Vectors,
    shown: Sequence[Excerpt],
) -> dict[str, float]:
    each = [index.terms_of(_in_context(excerpt)) for excerpt in shown]
    held = frozenset().union(*each)
    asked = [idea for idea in query.ideas if idea.is_asked]
    subjects = [idea for idea in asked if idea.is_topic]
    missed = [idea for idea in query.ideas if held.isdisjoint(idea.sure_wordings)]
    absent = [idea for idea in missed if not _occurs(index, idea, allowed)]
    reworded = [idea for idea in query.ideas if idea not in missed and idea.term not in held]
    total = sum(idea.weight for idea in query.ideas)
    chance = min(max(sum(excerpt.chance for excerpt in shown), 0.01), 0.99)
    return {
        "always": 1.0,
        "chance": math.log(chance / (1 - chance)),
        "ideas_missed": sum(idea.weight for idea in missed) / total,
        "lead_missed": sum(idea.weight for idea in asked if each[0].isdisjoint(idea.sure_wordings)) / total,
        "subjects_missed": sum(held.isdisjoint(idea.wordings) for idea in subjects) / (len(subjects) or 1),
        "topic_absent": float(any(idea.is_topic and idea.is_asked for idea in absent)),
        "lacks_wanted": float(not all(any(given.search(one.quote) for one in shown) for given in query.wants)),
        "nearest": float(candidates.signals.get("chunk_meaning", np.zeros(1)).max()),
        **{name: float(values @ chances) for name, values in candidates.signals.items()},
        **_token_evidence(query, candidates, shown, reworded),
    }


def _token_evidence(
    query: Query, candidates: Candidates, shown: Sequence[Excerpt], reworded: Sequence[Idea]
) -> dict[str, float]:
    """A passage on the right subject that lacks the detail asked for matches some words well and others badly."""
    if candidates.matches is None or query.meaning is None:
        return {}
    rows = [
        any(chunk.clause is excerpt.clause and number in excerpt.span for excerpt in shown)
        for chunk, number in candidates.places
    ]
    best = candidates.matches[rows].max(axis=0, initial=0)
    # What the thesaurus found in other words is matched, whatever the model makes of it.
    stems = {stem for idea in reworded for stem in idea.term.split()}
    found = [place for place, word in enumerate(query.meaning.words) if not stems.isdisjoint(phrase(word))]
    best[found] = np.maximum(best[found], np.quantile(best, 0.75))
    # A short question is nearer to any passage on its subject, and more uneven, than a long one: length offsets both.
    length = min(max(len(best), _SHORT_QUESTION), _LONG_QUESTION)
    return {"unevenness": float(best.std()), "question_length": math.log(length / 10)}


def _in_context(excerpt: Excerpt) -> str:
    return ". ".join([excerpt.document.title, *excerpt.clause.headings, excerpt.lead_in or "", excerpt.quote])


def _occurs(index: Index, idea: Idea, allowed: NDArray[np.bool_]) -> bool:
    return any(allowed[index.postings.of(term)[0]].any() for term in idea.sure_wordings)
