"""Conversations, what people thought of the answers, and the plans that a model made for them."""

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    DateTime,
    Float,
    ForeignKey,
    Index,
    Integer,
    PrimaryKeyConstraint,
    Table,
    Text,
    false,
)

from state.tables.base import metadata, visitor_column

exchanges = Table(
    "exchanges",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("answer_id", Text, nullable=False, unique=True),
    Column("at", DateTime, nullable=False, index=True),
    visitor_column(),
    Column("owner", Text, nullable=False),
    Column("conversation", Text, nullable=False),
    Column("question", Text, nullable=False),
    Column("status", Text, nullable=False),
    Column("elapsed_ms", Float, nullable=False),
    Column("answer", JSON, nullable=False),
    Column("memory", JSON, nullable=False),  # the planner's slots, for follow-ups
    Index("ix_exchanges_thread", "visitor", "owner", "conversation"),
)

feedback = Table(
    "feedback",
    metadata,
    Column("answer_id", Text, ForeignKey("exchanges.answer_id", ondelete="CASCADE"), primary_key=True),
    Column("at", DateTime, nullable=False),
    Column("rating", Text, nullable=False),  # up, down or report
    Column("note", Text),
    Column("for_hr", Boolean, nullable=False, server_default=false()),  # the form said that HR would read it too
)

plans = Table(
    "plans",
    metadata,
    visitor_column(),
    Column("key", Text, nullable=False),  # the hash of a question's shape
    Column("at", DateTime, nullable=False),
    Column("calls", Text, nullable=False),  # JSON, with blanks for people and dates
    Column("schema", Text, nullable=False),  # the hash of what the calls depend on
    PrimaryKeyConstraint("visitor", "key"),
)
