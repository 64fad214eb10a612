"""Finds the figures in a text, and compares figures allowing for rounding and unit conversion."""

import math
import re
from dataclasses import dataclass, replace

from core.text.numbers import IN_WORDS, NUMBERS, SCALES, number_of
from core.text.quantities import find_lengths, find_money
from core.text.words import blanked, either

LENGTHS = ("minute", "hour", "day", "night", "week", "month", "year")
_PARTS = {"half": 2, "third": 3, "quarter": 4, "fifth": 5, "tenth": 10}
_PERIODS = {"daily": "day", "nightly": "day", "night": "day", "weekly": "week", "monthly": "month", "yearly": "year"}
_PERIODS |= {"annually": "year", "annum": "year"}
_UNITS = {"%": "percent", "per": "percent", "poi": "percent", "pp": "percent", "min": "minute", "tim": "times"}
_NUMBER = re.compile(
    r"\b(?P<some>\d|one|two|three|four)(?: (?:person|people|employees?))? in (?P<every>\d{1,2}|three|four|five|six"
    r"|seven|eight|nine|ten)\b(?![.,]\d|~| ~)|"
    rf"(?:(?P<number>(?:(?<![\w%)])-)?(?:\d{{1,3}}(?:[,.]\d{{3}})+(?!\d)|\d+)(?:[.,]\d+)?(?:k\b| {either(SCALES)})?"
    rf"|(?<!\w)\.\d+|\b{IN_WORDS})"
    r"(?:[ -]?(?P<unit>%|(?:per ?cent|(?:percentage )?points?|pp|minutes?|mins?|times|x|cents?)\b))?"
    rf"|\b(?:(?P<count>a|one|two|three|four)[ -](?P<part>third|quarter|fifth|tenth)s?(?= of\b)|(?P<half>half)\b(?!-)"
    r"|(?P<twice>twice|doubled?|tripled?)\b(?!-)))"
)
_PER = re.compile(
    r"(?: of (?:paid )?\w+| off| pto)? ?(?:(?:an?|per|(?:for )?each|(?:for )?every|/) ?(?:calendar )?"
    rf"(hour|day|night|week|month|year|annum)\b(?! ago| earlier| before| later)|({either(_PERIODS)}))"
)
_BEFORE_A_LONE_LENGTH = re.compile(r"\b(?:within|least|most|up to|than|gets?|wait|needs?) $")
_COUNTS_A_FACT = re.compile(r" (?:\w+[ -]){0,2}(?:people|employees|sessions|holidays|days|weeks|reports|exits|hires)\b")
_ROUGH = re.compile(
    r"(?:about|around|roughly|approximately|nearly|almost|some|close to|shy of|short of|over|under|than|~) ?"
    r"(?:\w+ to )?$"
)
_AT_MOST = re.compile(r"\b(?:at most|up to|maximum(?: of| is)?|within|(?:no|not) (?:more|later) than) $")
_AT_LEAST = re.compile(r"\b(?:at least|minimum(?: of| is)?|(?:no|not) (?:less|fewer) than) $")
_TIME_AND_A_HALF = re.compile(r"\btime[ -]and[ -](?:a|one)[ -]half\b")
_SHARES_A_UNIT = re.compile(r" ?(?:[-,]|to|or|and|(?:out )?of(?: \w+)?) ?")


@dataclass(frozen=True)
class StatedFigure:
    value: float
    start: int = 0
    end: int = 0
    unit: str | None = None  # a length, a currency's code, percent or times
    kind: str | None = None  # of a day: working or calendar
    per: str | None = None
    bound: str | None = None  # most or least
    places: int = 0
    rough: bool = False
    is_spelt: bool = False

    def follows_from(self, source: "StatedFigure", hours_a_day: float | None = None) -> bool:
        pairs = ((self.kind, source.kind), (self.per, source.per), (self.bound, source.bound))
        if any(mine and theirs and mine != theirs for mine, theirs in pairs):
            return False
        exact = source.measured_as(self, hours_a_day)
        return exact is not None and self.is_rounding_of(exact)

    def measured_as(self, other: "StatedFigure", hours_a_day: float | None) -> float | None:
        units = {self.unit, other.unit}
        if len(units) == 1 or None in units or units == {"day", "night"}:
            return self.value
        # "Within 24 hours" is one day, but 24 hours of leave are as many days as the tools say.
        hours = 24 if self.bound == "most" and not hours_a_day else hours_a_day
        days = 5 if "working" in (self.kind, other.kind) else 7
        sizes = {("hour", "minute"): 60, ("day", "hour"): hours, ("week", "day"): days, ("year", "month"): 12}
        sizes |= {("month", "day"): 30, ("month", "week"): 4.3} if other.rough else {}
        for (larger, smaller), size in sizes.items():
            if size and units == {larger, smaller}:
                return self.value * size if self.unit == larger else self.value / size
        return None

    def is_rounding_of(self, exact: float) -> bool:
        said = self.value
        exact = abs(exact) if said >= 0 else exact  # "fell by 3" is how a change of -3 is said
        if math.isclose(said, exact, abs_tol=1e-9):
            return True
        if self.rough and self.is_spelt:  # "nearly a third", "over a day and a half"
            return abs(said - exact) <= 0.1 * abs(exact)
        if self.places:
            return abs(said - exact) <= 0.5001 * 0.1**self.places
        if abs(said - exact) <= 0.5 and (self.unit == "percent" or said >= 50):
            return True
        step = 10 ** (len(f"{said:.0f}") - len(f"{said:.0f}".rstrip("0")))
        return self.rough and abs(said - exact) <= max(min(step / 2, 0.05 * abs(exact)), min(0.99, 0.15 * abs(exact)))


def find_figures(text: str, is_a_source: bool = False) -> list[StatedFigure]:
    """The figures in a text, in order. `text` is in lower case, and has had its dates and codes taken out."""
    sums = find_money(text)
    lengths = find_lengths(blanked(text, [each for each in sums if each.currency]))
    found = [
        StatedFigure(m.amount, m.start, m.end, m.currency, per="day" if m.each else None) for m in sums if m.currency
    ]
    lengths = [length for length in lengths if not text.startswith(" to date", length.end)]
    for length in lengths:
        written = text[length.start : length.end]
        is_lone = re.match(r"(?:an?|the) (?!half|full|whole)", written) and length.count == 1
        if not is_lone or is_a_source or _BEFORE_A_LONE_LENGTH.search(text[: length.start]):
            kind = "working" if length.unit == "working day" else "calendar" if "calendar" in written else None
            found += [StatedFigure(length.count, length.start, length.end, length.unit.split()[-1], kind)] * (
                not written.startswith("the") and "couple" not in written
            )
    found += [StatedFigure(1.5, *match.span(), "times") for match in _TIME_AND_A_HALF.finditer(text)]
    rest = blanked(text, [*found, *lengths])
    found += filter(None, (_number(match, text) for match in _NUMBER.finditer(rest)))
    figures = [_in_context(figure, text) for figure in sorted(found, key=lambda figure: figure.start)]
    for position in reversed(range(len(figures) - 1)):  # as in "3 to 5 days"
        this, after = figures[position : position + 2]
        if this.unit is None and after.unit in LENGTHS and _SHARES_A_UNIT.fullmatch(text[this.end : after.start]):
            figures[position] = replace(this, unit=after.unit, kind=after.kind)
    return figures


def _number(match: re.Match[str], text: str) -> StatedFigure | None:
    if match["some"]:
        return StatedFigure(
            100 * number_of(match["some"]) / (number_of(match["every"]) or 1), *match.span(), "percent", is_spelt=True
        )
    if match["twice"]:
        return StatedFigure(2 + match["twice"].startswith("tr"), *match.span(), "times")
    if not match["number"]:
        share = NUMBERS.get(match["count"], 1) / _PARTS[match["part"] or "half"]
        if text.startswith(" of a point", match.end()):
            return StatedFigure(share, *match.span())
        is_a_share = match["part"] or not re.search(r"\b(?:first|second|a) $", text[: match.start()])
        return StatedFigure(100 * share, *match.span(), "percent") if is_a_share else None
    written, unit = match["number"], (match["unit"] or "").replace("x", "tim")
    try:
        value = number_of(written.lstrip("-")) * (-1 if written.startswith("-") else 1)
    except ValueError:
        value = math.nan  # matches no figure
    is_spelt = not re.search(r"\d", written)
    if is_spelt and not unit and value < 5 and (value == 1 or not _COUNTS_A_FACT.match(text, match.end())):
        return None  # "two things", "one of them"
    if unit.startswith("cent"):
        return StatedFigure(value / 100, *match.span())
    return StatedFigure(value, *match.span(), _UNITS.get(unit[:3]))


def _in_context(figure: StatedFigure, text: str) -> StatedFigure:
    before, per = text[: figure.start], _PER.match(text, figure.end)
    period = per and (per[1] or per[2])
    return replace(
        figure,
        per=figure.per or (_PERIODS.get(period, period) if period else None),
        bound="most" if _AT_MOST.search(before) else "least" if _AT_LEAST.search(before) else None,
        places=len(f"{figure.value:.6f}".rstrip("0").partition(".")[2])
        or bool(re.search(r"\.0\b", text[figure.start : figure.end])),
        rough=bool(_ROUGH.search(before)),
        is_spelt=figure.is_spelt or not re.search(r"\d", text[figure.start : figure.end]),
    )
