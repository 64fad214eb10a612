"""A time-off request has a kind, and may be for the other half of a day that is booked already."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("time_off_requests", sa.Column("kind", sa.Text(), nullable=True))
    op.add_column("time_off_requests", sa.Column("shares_a_day", sa.Boolean(), nullable=True))
