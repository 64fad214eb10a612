"""Metrics on Trino, over a mirror of the warehouse: one schema for each published version."""

import logging
from collections.abc import Mapping
from contextlib import closing
from decimal import Decimal
from typing import Any
from urllib.parse import unquote, urlsplit

from core.errors import UserError
from mcp_server.warehouse.engines import Engine, QueryError, Rows
from mcp_server.warehouse.trino_sql import for_trino, recursive_reads

try:
    import requests
    from trino import auth, dbapi, exceptions
except ImportError as error:
    raise UserError("Trino needs an extra: pip install '.[trino]' in HR Desk's folder.") from error

QUERY_SECONDS = 90
DEEPEST_RECURSION = 8  # Trino's plan grows with the square of the depth
SCHEMA_PREFIX = "hrdesk_"
_FORM = "HRDESK_TRINO_URL must look like https://user:password@host:8443/catalog, or http://user@host:8080/catalog."

log = logging.getLogger(__name__)


class TooLargeAPlanError(QueryError):
    """The query exceeds Trino's limit on recursion depth or number of stages."""


class Trino:
    def __init__(self, url: str) -> None:
        try:
            parts = urlsplit(url)
            port = parts.port or (443 if parts.scheme == "https" else 8080)
        except ValueError as error:
            raise UserError(_FORM) from error
        self.catalog, user = unquote(parts.path.strip("/")), unquote(parts.username or "hrdesk")
        if parts.scheme not in ("http", "https") or not parts.hostname or not self.catalog or "/" in self.catalog:
            raise UserError(_FORM)
        if parts.password and parts.scheme != "https":
            raise UserError("HRDESK_TRINO_URL has a password, so it must start with https.")
        self._settings: dict[str, Any] = {
            "host": parts.hostname,
            "port": port,
            "http_scheme": parts.scheme,
            "user": user,
            "auth": auth.BasicAuthentication(user, unquote(parts.password)) if parts.password else None,
            "catalog": self.catalog,
            "source": "hrdesk",
            "max_attempts": 2,
        }

    def run(self, sql: str, schema: str | None = None, **session: str) -> Rows:
        try:
            with closing(dbapi.Connection(**self._settings, schema=schema, session_properties=session)) as connection:
                cursor = connection.cursor()
                rows = [tuple(map(_plain, row)) for row in cursor.execute(sql).fetchall()]
                return Rows([column[0] for column in cursor.description or ()], rows)
        except exceptions.TrinoQueryError as error:
            if error.error_name == "QUERY_HAS_TOO_MANY_STAGES" or "Recursion depth limit" in error.message:
                raise TooLargeAPlanError(error.message) from error
            raise QueryError(f"The query failed on Trino: {error.message.splitlines()[0][:200]}") from error
        except exceptions.HttpError as error:
            raise UserError(f"Trino refused the connection: {str(error)[:100]}") from error
        except (exceptions.Error, requests.RequestException) as error:
            raise UserError("Trino cannot be reached. Please try again shortly.") from error

    def is_mirrored(self, version: str) -> bool:
        """Whether this version is wholly on Trino, which its table `meta` shows, since that is copied last."""
        schema = text(SCHEMA_PREFIX + version)
        listing = f"SELECT 1 FROM information_schema.tables WHERE table_schema = {schema} AND table_name = 'meta'"
        return bool(self.run(listing).rows)


class TrinoEngine:
    """Runs queries on Trino. Falls back to the local engine if the data is not mirrored or the plan is too large."""

    def __init__(self, url: str, version: str, local: Engine) -> None:
        self._trino, self._version, self._local = Trino(url), version, local
        self._is_mirrored = False
        self.on_trino = self.locally = 0  # counts of statements run on each

    def run(self, sql: str, parameters: Mapping[str, object], limit: int | None) -> Rows:
        self._is_mirrored = self._is_mirrored or self._trino.is_mirrored(self._version)
        if not self._is_mirrored and not self.locally:
            log.warning("The current data is not on Trino, so metrics run here. Run `hrdesk warehouse mirror`.")
        if self._is_mirrored and recursive_reads(sql) <= 1:
            session = {"query_max_run_time": f"{QUERY_SECONDS}s", "max_recursion_depth": str(DEEPEST_RECURSION)}
            try:
                found = self._trino.run(for_trino(sql, parameters), SCHEMA_PREFIX + self._version, **session)
            except TooLargeAPlanError as error:
                log.info("Trino left a statement to the local warehouse: %s", error)
            else:
                self.on_trino += 1
                return Rows(found.columns, found.rows[:limit])
        self.locally += 1
        return self._local.run(sql, parameters, limit)


def text(value: str) -> str:
    """A string as a SQL literal. Trino has no backslash escapes."""
    return "'" + value.replace("'", "''") + "'"


def _plain(value: object) -> object:
    return float(value) if isinstance(value, Decimal) else value
