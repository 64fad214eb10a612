"""Formatting a list as an answer."""

import re
from collections.abc import Sequence

from core import markdown
from core.blocks import Block
from core.envelope import Cell, Envelope, Explanation, Table
from core.markdown import escape
from core.wording import count, day, listed
from mcp_server.lists.facts.declared import FACTS
from mcp_server.lists.listing import ListColumn, Row
from mcp_server.lists.members import COUNTRY, ListMembers, value_of
from mcp_server.lists.query import MOST_ROWS, Order
from mcp_server.rules.answers.verdict import ENGINE_VERSION, citations, clause_marks
from mcp_server.tools.registry import RECORDS_SHOWN

ROWS_IN_THE_TEXT = 25
_MOST_TIED = 3
_VERBS = {"IS": ("is", "are"), "HAS": ("has", "have"), "WAS": ("was", "were")}


def table_blocks(table: Table, total: int) -> list[Block]:
    kept, notes = len(table.rows), []
    if kept > ROWS_IN_THE_TEXT:
        notes.append(f"These are the first {ROWS_IN_THE_TEXT}; the table that comes with this answer has {kept}.")
    if total > kept:
        notes.append(
            f"A list holds at most {MOST_ROWS} rows, and there are {total - kept:,} more: narrow it to see them."
        )
    shown = markdown.table(table.columns, table.rows[:ROWS_IN_THE_TEXT]) if table.rows else ""
    return [Block("table", shown), Block("note", " ".join(notes))]


def list_envelope(
    group: ListMembers, size: int | None, found: list[Row], columns: list[ListColumn], top: str, limit: int | None
) -> Envelope:
    records, total = group.records, min(len(found), limit or len(found))
    rows = found[: min(total, MOST_ROWS)]
    table, named = _table(group, rows, columns)
    basis = [part for column in columns for part in column.measure.basis.values()]
    headline = f"{_headline(group, size, len(found), columns)}{clause_marks(basis)}.{top}"
    headline += f" Here {'is the first' if total == 1 else f'are the first {total}'}." * (total < len(found))
    notes = [note for column in columns for note in _notes(column)]
    notes += [f"Assumed where a record has none: {words}, the company's default." for words in sorted(records.assumed)]
    return Envelope.of(
        [Block("headline", headline), *table_blocks(table, total), *(Block("note", escape(each)) for each in notes)],
        status="answered",
        value=total,
        table=table if rows else None,
        citations=citations(basis),
        explanation=Explanation(
            method="List of people",
            version=ENGINE_VERSION,
            formula="each row is worked out as it is for one person",
            inputs={"facts": [column.asked.model_dump(mode="json", exclude_defaults=True) for column in columns]},
            scope=group.name,
            data_date=records.warehouse.data_date,
            caveats=notes,
        ),
        data={RECORDS_SHOWN: [person.id for person, _ in rows], "matching": len(found), "truncated": total > len(rows)},
        people=[records.roster.everyone[person_id].ref for person_id in named],
    )


def _conjugate(words: str, number: int) -> str:
    return re.sub(r"\b(?:IS|HAS|WAS)\b", lambda verb: _VERBS[verb[0]][number > 1], words, count=1)


def _headline(group: ListMembers, size: int | None, found: int, columns: Sequence[ListColumn]) -> str:
    tests = [_conjugate(_test_in_words(column), found) for column in columns if column.is_a_test]
    titles = listed([column.measure.title for column in columns if not column.is_a_test])
    people, name = count(found, "person", "people"), escape(group.name)
    if tests:
        some = (
            "**Nobody**"
            if not found
            else f"**{found:,}** of the {size:,} people"
            if size and size > 1
            else f"**{people}**"
        )
        return f"{some} in {name} {escape(listed(tests))}" + f". Shown: {escape(titles)}" * bool(titles and found)
    if titles and found:
        return f"{escape(titles[0].upper() + titles[1:])}, for **{people}** in {name}"
    return (
        f"There {'are' if found > 1 else 'is'} **{people if found else 'nobody'}** {'to list ' * bool(titles)}in {name}"
    )


def _test_in_words(column: ListColumn) -> str:
    asked, measure = column.asked, column.measure
    if asked.bounds:
        unit = column.unit or asked.unit or FACTS[asked.fact].units[0]
        return measure.sized.replace("AMOUNT", asked.bounds_in_words(unit))
    return measure.no if asked.negate else measure.yes


def first_in_words(rows: Sequence[Row], column: ListColumn, position: int, unit: str | None, order: Order) -> str:
    def size(row: Row) -> str:
        reading = row[1][position]
        if unit:
            return count(round(reading.amounts[unit], 1 if unit == "years" else 2), unit.removesuffix("s"))
        return day(reading.when) if reading.when else ""

    def exact(row: Row) -> object:
        return row[1][position].amounts[unit] if unit else row[1][position].when

    tied = [row[0].name for row in rows if exact(row) == exact(rows[0])]
    names = tied if len(tied) <= _MOST_TIED else [f"{len(tied):,} people"]
    each = " each" * (len(tied) > 1 and bool(unit))
    return f" {column.measure.ends[order == 'lowest']}: **{escape(listed(names))}**, {size(rows[0])}{each}."


def _notes(column: ListColumn) -> list[str]:
    notes, left_out = list(column.measure.notes), column.inapplicable
    if left_out and column.measure.inapplicable:
        notes.append(
            f"Left out: {count(left_out, 'person', 'people')} who {_conjugate(column.measure.inapplicable, left_out)}."
        )
    for reason, people in column.unknown.most_common(3):
        notes.append(f"Left out, as I can't tell: {count(people, 'person', 'people')}. {reason}")
    if others := sum(people for _, people in column.unknown.most_common()[3:]):
        notes.append(f"Left out for other gaps in the records: {count(others, 'person', 'people')}.")
    return notes


def _int_if_whole(cell: Cell) -> Cell:
    return int(cell) if isinstance(cell, float) and cell.is_integer() else cell


def _table(group: ListMembers, rows: Sequence[Row], columns: Sequence[ListColumn]) -> tuple[Table, list[str]]:
    """The table, and the ids of everyone named in it. Empty fact columns and uniform detail columns are left out."""
    records, people = group.records, [person for person, _ in rows]
    cells: dict[str, list[Cell]] = {"Name": [person.name for person in people]}
    for position, column in enumerate(columns):
        for n, label in enumerate(column.measure.columns):
            values = [_int_if_whole(readings[position].cells[n]) for _, readings in rows]
            if any(values) or (0 in values and not column.asked.negate):
                cells[label + " (2)" * (cells.get(label, values) != values)] = values
    about = {"job_title": "Title", "employment_type": "Employment type"} if not columns else {}
    about |= {"department": "Department", "office": "Office"}
    about |= {each.column: each.label for each in group.filters if each.column != COUNTRY}
    for name, label in about.items():
        values = [value_of(records, person, name) for person in people]
        if len(set(values)) > 1 or (name == "job_title" and any(values) and not columns):
            cells.setdefault(label, values)
    managers = [records.roster.everyone.get(person.manager_id or "") for person in people] * (not columns)
    if len(set(managers)) > 1:
        cells["Manager"] = [manager.name if manager else None for manager in managers]
    if any(person.name != person.id for person in people):
        cells["Id"] = [person.id for person in people]
    named = dict.fromkeys(person.id for person in (*people, *filter(None, managers * ("Manager" in cells))))
    return Table(columns=list(cells), rows=[list(row) for row in zip(*cells.values(), strict=True)]), list(named)
