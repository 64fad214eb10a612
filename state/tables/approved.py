"""The answers that HR has approved."""

from sqlalchemy import JSON, Boolean, Column, Date, PrimaryKeyConstraint, Table, Text

from state.tables.base import metadata, visitor_column

approved_answers = Table(
    "approved_answers",
    metadata,
    visitor_column(),
    Column("id", Text, nullable=False),
    Column("question", Text, nullable=False),
    Column("wordings", JSON, nullable=False),  # other ways to ask it
    Column("answer", Text),  # HR's own words
    Column("clause_id", Text),
    Column("clause_text", Text),  # as it read when the answer was approved
    Column("approved_by", Text, nullable=False),
    Column("approved_by_name", Text, nullable=False),
    Column("approved_on", Date, nullable=False),
    Column("withdrawn", Boolean, nullable=False),
    PrimaryKeyConstraint("visitor", "id"),
)
