"""Lengths of time and sums of money."""

import re
from dataclasses import dataclass

from core.text.calendar_words import MONTH
from core.text.grammar import any_of
from core.text.numbers import IN_FIGURES, IN_WORDS, NUMBER, number_of

_UNITS = {"wk": "week", "hr": "hour", "h": "hour", "yr": "year", "mo": "month", "mth": "month", "nite": "night"}
_LENGTH = re.compile(
    r"(?<![\w$€£.:/])(?<!\d,)(?:(?P<count>(?:a )?half(?: an?)?|(?:\d+ ?)?½|(?:\d+ )?1/2|\d+,\d\b|\.\d+"
    rf"|{NUMBER}(?: and a half)?)|the(?= (?:whole |entire )?(?:week|fortnight|night|month)\b))"
    r"[ -]?(?:(?:whole|full|entire|more|extra|single|straight|calendar|pto|vacation) )?"
    r"(?P<working>(?:working|business|work) ?)?"
    r"(?P<unit>day|night|nite|week|wk|fortnight|month|mth|mo|year|yr|hour|hr(?! [a-z]*(?:partner|manager))|(?<=\d)h)"
    r"s?\b(?P<and_half> and a half)?"
)
_IN_FIGURES = rf"{IN_FIGURES}(?:k\b)?"
_IN_WORDS = rf"\b{IN_WORDS}"
_CURRENCIES = {
    "$": "USD", "us$": "USD", "usd": "USD", "dollar": "USD", "buck": "USD", "€": "EUR", "eur": "EUR", "euro": "EUR",
    "£": "GBP", "gbp": "GBP", "pound": "GBP", "quid": "GBP", "¥": "JPY", "jpy": "JPY", "yen": "JPY", "cad": "CAD",
    "c$": "CAD", "ca$": "CAD", "canadian dollar": "CAD", "a$": "AUD", "au$": "AUD", "aud": "AUD", "s$": "SGD",
    "sgd": "SGD", "singapore dollar": "SGD", "chf": "CHF", "franc": "CHF", "mxn": "MXN", "peso": "MXN", "₹": "INR",
    "inr": "INR", "rupee": "INR", "r$": "BRL", "brl": "BRL", "sek": "SEK", "nok": "NOK", "dkk": "DKK", "pln": "PLN",
}  # fmt: skip
_CURRENCY = "|".join(map(re.escape, sorted(_CURRENCIES, key=len, reverse=True)))
_NO_OTHER_UNIT = rf"(?![\d/%-]|[.,]\d|st|nd|rd|th| ?(?:days?|nights?|weeks?|months?|years?|hours?|people|of|{MONTH}))"
_MONEY = re.compile(
    rf"(?:(?<![a-z])(?P<before>{_CURRENCY}) ?(?P<sum>{_IN_FIGURES})(?: ?(?P<named>{_CURRENCY})s?(?![\w$]))?"
    rf"|(?<![\w.])(?P<sum_first>{_IN_FIGURES}|{_IN_WORDS}) ?(?P<after>{_CURRENCY})s?(?!\w)"
    rf"|(?<![\w.])(?P<rate>{_IN_FIGURES})(?= ?(?:/|per |a )(?:night|day))"
    rf"|{any_of('leads_to_a_sum')} (?:about |around |like )?(?P<bare>{_IN_FIGURES})\b{_NO_OTHER_UNIT})"
    r"(?P<each> ?(?:/ ?|per |a |each |every )(?:night|nite|nt|day)\b| nightly| daily| each\b| pn\b)?"
)


@dataclass(frozen=True)
class Length:
    count: float
    unit: str  # day, working day, night, week, month, year or hour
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
        count = number_of(match["count"] or "1") + 0.5 * bool(match["and_half"])
        unit = _UNITS.get(match["unit"], match["unit"])
        if unit == "fortnight":
            count, unit = count * 2, "week"
        if match["working"] and unit == "day":
            unit = "working day"
        lengths.append(Length(count, unit, *match.span()))
    return lengths


def find_money(text: str) -> list[Money]:
    return [
        Money(
            _amount(match["sum"] or match["sum_first"] or match["rate"] or match["bare"]),
            _CURRENCIES.get(match["named"] or match["before"] or match["after"]),
            bool(match["each"]),
            match.start("bare" if match["bare"] else 0),
            match.end(),
        )
        for match in _MONEY.finditer(text)
    ]


def _amount(written: str) -> float:
    return number_of(re.sub(r"\.(?=\d{3})", "", written))  # no currency has thousandths: 1.200 is 1,200
