"""Numbers as people write them: with thousands marks, a decimal comma, a currency or a unit."""

import re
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
    marks = {
        _decimal_mark(match[2]) for cell in column.counts if not cell.isdigit() and (match := _AMOUNT.fullmatch(cell))
    }
    marks.discard(None)
    decimal = marks.pop() if len(marks) == 1 else None if large else "."
    return column.read(lambda cell: parse_amount(cell, decimal))


def parse_amount(cell: str, decimal: str | None = None) -> MaybeAmount:
    if cell.isascii() and cell.isdigit() and len(cell) < 16:
        return Amount(float(cell))
    if cell.lower() in NO_VALUE or not _CURRENCY.sub("", cell).strip(" -"):
        return None
    match = _AMOUNT.fullmatch(cell.replace("−", "-")) if len(cell) < 60 else None
    value = _number(match[2], decimal) if match else None
    if match is None or value is None:
        return UNREADABLE
    before, after = (_CURRENCY.sub("", side).strip() for side in (match[1], match[3]))
    if "-" in before or after == "-" or (before, after) == ("(", ")"):
        value = -value
    if thousands := re.match(r"[kK]\b", after):
        value, after = value * 1000, after[thousands.end() :]
    unit = after.strip(" -)%.,/")
    if before.strip(" -+(.") or (unit and not (meaning("pay_unit", unit) or meaning("time_unit", unit))):
        return UNREADABLE
    return Amount(value, currency_in(f"{match[1]} {match[3]}"), unit)


def _decimal_mark(digits: str) -> str | None:
    """The decimal mark that this number implies, if it implies one."""
    marks = re.findall(r"[.,]", digits)
    if not marks:
        return None
    if len(marks) > 1 and len(set(marks)) == 1:
        return "." if marks[0] == "," else ","
    return None if len(marks) == 1 and _GROUPED.fullmatch(digits) else str(marks[-1])


def _number(digits: str, decimal: str | None) -> float | None:
    mark = _decimal_mark(digits) or decimal
    whole, _, fraction = digits.partition(mark) if mark else (digits, "", "")
    whole = re.sub(r"['’ ]", ",", whole)
    if re.search(r"[.,]", whole) and not _GROUPED.fullmatch(whole):
        return None
    try:
        return float(re.sub(r"[.,]", "", whole) + (f".{fraction}" if fraction else ""))
    except ValueError:
        return None
