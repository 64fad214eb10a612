"""The facts of a request. They are kept with the answer, so that a follow-up need give only what changes."""

from datetime import date, timedelta
from typing import Any

from dateutil.relativedelta import relativedelta
from pydantic import BaseModel, Field, ValidationError

from core.text.dates.periods import step_beside


class Days(BaseModel):
    first: date
    last: date
    shape: str
    ends_on_return: bool = False
    numbered: bool = False
    in_passing: bool = Field(default=False, exclude=True)  # named outside the question itself
    stands_alone: bool = Field(default=False, exclude=True)  # as in "just the 16th"
    is_a_start: bool = False  # as in "from 5 October"
    leaves_open: str | None = Field(default=None, exclude=True)  # "month" for "the 19th", "week" for "the Friday"
    week_of_day: int | None = Field(default=None, exclude=True)

    def moved(self, step: timedelta | relativedelta) -> "Days":
        return self.model_copy(update={"first": self.first + step, "last": self.last + step})

    def beside(self, earlier: "Days") -> "Days":
        """Takes the month or week that it leaves open from the days that were spoken of before."""
        if self.leaves_open is None:
            return self
        # After "28 October to 6 November", "the 4th" is in November.
        is_late = self.leaves_open == "month" and self.first.day < earlier.first.day - 7
        anchor = earlier.last if is_late else earlier.first
        return self.moved(step_beside(self.first, anchor, self.leaves_open, self.week_of_day))


class Claim(BaseModel):
    category: str | None = None
    amount: float | None = None
    currency: str | None = None
    each: bool | None = None


class Slots(Claim):
    intent: str | None = None
    question: str = ""  # the last one that could stand alone
    awaiting: bool = False  # the answer asked for something
    people: list[str] = []
    periods: list[Days] = []
    in_pairs: bool = False  # each person has days of their own
    length: tuple[float, str] | None = None
    half_day: bool | None = None
    floating: bool | None = None
    country: str | None = None
    other_countries: list[str] = []
    abroad: bool | None = None
    arrangement: str | None = None
    detail: str | None = None
    benefits: list[str] = []
    has_receipt: bool | None = None
    other_claims: list[Claim] = []

    # These hold for one message only.
    shift: int = Field(default=0, exclude=True)  # days by which the last request moves
    new_end: Days | None = Field(default=None, exclude=True)
    unclear_days: bool = Field(default=False, exclude=True)

    @property
    def countries(self) -> list[str]:
        return [self.country, *self.other_countries] if self.country else []

    @classmethod
    def remembered(cls, memory: dict[str, Any]) -> "Slots":
        try:
            return cls.model_validate(memory)
        except ValidationError:  # another planner's slots, or another release's
            return cls(intent=memory.get("intent"))

    def to_memory(self) -> dict[str, Any]:
        return self.model_dump(mode="json", exclude_defaults=True)

    def amended_by(self, said: "Slots") -> "Slots":
        changes = {name: getattr(said, name) for name in said.model_dump(exclude_defaults=True)}
        changes |= self._days_amended_by(said) | {"unclear_days": said.unclear_days}
        if said.countries:
            changes |= {"abroad": None, "other_countries": said.other_countries}
        elif said.abroad is not None:
            changes |= {"country": None, "other_countries": []}
        if said.amount is not None:
            changes["other_claims"] = said.other_claims
            changes["each"] = self.each if said.each is None else said.each
        return self.model_copy(update=changes)

    def _days_amended_by(self, said: "Slots") -> dict[str, Any]:
        earlier = self.periods[0] if self.periods else None
        if earlier and said.shift:
            return {"periods": [period.moved(timedelta(said.shift)) for period in self.periods], "length": self.length}
        if earlier and earlier.shape != "month" and (end := said.new_end or self._awaited_end(said)):
            end = end.beside(earlier)
            return {
                "periods": [end.model_copy(update={"first": earlier.first, "shape": "range", "is_a_start": False})],
                "length": None,
            }
        if said.periods:
            periods = [period.beside(earlier) if earlier else period for period in said.periods]
            one_day = [period.shape for period in periods] == ["day"] and not periods[0].stands_alone
            only_a_start = one_day and (self.awaiting or self.length or periods[0].is_a_start)
            return {"periods": periods, "length": said.length or (self._length() if only_a_start else None)}
        if said.length:  # "what if only two weeks?" keeps the first day
            dated = [period for period in self.periods[:1] if period.shape != "month"]
            return {"periods": [Days(first=period.first, last=period.first, shape="day") for period in dated]}
        return {}

    def _awaited_end(self, said: "Slots") -> Days | None:
        lacks_its_end = self.awaiting and self.periods[0].is_a_start and not self.length
        return said.periods[0] if lacks_its_end and [period.shape for period in said.periods] == ["day"] else None

    def _length(self) -> tuple[float, str] | None:
        if self.length or not self.periods or self.periods[0].shape == "month":
            return self.length
        first, last = self.periods[0].first, self.periods[0].last
        days = [first + timedelta(n) for n in range(min((last - first).days + 1, 366))]
        return sum(self.intent == "work_abroad" or day.weekday() < 5 for day in days), "day"
