"""Reporting lines, from managers given by id, e-mail address or name."""

from collections.abc import Mapping, Sequence
from datetime import date

from mcp_server.importing.amounts import NO_VALUE
from mcp_server.importing.identity import Directory
from mcp_server.importing.sheet import Column
from mcp_server.importing.source import Source
from mcp_server.importing.spells import Spell

_Matches = dict[str, list[str]]  # cell text -> ids of the people it may refer to


def read_managers(
    source: Source, spells: Sequence[Spell], latest: Mapping[str, Spell], directory: Directory, data_date: date
) -> list[str | None]:
    """The manager's id for each row."""
    managers: list[str | None] = [None] * len(source.sheet)
    columns = _trusted_columns(source, directory)
    sure = _sure_matches(*columns[0]) if columns else []
    for spell in spells if columns else ():
        if not spell.detailed and (manager := sure[spell.row]):
            managers[spell.row] = None if manager == spell.person_id else manager
            continue
        day = min(spell.exit or data_date, data_date)
        for stint in spell.stints:
            named = [(cell, found[cell]) for column, found in columns if (cell := column.cells[stint.row]) in found]
            for _, people in named:
                present = people if len(people) < 2 else [p for p in people[:50] if latest[p].covers(day)]
                if len(present) == 1 and len(people) <= 50:
                    managers[stint.row] = None if present[0] == spell.person_id else present[0]
                    break
            else:
                if named:
                    cell, people = named[-1]
                    reason = "several people have the manager's name" if people else "the manager is not in the file"
                    source.sheet.warn(stint.row, f"{reason}, so none is recorded", cell[:60])
    _break_loops(source, latest, managers)
    return managers


def _sure_matches(column: Column, found: _Matches) -> list[str | None]:
    return list(map({cell: people[0] for cell, people in found.items() if len(people) == 1}.get, column.cells))


def _trusted_columns(source: Source, directory: Directory) -> list[tuple[Column, _Matches]]:
    """The usable manager columns, each with its matches.

    An id column that disagrees with the managers' names is dropped: some systems number managers separately.
    """
    columns = [
        (column, {cell: directory.find(cell) for cell in column.counts if cell.lower() not in NO_VALUE | {"0"}})
        for column in source.mapping.all("manager")
    ]
    worded = [
        each for each in columns if each[0].share(lambda cell: any(c.isdigit() for c in cell) and "@" not in cell) < 0.5
    ]
    trusted = []
    for column, found in columns:
        if not any(found.values()) and found:
            source.mapping.remarks[column] = "not used: it matches nobody in the file"
        elif (column, found) not in worded and any(_disagree(column, found, *other) for other in worded):
            source.mapping.remarks[column] = "not used: these are not the ids of the managers named"
        else:
            trusted.append((column, found))
    return trusted


def _disagree(ids: Column, by_id: _Matches, names: Column, by_name: _Matches) -> bool:
    pairs = [(by_id.get(a), by_name.get(b)) for a, b in set(zip(ids.cells, names.cells, strict=True))]
    agreements = [people[0] in namesakes for people, namesakes in pairs if people and namesakes]
    return 2 * sum(agreements) < len(agreements)


def _break_loops(source: Source, latest: Mapping[str, Spell], managers: list[str | None]) -> None:
    """Drop every link of a reporting cycle, which would give its members manager rights over each other."""
    reached_from: dict[str, str] = {}
    for start in filter(None, dict.fromkeys(managers)):  # everyone in a loop is a manager
        person: str | None = start
        while person is not None and person not in reached_from:
            reached_from[person] = start
            person = managers[latest[person].row]
        if person is None or reached_from[person] != start:
            continue
        while above := managers[row := latest[person].row]:
            source.sheet.warn(row, "the reporting line runs in a circle, so no manager is recorded")
            managers[row], person = None, above
