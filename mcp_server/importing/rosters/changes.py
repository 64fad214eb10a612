"""Comparing a roster with the previous and next: who joined, left and moved, and whether it looks partial."""

from datetime import date
from itertools import groupby

from duckdb import DuckDBPyConnection

from core.wording import count, day, listed
from mcp_server.importing.removals import FACTS, MOST_NAMED, some_of
from mcp_server.importing.report import ImportReport

# A roster looks partial if it lacks MISSING_SHARE of the people, plus MISSING_A_MONTH per month between rosters.
MISSING_SHARE, MISSING_A_MONTH = 0.15, 0.02
FEWEST_MISSING = 5

EMPLOYED = """
SELECT a.*, s.hire_date, s.exit_date FROM roster.assignments a JOIN roster.spells s USING (as_of, person_id)
WHERE as_of BETWEEN valid_from AND valid_to AND as_of BETWEEN s.hire_date AND coalesce(s.exit_date, as_of)
"""
# For each roster: how many people the adjacent rosters imply it should have, and how many of them it lacks, in total
# and by department and office.
_EXPECTED = f"""
WITH pairs AS (
  SELECT as_of AS doubted, unnest([lag(as_of) OVER (ORDER BY as_of), lead(as_of) OVER (ORDER BY as_of)]) AS as_of
  FROM roster.files)
SELECT doubted, e.as_of, coalesce(department, office), count(*), count(*) - count(p.person_id)
FROM pairs JOIN ({EMPLOYED}) e USING (as_of)
LEFT JOIN roster.people p ON p.as_of = doubted AND p.person_id = e.person_id
WHERE doubted BETWEEN hire_date AND coalesce(exit_date, doubted)
GROUP BY doubted, e.as_of, GROUPING SETS ((), (department), (office))
ORDER BY 1, 2, grouping(department, office) DESC, 4 DESC, 3
"""
_CHANGES = f"""
WITH employed AS (
  SELECT e.*, coalesce(full_name, person_id) AS name FROM ({EMPLOYED}) e JOIN roster.people USING (as_of, person_id)),
pairs AS (
  SELECT coalesce(b.name, a.name) AS name, a.as_of IS NOT NULL AS was, b.as_of IS NOT NULL AS stays,
         b.hire_date > $earlier AS is_hired,
         person_id IN (SELECT person_id FROM spells WHERE exit_is_inferred AND $earlier BETWEEN hire_date AND exit_date)
           AS is_inferred,
         CASE WHEN a.department <> b.department THEN a.department || ' to ' || b.department
              WHEN a.team <> b.team THEN a.team || ' to ' || b.team
              WHEN a.office <> b.office THEN a.office || ' to ' || b.office END AS move,
         a.job_title <> b.job_title OR a.level <> b.level OR a.manager_id <> b.manager_id AS has_another_job
  FROM (FROM employed WHERE as_of = $earlier) a FULL JOIN (FROM employed WHERE as_of = $later) b USING (person_id)),
changes AS (
  SELECT CASE WHEN is_hired THEN 'joined' ELSE 'appeared' END AS change, name FROM pairs WHERE is_hired OR NOT was
  UNION ALL SELECT CASE WHEN is_inferred THEN 'gone' ELSE 'left' END, name
  FROM pairs WHERE was AND (is_hired OR NOT stays)
  UNION ALL SELECT 'moved', name || ' (' || move || ')' FROM pairs WHERE NOT is_hired AND move IS NOT NULL
  UNION ALL SELECT 'changed', name FROM pairs WHERE NOT is_hired AND move IS NULL AND has_another_job)
SELECT change, count(*), min(name, {MOST_NAMED}) FROM changes GROUP BY change
"""
_LABELS = {
    "joined": "joined",
    "appeared": "appeared with an earlier hire date",
    "left": "left",
    "gone": "left with no exit date",
    "moved": "moved",
    "changed": "changed job or manager",
}


def doubts(connection: DuckDBPyConnection) -> dict[date, str]:
    """Each roster that looks partial, and why."""
    found: dict[date, str] = {}
    for (as_of, other), rows in groupby(connection.execute(_EXPECTED).fetchall(), lambda row: row[:2]):
        (_, expected, missing), *groups = (row[2:] for row in rows)
        emptied = [name for name, size, gone in groups if name and gone == size >= FEWEST_MISSING]
        usual = expected * (MISSING_SHARE + MISSING_A_MONTH * abs(as_of - other).days / 30)
        if not (emptied or missing >= min(max(usual, FEWEST_MISSING), expected)):
            continue
        doubt = f"it lacks {missing:,} of the {count(expected, 'person', 'people')} in the roster of {day(other)}"
        doubt += " who had been hired by then" * (other > as_of)
        if missing == expected:
            doubt += "; the ids may be written in another way"
        elif emptied:
            doubt += f"; it has nobody from {some_of(emptied, len(emptied))}"
        found.setdefault(as_of, doubt)
    return found


def report_changes(connection: DuckDBPyConnection, earlier: date, later: date, report: ImportReport) -> None:
    rows = connection.execute(_CHANGES, {"earlier": earlier, "later": later}).fetchall()
    lines = {change: f"{total:,} {_LABELS[change]}: {some_of(names, total)}." for change, total, names in rows}
    report.changes_title = f"From {day(earlier)} to {day(later)}"
    report.changes = [lines[change] for change in _LABELS if change in lines] or ["Nobody joined, left or moved."]


def report_lost_facts(connection: DuckDBPyConnection, earlier: date, later: date, report: ImportReport) -> None:
    def holds(as_of: date, table: str, column: str) -> bool:
        query = f"SELECT 1 FROM roster.{table} WHERE as_of = ? AND {column} IS NOT NULL LIMIT 1"
        return bool(connection.execute(query, [as_of]).fetchall())

    facts = {words: place for words, place in FACTS.items() if place[0] not in ("spells", "ratings")}
    if lost := [words for words, place in facts.items() if holds(earlier, *place) and not holds(later, *place)]:
        report.warnings.append(
            f"Unlike the roster of {day(earlier)}, this one holds no {listed(lost, 'or')}, "
            f"so none are recorded from {day(later)}."
        )
