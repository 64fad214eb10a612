"""A person as the organisation knew them on a date."""

from dataclasses import dataclass
from datetime import date
from functools import lru_cache

from core.envelope import PersonRef
from mcp_server.warehouse.store import Warehouse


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

    @property
    def ref(self) -> PersonRef:
        return PersonRef(id=self.id, name=self.name, email=self.email)

    def employed_on(self, day: date) -> bool:
        return self.hire_date <= day <= (self.exit_date or date.max)


# The assignment in force; for a leaver their last one, and for someone yet to start their first.
_PERSON = """
SELECT p.person_id, coalesce(p.full_name, p.person_id), p.email, p.visa_class, s.hire_date, s.exit_date,
       a.department, a.team, a.office, a.level, a.job_title, a.employment_type, a.manager_id,
       a.weekly_hours, a.work_pattern, a.work_mode, a.valid_from
FROM people p
JOIN assignments a ON a.person_id = p.person_id
JOIN spells s ON s.person_id = p.person_id AND a.valid_from BETWEEN s.hire_date AND coalesce(s.exit_date, a.valid_from)
WHERE p.person_id = $id AND a.person_id = $id AND s.person_id = $id
ORDER BY a.valid_from
"""
_REPORTS = "SELECT person_id FROM assignments WHERE manager_id = $id AND $day BETWEEN valid_from AND valid_to"
_BY_KEY = "SELECT person_id FROM people WHERE lower(person_id) = $key OR lower(email) = $key LIMIT 2"


class People:
    """Look-ups by id. Get it with `warehouse.derived(People)`."""

    def __init__(self, warehouse: Warehouse) -> None:
        self._warehouse = warehouse
        self.get = lru_cache(4096)(self._get)
        self.report_ids = lru_cache(1024)(self._report_ids)
        self.id_for = lru_cache(1024)(self._id_for)

    def _get(self, person_id: str, day: date) -> Person | None:
        history = self._warehouse.rows(_PERSON, id=person_id)
        begun = [row for row in history if row[-1] <= day] or history[:1]
        return Person(*begun[-1][:-1]) if begun else None

    def _report_ids(self, manager_id: str, day: date) -> tuple[str, ...]:
        return tuple(person_id for (person_id,) in self._warehouse.rows(_REPORTS, id=manager_id, day=day))

    def _id_for(self, id_or_email: str) -> str | None:
        """An address that two people share names neither."""
        found = self._warehouse.rows(_BY_KEY, key=id_or_email.strip().lower())
        return str(found[0][0]) if len(found) == 1 else None

    def leaders_of(self, person: Person, day: date) -> list[Person]:
        """Their manager first, then upwards. An export's reporting lines may hold a loop."""
        chain = [person]
        while (above := chain[-1].manager_id) and (manager := self.get(above, day)) and manager not in chain:
            chain.append(manager)
        return chain[1:]
