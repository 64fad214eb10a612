"""Dates and ranges, in the spellings that people type."""

import re
from dataclasses import dataclass, replace
from datetime import date, timedelta
from itertools import pairwise

from dateutil.relativedelta import relativedelta

from core.text.calendar_words import DAY_NAMES, WEEKDAYS
from core.text.dates.mentions import DateContext, DateMention, Days, find_mentions, span_of, week_of
from core.text.dates.respelling import respelt
from core.text.grammar import any_of
from core.text.numbers import NUMBER

JUST_PAST = timedelta(14)  # a date this recent, with no year, is this year's and not next year's

_THROUGH = re.compile(rf"[ ,]*(?:-+>?|→|\.\.+|{any_of('through')}|to)(?: and including)? ?(?:the )?")
_AND = re.compile(r",? ?(?:and|&|\+|,|/) ?(?:the )?")
_REPEATS_IT = re.compile(r" \(?\w|, \w+\W*$")
_OR = re.compile(r",? or (?:the )?")
_BESIDE = re.compile(r"[ ,(.]*(?:the |of |on |in )?(?:the )?")
_BESIDE_WEEK = re.compile(r"(?: off)?[ ,]*(?:of |in |during |on )?(?:the )?")
_RETURNING = re.compile(rf".{{0,40}}{any_of('returns')}(?: on)?(?: the)? ")
_ENDING = re.compile(rf"[^?]{{0,40}}{any_of('ends')}:?(?: on)?(?: the)? ")
_WEEK_BEFORE_IT = re.compile(r"\bweek (of|before|after)(?: on| from)?(?: the)? $")
_SPAN = rf"(?P<count>{NUMBER}) (?P<unit>day|week|month)s?"
# "Take two weeks from Monday" gives a length and its start; "starting two weeks from Monday" gives one day.
_SPAN_BEFORE_IT = re.compile(
    rf"\b(?:starting|leaving|returning|from|until|back|on|is) (?P<span>{_SPAN}) (?P<way>from|after|before) $"
)
_WEEKS_BEFORE_IT = re.compile(rf"\b(?P<span>(?P<count>{NUMBER}) (?P<unit>week)s?) (?P<way>on )?$")
_NEXT_OR_LAST = re.compile(r"\b(?:(next|last) |(next|last) year,? (?:on |in |from )?(?:the )?)$")
_WHOLE_BEFORE_IT = re.compile(r"\b(?:all(?: of)?|(?:whole|entire)(?: month)? of|(?:the )?month of) $")
_ONLY_DAY_NUMBERS = re.compile(rf"(?:{any_of('opens_a_follow_up')},? )*\d\d? ?(?:-|to) ?\d\d?(?: instead| then)?\W*")
_DAY_NUMBERS = re.compile(r"\b\d\d? ?(?:-|to) ?\d\d?(?=[,.?]|$)")
_WEEK_OF_A_DAY_NUMBER = re.compile(r"week of (?:the )?(\d\d?)[a-z]{2}")
_DAY_BEFORE_IT = re.compile(r"\bday (before|after) $")


@dataclass(frozen=True)
class Period:
    first: date
    last: date
    start: int
    end: int
    shape: str  # day, range, week or month
    ends_on_return: bool = False  # `last` is the day back, not the last day away
    leaves_open: str | None = None  # "month" for "the 19th", "week" for "the Friday"
    week_of_day: int | None = None  # 16 for "the week of the 16th"


class NoSuchDateError(ValueError):
    """A written date does not exist. The message is the date as it was written."""

    @property
    def as_told(self) -> str:
        return f"“{self}” is not a date."


class WrongWeekdayError(NoSuchDateError):
    """The message is a whole sentence: "13 October 2026 is a Tuesday, not a Monday."."""

    @property
    def as_told(self) -> str:
        return str(self)


def find_periods(text: str, today: date, looking_back: bool = False, day_first: bool = False) -> list[Period]:
    """The dates and ranges in a text.

    With no year written, a date is the next one, or when `looking_back` the last one.
    """
    spelt, origins = respelt(plain_text(text))
    periods = _periods(spelt, today, looking_back, day_first)
    return [replace(period, start=origins[period.start], end=origins[period.end]) for period in periods]


def _periods(text: str, today: date, looking_back: bool, day_first: bool) -> list[Period]:
    day_first = day_first or any(int(n) > 12 for n in re.findall(r"(?<![\d/$])(\d\d)/\d\d?\b", text))
    mentions = sorted(find_mentions(text, DateContext(today, day_first)), key=lambda mention: mention.start)
    mentions = _place_day_numbers(text, _with_weekdays(text, mentions))
    mentions = _place_weekdays(text, [_widened(text, _in_its_year(text, m, today), today) for m in mentions])
    for mention in mentions:
        if not mention.readings:
            raise NoSuchDateError(text[mention.start : mention.end])

    periods: list[Period] = []
    while mentions:
        opening = mentions.pop(0)
        joint = _joint(text, opening, mentions[0]) if mentions else None
        if joint:
            periods.append(_range(opening, mentions.pop(0), today, looking_back, joint == "return"))
        else:
            days = _chosen(opening, opening, opening.readings, today, looking_back)
            shape = opening.shape if opening.shape in ("week", "month", "range") else "day"
            periods.append(Period(*days, opening.start, opening.end, shape))
    return _in_context([_with_what_is_open(text, p) for p in _merged(text, periods)])


def _with_what_is_open(text: str, period: Period) -> Period:
    if week := _WEEK_OF_A_DAY_NUMBER.fullmatch(text[period.start : period.end]):
        return replace(period, leaves_open="month", week_of_day=int(week[1]))
    return replace(period, leaves_open=_left_open(text, period))


def _left_open(text: str, period: Period) -> str | None:
    written = text[period.start : period.end]
    words = set(re.findall(r"[a-z]+", written)) - {"the", "to", "and", "through", "thru", "until", "till"}
    only_ordinals = re.search(r"\d(?:st|nd|rd|th)", written) and words <= {"st", "nd", "rd", "th", *WEEKDAYS}
    if only_ordinals or _ONLY_DAY_NUMBERS.fullmatch(text) or _DAY_NUMBERS.fullmatch(written):
        return "month"
    only_weekdays = words and words <= set(WEEKDAYS) and not re.search(r"\d", written)
    before = text[: period.start]
    is_one_of_several = before.split()[-1:] in (["the"], ["that"], ["same"]) or period.shape == "range"
    return "week" if only_weekdays and is_one_of_several and not before.endswith(("this ", "next ")) else None


def step_beside(day: date, anchor: date, unit: str, week_of_day: int | None) -> relativedelta:
    """What moves the day into the anchor's month or week."""
    if week_of_day:
        return relativedelta(days=(week_of(anchor + relativedelta(day=week_of_day))[0] - day).days)
    if unit == "month":
        return relativedelta(years=anchor.year - day.year, months=anchor.month - day.month)
    return relativedelta(days=(anchor - day).days + day.weekday() - anchor.weekday())


def _in_context(periods: list[Period]) -> list[Period]:
    """Fill in a period's missing month or week from another date in the text.

    In "the launch is on 9 October, can I take the 12th?" the 12th takes the month that was named.
    """
    anchors = [period for period in periods if period.leaves_open is None]

    def placed(period: Period) -> Period:
        if period.leaves_open is None or not anchors:
            return period
        anchor = ([other for other in anchors if other.start < period.start] or anchors[:1])[-1].first
        step = step_beside(period.first, anchor, period.leaves_open, period.week_of_day)
        return replace(period, first=period.first + step, last=period.last + step, leaves_open=None)

    # A month that only served to place its days is not a period of its own.
    served = any(period.leaves_open == "month" for period in periods) and [a.shape for a in anchors] == ["month"]
    return [placed(period) for period in periods if not (served and period in anchors)]


def plain_text(text: str) -> str:
    """Lower case with plain dashes and quotes, and every character in its place."""
    plain = text.lower() if text.isascii() else "".join(letter.lower()[0] for letter in text)
    return plain.translate(str.maketrans("–—‑−’\u00a0\n\t", "----'   "))


def _between(text: str, left: DateMention, right: DateMention) -> str:
    return text[left.end : right.start]


def _with_weekdays(text: str, mentions: list[DateMention]) -> list[DateMention]:
    """In "Tuesday 15 to Thursday 17 September" and "5 October (Monday)" each weekday belongs to its date."""
    kept: list[DateMention] = []
    for mention in mentions:
        lone = bool(kept) and kept[-1].shape == "weekday" and (len(kept) == 1 or kept[-2].shape != "weekday")
        between = _between(text, kept[-1], mention) if kept else ""
        if lone and mention.shape in ("day", "day number") and _BESIDE.fullmatch(between):
            weekday = kept.pop()
            if re.match(r"in |.* (?:ago|from now)$", text[mention.start : mention.end]):  # "Friday in two weeks"
                mention = _in_week(weekday, replace(mention, readings=(week_of(mention.readings[0][0]),)))
            mention = replace(mention, start=weekday.start, weekday=weekday.readings[0][0].weekday())
        elif (
            mention.shape == "weekday"
            and between == " ("
            and kept[-1].shape == "day"
            and text[mention.end :][:1] == ")"
        ):
            mention = replace(kept.pop(), end=mention.end + 1, weekday=mention.readings[0][0].weekday())
        kept.append(mention)
    return kept


def _place_day_numbers(text: str, mentions: list[DateMention]) -> list[DateMention]:
    """In "5-9 October" the 5 takes its month from the 9. A bare number beside no date is not a date."""
    placed = list(mentions)
    pairs = list(pairwise(range(len(placed))))
    for loose, anchor in [*((right, left) for left, right in pairs), *reversed(pairs)]:
        left, right = placed[min(loose, anchor)], placed[max(loose, anchor)]
        between = _between(text, left, right)
        joined = any(joint.fullmatch(between) for joint in (_THROUGH, _AND, _OR, _RETURNING, _ENDING))
        joined = joined or (between == " " and loose > anchor and _is_the_next_day(text, left, right))
        if placed[loose].shape == "day number" and placed[anchor].shape == "day" and joined:
            placed[loose], placed[anchor] = _beside(text, placed[loose], placed[anchor])
    if _ONLY_DAY_NUMBERS.fullmatch(text):
        return placed
    ordinal = re.compile(r"[a-z]|\d+(?:st|nd|rd|th)\b(?! (?:week|day))")
    pair = _DAY_NUMBERS.search(text) if any(mention.shape == "month" for mention in placed) else None
    in_the_month = range(*pair.span()) if pair else ()  # "in February, 8 to 19"
    return [m for m in placed if m.shape != "day number" or ordinal.match(text, m.start) or m.start in in_the_month]


def _is_the_next_day(text: str, day: DateMention, number: DateMention) -> bool:
    """As the 29 is in "Dec 28 29 30"."""
    return any(text[number.start : number.end] == str(first.day + 1) for first, _ in day.readings)


def _beside(text: str, loose: DateMention, anchor: DateMention) -> tuple[DateMention, DateMention]:
    number, *year = map(int, re.findall(r"\d+", text[loose.start : loose.end]))
    step = 1 if loose.start > anchor.start else -1
    anchors, readings = [], []
    for day, _ in anchor.readings:
        month = day if (number - day.day) * step >= 0 else day + relativedelta(months=step)
        found = month + relativedelta(day=number)
        if found.day == number and year in ([], [found.year]):
            anchors.append((day, day))
            readings.append((found, found))
    return replace(loose, shape="day", readings=tuple(readings)), replace(
        anchor, readings=tuple(anchors) or anchor.readings
    )


def _in_its_year(text: str, mention: DateMention, today: date) -> DateMention:
    """Narrow a mention to the year meant in "last Christmas", "next September" or "next year on 5 November"."""
    lead = _NEXT_OR_LAST.search(text[: mention.start])
    if not lead or len(mention.readings) < 2 or mention.shape in ("weekday", "day number"):
        return mention
    ahead = "next" in lead[0]
    earlier = [days for days in mention.readings if (days[1] < today if lead[1] else days[0].year < today.year)]
    later = [days for days in mention.readings if (days[0] > today if lead[1] else days[0].year > today.year)]
    return replace(mention, start=lead.start(), readings=tuple(later[:1] if ahead else earlier[-1:]))


def _moved(mention: DateMention, start: int, end: int, step: relativedelta, today: date) -> DateMention:
    """The mention moved by `step`. A weekday is first settled as the coming one."""
    days = [day for day, _ in mention.readings]
    if mention.shape == "weekday":
        days = [day for day in days if day >= today][:1] or days
    return DateMention(start, end, "day", tuple((day + step,) * 2 for day in days))


def _widened(text: str, mention: DateMention, today: date) -> DateMention:
    """The week of a day, and the day or week before or after it."""
    if mention.shape == "month" and (whole := _WHOLE_BEFORE_IT.search(text[: mention.start])):
        return replace(mention, start=whole.start(), shape="range")
    if mention.shape in ("week", "month", "range"):
        return mention
    before, days = text[: mention.start], [day for day, _ in mention.readings]
    is_near = mention.shape == "weekday" or text.startswith(("today", "tomorrow"), mention.start)
    span = _SPAN_BEFORE_IT.search(before) or (_WEEKS_BEFORE_IT.search(before) if is_near else None)
    if span and (span["way"] or mention.shape == "day"):
        step = span_of(span) * (-1 if span["way"] == "before" else 1)
        return _moved(mention, span.start("span"), mention.end, step, today)
    if shifted := _DAY_BEFORE_IT.search(before):
        return _moved(
            mention, shifted.start(), mention.end, relativedelta(days=1 if shifted[1] == "after" else -1), today
        )
    if week := _WEEK_BEFORE_IT.search(before):
        shift = timedelta(weeks={"before": -1, "after": 1}.get(week[1], 0))
        return DateMention(week.start(), mention.end, "week", tuple(week_of(day + shift) for day in days))
    if re.match(r" week\b(?! (?:of|after|before)\b)", text[mention.end :]):
        if is_near:  # British: a week after that day
            return _moved(mention, mention.start, mention.end + 5, relativedelta(weeks=1), today)
        return DateMention(mention.start, mention.end + 5, "week", tuple(map(week_of, days)))
    return mention


def _place_weekdays(text: str, mentions: list[DateMention]) -> list[DateMention]:
    """Weekdays only repeat a date beside them, and pick days out of a week beside them."""
    placed: list[DateMention] = []
    while mentions:
        run = [mentions.pop(0)]
        while run[0].shape == "weekday" and mentions and mentions[0].shape == "weekday":
            between = _between(text, run[-1], mentions[0])
            if not (_THROUGH.fullmatch(between) or _AND.fullmatch(between) or between == " "):
                break
            run.append(mentions.pop(0))
        if run[0].shape != "weekday":
            placed.append(run[0])
        elif mentions and (picked := _weekdays_before(text, run, mentions[0])):
            placed += picked
            mentions.pop(0)
        elif placed and placed[-1].shape == "week" and _BESIDE_WEEK.fullmatch(_between(text, placed[-1], run[0])):
            week = placed.pop()
            picked = [_in_week(weekday, week) for weekday in run]
            placed += [replace(picked[0], start=week.start), *picked[1:]]
        elif (
            placed
            and placed[-1].shape == "day"
            and _REPEATS_IT.match(text, placed[-1].end)
            and run[0].start <= placed[-1].end + 2
        ):
            said = run[0].readings[0][0].weekday() if len(run) == 1 else None
            placed[-1] = replace(placed[-1], end=run[-1].end, weekday=said)
        else:
            placed += run
    return placed


def _weekdays_before(text: str, run: list[DateMention], following: DateMention) -> list[DateMention]:
    between = _between(text, run[-1], following)
    if following.shape == "week" and _BESIDE_WEEK.fullmatch(between):
        picked = [_in_week(weekday, following) for weekday in run]
        return [*picked[:-1], replace(picked[-1], end=following.end)]
    if following.shape == "day" and between in (" before ", " after "):
        sign = 1 if between == " after " else -1

        def beside(weekday: DateMention) -> DateMention:
            wanted = weekday.readings[0][0].weekday()
            days = [d + sign * timedelta((sign * (wanted - d.weekday()) - 1) % 7 + 1) for d, _ in following.readings]
            return replace(weekday, shape="day", readings=tuple((day, day) for day in days))

        return [*map(beside, run[:-1]), replace(beside(run[-1]), end=following.end)]
    if following.shape in ("day", "day number") and re.fullmatch(rf"(?: off)?{_BESIDE.pattern}", between):
        return [replace(following, start=run[0].start)]
    return []


def _in_week(weekday: DateMention, week: DateMention) -> DateMention:
    offset = timedelta(weekday.readings[0][0].weekday())
    return replace(weekday, shape="day", readings=tuple((monday + offset,) * 2 for monday, _ in week.readings))


def _joint(text: str, left: DateMention, right: DateMention) -> str | None:
    between = _between(text, left, right)
    if _THROUGH.fullmatch(between) or _ENDING.fullmatch(between):
        return "through"
    if between in (" and ", " and the ") and re.search(r"\bbetween (?:the )?$", text[: left.start]):
        return "through"
    return "return" if _RETURNING.fullmatch(between) else None


def _range(opening: DateMention, closing: DateMention, today: date, looking_back: bool, returning: bool) -> Period:
    spans = [(first, last) for first, _ in opening.readings for _, last in closing.readings]
    # A year that is written fixes the other end; a range that can only run backwards is passed on for the tool to name.
    fitting = [(first, last) for first, last in spans if timedelta(0) <= last - first < timedelta(330)]
    shortest = dict(sorted(fitting, reverse=True))
    if len(closing.readings) == 1 and shortest:
        shortest = dict([max(shortest.items())])
    nearest = min(abs(last - first) for first, last in spans)
    readings = sorted(shortest.items()) or [span for span in spans if abs(span[1] - span[0]) <= nearest + timedelta(1)]
    days = _chosen(opening, closing, tuple(readings), today, looking_back)
    return Period(*days, opening.start, closing.end, "range", returning)


def _chosen(
    opening: DateMention, closing: DateMention, readings: tuple[Days, ...], today: date, looking_back: bool
) -> Days:
    """The likeliest reading that agrees with any weekday that was written; else raises WrongWeekdayError.

    A weekday may pick the month of "Friday the 13th", or the nearest year, but never a far one.
    """

    def clashes(days: Days) -> list[tuple[date, int]]:
        said = zip(days, (opening.weekday, closing.weekday), strict=True)
        return [(day, weekday) for day, weekday in said if weekday is not None and weekday != day.weekday()]

    likeliest = _likeliest(opening, readings, today, looking_back)
    nearest = sorted(readings, key=lambda days: abs(days[0] - today))
    others = (
        [days for days in nearest if (days[0] < today) == looking_back]
        if opening.shape == "day number"
        else nearest[:1]
    )
    for days in (likeliest, *others):
        if not clashes(days):
            return days
    day, weekday = clashes(likeliest)[0]
    raise WrongWeekdayError(f"{day.day} {day:%B %Y} is a {day:%A}, not a {DAY_NAMES[weekday].title()}.")


def _likeliest(mention: DateMention, readings: tuple[Days, ...], today: date, looking_back: bool) -> Days:
    if looking_back:
        return ([days for days in readings if days[0] <= today] or [readings[0]])[-1]
    earliest = today - JUST_PAST if mention.shape == "day" else today
    edge = 1 if mention.shape in ("week", "month") else 0
    return next((days for days in readings if days[edge] >= earliest), readings[-1])


def _merged(text: str, periods: list[Period]) -> list[Period]:
    """Days that follow one another are one period, and a vaguer mention of the same days is dropped."""
    merged: list[Period] = []
    for period in periods:
        last = merged[-1] if merged else None
        next_day = last.last + timedelta(3 if last.last.weekday() == 4 else 1) if last else None
        listed = last and (_AND.fullmatch(text[last.end : period.start]) or text[last.end : period.start] == " ")
        if last and next_day and listed and last.last < period.first <= next_day:
            merged[-1] = replace(last, last=period.last, end=period.end, shape="range")
        else:
            merged.append(period)
    return merged
