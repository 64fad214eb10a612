"""The layout of rules.yaml. docs/rules.md describes each field."""

# ruff: noqa: RUF012  (pydantic copies a mutable default for each instance)

from datetime import date
from typing import Annotated, ClassVar, Literal, Self

from pydantic import Field, model_validator

from mcp_server.rules.bound import Countries, Country, Dated, Entry, Limit, Quoted, Rule, Words, YearlyDate

Amount = Annotated[float, Field(ge=0)]
Positive = Annotated[float, Field(gt=0)]
Count = Annotated[int, Field(ge=0, le=3660)]
Span = Annotated[int, Field(gt=0, le=3660)]
Weekday = Literal["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"]


class CompanyDay(Entry):
    name: str
    once: date | None = None
    every_year: YearlyDate | None = None
    day_after: str | None = None  # the name of a public holiday

    @model_validator(mode="after")
    def _has_a_date(self) -> Self:
        self.require_one_of("once", "every_year", "day_after")
        return self


class Calendar(Rule):
    needs_clause: ClassVar[bool] = False

    country: Country
    subdivision: str | None = None
    offices: Words = []  # none: every office that no other calendar names
    weekend: list[Weekday] = Field(default=["Saturday", "Sunday"], max_length=6)
    public_holidays: Literal["all"] | list[str] = "all"
    company_days: list[CompanyDay] = []
    on_a_weekend: Literal["official", "nearest-free-weekday", "next-free-weekday", "lost"] = "official"


class Eligibility(Limit):
    types: Words = []  # none: every type
    not_for: Words = []
    min_weekly_hours: Positive | None = None


class Service(Limit):
    months: Span | None = None
    days: Span | None = None

    @model_validator(mode="after")
    def _has_a_length(self) -> Self:
        self.require_one_of("months", "days")
        return self


class NoticeRow(Quoted):
    up_to_days: Positive | None = None  # of time off; none: any longer request
    days: Count


class Notice(Limit):
    counted_in: Literal["business-days", "calendar-days"] = "calendar-days"
    days: Count | None = None
    times_length: Positive | None = None
    rows: list[NoticeRow] = []

    @model_validator(mode="after")
    def _has_a_length(self) -> Self:
        if (self.days is not None) + (self.times_length is not None) + bool(self.rows) != 1:
            raise ValueError("give exactly one of days, times_length, rows")
        self.rows.sort(key=lambda row: row.up_to_days or float("inf"))
        return self


class FullTime(Rule):
    min_weekly_hours: Positive


class DayLength(Rule):
    hours: Positive
    part_time_divisor: Positive | None = None  # of the week's hours; none: the days in the working pattern


class AllowanceRow(Quoted):
    from_years: Amount = 0
    days: Amount


class Allowance(Rule):
    days: Amount | None = None
    rows: list[AllowanceRow] = []

    @model_validator(mode="after")
    def _has_an_amount(self) -> Self:
        if (self.days is None) != bool(self.rows):
            raise ValueError("give exactly one of days, rows")
        self.rows.sort(key=lambda row: row.from_years)
        return self


class PartTime(Rule):
    percent: Amount | None = None
    full_week_hours: Positive | None = None
    full_week_days: Positive | None = None

    @model_validator(mode="after")
    def _has_a_share(self) -> Self:
        self.require_one_of("percent", "full_week_hours", "full_week_days")
        return self


class Accrual(Rule):
    unquoted: ClassVar[tuple[str, ...]] = ("since", "payday")

    schedule: Literal["weekly", "every-two-weeks", "twice-monthly", "monthly", "quarterly", "yearly"]
    credited: Literal["at-end", "at-start"] | None = None  # of each period; none: at-start if yearly, else at-end
    payday: date | None = None  # any one day on which a weekly or two-weekly period ends
    prorate_first: bool = False

    @model_validator(mode="after")
    def _has_a_payday(self) -> Self:
        if self.schedule in ("weekly", "every-two-weeks") and self.payday is None:
            raise ValueError("give `payday`, any one day on which a period ends")
        return self


class AccrualCap(Rule):
    times_allowance: Positive | None = None
    days: Positive | None = None
    hours: Positive | None = None

    @model_validator(mode="after")
    def _has_a_size(self) -> Self:
        self.require_one_of("times_allowance", "days", "hours")
        return self


class LeaveYear(Rule):
    starts: YearlyDate


class CarryOver(Rule):
    days: Amount | None = None  # with no hours either: everything carries over
    hours: Amount | None = None
    lapses_after: YearlyDate | None = None


class Balance(Limit):
    tested: Literal["first-day", "each-day"] = "each-day"
    may_borrow_days: Amount = 0


class LongestAbsence(Limit):
    working_days: Positive


class BlackoutScope(Rule):
    min_working_days: Positive


class Blackout(Limit):
    departments: Words = []  # none: all
    start: date | None = None
    end: date | None = None
    every_year: tuple[YearlyDate, YearlyDate] | None = None
    quarter_last_business_days: Count = 0
    quarter_first_business_days: Count = 0

    @model_validator(mode="after")
    def _has_a_period(self) -> Self:
        quarterly = self.quarter_last_business_days or self.quarter_first_business_days
        if bool(self.start or self.end) + bool(self.every_year) + bool(quarterly) != 1:
            raise ValueError("give start and end, or every_year, or the business days of each quarter")
        if (self.start or self.end) and not (self.start and self.end and self.start <= self.end):
            raise ValueError("give both start and end, in that order")
        return self


class Coverage(Limit):
    percent: Amount = 0
    people: Count = 0  # may be away in any case


class TimeOffRules(Entry):
    unit: Literal["hours", "days"] = "days"
    eligible: Dated[Eligibility] = Dated[Eligibility]([])
    service: Dated[Service] = Dated[Service]([])
    full_time: Dated[FullTime] = Dated[FullTime]([])
    day_length: Dated[DayLength] = Dated[DayLength]([])
    allowance: Dated[Allowance] = Dated[Allowance]([])
    part_time: Dated[PartTime] = Dated[PartTime]([])
    accrual: Dated[Accrual] = Dated[Accrual]([])
    accrual_cap: Dated[AccrualCap] = Dated[AccrualCap]([])
    leave_year: Dated[LeaveYear] = Dated[LeaveYear]([])
    carry_over: Dated[CarryOver] = Dated[CarryOver]([])
    balance: Dated[Balance] = Dated[Balance]([])
    floating_holidays: Dated[Rule] = Dated[Rule]([])
    longest_absence: Dated[LongestAbsence] = Dated[LongestAbsence]([])
    notice: Dated[Notice] = Dated[Notice]([])
    blackouts_apply: Dated[BlackoutScope] = Dated[BlackoutScope]([])
    blackouts: dict[str, Dated[Blackout]] = {}
    coverage: Dated[Coverage] = Dated[Coverage]([])

    @model_validator(mode="after")
    def _accrues(self) -> Self:
        if bool(self.allowance) != bool(self.accrual):
            raise ValueError("`allowance` and `accrual` go together: one says how much, the other when")
        return self


class DaysAbroad(Limit):
    days: Span
    in_months: Annotated[int, Field(gt=0, le=120)] | None = None
    in_days: Span | None = None
    in_year_from: YearlyDate | None = None
    counted_in: Literal["calendar-days", "working-days"] = "calendar-days"

    @model_validator(mode="after")
    def _has_a_window(self) -> Self:
        self.require_one_of("in_months", "in_days", "in_year_from")
        return self


class StayRow(Quoted):
    country: Countries = []  # none: every other country
    days: Span | None = None


class Stays(Limit):
    rows: list[StayRow] = Field(min_length=1)


class BarredCountries(Limit):
    countries: Countries


class AbroadRules(Entry):
    scope: Dated[Rule] = Dated[Rule]([])
    eligible: Dated[Eligibility] = Dated[Eligibility]([])
    service: Dated[Service] = Dated[Service]([])
    limit: Dated[DaysAbroad] = Dated[DaysAbroad]([])
    stays: Dated[Stays] = Dated[Stays]([])
    other_countries: Dated[Limit] = Dated[Limit]([])
    barred_countries: Dated[BarredCountries] = Dated[BarredCountries]([])
    visa_review: Dated[Limit] = Dated[Limit]([])
    notice: Dated[Notice] = Dated[Notice]([])


class OfficeDays(Rule):
    days: Positive


class Arrangement(Entry):
    eligible: Dated[Eligibility] = Dated[Eligibility]([])
    service: Dated[Service] = Dated[Service]([])
    no_improvement_plan: Dated[Limit] = Dated[Limit]([])
    office_days: Dated[OfficeDays] = Dated[OfficeDays]([])


class Benefit(Entry):
    label: str
    synonyms: Words = []
    eligible: Dated[Eligibility]
    service: Dated[Service] = Dated[Service]([])


class WeeksRow(Quoted):
    from_months: Count = 0
    weeks: Amount


class PaidWeeks(Limit):
    rows: list[WeeksRow] = Field(min_length=1)


class ParentalRules(Entry):
    eligible: Dated[Eligibility] = Dated[Eligibility]([])
    paid_weeks: Dated[PaidWeeks]


class CapRow(Quoted):
    where: Literal["home", "abroad", "anywhere"] = "anywhere"
    amount: Amount


class Cap(Limit):
    per: Literal["night", "day", "claim", "month", "year", "person"] = "claim"
    rows: list[CapRow] = Field(min_length=1)


class ExpenseCategory(Entry):
    synonyms: Words = []
    cap: Dated[Cap] = Dated[Cap]([])
    not_paid: Dated[Limit] = Dated[Limit]([])


class Receipts(Limit):
    above: Amount = 0


class Deadline(Limit):
    days: Span


class ExpenseRules(Entry):
    currency: str = Field(pattern="^[A-Z]{3}$")
    categories: dict[str, ExpenseCategory] = {}
    receipts: Dated[Receipts] = Dated[Receipts]([])
    deadline: Dated[Deadline] = Dated[Deadline]([])


class Rulebook(Entry):
    format: Literal[1]
    calendars: dict[str, Calendar] = {}
    time_off: TimeOffRules | None = None
    work_abroad: AbroadRules | None = None
    remote_work: dict[Literal["remote", "hybrid"], Arrangement] = {}
    benefits: dict[str, Benefit] = {}
    parental_leave: ParentalRules | None = None
    expenses: ExpenseRules | None = None
