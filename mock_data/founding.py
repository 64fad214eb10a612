"""Builds the company as it is on the first day of its history."""

from collections.abc import Mapping
from datetime import date, timedelta
from typing import Any

from mock_data.facts import CEO, COMPANY, DAY, DIRECTOR, HISTORY_START, MANAGER, SENIOR_MANAGER, VICE_PRESIDENT
from mock_data.organisation import ReportingTree
from mock_data.roster import Worker

HIRING_YEARS = {DIRECTOR: (2011, 2013), SENIOR_MANAGER: (2014, 2015), MANAGER: (2016, 2018)}
PEOPLE_PER_MANAGER, MANAGERS_PER_SENIOR = 8, 6

Arrival = tuple[date, Worker, Worker]  # who joins on which day, under whom


def found(organisation: ReportingTree, scale: float) -> list[Arrival]:
    """Hire everyone who is there at the start, and return the scripted people who join later."""
    ceo = _leader(organisation, CEO, COMPANY["ceo"])
    ceo.department = COMPANY["ceo"]["department"]
    organisation.hire(date(2009, 3, 2), ceo, None)
    for position, (department, facts) in enumerate(COMPANY["departments"].items()):
        head = organisation.heads[department] = _leader(organisation, VICE_PRESIDENT, facts["head"])
        head.department = department
        organisation.hire(date(2009, 6, 1) + timedelta(weeks=9 * position), head, ceo)
        for team, (size, _, _) in facts["teams"].items():
            _found_team(organisation, head, team, round(size * scale))
    arrivals = [arrival for script in COMPANY["fixed_teams"] for arrival in _fixed_team(organisation, script)]
    for day, worker, manager in arrivals:
        if day < HISTORY_START:
            organisation.hire(day, worker, manager)
    return [arrival for arrival in arrivals if arrival[0] >= HISTORY_START]


def _leader(organisation: ReportingTree, level: int, script: Mapping[str, Any]) -> Worker:
    worker = organisation.roster.new_worker("Austin", script=script)
    worker.level, worker.pinned = level, True
    return worker


def _found_team(organisation: ReportingTree, head: Worker, team: str, size: int) -> None:
    def hire_leader(level: int, manager: Worker) -> Worker:
        worker = organisation.roster.new_worker()
        worker.level, worker.team = level, team
        first, last = HIRING_YEARS[level]
        organisation.hire(_monday_between(organisation, date(first, 1, 8), date(last, 12, 31)), worker, manager)
        return worker

    director = hire_leader(DIRECTOR, head)
    manager_count = max(1, size // PEOPLE_PER_MANAGER)
    seniors = [hire_leader(SENIOR_MANAGER, director) for _ in range(-(-manager_count // MANAGERS_PER_SENIOR))]
    managers = [hire_leader(MANAGER, seniors[index % len(seniors)]) for index in range(manager_count)]
    for index in range(size - len(organisation.teams[team])):
        manager = managers[index % len(managers)]
        worker = organisation.roster.new_worker(
            None, "part-time" if organisation.random.random() < 0.05 else "full-time"
        )
        worker.grade = organisation.random.choice((0, 0, 1, 1, 1, 2, 2, 3))
        organisation.hire(_monday_between(organisation, manager.hired + 7 * DAY, HISTORY_START - DAY), worker, manager)


def _fixed_team(organisation: ReportingTree, script: Mapping[str, Any]) -> list[Arrival]:
    roster, office = organisation.roster, script["office"]
    manager = roster.new_worker(office, script=script.get("manager"))
    manager.level, manager.pinned = MANAGER, True
    senior = next(worker for worker in organisation.teams[script["team"]] if worker.level == SENIOR_MANAGER)
    organisation.hire(_monday_between(organisation, date(2017, 1, 8), date(2018, 6, 30)), manager, senior)
    arrivals = [(member["hired"], roster.new_worker(office, script=member), manager) for member in script["members"]]
    away = script.get("away", {"people": 0})
    for index in range(script["others"]):
        colleague = roster.new_worker(office)
        colleague.script = {"away": away} if index < away["people"] else {}
        arrivals.append((_monday_between(organisation, date(2018, 8, 1), date(2024, 12, 31)), colleague, manager))
    for _, worker, _ in arrivals:
        worker.pinned = True
    return arrivals


def _monday_between(organisation: ReportingTree, first: date, last: date) -> date:
    day = first + timedelta(days=organisation.random.randint(0, (last - first).days))
    return day - timedelta(days=day.weekday())
