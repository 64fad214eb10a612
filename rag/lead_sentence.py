"""The words that an answer leads with."""

from dataclasses import dataclass, replace

from rag.excerpts import LONGEST_LIST, Excerpt, block_around, looks_back
from rag.segments import sentences_of
from rag.table_bands import Asker, is_banded, pick_row
from rag.words import phrase

_LONGEST = 300  # characters


@dataclass(frozen=True, slots=True)
class Lead:
    words: str  # of the excerpt
    from_record: str | None = None  # the asker's own fact that picked this row


def with_lead(excerpt: Excerpt, question: str, asker: Asker | None) -> tuple[Excerpt, Lead | None]:
    """The excerpt, widened to its table if need be, and the sentence or row to lead with.

    Which row of a table of bands applies is not a matter of wording: a fact picks it, or all of them are shown.
    """
    in_tables = [number for number, one in enumerate(excerpt.sentences, excerpt.start) if one.passage.cells]
    if in_tables:
        sentences = sentences_of(excerpt.clause)
        table = block_around(sentences, excerpt.key if excerpt.key in in_tables else in_tables[0])
        rows = list(dict.fromkeys(sentences[number].passage for number in table if sentences[number].passage.cells))
        pick = pick_row(rows, question, asker if asker and _speaks_to(excerpt, asker) else None)
        if pick or is_banded(rows):
            span = range(min(table.start, excerpt.start), max(table.stop, excerpt.span.stop))
            if sum(sentences[number].shown_length for number in span) > LONGEST_LIST:
                own = [number for number in table if pick and sentences[number].passage is pick.row]
                span = range(own[0], own[-1] + 1) if own else excerpt.span
            wider = replace(excerpt, sentences=sentences[span.start : span.stop], start=span.start)
            wider = wider if span == excerpt.span else replace(wider, lead_in=None, is_cut=span.stop < table.stop)
            return wider, Lead(pick.row.text, pick.from_record) if pick else None
    if excerpt.key is None or excerpt.key == excerpt.start:
        return excerpt, None
    key = excerpt.sentences[excerpt.key - excerpt.start]
    stands_alone = key.passage.kind != "item" and not looks_back(key) and not key.text.endswith((":", "?"))
    return excerpt, Lead(key.text) if stands_alone and len(key.text) <= _LONGEST else None


def _speaks_to(excerpt: Excerpt, asker: Asker) -> bool:
    """Whether the clause can apply to the asker: a table for full-time staff has no row for a part-timer."""
    return not (asker.is_part_time and " full time " in f" {' '.join(phrase(excerpt.clause.text))} ")
