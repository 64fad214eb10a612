"""A PostgreSQL server of the tests' own, on a free loopback port."""

import os
import shutil
import socket
import subprocess
import tempfile
import uuid
from contextlib import contextmanager
from pathlib import Path

import psycopg
import pytest

# PostgreSQL will not run as root.
_AS = {"user": "postgres"} if hasattr(os, "geteuid") and os.geteuid() == 0 else {}


class Postgres:
    def __init__(self, programs: Path, folder: Path):
        self._programs, self._folder = programs, folder
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self._run("initdb", "--no-sync", "--auth=trust", "--username=postgres", "--encoding=UTF8", "--locale=C")

    def start(self):
        options = f"-p {self.port} -h 127.0.0.1 -c unix_socket_directories= -c max_connections=300"
        options += " -c fsync=off"  # only a crash of the machine needs it, not one of the server
        self._run("pg_ctl", "start", "--wait", "-l", str(self._folder / "log"), "-o", options)

    def stop(self):
        """Stop the server as a crash would, with no checkpoint."""
        self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    def new_database(self, may_create_roles=True) -> str:
        """The URL of a new database, whose owner is an ordinary user, as on a hosted service."""
        name = f"hr_{uuid.uuid4().hex[:8]}"
        with psycopg.connect(f"postgresql://postgres@127.0.0.1:{self.port}/postgres", autocommit=True) as admin:
            admin.execute(f"CREATE USER {name} {'CREATEROLE' * may_create_roles}")
            admin.execute(f"CREATE DATABASE {name} OWNER {name}")
        return f"postgresql://{name}@127.0.0.1:{self.port}/{name}"

    def _run(self, program, *arguments):
        command = [self._programs / program, "-D", self._folder / "data", *arguments]
        subprocess.run(command, cwd=self._folder, check=True, stdout=subprocess.DEVNULL, **_AS)


@contextmanager
def running_postgres():
    initdb = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    if initdb is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("PostgreSQL's server programs are not installed")
    with tempfile.TemporaryDirectory() as folder:
        if _AS:
            shutil.chown(folder, _AS["user"])
        server = Postgres(Path(initdb).parent, Path(folder))
        server.start()
        try:
            yield server
        finally:
            server.stop()
