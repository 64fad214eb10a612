"""Numbers as people write them: with thousands marks, a decimal comma, a currency or a unit."""

import re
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
_TO_PLAIN = {mark: str.maketrans({each: "." if each == mark else "" for each in ".,'’ "}) for mark in (".", ",", None)}


class Amount(NamedTuple):
    value: float
    currency: str | None = None
    unit: str = ""  # the words beside the number


MaybeAmount = Amount | Unreadable | None


def currency_in(text: str) -> str | None:
    """A code outweighs a sign: "$ 50 CAD" is in Canadian dollars."""
    found = sorted(_CURRENCY.findall(text), key=lambda sign: not sign.isalpha())
    return _BY_UPPER_CASE[found[0].upper()] if found else None


def read_amounts(column: Column, large: bool = False) -> list[MaybeAmount]:
    """`large` settles a column whose marks all have three digits after them: 62.500 is a salary, not a score."""
    shapes = {cell.translate(_TO_SHAPE) for cell in column.counts}
    marks = {decimal_mark(match[2]) for shape in shapes if (match := _AMOUNT.fullmatch(shape))} - {None}
    decimal = marks.pop() if len(marks) == 1 else None if large else "."
    return column.read(lambda cell: parse_amount(cell, decimal))


def parse_amount(cell: str, decimal: str | None = None) -> MaybeAmount:
    layout = _layout(cell.translate(_TO_SHAPE), decimal)
    if not isinstance(layout, _Layout):
        return layout
    try:
        value = float(cell[layout.digits].translate(_TO_PLAIN[layout.decimal]))
    except ValueError:
        return UNREADABLE
    return Amount(value * layout.factor, layout.currency, layout.unit)


class _Layout(NamedTuple):
    digits: slice
    decimal: str | None
    factor: int
    currency: str | None
    unit: str


@lru_cache(maxsize=8192)
def _layout(shape: str, decimal: str | None) -> _Layout | Unreadable | None:
    """How to read every cell of one shape. A column of a million amounts has only a few hundred."""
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
    return _Layout(slice(*match.span(2)), decimal, factor, currency_in(f"{match[1]} {match[3]}"), unit)


def decimal_mark(digits: str) -> str | None:
    """The decimal mark that this number implies, if it implies one."""
    marks = re.findall(r"[.,]", digits)
    if not marks:
        return None
    if len(marks) > 1 and len(set(marks)) == 1:
        return "." if marks[0] == "," else ","
    return None if len(marks) == 1 and _GROUPED.fullmatch(digits) else str(marks[-1])
