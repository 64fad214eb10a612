"""What is fixed about the company, and the patterns planted in it."""

from datetime import date, timedelta
from pathlib import Path
from typing import Any

from core.datafile import load_yaml

_HERE = Path(__file__).parent
COMPANY: dict[str, Any] = load_yaml(_HERE / "company.yaml")
PATTERNS: dict[str, Any] = load_yaml(_HERE / "patterns.yaml")
NAMES: dict[str, list[str]] = {kind: names.split() for kind, names in load_yaml(_HERE / "names.yaml").items()}

HISTORY_START: date = COMPANY["history_start"]
DATA_DATE: date = COMPANY["data_date"]
DAY = timedelta(days=1)

LEVELS = ("CEO", "Vice President", "Director", "Senior Manager", "Manager", "Individual Contributor")
CEO, VICE_PRESIDENT, DIRECTOR, SENIOR_MANAGER, MANAGER, CONTRIBUTOR = range(len(LEVELS))


def planted(pattern: str, group: str | None = None, year: int | None = None) -> dict[str, Any]:
    """A pattern's settings if it applies to this group and year, or else nothing."""
    settings: dict[str, Any] = PATTERNS[pattern]["planted"]
    applies = PATTERNS[pattern].get("finds") == group and settings.get("year", year) == year
    return settings if applies else {}
