"""What all tables share."""

from datetime import UTC, datetime

from sqlalchemy import Column, MetaData, Text

metadata = MetaData()


def visitor_column() -> Column[str]:
    """On the demo, whose private copy a row belongs to; empty in a company's workspace."""
    return Column("visitor", Text, nullable=False, server_default="")


def now() -> datetime:
    """Times are stored in UTC without a zone, which both engines return unchanged."""
    return datetime.now(UTC).replace(tzinfo=None)
