"""Converting pay rates to annual pay."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from statistics import median
from typing import NamedTuple

from duckdb import DuckDBPyConnection

from core.wording import count, listed
from mcp_server.importing.amounts import NumberLayout, currency_in
from mcp_server.importing.remedies import remedy
from mcp_server.importing.source import Source
from mcp_server.importing.vocabulary import header_words, meaning
from mcp_server.warehouse.publish import set_meta
from mcp_server.warehouse.store import CURRENCIES

FULL_WEEK, WEEKS = 40.0, 52
TIMES_A_YEAR = {"year": 1, "quarter": 4, "month": 12, "half-month": 24, "fortnight": 26, "week": WEEKS, "day": 260}
# With no unit given, pay may be taken as hourly up to the first, and as yearly if the median reaches the second.
HIGHEST_HOURLY, LOWEST_YEARLY = 300, 10_000
FURTHEST_FROM_MEDIAN = 100  # a factor; pay beyond it is dropped (ten times as far for high pay)
MOST_CURRENCIES_NAMED = 12
_SAMPLE = 20_000
_THOUSANDS = frozenset(["k", "000", "000s", "1000s", "thousands"])  # as in "Salary (£k)"


class Pay(NamedTuple):
    annual: list[float | None]
    midpoints: list[float | None]
    currencies: list[str | None]
    currency: str | None  # the commonest
    caveat: str | None


def read_pay(
    source: Source, rows: Iterable[int], weekly_hours: Sequence[float | None], shares: Sequence[float | None]
) -> Pay:
    """The yearly pay, currency and band midpoint of the `rows` that are kept."""
    rates = _Rates(source)
    annual: list[float | None] = [None] * len(source.sheet)
    currencies: list[str | None] = [None] * len(source.sheet)
    units: Counter[str] = Counter()
    stated = 0
    for row, value, unit, currency in rates.of(rows):
        stated += 1
        if unit is None:
            if rates.some_unit_is_known:
                source.sheet.warn(row, "nothing shows what period the pay is for, so it is not used")
            continue
        if unit == "hour":
            annual[row] = round(value * ((weekly_hours[row] or FULL_WEEK * (shares[row] or 1)) * WEEKS), 2)
        else:
            annual[row] = round(value * TIMES_A_YEAR[unit], 2)
        units[unit] += 1
        currencies[row] = currency
    del rates
    if stated and not units:
        source.note(f"Pay was not imported: nothing shows what period it is for. {remedy('pay_per')}.")
    elif units:
        periods = ", ".join(f"per {unit} in {count(n, 'row')}" for unit, n in units.most_common())
        hourly = f" An hourly rate counts for the weekly hours, or {FULL_WEEK:.0f}, times {WEEKS}." * ("hour" in units)
        source.note(f"Pay was read as {periods}.{hourly}")
    currency = _settle_currencies(source, annual, currencies)
    _drop_implausible(source, annual, currencies)
    unused = stated - (len(annual) - annual.count(None))
    caveat = f"Pay is left out for {count(unused, 'row')} of the export, whose period or amount did not fit the others."
    return Pay(annual, _midpoints(source, annual), currencies, currency, caveat if unused and units else None)


class _Rates:
    def __init__(self, source: Source) -> None:
        column = source.mapping.get("pay")
        header = column.header if column else ""
        self._header_unit = source.options.pay_per or _period(" ".join(header_words(header)))
        self._header_currency = currency_in(header.replace("_", " "))
        self._pay, self._layouts = source.varied_amounts("pay", large=self._header_unit != "hour")
        if not _THOUSANDS.isdisjoint(header_words(header)):
            self._pay = [value and value * 1000 for value in self._pay]
        self._hourly = source.amounts("hourly_pay")
        self._units = source.meanings("pay_unit", "pay_unit")
        self._frequencies = source.meanings("pay_frequency", "pay_unit")
        self._currencies = source.cells("currency")
        sizes = [value for value in self._pay if value and value > HIGHEST_HOURLY]
        self._looks_yearly = bool(sizes) and _median(sizes) >= LOWEST_YEARLY
        self._is_rate = not {"rate", "wage"}.isdisjoint(header_words(header))
        self.some_unit_is_known = self._looks_yearly or any(self._units) or any(self._frequencies)

    def of(self, rows: Iterable[int]) -> Iterator[tuple[int, float, str | None, str | None]]:
        """Each row that has pay, with its amount, unit and currency."""
        currency_of = cache(self._currency)
        for row in rows:
            if (pay := self._pay[row]) and isinstance(layout := self._layouts[row], NumberLayout):
                yield row, pay, self._unit(row, pay, layout.unit), currency_of(self._currencies[row], layout.currency)
            elif (hourly := self._hourly[row]) and hourly.value:
                yield row, hourly.value, "hour", currency_of(self._currencies[row], hourly.currency)

    def _unit(self, row: int, pay: float, words: str) -> str | None:
        stated = (words and _period(words)) or self._header_unit or self._units[row]
        if stated == "hour" and self._looks_yearly and pay >= LOWEST_YEARLY / 2:
            return "year"  # hourly staff, whose pay the export has already made yearly
        if stated and stated != "salaried":
            return stated
        frequency = self._frequencies[row]  # the payroll frequency, which may differ from the amount's period
        if pay <= HIGHEST_HOURLY:
            return "hour" if (self._is_rate and not stated) or frequency == "hour" else None
        return "year" if self._looks_yearly else frequency if frequency in TIMES_A_YEAR else None

    def _currency(self, written: str, in_cell: str | None) -> str | None:
        if written:
            return written.upper() if len(written) == 3 and written.isalpha() else currency_in(written) or written[:20]
        return self._header_currency if in_cell in (None, "USD") and self._header_currency else in_cell


def _median(amounts: Sequence[float]) -> float:
    """An approximate median, from evenly spaced samples."""
    return median(amounts[:: len(amounts) // _SAMPLE + 1])


def _period(text: str) -> str | None:
    unit = meaning("pay_unit", text)
    return None if unit == "salaried" else unit


def _settle_currencies(source: Source, annual: list[float | None], currencies: list[str | None]) -> str | None:
    """Assign the most common currency to pay that has none, and return that currency."""
    named = Counter(filter(None, currencies))
    if not named:
        return None
    [(main, _)] = named.most_common(1)
    for row in (row for row, currency in enumerate(currencies) if currency is None and annual[row] is not None):
        currencies[row] = main
        if len(named) > 1:
            source.sheet.warn(row, f"the pay names no currency, and is taken to be in {main}, as most is")
    if len(named) > 1:
        each = listed(
            [f"{currency} in {count(rows, 'row')}" for currency, rows in named.most_common(MOST_CURRENCIES_NAMED)]
        )
        source.note(
            f"Pay is in several currencies: {each}. Figures are given for each, unless workspace.toml has rates "
            "under [currency]."
        )
    return main


def _drop_implausible(source: Source, annual: list[float | None], currencies: list[str | None]) -> None:
    by_currency: defaultdict[str | None, list[float]] = defaultdict(list)
    for pay, currency in zip(annual, currencies, strict=True):
        if pay and pay > 0:
            by_currency[currency].append(pay)
    medians = {currency: _median(amounts) for currency, amounts in by_currency.items()}
    for row, pay in enumerate(annual):
        usual = medians.get(currencies[row], 1)
        if pay is not None and not usual / FURTHEST_FROM_MEDIAN <= pay <= usual * FURTHEST_FROM_MEDIAN * 10:
            annual[row] = None
            source.sheet.warn(row, "the pay is negative or out of all proportion to the others, and is not used")


def record_currencies(connection: DuckDBPyConnection) -> None:
    """Store the main currency in `meta`, and the list of all if there are several.

    The one that most people are paid in today comes first.
    """
    listing = """
    SELECT currency FROM pay WHERE currency IS NOT NULL GROUP BY 1
    ORDER BY count_if(valid_to = DATE '9999-12-31') DESC, count(*) DESC, 1
    """
    found = [currency for (currency,) in connection.execute(listing).fetchall()]
    if found:
        set_meta(connection, currency=found[0], **{CURRENCIES: json.dumps(found)} if len(found) > 1 else {})


def _midpoints(source: Source, annual: list[float | None]) -> list[float | None]:
    """Each row's pay band midpoint. One that is five times off the pay is probably in another unit, and is dropped."""
    if not (source.mapping.get("band_midpoint") or source.mapping.get("compa_ratio")):
        return source.nothing
    written, ratios = source.numbers("band_midpoint", large=True), source.numbers("compa_ratio")
    midpoints: list[float | None] = []
    for pay, midpoint, ratio in zip(annual, written, ratios, strict=True):
        if pay and ratio and not midpoint:
            midpoint = pay / (ratio / 100 if ratio > 10 else ratio)
        midpoints.append(midpoint if pay and midpoint and 0.2 < pay / midpoint < 5 else None)
    return midpoints
