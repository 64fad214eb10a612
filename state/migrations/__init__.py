"""The one migration history."""

from sqlalchemy import Connection

from state.tables import metadata


def migrate(connection: Connection) -> None:
    metadata.create_all(connection)
