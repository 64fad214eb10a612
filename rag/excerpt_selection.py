"""Choosing and trimming the excerpts of an answer: the likeliest three at most, within a limit on their length."""

from collections.abc import Iterator, Sequence

from rag.excerpts import Excerpt, Prospects

MOST_SHOWN = 3
ROOM = 1850  # characters for the excerpts of one answer and the lines that cite them
_SAME_DOCUMENT, _ELSEWHERE = 0.03, 0.06  # of the best excerpt's chance
_WIDEST_GAP, _LONGEST_JOINED = 250, 1200  # characters


def close_to_best(passages: Sequence[Excerpt]) -> list[Excerpt]:
    """The best excerpt, and those that come close to it; one from another document has to come closer."""
    best = passages[0]
    return [
        excerpt
        for excerpt in passages
        if excerpt.chance >= best.chance * (_SAME_DOCUMENT if excerpt.document is best.document else _ELSEWHERE)
    ]


def within_limits(excerpts: Sequence[Excerpt]) -> tuple[Excerpt, ...]:
    kept: list[Excerpt] = []
    for excerpt in excerpts:
        if len(kept) < MOST_SHOWN and excerpt.room <= _left(kept):
            kept.append(excerpt)
    return tuple(kept)


def fitted(excerpts: Sequence[Excerpt], prospects: Prospects) -> tuple[Excerpt, ...]:
    """The first three, with neighbours joined; if they are too long together, their least likely ends are cut."""
    kept: list[Excerpt] = []
    for excerpt in excerpts:
        for place, other in enumerate(kept):
            both = _joined(other, excerpt, prospects)
            if both and sum(map(both.overlaps, kept)) == 1:
                kept[place] = both
                break
        else:
            kept += [excerpt] if len(kept) < MOST_SHOWN else []
    while _left(kept) < 0 and (cuts := list(_cuts(kept, prospects))):
        _, place, kept_part = min(cuts, key=lambda cut: cut[0])
        kept[place] = kept_part
    return within_limits(kept)


def _left(kept: Sequence[Excerpt]) -> int:
    return ROOM - sum(excerpt.room for excerpt in kept)


def _joined(one: Excerpt, other: Excerpt, prospects: Prospects) -> Excerpt | None:
    if one.clause is not other.clause:
        return None
    both = prospects.excerpt(one.clause, range(min(one.start, other.start), max(one.span.stop, other.span.stop)))
    longest = min(one.shown_length + other.shown_length + _WIDEST_GAP, _LONGEST_JOINED)
    return both if both.shown_length <= longest else None


def _cuts(kept: Sequence[Excerpt], prospects: Prospects) -> Iterator[tuple[float, int, Excerpt]]:
    """Each excerpt less its first or last sentence, with the chance lost for each character saved."""
    for place, one in enumerate(kept):
        for span in filter(None, (one.span[:-1], one.span[1:])):
            less = prospects.excerpt(one.clause, span)
            if less.room < one.room:
                yield (one.chance - less.chance) / (one.room - less.room), place, less
