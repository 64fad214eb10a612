"""What each caller has been shown, kept in the state database so that it outlives a restart and an import."""

import threading
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from datetime import timedelta
from functools import lru_cache

from sqlalchemy import ColumnElement, Connection, and_, delete, insert, or_, select, update

from mcp_server.analytics.compiler import Population
from mcp_server.analytics.groups import caller_bounds
from mcp_server.analytics.periods import ReportPeriod
from mcp_server.analytics.privacy.contributors import PRIVATE, Members
from mcp_server.analytics.privacy.seen_figures import Seen, Shown, Wanted
from mcp_server.call import Call
from mcp_server.early_exits import Refusal
from state.database import State
from state.tables.base import now
from state.tables.figures import shown_figures

MOST_FIGURES = 2000  # for one caller and topic
KEPT_FOR = timedelta(days=365)  # from the last time that it was shown
_KEPT_ON_THE_DEMO = timedelta(days=2)
_FORMAT = 1
_ROW = shown_figures.c


@dataclass
class _Worked:
    """What a caller can deduce from their stored figures. It is updated from the database before each use."""

    seen: Seen = field(default_factory=Seen)
    lock: threading.Lock = field(default_factory=threading.Lock)


@lru_cache(8)
def _worked(_state: State, _visitor: str, _caller: str, _topic: str) -> _Worked:
    return _Worked()


@dataclass(frozen=True)
class ShownFigures:
    call: Call
    remembers: bool = True  # False for figures that are only tried out, and never leave the server

    def admit(self, figures: Sequence[Wanted]) -> list[int | None]:
        """For each figure, in order of precedence, the position of its rounding step; None to withhold it."""
        topic = next((part.fact.topic for figure in figures for part in figure.parts), None)
        if topic is None:
            return [None] * len(figures)
        headline = self._headline(topic)
        worked = _worked(self.call.company.state, self.call.visitor, self.call.caller.key, topic)
        with worked.lock:
            while True:  # again if another process showed this caller something meanwhile
                known = self._catch_up(worked, topic)
                seen, before = worked.seen, worked.seen.mark()
                seen.admit(headline, MOST_FIGURES)
                rungs = [seen.admit(figure, MOST_FIGURES) for figure in figures]
                if len(known) >= MOST_FIGURES - 1 and all(rung is None for rung in rungs):
                    raise Refusal(
                        f"You have been shown {MOST_FIGURES:,} different figures on {topic} within a year, which is as "
                        "many as I can check a new one against. Those that you have seen are still available."
                    )
                shown = [figure for figure, rung in zip(figures, rungs, strict=True) if rung is not None]
                if self.remembers and self._store(topic, known, seen.shown[len(known) :], shown):
                    return rungs
                seen.go_back(before)
                if not self.remembers:
                    return rungs

    def _headline(self, topic: str) -> Wanted:
        """The topic's latest figure for the caller's whole scope.

        No earlier question should cost a caller the figure that they are likeliest to need, or know already.
        """
        fact, warehouse = PRIVATE.topics[topic].headline, self.call.company.warehouse()
        if fact is None:
            return Wanted()
        everyone = Population(bounds=caller_bounds(self.call, "protected_aggregate"))
        latest = ReportPeriod(warehouse.data_date, warehouse.data_date)
        return Wanted(list(warehouse.derived(Members).behind(fact, everyone, (latest,), ()).values()))

    def _mine(self, topic: str) -> ColumnElement[bool]:
        return and_(
            _ROW.visitor == self.call.visitor, _ROW.caller == self.call.caller.key, _ROW.topic == topic, ~_expired()
        )

    def _listed(self, connection: Connection, topic: str) -> list[tuple[int, str, float, float | None]]:
        listing = select(_ROW.id, _ROW.fingerprint, _ROW.blur, _ROW.median).where(self._mine(topic)).order_by(_ROW.id)
        return [(row.id, row.fingerprint, row.blur, row.median) for row in connection.execute(listing)]

    def _catch_up(self, worked: _Worked, topic: str) -> list[int]:
        with self.call.company.state.read() as connection:
            rows = self._listed(connection, topic)
            held = [(each.fingerprint, each.blur, each.median) for each in worked.seen.shown]
            if held != [row[1:] for row in rows[: len(held)]]:
                worked.seen, held = Seen(), []
            missing = select(shown_figures).where(_ROW.id.in_([row[0] for row in rows[len(held) :]])).order_by(_ROW.id)
            found = connection.execute(missing).all() if rows[len(held) :] else []
        for row in found:
            if row.format > _FORMAT:
                raise Refusal("A newer release has recorded what you were shown, so I can't check this figure.")
            worked.seen.add(Shown(row.fingerprint, bytes(row.terms), row.blur, row.median))
        return [row[0] for row in rows]

    def _store(self, topic: str, known: list[int], new: Sequence[Shown], shown: Sequence[Wanted]) -> bool:
        """Save the figures before any is shown. Returns False, saving nothing, if the caller's rows have changed."""
        fingerprints = {part.fingerprint for figure in shown for part in figure.parts if part.terms}
        again = and_(self._mine(topic), _ROW.fingerprint.in_(fingerprints), _ROW.shown_at < now() - timedelta(days=1))
        if not new:
            with self.call.company.state.read() as connection:
                if connection.execute(select(_ROW.id).where(again).limit(1)).first() is None:
                    return True
        with self.call.company.state.transaction(f"figures of {self.call.caller.key}") as connection:
            if [row[0] for row in self._listed(connection, topic)] != known:
                return False
            connection.execute(update(shown_figures).where(again).values(shown_at=now()))
            if new:
                whose = {
                    "visitor": self.call.visitor,
                    "caller": self.call.caller.key,
                    "topic": topic,
                    "format": _FORMAT,
                }
                connection.execute(insert(shown_figures), [asdict(each) | whose | {"shown_at": now()} for each in new])
            connection.execute(delete(shown_figures).where(_expired()))
        return True


def _expired() -> ColumnElement[bool]:
    return or_(_ROW.shown_at < now() - KEPT_FOR, and_(_ROW.visitor != "", _ROW.shown_at < now() - _KEPT_ON_THE_DEMO))
