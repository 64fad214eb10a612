"""Balances, time off, trips and benefits of the people employed on the data date."""

from datetime import date, timedelta
from random import Random

from mock_data.events import EventKind
from mock_data.facts import COMPANY, DATA_DATE, DAY
from mock_data.organisation import ReportingTree
from mock_data.roster import Worker

OPEN_ENDED = date.max
SICK_DAYS = 10
# Mondays of weeks with no holiday and no blackout. Colleagues take different ones, so no team is over its limit.
FREE_WEEKS = (date(2026, 10, 19), date(2026, 10, 26), date(2026, 11, 2), date(2026, 11, 9))


def record_personal_matters(company: ReportingTree) -> None:
    for worker in company.staff.values():
        if worker.employment_type != "contractor":
            _state_sick_days(company, worker)
        if worker.employment_type == "intern":
            company.log.record(DATA_DATE, EventKind.BALANCE_STATED, worker.id, balance=0, unit="hours", floating_days=0)
        if not worker.is_employee:
            continue
        balance = _state_balance(company, worker)
        _enrol(company, worker)
        _follow_script(company, worker)
        if not worker.pinned:
            _book_time_off(company, worker, balance)
            _travel(company, worker)


def _state_balance(company: ReportingTree, worker: Worker) -> float:
    years = (DATA_DATE - worker.hired).days / 365.25
    days_a_year = 15 if years < 3 else 20 if years < 6 else 25
    hours_a_year = days_a_year * (8 if worker.employment_type == "full-time" else worker.weekly_hours / 10)
    lowest = 0.5 if "away" in worker.script else 0.15
    balance: float = worker.script.get(
        "pto", round(hours_a_year * min(years, 1) * company.random.uniform(lowest, 0.95))
    )
    floating = 2 if worker.pinned else company.random.choice((0, 1, 2, 2))
    company.log.record(
        DATA_DATE, EventKind.BALANCE_STATED, worker.id, balance=balance, unit="hours", floating_days=floating
    )
    return balance


def _state_sick_days(company: ReportingTree, worker: Worker) -> None:
    # A separate random generator, so that these draws do not change the rest of the history.
    used = Random(worker.id).choice((0, 0, 1, 2, 2, 3, 4, 6)) if worker.hired < DATA_DATE - 90 * DAY else 0
    left = worker.script.get("sick_days", SICK_DAYS - used)
    company.log.record(DATA_DATE, EventKind.OTHER_BALANCE_STATED, worker.id, balance=left, unit="days", kind="sick")


def _enrol(company: ReportingTree, worker: Worker) -> None:
    random = company.random
    coverage = random.choice(COMPANY["coverage_tiers"])
    offers = [(30, benefit, random.choice(plans), coverage) for benefit, plans in COMPANY["benefits"].items()]
    offers = offers if worker.weekly_hours >= 20 else []
    if worker.office != "Dublin":
        offers.append((90, "401(k)", None, None))
    for waiting_days, benefit, plan, tier in offers:
        starts = worker.hired + timedelta(days=waiting_days)
        if starts <= DATA_DATE and (worker.script or random.random() < 0.85):
            facts = {"benefit": benefit, "plan": plan, "coverage": tier, "valid_to": OPEN_ENDED}
            company.log.record(starts, EventKind.ENROLLED, worker.id, **facts)


def _follow_script(company: ReportingTree, worker: Worker) -> None:
    for country, start, end in worker.script.get("trips", []):
        company.log.record(start, EventKind.WORKED_ABROAD, worker.id, country=country, end_date=end)
    if since := worker.script.get("improvement_plan"):
        company.log.record(since, EventKind.IMPROVEMENT_PLAN_STARTED, worker.id, valid_to=OPEN_ENDED)
    if away := worker.script.get("away"):
        company.log.record(away["start"], EventKind.TIME_OFF_BOOKED, worker.id, end_date=away["end"], status="approved")


def _book_time_off(company: ReportingTree, worker: Worker, balance: float) -> None:
    random = company.random
    taken = DATA_DATE - timedelta(weeks=random.randint(1, 30), days=DATA_DATE.weekday())
    if (taken - worker.hired).days > 90 and worker.away_until < taken:
        last_day = taken + random.randint(0, 4) * DAY
        company.log.record(taken, EventKind.TIME_OFF_BOOKED, worker.id, end_date=last_day, status="approved")
    colleagues = worker.manager.reports if worker.manager else []
    if any(colleague.pinned for colleague in colleagues) or worker.away_until > DATA_DATE or worker.office == "Dublin":
        return
    turn, days = colleagues.index(worker), random.randint(1, 5)
    if turn < len(FREE_WEEKS) and days * worker.weekly_hours / 5 <= balance and random.random() < 0.4:
        status = "pending" if random.random() < 0.15 else "approved"
        start = FREE_WEEKS[turn]
        company.log.record(
            start, EventKind.TIME_OFF_BOOKED, worker.id, end_date=start + (days - 1) * DAY, status=status
        )


def _travel(company: ReportingTree, worker: Worker) -> None:
    random = company.random
    start = DATA_DATE - timedelta(weeks=random.randint(3, 75), days=DATA_DATE.weekday())
    country = random.choice(COMPANY["trip_countries"])
    at_home = (country, worker.office) == ("IE", "Dublin")
    if random.random() < 0.1 and (start - worker.hired).days > 185 and worker.away_until < start and not at_home:
        end = start + random.choice((4, 11)) * DAY
        company.log.record(start, EventKind.WORKED_ABROAD, worker.id, country=country, end_date=end)
