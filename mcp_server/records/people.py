"""A person as the organisation knew them on a date."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from functools import lru_cache

from core.envelope import PersonRef
from core.loading import one_at_a_time
from mcp_server.warehouse.store import Warehouse


@dataclass(frozen=True)
class RecordChange:
    """In a what-if: the person as recorded, and the day from which the supposed facts hold."""

    recorded: "Person"
    since: date  # before it, the record holds
    service_start: date | None = None
    plan_closed: bool = False


@dataclass(frozen=True)
class Person:
    id: str
    name: str
    email: str | None
    visa_class: str | None  # of the data class `immigration`
    hire_date: date
    exit_date: date | None
    department: str | None
    team: str | None
    office: str | None
    level: str | None
    job_title: str | None
    employment_type: str | None
    manager_id: str | None
    weekly_hours: float | None
    work_pattern: str | None
    work_mode: str | None
    change: RecordChange | None = None

    @property
    def service_start(self) -> date:
        return (self.change and self.change.service_start) or self.hire_date

    @property
    def hours_are_open(self) -> bool:
        """Whether a what-if changed the type of employment without giving the weekly hours."""
        return bool(self.change and self.change.recorded.weekly_hours) and self.weekly_hours is None

    @property
    def ref(self) -> PersonRef:
        return PersonRef(id=self.id, name=self.name, email=self.email)

    def employed_on(self, day: date) -> bool:
        return self.hire_date <= day <= (self.exit_date or date.max)


PERSON_ROWS = """
SELECT p.person_id, coalesce(p.full_name, p.person_id), p.email, p.visa_class, s.hire_date, s.exit_date,
       a.department, a.team, a.office, a.level, a.job_title, a.employment_type, a.manager_id,
       a.weekly_hours, a.work_pattern, a.work_mode, a.valid_from
FROM people p
JOIN assignments a ON a.person_id = p.person_id
JOIN spells s ON s.person_id = p.person_id AND a.valid_from BETWEEN s.hire_date AND coalesce(s.exit_date, a.valid_from)
"""
_PERSON = PERSON_ROWS + "WHERE p.person_id = $id AND a.person_id = $id AND s.person_id = $id ORDER BY a.valid_from"
_REPORTS = "SELECT person_id FROM assignments WHERE manager_id = $id AND $day BETWEEN valid_from AND valid_to"
_BY_KEY = """
SELECT p.person_id, count(*) > count(s.exit_date) FROM people p JOIN spells s ON s.person_id = p.person_id
WHERE lower(p.person_id) = $key OR lower(p.email) = $key GROUP BY 1
"""
# Each leaver's last manager. An export can still name the leaver as someone's manager.
_ABOVE_LEAVERS = """
SELECT a.person_id, a.manager_id FROM assignments a
WHERE a.valid_to < $day AND a.manager_id IS NOT NULL
AND NOT EXISTS (SELECT 1 FROM assignments b WHERE b.person_id = a.person_id AND b.valid_to > a.valid_to)
"""
_MANAGERS = "SELECT DISTINCT manager_id FROM assignments WHERE $day BETWEEN valid_from AND valid_to"
# The manager of everyone who has ever been one, by the assignment that People.get chooses.
_ABOVE_MANAGERS = """
SELECT a.person_id, a.manager_id FROM assignments a
JOIN (SELECT person_id, coalesce(max(CASE WHEN valid_from <= $day THEN valid_from END), min(valid_from)) AS chosen
      FROM assignments WHERE person_id IN (SELECT manager_id FROM assignments) GROUP BY 1) c
ON c.person_id = a.person_id AND c.chosen = a.valid_from
"""


class People:
    """Look-ups by id. Get it with `warehouse.derived(People)`."""

    def __init__(self, warehouse: Warehouse) -> None:
        self._warehouse = warehouse
        self.get = lru_cache(4096)(self._get)
        self.report_ids = lru_cache(1024)(self._report_ids)
        self.leader_ids = one_at_a_time(lru_cache(8)(self._leader_ids))
        self._above_managers = lru_cache(4)(lambda day: dict(warehouse.rows(_ABOVE_MANAGERS, day=day)))
        self.id_for = lru_cache(1024)(self._id_for)

    def _get(self, person_id: str, day: date) -> Person | None:
        """By the assignment in force; for a leaver their last one, and for someone yet to start their first."""
        history = self._warehouse.rows(_PERSON, id=person_id)
        begun = [row for row in history if row[-1] <= day] or history[:1]
        return Person(*begun[-1][:-1]) if begun else None

    def _report_ids(self, manager_id: str, day: date) -> tuple[str, ...]:
        return tuple(person_id for (person_id,) in self._warehouse.rows(_REPORTS, id=manager_id, day=day))

    def _id_for(self, id_or_email: str) -> str | None:
        """An address that two people share names the one who is still here, as after a rehire, or else neither."""
        found = self._warehouse.rows(_BY_KEY, key=id_or_email.strip().lower())
        found = [row for row in found if row[1]] or found
        return str(found[0][0]) if len(found) == 1 else None

    def _leader_ids(self, day: date) -> frozenset[str]:
        above = dict(self._warehouse.rows(_ABOVE_LEAVERS, day=day))
        leaders = {manager_id for (manager_id,) in self._warehouse.rows(_MANAGERS, day=day)}
        added = leaders
        while added := {above[leader] for leader in added if leader in above} - leaders:
            leaders |= added
        return frozenset(leaders)

    def leads_anyone(self, person_id: str, day: date) -> bool:
        """Whether anyone reports to this person on that day, directly or through a manager who has left."""
        return person_id in self.leader_ids(day)

    def approver_of(self, person: Person, day: date) -> Person | None:
        leaders = (self.get(leader_id, day) for leader_id in self.ids_above(person, day))
        return next((leader for leader in leaders if leader and leader.employed_on(day)), None)

    def leaders_of(self, person: Person, day: date) -> list[Person]:
        """The records of everyone above the person. To check a right, `ids_above` is enough, and quicker."""
        return [leader for leader_id in self.ids_above(person, day) if (leader := self.get(leader_id, day))]

    def ids_above(self, person: Person, day: date) -> Iterator[str]:
        """Their manager first, then upwards, with no query for each level. An export's lines may hold a loop."""
        above, seen, leader_id = self._above_managers(day), {person.id}, person.manager_id
        while leader_id and leader_id in above and leader_id not in seen:
            yield leader_id
            seen.add(leader_id)
            leader_id = above[leader_id]
