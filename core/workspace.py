"""A workspace: one company's policies, rules, data and state, in one folder."""

import os
from dataclasses import dataclass
from datetime import date
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

from core.audience import DocumentSettings, read_documents, read_offices
from core.datafile import parse_toml
from core.errors import UserError
from core.exchange_rates import ExchangeRates, read_exchange_rates

WORKSPACE_FORMAT = 1
SETTINGS_FILE = "workspace.toml"
_GRANT_FIELDS = {"holder": str, "role": str, "department": str, "valid_from": date, "valid_to": date}


@dataclass(frozen=True)
class _Settings:
    """One version of workspace.toml. Each part is parsed once, and shared by all who read that version."""

    values: dict[str, Any]

    @cached_property
    def offices(self) -> dict[str, str]:
        return read_offices(self.values.get("offices", {}), SETTINGS_FILE)

    @cached_property
    def exchange_rates(self) -> ExchangeRates:
        return read_exchange_rates(self.values.get("currency"), SETTINGS_FILE)

    @cached_property
    def documents(self) -> DocumentSettings:
        return read_documents(self.values.get("documents", []), SETTINGS_FILE)


@dataclass(frozen=True)
class Workspace:
    root: Path
    settings: dict[str, Any]
    pinned_today: date | None = None
    throwaway_state: Path | None = None  # a SQLite file to use in place of the workspace's own state
    follows_file: bool = False  # it was opened from its workspace.toml, and sees some later changes to that
    trial_rules: Path | None = None  # a draft that stands in for rules.yaml

    @classmethod
    def open(cls, root: Path, today: date | None = None, throwaway_state: Path | None = None) -> "Workspace":
        path = root / SETTINGS_FILE
        try:
            settings = read_settings(path.read_bytes(), path)
        except (FileNotFoundError, NotADirectoryError) as error:
            raise UserError(
                f"{root} is not a workspace: it has no {SETTINGS_FILE}. `hrdesk init` makes one."
            ) from error
        except OSError as error:
            raise UserError(f"{path} cannot be read: {error}") from error
        return cls(root.resolve(), settings, today or settings.get("today"), throwaway_state, follows_file=True)

    @property
    def name(self) -> str:
        return str(self.settings.get("name") or self.root.name)

    @property
    def is_demo(self) -> bool:
        return self.settings.get("demo") is True

    @property
    def is_day_first(self) -> bool:
        """Whether 03/04 in a question is 3 April."""
        return self._settings_now().values.get("date_order") == "day-first"

    @property
    def offices(self) -> dict[str, str]:
        """Each office's name as it is written in [offices], and its country's ISO 3166 code."""
        return dict(self._settings_now().offices)

    def exchange_rates(self) -> ExchangeRates:
        return self._settings_now().exchange_rates

    def document_settings(self) -> DocumentSettings:
        return self._settings_now().documents

    def country_of_office(self, office: str | None) -> str | None:
        wanted = (office or "").strip().casefold()
        return next((code for name, code in self.offices.items() if name.casefold() == wanted), None)

    @cached_property
    def policies(self) -> Path:
        return self.root / "policies"

    @cached_property
    def rules_file(self) -> Path:
        return self.trial_rules or self.root / "rules.yaml"

    @cached_property
    def thesaurus_file(self) -> Path:
        return self.root / "thesaurus.yaml"

    @cached_property
    def questions_file(self) -> Path:
        return self.root / "questions.jsonl"

    @property
    def index(self) -> Path:
        return self.root / "index"

    @cached_property
    def warehouse(self) -> Path:
        return self.root / "warehouse"

    @property
    def embedder(self) -> str | None:
        return os.environ.get("HRDESK_EMBEDDER") or self.section("search").get("embedder")

    @property
    def database_url(self) -> str | None:
        """PostgreSQL, when both stores have been moved there."""
        return os.environ.get("HRDESK_DATABASE_URL") or None

    @property
    def trino_url(self) -> str | None:
        """The catalog that the warehouse is mirrored to, when metrics run there."""
        return os.environ.get("HRDESK_TRINO_URL") or None

    @property
    def state_location(self) -> str | Path:
        return self.throwaway_state or self.database_url or self.root / "state.sqlite"

    def section(self, name: str) -> dict[str, Any]:
        return _section(self.settings, name)

    def current_section(self, name: str) -> dict[str, Any]:
        """A section of workspace.toml as the file has it now, not as it was when the workspace was opened."""
        return _section(self._settings_now().values, name)

    def today(self) -> date:
        return self.pinned_today or date.today()

    @cached_property
    def _settings_file(self) -> Path:
        return self.root / SETTINGS_FILE

    def _settings_now(self) -> _Settings:
        """For the settings that take effect with no restart."""
        if not self.follows_file:
            return _Settings(self.settings)
        try:
            with self._settings_file.open("rb", buffering=0) as file:
                return _last_read(file.read())
        except OSError as error:  # even if it is only missing: what was read at the start may guard less
            raise UserError(f"{SETTINGS_FILE} cannot be read: {error.strerror}.") from error


def _section(settings: dict[str, Any], name: str) -> dict[str, Any]:
    section = settings.get(name, {})
    if not isinstance(section, dict):
        raise UserError(f"In {SETTINGS_FILE}, `{name}` must be a section: [{name}].")
    return section


def read_settings(data: bytes, path: Path) -> dict[str, Any]:
    settings = parse_toml(data, str(path))
    if settings.get("format") != WORKSPACE_FORMAT:
        raise UserError(
            f"{path} has format {settings.get('format')}, and this release reads format {WORKSPACE_FORMAT}."
        )
    if type(settings.get("today", date.min)) is not date:
        raise UserError(f"In {path}, `today` must be a date without quotes, such as 2026-09-12.")
    _check_grants(settings.get("grants", []), path)
    read_offices(settings.get("offices", {}), str(path))
    read_documents(settings.get("documents", []), str(path))
    read_exchange_rates(settings.get("currency"), str(path))
    return settings


@lru_cache(maxsize=4)
def _last_read(data: bytes) -> _Settings:
    return _Settings(read_settings(data, Path(SETTINGS_FILE)))


def _check_grants(grants: object, path: Path) -> None:
    """Raise UserError for a malformed [[grants]] entry: a misspelt limit, if ignored, would grant too much."""
    if not isinstance(grants, list) or not all(isinstance(grant, dict) for grant in grants):
        raise UserError(f"In {path}, each grant starts with [[grants]].")
    for number, grant in enumerate(grants, 1):
        place = f"In {path}, grant {number}"
        for name, value in grant.items():
            if name not in _GRANT_FIELDS:
                raise UserError(f"{place} has `{name}`. A grant may have: {', '.join(_GRANT_FIELDS)}.")
            if type(value) is not _GRANT_FIELDS[name] or value == "":
                wanted = "text in quotes" if _GRANT_FIELDS[name] is str else "a date without quotes"
                raise UserError(f"{place}: `{name}` must be {wanted}.")
        if "holder" not in grant or grant.get("role") not in ("hr", "analyst", "admin"):
            raise UserError(f"{place} needs a `holder`, and a `role` of hr, analyst or admin.")
