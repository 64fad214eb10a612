"""Whom a list is about, checked against the caller's rights."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from core.markdown import escape
from core.wording import listed
from mcp_server.access.rights import POLICY, Scope
from mcp_server.analytics.dimensions import NOT_RECORDED, Dimensions
from mcp_server.analytics.groups import find_dimension, find_value
from mcp_server.call import Call
from mcp_server.early_exits import NotCovered, Refusal
from mcp_server.lists.records import Records
from mcp_server.records.history import holds
from mcp_server.records.people import Person
from mcp_server.rules.answers.context import country_meant
from mcp_server.rules.countries import country_name

COUNTRY = "country"
_PLACES = ("department", "team", "office", COUNTRY)
_IN_THE_DIRECTORY = (*_PLACES, "job_title", "employment_type")
_IN_THE_RECORD = ("level", "work_mode")
_MOST_NAMED = 6

Filters = Mapping[str, Sequence[str]]


@dataclass(frozen=True)
class Filter:
    column: str
    label: str
    values: tuple[str, ...]
    wanted: bool

    @property
    def words(self) -> str:
        names = [country_name(value) if self.column == COUNTRY else value for value in self.values[:_MOST_NAMED]]
        names += [f"{len(self.values) - _MOST_NAMED} more"] * (len(self.values) > _MOST_NAMED)
        return "not " * (not self.wanted) + listed(names, "or")


@dataclass(frozen=True)
class ListMembers:
    """The group that a list covers: a leader's reports, a place, or all whom the caller may see, after filters."""

    name: str  # plain text, to follow "people in"
    filters: list[Filter]
    ids: set[str] | None
    is_everyone: bool
    may_see: Callable[[Person], bool]
    records: Records

    def among(self, people: Iterable[Person]) -> list[Person]:
        """The given people who are in the group and whom the caller may see.

        The records may be from another day, but rights are checked against today's.
        """
        today = self.records.roster.everyone
        return [
            person
            for person in _matching(self.records, people, self.ids, self.filters)
            if self.may_see(today[person.id])
        ]


def read_filters(call: Call, wanted: Filters, unwanted: Filters) -> list[Filter]:
    dimensions, found = call.company.warehouse().derived(Dimensions), []
    for is_wanted, written in ((True, wanted), (False, unwanted)):
        for words, values in written.items():
            if words == COUNTRY:
                found.append(Filter(COUNTRY, "Country", tuple(map(country_meant, values)), is_wanted))
                continue
            dimension = dimensions.find(words)
            if dimension is None or dimension.attribute or dimension.name not in _IN_THE_DIRECTORY + _IN_THE_RECORD:
                allowed = listed([name.replace("_", " ") for name in _IN_THE_DIRECTORY + _IN_THE_RECORD], "or")
                named = escape(dimension.label.lower() if dimension else f"“{words}”")
                raise Refusal(
                    f"I don't pick people out by {named}. A list is never narrowed by pay, ratings, surveys or "
                    f"personal traits; it can be by {allowed}."
                )
            if not dimension.values:
                raise NotCovered(f"The HR export has no {dimension.label.lower()} column, so I can't list by it.")
            known = tuple(find_value(find_dimension(dimensions, words), value) for value in values)
            found.append(Filter(dimension.name, dimension.label, known, is_wanted))
    return found


def data_class_of(filters: Iterable[Filter]) -> str:
    return "record" if any(each.column in _IN_THE_RECORD for each in filters) else "whereabouts"


def find_group(
    records: Records,
    data_class: str,
    filters: list[Filter],
    leader: str | None,
    direct_only: bool,
    whole_company: bool,
    only: Sequence[str],
) -> ListMembers:
    call, roster = records.call, records.roster
    rights, scope = replace(call.rights, people=roster), call.rights.scope(data_class)
    if not replace(scope, own=False):
        raise _no_access_refusal(call, data_class, scope)
    if any(each.column == COUNTRY for each in filters) and not any(map(records.country, roster.employed)):
        raise NotCovered("No office has a country on record, so I can't list by country. Name the offices.")
    places = [each for each in filters if each.column in _PLACES]
    named = [each.words for each in places if each.wanted]
    is_named = bool(named or leader or only or whole_company)
    ids: set[str] | None = None
    if only:
        people = [call.find_person(reference) for reference in only]
        for person in people:
            call.rights.require(data_class, person)
        ids, named = {person.id for person in people}, ["your selection", *named]
    elif leader or not (is_named or scope.company or scope.departments):
        name, ids = _led_by(records, call.find_person(leader), direct_only)
        named.insert(0, name)
    if is_named and not all(rights.holds(scope, each) for each in _matching(records, roster.employed, ids, places)):
        raise _out_of_scope_refusal(call, ", ".join(named) or "the whole company", scope, leader)
    if not is_named and scope.departments and not scope.company:
        scope = replace(scope, own=False, team_of=None)
    name = ", ".join(named) or ("the company" if scope.company else _granted(scope))
    traits = [each.words for each in filters if each.column not in _PLACES or not each.wanted]
    name += f" ({'; '.join(traits)})" * bool(traits)
    is_everyone = scope.company and ids is None and not any(each.wanted for each in filters)
    return ListMembers(name, filters, ids, is_everyone, lambda person: rights.holds(scope, person), records)


def _matching(records: Records, people: Iterable[Person], ids: set[str] | None, filters: list[Filter]) -> list[Person]:
    found = [person for person in people if ids is None or person.id in ids]
    for each in filters:
        found = [
            p for p in found if ((value_of(records, p, each.column) or NOT_RECORDED) in each.values) == each.wanted
        ]
    return found


def value_of(records: Records, person: Person, column: str) -> str | None:
    value: str | None = records.country(person) if column == COUNTRY else getattr(person, column)
    return value


def _led_by(records: Records, leader: Person, direct_only: bool) -> tuple[str, set[str]]:
    """The name and member ids of a leader's team. For someone with no reports, that is their manager's team."""
    call, roster = records.call, records.roster
    whose = "your" if leader.id == call.caller.key else f"{leader.name}'s"
    if not holds(call.company.warehouse(), "assignments", "manager_id"):
        raise NotCovered("The HR export has no manager column, so I know no teams. Name a department or an office.")
    if call.company.people().leads_anyone(leader.id, call.today):
        direct, ids = roster.ids_below(leader.id, True), roster.ids_below(leader.id, direct_only)
        is_flat = not any(roster.everyone[each].employed_on(call.today) for each in ids - direct)
        return f"{whose} {'direct team' if direct_only else 'team' if is_flat else 'organisation'}", ids
    if leader.manager_id is None:
        raise NotCovered(f"{escape(leader.name)} has no manager and no reports on record.", people=[leader.ref])
    return f"{whose} team", roster.ids_below(leader.manager_id, True)


def _granted(scope: Scope) -> str:
    return listed([*sorted(scope.departments), *["your organisation"] * bool(scope.leader_id)])


def _no_access_refusal(call: Call, data_class: str, scope: Scope) -> Refusal:
    holds_what = POLICY.data_classes[data_class].holds
    sees_team = bool(call.rights.scope("whereabouts").team_of or call.rights.scope("whereabouts").leader_id)
    return Refusal(
        f"I can't list that: your access to {holds_what} covers {'only yourself' if scope else 'nobody'}."
        + " You can see who in your own team is away, though not why." * (sees_team and data_class == "record")
        + f" {call.rights.what_is_open()}",
        suggestions=["Who on my team is away next week?"] * sees_team,
    )


def _out_of_scope_refusal(call: Call, asked: str, scope: Scope, leader: str | None) -> Refusal:
    return Refusal(
        f"I can't list {escape(asked)}: that reaches beyond your access, which covers {scope.describe()}. "
        f"You can ask about {'“my team”' if scope.leader_id or scope.team_of else 'any group within that'}, "
        "and look anyone up in the directory.",
        people=[call.find_person(leader).ref] if leader else [],
    )
