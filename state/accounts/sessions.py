"""A browser's sign-in, from the password or the provider's word until it ends."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta

from sqlalchemy import bindparam, delete, select

from core.identity import Identity
from state.accounts.hashing import digest
from state.accounts.users import Account
from state.database import State
from state.tables.accounts import accounts, sessions
from state.tables.base import now

LIFETIME = timedelta(hours=12)
_LIVE_SESSION = (
    select(accounts, sessions.c.roles)
    .join_from(sessions, accounts)
    .where(sessions.c.secret_hash == bindparam("hash"), sessions.c.expires_at > bindparam("now"))
)


@dataclass(frozen=True)
class Session:
    account: Account
    roles: tuple[str, ...]

    @property
    def identity(self) -> Identity:
        return self.account.identity(self.roles)


def start_session(state: State, account: Account, roles: Sequence[str] = ()) -> str:
    """Returns the secret for the cookie."""
    secret = secrets.token_urlsafe(32)
    with state.transaction("accounts") as connection:
        connection.execute(delete(sessions).where(sessions.c.expires_at <= now()))
        connection.execute(
            sessions.insert().values(
                secret_hash=digest(secret), account=account.name, roles=list(roles), expires_at=now() + LIFETIME
            )
        )
    return secret


def find_session(state: State, secret: str) -> Session | None:
    with state.read() as connection:
        row = connection.execute(_LIVE_SESSION, {"hash": digest(secret), "now": now()}).first()
    return Session(Account.from_row(row), tuple(row.roles)) if row else None


def end_session(state: State, secret: str) -> None:
    with state.transaction("accounts") as connection:
        connection.execute(delete(sessions).where(sessions.c.secret_hash == digest(secret)))
