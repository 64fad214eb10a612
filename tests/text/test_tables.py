from datetime import date
from pathlib import Path

import pytest

from core.text.dates.periods import NoSuchDateError, find_periods
from core.text.numbers import number_of
from core.text.quantities import find_lengths, find_money

TODAY = date(2026, 9, 12)


def table(name):
    lines = Path(__file__).with_name(name).read_text(encoding="utf-8").splitlines()
    return [line.split(" | ") for line in lines if not line.startswith("#")]


def shown(period):
    days = (
        str(period.first)
        if period.first == period.last
        else f"{period.first}..{'<' * period.ends_on_return}{period.last}"
    )
    return days.replace("2026-", "")


@pytest.mark.parametrize(("text", "meant"), table("dates.txt"))
def test_dates_as_people_type_them(text, meant):
    try:
        periods = find_periods(text, TODAY, looking_back=meant.endswith(" back"), day_first=meant.endswith(" uk"))
        read = " ".join(map(shown, periods)) or "-"
    except NoSuchDateError:
        read = "!"
    assert read == meant.removesuffix(" uk").removesuffix(" back")


@pytest.mark.parametrize(("text", "meant"), table("quantities.txt"))
def test_lengths_and_sums_as_people_type_them(text, meant):
    read = [f"{length.count:g} {length.unit}" for length in find_lengths(text.lower())]
    read += [f"{money.amount:.10g} {money.currency or '?'}{' each' * money.each}" for money in find_money(text.lower())]
    assert (", ".join(read) or "-") == meant


@pytest.mark.parametrize(
    ("text", "value"),
    [("1,250.50", 1250.5), ("12,5", 12.5), ("2k", 2000), ("3rd", 3), ("Twenty-first", 21), ("zero", 0), ("half a", 0.5),
     ("two point five", 2.5), ("a dozen", 12), ("one thousand two hundred and six", 1206)],
)  # fmt: skip
def test_a_number(text, value):
    assert number_of(text) == value


@pytest.mark.parametrize("text", ["", "many", "nan", "1.2.3", "of"])
def test_what_is_no_number_is_an_error(text):
    with pytest.raises(ValueError, match="not a number"):
        number_of(text)
