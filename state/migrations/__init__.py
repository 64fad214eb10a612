"""The one migration history."""

from pathlib import Path

from sqlalchemy import Connection, inspect

from core.errors import UserError

_FOLDER = Path(__file__).parent


def revisions() -> list[str]:
    """Oldest first. A migration's file is named for its revision, such as 0002_add_notes.py."""
    return sorted(path.name[:4] for path in (_FOLDER / "versions").glob("[0-9]*.py"))


def migrate(connection: Connection) -> None:
    """Bring the database up to date, inside the caller's transaction."""
    stored = None
    if inspect(connection).has_table("alembic_version"):
        stored = connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar()
    known = revisions()
    if stored == known[-1]:
        return  # the usual case, which is spared Alembic's import
    if stored is not None and stored not in known:
        raise UserError(f"The state database has format {stored}, from a newer release of HR Desk. Upgrade this one.")

    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(_FOLDER).replace("%", "%%"))
    command.upgrade(config, "head")
