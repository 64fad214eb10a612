"""Lists of people, and of HR's tickets."""

from typing import Annotated, Literal

from pydantic import Field

from core.blocks import Block
from core.envelope import Cell, Envelope, Table
from core.markdown import escape
from core.reading import SINGLED_OUT
from core.wording import count, listed
from mcp_server.actions import tickets
from mcp_server.call import Call
from mcp_server.early_exits import Refusal, Unclear
from mcp_server.lists.facts.declared import FACTS
from mcp_server.lists.listing import in_order, require_sound, rows_of
from mcp_server.lists.members import data_class_of, find_group, read_filters
from mcp_server.lists.present import first_in_words, list_envelope, table_blocks
from mcp_server.lists.query import MOST_ROWS, Asked, Name, Order
from mcp_server.lists.records import Records
from mcp_server.tools.registry import RECORDS_SHOWN, tool
from state.tables.base import now

_NARROWEST_FIRST = ("immigration", "record", "whereabouts")
_Filters = Annotated[dict[Name, Annotated[list[Name], Field(min_length=1, max_length=100)]], Field(max_length=8)]
_Limit = Annotated[int, Field(ge=1, le=MOST_ROWS)]


@tool("List people", needs="whereabouts")
def list_people(
    call: Call,
    facts: Annotated[list[Asked], Field(description="All must hold; none for plain names", max_length=4)] | None = None,
    leader: Annotated[Name | None, Field(description='Whose team: a name, an id or "me"')] = None,
    direct_only: bool = False,
    whole_company: bool = False,
    people: Annotated[list[Name], Field(description="Only these", max_length=20)] | None = None,
    filters: Annotated[_Filters, Field(description="department, office, employment_type, ...")] | None = None,
    without: _Filters | None = None,
    order: Annotated[Order | None, Field(description="By the last fact")] = None,
    limit: _Limit | None = None,
) -> Envelope:
    """Who in a team, department or office is away, has which balance, is eligible, started, left and so on."""
    facts, narrowing = facts or [], read_filters(call, filters or {}, without or {})
    for asked in facts:
        require_sound(asked)
    if order and not facts:
        raise Unclear("In order of what? For example, of their balance or their length of service.")
    needs = min([data_class_of(narrowing), *(FACTS[each.fact].needs for each in facts)], key=_NARROWEST_FIRST.index)
    group = find_group(Records(call), needs, narrowing, leader, direct_only, whole_company, people or ())
    rows, columns, size = rows_of(group, facts)
    if group.is_everyone and len(rows) > MOST_ROWS and not (order or any(column.is_a_test for column in columns)):
        raise Refusal(
            "That would be everyone's records in bulk, which I never give. Name a team, a department or an office, "
            "give a threshold, or ask who has the most or the least."
        )
    position = next((n for n, column in enumerate(columns) if column.asked is facts[-1]), None)
    rows, unit = in_order(rows, position, order)
    top = (
        first_in_words(rows, columns[position], position, unit, order)
        if order and rows and position is not None
        else ""
    )
    envelope = list_envelope(group, size, rows, columns, top, limit)
    if rows and (len(rows) == 1 or (top and rows[0][1][position or 0] != rows[1][1][position or 0])):
        envelope.data[SINGLED_OUT] = {"person": rows[0][0].id}
    envelope.people += [call.find_person(leader).ref] if leader else []
    return envelope


@tool("List HR's tickets", needs="ticket_queue")
def list_hr_tickets(
    call: Call,
    status: Literal["open", "in_progress", "closed", "any"] = "open",
    departments: Annotated[list[Name], Field(max_length=100)] | None = None,
    older_than_days: Annotated[float | None, Field(ge=0, le=36500)] = None,
    order: Annotated[Order | None, Field(description="By age")] = None,
    limit: _Limit | None = None,
) -> Envelope:
    """Everyone's tickets, for HR. Open ones include those in progress."""
    wanted = {"open": ["open", "in_progress"], "any": ["open", "in_progress", "closed"]}.get(status, [status])
    named = (
        [value for each in read_filters(call, {"department": departments}, {}) for value in each.values]
        if departments
        else []
    )
    scope = call.rights.scope("ticket_queue")
    if not scope.company and not {name.casefold() for name in named} <= set(map(str.casefold, scope.departments)):
        raise Refusal(f"I can't list those tickets: your access to the queue covers only {scope.describe()}.")
    found, matching = tickets.tickets_in_queue(
        call, wanted, named, older_than_days, order != "lowest", limit or MOST_ROWS
    )
    rows: list[list[Cell]] = [
        [
            t.id,
            t.subject,
            t.opened_by_name,
            t.department,
            f"{t.opened_at:%Y-%m-%d}",
            (now() - t.opened_at).days,
            t.status.replace("_", " "),
        ]
        for t in found
    ]
    table = Table(columns=["Ticket", "Subject", "From", "Department", "Opened", "Days old", "Status"], rows=rows)
    kind = {"any": "ticket", "in_progress": "ticket in progress"}.get(status, f"{status} ticket")
    headline = (
        f"HR's queue holds **{count(matching, kind, kind.replace('ticket', 'tickets')) if matching else f'no {kind}'}**"
    )
    headline += f" from {escape(listed(named, 'or'))}" * bool(named)
    headline += f" older than {count(older_than_days, 'day')}" if older_than_days else ""
    total, people = min(matching, limit or matching), call.company.people_if_any()
    openers = list(dict.fromkeys(ticket.opened_by for ticket in found))
    return Envelope.of(
        [Block("headline", f"{headline}."), *table_blocks(table, total)],
        status="answered",
        value=total,
        table=table if rows else None,
        data={RECORDS_SHOWN: openers, "matching": matching, "truncated": total > len(rows)},
        people=[person.ref for each in openers if people and (person := people.get(each, call.today))],
    )
