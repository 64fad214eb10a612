"""The figures that a text states, in digits or in words, and when one follows from another."""

import math
import re
from dataclasses import dataclass, replace

from agent.check.words import VOCABULARY
from core.text.numbers import NUMBERS, ORDINALS, SCALES, number_of
from core.text.words import either

_PARTS = {"half": 2, "third": 3, "quarter": 4, "fifth": 5, "tenth": 10}
_ORDINALS = ORDINALS.keys() - {"first", "second", *_PARTS, "fourth"}  # these are seldom figures
_CURRENCIES = {"$": "USD", "€": "EUR", "£": "GBP", "¥": "JPY"}
_UNITS = {unit: re.compile("|".join(forms.split()), re.I) for unit, forms in VOCABULARY["units"].items()}
_PERIODS = {"daily": "day", "nightly": "night", "weekly": "week", "monthly": "month", "yearly": "year"}
_PERIODS |= {"annually": "year", "annum": "year"}
DURATIONS = ("minute", "hour", "day", "night", "week", "month", "year")

_SCALE = either(SCALES)
_WORD = either([*NUMBERS, "zero"])
_SPELT = rf"(?:(?:a )?{_SCALE}|{_WORD})(?:[ -](?:{_WORD}|{_SCALE})|(?:(?<=hundred)|(?<=thousand)),? (?:and )?{_WORD})*"
_ONE_OF_A_LENGTH = r"an?(?= (?:\w+ )?(?:hour|day|week|fortnight|month|year)\b)"
_FIGURE = re.compile(
    rf"(?P<sign>(?<![\w%)])-)?(?P<currency>[$€£¥])? ?"
    rf"(?:(?P<digits>(?:\d{{1,3}}(?:,\d{{3}})+(?!\d)|\d+)(?:\.\d+)?|(?<!\w)\.\d+)"
    rf"(?P<ordinal>st|nd|rd|th)?(?: ?(?P<scale>k\b|{_SCALE}))?"
    rf"|\b(?P<share>(?:(?:a|one|two|three|four)[ -](?:third|quarter|fifth|tenth)s?(?= of\b)"
    r"|(?:a |one[ -])?half(?: an?)?)\b)"
    rf"|\b(?P<spelt>{_SPELT}(?: point(?: {_WORD})+)?)|\b(?P<nth>{either(_ORDINALS)})|\b(?P<lone>{_ONE_OF_A_LENGTH}))"
    r"(?P<and_half> and a half)?"
    r"(?:'?[ -]?(?:(?:more|extra|full|whole|paid|unpaid|unused|further|additional|remaining|consecutive|completed|pto"
    r"|vacation|percentage|(?P<kind>business|working|work|calendar))[ -])*"
    rf"(?P<unit>%|(?:{'|'.join(unit.pattern for unit in _UNITS.values())})\b))?"
    r"(?:(?: of \w+| off| pto)? ?(?:(?:a|per|each|every|/) ?(?P<per>hour|day|night|week|month|year|annum)\b"
    rf"|(?P<per_word>{either(_PERIODS)})))?",
    re.I,
)
# Addresses, ids and names with digits in them (H-1B, 401(k), Q3) are not amounts; they have to match letter for letter.
_CODE = re.compile(
    r"[\w.+'-]+@[\w.-]*\w|\b\w+://\S*[\w/]|\b(?:[a-z][\w-]+\.)+[a-z]{2,}\b(?:/\S*\w)?"
    r"|\b[a-z][a-z_]*-?\d[\w-]*(?:\.\d+)*|\b40\d ?\(?[kb]\b\)?|\b\d{1,2}:\d\d\b|\+?\b\d+(?:[-/]\d+){2,}\b|\b\d+/\d+\b",
    re.I,
)
_BEFORE_A_LONE_LENGTH = re.compile(
    r"\b(?:within|after|for|least|most|to|than|about|is|gets?|ha(?:ve|s)|take|give|wait|needs?|over) $", re.I
)
_COUNTS_NOTHING = re.compile(r" (?:\w+ )?(?:reasons?|rules?|options?|things?|ways?|checks?|problems?|issues?)\b", re.I)
_ROUGH = re.compile(
    r"(?:about|around|roughly|approximately|nearly|almost|some|close to|just (?:over|under)|~) ?$", re.I
)
_AT_MOST = re.compile(r"\b(?:at most|up to|maximum(?: of| is)?|within|(?:no|not) (?:more|later) than) $", re.I)
_AT_LEAST = re.compile(r"\b(?:at least|minimum(?: of| is)?|(?:no|not) (?:less|fewer) than) $", re.I)
_SHARES_A_UNIT = re.compile(r" ?(?:[-–,]|to|or|and|(?:out )?of(?: \w+)?) ?", re.I)


@dataclass(frozen=True)
class Figure:
    value: float
    start: int
    end: int
    unit: str | None = None
    kind: str | None = None  # of a day: working or calendar
    per: str | None = None
    bound: str | None = None  # most or least
    places: int = 0
    rough: bool = False

    def follows_from(self, source: "Figure", hours_a_day: float | None = None) -> bool:
        pairs = ((self.kind, source.kind), (self.per, source.per), (self.bound, source.bound))
        if any(mine and theirs and mine != theirs and {mine, theirs} != {"day", "night"} for mine, theirs in pairs):
            return False
        return any(self._is_rounding_of(source.value * factor) for factor in _factors(source, self, hours_a_day))

    def _is_rounding_of(self, exact: float) -> bool:
        said = self.value
        exact = abs(exact) if said >= 0 else exact  # "fell by 3" is how a change of -3 is said
        if math.isclose(said, exact, abs_tol=1e-9):
            return True
        if self.places:
            return abs(said - exact) <= 0.5001 * 0.1**self.places
        step = 10 ** (len(f"{said:.0f}") - len(f"{said:.0f}".rstrip("0")))
        return self.rough and abs(said - exact) <= min(step / 2, max(0.05 * abs(exact), 0.5))


def _factors(source: Figure, said: Figure, hours_a_day: float | None) -> list[float]:
    if source.unit == said.unit or None in (source.unit, said.unit):
        return [1]
    working = "working" in (source.kind, said.kind)
    # "Within 24 hours" is one day, but 24 hours of leave are as many days as the tools say.
    hours = 24 if source.bound == "most" and not hours_a_day else hours_a_day
    sizes = {
        ("hour", "minute"): 60,
        ("day", "hour"): hours,
        ("week", "day"): 5 if working else 7,
        ("year", "month"): 12,
    }
    for (larger, smaller), size in sizes.items():
        if size and {source.unit, said.unit} == {larger, smaller}:
            return [size if source.unit == larger else 1 / size]
    return []


def take_codes(text: str) -> tuple[set[str], str]:
    """The codes, and the text with blanks in their place."""
    codes = {re.sub(r"[ ()]", "", code).casefold() for code in _CODE.findall(text)}
    return codes, _CODE.sub(lambda match: " " * len(match[0]), text)


def find_figures(text: str) -> list[Figure]:
    """`text` has had its dates and codes taken out."""
    figures = [_figure(match, text[: match.start()]) for match in _FIGURE.finditer(text) if _is_a_figure(match, text)]
    for position in reversed(range(len(figures) - 1)):  # as in "3 to 5 days"
        this, after = figures[position : position + 2]
        if this.unit is None and after.unit in DURATIONS and _SHARES_A_UNIT.fullmatch(text[this.end : after.start]):
            figures[position] = replace(this, unit=after.unit, kind=after.kind)
    return figures


def _is_a_figure(match: re.Match[str], text: str) -> bool:
    if match["lone"]:
        return bool(_BEFORE_A_LONE_LENGTH.search(text[: match.start("lone")]))
    if match["spelt"] and not match["unit"]:
        return match["spelt"].lower() != "one" and not _COUNTS_NOTHING.match(text, match.end())
    return True


def _figure(match: re.Match[str], before: str) -> Figure:
    before = before.rstrip() + " "
    written = (match["unit"] or "").lower()
    unit = next((name for name, forms in _UNITS.items() if forms.fullmatch(written)), None)
    value = _value(match)
    if match["share"] and unit not in DURATIONS:
        value, unit = value * 100, "percent"
    elif unit == "fortnight":
        value, unit = value * 2, "week"
    kind = (match["kind"] or ("work" if written.startswith(("work", "weekday")) else "")).lower()
    per = (match["per"] or match["per_word"] or "").lower()
    return Figure(
        value=value,
        start=match.end() - len(match[0].lstrip()),
        end=match.end(),
        unit="ordinal" if match["ordinal"] or match["nth"] else _CURRENCIES.get(match["currency"], unit),
        kind={"": None, "calendar": "calendar"}.get(kind, "working"),
        per=_PERIODS.get(per, per) or None,
        bound="most" if _AT_MOST.search(before) else "least" if _AT_LEAST.search(before) else None,
        places=0 if match["scale"] else len((match["digits"] or "").partition(".")[2]),
        rough=bool(_ROUGH.search(before)),
    )


def _value(match: re.Match[str]) -> float:
    if match["share"]:
        parts = re.split("[ -]", match["share"].lower())
        value = NUMBERS.get(parts[0], 1) / next(_PARTS[p.rstrip("s")] for p in parts if p.rstrip("s") in _PARTS)
    elif match["digits"]:
        value = number_of(match["digits"]) * number_of(match["scale"] or "1")
    else:
        value = number_of(match["spelt"] or match["nth"] or "1")
    return (value + 0.5 * bool(match["and_half"])) * (-1 if match["sign"] and match[0][1] != " " else 1)
