"""Time off, worked out one day at a time in exact fractions of a day. It shares no code with the engines."""

from dataclasses import dataclass, field
from datetime import date, timedelta
from fractions import Fraction

ONE_DAY = timedelta(1)
PARTS = {"twice-monthly": 24, "monthly": 12, "yearly": 1}

Away = dict[date, Fraction]  # working days away, each with its share of a day


@dataclass
class Policy:
    days_by_years: dict[int, int]
    schedule: str  # yearly is granted in advance, and the others in arrears
    holidays: set[date]
    notice_by_length: dict[int, int]  # business days of notice, keyed by the longest absence that they apply to
    prorate: bool = False
    cap_times: Fraction | None = None
    year_starts: tuple[int, int] = (1, 1)
    carry_days: int | None = None
    lapses_after: tuple[int, int] | None = None
    all_on_first_day: bool = False
    blackout_from_days: int = 3
    quarter_days: tuple[int, int] = (0, 0)  # the last and the first business days of a quarter
    blackout_dates: set[date] = field(default_factory=set)
    most_away: int = 1
    half_holidays: set[date] = field(default_factory=set)
    earned_a_week: Fraction | None = None  # by hours worked; the allowance is then the most in a year
    days_an_event: int | None = None  # in place of a balance
    unlimited: bool = False


@dataclass
class ReferenceEmployee:
    hired: date
    week: list[Fraction]
    share_of_allowance: Fraction
    balance: Fraction
    balance_date: date
    carried: Fraction = Fraction(0)
    booked: list[tuple[date, date]] = field(default_factory=list)
    teammates_away: list[set[date]] = field(default_factory=list)
    on_other_leave: list[tuple[date, date]] = field(default_factory=list)


def kinds_for(places: dict[str | None, dict[str, Policy]], office: str, country: str) -> dict[str, Policy]:
    """The kinds of leave that apply in an office. `places` holds them by office, country and company (None).

    "time_off" comes from the most specific place that has it. The other kinds all come from the most specific place
    that has any.
    """
    nearest_first = [places.get(place, {}) for place in (office, country, None)]
    main = [kinds["time_off"] for kinds in nearest_first if "time_off" in kinds]
    further = next((kinds for kinds in nearest_first if kinds.keys() - {"time_off"}), {})
    return further | {"time_off": main[0]}


def days(first: date, last: date) -> list[date]:
    return [first + ONE_DAY * offset for offset in range((last - first).days + 1)]


def is_business_day(policy: Policy, day: date) -> bool:
    return day.isoweekday() <= 5 and day not in policy.holidays


def days_away(
    policy: Policy, worker: ReferenceEmployee, first: date, last: date, halves: frozenset[date] = frozenset()
) -> Away:
    away = {}
    for day in days(first, last):
        worked = worker.week[day.weekday()]
        if worked and day not in policy.holidays:
            away[day] = Fraction(1, 2) if day in halves or day in policy.half_holidays else worked
    return away


def yearly_days(policy: Policy, worker: ReferenceEmployee, day: date) -> Fraction:
    years = day.year - worker.hired.year - ((day.month, day.day) < (worker.hired.month, worker.hired.day))
    reached = max(step for step in policy.days_by_years if step <= years)
    return policy.days_by_years[reached] * worker.share_of_allowance


def _starts_period(policy: Policy, day: date) -> bool:
    if policy.schedule == "yearly":
        return (day.month, day.day) == policy.year_starts
    return day.day == 1 or (day.day == 16 and policy.schedule == "twice-monthly")


def earned_on(policy: Policy, worker: ReferenceEmployee, day: date) -> Fraction:
    in_advance = policy.schedule == "yearly"
    due = (_starts_period(policy, day) or day == worker.hired) if in_advance else _starts_period(policy, day + ONE_DAY)
    if day < worker.hired or not due:
        return Fraction(0)
    first = last = day
    while not _starts_period(policy, first):
        first -= ONE_DAY
    while not _starts_period(policy, last + ONE_DAY):
        last += ONE_DAY
    period = days(first, last)
    if policy.earned_a_week is not None:
        return _earned_by_work(policy, worker, period)
    employed = Fraction(sum(each >= worker.hired for each in period), len(period)) if policy.prorate else 1
    return yearly_days(policy, worker, day) / PARTS[policy.schedule] * employed


def _earned_by_work(policy: Policy, worker: ReferenceEmployee, period: list[date]) -> Fraction:
    """The days earned in a period when leave accrues daily by hours worked, up to the yearly allowance."""
    opens, earned, in_the_period = period[-1], Fraction(0), Fraction(0)
    while (opens.month, opens.day) != policy.year_starts:
        opens -= ONE_DAY
    most = yearly_days(policy, worker, period[-1])
    for day in days(max(opens, worker.hired), period[-1]):
        part = min((policy.earned_a_week or Fraction(0)) / 7, most - earned)
        earned, in_the_period = earned + part, in_the_period + part * (day >= period[0])
    return in_the_period


def booked_days(policy: Policy, worker: ReferenceEmployee) -> Away:
    return {day: share for period in worker.booked for day, share in days_away(policy, worker, *period).items()}


def balances(policy: Policy, worker: ReferenceEmployee, until: date, request: Away | None = None) -> Away:
    """The balance at the end of each day. Carried-over days are tracked separately, and used first."""
    old, new = worker.carried, worker.balance - worker.carried
    booked, result = booked_days(policy, worker), {worker.balance_date: worker.balance}
    for day in days(worker.balance_date + ONE_DAY, until):
        yesterday = day - ONE_DAY
        if (yesterday.month, yesterday.day) == policy.lapses_after:
            old = Fraction(0)
        if (day.month, day.day) == policy.year_starts and policy.carry_days is not None and old + new > 0:
            old, new = min(old + new, Fraction(policy.carry_days)), Fraction(0)
        earned = earned_on(policy, worker, day)
        if earned and policy.cap_times:
            room = policy.cap_times * yearly_days(policy, worker, day) - old - new
            earned = max(Fraction(0), min(earned, room))
        taken = booked.get(day, Fraction(0)) + (request or {}).get(day, Fraction(0))
        from_old = min(old, taken)
        old, new = old - from_old, new + earned - (taken - from_old)
        result[day] = old + new
    return result


def balance_suffices(policy: Policy, worker: ReferenceEmployee, request: Away) -> bool:
    if policy.unlimited or policy.days_an_event:
        return policy.unlimited or sum(request.values()) <= (policy.days_an_event or 0)
    later = [day for day in booked_days(policy, worker) if day >= min(request)]
    until = max([*request, *later])
    before, after = balances(policy, worker, until), balances(policy, worker, until, request)
    if policy.all_on_first_day and before[min(request)] < sum(request.values()):
        return False
    return all(after[day] >= 0 for day in request) and all(after[day] >= min(Fraction(0), before[day]) for day in later)


def in_blackout(policy: Policy, day: date) -> bool:
    opens = date(day.year, day.month - (day.month - 1) % 3, 1)
    quarter = [each for each in days(opens, opens + ONE_DAY * 92) if 0 <= each.month - opens.month < 3]
    business = [each for each in quarter if is_business_day(policy, each)]
    last, first = policy.quarter_days
    closing, opening = bool(last) and day >= business[-last], bool(first) and day <= business[first - 1]
    return closing or opening or day in policy.blackout_dates


def verdict(policy: Policy, worker: ReferenceEmployee, today: date, request: Away) -> str:
    taken = {day for period in worker.booked + worker.on_other_leave for day in days(*period)}
    if request.keys() & taken or not balance_suffices(policy, worker, request):
        return "not_allowed"
    length = sum(request.values())
    needed = policy.notice_by_length[min(most for most in policy.notice_by_length if length <= most)]
    given = sum(is_business_day(policy, day) for day in days(today + ONE_DAY, min(request)))
    blackout = length >= policy.blackout_from_days and any(in_blackout(policy, day) for day in request)
    crowded = any(sum(day in away for away in worker.teammates_away) >= policy.most_away for day in request)
    return "needs_approval" if given < needed or blackout or crowded else "allowed"
