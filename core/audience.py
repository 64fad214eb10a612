"""The settings of workspace.toml that say where people work."""

from functools import cache
from importlib import resources

from core.errors import UserError


def read_offices(section: object, file: str) -> dict[str, str]:
    if not isinstance(section, dict):
        raise UserError(f"In {file}, `offices` must be a section: [offices].")
    return {
        office.strip(): _country(code, f"In {file}, the country of the office {office}")
        for office, code in section.items()
    }


def _country(code: object, place: str) -> str:
    if not isinstance(code, str) or code.upper() not in _iso_codes():
        raise UserError(f'{place} must be a two-letter ISO 3166 code in quotes, such as "GB" or "US", not {code!r}.')
    return code.upper()


@cache
def _iso_codes() -> frozenset[str]:
    table = resources.files("tzdata").joinpath("zoneinfo/iso3166.tab").read_text(encoding="utf-8")
    return frozenset(line[:2] for line in table.splitlines() if not line.startswith("#"))
