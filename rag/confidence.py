"""What speaks for and against the best excerpts being the answer."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from rag.encoder import Vectors
from rag.excerpts import Excerpt
from rag.index import Index
from rag.query import Idea, Query
from rag.ranking import Candidates, coverage


def weigh_evidence(
    index: Index,
    query: Query,
    allowed: NDArray[np.bool_],
    candidates: Candidates,
    chances: Vectors,
    shown: Sequence[Excerpt],
) -> dict[str, float]:
    best = shown[0]
    held = index.terms_of(". ".join([best.document.title, *best.clause.headings, best.lead_in or "", best.quote]))
    absent = [idea for idea in query.ideas if not _occurs(index, idea, allowed)]
    total = sum(idea.weight for idea in query.ideas) or 1
    missed = [idea for idea in query.ideas if held.isdisjoint(idea.wordings)]
    chance = min(max(sum(excerpt.chance for excerpt in shown), 0.01), 0.99)
    return {
        "always": 1.0,
        "chance": math.log(chance / (1 - chance)),
        "first_chance": best.chance,
        "ideas_held": coverage(query, held),
        "ideas_absent": sum(idea.weight for idea in absent) / total,
        "topic_absent": float(any(idea.is_topic for idea in absent)),
        "topic_missed": float(any(idea.is_topic for idea in missed)),
        "topic_held": float(any(idea.is_topic and idea not in missed for idea in query.ideas)),
        "missed": math.log1p(sum(idea.weight for idea in missed)),
        "ideas": math.log1p(total),
        "lacks_wanted": float(bool(query.wants) and not any(given.search(best.quote) for given in query.wants)),
        "has_wanted": float(any(given.search(best.quote) for given in query.wants)),
        **{name: float(values @ chances) for name, values in candidates.signals.items()},
    }


def _occurs(index: Index, idea: Idea, allowed: NDArray[np.bool_]) -> bool:
    return any(allowed[index.postings.of(term)[0]].any() for term in idea.wordings)
