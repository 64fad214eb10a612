"""The differences between two editions, clause by clause."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from typing import Literal

from rag.documents import Clause, Document

_ALIKE_FROM = 0.5  # the least word overlap at which two clauses or lines count as one, edited

Run = tuple[Literal["same", "removed", "added"], str]


@dataclass(frozen=True)
class ClauseChange:
    old: Clause | None
    new: Clause | None

    @property
    def kind(self) -> Literal["added", "removed", "changed", "moved"]:
        if self.old is None or self.new is None:
            return "added" if self.new else "removed"
        return "moved" if _words(self.old) == _words(self.new) else "changed"

    @property
    def clause(self) -> Clause:
        found = self.new or self.old
        assert found
        return found

    @property
    def edits(self) -> list[list[Run]]:
        return edits(self.old.text if self.old else "", self.new.text if self.new else "")


def changes_between(old: Document, new: Document) -> list[ClauseChange]:
    """The changed clauses in the new edition's order, then the removed ones.

    Clauses are paired by their text rather than their numbers, which shift when one is inserted.
    """
    before, after = dict(enumerate(old.clauses)), dict(enumerate(new.clauses))
    partners: dict[int, Clause] = {}
    keys: list[Callable[[Clause], object]] = [
        lambda clause: (clause.headings[-1:], _words(clause)),
        _words,
        lambda clause: clause.headings if _has_unique_headings(clause, old, new) else object(),
    ]
    for key in keys:
        waiting: dict[object, list[int]] = {}
        for place, clause in before.items():
            waiting.setdefault(key(clause), []).append(place)
        for place, clause in list(after.items()):
            if places := waiting.get(key(clause)):
                partners[place] = before.pop(places.pop(0))
                del after[place]
    scores = [(_alike(one, other), i, j) for i, one in before.items() for j, other in after.items()]
    for score, i, j in sorted(scores, reverse=True):
        if score >= _ALIKE_FROM and i in before and j not in partners:
            partners[j] = before.pop(i)
    pairs = [ClauseChange(partners.get(place), clause) for place, clause in enumerate(new.clauses)]
    differing = [
        pair for pair in pairs if pair.kind != "moved" or (pair.old and pair.old.section != pair.clause.section)
    ]
    return differing + [ClauseChange(clause, None) for clause in before.values()]


def edits(old: str, new: str) -> list[list[Run]]:
    """A word-level diff of each paragraph, list item or row that differs."""
    before, after = ([line.split() for line in text.splitlines()] for text in (old, new))
    found = []
    for tag, i, i_end, j, j_end in _opcodes(*([" ".join(line) for line in lines] for lines in (before, after))):
        if tag != "equal":
            found += _paired(before[i:i_end], after[j:j_end])
    return found


def _paired(before: list[list[str]], after: list[list[str]]) -> list[list[Run]]:
    found = []
    for line in before:
        ratios = [SequenceMatcher(None, line, other, autojunk=False).ratio() for other in after]
        if ratios and (max(ratios) >= _ALIKE_FROM or len(before) == len(after) == 1):
            at = ratios.index(max(ratios))
            found += [*(_runs([], added) for added in after[:at]), _runs(line, after[at])]
            after = after[at + 1 :]
        else:
            found.append(_runs(line, []))
    return found + [_runs([], added) for added in after]


def _runs(old: list[str], new: list[str]) -> list[Run]:
    runs: list[Run] = []
    for tag, i, i_end, j, j_end in _opcodes(old, new):
        was, now = " ".join(old[i:i_end]), " ".join(new[j:j_end])
        runs += [("same", now)] if tag == "equal" else [("removed", was), ("added", now)]
    return [run for run in runs if run[1]]


def _opcodes(old: Sequence[str], new: Sequence[str]) -> Sequence[tuple[str, int, int, int, int]]:
    return SequenceMatcher(None, old, new, autojunk=False).get_opcodes()


def _words(clause: Clause) -> tuple[str, ...]:
    return tuple(clause.text.split())


def _has_unique_headings(clause: Clause, *documents: Document) -> bool:
    """Whether exactly one clause in each document has these headings. Untitled clauses share their section's."""
    return all(sum(each.headings == clause.headings for each in one.clauses) == 1 for one in documents)


def _alike(one: Clause, other: Clause) -> float:
    ours, theirs = (set(clause.text.casefold().split()) for clause in (one, other))
    has_same_number = one.number is not None and (one.number, one.headings) == (other.number, other.headings)
    return 2 * len(ours & theirs) / (len(ours) + len(theirs) or 1) + 0.2 * has_same_number
