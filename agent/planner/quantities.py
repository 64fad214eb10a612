"""Lengths of time and sums of money."""

import re
from dataclasses import dataclass

from agent.planner.calendar_words import NUMBER, number_of

_LENGTH = re.compile(
    rf"(?<![\w$€£.])(?:(?P<half>(?:a )?half(?: a)?|1/2)|(?P<count>{NUMBER})"
    r"|the(?= (?:whole |entire )?(?:week|night|month)\b))"
    r"(?P<and_half> and a half)?[ -]?(?:(?:whole|full|entire|more|extra|single|straight|calendar|pto|vacation) )?"
    r"(?P<working>(?:working|business|work) ?)?(?P<unit>day|night|week|wk|fortnight|month|hour|hr)s?\b"
)
_SUM = r"\d{1,3}(?:,\d{3})+(?:\.\d\d?)?|\d+(?:\.\d\d?)?"
_CURRENCIES = {
    "$": "USD", "usd": "USD", "dollar": "USD", "buck": "USD", "€": "EUR", "eur": "EUR", "euro": "EUR",
    "£": "GBP", "gbp": "GBP", "pound": "GBP", "quid": "GBP", "¥": "JPY", "jpy": "JPY", "yen": "JPY", "cad": "CAD",
}  # fmt: skip
_CURRENCY = "|".join(map(re.escape, sorted(_CURRENCIES, key=len, reverse=True)))
_MONEY = re.compile(
    rf"(?:(?P<before>{_CURRENCY}) ?(?P<sum>{_SUM})|(?<![\w.])(?P<sum_first>{_SUM}) ?(?P<after>{_CURRENCY})s?(?!\w)"
    rf"|(?<![\w.])(?P<bare>{_SUM})(?= ?(?:/|per |a )(?:night|day)))"
    r"(?P<each> ?(?:/ ?|per |a |each |every )(?:night|nt|day)\b| nightly| daily| each\b)?"
)


@dataclass(frozen=True)
class Length:
    count: float
    unit: str  # day, working day, night, week, month or hour
    start: int
    end: int


@dataclass(frozen=True)
class Money:
    amount: float
    currency: str | None
    each: bool  # for one night or day, not for all of them
    start: int
    end: int


def find_lengths(text: str) -> list[Length]:
    lengths = []
    for match in _LENGTH.finditer(text):
        count = 0.5 if match["half"] else number_of(match["count"] or "1") + 0.5 * bool(match["and_half"])
        unit = {"wk": "week", "hr": "hour"}.get(match["unit"], match["unit"])
        if unit == "fortnight":
            count, unit = count * 2, "week"
        if match["working"] and unit == "day":
            unit = "working day"
        lengths.append(Length(count, unit, *match.span()))
    return lengths


def find_money(text: str) -> list[Money]:
    return [
        Money(
            number_of(match["sum"] or match["sum_first"] or match["bare"]),
            _CURRENCIES.get(match["before"] or match["after"]),
            bool(match["each"]),
            *match.span(),
        )
        for match in _MONEY.finditer(text)
    ]
