"""Whom a question is about, checked against the caller's scope."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import lru_cache

from rapidfuzz import fuzz, process

from core.markdown import escape
from core.wording import listed
from mcp_server.access.rights import Scope
from mcp_server.analytics.compiler import Bounds, Filters, Population, SqlDraft, Tree
from mcp_server.analytics.dataset import Dataset
from mcp_server.analytics.dimensions import BENEFIT, BY_LEADER, BY_TENURE, Dimension, Dimensions
from mcp_server.analytics.model import MODEL
from mcp_server.analytics.periods import ReportPeriod
from mcp_server.analytics.tenure import band_words, tenure_filter
from mcp_server.call import Call
from mcp_server.early_exits import NotCovered, Refusal, Unclear
from mcp_server.records.people import People, Person
from mcp_server.warehouse.store import Warehouse

MOST_NAMED = 12
_PLACES = ("department", "team", "office")
_TOPS = """
SELECT DISTINCT r.manager_id FROM assignments r
WHERE r.manager_id IS NOT NULL
  AND NOT EXISTS (SELECT 1 FROM assignments m WHERE m.person_id = r.manager_id AND m.manager_id <> m.person_id)
ORDER BY 1
"""


@dataclass(frozen=True)
class Group:
    population: Population
    scope: Bounds | None  # everyone whom the caller may see; None is the company
    leader: Person | None = None
    own: bool = False  # nothing was named, so this is the caller's scope
    is_caller: bool = False

    @property
    def name(self) -> str:
        """Plain text, to follow "for"."""
        filters = self.population.filters
        places = [_some(values) for dimension, values in filters if dimension.name in _PLACES]
        traits = [trait_words(((d, values),)) for d, values in filters if d.name not in _PLACES]
        if self.leader:
            places.insert(0, "your organisation" if self.is_caller else f"{self.leader.name}'s organisation")
        if traits and not places and self.scope is None and all(d.name != BENEFIT for d, _ in filters):
            return f"those with {listed(traits)}"
        whole = "the whole company" if self.scope is None else "your scope"
        return (", ".join(places) or whole) + (f" ({'; '.join(traits)})" if traits else "")

    @property
    def scope_words(self) -> str:
        parts = [self.name]
        if self.leader:
            parts.append(f"that is, {self.leader.name} and everyone below them at the time")
        if self.own:
            parts.append("your access covers this, not the whole company")
        elif self.population.bounds:
            parts.append("counting only people within your access")
        return "; ".join(parts)


class Organisation:
    """Reporting lines, and whom they put in a caller's scope. Get it with `warehouse.derived(Organisation)`."""

    def __init__(self, warehouse: Warehouse) -> None:
        self._warehouse, self._dataset = warehouse, warehouse.derived(Dataset)
        self._people = warehouse.derived(People)
        self.bounds = lru_cache(256)(self._bounds)
        self.leads = lru_cache(1024)(self._leads)
        self.tops = lru_cache(1)(self._tops)
        self.name_of = lru_cache(1024)(self._name_of)

    def manager_of(self, person_id: str, day: date) -> str | None:
        person = self._people.get(person_id, day)
        return person.manager_id if person and person.manager_id != person_id else None

    def is_within(self, person_id: str, bounds: Bounds | None, day: date) -> bool:
        if bounds is None or person_id == bounds.leader_id:
            return True
        person = self._people.get(person_id, day)
        if person is None:
            return False
        above = list(self._people.ids_above(person, day))
        return person.department in bounds.departments or bounds.leader_id in above

    def headcounts(self, population: Population, day: date) -> dict[str | None, int]:
        """The population's headcount on that day, by department."""
        draft = SqlDraft(population, [ReportPeriod(day, day)])
        rows, _ = draft.rows(MODEL.facts["staff"])
        statement = draft.finish(f"SELECT a.department, count(*) {rows} GROUP BY a.department", is_shown=False)
        return dict(self._dataset.cached(statement))

    def _bounds(self, scope: Scope, day: date) -> Bounds | None:
        """A leader whose tree holds all of a department, or all of the company, sees its history too."""
        if scope.company:
            return None
        known = self._dataset.dimensions.all.get("department")
        departments = {(known and known.value_for(name)) or name for name in scope.departments}
        if scope.leader_id:
            led, everyone = (self.headcounts(Population(tree=t), day) for t in (Tree((scope.leader_id,)), None))
            if led and led == everyone:
                return None
            departments |= {name for name, people in led.items() if name and people == everyone[name]}
        return Bounds(tuple(sorted(departments)), scope.leader_id)

    def _leads(self, person_id: str) -> bool:
        return bool(self._warehouse.rows("SELECT 1 FROM assignments WHERE manager_id = $id LIMIT 1", id=person_id))

    def _tops(self) -> tuple[str, ...]:
        return tuple(person_id for (person_id,) in self._warehouse.rows(_TOPS))

    def _name_of(self, person_id: str) -> str:
        names = self._warehouse.rows("SELECT full_name FROM people WHERE person_id = $id", id=person_id)
        return str(names[0][0] or person_id) if names else person_id


def trait_words(filters: Filters) -> str:
    return listed([f"{d.label.lower()} {band_words(d, values) if d.edges else _some(values)}" for d, values in filters])


def find_heads(dimensions: Dimensions, written: Sequence[str]) -> Dimension:
    """The leaders of these levels, or else with these job titles, each with everyone below them."""
    columns = [dimensions.all[name] for name in ("level", "job_title") if name in dimensions.all]
    if not columns:
        raise NotCovered("The data has no level or job title column, so I can't tell the leaders of a level.")
    column = next((each for each in columns if each.value_for(written[0])), columns[0])
    values = tuple(find_value(column, words) for words in written)
    return Dimension("heads", values[0] if len(values) == 1 else "Leader", heads=(column.name, values))


def find_dimension(dimensions: Dimensions, words: str) -> Dimension:
    dimension = dimensions.find(words)
    if dimension is None or not (dimension.values or dimension == BY_LEADER):
        column = dimension.label.lower() if dimension else f"“{escape(words)}”"
        known = listed([escape(d.label.lower()) for d in dimensions.all.values()], "or")
        raise NotCovered(f"The data has no {column} column." + (f" I can filter and group by {known}." * bool(known)))
    return dimension


def find_filters(dimensions: Dimensions, written: Mapping[str, Sequence[str]]) -> Filters:
    found: dict[Dimension, dict[str, None]] = {}
    for words, values in written.items():
        dimension = find_dimension(dimensions, words)
        if dimension == BY_LEADER:
            raise Unclear("Name a leader with `leader`, not among the filters.")
        if dimension == BY_TENURE and values:
            dimension, values = tenure_filter(values)
        for value in values:
            found.setdefault(dimension, {})[find_value(dimension, value)] = None
    return tuple((dimension, tuple(values)) for dimension, values in found.items())


def find_value(dimension: Dimension, words: str) -> str:
    if value := dimension.value_for(words):
        return value
    nearest = process.extract(words, dimension.values, scorer=fuzz.WRatio, processor=str.casefold, limit=MOST_NAMED)
    lead = "The data has" if len(dimension.values) <= MOST_NAMED else "The nearest are"
    raise NotCovered(
        f"There is no {escape(dimension.label.lower())} called “{escape(words)}”. "
        f"{lead} {listed([escape(value) for value, _, _ in nearest])}."
    )


def caller_bounds(call: Call, data_class: str) -> Bounds | None:
    call.rights.require(data_class)
    return call.company.warehouse().derived(Organisation).bounds(call.rights.scope(data_class), call.today)


def find_group(call: Call, filters: Filters, leader: str | None, protected: bool, whole_company: bool = False) -> Group:
    bounds = caller_bounds(call, "protected_aggregate" if protected else "aggregate")
    if whole_company and bounds:
        raise _out_of_scope("the whole company", bounds)
    if leader is not None:
        return _leaders_group(call, filters, call.find_person(leader), bounds, protected)
    group = Group(Population(filters), bounds)
    if bounds is None:
        return group
    if not any(dimension.attribute or MODEL.facts["staff"].has(dimension) for dimension, _ in filters):
        return _own_group(call, filters, bounds)
    departments = next((values for dimension, values in filters if dimension.name == "department"), None)
    if departments and set(departments) <= set(bounds.departments):
        return group
    # Whether a sensitive group lies within the scope is itself not to be told.
    plain = tuple((dimension, values) for dimension, values in filters if not (dimension.sensitive or dimension.edges))
    organisation = call.company.warehouse().derived(Organisation)
    inside, everyone = (organisation.headcounts(Population(plain, bounds=b), call.today) for b in (bounds, None))
    if not inside or inside != everyone:
        raise _out_of_scope(replace(group, scope=None).name, bounds)
    return Group(Population(filters, bounds=bounds), bounds)


def split_by_leader(group: Group, organisation: Organisation) -> Group:
    """Under the named leader; otherwise under the one at the top, or by each of several."""
    if group.leader:
        tree = Tree((group.leader.id,), split=group.leader.id)
    else:
        tops = organisation.tops()
        if not tops:
            raise NotCovered("The reporting lines in the data have nobody at the top. Name a leader to start from.")
        tree = Tree(tops, split=tops[0] if len(tops) == 1 else None, only=False)
    return replace(group, population=replace(group.population, tree=tree))


def _own_group(call: Call, filters: Filters, bounds: Bounds) -> Group:
    granted = call.rights.scope("aggregate").departments
    if bounds.leader_id and not granted:
        tree = Tree((bounds.leader_id,))
        return Group(Population(filters, tree), bounds, call.caller.person, own=True, is_caller=True)
    department = call.company.warehouse().derived(Dimensions).all.get("department")
    if department and not bounds.leader_id:
        return Group(Population(((department, bounds.departments), *filters)), bounds, own=True)
    return Group(Population(filters, bounds=bounds), bounds, own=True)


def _leaders_group(call: Call, filters: Filters, leader: Person, bounds: Bounds | None, protected: bool) -> Group:
    warehouse, name = call.company.warehouse(), escape(leader.name)
    organisation, is_caller = warehouse.derived(Organisation), leader.id == call.caller.key
    if not organisation.is_within(leader.id, bounds, call.today):
        assert bounds is not None
        raise _out_of_scope(f"{leader.name}'s organisation", bounds, leader)
    if not organisation.leads(leader.id):
        if protected:
            raise Refusal(f"Nobody reports to {name}, and I never show this for one person.", people=[leader.ref])
        reason = (
            f"Nobody reports to {name}"
            if warehouse.derived(Dataset).holds("manager")
            else "The data has no manager column"
        )
        raise NotCovered(f"{reason}, so there is no organisation to measure. Name a department.", people=[leader.ref])
    covered = bounds is None or bounds.leader_id == leader.id
    population = Population(filters, Tree((leader.id,)), None if covered else bounds)
    return Group(population, bounds, leader, is_caller=is_caller)


def _out_of_scope(asked: str, bounds: Bounds, leader: Person | None = None) -> Refusal:
    parts = ["your own organisation"] * bool(bounds.leader_id) + [escape(name) for name in bounds.departments]
    where = "my org" if bounds.leader_id else bounds.departments[0]
    return Refusal(
        f"I can't give figures for {escape(asked)}: that reaches beyond your access, which covers {listed(parts)}. "
        f"You can ask about “{escape(where)}”, or any group within it.",
        suggestions=[f"What is the headcount in {where}?"],
        people=[leader.ref] if leader else [],
    )


def _some(values: Sequence[str]) -> str:
    more = len(values) - MOST_NAMED
    return listed([*values[:MOST_NAMED], f"{more} more"] if more > 0 else values)
