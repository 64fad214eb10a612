"""Amounts of leave as HR systems write them: 12.5, 12,5, 112:30, 7h 30m, 12 1/2, 3d 4h."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from mcp_server.importing.amounts import NO_VALUE, WrittenNumber, decimal_mark, parse_amount
from mcp_server.importing.vocabulary import WORDS, meaning

HOURS, DAYS = "hours", "days"
MOST = {HOURS: 4000, DAYS: 500}  # about two working years
_NUMBER = r"\d+(?:[.,]\d{1,2})?"
# A spreadsheet's duration arrives as "4 days, 16:30:00", whose days have 24 hours.
_CLOCK = re.compile(r"(?:(-?\d+) days?, )?(\d+):([0-5]\d)(?::[0-5]\d(?:\.\d+)?)? ?(?:h|hrs?|hours?)?")
_PARTS = re.compile(
    rf"(?:({_NUMBER}) ?d(?:ays?)?,? ?)?(?:({_NUMBER}) ?h(?:rs?|ours?)?,? ?)?(?:(\d+) ?m(?:ins?|inutes?)?)?"
)
_FRACTION = re.compile(r"(?:(\d*) ?([13])⁄|(?:(\d+) )?([13])/)([24])(\D*)")  # cleaning splits ½ at U+2044
_SIGNED = re.compile(r"[-−] ?(.+)|\((.+)\)|(.+)-")
_RESTATED = re.compile(r"(?<=[a-z]) \(.*\d.*\)$")  # 80 hours (10 days)
_ONE_MARK = re.compile(r"\D*[1-9]\d{0,2}([.,])\d{3}\D*")


class LeaveAmount(NamedTuple):
    value: float
    unit: str | None = None
    extra_hours: float = 0  # the 4 of "3d 4h"


class NotAnAmountError(ValueError):
    """A cell is not an amount of leave. The message completes "The cell ..."."""


def decimal_mark_of(cells: Iterable[str]) -> str | None:
    """The decimal mark that the cells imply, or None if they imply none or both."""
    marks = {decimal_mark(digits) for cell in cells for digits in re.findall(r"[\d.,]*\d", cell)} - {None}
    return marks.pop() if len(marks) == 1 else None


def doubtful_mark(cell: str) -> str | None:
    """The mark of a number such as 12,125, where it could be decimal or thousands; otherwise None."""
    match = _ONE_MARK.fullmatch(cell)
    return match[1] if match else None


def read_leave_amount(cell: str, decimal: str | None) -> LeaveAmount | None:
    """Parse an amount of leave. None if the cell is empty or a placeholder; raises NotAnAmountError if unreadable."""
    text = _RESTATED.sub("", cell.lower().replace("(s)", "s"))
    if not text or text in NO_VALUE:
        return None
    signed = None if _CLOCK.fullmatch(text) else _SIGNED.fullmatch(text)
    sign, size = (-1, signed[signed.lastindex or 1]) if signed else (1, text)
    if clock := _CLOCK.fullmatch(size):
        return LeaveAmount(sign * (24 * int(clock[1] or 0) + int(clock[2]) + int(clock[3]) / 60), HOURS)
    if parts := _PARTS.fullmatch(size):
        days, hours, minutes = (sign * float((part or "0").replace(",", ".")) for part in parts.groups())
        hours += minutes / 60
        return LeaveAmount(days, DAYS, hours) if parts[1] else LeaveAmount(hours, HOURS)
    if part := _FRACTION.fullmatch(size):
        value = int(part[1] or part[3] or 0) + int(part[2] or part[4]) / int(part[5])
        return LeaveAmount(sign * value, _unit(part[6].strip()))
    if doubtful_mark(text) and decimal is None:
        raise NotAnAmountError("may have a decimal mark or a thousands mark. Write it with two decimals, or with none")
    amount = parse_amount(text, decimal)
    if not isinstance(amount, WrittenNumber) or amount.currency or "%" in text:
        raise NotAnAmountError("is not a number of hours or days")
    return LeaveAmount(amount.value, _unit(amount.unit))


def is_unlimited(cell: str) -> bool:
    return cell.lower() in WORDS["leave"]["unlimited"]


def _unit(words: str) -> str | None:
    if words and not meaning("time_unit", words):
        raise NotAnAmountError("is not a number of hours or days")
    return meaning("time_unit", words)
