"""The groups whose calendar a caller can choose. Keys such as "team" are relative, so feeds survive a team change."""

from core.errors import UserError
from mcp_server.early_exits import Refusal
from mcp_server.lists.members import find_group, read_filters
from mcp_server.lists.records import Records
from mcp_server.records.people import Person

WHEREABOUTS = "whereabouts"


def groups_on_offer(records: Records) -> dict[str, str]:
    """The groups that the caller may choose, as key -> label, with their own team first."""
    call, roster = records.call, records.roster
    scope, offered = call.rights.scope(WHEREABOUTS), {}
    if scope.leader_id:
        offered["reports"] = "My direct reports"
        if any(roster.reports_of(each) for each in roster.ids_below(scope.leader_id, True)):
            offered["organisation"] = "My organisation"
    if scope.team_of:
        offered["team"] = "The team I am in" if scope.leader_id else "My team"
    if scope.company:
        offered["company"] = "The whole company"
    if scope.company or scope.departments:
        granted = {name.casefold() for name in scope.departments}
        departments = sorted(filter(None, {person.department for person in roster.employed}))
        offered |= {f"department:{name}": name for name in departments if scope.company or name.casefold() in granted}
    if scope.company:
        offices = sorted(filter(None, {person.office for person in roster.employed}))
        offered |= {f"office:{name}": f"Office: {name}" for name in offices}
    return offered | ({"me": "Only me"} if call.caller.person else {})


def members_of(records: Records, key: str) -> tuple[str, str, list[Person]]:
    """The normalised key (a leader's name becomes their id), the group's name, and its members today."""
    call, (kind, _, named) = records.call, key.partition(":")
    own, leader = call.caller.person, None
    if key == "me":
        return key, "your own calendar", [call.find_person(None)]
    if key == "team":
        if own is None or own.manager_id is None:
            raise Refusal("The records name no manager for you, so you are in no team.")
        leader = own.manager_id
    elif key in ("reports", "organisation"):
        if "manager" not in call.caller.roles:
            raise Refusal("Nobody reports to you today.")
        leader = call.caller.key
    elif kind == "leader" and named:
        leader = call.find_person(named).id
        key = f"leader:{leader}"
    elif key != "company" and not (kind in ("department", "office") and named):
        raise UserError("A group is me, team, reports, organisation, company, leader:ID, department:X or office:X.")
    filters = read_filters(call, {kind: [named]}, {}) if kind in ("department", "office") else []
    group = find_group(records, WHEREABOUTS, filters, leader, key != "organisation", key == "company", ())
    return key, "your team" if key == "team" else group.name, group.among(records.roster.employed)
