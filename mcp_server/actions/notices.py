"""Telling people of a write. A notice goes into the outbox in the write's own transaction."""

from collections.abc import Iterable, Sequence

from sqlalchemy import Connection, select

from core.envelope import Check
from core.identity import ACCOUNT_PREFIX
from mcp_server.actions.grantors import Grantor
from mcp_server.call import Call
from mcp_server.records.people import Person
from mcp_server.rules.answers.abroad import veiled_check
from mcp_server.rules.answers.verdict import OUTCOMES
from state import outbox
from state.tables.accounts import accounts
from state.tables.door import grants


def tell(
    call: Call,
    connection: Connection,
    readers: Iterable[Person | str | None],
    subject: str,
    paragraphs: Sequence[str | None],
    to_decide: int | None = None,
) -> None:
    """Put a notice in the outbox for each reader (a person or a caller's key), except the caller."""
    body = "\n\n".join(filter(None, paragraphs))
    if not (channels := outbox.channels_of(call.company.workspace)):
        return
    addresses = {_address(call, reader) for reader in readers if reader} - {_address(call, call.caller.key)}
    for channel in channels:
        for address in sorted(filter(None, addresses)):
            outbox.add(connection, channel, outbox.OutboxNotice(address, subject, body, to_decide))


def readers_for(call: Call, grantor: Grantor, person: Person) -> list[Person | str]:
    if grantor.kind not in ("hr", "through_hr"):
        return [*grantor.people]
    return [each for each in in_hr(call, person.department) if _address(call, each) != person.email]


def in_hr(call: Call, department: str | None) -> list[str]:
    """Who to notify in HR: those with a current HR grant for the department, or else the HR mailbox."""
    workspace = call.company.workspace
    if not outbox.channels_of(workspace):
        return []
    with call.company.state.read() as connection:
        held = [dict(row) for row in connection.execute(select(grants)).mappings()]
    holders = [
        grant["holder"]
        for grant in [*held, *workspace.settings.get("grants", [])]
        if grant["role"] == "hr"
        and (grant.get("department") or "").casefold() in ("", (department or "").casefold())
        and (grant.get("valid_from") or call.today) <= call.today <= (grant.get("valid_to") or call.today)
    ]
    mailbox = workspace.settings.get("hr_email")
    return [each for each in holders if _address(call, each)] or [str(mailbox)] * bool(mailbox)


def check_lines(checks: Iterable[Check]) -> str:
    """The checks as lines for a notice. Visa reviews are masked, to keep immigration data out of e-mail."""
    return "\n".join(
        f"- {check.rule}: {OUTCOMES[check.outcome]}{f' from {check.waived_by}' if check.waived_by else ''}. "
        + check.detail
        + (f" ({check.clause})" if check.clause else "")
        for check in map(veiled_check, checks)
    )


def _address(call: Call, reader: Person | str) -> str | None:
    """The reader's e-mail address, or None if they have none or have left the company."""
    if isinstance(reader, Person):
        return reader.email if reader.employed_on(call.today) else None
    reference = name = reader.removeprefix(ACCOUNT_PREFIX)
    if name != reader:
        with call.company.state.read() as connection:
            reference = connection.scalar(select(accounts.c.employee).where(accounts.c.name == name)) or name
    people = call.company.people_if_any()
    if people and (person_id := people.id_for(reference)) and (person := people.get(person_id, call.today)):
        return _address(call, person)
    return reference if "@" in reference else None
