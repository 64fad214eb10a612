"""Grouping rows into spells of employment (hire to exit). A person may have several rows and several spells."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import pairwise
from typing import NamedTuple

from core.text.words import plain_words
from mcp_server.importing.dates import UNREADABLE, holds_dates
from mcp_server.importing.identity import Name, read_ids
from mcp_server.importing.source import Source
from mcp_server.importing.vocabulary import WORDS, header_words, meaning

DAY = timedelta(days=1)
# Dates that stand for "no date": Unix time 0, and 9999-12-31 and 1900-01-01 written with two-digit years.
_PLACEHOLDER_DATES = (date(1970, 1, 1), date(1999, 12, 31), date(2000, 1, 1))


class Stint(NamedTuple):
    """The employment dates in one row."""

    hire: date
    since: date  # when the row's job details take effect
    row: int
    exit: date | None


class Spell(NamedTuple):
    person_id: str
    hire: date
    exit: date | None
    row: int  # the index of its latest row
    detailed: Sequence[Stint] = ()  # empty in the usual case: a single row, effective from the hire date

    @property
    def stints(self) -> Sequence[Stint]:
        return self.detailed or [Stint(self.hire, self.hire, self.row, self.exit)]

    def covers(self, day: date) -> bool:
        return self.hire <= day <= (self.exit or day)


@dataclass(slots=True)
class _SpellBuilder:
    """A spell that further rows may extend."""

    person_id: str
    hire: date
    exit: date | None
    stints: list[Stint]

    @property
    def row(self) -> int:
        return self.stints[-1].row

    def finished(self) -> Spell:
        first, *others = self.stints
        stints = [first, *(stint for stint in others if self.hire <= stint.since <= (self.exit or date.max))]
        return Spell(self.person_id, self.hire, self.exit, stints[-1].row, stints)


def periods_of(spells: Iterable[Spell]) -> Iterator[tuple[str, int, date, date]]:
    """Yield (person, row, first day, last day) for each job period. The periods cover each spell without gaps."""
    for person_id, start, left, row, stints in spells:
        if stints:
            for stint, following in pairwise(stints):
                yield person_id, stint.row, start, following.since - DAY
                start = following.since
        yield person_id, row, start, left or date.max


def read_spells(source: Source, names: Sequence[Name]) -> list[Spell]:
    """All spells in the file. Each person's are adjacent, the earliest first."""
    dates = _RowDates(source)
    ids = read_ids(source, names, dates.hires)
    repeated = _repeated(ids)
    written_ids, has_ids = source.cells("id"), source.mapping.get("id") is not None
    found: list[Spell | list[Stint]] = []
    by_person: dict[str, list[Stint]] = {}
    for row, (person_id, written, hire, left, is_simple) in enumerate(
        zip(ids, written_ids, dates.hires, dates.exits, dates.simple(), strict=True)
    ):
        if (
            is_simple
            and isinstance(hire, date)
            and left is not UNREADABLE
            and not (repeated and person_id.casefold() in repeated)
        ):
            found.append(Spell(person_id, hire, left, row))
        elif stints := dates.stints(row):
            if not (own := by_person.setdefault(person_id.casefold(), [])):
                found.append(own)
            own += stints
        else:
            continue
        if has_ids and not written:
            source.sheet.warn(row, "it has no employee id, and was given one", person_id)
    merger, spells = _Merger(source, names), list[Spell]()
    for each in found:
        if isinstance(each, Spell):
            spells.append(each)
        elif len(each) == 1:
            spells.append(Spell(ids[each[0].row], each[0].hire, each[0].exit, each[0].row, each))
        else:
            spells += merger.spells(ids[each[0].row], each)
    return spells


def _repeated(ids: Sequence[str]) -> set[str]:
    """The ids that occur more than once, in lower case."""
    if len(set(map(hash, map(str.casefold, ids)))) == len(ids):  # hashes take less memory than the ids
        return set()
    return {key for key, rows in Counter(map(str.casefold, ids)).items() if rows > 1}


def find_exit_dates(source: Source) -> None:
    """If no exit date column is mapped, map the one date column that is filled for exactly the leavers."""
    if source.mapping.get("exit_date"):
        return
    has_left = [status == "left" for status in _statuses(source)]
    spare = (column for column in source.sheet.columns if column not in source.mapping.roles and holds_dates(column))
    fitting = [column for column in spare if list(map(bool, column.cells)) == has_left]
    if len(fitting) == 1:
        source.mapping.roles[fitting[0]] = "exit_date"
        source.mapping.remarks[fitting[0]] = "only leavers have one"


def _statuses(source: Source) -> list[str | None]:
    column = source.mapping.get("status")
    if column is None:
        return [None] * len(source.sheet)
    words = set(header_words(column.header))
    yes_means_left = not words.isdisjoint(("terminated", "termd", "attrition", "left", "leaver"))
    flags = {"yes": "left", "no": "active"} if yes_means_left else {"yes": "active", "no": "left"}
    if not yes_means_left and "active" not in words:
        flags = {}  # a 1 under "Status" may mean either
    return column.read(lambda cell: meaning("status", cell) or flags.get(meaning("yes_no", cell) or ""))


class _RowDates:
    def __init__(self, source: Source) -> None:
        self._source, self._sheet = source, source.sheet
        self.hires, self.exits = source.dates("hire_date"), source.dates("exit_date", years_ahead=40)
        self._rehires = source.optional_dates("rehire_date")
        self._first_hires = source.optional_dates("original_hire_date")
        self._effective = source.optional_dates("effective_date")
        self._statuses, self._as_of = _statuses(source), source.options.as_of or source.today
        self._has_exits = source.mapping.get("exit_date") is not None

    def simple(self) -> Iterator[bool]:
        """For each row, whether it has only valid hire and exit dates and no conflicting status (the fast path)."""
        others = self._statuses, self._rehires, self._first_hires, self._effective
        for hire, left, status, rehire, first_hire, effective in zip(self.hires, self.exits, *others, strict=True):
            if rehire or first_hire or effective or not isinstance(hire, date):
                yield False
            elif left is None:
                yield status != "left"
            else:
                yield left is not UNREADABLE and hire <= left and status != "active"

    def stints(self, row: int) -> list[Stint]:
        hire, left = self.hires[row], self.exits[row]
        if not isinstance(hire, date):
            if any(" ".join(plain_words(column.cells[row])) in WORDS["totals"] for column in self._sheet.columns):
                self._sheet.leave_out(row, "it is a row of totals")
            else:
                self._source.unreadable_date(row, "hire_date", hire)
            return []
        if left is UNREADABLE:
            self._source.unreadable_date(row, "exit_date", left)
            return []
        if left and left < hire and left in _PLACEHOLDER_DATES:
            left = None
        stints = self._with_rehire(row, hire, left)
        return stints if stints and self._fits_status(row, stints[-1].exit) else []

    def _with_rehire(self, row: int, hire: date, left: date | None) -> list[Stint]:
        first, latest = min(hire, self._first_hires[row] or hire), max(hire, self._rehires[row] or hire)
        if left and first <= left < latest:
            first = hire if hire <= left else first
            return [Stint(first, first, row, left), Stint(latest, latest, row, None)]
        if left and left < hire:
            self._sheet.leave_out(row, "the exit date is before the hire date", f"{left} and {hire}")
            return []
        if latest > hire:
            self._sheet.warn(row, "a rehire whose earlier exit is not given: counted from the rehire date", str(latest))
        since = min(max(latest, self._effective[row] or latest), left or date.max)
        return [Stint(latest, since, row, left)]

    def _fits_status(self, row: int, left: date | None) -> bool:
        status = self._statuses[row]
        if status == "left" and not self._has_exits:
            self._sheet.leave_out(row, "the status says that the person has left, and the file has no exit dates")
            return False
        if status == "left" and left is None:
            self._sheet.warn(
                row, "the status says that the person has left, but with no exit date they count as employed"
            )
        elif status == "active" and left and left < (self._effective[row] or self._as_of):
            self._sheet.warn(row, "the status says active, but the exit date has passed and is what counts", str(left))
        return True


class _Merger:
    """Merges rows that share an id. They may be duplicates, a job history, a rehire, or different people."""

    def __init__(self, source: Source, names: Sequence[Name]) -> None:
        self._sheet, self._names = source.sheet, names
        self._compared = [column for column, role in source.mapping.roles.items() if role not in ("unused", "ignore")]
        self._exit_details = source.cells("exit_type"), source.cells("exit_reason")

    def spells(self, person_id: str, stints: list[Stint]) -> list[Spell]:
        spells: list[_SpellBuilder] = []
        for number, own in enumerate(self._by_person(stints), start=1):
            own_id = person_id if number == 1 else f"{person_id}~{number}"
            if number > 1:
                detail = f"{self._sheet.place(stints[0].row)} keeps {person_id}; this one is {own_id}"
                self._sheet.warn(own[0].row, "another person has the same id", detail)
            first, *others = sorted(own, key=lambda stint: stint[:3])
            spells.append(_SpellBuilder(own_id, first.hire, first.exit, [first]))
            for stint in others:
                if self._is_rehire(spells[-1], stint):
                    spells.append(_SpellBuilder(own_id, stint.hire, stint.exit, [stint]))
                else:
                    self._extend(spells[-1], stint)
        return [spell.finished() for spell in spells]

    def _by_person(self, stints: list[Stint]) -> list[list[Stint]]:
        """Split rows with one id into people. Rows match on first name, or on surname and hire date."""
        people: list[list[Stint]] = []
        known: dict[object, list[Stint]] = {}
        for stint in stints:
            name = self._names[stint.row]
            first, last = name.first.casefold(), name.last.casefold()
            marks = [first, (last, stint.hire)]
            person = next((known[mark] for mark in marks if mark in known), None) if first or not people else people[0]
            if person is None:
                people.append(person := [])
            person.append(stint)
            known |= dict.fromkeys(marks, person)
        return people

    def _is_rehire(self, spell: _SpellBuilder, stint: Stint) -> bool:
        """Whether the row starts a new spell. Starting the day after an exit with no type or reason is a job change."""
        if spell.exit is None or stint.hire <= spell.exit:
            return False
        return stint.hire > spell.exit + DAY or any(cells[spell.row] for cells in self._exit_details)

    def _extend(self, spell: _SpellBuilder, stint: Stint) -> None:
        last = spell.stints[-1]
        if stint.since <= last.since:
            kept, dropped = (last, stint) if last.exit and not stint.exit else (stint, last)
            is_same = all(column.cells[stint.row] == column.cells[last.row] for column in self._compared)
            if is_same:
                kept, dropped = last, stint
            reason = "it repeats another row" if is_same else "it disagrees with another row, which is used"
            self._sheet.leave_out(dropped.row, reason, self._sheet.place(kept.row))
            spell.stints[-1], spell.exit = kept._replace(since=last.since), kept.exit or spell.exit
            return
        if stint.hire == last.hire:
            spell.exit = stint.exit or spell.exit
        else:
            if spell.exit is None or stint.hire < spell.exit:
                reason = "it overlaps another row of the same person, and is read as a change of job"
                self._sheet.warn(stint.row, reason, self._sheet.place(last.row))
            spell.exit = stint.exit and max(stint.exit, spell.exit or stint.exit)
        spell.stints.append(stint)
