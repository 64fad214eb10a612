"""Converting a people export into the warehouse's tables."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import date
from itertools import chain, compress, groupby, repeat
from operator import attrgetter, itemgetter
from typing import TypeVar, cast

from core.errors import UserError
from core.wording import count, listed
from mcp_server.importing import terms
from mcp_server.importing.attributes import choose_attributes
from mcp_server.importing.dates import holds_dates
from mcp_server.importing.identity import Directory, Name, read_names
from mcp_server.importing.managers import read_managers
from mcp_server.importing.pay import read_pay
from mcp_server.importing.remedies import remedy
from mcp_server.importing.source import ImportedTables, Source, TableRows
from mcp_server.importing.spells import Spell, find_exit_dates, periods_of, read_spells
from mcp_server.warehouse.loading import Columns

T = TypeVar("T")
_LABELS = ("department", "team", "office", "level", "job_title")
_REPORTED_IF_MISSING = ("exit_date", "department", "office", "manager", "employment_type")


def read_people(source: Source) -> ImportedTables:
    source.require(
        "hire_date", why="Headcount, hires, attrition and tenure all need a hire date, and an exit date for leavers."
    )
    if source.options.keep_history and not any(map(source.mapping.get, ("id", "email", "name", "last_name"))):
        source.require(
            "id", why="Without ids, e-mail addresses or names, nobody can be followed from one roster to the next."
        )
    names, emails = read_names(source), [cell if "@" in cell else "" for cell in source.cells("email")]
    for column in filter(None, map(source.mapping.get, ("id", "email", "name", "pay"))):
        column.forget_counts()
    find_exit_dates(source)
    spells = read_spells(source, names)
    if not spells:
        return ImportedTables({})
    latest = {spell.person_id: spell for spell in spells}
    data_date = _data_date(source, spells)
    directory = Directory(
        lambda: ((who, names[spell.row].full, emails[spell.row]) for who, spell in latest.items()), latest
    )
    visas = terms.visas(source)
    kept = [spell.row for spell in latest.values()]
    parts = (map(itemgetter(part), _at_rows(names, kept)) for part in range(len(Name._fields)))
    people = Columns(list(latest), *parts, _at_rows(emails, kept), _at_rows(visas, kept))
    contents = ImportedTables(
        {"people": TableRows("person_id full_name first_name last_name email visa_class", people)},
        {"data_date": data_date, "source": source.sheet.report.source, "missing": ",".join(_missing(source, spells))},
    )
    contents.effective_dates = [
        (s.person_id, s.hire, s.stints[0].since) for s in spells if s.detailed and s.detailed[0].since > s.hire
    ]
    _add_assignments_and_pay(contents, source, spells, read_managers(source, spells, latest, directory, data_date))
    _add_spells(contents, source, spells)
    _add_scores(contents, source, list(latest.values()), data_date)
    _add_promotions(contents, source, spells)
    _add_attributes(contents, source, latest, kept)
    _describe(source, spells, len(latest), data_date)
    return contents


def _at_rows(values: Sequence[T], rows: Iterable[int]) -> Iterator[T]:
    return map(values.__getitem__, rows)


def _where(wanted: Sequence[object], *columns: Iterable[object]) -> Columns:
    return Columns(*(compress(column, wanted) for column in columns))


def _data_date(source: Source, spells: Sequence[Spell]) -> date:
    if source.options.as_of:
        return source.options.as_of
    events = {spell.hire for spell in spells} | {spell.exit for spell in spells}
    events |= {spell.detailed[-1].since for spell in spells if spell.detailed}
    return max((day for day in events if day and day <= source.today), default=source.today)


def _missing(source: Source, spells: Sequence[Spell]) -> list[str]:
    """The data that the export lacks, recorded so that answers do not mistake "not imported" for "none"."""
    absent = [role for role in ("exit_date", "status", "visa_class") if not source.mapping.get(role)]
    absent += ["promotions"] * (not source.mapping.get("promotion_date"))
    history = [] if any(len(spell.detailed) > 1 for spell in spells) else ["job_history"]
    return [*absent, *history, "leaves", "improvement_plans"]


def _add_spells(contents: ImportedTables, source: Source, spells: Sequence[Spell]) -> None:
    leavers = [spell.row for spell in spells if spell.exit]
    (types, caveat), reasons = terms.exit_types(source, leavers), terms.exit_reasons(source, leavers)
    regrets = [answer and answer == "yes" for answer in source.meanings("regretted", "regretted")]
    exits = [spell.row if spell.exit else -1 for spell in spells]  # -1 indexes the None appended below
    dates = (map(itemgetter(part), spells) for part in range(3))
    rows = Columns(*dates, map(types.get, exits), _at_rows([*reasons, None], exits), _at_rows([*regrets, None], exits))
    contents.tables["spells"] = TableRows("person_id hire_date exit_date exit_type exit_reason regretted", rows)
    contents.meta["caveat_exit_type"] = caveat


def _add_assignments_and_pay(
    contents: ImportedTables, source: Source, spells: Sequence[Spell], managers: Sequence[str | None]
) -> None:
    hours, shares = terms.weekly_hours(source), terms.full_time_shares(source)
    facts: dict[str, Sequence[object]] = {role: source.labels(role) for role in _LABELS}
    facts |= {
        "employment_type": terms.employment_types(source, shares),
        "manager_id": managers,
        "weekly_hours": hours,
        "work_pattern": terms.work_patterns(source),
        "work_mode": source.meanings("work_mode", "work_mode"),
        "fte": terms.full_time_equivalents(hours, shares),
    }
    exit_rows = [(s.row, s.detailed[-2].row) for s in spells if s.exit and len(s.detailed) > 1 and s.detailed[-1].exit]
    filled = {name: _with_exit_rows_filled(values, exit_rows) for name, values in facts.items() if any(values)}
    people, kept, starts, ends = _columns_of(periods_of(spells))
    assignments = Columns(people, starts, ends, *(_at_rows(values, kept) for values in filled.values()))
    contents.tables["assignments"] = TableRows(" ".join(["person_id valid_from valid_to", *filled]), assignments)

    pay = read_pay(source, (row for row, _ in groupby(sorted(kept))), hours, shares)
    amounts = (_at_rows(values, kept) for values in (pay.annual, pay.midpoints, pay.currencies))
    rows = _where(bytes(map(bool, _at_rows(pay.annual, kept))), people, starts, ends, *amounts)
    contents.tables["pay"] = TableRows("person_id valid_from valid_to annual_pay band_midpoint currency", rows)
    contents.meta |= {"currency": pay.currency, "caveat_pay": pay.caveat}


def _columns_of(periods: Iterable[tuple[str, int, date, date]]) -> tuple[list[str], list[int], list[date], list[date]]:
    people, rows, starts, ends = [], [], [], []
    for person_id, row, start, end in periods:
        people.append(person_id)
        rows.append(row)
        starts.append(start)
        ends.append(end)
    return people, rows, starts, ends


def _with_exit_rows_filled(values: Sequence[object], exit_rows: Sequence[tuple[int, int]]) -> Sequence[object]:
    """Fill the empty job fields of each exit row from the person's previous row."""
    filled = list(values) if exit_rows else cast(list[object], values)
    for row, before in exit_rows:
        if filled[row] is None:
            filled[row] = filled[before]
    return filled


def _add_promotions(contents: ImportedTables, source: Source, spells: Sequence[Spell]) -> None:
    """Add promotions, ignoring dates equal to the hire date, which some systems use for "never promoted"."""
    days = source.optional_dates("promotion_date")
    found = {
        (spell.person_id, day): None
        for spell in (spells if any(days) else ())
        for stint in spell.stints
        if (day := days[stint.row]) and day != spell.hire and spell.covers(day)
    }
    contents.tables["promotions"] = TableRows("person_id promoted_on", list(found))


def _add_scores(contents: ImportedTables, source: Source, latest: Sequence[Spell], data_date: date) -> None:
    """Add ratings and engagement scores, each dated within the person's employment and no later than the data date."""

    def rows(scores: Sequence[float | None], days: Sequence[date | None]) -> Columns:
        scored = latest if scores.count(None) < len(scores) else ()
        scored = [spell for spell in scored if scores[spell.row] is not None and spell.hire <= data_date]
        dated = (left if left and left < data_date else data_date for _, _, left, _, _ in scored)
        if any(days):
            dated = (max(min(days[s.row] or last, last), s.hire) for s, last in zip(scored, list(dated), strict=True))
        return Columns(map(attrgetter("person_id"), scored), dated, _at_rows(scores, map(attrgetter("row"), scored)))

    undated = source.nothing
    try:
        rated_on = source.optional_dates("rating_date")
    except UserError as error:  # not worth stopping for
        source.note(f"The dates of ratings were not used. {error}")
        rated_on = undated
    contents.tables["ratings"] = TableRows("person_id rated_on rating", rows(terms.ratings(source), rated_on))
    engagement = rows(source.numbers("engagement"), undated)
    contents.tables["survey_responses"] = TableRows("person_id surveyed_on engagement", engagement)


def _add_attributes(contents: ImportedTables, source: Source, latest: Mapping[str, Spell], kept: Sequence[int]) -> None:
    has_left = [False] * len(source.sheet)
    for spell in latest.values():
        has_left[spell.row] = spell.exit is not None
    attributes = choose_attributes(source.sheet, source.mapping, has_left)
    people = chain.from_iterable(repeat(list(latest), len(attributes)))
    names = chain.from_iterable(repeat(attribute.name, len(kept)) for attribute in attributes)
    values = [value for attribute in attributes for value in _at_rows(attribute.values, kept)]
    rows = _where(values, people, names, values)
    contents.tables["attribute_names"] = TableRows("name label sensitive", [attribute[:3] for attribute in attributes])
    contents.tables["attributes"] = TableRows("person_id name value", rows)


def _describe(source: Source, spells: Sequence[Spell], people: int, data_date: date) -> None:
    employed = sum(hire <= data_date <= (left or data_date) for _, hire, left, _, _ in spells)
    source.sheet.report.result = f"{count(people, 'person', 'people')}, {employed:,} of them employed on {data_date}"
    if not source.options.as_of:
        source.note(
            f"The data date is {data_date}, the last hire or exit that is not in the future; {remedy('as_of')}."
        )
    if rehires := len(spells) - people:
        source.note(f"The file holds {count(rehires, 'rehire')}.")
    for event, days in ("hire", [spell.hire for spell in spells]), ("exit", [spell.exit for spell in spells]):
        if later := sum(day > data_date for day in days if day):
            source.note(f"The file holds {count(later, event)} after the data date, kept for when the day comes.")
    wanted = [role for role in _REPORTED_IF_MISSING if role != "exit_date" or not source.options.keep_history]
    absent = [role.replace("_", " ") for role in wanted if not source.mapping.get(role)]
    absent += ["pay"] * (not source.mapping.get("pay") and not source.mapping.get("hourly_pay"))
    if absent:
        source.note(f"No column was found for: {listed(absent)}. Questions that need one are not answered.")
    spare = [
        column.header
        for column in source.mapping.all("unused")
        if source.mapping.remarks.get(column) != "private" and holds_dates(column)
    ]
    if spare and not source.mapping.get("exit_date"):
        how = remedy("role", role="exit_date", column=spare[0])
        source.note(f"If “{spare[0]}” or another column holds the exit dates, {how}.")
