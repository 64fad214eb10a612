"""Opening the state database, on SQLite or PostgreSQL, and its transactions."""

import sqlite3
import time
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import cache
from pathlib import Path
from typing import Any, Literal

from sqlalchemy import URL, Connection, Engine, Insert, Table, create_engine, event, func, make_url, select
from sqlalchemy.exc import ArgumentError, DatabaseError, DBAPIError

from core import disk
from core.errors import UserError
from state import faults
from state.faults import StateUnavailableError
from state.migrations import migrate
from state.tables.base import now
from state.tables.door import audit

__all__ = ["State", "StateUnavailableError", "postgres_engine"]


class State:
    def __init__(self, location: str | Path) -> None:
        self.engine = _sqlite_engine(location) if isinstance(location, Path) else postgres_engine(location)
        self._embedded = isinstance(location, Path)
        self._file = location if isinstance(location, Path) else None
        self.was_found_damaged = False
        try:
            with self.transaction("migrations") as connection:
                migrate(connection)
        except DatabaseError as error:
            cause = str(error.orig).splitlines()[0]
            advice = "It may be damaged. Restore a backup." if self._embedded else "Check the database user's rights."
            raise UserError(f"The state database cannot be opened ({cause}). {advice}") from error

    @contextmanager
    def read(self) -> Iterator[Connection]:
        try:
            with self.engine.connect() as connection:
                yield connection
        except DBAPIError as error:
            if (fault := faults.explained(error, self._file)) is None:
                raise
            self.was_found_damaged |= self._embedded and str(fault) == faults.DAMAGED
            raise fault from error

    @contextmanager
    def transaction(self, lock: str) -> Iterator[Connection]:
        """A write that is on disk when the block ends. Blocks that name the same lock run one at a time."""
        with self.read() as connection:
            if self._embedded:
                _set_synchronous(connection, "FULL")
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            else:
                connection.execute(select(func.pg_advisory_xact_lock(zlib.crc32(lock.encode()))))
            yield connection
            connection.commit()

    def append(self, table: Table, **values: Any) -> None:
        """Add a row to a log. It outlives a killed process, but does not wait for the disk."""
        with self.read() as connection:
            if self._embedded:
                _set_synchronous(connection, "NORMAL")
            connection.execute(_insert_into(table), values)
            connection.commit()

    def check_writable(self) -> None:
        """Add an audit row and delete it again. A read would pass on a full disk."""
        with self.transaction("health") as connection:
            probe = audit.insert().values(at=now(), caller="", tool="", arguments={}, status="", elapsed_ms=0)
            connection.execute(audit.delete().where(audit.c.id == connection.scalar(probe.returning(audit.c.id))))
        if self._file and (fault := disk.write_fault(self._file.parent)):  # its log may have had room to spare
            raise faults.StorageFaultError(fault)
        if self.was_found_damaged:
            raise faults.StorageFaultError(faults.DAMAGED)

    def check_whole(self) -> None:
        """Read every page of a SQLite file."""
        with self.read() as connection:
            if self._embedded and connection.exec_driver_sql("PRAGMA quick_check").scalar() != "ok":
                raise faults.StorageFaultError(faults.DAMAGED)

    def close(self) -> None:
        self.engine.dispose()


def _set_synchronous(connection: Connection, level: Literal["FULL", "NORMAL"]) -> None:
    if connection.info.get("synchronous") != level:  # `info` lasts as long as the SQLite connection does
        connection.exec_driver_sql(f"PRAGMA synchronous={level}")
        connection.info["synchronous"] = level


@cache
def _insert_into(table: Table) -> Insert:
    """SQLAlchemy takes longer to build and recognise a statement than SQLite takes to run it."""
    return table.insert()


def _create_unless_emptied(path: Path) -> None:
    """SQLite takes an empty file for a new database. The lock keeps others from seeing a new file still empty."""
    from filelock import FileLock

    try:
        with FileLock(f"{path}.lock"):
            if not path.exists():
                disk.require_writable(path.parent)  # or an empty file would stay, and be taken for a loss
                with closing(sqlite3.connect(path)) as connection:
                    connection.execute("PRAGMA journal_mode=WAL")
            elif not path.stat().st_size:
                raise UserError(
                    f"{path} is empty: the accounts, requests and audit log that it held are gone. "
                    "Restore a backup, or delete the file to start without them."
                )
    except (OSError, sqlite3.Error) as error:
        raise StateUnavailableError(disk.write_fault(path.parent) or f"{path} cannot be created: {error}.") from error


def _sqlite_engine(path: Path) -> Engine:
    if not (path.exists() and path.stat().st_size):
        _create_unless_emptied(path)
    engine = create_engine(URL.create("sqlite", database=str(path)), connect_args={"timeout": 30}, max_overflow=60)

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _record: object) -> None:
        connection.isolation_level = None  # transactions are begun by hand, so that they take the write lock first
        _use_a_write_ahead_log(connection)
        connection.execute("PRAGMA foreign_keys=ON")

    return engine


def _use_a_write_ahead_log(connection: sqlite3.Connection) -> None:
    """SQLite does not wait for this lock, and the app and its child both open a new file at the same moment."""
    for _ in range(100):
        try:
            connection.execute("PRAGMA journal_mode=WAL")
            return
        except sqlite3.OperationalError as error:
            if faults.primary_code(error) not in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
                raise
        time.sleep(0.02)
    connection.execute("PRAGMA journal_mode=WAL")


def postgres_engine(location: str) -> Engine:
    try:
        url = make_url(location)
    except ArgumentError as error:
        raise UserError("HRDESK_DATABASE_URL must look like postgresql://user:password@host/database.") from error
    if not url.drivername.startswith("postgres"):
        raise UserError("HRDESK_DATABASE_URL must name a PostgreSQL database.")
    url = url.set(drivername="postgresql+psycopg")
    # A prepared statement stays on one connection, which a pooler swaps; and a plan for one period is slow for another.
    return create_engine(url, pool_pre_ping=True, connect_args={"prepare_threshold": None, "connect_timeout": 3})
