"""Fixtures that every area shares."""

import gc
import os
import shutil
import tempfile
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from core.cache import models_folder
from core.identity import Identity
from core.workspace import Workspace
from corpus.demo import ensure_demo
from state.database import State
from state.tables import metadata
from tests.support.served import served_demo  # noqa: F401

KEPT_SETTINGS = ("HRDESK_CACHE", "HRDESK_MODEL_CACHE", "HRDESK_TEST_")
# A worker takes a whole folder, so that its servers start once. The long ones go first, so that workers end together.
LONGEST_FIRST = ("web", "audience", "understanding", "analytics", "signin", "commands", "rules", "providers")
LONGEST_FIRST += ("importing", "operations", "evaluation", "readers", "lists", "search", "postgres")
SHARING_A_SERVER = {"api": "web"}


def pytest_addoption(parser):
    parser.addoption("--postgres", action="store_true", help="keep the warehouse and the state on PostgreSQL")


def pytest_configure():
    """No test sees a key or a setting of the machine that it runs on."""
    gc.set_threshold(50_000)  # with every library loaded, the usual pace of collections is slow
    os.environ["HRDESK_MODEL_CACHE"] = str(models_folder())
    for name in list(os.environ):
        ours = name.startswith("HRDESK_") and not name.startswith(KEPT_SETTINGS)
        if ours or name.endswith(("_API_KEY", "_BASE_URL")) or name.startswith("OTEL_") or name == "PORT":
            del os.environ[name]


def pytest_collection_modifyitems(items):
    def group(item):
        folder = item.path.relative_to(Path(__file__).parent).parts[0]
        return SHARING_A_SERVER.get(folder, folder)

    places = {name: place for place, name in enumerate(LONGEST_FIRST)}
    items.sort(key=lambda item: places.get(group(item), len(places)))
    for item in items:
        item.add_marker(pytest.mark.xdist_group(group(item)))


def pytest_collection_finish():
    gc.freeze()  # the modules that were just imported


@pytest.fixture(scope="session", autouse=True)
def quick_password_hashes():
    """A hash names its own cost, so a server that a test starts checks these as quickly."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("state.accounts.hashing._COST", (2**8, 8, 1))
        yield


@pytest.fixture(scope="session", autouse=True)
def database_url(request):
    if not request.config.getoption("--postgres"):
        yield None
        return
    from tests.support.postgres import running_postgres

    with running_postgres() as server, pytest.MonkeyPatch.context() as patch:
        patch.setenv("HRDESK_DATABASE_URL", url := server.new_database())
        yield url


@pytest.fixture(scope="session")
def postgres_state(database_url):
    if database_url is None:
        yield None
        return
    with closing(State(database_url)) as state:
        yield state


@pytest.fixture(autouse=True)
def empty_state(postgres_state):
    """On PostgreSQL all workspaces share one database, so each test begins by emptying the state."""
    if postgres_state:
        # TRUNCATE would make a new file for every table and index.
        deletions = [f"DELETE FROM {table.name}" for table in reversed(metadata.sorted_tables)]
        renumbering = "SELECT setval(seqrelid, seqstart, false) FROM pg_sequence"
        with postgres_state.transaction("test") as connection:
            connection.exec_driver_sql("; ".join([*deletions, renumbering]))


@pytest.fixture
def tmp_path(tmp_path):
    """pytest deletes a passed test's folder and uses its name again, which could mislead what is cached by path."""
    return Path(tempfile.mkdtemp(dir=tmp_path))


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture(scope="session")
def demo_root() -> Path:
    """The built demo, shared by all tests: never write to it."""
    return ensure_demo()


@pytest.fixture
def demo(demo_root, tmp_path, database_url) -> Workspace:
    """The demo with an empty state of its own."""
    return replace(Workspace.open(demo_root), throwaway_state=None if database_url else tmp_path / "state.sqlite")


@pytest.fixture
def demo_copy(demo_root, tmp_path) -> Workspace:
    """A copy of the demo whose files a test may change."""
    shutil.copytree(demo_root, tmp_path / "demo", ignore=shutil.ignore_patterns("state.sqlite*"))
    return Workspace.open(tmp_path / "demo")


@pytest.fixture(scope="session")
def opened_demo():
    """The demo's index and warehouse take a second to open, and no test changes them."""
    from mcp_server.company import Opened

    return Opened()


def _door_to(workspace, opened=None):
    from mcp_server.company import Company
    from mcp_server.door import Door

    door = Door(Company(workspace, opened))

    def through_the_door(tool, /, who="hr", visitor="", today=None, **arguments):
        return door.call(tool, arguments, Identity(who=who, visitor=visitor, today=today), from_app=True)

    through_the_door.company = door.company
    yield through_the_door
    door.company.state.close()


@pytest.fixture
def call(demo, opened_demo):
    """`call("get_profile", who="manager", person="Maya")`: a tool, through the door, in this process."""
    yield from _door_to(demo, opened_demo)


@pytest.fixture(scope="session")
def shared_call(demo_root, tmp_path_factory, opened_demo):
    """The same, opened once, for tests that write nothing."""
    state = tmp_path_factory.mktemp("shared") / "state.sqlite"
    yield from _door_to(replace(Workspace.open(demo_root), throwaway_state=state), opened_demo)
