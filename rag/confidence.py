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
    total = sum(idea.weight for idea in query.ideas)
    chance = min(max(sum(excerpt.chance for excerpt in shown), 0.01), 0.99)
    return {
        "always": 1.0,
        "chance": math.log(chance / (1 - chance)),
        "ideas_missed": sum(idea.weight for idea in missed) / total,
        "lead_missed": sum(idea.weight for idea in asked if each[0].isdisjoint(idea.sure_wordings)) / total,
        "topic_missed": float(any(idea.is_topic for idea in missed)),
        "subjects_missed": sum(held.isdisjoint(idea.wordings) for idea in subjects) / (len(subjects) or 1),
        "topic_absent": float(any(idea.is_topic and idea.is_asked for idea in absent)),
        "lacks_wanted": float(not all(any(given.search(one.quote) for one in shown) for given in query.wants)),
        **{name: float(values @ chances) for name, values in candidates.signals.items()},
    }


def _in_context(excerpt: Excerpt) -> str:
    return ". ".join([excerpt.document.title, *excerpt.clause.headings, excerpt.lead_in or "", excerpt.quote])


def _occurs(index: Index, idea: Idea, allowed: NDArray[np.bool_]) -> bool:
    return any(allowed[index.postings.of(term)[0]].any() for term in idea.sure_wordings)
