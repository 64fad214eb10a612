import random
from datetime import date, timedelta

import pytest

from core.text.dates.periods import NoSuchDateError, WrongWeekdayError, find_periods

TODAY = date(2026, 9, 12)  # a Saturday
SPELLINGS = [
    "{a:%Y-%m-%d} to {b:%Y-%m-%d}",
    "{a.day} {a:%B} to {b.day} {b:%B}",
    "from {a:%b} {a.day} through {b:%b} {b.day}, {b.year}",
    "{a.month}/{a.day}-{b.month}/{b.day}",
    "{a:%m/%d/%Y} – {b:%m/%d/%Y}",
    "{a:%d.%m.%Y} until {b:%d.%m.%Y}",
    "between {a:%A} the {a.day}th of {a:%B} and {b:%a} {b.day} {b:%b}",
    "{a:%d-%b-%Y} to {b:%d-%b-%Y}",
    "{a.day}{a:%b} - {b.day}{b:%b}",
]


def days(text, **options):
    return [(str(period.first), str(period.last)) for period in find_periods(text, TODAY, **options)]


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_any_coming_range_reads_the_same_in_every_spelling(spelling):
    chance = random.Random(spelling)
    for _ in range(60):
        first = TODAY + timedelta(chance.randrange(340))
        last = first + timedelta(chance.randrange(1, 70))
        text = spelling.format(a=first, b=last)
        assert days(f"can I be away {text}?") == [(str(first), str(last))], text


@pytest.mark.parametrize(
    ("text", "first", "last"),
    [
        ("28-2 Oct", "2026-09-28", "2026-10-02"),
        ("Oct 5-9, 2027", "2027-10-05", "2027-10-09"),
        ("5/10 to 15/10", "2026-10-05", "2026-10-15"),
        ("Thanksgiving week", "2026-11-23", "2026-11-27"),
        ("between Christmas and New Year's Day", "2026-12-25", "2027-01-01"),
        ("next week, Wed to Fri", "2026-09-16", "2026-09-18"),
        ("Friday to Tuesday", "2026-09-18", "2026-09-22"),
        ("the 25th", "2026-09-25", "2026-09-25"),
        ("15 October to 5 October 2026", "2026-10-15", "2026-10-05"),
    ],
)
def test_a_spelling(text, first, last):
    assert days(text) == [(first, last)]


def test_days_apart_stay_apart():
    assert days("Oct 5 and Oct 9") == [("2026-10-05", "2026-10-05"), ("2026-10-09", "2026-10-09")]


def test_a_workspace_can_put_the_day_first():
    assert days("5/10", day_first=True) == [("2026-10-05", "2026-10-05")]


def test_looking_back_takes_the_last_such_day():
    assert days("on Tuesday", looking_back=True) == [("2026-09-08", "2026-09-08")]
    assert days("October 3", looking_back=True) == [("2025-10-03", "2025-10-03")]


@pytest.mark.parametrize(
    "text", ["may I take 3 days", "a 401k match of 4%", "clause 4.2", "$12.50", "1/2 day", "2 or 3"]
)
def test_other_numbers_are_not_dates(text):
    assert days(text) == []


@pytest.mark.parametrize("text", ["31 November", "2026-02-29", "14/14/2026"])
def test_an_impossible_date_is_named(text):
    with pytest.raises(NoSuchDateError, match=text.lower()):
        days(text)


def test_a_weekday_that_contradicts_its_date_is_reported():
    with pytest.raises(WrongWeekdayError, match="13 October 2026 is a Tuesday, not a Monday"):
        days("can I take Monday 13 October off?")
