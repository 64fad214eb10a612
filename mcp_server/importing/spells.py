"""From rows, of which a person may have several, to each person's spells of employment."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from typing import NamedTuple

from core.text.words import plain_words
from mcp_server.importing.dates import UNREADABLE, holds_dates
from mcp_server.importing.identity import Name, read_ids
from mcp_server.importing.source import Source
from mcp_server.importing.vocabulary import WORDS, header_words, meaning

DAY = timedelta(days=1)
# An empty timestamp, and what 9999-12-31 and 1900-01-01 become with two-digit years.
_WORN_PLACEHOLDERS = (date(1970, 1, 1), date(1999, 12, 31), date(2000, 1, 1))


class Stint(NamedTuple):
    """What one row says about when."""

    hire: date
    since: date  # from when the row's details hold
    row: int
    exit: date | None


@dataclass(slots=True)
class Spell:
    person_id: str
    hire: date
    exit: date | None
    stints: list[Stint]

    @property
    def row(self) -> int:
        return self.stints[-1].row

    def covers(self, day: date) -> bool:
        return self.hire <= day <= (self.exit or day)

    def periods(self) -> Iterator[tuple[int, date, date]]:
        """Each row with its first and last day. Together they cover the spell exactly."""
        start = self.hire
        for stint, following in zip(self.stints, self.stints[1:], strict=False):
            yield stint.row, start, following.since - DAY
            start = following.since
        yield self.row, start, self.exit or date.max


def read_spells(source: Source, names: Sequence[Name]) -> list[Spell]:
    """A person's spells follow each other, the earliest first."""
    dates = _RowDates(source)
    ids = read_ids(source, names, dates.hires)
    by_person: defaultdict[str, list[Stint]] = defaultdict(list)
    written_ids, has_ids = source.cells("id"), source.mapping.get("id") is not None
    for row, person_id in enumerate(ids):
        if stints := dates.stints(row):
            by_person[person_id.casefold()] += stints
            if has_ids and not written_ids[row]:
                source.sheet.warn(row, "it has no employee id, and was given one", person_id)
    merger, spells = _Merger(source, names), []
    for stints in by_person.values():
        first = stints[0]
        if len(stints) == 1:
            spells.append(Spell(ids[first.row], first.hire, first.exit, stints))
        else:
            spells += merger.spells(ids[first.row], stints)
    return spells


def find_exit_dates(source: Source) -> None:
    """Under a heading that is not known, they are the dates that only the leavers have."""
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
        self.hires, self._exits = source.dates("hire_date"), source.dates("exit_date", years_ahead=40)
        self._rehires = source.optional_dates("rehire_date")
        self._first_hires = source.optional_dates("original_hire_date")
        self._effective = source.optional_dates("effective_date")
        self._statuses, self._as_of = _statuses(source), source.options.as_of or source.today
        self._has_exits = source.mapping.get("exit_date") is not None

    def stints(self, row: int) -> list[Stint]:
        hire, left = self.hires[row], self._exits[row]
        if not isinstance(hire, date):
            if any(" ".join(plain_words(column.cells[row])) in WORDS["totals"] for column in self._sheet.columns):
                self._sheet.leave_out(row, "it is a row of totals")
            else:
                self._source.unreadable_date(row, "hire_date", hire)
            return []
        if left is UNREADABLE:
            self._source.unreadable_date(row, "exit_date", left)
            return []
        if left and left < hire and left in _WORN_PLACEHOLDERS:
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
    """Rows with one id: repeats, a job history, a rehire, or different people."""

    def __init__(self, source: Source, names: Sequence[Name]) -> None:
        self._sheet, self._names = source.sheet, names
        self._compared = [column for column, role in source.mapping.roles.items() if role not in ("unused", "ignore")]
        self._exit_details = source.cells("exit_type"), source.cells("exit_reason")

    def spells(self, person_id: str, stints: list[Stint]) -> list[Spell]:
        spells: list[Spell] = []
        for number, own in enumerate(self._by_person(stints), start=1):
            own_id = person_id if number == 1 else f"{person_id}~{number}"
            if number > 1:
                detail = f"{self._sheet.place(stints[0].row)} keeps {person_id}; this one is {own_id}"
                self._sheet.warn(own[0].row, "another person has the same id", detail)
            first, *others = sorted(own, key=lambda stint: stint[:3])
            spells.append(Spell(own_id, first.hire, first.exit, [first]))
            for stint in others:
                if self._is_rehire(spells[-1], stint):
                    spells.append(Spell(own_id, stint.hire, stint.exit, [stint]))
                else:
                    self._extend(spells[-1], stint)
        for spell in spells:
            spell.stints[1:] = [stint for stint in spell.stints[1:] if spell.covers(stint.since)]
        return spells

    def _by_person(self, stints: list[Stint]) -> list[list[Stint]]:
        """A surname may change; another first name with another hire date is another person."""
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

    def _is_rehire(self, spell: Spell, stint: Stint) -> bool:
        """A row that starts the day after another ends is a change of job, unless the other gives a reason."""
        if spell.exit is None or stint.hire <= spell.exit:
            return False
        return stint.hire > spell.exit + DAY or any(cells[spell.row] for cells in self._exit_details)

    def _extend(self, spell: Spell, stint: Stint) -> None:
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
