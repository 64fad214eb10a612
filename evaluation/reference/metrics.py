"""Every metric again, in pandas, from the definitions in words. It imports nothing from the product."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path

import duckdb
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
    """One period and one choice of people. Each metric is a series with one unrounded value for each group."""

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
        attributes = self.tables["attributes"]
        return rows.person_id.map(attributes[attributes.name == name].set_index("person_id").value).fillna(
            "Not recorded"
        )

    def _under_leader(self, rows: pd.DataFrame) -> pd.DataFrame:
        """Climbs from each row's person through the managers of that row's day."""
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


def time_to_fill(r: Reference) -> pd.Series:
    rows = r.recruiting("filled_on")
    return rows.assign(days=(rows.filled_on - rows.opened_on).dt.days).groupby("group").days.mean()


def open_positions(r: Reference) -> pd.Series:
    rows = r.tables["openings"].rename(columns={"manager_id": "person_id"}).assign(day=r.last)
    return count(r.chosen(rows[(rows.opened_on <= r.last) & ~(rows.filled_on <= r.last)]))


def accepted_share(rows: pd.DataFrame) -> pd.Series:
    return share(count(rows[rows.accepted_on.notna()]), count(rows))


def against_plan(r: Reference) -> pd.Series:
    plan = r.tables["headcount_plan"]
    plan = r.chosen(plan[plan.month_end == r.last + pd.offsets.MonthEnd(0)])
    return headcount(r).sub(plan.groupby("group").planned.sum(), fill_value=0)


def transfers(r: Reference) -> tuple[int, int]:
    """In and out, by comparing who is in the group on each day with the day before."""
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
    "time_to_fill": time_to_fill,
    "open_positions": open_positions,
    "funnel_conversion": lambda r: accepted_share(r.recruiting("applied_on")),
    "applications": lambda r: count(r.recruiting("applied_on")),
    "application_mix": lambda r: count(r.recruiting("applied_on")),
    "offer_acceptance": lambda r: accepted_share(
        r.recruiting("offered_on").dropna(subset=["accepted_on", "declined_on"], how="all")
    ),
    "headcount_vs_plan": against_plan,
    "headcount_bridge": net_change,
}
