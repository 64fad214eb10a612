"""Hints for fixing a failed import, worded for the command line or for the Data page."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_ON_THE_PAGE = ContextVar("on_the_page", default=False)
_REMEDIES = {
    "column": ('pass --map "{role}=COLUMN"', "choose its column under “Columns”"),
    "role": ('pass --map "{role}={column}"', "say so under “Columns”"),
    "as_of": ("--as-of sets another", "“Date of the export” sets another"),
    "keep_history": ("pass --keep-history", "choose “Keep them” under “Earlier rosters”"),
    "roster_date": ("Pass --as-of DATE", "Give the “Date of the export”"),
    "date_order": ("Pass --date-order day-first or --date-order month-first", "Choose the “Order of dates”"),
    "no_date_order": ("Leave out --date-order", "Set “Order of dates” back to “Work it out”"),
    "pay_per": ("Pass --pay-per year, month or hour", "Choose one under “Pay is per”"),
    "unit": ("pass --unit hours or --unit days", "choose one under “Amounts are in”"),
    "leave_kind": (
        'Say so with --kind "{written}=KIND". KIND is time_off for the main paid leave, a kind such as sick, '
        "a name for a new kind, or ignore",
        "Say what it is under “Kinds of leave”",
    ),
    "sheet": ("--sheet picks one", "“Sheet” picks one"),
    "encoding": ("name another with --encoding", "choose another under “Encoding”"),
    "kind": ("run `hrdesk import {kind}`", "change “What the file holds”"),
    "force": ("pass --force", "tick the box that says so"),
    "own_access": (
        "`hrdesk user add NAME --role admin` makes an account that does not depend on the export",
        "An admin can add an account with no employee under Set-up, and that does not depend on the export",
    ),
}


def remedy(name: str, **words: str) -> str:
    return _REMEDIES[name][_ON_THE_PAGE.get()].format(**words)


@contextmanager
def worded_for_the_page() -> Iterator[None]:
    token = _ON_THE_PAGE.set(True)
    try:
        yield
    finally:
        _ON_THE_PAGE.reset(token)
