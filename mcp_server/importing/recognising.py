"""Which kind of file this is, by its headings and its first rows."""

from collections.abc import Mapping
from pathlib import Path

from mcp_server.importing.mapping import SavedMapping, map_columns
from mcp_server.importing.report import ImportReport
from mcp_server.importing.sheet import Sheet, read_sheet
from mcp_server.importing.vocabulary import FIELDS, Kind, header_rank

SAMPLED_ROWS = 200
# A file of a kind has a column for every role in one of these sets.
_NEEDS: dict[Kind, list[set[str]]] = {
    "people": [{"hire_date"}],
    "time-off": [{"balance"}, {"start_date"}, {"as_of", "amount"}],
    "travel": [{"country", "start_date", "end_date"}],
    "benefits": [{"benefit"}],
}
# Every kind of file has these roles, so they do not help to tell kinds apart.
_WHO = {"id", "employee", "name", "first_name", "last_name", "email"}
SEEN_BEFORE = 1.5  # score bonus when the headings equal those of the last file of a kind


def kinds_by_fit(path: Path, sheet_name: str | None, saved: Mapping[Kind, SavedMapping]) -> dict[Kind, float]:
    """How well the file fits each kind: 0 if nothing in it does."""
    sheet = read_sheet([path], None, (), sheet_name, ImportReport(path.name), lambda _: None, SAMPLED_ROWS)
    headers = {column.header for column in sheet.columns}
    return {kind: _fit(sheet, kind) + SEEN_BEFORE * (headers == saved[kind].columns.keys()) for kind in _NEEDS}


def likeliest(fits: Mapping[Kind, float], has_people: bool) -> Kind:
    """The kind that fits the file best.

    "people" wins a tie in an empty workspace, and loses it where the file would replace existing people.
    """
    if not any(fits.values()):
        return "people"
    return max(fits, key=lambda kind: (fits[kind], (kind == "people") != has_people))


def _fit(sheet: Sheet, kind: Kind) -> float:
    roles = {
        column: role
        for column, role in map_columns(sheet, kind, SavedMapping(), {}).roles.items()
        if role in FIELDS[kind]
    }
    ranks = [header_rank(column.header, FIELDS[kind][role]) for column, role in roles.items() if role not in _WHO]
    # A generic heading such as "Type" scores less than a specific one such as "Benefit Type".
    fit = sum(1 if rank and rank[0] != 1 else 0.75 for rank in ranks)
    return fit if any(needed <= set(roles.values()) for needed in _NEEDS[kind]) else fit / 2
