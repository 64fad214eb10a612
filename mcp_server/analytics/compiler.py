"""Measures, a group of people and periods, compiled to one SQL statement."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from functools import lru_cache

import sqlglot

from mcp_server.analytics.dimensions import LEADER, NOT_RECORDED, Dimension
from mcp_server.analytics.model import MODEL, FactTable, Measure, Measures, facts_of
from mcp_server.analytics.periods import ONE_DAY, ReportPeriod

Filters = tuple[tuple[Dimension, tuple[str, ...]], ...]

# A line runs from `since` up to, but not including, `until`. Each person's first and last lines are left open,
# because an export names one manager for all time, whose own employment may be shorter than their reports'.
_LINES = """
manager_changes AS (
  SELECT person_id, manager_id, valid_from,
         lag(valid_from) OVER (PARTITION BY person_id ORDER BY valid_from) AS earlier,
         lag(manager_id) OVER (PARTITION BY person_id ORDER BY valid_from) AS earlier_manager
  FROM assignments),
lines AS MATERIALIZED (
  SELECT person_id, manager_id, CASE WHEN earlier IS NULL THEN DATE '1000-01-01' ELSE valid_from END AS since,
         coalesce(lead(valid_from) OVER (PARTITION BY person_id ORDER BY valid_from), DATE '9999-12-31') AS until
  FROM manager_changes WHERE earlier IS NULL OR earlier_manager IS DISTINCT FROM manager_id)
"""
# Nobody has two managers at once, so a loop in the reporting lines can only be entered through a root.
_TREE = """
{name} (person_id, branch, since, until) AS (
  SELECT id, id, DATE '1000-01-01', DATE '9999-12-31' FROM (VALUES {seeds}) AS roots (id)
  UNION ALL
  SELECT l.person_id, {branch}, greatest(t.since, l.since), least(t.until, l.until)
  FROM {name} t JOIN lines l ON l.manager_id = t.person_id AND l.since < t.until AND t.since < l.until
  WHERE l.person_id NOT IN ({roots}))
"""
_BRANCH = """CASE WHEN t.person_id = {0} AND l.person_id IN (SELECT manager_id FROM lines WHERE manager_id IS NOT NULL)
  THEN l.person_id ELSE t.branch END"""
# Each person is under the nearest head at or above them. The descent stops at a head, so it enters no loop twice.
_HEADS = """
posts AS MATERIALIZED (
  SELECT person_id, manager_id,
         coalesce({column} IN ({values}), FALSE) AND person_id IN (SELECT manager_id FROM assignments WHERE manager_id IS NOT NULL) AS is_head,
         CASE WHEN lag(valid_from) OVER (PARTITION BY person_id ORDER BY valid_from) IS NULL THEN DATE '1000-01-01' ELSE valid_from END AS since,
         coalesce(lead(valid_from) OVER (PARTITION BY person_id ORDER BY valid_from), DATE '9999-12-31') AS until
  FROM assignments),
heads (person_id, branch, since, until) AS (
  SELECT person_id, person_id, since, until FROM posts WHERE is_head
  UNION ALL
  SELECT l.person_id, t.branch, greatest(t.since, l.since), least(t.until, l.until)
  FROM heads t JOIN posts l ON l.manager_id = t.person_id AND l.since < t.until AND t.since < l.until
  WHERE NOT l.is_head)
"""  # noqa: E501
_ABSENCES = """
{name} AS (
  SELECT period, person_id, day,
         CASE WHEN amount IS NULL THEN {inside}
              ELSE amount / CASE WHEN unit = 'hours' THEN 8 ELSE 1 END
                   * coalesce({inside} / nullif({whole}, 0), CASE WHEN day = start_date THEN 1 ELSE 0 END) END AS days
  FROM (SELECT p.period, x.*, greatest(x.start_date, p.first_day) AS day,
               least(x.end_date, p.last_day, coalesce(s.exit_date, x.end_date)) AS last_day
        FROM periods p JOIN ({rows}) x ON x.start_date <= p.last_day AND x.end_date >= p.first_day
        JOIN spells s ON s.person_id = x.person_id
         AND greatest(x.start_date, p.first_day) BETWEEN s.hire_date AND coalesce(s.exit_date, x.end_date)) y)
"""
_MOVES = """
moves AS (
  SELECT p.period, c.person_id, c.day FROM ({days}) c JOIN periods p ON c.day BETWEEN p.first_day AND p.last_day
  JOIN spells s ON s.person_id = c.person_id AND c.day > s.hire_date AND c.day <= coalesce(s.exit_date, c.day))
"""


@dataclass(frozen=True)
class Tree:
    """Leaders with everyone below them. Each root is a branch, and so is each leader who reports to `split`."""

    roots: tuple[str, ...]
    split: str | None = None
    only: bool = True  # False keeps everyone else too, in no branch


@dataclass(frozen=True)
class Bounds:
    """A caller's scope, where it is less than the company: these departments and this person's tree."""

    departments: tuple[str, ...] = ()
    leader_id: str | None = None


@dataclass(frozen=True)
class Population:
    filters: Filters = ()
    tree: Tree | None = None
    bounds: Bounds | None = None


@dataclass(frozen=True)
class SqlStatement:
    sql: str
    values: tuple[str | date, ...]

    @property
    def parameters(self) -> dict[str, str | date]:
        return {f"p{position}": value for position, value in enumerate(self.values, 1)}


class SqlDraft:
    """A statement being written. Whatever a caller or an export supplied goes in as a parameter."""

    def __init__(self, population: Population, periods: Sequence[ReportPeriod]) -> None:
        self.population, self._periods = population, periods
        self._values: list[str | date] = []
        self._tables: dict[str, str] = {}
        rows = [f"({n}, {self._bound(p.first - ONE_DAY, p.first, p.last)})" for n, p in enumerate(periods)]
        self._tables["periods"] = f"periods (period, eve, first_day, last_day) AS (VALUES {', '.join(rows)})"
        if population.tree:
            self._add_tree("tree", population.tree)
        if population.bounds and population.bounds.leader_id:
            self._add_tree("scope", Tree((population.bounds.leader_id,)))

    def rows(self, fact: FactTable, dimensions: Sequence[Dimension] = ()) -> tuple[str, list[str]]:
        """FROM and WHERE for the fact's rows in the population, and an expression for each dimension."""
        self._add_tables_of(fact, dimensions)
        tree, bounds = self.population.tree, self.population.bounds
        filters = [(dimension, values) for dimension, values in self.population.filters if fact.has(dimension)]
        joins = [fact.source()]
        if tree:
            joins.append(_tree_join(fact, "tree", "JOIN" if tree.only else "LEFT JOIN"))
        columns = {d: self._column(fact, d, joins) for d in dict.fromkeys([*dimensions, *(d for d, _ in filters)])}
        conditions = [f"{columns[dimension]} IN ({self._bound(*values)})" for dimension, values in filters]
        if fact.ends_job:  # as constants, so that the scans can skip rows
            first, last = (
                self._bound(min(p.first for p in self._periods)),
                self._bound(max(p.last for p in self._periods)),
            )
            conditions += [f"{column} BETWEEN {first} AND {last}" for column in (fact.day, "a.valid_to")]
        if bounds:
            ways = [f"a.department IN ({self._bound(*bounds.departments)})"] if bounds.departments else []
            if bounds.leader_id:
                joins.append(_tree_join(fact, "scope", "LEFT JOIN"))
                ways.append("scope.person_id IS NOT NULL")
            conditions.append(f"({' OR '.join(ways) or 'FALSE'})")
        where = f" WHERE {' AND '.join(conditions)}" if conditions else ""
        return f"FROM {' '.join(joins)}{where}", [columns[dimension] for dimension in dimensions]

    def pinned(self, fact: FactTable) -> FactTable:
        """The fact with its day bound as a constant, if there is only one period.

        That finds everyone on the day in half the time of a join with the periods.
        """
        if len(self._periods) > 1 or fact.model_fields_set != {"day"}:
            return fact
        [period] = self._periods
        day = {"p.eve": period.first - ONE_DAY, "p.first_day": period.first, "p.last_day": period.last}[fact.day]
        return fact.model_copy(update={"day": self._bound(day), "is_pinned": True})

    def aggregate(self, measure: Measure) -> str:
        fact = MODEL.facts[measure.fact]
        conditions = [f"({measure.when})"] if measure.when else []
        for name, values in measure.where:
            conditions.append(f"lower({fact.column(name)}) IN ({self._bound(*map(str.lower, values))})")
        only = f" FILTER (WHERE {' AND '.join(conditions)})" if conditions else ""
        return f"CAST({measure.aggregate}{only} AS DOUBLE)"

    def finish(self, select: str, *tables: str, is_shown: bool = True) -> SqlStatement:
        """A statement that an explanation shows is laid out for reading, which takes about as long as running it."""
        recursive = "RECURSIVE " if self._tables.keys() & {"lines", "layers", "heads"} else ""
        sql = f"WITH {recursive}{', '.join([*self._tables.values(), *tables])} {select}"
        return SqlStatement(_laid_out(sql) if is_shown else sql, tuple(self._values))

    def _bound(self, *values: str | date) -> str:
        first = len(self._values) + 1
        self._values += values
        types = ("DATE" if isinstance(value, date) else "TEXT" for value in values)
        return ", ".join(f"CAST($p{position} AS {kind})" for position, kind in enumerate(types, first))

    def _column(self, fact: FactTable, dimension: Dimension, joins: list[str]) -> str:
        column = fact.column(dimension.name)
        if dimension.attribute:
            alias, name = f"x{len(joins)}", self._bound(dimension.name)
            joins.append(f"LEFT JOIN attributes {alias} ON {alias}.person_id = a.person_id AND {alias}.name = {name}")
            column = f"{alias}.value"
        elif dimension.name == LEADER:
            column = "tree.branch"
        elif dimension.heads:
            joins.append(_tree_join(fact, "heads", "LEFT JOIN"))
            column = "heads.branch"
        elif dimension.edges:
            joins.append(
                "JOIN spells served ON served.person_id = a.person_id "
                "AND a.valid_from BETWEEN served.hire_date AND coalesce(served.exit_date, a.valid_from)"
            )
            bands = [
                f"WHEN {fact.day} < served.hire_date + INTERVAL {months:d} MONTH THEN '{band}'"
                for months, band in zip(dimension.edges, dimension.values, strict=False)
            ]
            column = f"CASE {' '.join(bands)} ELSE '{dimension.values[-1]}' END"
        return f"coalesce({column}, '{NOT_RECORDED}')"

    def _add_tree(self, name: str, tree: Tree) -> None:
        roots = [self._bound(root) for root in tree.roots]
        self._tables["lines"] = _LINES
        self._tables[name] = _TREE.format(
            name=name,
            seeds=", ".join(f"({root})" for root in roots),
            roots=", ".join(roots),
            branch=_BRANCH.format(self._bound(tree.split)) if tree.split else "t.branch",
        )

    def _add_heads(self, column: str, values: Sequence[str]) -> None:
        if "heads" not in self._tables:
            self._tables["heads"] = _HEADS.format(column=column, values=self._bound(*values))

    def _add_tables_of(self, fact: FactTable, dimensions: Sequence[Dimension]) -> None:
        self._tables |= {name: MODEL.common_tables.get(name) or _absences(name) for name in fact.uses}
        for heads in (dimension.heads for dimension in dimensions if dimension.heads):
            self._add_heads(*heads)
        if "month_ends" in fact.after and "month_ends" not in self._tables:
            rows = [f"({n}, {self._bound(end)})" for n, p in enumerate(self._periods) for end in p.month_ends]
            self._tables["month_ends"] = f"month_ends (period, day) AS (VALUES {', '.join(rows)})"
        if fact.unless:
            trees = [name for name in ("tree", "scope", "heads") if name in self._tables]
            days = ["SELECT person_id, valid_from AS day FROM assignments"]
            days += [f"SELECT person_id, {edge} FROM {name}" for name in trees for edge in ("since", "until")]
            self._tables["moves"] = _MOVES.format(days=" UNION ".join(days))


def compile_measures(
    measures: Measures, population: Population, periods: Sequence[ReportPeriod], group_by: Dimension | None
) -> SqlStatement:
    """Rows of period, group and each measure. A fact fills only its own measures, and no group means the total."""
    draft, parts = SqlDraft(population, periods), []
    is_bridge = any(MODEL.facts[name].unless for name in facts_of(measures))
    for name in facts_of(measures):
        fact = draft.pinned(MODEL.facts[name])
        if is_bridge:  # it fails its check where jobs overlap, as long as an exit counts under each
            fact = fact.model_copy(update={"ends_job": False})
        grouped = [group_by] if group_by and fact.has(group_by) else []
        values = ", ".join(
            f'{draft.aggregate(measure) if measure.fact == name else "CAST(NULL AS DOUBLE)"} AS "{key}"'
            for key, measure in measures
        )
        rows, columns = _transfers(draft, fact, grouped) if fact.unless else draft.rows(fact, grouped)
        if fact.ranked:
            rows = f"FROM (SELECT p.period, {fact.ranked} {rows}) p"
        period, keys = ("0 AS period", []) if fact.is_pinned else ("p.period", ["p.period"])
        group, keys = (columns[0], [*keys, f"ROLLUP ({columns[0]})"]) if grouped else ("CAST(NULL AS TEXT)", keys)
        grouping = f" GROUP BY {', '.join(keys)}" * bool(keys) + " HAVING count(*) > 0" * fact.is_pinned
        parts.append(f"SELECT {period}, {group} AS group_name, {values} {rows}{grouping}")
    return draft.finish(" UNION ALL ".join(parts))


def compile_census(
    fact: FactTable, population: Population, periods: Sequence[ReportPeriod], dimensions: Sequence[Dimension]
) -> SqlStatement:
    """Rows of period, each dimension and people. Someone in several groups counts in the latest, so counts add up."""
    draft = SqlDraft(population, periods)
    rows, columns = draft.rows(fact, dimensions)
    nth = f"row_number() OVER (PARTITION BY p.period, a.person_id ORDER BY {fact.day} DESC)" if fact.repeats else "1"
    named = "".join(f", {column} AS d{position}" for position, column in enumerate(columns))
    keys = "period" + "".join(f", d{position}" for position in range(len(columns)))
    return draft.finish(
        f"SELECT {keys}, count(*) FILTER (WHERE nth = 1) FROM (SELECT p.period{named}, {nth} AS nth {rows}) r "
        f"GROUP BY {keys}",
        is_shown=False,
    )


def _transfers(draft: SqlDraft, fact: FactTable, grouped: Sequence[Dimension]) -> tuple[str, list[str]]:
    sides = []
    for side in (fact, fact.model_copy(update={"day": fact.unless})):
        rows, columns = draft.rows(side, grouped)
        sides.append(f"SELECT p.period, m.person_id, m.day{''.join(f', {c} AS moved' for c in columns)} {rows}")
    return f"FROM ({' EXCEPT '.join(sides)}) p", ["p.moved"]


def _absences(name: str) -> str:
    inside, whole = _weekdays("day", "last_day"), _weekdays("start_date", "end_date")
    return _ABSENCES.format(name=name, rows=MODEL.absences[name], inside=inside, whole=whole)


def _weekdays(first: str, last: str) -> str:
    """SQL that counts the weekdays from `first` to `last`, both included. 1 January 1900 was a Monday."""
    after, before = (f"({day} - DATE '1900-01-01'{more})" for day, more in ((last, " + 1"), (first, "")))
    return "({} - {})".format(*(f"(({n} - {n} % 7) / 7 * 5 + least({n} % 7, 5))" for n in (after, before)))


def _tree_join(fact: FactTable, name: str, join: str) -> str:
    in_force = f"{fact.day} >= {name}.since AND {fact.day} < {name}.until"
    return f"{join} {name} ON {name}.person_id = {fact.person} AND {in_force}"


@lru_cache(512)
def _laid_out(sql: str) -> str:
    """Values are parameters, so questions of one shape share one text."""
    return sqlglot.transpile(sql, read="duckdb", write="duckdb", pretty=True, max_text_width=110)[0]
