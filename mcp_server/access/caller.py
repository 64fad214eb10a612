"""From an identity to a person and the roles that they hold today."""

from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date

from sqlalchemy import bindparam, select

from core.errors import UserError
from core.identity import ACCOUNT_PREFIX, OPERATOR_ROLES, Identity
from core.markdown import escape
from mcp_server.access.approvers import named_approvers
from mcp_server.company import Company
from mcp_server.early_exits import Refusal
from mcp_server.records.people import People, Person
from state.tables.door import grants

_HOLDER_KINDS = ("who", "person_id", "email")
_GRANTS = select(grants).where(grants.c.holder.in_([bindparam(kind) for kind in _HOLDER_KINDS]))


@dataclass(frozen=True)
class Grant:
    role: str
    department: str | None = None


@dataclass(frozen=True)
class Caller:
    key: str  # in the audit log and on what they write: an employee id, "user:NAME" or "operator:ROLE"
    name: str
    person: Person | None
    grants: frozenset[Grant]
    identity: Identity | None = field(default=None, compare=False)  # the identity that this caller was resolved from

    @property
    def roles(self) -> list[str]:
        return sorted({grant.role for grant in self.grants})


def resolve_caller(company: Company, identity: Identity, today: date) -> Caller:
    return caller_among(company, company.people_if_any(), identity, today)


def caller_among(company: Company, people: People | None, identity: Identity, today: date) -> Caller:
    """The caller, with their roles, that this identity would be if `people` were the company's people."""
    who = identity.who.strip()
    who = str(company.workspace.section("personas").get(who.lower(), who))
    if who.lower() in OPERATOR_ROLES:
        role = who.lower()
        return Caller(
            f"operator:{role}", f"the operator ({role})", None, frozenset({Grant("everyone"), Grant(role)}), identity
        )

    signed_in = who.startswith(ACCOUNT_PREFIX)
    reference = identity.employee if signed_in else who
    if company.records_fault and reference is not None:  # they may have left, so none of their roles counts
        return Caller(who, who.removeprefix(ACCOUNT_PREFIX), None, frozenset({Grant("everyone")}), identity)
    # With no people imported, a sign-in still gets the policies and its own grants.
    person = _employee(people, reference, today) if reference is not None and (people or not signed_in) else None

    held = {Grant("everyone"), *(Grant(role) for role in identity.roles if role in OPERATOR_ROLES)}
    held |= _granted(company, (who, person.id, person.email or who) if person else (who, who, who), today)
    if person is None:
        return Caller(who, who.removeprefix(ACCOUNT_PREFIX), None, frozenset(held), identity)
    held.add(Grant("employee"))
    if people and people.leads_anyone(person.id, today):
        held.add(Grant("manager"))
    if people and _is_a_named_approver(company, people, person):
        held.add(Grant("approver"))
    return Caller(person.id, person.name, person, frozenset(held), identity)


def _is_a_named_approver(company: Company, people: People, person: Person) -> bool:
    with suppress(UserError):  # a mistake there is reported when a request needs the section, not on every question
        titles = named_approvers(company.workspace).values()
        return any(people.id_for(each) == person.id for title in titles for named in title.values() for each in named)
    return False


def _employee(people: People | None, reference: str, today: date) -> Person:
    person_id = people.id_for(reference) if people else None
    person = people.get(person_id, today) if people and person_id else None
    if person is None:
        raise Refusal(f"No employee has the id or e-mail address “{escape(reference)}”, so I can't answer as them.")
    if not person.employed_on(today):
        raise Refusal("This sign-in belongs to someone who is not employed today, so it has no access. Contact HR.")
    return person


def _granted(company: Company, holders: tuple[str, str, str], today: date) -> set[Grant]:
    """Grants live in the state database, or in workspace.toml; neither is touched by an import."""
    with company.state.read() as connection:
        stored = [row._asdict() for row in connection.execute(_GRANTS, dict(zip(_HOLDER_KINDS, holders, strict=True)))]
    written = [row for row in company.workspace.settings.get("grants", []) if row.get("holder") in holders]
    return {
        Grant(row["role"], row.get("department"))
        for row in stored + written
        if row.get("role") in OPERATOR_ROLES
        and (row.get("valid_from") or date.min) <= today <= (row.get("valid_to") or date.max)
    }
