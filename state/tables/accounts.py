"""Accounts, their sign-ins and API tokens. Of every secret, only a hash is stored."""

from sqlalchemy import JSON, Column, DateTime, ForeignKey, Integer, Table, Text

from state.tables.base import metadata

accounts = Table(
    "accounts",
    metadata,
    Column("name", Text, primary_key=True),
    Column("employee", Text),  # an id or e-mail address in the HR export
    Column("password_hash", Text),  # of a local account
    Column("subject", Text, unique=True),  # of an identity provider's account: its issuer and `sub`
    Column("created_at", DateTime, nullable=False),
)

sessions = Table(
    "sessions",
    metadata,
    Column("secret_hash", Text, primary_key=True),
    Column("account", Text, ForeignKey("accounts.name", ondelete="CASCADE"), nullable=False, index=True),
    Column("roles", JSON, nullable=False),  # as the identity provider asserted them at sign-in
    Column("expires_at", DateTime, nullable=False, index=True),
)

tokens = Table(
    "tokens",
    metadata,
    Column("id", Text, primary_key=True),
    Column("secret_hash", Text, nullable=False, unique=True),
    Column("account", Text, ForeignKey("accounts.name", ondelete="CASCADE"), index=True),  # empty: a service token
    Column("label", Text, nullable=False),
    Column("created_at", DateTime, nullable=False),
    Column("expires_at", DateTime),
)

password_attempts = Table(
    "password_attempts",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("at", DateTime, nullable=False, index=True),
    Column("name_hash", Text, nullable=False),  # people do type their password into the name's box
    Column("address", Text, nullable=False),
)
