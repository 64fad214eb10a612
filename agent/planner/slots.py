"""The facts of a request. They are kept with the answer, so that a follow-up need give only what changes."""

import re
from datetime import date
from typing import Any

from pydantic import BaseModel, ValidationError

from agent.planner.dates import Period
from agent.planner.question import Question

_IS_HISTORY = re.compile(
    r"\b(?:started|joined|hired|been here|already (?:took|had|worked)[^.,?]*)(?: here)?(?: back)? "
    r"(?:in|on|since|last)? ?(?:the )?$"
)
_PROFILE_DETAILS = ("visa", "improvement_plan", "start_date")
_EXPENSE_CUES = ("hotel", "meals", "other_expense")


class Days(BaseModel):
    first: date
    last: date
    shape: str
    ends_on_return: bool = False
    numbered: bool = False


class Slots(BaseModel):
    intent: str | None = None
    question: str = ""  # the last one that could stand alone
    awaiting: bool = False  # the answer asked for something
    people: list[str] = []
    periods: list[Days] = []
    length: tuple[float, str] | None = None
    half_day: bool | None = None
    country: str | None = None
    abroad: bool | None = None
    arrangement: str | None = None
    detail: str | None = None
    benefits: list[str] = []
    category: str | None = None
    amount: float | None = None
    currency: str | None = None
    each: bool | None = None
    has_receipt: bool | None = None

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
        only_a_start = [period.shape for period in said.periods] == ["day"]
        if said.periods and not said.length and not (only_a_start and self.awaiting):
            changes["length"] = None
        if said.length and not said.periods:  # "what if only two weeks?" keeps the first day
            changes["periods"] = [
                Days(first=p.first, last=p.first, shape="day") for p in self.periods[:1] if p.shape != "month"
            ]
        if said.country:
            changes["abroad"] = None
        elif said.abroad is not None:
            changes["country"] = None
        return self.model_copy(update=changes)


def _days(question: Question, period: Period) -> Days:
    numbered = any(character.isdigit() for character in question.text[period.start : period.end])
    facts = {"shape": period.shape, "ends_on_return": period.ends_on_return, "numbered": numbered}
    return Days.model_validate({"first": period.first, "last": period.last} | facts)


def read_slots(question: Question) -> Slots:
    cues, money = question.cues, question.money[:1]
    periods = [
        p for p in question.periods(looking_back=bool(money)) if not _IS_HISTORY.search(question.plain[: p.start])
    ]
    exact = [period for period in periods if period.shape != "month"] or periods
    ranges = [period for period in exact if period.shape == "range"]
    # A week that is spelt out in days, or a day inside a range, says nothing new.
    kept = [p for p in exact if not any(r is not p and r.first <= p.last and p.first <= r.last for r in ranges)]
    kinds = [link for cue in _EXPENSE_CUES for link in question.links.of("cue") if link.value == cue]
    kinds.sort(key=lambda link: link.text.lower().startswith(("night", "stayed")))  # "dinner last night" is a meal
    countries = [link.value for link in question.links.of("country")]
    return Slots(
        people=[link.value for link in question.people],
        periods=[_days(question, period) for period in kept or ranges[:1]],
        length=next(((length.count, length.unit) for length in question.lengths), None),
        half_day="half_day" in cues or None,
        country=next((code for code in countries if code != "US"), next(iter(countries), None)),
        abroad=True if "abroad" in cues else False if "at_home" in cues else None,
        arrangement="remote" if "fully_remote" in cues else "hybrid" if "hybrid" in cues else None,
        detail=next((cue for cue in _PROFILE_DETAILS if cue in cues), None),
        benefits=list(dict.fromkeys(link.value for link in question.links.of("benefit"))),
        category=next((link.text.lower() if link.value == "other_expense" else link.value for link in kinds), None),
        amount=money[0].amount if money else None,
        currency=money[0].currency if money else None,
        each=(money[0].each or ("each" in cues and "in_all" not in cues)) if money else None,
        has_receipt=False if "no_receipt" in cues else True if "receipt" in cues else None,
    )
