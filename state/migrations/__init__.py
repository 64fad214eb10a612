"""The one migration history."""

from pathlib import Path

from sqlalchemy import Column, Connection, MetaData, PrimaryKeyConstraint, String, Table, inspect

from core.errors import UserError
from state.tables import metadata

_FOLDER = Path(__file__).parent
_VERSION = Table(  # as Alembic makes it
    "alembic_version",
    MetaData(),
    Column("version_num", String(32), nullable=False),
    PrimaryKeyConstraint("version_num", name="alembic_version_pkc"),
)


def revisions() -> list[str]:
    """Oldest first. A migration's file is named for its revision, such as 0002_add_notes.py."""
    return sorted(path.name[:4] for path in (_FOLDER / "versions").glob("[0-9]*.py"))


def migrate(connection: Connection) -> None:
    """Bring the database up to date, inside the caller's transaction."""
    known = revisions()
    if not inspect(connection).has_table(_VERSION.name):
        # A new database gets today's tables at once. Alembic's import would stay in the server, at about 9 MB.
        metadata.create_all(connection, checkfirst=False)
        _VERSION.create(connection)
        connection.execute(_VERSION.insert(), {"version_num": known[-1]})
        return
    stored = connection.scalar(_VERSION.select())
    if stored == known[-1]:
        return  # the usual case, which is spared Alembic's import
    if stored is not None and stored not in known:
        raise UserError(f"The state database has format {stored}, from a newer release of HR Desk. Upgrade this one.")
    run_migrations(connection)


def run_migrations(connection: Connection) -> None:
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(_FOLDER).replace("%", "%%"))
    command.upgrade(config, "head")
