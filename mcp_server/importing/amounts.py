"""Numbers as people write them: with thousands marks, a decimal comma, a currency or a unit."""

import re
import sys
from functools import lru_cache
from typing import NamedTuple

from mcp_server.importing.dates import UNREADABLE, Unreadable
from mcp_server.importing.sheet import Column
from mcp_server.importing.vocabulary import WORDS, meaning

NO_VALUE = frozenset(WORDS["no_value"])
_AMOUNT = re.compile(r"(\D*?)([.,]?\d(?:[\d.,'’ ]*\d)?(?:[eE][-+]?\d{1,2}(?!\d))?)(\D*)")
_CURRENCIES: dict[str, str] = {code: code for code in WORDS["currency_codes"]} | WORDS["currency_signs"]
_CURRENCY = re.compile(
    "|".join(rf"\b{sign}\b" if sign.isalpha() else re.escape(sign) for sign in _CURRENCIES), re.IGNORECASE
)
_BY_UPPER_CASE = {sign.upper(): code for sign, code in _CURRENCIES.items()}
_GROUPED = re.compile(r"[1-9]\d{0,2}(?:[.,]\d{2,3})*[.,]\d{3}")
_TO_SHAPE = str.maketrans("23456789−", "11111111-")
_BATCH_SIZE = 5_000


class WrittenNumber(NamedTuple):
    value: float
    currency: str | None = None
    unit: str = ""  # the words beside the number


MaybeAmount = WrittenNumber | Unreadable | None


def currency_in(text: str) -> str | None:
    """The currency that a text names, if any. A code outweighs a sign: "$ 50 CAD" is in Canadian dollars."""
    found = sorted(_CURRENCY.findall(text), key=lambda sign: not sign.isalpha())
    return _BY_UPPER_CASE[found[0].upper()] if found else None


class NumberLayout(NamedTuple):
    digits: slice
    marks: tuple[tuple[str, str], ...]  # (separator in the cell, its replacement for `float`)
    factor: int
    currency: str | None
    unit: str


MaybeLayout = NumberLayout | Unreadable | None


def read_amounts(column: Column, large: bool = False) -> list[MaybeAmount]:
    """Parse each cell of a column as a number.

    `large` decides ambiguous columns: with it 62.500 is 62500 (a salary), without it 62.5 (a score).
    """
    decimal = _decimal_mark_of(set(_shapes(list(column.counts))), large)
    return column.read(lambda cell: parse_amount(cell, decimal))


def read_layouts(column: Column, large: bool = False) -> list[MaybeLayout]:
    """Each cell's layout, for `value_of`. Uses less memory than `read_amounts` when most cells differ, as pay does."""
    shapes = _shapes(column.cells)
    decimal = _decimal_mark_of(distinct := set(shapes), large)
    return list(map({shape: _layout(shape, decimal) for shape in distinct if shape}.get, shapes))


def _decimal_mark_of(shapes: set[str], large: bool) -> str | None:
    marks = {decimal_mark(match[2]) for shape in shapes if (match := _AMOUNT.fullmatch(shape))} - {None}
    return marks.pop() if len(marks) == 1 else None if large else "."


def _shapes(cells: list[str]) -> list[str]:
    """Each cell with its digits 2-9 replaced by 1, so that numbers of one format share a layout.

    Cells are joined in batches for speed, which is safe because a cleaned cell has no line break.
    """
    shapes: list[str] = []
    for start in range(0, len(cells), _BATCH_SIZE):
        shapes += map(sys.intern, "\n".join(cells[start : start + _BATCH_SIZE]).translate(_TO_SHAPE).split("\n"))
    return shapes


def parse_amount(cell: str, decimal: str | None = None) -> MaybeAmount:
    layout = _layout(cell.translate(_TO_SHAPE), decimal)
    if not isinstance(layout, NumberLayout):
        return layout
    value = value_of(cell, layout)
    return UNREADABLE if value is None else WrittenNumber(value, layout.currency, layout.unit)


def value_of(cell: str, layout: NumberLayout) -> float | None:
    """The number in a cell with this layout, or None if its digits do not parse."""
    digits = cell[layout.digits]
    for mark, plain in layout.marks:
        digits = digits.replace(mark, plain)
    try:
        return float(digits) * layout.factor
    except ValueError:
        return None


@lru_cache(maxsize=8192)
def _layout(shape: str, decimal: str | None) -> MaybeLayout:
    """How to parse every cell of this shape (see `_shapes`). A million amounts have only a few hundred shapes."""
    if shape.lower() in NO_VALUE or not _CURRENCY.sub("", shape).strip(" -"):
        return None
    match = _AMOUNT.fullmatch(shape) if len(shape) < 60 else None
    if match is None:
        return UNREADABLE
    decimal = decimal_mark(match[2]) or decimal
    whole = re.sub(r"['’ ]", ",", match[2].partition(decimal)[0] if decimal else match[2])
    before, after = (_CURRENCY.sub("", side).strip() for side in (match[1], match[3]))
    factor = -1 if "-" in before or after == "-" or (before, after) == ("(", ")") else 1
    if thousands := re.match(r"[kK]\b", after):
        factor, after = factor * 1000, after[thousands.end() :]
    unit = after.strip(" -)%.,/")
    badly_grouped = re.search(r"[.,]", whole) and not _GROUPED.fullmatch(whole)
    unknown_words = before.strip(" -+(.") or (unit and not (meaning("pay_unit", unit) or meaning("time_unit", unit)))
    if badly_grouped or unknown_words:
        return UNREADABLE
    marks = [(mark, "") for mark in ".,'’ " if mark in match[2] and mark != decimal] + [(",", ".")] * (decimal == ",")
    return NumberLayout(slice(*match.span(2)), tuple(marks), factor, currency_in(f"{match[1]} {match[3]}"), unit)


def decimal_mark(digits: str) -> str | None:
    """The decimal mark that this number implies, if it implies one."""
    marks = re.findall(r"[.,]", digits)
    if not marks:
        return None
    if len(marks) > 1 and len(set(marks)) == 1:
        return "." if marks[0] == "," else ","
    return None if len(marks) == 1 and _GROUPED.fullmatch(digits) else str(marks[-1])
