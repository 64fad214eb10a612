"""Simulates the company's history, one day at a time."""

from collections import defaultdict
from datetime import date, timedelta

from mock_data.events import Event, EventKind
from mock_data.facts import COMPANY, CONTRIBUTOR, DATA_DATE, DAY, HISTORY_START, planted
from mock_data.founding import found
from mock_data.organisation import GRADES, ReportingTree, post_of
from mock_data.personal import record_personal_matters
from mock_data.recruiting import Recruiting
from mock_data.roster import Worker, pick

TEAM_SIZES = {team: size[:2] for facts in COMPANY["departments"].values() for team, size in facts["teams"].items()}
WORKDAYS_A_YEAR = 261
# Chances in a year, for one person.
HIGHEST_EXIT_RATE, DISMISSAL_RATE, TRANSFER_RATE, LEAVE_RATE = 0.6, 0.028, 0.045, 0.045
REHIRE_CHANCE, PROMOTION_CHANCE = 0.03, 0.075  # for one hire; for one review
CONTRACT_WEEKS = {"contractor": (26, 104), "intern": (12, 26)}
LEAVE_WEEKS = {"parental": (8, 16), "medical": (3, 12)}
REVIEWS, PAY_REVIEWS, SURVEY = ((6, 30), (12, 15)), ((4, 1), (10, 1)), (5, 15)  # month and day


def simulate(scale: float = 1.0) -> list[Event]:
    return _Simulation(scale).run()


class _Simulation:
    def __init__(self, scale: float) -> None:
        self.scale = scale
        self.company = ReportingTree()
        self.random, self.log = self.company.random, self.company.log
        self.recruiting = Recruiting(self.random, self.log)
        self.arrivals = found(self.company, scale)
        self.contract_ends: defaultdict[date, list[Worker]] = defaultdict(list)
        self.alumni: list[tuple[date, Worker]] = []

    def run(self) -> list[Event]:
        for offset in range((DATA_DATE - HISTORY_START).days + 1):
            day = HISTORY_START + timedelta(days=offset)
            self._run_scheduled_events(day)
            if day.weekday() == 0:
                self._hire(day)
            if day.weekday() < 5:
                self._transfer(day)
                self._start_leave(day)
                self._lose_people(day)
        self._recruit_ahead()
        record_personal_matters(self.company)
        return self.log.in_order()

    def _run_scheduled_events(self, day: date) -> None:
        for starts, worker, manager in self.arrivals:
            if starts == day:
                self.company.hire(day, worker, manager)
        for change in COMPANY["reorganisations"]:
            if change["day"] == day:
                self.company.move_team(day, change["team"], change["to"])
        if (day.month, day.day) in REVIEWS:
            self._rate(day)
        if (day.month, day.day) in PAY_REVIEWS:
            self._review_pay(day)
        if (day.month, day.day) == SURVEY:
            self._survey(day)
        if day.day == 1:
            self._plan(day)

    def _target(self, team: str, day: date) -> float:
        first, last = TEAM_SIZES[team]
        elapsed = (day - HISTORY_START) / (DATA_DATE - HISTORY_START)
        return float(first + (last - first) * elapsed**0.8) * self.scale

    def _hire(self, day: date) -> None:
        for team in TEAM_SIZES:
            for _ in range(round(self._target(team, day)) - len(self.company.teams[team])):
                if self.random.random() < 0.6:  # the other posts stay empty for another week
                    self._hire_into(day, team)

    def _hire_into(self, day: date, team: str) -> None:
        if self.alumni and (day - self.alumni[0][0]).days > 180 and self.random.random() < REHIRE_CHANCE:
            worker = self.alumni.pop(0)[1]
        else:
            worker = self.company.roster.new_worker(None, pick(self.random, COMPANY["employment_types"]))
            worker.grade = 0 if worker.employment_type == "intern" else self.random.choice((0, 0, 0, 1, 1, 1, 2))
        manager = self.company.manager_with_room(team)
        self.company.hire(day, worker, manager)
        self.recruiting.fill(post_of(worker), day)
        self.company.split_if_too_wide(day, manager)
        if not worker.is_employee:
            weeks = self.random.randint(*CONTRACT_WEEKS[worker.employment_type])
            self.contract_ends[day + timedelta(weeks=weeks, days=4)].append(worker)

    def _recruit_ahead(self) -> None:
        """Add the openings still in progress, assuming that the next 20 weeks' hires mirror the last 20 weeks'."""
        ahead = timedelta(weeks=20)
        for worker in self.company.staff.values():
            if worker.hired + ahead > DATA_DATE and worker.level == CONTRIBUTOR and not worker.pinned:
                self.recruiting.fill(post_of(worker), worker.hired + ahead)

    def _some_employees(self, yearly_rate: float) -> list[Worker]:
        staff = list(self.company.staff.values())
        chosen = self.random.sample(staff, int(len(staff) * yearly_rate / WORKDAYS_A_YEAR + self.random.random()))
        return [worker for worker in chosen if worker.is_employee]

    def _transfer(self, day: date) -> None:
        for worker in self._some_employees(TRANSFER_RATE):
            if worker.level == CONTRIBUTOR and self.company.can_move(day, worker):
                nearby = [team for team in TEAM_SIZES if self.company.teams[team][0].department == worker.department]
                team = self.random.choice(nearby if self.random.random() < 0.65 else list(TEAM_SIZES))
                if team != worker.team and len(self.company.teams[team]) <= self._target(team, day):
                    self.company.transfer(day, worker, self.company.manager_with_room(team))

    def _start_leave(self, day: date) -> None:
        for worker in self._some_employees(LEAVE_RATE):
            if not worker.pinned and worker.away_until < day:
                kind = self.random.choice(list(LEAVE_WEEKS))
                worker.away_until = day + timedelta(weeks=self.random.randint(*LEAVE_WEEKS[kind])) - DAY
                self.log.record(day, EventKind.LEAVE_STARTED, worker.id, valid_to=worker.away_until, kind=kind)

    def _lose_people(self, day: date) -> None:
        for worker in self.contract_ends.pop(day, []):
            self.company.let_go(day, worker, "involuntary", "End of contract")
        for worker in self._some_employees(HIGHEST_EXIT_RATE):
            quits = COMPANY["departments"][worker.department]["quits"]
            quits *= planted("attrition_spike", worker.team, day.year).get("times_as_many_quits", 1)
            draw = self.random.random() * HIGHEST_EXIT_RATE
            if draw < quits + DISMISSAL_RATE and self._may_leave(day, worker):
                exit_type = "voluntary" if draw < quits else "involuntary"
                self.company.let_go(day, worker, exit_type, pick(self.random, COMPANY["exit_reasons"][exit_type]))
                if exit_type == "voluntary" and worker.level == CONTRIBUTOR and self.random.random() < 0.1:
                    self.alumni.append((day, worker))

    def _may_leave(self, day: date, worker: Worker) -> bool:
        return self.company.can_move(day, worker) and bool(worker.reports or worker.level == CONTRIBUTOR)

    def _established(self, day: date) -> list[Worker]:
        return [w for w in self.company.staff.values() if w.is_employee and (day - w.hired).days >= 90]

    def _rate(self, day: date) -> None:
        for worker in self._established(day):
            rating = min(5, max(1, round(self.random.gauss(3.35 + worker.talent, 0.6))))
            if "improvement_plan" in worker.script:
                rating = min(rating, 2 if day.year == DATA_DATE.year else 3)
            self.log.record(day, EventKind.RATED, worker.id, rating=rating)
            if rating <= 2 and not worker.pinned and self.random.random() < 0.15:
                self.log.record(day, EventKind.IMPROVEMENT_PLAN_STARTED, worker.id, valid_to=day + timedelta(days=90))

    def _review_pay(self, day: date) -> None:
        for worker in self._established(day):
            ready = worker.level == CONTRIBUTOR and worker.grade < len(GRADES) - 1 and not worker.script
            chance = PROMOTION_CHANCE * (1 + worker.talent)
            if ready and (day - worker.in_grade_since).days > 365 and self.random.random() < chance:
                self.company.promote(day, worker, CONTRIBUTOR)
            elif (day.month, day.day) == PAY_REVIEWS[0]:
                self.company.set_pay(day, worker)

    def _survey(self, day: date) -> None:
        for worker in self._established(day):
            if self.random.random() < 0.84:
                mean = 4.0 + planted("engagement_fades")["points_a_year"] * (day - worker.hired).days / 365.25
                score = min(5.0, max(1.0, round(self.random.gauss(mean, 0.6), 1)))
                self.log.record(day, EventKind.SURVEYED, worker.id, engagement=score)

    def _plan(self, first_of_month: date) -> None:
        month_end = (first_of_month + timedelta(days=31)).replace(day=1) - DAY
        for department in COMPANY["departments"]:
            teams = [team for team in TEAM_SIZES if self.company.teams[team][0].department == department]
            planned = sum(self._target(team, month_end) for team in teams) * self.random.uniform(0.99, 1.03)
            stretch = planted("behind_plan", department)
            if stretch and month_end.year >= stretch["from_year"]:
                planned *= 1 + stretch["plan_raised_by"]
            self.log.record(month_end, EventKind.HEADCOUNT_PLANNED, department, planned=round(planned))
