"""Bearer tokens: a person's, for the HTTP API and MCP clients, or the web app's, for a remote MCP server."""

import re
import secrets
from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlalchemy import Connection, bindparam, delete, func, select

from core.errors import UserError
from state.accounts.hashing import digest
from state.accounts.users import Account
from state.database import State
from state.tables.accounts import accounts, tokens
from state.tables.base import now

DEFAULT_DAYS = 90
MOST_DAYS = 3650
MOST_TOKENS = 20  # for one account
LONGEST_LABEL = 80
_LIVE_TOKEN = (
    select(tokens.c.id, accounts, tokens.c.account)
    .select_from(tokens.outerjoin(accounts))
    .where(tokens.c.secret_hash == bindparam("hash"))
    .where(tokens.c.expires_at.is_(None) | (tokens.c.expires_at > bindparam("now")))
)


@dataclass(frozen=True)
class BearerToken:
    id: str  # not secret
    account: str | None  # None for a service token
    label: str
    created_at: datetime
    expires_at: datetime | None

    @property
    def has_expired(self) -> bool:
        return self.expires_at is not None and self.expires_at <= now()


@dataclass(frozen=True)
class Bearer:
    token_id: str
    account: Account | None  # None for a service token


def new_secret() -> str:
    return f"hrdesk_{secrets.token_urlsafe(32)}"  # the prefix lets a secret scanner find a leaked one


class AlreadyIssuedError(UserError):
    """A form was sent twice."""


def new_token_id() -> str:
    return secrets.token_hex(6)


def issue_token(
    state: State, account: Account | None, label: str, days: int | None, token_id: str = ""
) -> tuple[BearerToken, str]:
    """The token and its secret, which cannot be read again. With `days` None it lasts until it is revoked."""
    with state.transaction("accounts") as connection:
        return insert_token(connection, account, label, days, token_id)


def insert_token(
    connection: Connection, account: Account | None, label: str, days: int | None, token_id: str = ""
) -> tuple[BearerToken, str]:
    if token_id and not re.fullmatch("[0-9a-f]{12}", token_id):
        raise UserError("That is not a token's id.")
    if token_id and connection.execute(select(tokens.c.id).where(tokens.c.id == token_id)).first():
        raise AlreadyIssuedError("That token is made already, and is not shown again.")
    if len(label) > LONGEST_LABEL or not label.isprintable():
        raise UserError(f"A token's label is one line of up to {LONGEST_LABEL} characters.")
    if days is not None and not 1 <= days <= MOST_DAYS:
        raise UserError(f"A token lasts from 1 to {MOST_DAYS:,} days.")
    expires_at = None if days is None else now() + timedelta(days=days)
    token, secret = (
        BearerToken(token_id or new_token_id(), account.name if account else None, label, now(), expires_at),
        new_secret(),
    )
    held = select(func.count()).select_from(tokens).where(tokens.c.account == token.account)
    if connection.execute(held).scalar_one() >= MOST_TOKENS:
        raise UserError(f"There are already {MOST_TOKENS} such tokens, which is the limit. Revoke one first.")
    connection.execute(tokens.insert().values(**vars(token), secret_hash=digest(secret)))
    return token, secret


def verify_token(state: State, secret: str) -> Bearer | None:
    with state.read() as connection:
        row = connection.execute(_LIVE_TOKEN, {"hash": digest(secret), "now": now()}).first()
    if row is None or row.account != row.name:  # a token that has lost its account is no service token
        return None
    return Bearer(row.id, Account.from_row(row) if row.account else None)


def list_tokens(state: State, owner: Account | None = None) -> list[BearerToken]:
    query = select(tokens.c.id, tokens.c.account, tokens.c.label, tokens.c.created_at, tokens.c.expires_at)
    if owner:
        query = query.where(tokens.c.account == owner.name)
    with state.read() as connection:
        return [BearerToken(*row) for row in connection.execute(query.order_by(tokens.c.created_at))]


def revoke_token(state: State, token_id: str, owner: Account | None = None) -> None:
    if token_id not in [token.id for token in list_tokens(state, owner)]:
        raise UserError("There is no token with that id.")
    with state.transaction("accounts") as connection:
        connection.execute(delete(tokens).where(tokens.c.id == token_id))
