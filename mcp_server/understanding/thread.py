"""The facts of a request, and a conversation's open requests: a follow-up need give only what changes."""

from contextlib import suppress
from datetime import date, timedelta
from functools import cached_property
from itertools import groupby
from typing import Any, Literal

from dateutil.relativedelta import relativedelta
from pydantic import BaseModel, Field, ValidationError

from core.reading import PlannedCall
from core.text.dates.periods import step_beside
from mcp_server.understanding.catalog import intents
from mcp_server.understanding.figures.request import MetricRequest
from mcp_server.understanding.lists.request import ListRequest

MOST_OPEN = 5
_TERMS = {"weekly_hours", "employment_type"}


class Days(BaseModel):
    first: date
    last: date
    shape: str
    ends_on_return: bool = False
    stands_alone: bool = Field(default=False, exclude=True)  # as in "just the 16th"
    is_a_start: bool = False  # as in "from 5 October"
    is_now: bool = Field(default=False, exclude=True)  # "today", and no first day: "take 2 days off today's balance"
    leaves_open: str | None = Field(default=None, exclude=True)  # "month" for "the 19th", "week" for "the Friday"
    week_of_day: int | None = Field(default=None, exclude=True)
    is_a_weekday: bool = Field(default=False, exclude=True)  # and nothing more was said

    def in_an_open_week(self) -> "Days":
        return self.model_copy(update={"leaves_open": "week"}) if self.is_a_weekday else self

    def portion(self, which: str, count: int, unit: str) -> "Days | None":
        """A part of these days, such as "the first week" or "the last two days", or "the whole week" around them."""
        if which == "whole":
            monday = self.first - timedelta(self.first.weekday())
            return self if unit == "day" else Days(first=monday, last=monday + timedelta(4), shape="range")
        days = [self.first + timedelta(n) for n in range(min((self.last - self.first).days + 1, 366))]
        days = [day for day in days if day.weekday() < 5]
        units = [list(run) for _, run in groupby(days, lambda day: day.isocalendar().week if unit == "week" else day)]
        kept = {"first": units[:count], "second": units[1:2], "last": units[-count:]}[which]
        return Days(first=kept[0][0], last=kept[-1][-1], shape="range") if 0 < len(kept) < len(units) else None

    def moved(self, step: timedelta | relativedelta) -> "Days":
        return self.model_copy(update={"first": self.first + step, "last": self.last + step})

    def beside(self, earlier: "Days") -> "Days":
        """These days, with any month or week that they leave open taken from the `earlier` days."""
        if self.leaves_open is None:
            return self
        # After "28 October to 6 November", "the 4th" is in November.
        is_late = self.leaves_open == "month" and self.first.day < earlier.first.day - 7
        anchor = earlier.last if is_late else earlier.first
        return self.moved(step_beside(self.first, anchor, self.leaves_open, self.week_of_day))

    def edited(self, edit: str, days: "Days") -> "Days | None":
        """These days with `days` added or removed at one end.

        None if that would leave a gap, or could be either end.
        """
        weeks = (-1, 0, 1, 2) if days.leaves_open == "week" else (0,)
        meant = [days.beside(self).moved(timedelta(weeks=n)) for n in weeks]
        ends: list[dict[str, date]] = []
        for each in meant:
            if edit == "adds":
                ends += [{"first": each.first}] * (_weekday_after(each.last, 1) == self.first)
                ends += [{"last": each.last}] * (_weekday_after(each.first, -1) == self.last)
            elif self.first < self.last:
                ends += [{"first": _weekday_after(each.last, 1)}] * (each.first == self.first)
                ends += [{"last": _weekday_after(each.first, -1)}] * (each.last == self.last)
        return self.model_copy(update={"shape": "range", **ends[0]}) if len(ends) == 1 else None


def _weekday_after(day: date, step: int) -> date:
    day += timedelta(step)
    return day if day.weekday() < 5 else _weekday_after(day, step)


class MentionedExpense(BaseModel):
    category: str | None = None
    amount: float | None = None
    currency: str | None = None
    each: bool | None = None


class Request(BaseModel):
    intent: str = ""
    question: str = ""  # the last one that could stand alone
    awaiting: bool = False  # the answer asked for something
    people: list[str] = []
    periods: list[Days] = []
    in_pairs: bool = False  # each person has days of their own
    length: tuple[float, str] | None = None
    halves: list[Days] = []
    countries: list[str] = []
    benefits: list[str] = []
    leave: list[str] = []  # the keys of the company's kinds of leave
    claims: list[MentionedExpense] = []
    what_if: dict[str, Any] = {}
    terms: dict[str, str] = {}
    number: int | None = None
    submitted: int | None = None  # the number of the request that confirming it made or changed
    note: str | None = None
    figures: MetricRequest | None = None
    listing: ListRequest | None = None

    # These hold for one message only.
    shift: tuple[int, str] | None = Field(default=None, exclude=True)  # by which the last request moves
    edit: str | None = Field(default=None, exclude=True)  # "adds" or "drops": what it does with its days
    keeps: tuple[str, int, str] | None = Field(default=None, exclude=True)  # a portion of the last request's days
    new_end: Days | None = Field(default=None, exclude=True)
    bare_numbers: list[int] = Field(default=[], exclude=True)
    moves_the_end: bool = Field(default=False, exclude=True)
    unclear_days: bool = Field(default=False, exclude=True)
    typed: dict[str, list[str]] = Field(default={}, exclude=True)  # each fact that the message gave, in its words

    @property
    def in_talk(self) -> int | None:
        """The submitted request that "it" would mean."""
        return self.submitted or (self.number if self.intent == "change_time_off" else None)

    def has(self, fact: str) -> bool:
        return bool(self.terms.get(fact) or getattr(self, fact, None))

    def names_leave_beyond(self, facts_taken: set[str]) -> bool:
        """A kind of leave that the company does not have, or that a tool with these facts cannot take."""
        return self.terms.get("leave_kind") == "other" and not (self.leave and "leave_kind" in facts_taken)

    @property
    def amount(self) -> float | None:
        return next((claim.amount for claim in self.claims if claim.amount is not None), None)

    def amended_by(self, said: "Request") -> "Request":
        said = self.with_its_unit(said)
        changes = {name: getattr(said, name) for name in said.model_dump(exclude_defaults=True)}
        changes |= {"unclear_days": said.unclear_days, "typed": said.typed, "number": said.number}
        terms = {slot: value for slot, value in self.terms.items() if slot != "place" or not said.countries}
        changes |= {"terms": terms | said.terms, "what_if": self._supposed(said), "claims": self._claims(said)}
        if "place" in said.terms and not said.countries:
            changes["countries"] = []
        return self.model_copy(update=changes | self._days_amended_by(said))

    def with_its_unit(self, said: "Request") -> "Request":
        """The 18 of "what about 18?" is whatever the request last had a number for."""
        if said.length and said.length[1] == "hour" and self.what_if.keys() & _TERMS and not self.periods:
            return said.model_copy(update={"what_if": {"weekly_hours": said.length[0]}, "length": None, "typed": {}})
        if not said.bare_numbers or said.typed.keys() - {"aside", "benefits", "people"}:
            return said
        number, months = said.bare_numbers[0], self.what_if.get("months_of_service")
        meant: dict[str, Any] = {"number": number} if self.awaiting else {}
        if self.claims:
            meant = {"claims": [MentionedExpense(amount=number)]}
        elif self.what_if.keys() & _TERMS:
            meant = {"what_if": {"weekly_hours": float(number)}}
        elif months:
            meant = {"what_if": {"months_of_service": number * (1 if months % 12 else 12)}}
        elif self.length and not self.periods:
            meant = {"length": (float(number), self.length[1])}
        elif self.periods and said.bare_numbers[-1] in range(number, 32):
            first, last = (self.periods[0].first + relativedelta(day=n) for n in (number, said.bare_numbers[-1]))
            days = Days(first=first, last=last, shape="range", leaves_open="month")
            meant = {"periods": [days], "new_end": days if said.moves_the_end else None}
        return said.model_copy(update=meant)

    def _supposed(self, said: "Request") -> dict[str, Any]:
        """The earlier what-if facts merged with the new ones.

        New hours replace a type of employment, and the reverse, since the old one may contradict the new.
        """
        rivals = _TERMS if said.what_if.keys() & _TERMS else set()
        return {name: value for name, value in self.what_if.items() if name not in rivals} | said.what_if

    def _claims(self, said: "Request") -> list[MentionedExpense]:
        if len(said.claims) != 1 or not self.claims:
            return said.claims or self.claims
        new, old = said.claims[0], self.claims[0]
        if new.amount is not None and new.category not in (None, old.category):
            return [new]
        return [old.model_copy(update=new.model_dump(exclude_none=True))]

    def _days_amended_by(self, said: "Request") -> dict[str, Any]:
        earlier = self.periods[0] if self.periods else None
        if earlier is None:
            return {}
        if said.keeps and not self.periods[1:] and (kept := earlier.portion(*said.keeps)):
            whole = {"halves": [], "terms": {slot: value for slot, value in self.terms.items() if slot != "portion"}}
            kept = kept.moved(timedelta(weeks=said.shift[0] if said.shift else 0))  # "the whole week after that"
            return {"periods": [kept], "length": None, "unclear_days": False} | (whole if "whole" in said.keeps else {})
        if (
            said.edit
            and said.periods
            and not (self.periods[1:] or self.length)
            and (edited := earlier.edited(said.edit, said.periods[0]))
        ):
            return {"periods": [edited], "length": None, "halves": self.halves, "unclear_days": False}
        if said.shift and not said.unclear_days:
            step = relativedelta(**{f"{said.shift[1]}s": max(min(said.shift[0], 1000), -1000)})  # type: ignore[arg-type]
            if said.moves_the_end and not self.length:
                return {"periods": [earlier.model_copy(update={"last": earlier.last + step})], "length": None}
            periods = [period.beside(earlier) for period in said.periods] or self.periods
            return {"periods": [period.moved(step) for period in periods], "length": self.length}
        if said.halves and earlier.first < earlier.last and said.periods == said.halves:  # "make the Friday a half"
            return {"periods": self.periods, "halves": [half.beside(earlier) for half in said.halves]}
        if earlier.shape != "month" and (end := said.new_end or self._awaited_end(said)):
            end = end.beside(earlier).model_copy(update={"first": earlier.first, "shape": "range", "is_a_start": False})
            return {"periods": [end], "length": None}
        if said.periods:
            return self._other_days(said, earlier)
        if said.length and earlier.shape != "month":  # "what if only two weeks?" keeps the first day
            return {"periods": [Days(first=earlier.first, last=earlier.first, shape="day")]}
        return {}

    def _other_days(self, said: "Request", earlier: Days) -> dict[str, Any]:
        periods, new = [period.beside(earlier) for period in said.periods], said.periods[0]
        if new.shape == "month" != earlier.shape and new.first.day == 1 and not said.length:  # "no, November"
            months = relativedelta(
                years=new.first.year - earlier.first.year, months=new.first.month - earlier.first.month
            )
            return {"periods": [period.moved(months) for period in self.periods], "halves": []}
        days = (earlier.last - earlier.first).days + 1
        if new.shape == "week" and said.length == (days, "day"):  # "the same three days in the week of the 19th"
            step = timedelta((periods[0].first - earlier.first).days + earlier.first.weekday())
            return {"periods": [earlier.moved(step)], "length": None, "halves": []}
        is_near = earlier.first - timedelta(min(days - 1, 2)) <= periods[0].first <= earlier.last
        if new.is_a_start and is_near and not (said.length or self.length):
            return {"periods": [earlier.model_copy(update={"first": periods[0].first})]}  # another start, the same end
        one_day = [period.shape for period in periods] == ["day"] and not new.stands_alone
        only_a_start = one_day and (self.awaiting or self.length or new.is_a_start)
        length = said.length or (self._length() if only_a_start else None)
        return {"periods": periods, "length": length, "halves": [half.beside(earlier) for half in said.halves]}

    def _awaited_end(self, said: "Request") -> Days | None:
        lacks_its_end = self.awaiting and self.periods[0].is_a_start and not self.length
        return said.periods[0] if lacks_its_end and [period.shape for period in said.periods] == ["day"] else None

    def _length(self) -> tuple[float, str] | None:
        if self.length or self.periods[0].shape == "month":
            return self.length
        first, last = self.periods[0].first, self.periods[0].last
        days = [first + timedelta(n) for n in range(min((last - first).days + 1, 366))]
        return sum(bool(self.countries) or day.weekday() < 5 for day in days), "day"


class Thread(BaseModel):
    """It comes from the app, and so is only a claim: every call that it leads to still passes the door."""

    format: Literal[2] = 2
    requests: list[Request] = []  # the latest first, and one of each intent
    question: str = ""  # the last that was not small talk, for a ticket about it
    calls: list[PlannedCall] = []  # of the latest request
    asked_together: list[Request] = []  # those of the last message, if it had several
    named: list[str] = []  # whom the last message named, if only in passing
    before: str = ""  # the question before the last, while a reading of it is on offer
    singled_out: dict[str, str] = Field(default={}, exclude=True)  # by the last answer; the app adds it
    undecided: list[str] = []  # the intents that were offered for that question

    @classmethod
    def remembered(cls, memory: dict[str, Any]) -> "Thread":
        with suppress(ValidationError):
            thread = cls.model_validate(memory if "format" in memory else _from_format_1(memory))
            known = {intent.leaves_open for intent in intents().values()}
            thread.requests = [request for request in thread.requests if request.intent in known][:MOST_OPEN]
            thread.asked_together = [request for request in thread.asked_together if request.intent in known][
                :MOST_OPEN
            ]
            thread.named = thread.named[:1]
            thread.undecided = [name for name in thread.undecided if name in intents()]
            return thread
        return cls()

    @property
    def last(self) -> Request:
        return self.requests[0] if self.requests else self._no_request

    @cached_property
    def _no_request(self) -> Request:
        return Request()

    def latest(self, *intents: str) -> Request | None:
        return next((request for request in self.requests if request.intent in intents), None)

    def follow_pointer(self, means_a_person: bool, means_a_group: bool) -> None:
        """Make the last request about the person or group that its answer singled out."""
        figures = self.last.figures
        if means_a_person and "person" in self.singled_out:
            self.last.people = [self.singled_out["person"]]
        elif means_a_group and figures and figures.group_by in self.singled_out.keys() - {"leader"}:
            figures.filters |= {name: [value] for name, value in self.singled_out.items()}
            figures.group_by = figures.order = figures.limit = None

    def with_request(self, request: Request, question: str) -> "Thread":
        others = [other for other in self.requests if other.intent != request.intent]
        return Thread(requests=[request, *others][:MOST_OPEN], question=question, before=self.question)

    def to_memory(self) -> dict[str, Any]:
        return {"format": self.format, **self.model_dump(mode="json", exclude_defaults=True)}


def _from_format_1(slots: dict[str, Any]) -> dict[str, Any]:
    """Convert a thread stored in format 1, which held only the last request."""
    intent = slots.get("intent")
    if intent == "metric":
        return {"requests": [{"intent": "figures", "figures": slots}]}
    request = slots | {"intent": "book_time_off" if intent == "request_time_off" else intent}
    request |= {"countries": [slots["country"]] if "country" in slots else [], "claims": [slots] * ("amount" in slots)}
    return {"requests": [request] if intent else [], "question": slots.get("question", "")}
