from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import inspect

from core.errors import UserError
from state.database import State
from state.migrations import run_migrations
from state.tables import metadata


def layout(connection):
    """All that the database says of its tables, but for the order of their columns."""
    found = inspect(connection)
    kinds = (found.get_columns, found.get_indexes, found.get_foreign_keys, found.get_unique_constraints)
    return connection.exec_driver_sql("SELECT version_num FROM alembic_version").all(), {
        table: [found.get_pk_constraint(table), *(sorted(map(repr, read(table))) for read in kinds)]
        for table in found.get_table_names()
    }


def test_the_migrations_make_exactly_the_tables_of_a_new_database(demo):
    with closing(State(demo.state_location)) as state, state.read() as connection:
        new = layout(connection)
        metadata.drop_all(connection)  # PostgreSQL, which the tests share, rolls this back
        connection.exec_driver_sql("DROP TABLE alembic_version")
        run_migrations(connection)
        assert layout(connection) == new
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_a_database_from_a_newer_release_is_refused(tmp_path):
    with closing(State(tmp_path / "state.sqlite")) as state, state.transaction("test") as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(UserError, match="newer release"):
        State(tmp_path / "state.sqlite")


def test_several_can_open_a_new_database_at_once(tmp_path):
    def version(path):
        with closing(State(path)) as state, state.read() as connection:
            return connection.exec_driver_sql("SELECT count(*) FROM alembic_version").scalar()

    for attempt in range(10):
        with ThreadPoolExecutor(4) as pool:
            assert list(pool.map(version, [tmp_path / f"{attempt}.sqlite"] * 4)) == [1] * 4


def test_the_check_that_it_can_be_written_leaves_nothing(demo):
    with closing(State(demo.state_location)) as state:
        state.check_writable()
        with state.read() as connection:
            assert connection.exec_driver_sql("SELECT count(*) FROM audit").scalar() == 0
