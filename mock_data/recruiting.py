"""The opening and the applications behind each hire."""

from datetime import date, timedelta
from itertools import count
from random import Random
from typing import Any

from mock_data.events import EventKind, EventLog
from mock_data.facts import COMPANY, DATA_DATE, planted
from mock_data.roster import pick

STAGES = ("applied_on", "screened_on", "interviewed_on", "offered_on")
USUALLY_DECLINED = 0.14
CANCELLED_BESIDE_A_FILL = 0.06


class Recruiting:
    def __init__(self, random: Random, log: EventLog) -> None:
        self._random, self._log = random, log
        self._openings, self._applications = count(1), count(1)
        self._cancelling = Random(COMPANY["seed"])  # separate, so that its draws change nothing else
        self._sources: dict[str, float] = COMPANY["application_sources"]
        self._sources_of_hires = {
            source: share * planted("referrals_convert", source).get("times_as_likely", 1)
            for source, share in self._sources.items()
        }

    def fill(self, post: dict[str, Any], starts: date) -> None:
        """Record an opening and its applications, working back from the start date and omitting future events."""
        random = self._random
        filled = starts - timedelta(days=random.randint(10, 31))
        days_open = round(random.triangular(18, 80, 34)) + planted("slow_hiring", post["office"]).get("extra_days", 0)
        opened = filled - timedelta(days=days_open)
        if opened > DATA_DATE:
            return
        opening = f"R-{next(self._openings):05}"
        self._log.record(opened, EventKind.OPENING_POSTED, opening, **post, filled_on=_if_past(filled))
        if self._cancelling.random() < CANCELLED_BESIDE_A_FILL and filled <= DATA_DATE:
            self._log.record(opened, EventKind.OPENING_POSTED, f"{opening}-B", **post, cancelled_on=filled)
        self._apply(opening, opened, filled, len(STAGES), self._sources_of_hires, accepted_on=filled)
        declined = planted("declined_offers", post["department"], filled.year).get("declined", USUALLY_DECLINED)
        while random.random() < declined:
            answered = filled - timedelta(days=random.randint(3, 9))
            self._apply(opening, opened, answered, len(STAGES), self._sources, declined_on=answered)
        for _ in range(random.randint(6, 18)):
            reached = random.choices((1, 2, 3), (60, 25, 15))[0]
            self._apply(opening, opened, filled, reached, self._sources)

    def _apply(
        self, opening: str, opened: date, closed: date, reached: int, sources: dict[str, float], **answer: date
    ) -> None:
        span = (closed - opened).days
        offsets = sorted(self._random.sample(range(span), len(STAGES) - 1))
        days = [opened + timedelta(days=offset) for offset in offsets]
        days.append(max(days[-1], closed - timedelta(days=self._random.randint(1, 5))))
        if days[0] > DATA_DATE:
            return
        stages = {**dict(zip(STAGES[:reached], days, strict=False)), **answer}
        self._log.record(
            days[0],
            EventKind.APPLIED,
            f"A-{next(self._applications):06}",
            opening_id=opening,
            source=pick(self._random, sources),
            **{stage: _if_past(day) for stage, day in stages.items()},
        )


def _if_past(day: date) -> date | None:
    return day if day <= DATA_DATE else None
