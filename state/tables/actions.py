"""Writes that wait for a person, and the tickets that they made."""

from sqlalchemy import JSON, Column, DateTime, Integer, Table, Text

from state.tables.base import metadata, visitor_column

pending_actions = Table(
    "pending_actions",
    metadata,
    Column("id", Text, primary_key=True),
    visitor_column(),
    Column("caller", Text, nullable=False),
    Column("kind", Text, nullable=False),
    Column("arguments", JSON, nullable=False),
    Column("preview", Text, nullable=False),
    Column("expires_at", DateTime, nullable=False, index=True),
    Column("status", Text, nullable=False),  # waiting, done or dismissed
    Column("result", JSON),  # what the first confirmation was told, for any later one
)

tickets = Table(
    "tickets",
    metadata,
    Column("id", Integer, primary_key=True),
    visitor_column(),
    Column("opened_at", DateTime, nullable=False),
    Column("opened_by", Text, nullable=False, index=True),
    Column("opened_by_name", Text, nullable=False),
    Column("department", Text),
    Column("subject", Text, nullable=False),
    Column("details", Text, nullable=False),
    Column("status", Text, nullable=False),  # open, in_progress or closed
    Column("reply", Text),
    Column("updated_at", DateTime),
    Column("updated_by", Text),
)
