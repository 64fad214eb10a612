"""How much a set of rounded sums tells about each value in them. Nothing here reads a value or the database.

Every value starts with a variance of 1. Its exposure is the part of that variance which the best linear combination
of the sums removes: 1/5 in a lone group of five, 1/2 where two people can be isolated, and 1 where one can.
With the sums as the rows of A, and their rounding errors' variances in N, it is the diagonal of A'(AA' + N)⁻¹A.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

MOST_EXPOSURE = 0.49
# Above this, a step may take only a part of the room that is left. Otherwise one table would use it all up for
# someone, and no later figure could include them, however little it told.
_FREE_EXPOSURE = 0.37
_PART_OF_THE_ROOM = 0.2

Names = NDArray[np.uint32]
Numbers = NDArray[np.float64]


@dataclass(frozen=True)
class ExposureMark:
    sums: int
    exposure: Numbers


class Exposure:
    """Sums are added one at a time, each in time linear in the terms of all earlier ones."""

    def __init__(self) -> None:
        self._names: Names = np.zeros(0, np.uint32)  # sorted; a dict would take ten times the memory
        self._positions: NDArray[np.intp] = np.zeros(0, np.intp)  # of each name, in the order of their coming
        self._exposure: Numbers = np.zeros(0)
        self._sums = 0
        self._ends: list[int] = [0]  # sum n is made of the terms from _ends[n] to _ends[n + 1]
        self._columns: NDArray[np.intp] = np.zeros(0, np.intp)
        self._weights: Numbers = np.zeros(0)
        self._whitening: Numbers = np.zeros((0, 0))  # the inverse of the Cholesky factor of AA' + N

    @property
    def highest(self) -> float:
        return float(self._exposure.max(initial=0))

    def add(self, names: Names, weights: Numbers, blur: float) -> None:
        """`blur` is the standard deviation of the sum's rounding error. A name may occur more than once."""
        columns = self._positions_of(names)
        width, m, end = len(self._positions), self._sums, self._ends[-1]
        row = np.bincount(columns, weights, width).astype(np.float64)
        unexplained, shares, variance = row, np.zeros(0), float(row @ row)
        if m:
            old_columns, old_weights, whitening = self._columns[:end], self._weights[:end], self._whitening[:m, :m]
            overlaps = whitening @ np.add.reduceat(row[old_columns] * old_weights, self._ends[:-1])
            shares = overlaps @ whitening
            unexplained = row - np.bincount(old_columns, np.repeat(shares, np.diff(self._ends)) * old_weights, width)
            variance = max(variance - float(overlaps @ overlaps), 0)
        variance += max(blur**2, 1e-8)
        self._exposure = np.pad(self._exposure, (0, width - len(self._exposure))) + unexplained**2 / variance

        self._make_room(end + len(columns))
        self._columns[end : end + len(columns)], self._weights[end : end + len(columns)] = columns, weights
        self._whitening[m, : m + 1] = np.append(-shares, 1) / variance**0.5
        self._ends.append(end + len(columns))
        self._sums += 1

    def is_safe_since(self, mark: ExposureMark) -> bool:
        before = np.pad(mark.exposure, (0, len(self._exposure) - len(mark.exposure)))
        allowed = np.maximum(before + _PART_OF_THE_ROOM * (MOST_EXPOSURE - before), _FREE_EXPOSURE)
        return bool((self._exposure <= allowed).all())

    def mark(self) -> ExposureMark:
        return ExposureMark(self._sums, self._exposure)

    def go_back(self, mark: ExposureMark) -> None:
        self._sums, self._exposure = mark.sums, mark.exposure
        del self._ends[mark.sums + 1 :]

    def _positions_of(self, names: Names) -> NDArray[np.intp]:
        new = np.setdiff1d(np.unique(names), self._names, assume_unique=True)
        places = np.searchsorted(self._names, new)
        self._positions = np.insert(self._positions, places, len(self._names) + np.arange(len(new)))
        self._names = np.insert(self._names, places, new)
        return self._positions[np.searchsorted(self._names, names)]

    def _make_room(self, terms: int) -> None:
        if terms > len(self._columns):
            more = (0, terms + terms // 4 - len(self._columns))
            self._columns, self._weights = np.pad(self._columns, more), np.pad(self._weights, more)
        if self._sums == len(self._whitening):
            self._whitening = np.pad(self._whitening, (0, 64))
