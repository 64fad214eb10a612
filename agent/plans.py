"""Where the plan cache is kept."""

import logging
from dataclasses import dataclass

from sqlalchemy import delete, select

from core.errors import UserError
from state.database import State
from state.tables.base import now
from state.tables.chat import plans

CACHE = "plan_cache"  # its steps' name in a trace
MOST_PLANS = 2000

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class KeptPlan:
    calls: str
    schema: str


@dataclass(frozen=True)
class Plans:
    state: State
    visitor: str  # on the demo, nobody's plans reach anyone else

    def get(self, key: str) -> KeptPlan | None:
        query = select(plans.c.calls, plans.c.schema).where(plans.c.visitor == self.visitor, plans.c.key == key)
        with self.state.read() as connection:
            row = connection.execute(query).first()
        return KeptPlan(*row) if row else None

    def put(self, key: str, calls: str, schema: str) -> None:
        self._replace(key, KeptPlan(calls, schema))

    def drop(self, key: str) -> None:
        self._replace(key, None)

    def _replace(self, key: str, plan: KeptPlan | None) -> None:
        try:
            with self.state.transaction("plans") as connection:
                connection.execute(delete(plans).where(plans.c.visitor == self.visitor, plans.c.key == key))
                if plan:
                    connection.execute(plans.insert().values(visitor=self.visitor, key=key, at=now(), **vars(plan)))
                    oldest_kept = select(plans.c.at).order_by(plans.c.at.desc()).offset(MOST_PLANS - 1).limit(1)
                    connection.execute(delete(plans).where(plans.c.at < oldest_kept.scalar_subquery()))
        except UserError as error:  # the answer does not depend on it
            log.warning("The plan cache was not changed: %s", error)
