"""An independent pandas version of every metric, written from its definition. It imports nothing from the product."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path

import duckdb
import numpy as np
import pandas as pd

Tables = Mapping[str, pd.DataFrame]
DAY = pd.Timedelta(days=1)
EVERYONE = "all"


def read_tables(warehouse_file: Path) -> Tables:
    with duckdb.connect(str(warehouse_file), read_only=True) as connection:
        names = [name for (name,) in connection.execute("SHOW TABLES").fetchall()]
        return {name: connection.execute(f"SELECT * FROM {name}").df() for name in names}


@dataclass(frozen=True)
class Reference:
    """A period and a selection of people. Each metric returns a series with one unrounded value for each group."""

    tables: Tables
    start: date
    end: date
    filters: Mapping[str, list[str]] = field(default_factory=dict)
    leader: str | None = None
    group_by: str | None = None

    def values(self, metric: str) -> dict[str, float]:
        return {str(group): float(value) for group, value in METRICS[metric](self).dropna().items()}

    @property
    def first(self) -> pd.Timestamp:
        return pd.Timestamp(self.start)

    @property
    def last(self) -> pd.Timestamp:
        return pd.Timestamp(self.end)

    def in_force(self, table: str, day: pd.Timestamp) -> pd.DataFrame:
        rows = self.tables[table]
        return rows[(rows.valid_from <= day) & (rows.valid_to >= day)]

    def staff(self, day: pd.Timestamp) -> pd.DataFrame:
        return self.chosen(self.in_force("assignments", day).assign(day=day))

    def events(self, table: str, column: str) -> pd.DataFrame:
        rows = self.dated(self.tables[table], column).merge(self.tables["assignments"], on="person_id")
        return self.chosen(rows[(rows.valid_from <= rows.day) & (rows.day <= rows.valid_to)])

    def recruiting(self, column: str) -> pd.DataFrame:
        rows = self.tables["openings"]
        if column not in rows:
            rows = rows.merge(self.tables["applications"], on="opening_id")
        return self.chosen(self.dated(rows, column).rename(columns={"manager_id": "person_id"}))

    def dated(self, rows: pd.DataFrame, column: str) -> pd.DataFrame:
        rows = rows[rows[column].between(self.first, self.last)]
        return rows.assign(day=rows[column])

    def chosen(self, rows: pd.DataFrame) -> pd.DataFrame:
        for name, values in self.filters.items():
            rows = rows[self._column(rows, name).isin(values)]
        if self.leader:
            rows = self._under_leader(rows)
        return rows.assign(group=self._column(rows, self.group_by) if self.group_by else EVERYONE)

    def _column(self, rows: pd.DataFrame, name: str) -> pd.Series:
        if name in rows:
            return rows[name].fillna("Not recorded")
        if name == "tenure_band":
            return self._tenure_band(rows)
        if name.startswith("leaders of "):
            return self._nearest_head(rows, name.removeprefix("leaders of "))
        attributes = self.tables["attributes"]
        return rows.person_id.map(attributes[attributes.name == name].set_index("person_id").value).fillna(
            "Not recorded"
        )

    def _tenure_band(self, rows: pd.DataFrame) -> pd.Series:
        spells = self.tables["spells"][["person_id", "hire_date"]]
        served = rows[["person_id", "day"]].reset_index(names="row").merge(spells, on="person_id")
        served = served[served.hire_date <= served.day].sort_values("hire_date").groupby("row").last()
        names = ["Under 1 year", "1 to 2 years", "2 to 3 years", "3 to 5 years", "5 to 10 years", "10 years or more"]
        passed = sum((served.hire_date + pd.DateOffset(years=n) <= served.day).astype(int) for n in (1, 2, 3, 5, 10))
        return pd.Series(passed).map(dict(enumerate(names))).reindex(rows.index)

    def _nearest_head(self, rows: pd.DataFrame, level: str) -> pd.Series:
        """For each row, the nearest person at `level` in its reporting line on that row's day."""
        posts = self.tables["assignments"][["person_id", "valid_from", "manager_id", "level"]].sort_values("valid_from")
        climbing = rows[["person_id", "day"]].reset_index(names="row").sort_values("day")
        climbing["day"] = climbing.day.astype(posts.valid_from.dtype)
        heads: dict[int, str] = {}
        while len(climbing := climbing.dropna()):
            step = pd.merge_asof(climbing, posts, left_on="day", right_on="valid_from", by="person_id")
            arrived = step.level == level
            heads |= dict(zip(step.row[arrived], step.person_id[arrived], strict=True))
            climbing = step[~arrived][["row", "day"]].assign(person_id=step.manager_id)
        return pd.Series(heads).reindex(rows.index).fillna("Not recorded")

    def _under_leader(self, rows: pd.DataFrame) -> pd.DataFrame:
        """The rows whose person is the leader, or reports to them at any depth, on that row's day."""
        lines = self.tables["assignments"][["person_id", "valid_from", "manager_id"]].sort_values("valid_from")
        rows = rows.sort_values("day").reset_index(drop=True)
        climbing = pd.DataFrame({"row": rows.index, "person_id": rows.person_id})
        climbing["day"] = rows.day.astype(lines.valid_from.dtype)
        found: list[int] = []
        while len(climbing := climbing.dropna()):
            arrived = climbing.person_id == self.leader
            found += list(climbing.row[arrived])
            step = pd.merge_asof(climbing[~arrived], lines, left_on="day", right_on="valid_from", by="person_id")
            climbing = step[["row", "day"]].assign(person_id=step.manager_id)
        return rows.loc[found]


def count(rows: pd.DataFrame) -> pd.Series:
    return rows.groupby("group").size()


def share(part: pd.Series, whole: pd.Series) -> pd.Series:
    whole = whole[whole > 0]
    return 100 * part.reindex(whole.index, fill_value=0) / whole


def headcount(r: Reference) -> pd.Series:
    return count(r.staff(r.last))


def on_leave(r: Reference) -> pd.Series:
    staff = r.staff(r.last)
    return staff.person_id.isin(r.in_force("leaves", r.last).person_id).groupby(staff.group).sum()


def average_headcount(r: Reference) -> pd.Series:
    return count(r.staff(r.first)).add(headcount(r), fill_value=0) / 2


def net_change(r: Reference) -> pd.Series:
    return headcount(r).sub(count(r.staff(r.first - DAY)), fill_value=0)


def exits(r: Reference, exit_type: str | None = None) -> pd.Series:
    rows = r.events("spells", "exit_date")
    return count(rows[rows.exit_type == exit_type] if exit_type else rows)


def annualised_attrition(r: Reference) -> pd.Series:
    days = pd.date_range(r.first, r.last)
    readings = days[days.is_month_end | (days == r.last)]
    mean = count(pd.concat([r.staff(day) for day in readings])) / len(readings)
    return share(exits(r), mean) * 12 / sum(1 / day.days_in_month for day in days)


def in_service(r: Reference, day: pd.Timestamp) -> pd.DataFrame:
    spells = r.tables["spells"]
    spells = spells[(spells.hire_date <= day) & ~(spells.exit_date < day)]
    rows = r.staff(day).merge(spells, on="person_id")
    return rows.assign(tenure=(rows.day - rows.hire_date).dt.days / 365.25)


def retention(r: Reference) -> pd.Series:
    cohort = in_service(r, r.first)
    return share(count(cohort[~(cohort.exit_date <= r.last)]), count(cohort))


def paid(r: Reference) -> pd.DataFrame:
    rows = r.staff(r.last).merge(r.in_force("pay", r.last), on="person_id")
    return rows.assign(compa_ratio=rows.annual_pay / rows.band_midpoint)


def managers(r: Reference) -> pd.DataFrame:
    staff = r.staff(r.last)
    reports = staff.person_id.map(r.in_force("assignments", r.last).manager_id.value_counts())
    return staff.assign(reports=reports)[reports > 0]


def layer_depth(r: Reference) -> pd.Series:
    everyone = r.in_force("assignments", r.last)
    manager_of = dict(zip(everyone.person_id, everyone.manager_id, strict=True))

    def layer(person: str) -> int:
        return 1 + layer(manager_of[person]) if manager_of[person] in manager_of else 1

    staff = r.staff(r.last)
    layers = staff.person_id.map(layer).groupby(staff.group)
    return layers.max() - layers.min() + 1


def days_to_fill(r: Reference) -> pd.DataFrame:
    rows = r.recruiting("filled_on")
    return rows.assign(days=(rows.filled_on - rows.opened_on).dt.days)


def open_positions(r: Reference) -> pd.Series:
    rows = r.tables["openings"].rename(columns={"manager_id": "person_id"}).assign(day=r.last)
    closed = (rows.filled_on <= r.last) | (rows.cancelled_on <= r.last)
    return count(r.chosen(rows[(rows.opened_on <= r.last) & ~closed]))


def regretted_exits(r: Reference) -> pd.Series:
    rows = r.events("spells", "exit_date")
    return count(rows[rows.regretted.fillna(False)])


def rehires(r: Reference) -> pd.Series:
    rows = r.events("spells", "hire_date")
    return count(rows[rows.hire_date > rows.person_id.map(r.tables["spells"].groupby("person_id").hire_date.min())])


def internal_moves(r: Reference, between_departments: bool = False) -> pd.Series:
    rows = r.tables["assignments"].sort_values("valid_from")
    unit = rows.team.fillna(rows.department)
    earlier = unit.groupby(rows.person_id).shift()
    moved = unit.notna() & earlier.notna() & (unit != earlier)
    if between_departments:
        moved &= rows.department != rows.groupby("person_id").department.shift()
    moves = r.dated(rows[moved], "valid_from")
    moves = moves.merge(r.tables["spells"], "left", left_on=["person_id", "day"], right_on=["person_id", "hire_date"])
    return count(r.chosen(moves[moves.hire_date.isna()]))


def left_within(r: Reference, service: pd.DateOffset | None, exit_type: str | None = None) -> pd.Series:
    """The share of the period's hires who left within `service`, or without it at any time up to the data date."""
    known = pd.Timestamp(r.tables["meta"].set_index("key").value["data_date"])
    rows = r.events("spells", "hire_date")
    rows = rows.assign(exit_date=rows.exit_date.where(rows.exit_type == exit_type)) if exit_type else rows
    if service is None:
        return share(count(rows[rows.exit_date <= known]), count(rows))
    rows = rows[rows.hire_date + service <= known]
    return share(count(rows[rows.exit_date < rows.hire_date + service]), count(rows))


def to_nearest(values: pd.Series, step: int) -> pd.Series:
    return (values / step + 0.5) // 1 * step


def with_gender(r: Reference) -> pd.DataFrame:
    attributes = r.tables["attributes"]
    rows = paid(r).merge(attributes[attributes.name == "gender"], on="person_id")
    return rows[rows.value.isin(["Female", "Male"])]


def pay_gap(r: Reference, statistic: str) -> pd.Series:
    rows = with_gender(r)
    women, men = (rows[rows.value == sex].groupby("group").annual_pay.agg(statistic) for sex in ("Female", "Male"))
    return 100 * (1 - to_nearest(women, 100) / to_nearest(men, 100))


def upper_quartile(r: Reference) -> pd.Series:
    rows = with_gender(r).sort_values(["annual_pay", "person_id"])
    best_paid = rows.tail(len(rows) // 4)
    return share(count(best_paid[best_paid.value == "Female"]), count(best_paid))


def days_away(r: Reference, absences: pd.DataFrame) -> pd.Series:
    rows = absences[(absences.start_date <= r.last) & (absences.end_date >= r.first)].drop(columns="status")
    rows = rows.assign(day=rows.start_date.mask(rows.start_date < r.first, r.first)).merge(
        r.tables["spells"], on="person_id"
    )
    rows = rows[(rows.hire_date <= rows.day) & ~(rows.exit_date < rows.day)]
    last = rows.assign(end=r.last)[["end_date", "exit_date", "end"]].min(axis=1)

    def weekdays(first: pd.Series, final: pd.Series) -> pd.Series:
        days = (first.to_numpy("datetime64[D]"), (final + DAY).to_numpy("datetime64[D]"))
        return pd.Series(np.busday_count(*days), index=first.index)

    inside, stated = weekdays(rows.day, last), rows.amount / rows.unit.map({"hours": 8, "days": 1})
    rows = rows.assign(days=(stated * inside / weekdays(rows.start_date, rows.end_date)).fillna(inside))
    rows = rows.merge(r.tables["assignments"], on="person_id")
    return r.chosen(rows[(rows.valid_from <= rows.day) & (rows.day <= rows.valid_to)]).groupby("group").days.sum()


def leave_taken(r: Reference) -> pd.Series:
    return days_away(r, r.tables["time_off"].query("status == 'approved'"))


def sick_days(r: Reference) -> pd.Series:
    long = r.tables["leaves"].rename(columns={"valid_from": "start_date", "valid_to": "end_date"})
    rows = pd.concat([r.tables["leave_absences"].query("status == 'approved'"), long], ignore_index=True)
    return days_away(r, rows[rows.kind.isin(["sick", "medical"])])


def unused_leave(r: Reference, rows: pd.DataFrame) -> pd.DataFrame:
    balances = r.tables["time_off_balances"].sort_values("as_of").groupby("person_id").last()
    rows = rows.join(balances[balances.balance > 0], on="person_id", how="inner")
    return rows.assign(days=rows.balance.where(rows.unit == "days", rows.balance / (rows.weekly_hours.fillna(40) / 5)))


def total_of(rows: pd.DataFrame, values: pd.Series, step: int) -> pd.Series:
    return to_nearest(values.groupby(rows.group).mean(), step) * count(rows)


def unused_leave_value(r: Reference) -> pd.Series:
    rows = unused_leave(r, paid(r))
    return total_of(rows, rows.days * rows.annual_pay / 260, 10)


def staff_in(r: Reference, table: str) -> pd.Series:
    staff = r.staff(r.last)
    return count(staff[staff.person_id.isin(r.in_force(table, r.last).person_id)])


def accepted_share(rows: pd.DataFrame) -> pd.Series:
    return share(count(rows[rows.accepted_on.notna()]), count(rows))


def against_plan(r: Reference) -> pd.Series:
    plan = r.tables["headcount_plan"]
    plan = r.chosen(plan[plan.month_end == r.last + pd.offsets.MonthEnd(0)])
    return headcount(r).sub(plan.groupby("group").planned.sum(), fill_value=0)


def transfers(r: Reference) -> tuple[int, int]:
    """The numbers who moved into and out of the group, found by comparing its members from day to day."""
    spells, moved_in, moved_out = r.tables["spells"], 0, 0
    before = set(r.staff(r.first - DAY).person_id)
    for day in pd.date_range(r.first, r.last):
        now = set(r.staff(day).person_id)
        moved_in += len(now - before - set(spells.person_id[spells.hire_date == day]))
        moved_out += len(before - now - set(spells.person_id[spells.exit_date == day - DAY]))
        before = now
    return moved_in, moved_out


def tenure_against_engagement(r: Reference) -> tuple[float, int]:
    scores = r.events("survey_responses", "surveyed_on").groupby("person_id").engagement.mean()
    both = in_service(r, r.last).join(scores, on="person_id", how="inner")
    return float(both.tenure.corr(both.engagement)), len(both)


METRICS: dict[str, Callable[[Reference], pd.Series]] = {
    "headcount": headcount,
    "active_headcount": lambda r: headcount(r) - on_leave(r),
    "on_leave": on_leave,
    "average_headcount": average_headcount,
    "headcount_growth": lambda r: share(net_change(r), count(r.staff(r.first - DAY))),
    "hires": lambda r: count(r.events("spells", "hire_date")),
    "exits": exits,
    "voluntary_exits": lambda r: exits(r, "voluntary"),
    "involuntary_exits": lambda r: exits(r, "involuntary"),
    "attrition": lambda r: share(exits(r), average_headcount(r)),
    "voluntary_attrition": lambda r: share(exits(r, "voluntary"), average_headcount(r)),
    "involuntary_attrition": lambda r: share(exits(r, "involuntary"), average_headcount(r)),
    "annualised_attrition": annualised_attrition,
    "retention": retention,
    "exit_reasons": exits,
    "tenure": lambda r: in_service(r, r.last).groupby("group").tenure.mean(),
    "median_tenure": lambda r: in_service(r, r.last).groupby("group").tenure.median(),
    "promotions": lambda r: count(r.events("promotions", "promoted_on")),
    "promotion_rate": lambda r: share(count(r.events("promotions", "promoted_on")), average_headcount(r)),
    "average_pay": lambda r: paid(r).groupby("group").annual_pay.mean(),
    "median_pay": lambda r: paid(r).groupby("group").annual_pay.median(),
    "compa_ratio": lambda r: paid(r).groupby("group").compa_ratio.mean(),
    "average_rating": lambda r: r.events("ratings", "rated_on").groupby("group").rating.mean(),
    "engagement": lambda r: r.events("survey_responses", "surveyed_on").groupby("group").engagement.mean(),
    "span_of_control": lambda r: managers(r).groupby("group").reports.mean(),
    "managers": lambda r: count(managers(r)),
    "layer_depth": layer_depth,
    "time_to_fill": lambda r: days_to_fill(r).groupby("group").days.mean(),
    "median_time_to_fill": lambda r: days_to_fill(r).groupby("group").days.median(),
    "cancelled_openings": lambda r: count(r.recruiting("cancelled_on")),
    "open_positions": open_positions,
    "funnel_conversion": lambda r: accepted_share(r.recruiting("applied_on")),
    "applications": lambda r: count(r.recruiting("applied_on")),
    "application_mix": lambda r: count(r.recruiting("applied_on")),
    "offer_acceptance": lambda r: accepted_share(
        r.recruiting("offered_on").dropna(subset=["accepted_on", "declined_on"], how="all")
    ),
    "headcount_vs_plan": against_plan,
    "headcount_bridge": net_change,
    "fte": lambda r: r.staff(r.last).groupby("group").fte.sum(),
    "rehires": rehires,
    "rehire_rate": lambda r: share(rehires(r), count(r.events("spells", "hire_date"))),
    "internal_moves": internal_moves,
    "department_moves": lambda r: internal_moves(r, between_departments=True),
    "regretted_share": lambda r: share(regretted_exits(r), exits(r)),
    "voluntary_first_year_attrition": lambda r: left_within(r, pd.DateOffset(years=1), "voluntary"),
    "voluntary_cohort_attrition": lambda r: left_within(r, None, "voluntary"),
    "ninety_day_retention": lambda r: 100 - left_within(r, pd.DateOffset(days=90)),
    "internal_mobility": lambda r: share(internal_moves(r), average_headcount(r)),
    "regretted_exits": regretted_exits,
    "regretted_attrition": lambda r: share(regretted_exits(r), average_headcount(r)),
    "first_year_attrition": lambda r: left_within(r, pd.DateOffset(years=1)),
    "first_year_retention": lambda r: 100 - left_within(r, pd.DateOffset(years=1)),
    "ninety_day_attrition": lambda r: left_within(r, pd.DateOffset(days=90)),
    "cohort_attrition": lambda r: left_within(r, None),
    "cohort_retention": lambda r: 100 - left_within(r, None),
    "total_pay": lambda r: total_of(rows := paid(r), rows.annual_pay, 100),
    "pay_gap": lambda r: pay_gap(r, "mean"),
    "median_pay_gap": lambda r: pay_gap(r, "median"),
    "pay_quartiles": upper_quartile,
    "on_improvement_plan": lambda r: staff_in(r, "improvement_plans"),
    "absence_rate": lambda r: share(sick_days(r), average_headcount(r)) / len(pd.bdate_range(r.first, r.last)),
    "sick_days": sick_days,
    "sick_days_per_person": lambda r: share(sick_days(r), average_headcount(r)) / 100,
    "leave_taken": leave_taken,
    "leave_taken_per_person": lambda r: share(leave_taken(r), average_headcount(r)) / 100,
    "unused_leave": lambda r: unused_leave(r, r.staff(r.last)).groupby("group").days.sum(),
    "unused_leave_per_person": lambda r: unused_leave(r, r.staff(r.last)).groupby("group").days.mean(),
    "unused_leave_value": unused_leave_value,
    "benefit_enrolment": lambda r: staff_in(r, "benefit_enrolments"),
    "benefit_enrolment_rate": lambda r: share(staff_in(r, "benefit_enrolments"), headcount(r)),
}
