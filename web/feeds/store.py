"""Making, finding and revoking feeds. A feed holds no rights: it only names its owner."""

import secrets
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import ColumnElement, and_, delete, func, select

from core.errors import UserError
from core.identity import ACCOUNT_PREFIX, Identity
from state.accounts.hashing import digest
from state.database import State
from state.tables.accounts import accounts
from state.tables.base import now
from state.tables.feeds import calendar_feeds as feeds

MOST_FEEDS = 10  # for one owner


@dataclass(frozen=True)
class Feed:
    id: str  # not secret
    owner: Identity
    group: str
    label: str
    created_at: datetime


def add_feed(state: State, owner: Identity, group: str, label: str) -> str:
    """Create a calendar feed and return its secret, which cannot be read again."""
    secret = secrets.token_urlsafe(32)
    with state.transaction("feeds") as connection:
        held = connection.execute(select(func.count()).select_from(feeds).where(_of(owner))).scalar_one()
        if held >= MOST_FEEDS:
            raise UserError(f"You have {MOST_FEEDS} calendar links, which is the limit. Revoke one first.")
        connection.execute(
            feeds.insert().values(
                id=secrets.token_hex(6),
                secret_hash=digest(secret),
                visitor=owner.visitor,
                owner=owner.who,
                account=owner.who.removeprefix(ACCOUNT_PREFIX) if owner.who.startswith(ACCOUNT_PREFIX) else None,
                group_key=group,
                label=label,
                created_at=now(),
            )
        )
    return secret


def find_feed(state: State, secret: str) -> Feed | None:
    return next(iter(_feeds(state, feeds.c.secret_hash == digest(secret))), None)


def list_feeds(state: State, owner: Identity) -> list[Feed]:
    return _feeds(state, _of(owner))


def revoke_feed(state: State, owner: Identity, feed_id: str) -> None:
    with state.transaction("feeds") as connection:
        connection.execute(delete(feeds).where(_of(owner), feeds.c.id == feed_id))


def _of(owner: Identity) -> ColumnElement[bool]:
    return and_(feeds.c.visitor == owner.visitor, feeds.c.owner == owner.who)


def _feeds(state: State, condition: ColumnElement[bool]) -> list[Feed]:
    """The matching feeds. Each owner's employee comes from their account as it is now, not as it was at creation."""
    query = select(feeds, accounts.c.employee).select_from(feeds.outerjoin(accounts)).where(condition)
    with state.read() as connection:
        return [
            Feed(
                row.id,
                Identity(who=row.owner, employee=row.employee, visitor=row.visitor),
                row.group_key,
                row.label,
                row.created_at,
            )
            for row in connection.execute(query.order_by(feeds.c.created_at))
        ]
