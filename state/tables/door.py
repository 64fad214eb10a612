"""The server's record of who may do what, and of who did."""

from sqlalchemy import JSON, Column, Date, DateTime, Float, Integer, Table, Text

from state.tables.base import metadata, visitor_column

audit = Table(
    "audit",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("at", DateTime, nullable=False, index=True),
    visitor_column(),
    Column("caller", Text, nullable=False),
    Column("tool", Text, nullable=False),
    Column("arguments", JSON, nullable=False),
    Column("subject", Text),  # the person whose record was asked for
    Column("status", Text, nullable=False),
    Column("reason", Text),  # of a refusal or an error
    Column("elapsed_ms", Float, nullable=False),
)

grants = Table(
    "grants",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("holder", Text, nullable=False, index=True),  # an employee id, or "user:NAME"
    Column("role", Text, nullable=False),
    Column("department", Text),  # empty for the whole company
    Column("valid_from", Date),
    Column("valid_to", Date),
)
