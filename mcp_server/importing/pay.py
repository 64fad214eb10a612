"""A year's pay, from a rate and its unit."""

from collections import Counter
from collections.abc import Sequence
from statistics import median
from typing import NamedTuple

from core.wording import count
from mcp_server.importing.amounts import Amount, currency_in
from mcp_server.importing.remedies import remedy
from mcp_server.importing.source import Source
from mcp_server.importing.vocabulary import header_words, meaning

FULL_WEEK, WEEKS = 40.0, 52
TIMES_A_YEAR = {"year": 1, "quarter": 4, "month": 12, "half-month": 24, "fortnight": 26, "week": WEEKS, "day": 260}
# With no unit given, only amounts on the far side of these are taken for what they look like.
HIGHEST_HOURLY, LOWEST_YEARLY = 300, 10_000
FURTHEST_FROM_MEDIAN = 100  # times
_THOUSANDS = frozenset(["k", "000", "000s", "1000s", "thousands"])  # as in "Salary (£k)"


class Pay(NamedTuple):
    annual: list[float | None]
    midpoints: list[float | None]
    currency: str | None
    caveat: str | None


def read_pay(
    source: Source, rows: Sequence[int], weekly_hours: Sequence[float | None], shares: Sequence[float | None]
) -> Pay:
    """For the `rows` that are kept."""
    rates = _Rates(source)
    annual: list[float | None] = [None] * len(source.sheet)
    currencies: dict[int, str] = {}
    units: Counter[str] = Counter()
    stated = [(row, rate) for row in rows if (rate := rates.of(row))]
    for row, (amount, unit) in stated:
        if unit is None:
            if rates.some_unit_is_known:
                source.sheet.warn(row, "nothing shows what period the pay is for, so it is not used")
            continue
        hours = (weekly_hours[row] or FULL_WEEK * (shares[row] or 1)) * WEEKS
        annual[row] = round(amount.value * (hours if unit == "hour" else TIMES_A_YEAR[unit]), 2)
        units[unit] += 1
        if currency := rates.currency(row, amount):
            currencies[row] = currency
    if stated and not units:
        source.note(f"Pay was not imported: nothing shows what period it is for. {remedy('pay_per')}.")
    elif units:
        periods = ", ".join(f"per {unit} in {count(n, 'row')}" for unit, n in units.most_common())
        hourly = f" An hourly rate counts for the weekly hours, or {FULL_WEEK:.0f}, times {WEEKS}." * ("hour" in units)
        source.note(f"Pay was read as {periods}.{hourly}")
    currency = _keep_one_currency(source, annual, currencies)
    _drop_implausible(source, annual)
    unused = sum(annual[row] is None for row, _ in stated)
    caveat = (
        f"Pay is left out for {count(unused, 'row')} of the export, whose currency or amount did not fit the others."
    )
    return Pay(annual, _midpoints(source, annual), currency, caveat if unused and units else None)


class _Rates:
    def __init__(self, source: Source) -> None:
        column = source.mapping.get("pay")
        header = column.header if column else ""
        self._header_unit = source.options.pay_per or _period(" ".join(header_words(header)))
        self._header_currency = currency_in(header.replace("_", " "))
        self._pay = source.amounts("pay", large=self._header_unit != "hour")
        if not _THOUSANDS.isdisjoint(header_words(header)):
            self._pay = [amount and amount._replace(value=amount.value * 1000) for amount in self._pay]
        self._hourly = source.amounts("hourly_pay")
        self._units = source.meanings("pay_unit", "pay_unit")
        self._frequencies = source.meanings("pay_frequency", "pay_unit")
        self._currencies = source.cells("currency")
        sizes = [amount.value for amount in self._pay if amount and amount.value > HIGHEST_HOURLY]
        self._looks_yearly = bool(sizes) and median(sizes) >= LOWEST_YEARLY
        self._is_rate = not {"rate", "wage"}.isdisjoint(header_words(header))
        self.some_unit_is_known = self._looks_yearly or any(self._units) or any(self._frequencies)

    def of(self, row: int) -> tuple[Amount, str | None] | None:
        pay, hourly = self._pay[row], self._hourly[row]
        if pay and pay.value:
            return pay, self._unit(row, pay)
        return (hourly, "hour") if hourly and hourly.value else None

    def _unit(self, row: int, pay: Amount) -> str | None:
        stated = (pay.unit and _period(pay.unit)) or self._header_unit or self._units[row]
        if stated == "hour" and self._looks_yearly and pay.value >= LOWEST_YEARLY / 2:
            return "year"  # hourly staff, whose pay the export has already made yearly
        if stated and stated != "salaried":
            return stated
        frequency = self._frequencies[row]  # how often someone is paid, which need not be what the amount is for
        if pay.value <= HIGHEST_HOURLY:
            return "hour" if (self._is_rate and not stated) or frequency == "hour" else None
        return "year" if self._looks_yearly else frequency if frequency in TIMES_A_YEAR else None

    def currency(self, row: int, amount: Amount) -> str | None:
        written = self._currencies[row]
        if written:
            return written.upper() if len(written) == 3 and written.isalpha() else currency_in(written) or written[:20]
        return self._header_currency if amount.currency in (None, "USD") and self._header_currency else amount.currency


def _period(text: str) -> str | None:
    unit = meaning("pay_unit", text)
    return None if unit == "salaried" else unit


def _keep_one_currency(source: Source, annual: list[float | None], currencies: dict[int, str]) -> str | None:
    if not currencies:
        return None
    [(main, _)] = Counter(currencies.values()).most_common(1)
    for row, currency in currencies.items():
        if currency != main:
            annual[row] = None
            source.sheet.warn(row, f"the pay is not in {main}, as most is, and is not used", currency)
    return main


def _drop_implausible(source: Source, annual: list[float | None]) -> None:
    usual = median([pay for pay in annual if pay and pay > 0] or [1])
    for row, pay in enumerate(annual):
        if pay is not None and not usual / FURTHEST_FROM_MEDIAN <= pay <= usual * FURTHEST_FROM_MEDIAN * 10:
            annual[row] = None
            source.sheet.warn(row, "the pay is negative or out of all proportion to the others, and is not used")


def _midpoints(source: Source, annual: list[float | None]) -> list[float | None]:
    """A midpoint that is far from the pay is in another unit, and is not used."""
    written, ratios = source.numbers("band_midpoint", large=True), source.numbers("compa_ratio")
    midpoints: list[float | None] = []
    for pay, midpoint, ratio in zip(annual, written, ratios, strict=True):
        if pay and ratio and not midpoint:
            midpoint = pay / (ratio / 100 if ratio > 10 else ratio)
        midpoints.append(midpoint if pay and midpoint and 0.2 < pay / midpoint < 5 else None)
    return midpoints
