"""Who may grant an exception, and so whom a request waits for."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from core.datafile import load_yaml
from core.envelope import Check
from core.wording import listed
from mcp_server.access.approvers import ANY_DEPARTMENT, named_approvers, title_key
from mcp_server.call import Call
from mcp_server.records.people import Person
from mcp_server.rules.answers.abroad import veiled_check

HR = "HR"
_KNOWN = {name: kind for kind, names in load_yaml(Path(__file__).with_name("grantors.yaml")).items() for name in names}


@dataclass(frozen=True)
class Grantor:
    title: str  # as written in the rule
    kind: Literal["manager", "leader", "named", "hr", "through_hr"]
    people: tuple[Person, ...] = ()  # empty for HR

    @property
    def name(self) -> str:
        if self.kind in ("hr", "through_hr"):
            return HR if self.kind == "hr" else f"{HR}, to record the decision of {self.title}"
        names = listed([person.name for person in self.people], "or")
        return names or self.title if self.kind == "manager" else f"{names} ({self.title})"


def grantor_of(call: Call, person: Person, title: str | None) -> Grantor:
    """Who may grant this person an exception under `title`, or their manager if it is None. Never the person."""
    people = call.company.people()
    leaders = [leader for leader in people.leaders_of(person, call.today) if leader.employed_on(call.today)]
    if title is None:
        return Grantor("the manager", "manager", tuple(leaders[:1]))
    key = title_key(title)
    if named := _named(call, person, key):
        return Grantor(title, "named", named)
    kind = next((_KNOWN[each] for each in key.split(" or ") if each in _KNOWN), None)
    if kind == "manager":
        return Grantor(title, "manager", tuple(leaders[:1]))
    if kind == "department_head" and leaders and person.department:
        return Grantor(title, "leader", (_department_head(call, person, leaders),))
    if kind == "skip_level" and leaders:
        return Grantor(title, "leader", (leaders[:2][-1],))
    return Grantor(title, "hr" if kind == "hr" else "through_hr")


def may_grant(call: Call, person: Person, grantor: Grantor) -> bool:
    if call.caller.key == person.id:
        return False
    if grantor.kind == "manager":
        return call.rights.may_see("approvals", person)
    if grantor.kind in ("hr", "through_hr"):
        return call.rights.may_see("exceptions", person)
    above = call.company.people().leaders_of(grantor.people[0], call.today) if grantor.kind == "leader" else []
    return call.caller.key in {each.id for each in (*grantor.people, *above)}


def exceptions_in(call: Call, person: Person, checks: list[Check]) -> dict[Grantor, list[str]]:
    """Map each approver needed besides the manager to the rules that they would waive."""
    found: dict[Grantor, list[str]] = {}
    for check in map(veiled_check, checks):
        if check.outcome == "waivable" and (grantor := grantor_of(call, person, check.waived_by)).kind != "manager":
            found[grantor] = list(dict.fromkeys([*found.get(grantor, []), check.rule.lower()]))
    return found


def _named(call: Call, person: Person, key: str) -> tuple[Person, ...]:
    by_department, people = named_approvers(call.company.workspace).get(key, {}), call.company.people()
    references = by_department.get((person.department or "").casefold()) or by_department.get(ANY_DEPARTMENT, [])
    found = (people.get(person_id, call.today) for person_id in map(people.id_for, references) if person_id)
    return tuple(each for each in found if each and each.employed_on(call.today) and each.id != person.id)


def _department_head(call: Call, person: Person, leaders: list[Person]) -> Person:
    """The person's most senior leader within their department, or their manager if none is in it."""
    within = [leader for leader in leaders if leader.department == person.department]
    if within[1:] and within[-1].manager_id is None:
        people = call.company.people()
        reports = (people.get(each, call.today) for each in people.report_ids(within[-1].id, call.today))
        if any(each and each.department != person.department for each in reports):
            within.pop()  # skip the head of the company, who is also listed under a department
    return within[-1] if within else leaders[0]
