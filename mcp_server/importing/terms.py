"""Normalising hours, employment types, work patterns, visas, exits and ratings to the warehouse's values."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cache

from core.wording import count, listed
from mcp_server.importing.amounts import NO_VALUE, WrittenNumber, read_amounts
from mcp_server.importing.pay import FULL_WEEK
from mcp_server.importing.source import Source
from mcp_server.importing.vocabulary import header_words, meaning

SHORTEST_FULL_WEEK, LONGEST_WEEK = 35, 72  # hours
MOST_REASONS, LONGEST_REASON = 60, 80
_TYPE_ORDER = (("contractor", "intern"), ("part-time", "full-time"))
_WEEKDAYS = ("mo", "tu", "we", "th", "fr", "sa", "su")
_BETWEEN_PARTS = re.compile(r"[,;()\[\]]|\s[-–—]\s")
_VISA_NUMBER = re.compile(r"\b[a-z]*-?[1-9]\d{0,2}(?!\d)", re.IGNORECASE)  # H-1B, Tier 2 or 482, but not a year


def weekly_hours(source: Source) -> list[float | None]:
    hours = source.numbers("weekly_hours")
    if not any(hours):
        return source.nothing
    for row, value in enumerate(hours):
        if value and not 0 < value <= LONGEST_WEEK:
            source.sheet.warn(row, f"the weekly hours are not between 0 and {LONGEST_WEEK}, and are not used")
    return [value if value and 0 < value <= LONGEST_WEEK else None for value in hours]


def full_time_shares(source: Source) -> list[float | None]:
    shares = source.numbers("fte")
    if not any(shares):
        return source.nothing
    return [(share / 100 if share > 2 else share) if share and share > 0 else None for share in shares]


def full_time_equivalents(hours: list[float | None], shares: Sequence[float | None]) -> list[float | None]:
    """Each row's FTE, at most 1: the stated share, or else its hours divided by the most common full-time week."""
    if not (any(hours) or any(shares)):
        return hours
    weeks = Counter(each for each in hours if each and each >= SHORTEST_FULL_WEEK)
    full_week = weeks.most_common(1)[0][0] if weeks else FULL_WEEK
    found = (share or (each and each / full_week) for each, share in zip(hours, shares, strict=True))
    return [min(share, 1) if share else None for share in found]


def employment_types(source: Source, shares: Sequence[float | None]) -> list[str | None]:
    """Each row's employment type, combined from columns such as "Worker Type" and "Time Type".

    Contractor or intern takes precedence over part-time or full-time.
    """
    columns = [column.labels() for column in source.mapping.all("employment_type")]
    by_share = [share and ("part-time" if share < 1 else "full-time") for share in shares]
    return list(map(cache(lambda share, *labels: _employment_type(share or None, labels)), by_share, *columns))


def _employment_type(by_share: str | None, labels: Sequence[str | None]) -> str | None:
    written = [label for label in labels if label]
    meanings = [meaning("employment_type", label) for label in written]
    own_words = (label for label in written if not meaning("status", label))
    known = (kind for kinds in _TYPE_ORDER for kind in meanings if kind in kinds)
    return next(known, None) or by_share or next(own_words, None)


def work_patterns(source: Source) -> list[str | None]:
    column = source.mapping.get("work_pattern")
    if column is None:
        return source.nothing
    patterns = column.read(_work_pattern)
    if not any(patterns):
        source.mapping.remarks[column] = "not used: write days as in Mon-Thu"
        return patterns
    for row in (row for row, pattern in enumerate(patterns) if column.cells[row] and not pattern):
        source.sheet.warn(row, "the working days cannot be read: write them as in Mon-Thu", column.cells[row][:40])
    return patterns


def _work_pattern(cell: str) -> str | None:
    shares = re.split(r"[,; ]+", cell)
    if len(shares) in (5, 7) and all(re.fullmatch(r"[01]|1\.0|0?\.\d+", share) for share in shares):
        return ",".join([*shares, "0", "0"][:7])
    worked: set[int] = set()
    text = re.sub(r" ?(-|–|\bto\b|\bthrough\b) ?", "-", cell.lower().replace(" and ", " "))
    for part in re.split(r"[,;/& ]+", text.replace("m-f", "mo-fr").strip(" .,")):
        ends = [day[:2] for day in part.split("-")]
        if len(ends) > 2 or not set(ends) <= set(_WEEKDAYS):
            return None
        first, last = _WEEKDAYS.index(ends[0]), _WEEKDAYS.index(ends[-1])
        worked |= {(first + offset) % 7 for offset in range((last - first) % 7 + 1)}
    return ",".join("1" if day in worked else "0" for day in range(7))


def visas(source: Source) -> list[str | None]:
    """Each row's visa, or None if its label says that there is none. The report lists those labels."""
    labels = source.labels("visa_class")
    without = {label for label in set(labels) if label and _means_no_visa(label)}
    if without:
        shown = [f"“{label[:40]}”" for label in sorted(without)[:12]] + ["others"] * (len(without) > 12)
        source.note(f"Read as holding no visa: {listed(shown)}. Any other label counts as a visa.")
    return [None if label in without else label for label in labels] if without else labels


def _means_no_visa(label: str) -> bool:
    """Any sign of a visa wins, as in "Indian citizen (H-1B)": someone with none on record skips the visa review."""
    parts = {meaning("visa", part) for part in _BETWEEN_PARTS.split(label) if part.strip()}
    return (parts == {"none"} or "citizen" in parts) and "held" not in parts and not _VISA_NUMBER.search(label)


def exit_types(source: Source, leavers: Sequence[int]) -> tuple[dict[int, str], str | None]:
    """Voluntary or involuntary for each leaver's row, and a caveat if some are inferred or unknown.

    The exit type column is used first, then the status, then the exit reason.
    """
    column = source.mapping.get("exit_type")
    words = header_words(column.header) if column else ()
    flags = {"yes": "voluntary", "no": "involuntary"} if "voluntary" in words else {}
    flags = {"yes": "involuntary", "no": "voluntary"} if "involuntary" in words and not flags else flags
    readings = [
        source.meanings("exit_type", "exit_type"),
        [flags.get(answer or "") for answer in source.meanings("exit_type", "yes_no")],
        source.meanings("status", "exit_type"),
        source.meanings("exit_reason", "exit_type"),
    ]
    guesses = [source.meanings("exit_type", "exit_cause"), source.meanings("exit_reason", "exit_cause")]
    stated = _first_given(readings, leavers)
    types = _first_given(guesses, leavers) | stated
    unknown, inferred = len(leavers) - len(types), len(types) - len(stated)
    if not types:
        return {}, None
    if unknown > len(types):
        source.note("Most exits cannot be told to be voluntary or involuntary, so none has a type.")
        return {}, None
    remarks = [f"For {count(inferred, 'exit')}, voluntary or involuntary was judged from the reason."] * bool(inferred)
    remarks += [f"{count(unknown, 'exit')} of {len(leavers):,} cannot be told to be voluntary or involuntary."] * bool(
        unknown
    )
    source.sheet.report.notes += remarks
    return types, " ".join(remarks) or None


def _first_given(readings: Sequence[Sequence[str | None]], rows: Sequence[int]) -> dict[int, str]:
    return {row: kind for reading in reversed(readings) if any(reading) for row in rows if (kind := reading[row])}


def exit_reasons(source: Source, leavers: Sequence[int]) -> list[str | None]:
    """Each row's exit reason, or all None if the column looks like free text, which may hold personal details."""
    column, reasons = source.mapping.get("exit_reason"), source.labels("exit_reason")
    given = Counter(reason for row in leavers if (reason := reasons[row]))
    is_varied = len(given) > MOST_REASONS or (given.total() >= 20 and len(given) > 0.7 * given.total())
    if column and (is_varied or any(len(reason) > LONGEST_REASON for reason in given)):
        source.mapping.remarks[column] = "free text, which is not stored"
        return [None] * len(reasons)
    return reasons


def ratings(source: Source) -> list[float | None]:
    column = source.mapping.get("rating")
    if column is None:
        return source.nothing
    scores: dict[str, float | None] = {}
    for cell, amount in dict(zip(column.cells, read_amounts(column), strict=True)).items():
        numbered, word = re.match(r"(10|\d)(\.\d+)?(?=[ /:)-])", cell), meaning("rating", cell)
        written = numbered[0] if numbered else word
        scores[cell] = amount.value if isinstance(amount, WrittenNumber) else float(written) if written else None
    if 4 not in scores.values():  # "Good" scores 3 only if another rating scores 4
        scores |= {cell: 4.0 for cell in scores if cell.lower() == "good"}
    if worded := sorted((score, cell) for cell, score in scores.items() if score and not re.search(r"\d", cell)):
        source.note("Ratings were scored as " + ", ".join(f"{cell} = {score:.0f}" for score, cell in worded[:12]) + ".")
    unread = {cell for cell, score in scores.items() if cell and score is None and cell.lower() not in NO_VALUE}
    for row, cell in enumerate(column.cells if unread else ()):
        if cell in unread:
            source.sheet.warn(row, "the rating cannot be read, and is not used")
    return list(map(scores.__getitem__, column.cells))
