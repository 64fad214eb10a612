"""The reporting tree as it stands. Every change to it is written to the event log."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import date
from random import Random
from typing import Any

from mock_data.events import EventKind, EventLog
from mock_data.facts import (
    CEO,
    COMPANY,
    CONTRIBUTOR,
    DAY,
    DIRECTOR,
    HISTORY_START,
    LEVELS,
    MANAGER,
    SENIOR_MANAGER,
    VICE_PRESIDENT,
    planted,
)
from mock_data.roster import NameMaker, Worker

GRADES = (("Associate ", 0.8), ("", 1.0), ("Senior ", 1.22), ("Principal ", 1.45))  # title prefix, pay factor
LEADER_PAY = {CEO: 6.5, VICE_PRESIDENT: 3.0, DIRECTOR: 2.15, SENIOR_MANAGER: 1.75, MANAGER: 1.48}
YEARLY_BAND_RISE = 1.03
WIDEST_SPAN = {MANAGER: 10, SENIOR_MANAGER: 8}
JOBS = {team: job for facts in COMPANY["departments"].values() for team, (_, _, job) in facts["teams"].items()}


class ReportingTree:
    def __init__(self) -> None:
        self.random = Random(COMPANY["seed"])
        self.log = EventLog()
        self.roster = NameMaker(self.random)
        self.staff: dict[str, Worker] = {}
        self.heads: dict[str, Worker] = {}
        self.teams: defaultdict[str | None, list[Worker]] = defaultdict(list)

    def hire(self, day: date, worker: Worker, manager: Worker | None) -> None:
        worker.hired = worker.in_grade_since = day
        self.staff[worker.id] = worker
        if manager:
            worker.department = worker.department if worker.level == VICE_PRESIDENT else manager.department
            worker.team = manager.team or worker.team
            self._attach(worker, manager)
        self.teams[worker.team].append(worker)
        person = {"first_name": worker.first_name, "last_name": worker.last_name, "email": worker.email}
        person_facts = {**person, "visa_class": worker.visa_class}
        self.log.record(day, EventKind.HIRED, worker.id, person=person_facts, attributes=worker.attributes)
        self._record_assignment(day, worker)
        self.set_pay(day, worker)

    def transfer(self, day: date, worker: Worker, manager: Worker) -> None:
        self.teams[worker.team].remove(worker)
        worker.department, worker.team = manager.department, manager.team
        self.teams[worker.team].append(worker)
        self.reassign(day, worker, manager)
        self.set_pay(day, worker)

    def reassign(self, day: date, worker: Worker, manager: Worker) -> None:
        self._attach(worker, manager)
        self._record_assignment(day, worker)

    def move_team(self, day: date, team: str, department: str) -> None:
        for worker in self.teams[team]:
            worker.department = department
            if worker.level == DIRECTOR:
                self._attach(worker, self.heads[department])
            self._record_assignment(day, worker)
            self.set_pay(day, worker)

    def promote(self, day: date, worker: Worker, level: int) -> None:
        """Promote to `level`, or by one grade if that is the worker's current level."""
        self.log.record(day, EventKind.PROMOTED, worker.id, from_level=LEVELS[worker.level], to_level=LEVELS[level])
        worker.grade += level == worker.level
        worker.level, worker.in_grade_since = level, day
        self._record_assignment(day, worker)
        self.set_pay(day, worker)

    def can_move(self, day: date, worker: Worker) -> bool:
        """Whether the worker may leave their post on this day. A leader needs a report who can take over."""
        if worker.pinned or worker.away_until >= day or worker.in_grade_since >= day or worker.assigned_since > day:
            return False
        return not worker.reports or any(self._successors(day, worker))

    def let_go(self, last_day: date, worker: Worker, exit_type: str, reason: str) -> None:
        self._hand_over(last_day, worker)
        self._detach(worker)
        self.teams[worker.team].remove(worker)
        del self.staff[worker.id]
        regretted = exit_type == "voluntary" and worker.talent > 0
        self.log.record(
            last_day, EventKind.LEFT, worker.id, exit_type=exit_type, exit_reason=reason, regretted=regretted
        )

    def split_if_too_wide(self, day: date, leader: Worker) -> None:
        """Promote one report to lead half of the others."""
        if leader.level not in WIDEST_SPAN or len(leader.reports) <= WIDEST_SPAN[leader.level]:
            return
        peer, above = next(self._successors(day - DAY, leader), None), leader.manager
        if peer is None or above is None:
            return
        self._hand_over(day - DAY, peer)
        self._attach(peer, above)
        self.promote(day, peer, leader.level)
        for report in leader.reports[::2]:
            self.reassign(day, report, peer)
        self.split_if_too_wide(day, above)

    def manager_with_room(self, team: str) -> Worker:
        managers = [worker for worker in self.teams[team] if worker.level == MANAGER and not worker.pinned]
        leaders = managers or [max((w for w in self.teams[team] if w.level < MANAGER), key=lambda w: w.level)]
        return min(self.random.choices(leaders, k=2), key=lambda leader: len(leader.reports))

    def set_pay(self, day: date, worker: Worker) -> None:
        if worker.employment_type == "contractor":
            return
        step = GRADES[worker.grade][1] if worker.level == CONTRIBUTOR else LEADER_PAY[worker.level]
        reviews = max(0, day.year - HISTORY_START.year - (day.month < 4))
        band = COMPANY["departments"][worker.department]["pay"] * COMPANY["offices"][worker.office]["pay"] * step
        midpoint = band * YEARLY_BAND_RISE**reviews * worker.weekly_hours / 40
        position = planted("paid_below_band", worker.department).get("compa_ratio", 1) + worker.pay_position
        pay = round(midpoint * position, -1)
        self.log.record(day, EventKind.PAY_SET, worker.id, annual_pay=pay, band_midpoint=round(midpoint, -2))

    def _successors(self, day: date, leader: Worker) -> Iterator[Worker]:
        by_standing = sorted(leader.reports, key=lambda report: (report.level, -report.grade, report.hired))
        return (
            report for report in by_standing if report.employment_type == "full-time" and self.can_move(day, report)
        )

    def _hand_over(self, last_day: date, leader: Worker) -> None:
        successor, day = next(self._successors(last_day, leader), None), last_day + DAY
        if successor is None or leader.manager is None:
            return
        self._hand_over(last_day, successor)
        self._attach(successor, leader.manager)
        self.promote(day, successor, leader.level)
        for report in list(leader.reports):
            self.reassign(day, report, successor)

    def _attach(self, worker: Worker, manager: Worker) -> None:
        self._detach(worker)
        worker.manager = manager
        manager.reports.append(worker)

    @staticmethod
    def _detach(worker: Worker) -> None:
        if worker.manager:
            worker.manager.reports.remove(worker)
            worker.manager = None

    def _record_assignment(self, day: date, worker: Worker) -> None:
        worker.assigned_since = day
        terms = {"weekly_hours": worker.weekly_hours, "work_pattern": "1,1,1,1,1,0,0", "work_mode": worker.work_mode}
        self.log.record(day, EventKind.REASSIGNED, worker.id, **post_of(worker), **terms, fte=worker.weekly_hours / 40)


def post_of(worker: Worker) -> dict[str, Any]:
    """The facts that an assignment and an opening share."""
    return {
        "department": worker.department,
        "team": worker.team,
        "office": worker.office,
        "level": LEVELS[worker.level],
        "job_title": worker.script.get("title") or _job_title(worker),
        "employment_type": worker.employment_type,
        "manager_id": worker.manager.id if worker.manager else None,
    }


def _job_title(worker: Worker) -> str:
    if worker.level == CONTRIBUTOR:
        job = JOBS[worker.team]
        return f"{job} Intern" if worker.employment_type == "intern" else f"{GRADES[worker.grade][0]}{job}"
    if worker.level in (MANAGER, SENIOR_MANAGER):
        return f"{'Senior ' * (worker.level == SENIOR_MANAGER)}{worker.department} Manager"
    return f"{LEVELS[worker.level]} of {worker.department}"
