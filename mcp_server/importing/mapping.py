"""Mapping columns to fields by heading and content. The mapping is saved in the workspace and can be edited."""

import re
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

import yaml
from pydantic import BaseModel, ConfigDict, ValidationError

from core.datafile import load_yaml
from core.durable import write_whole
from core.errors import UserError
from core.wording import count
from mcp_server.importing.amounts import NO_VALUE, WrittenNumber, parse_amount
from mcp_server.importing.dates import NO_DATE, DateOrder, holds_dates, looks_like_date
from mcp_server.importing.sheet import Column, Sheet
from mcp_server.importing.vocabulary import FIELDS, WORDS, Field, has_phrase, header_rank, header_words, meaning

ATTRIBUTE, SENSITIVE, IGNORE, UNUSED = "attribute", "sensitive attribute", "ignore", "unused"
PayUnit = Literal["year", "quarter", "month", "half-month", "fortnight", "week", "day", "hour"]
TimeUnit = Literal["hours", "days"]
_NAMED = ("department", "team", "office", "job_title")
_PREAMBLE = """\
# How the columns of the last {kind} file were read. To correct one, change its role and import the file again.
# `ignore` is never read; `unused` is looked at afresh each time; a column that is not listed is recognised anew.
# A role that is still as `guessed` gives way to a column with a plainer heading. Leave `guessed` as it is.
# Roles: {roles}
"""


class SavedMapping(BaseModel):
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)

    format: Literal[1] = 1
    date_order: DateOrder | None = None  # used when the file's dates are ambiguous
    pay_per: PayUnit | None = None
    unit: TimeUnit | None = None
    kinds: dict[str, str] | None = None  # name in the file -> kind of leave, as the user chose
    columns: dict[str, str] = {}
    # Roles detected automatically; a different role in `columns` is a user's correction.
    guessed: dict[str, str] | None = None

    def is_a_guess(self, header: str, kind: str) -> bool:
        role = self.columns[header]
        if self.guessed is not None:
            return self.guessed.get(header) == role
        if role not in FIELDS[kind]:
            return False
        # Older releases did not save `guessed`. They always picked the best-ranked heading, so treat that as a guess.
        ranks = {other: rank for other in self.columns if (rank := header_rank(other, FIELDS[kind][role]))}
        is_alone = list(self.columns.values()).count(role) == 1
        return is_alone and header in ranks and ranks[header] == min(ranks.values())

    @classmethod
    def load(cls, path: Path) -> "SavedMapping":
        try:
            return cls.model_validate(load_yaml(path) or {}) if path.exists() else cls()
        except ValidationError as error:
            fault = error.errors()[0]
            raise UserError(f"In {path}, {'.'.join(map(str, fault['loc']))}: {fault['msg']}.") from error

    def save(self, path: Path, kind: str) -> None:
        listing = re.sub(r"(.{80,110}) ", "\\1\n#   ", ", ".join(roles_of(kind)))
        body = yaml.safe_dump(self.model_dump(exclude_none=True), sort_keys=False, allow_unicode=True)
        write_whole(path, _PREAMBLE.format(kind=kind, roles=listing) + body)


def roles_of(kind: str) -> list[str]:
    return [*FIELDS[kind], *([ATTRIBUTE, SENSITIVE] if kind == "people" else []), IGNORE, UNUSED]


@dataclass
class ColumnMap:
    roles: dict[Column, str] = field(default_factory=dict)  # the best column of a field comes first
    remarks: dict[Column, str] = field(default_factory=dict)
    chosen: set[Column] = field(default_factory=set)  # mapped by the user, in this import or an earlier one
    clash: str | None = None  # the error, if two columns have the same role

    def all(self, role: str) -> list[Column]:
        return [column for column, its_role in self.roles.items() if its_role == role]

    def get(self, role: str) -> Column | None:
        return next(iter(self.all(role)), None)

    def describe(self, column: Column) -> str:
        role = self.roles.get(column, UNUSED)
        words = "not stored" if role in (UNUSED, IGNORE) else role
        return f"{words} ({self.remarks[column]})" if column in self.remarks else words


def map_columns(sheet: Sheet, kind: str, saved: SavedMapping, given: Mapping[str, str]) -> ColumnMap:
    """Give each column a role.

    In order of precedence: `given`, a saved correction, the heading, a saved guess, the cells' content.
    """
    mapping, fields = ColumnMap(), FIELDS[kind]
    afresh = {header.casefold() for header in given}
    kept = {header: role for header, role in saved.columns.items() if header.casefold() not in afresh}
    guesses = {header: role for header, role in kept.items() if saved.is_a_guess(header, kind)}
    corrections = {header: role for header, role in kept.items() if header not in guesses}
    by_header = {column.header.casefold(): column for column in sheet.columns}
    for header in given:
        if header.casefold() not in by_header:
            raise UserError(f"The file has no column “{header}”. It has: {headers_of(sheet.columns)}.")
    for header, role in [*given.items(), *corrections.items()]:
        if role not in roles_of(kind):
            raise UserError(f"“{role}”, given for “{header}”, is not a role. Use one of: {', '.join(roles_of(kind))}.")
        column = by_header.get(header.casefold())
        if column is None or column in mapping.roles or role == UNUSED:
            continue
        if role not in fields or fields[role].several or not (rival := mapping.get(role)):
            mapping.roles[column] = role
        elif header in given or role not in given.values():
            mapping.roles[column] = role
            mapping.clash = f"“{rival.header}” and “{header}” have the same role, {role.replace('_', ' ')}. Change one."
    mapping.chosen = set(mapping.roles)
    _recognise(sheet, fields, mapping)
    for header, role in guesses.items():
        if (
            (column := by_header.get(header.casefold()))
            and column not in mapping.roles
            and _is_free(role, column, fields, mapping)
        ):
            mapping.roles[column] = role
    if "id" in fields:
        _recognise_by_content(sheet, mapping)
    return mapping


def _is_free(role: str, column: Column, fields: dict[str, Field], mapping: ColumnMap) -> bool:
    if role not in fields:
        return role in (ATTRIBUTE, SENSITIVE)
    return not mapping.get(role) and _fits(column, role, fields[role], well_named=False)


def what_it_holds(column: Column) -> str:
    if not column.counts:
        return "empty"
    sorts = {
        "e-mail addresses": _has_emails(column),
        "dates": holds_dates(column),
        "numbers": column.share(_is_number) > 0.8,
    }
    return next((sort for sort, fits in sorts.items() if fits), count(len(column.counts), "value", "different values"))


def headers_of(columns: Collection[Column]) -> str:
    return ", ".join(column.header[:40] for column in list(columns)[:40]) + (", ..." if len(columns) > 40 else "")


def _recognise(sheet: Sheet, fields: dict[str, Field], mapping: ColumnMap) -> None:
    if any(
        has_phrase(header_words(column.header), WORDS["address_headers"]) and not _has_emails(column)
        for column in sheet.columns
    ):
        for column in sheet.columns:
            if " ".join(header_words(column.header)) in WORDS["address_parts"] and column not in mapping.roles:
                mapping.roles[column], mapping.remarks[column] = UNUSED, "part of an address"
    candidates = [
        (_is_poor(column, name), rank, position, -len(column.counts) * (name == "id"), column.header, name, column)
        for column in sheet.columns
        for position, (name, definition) in enumerate(fields.items())
        if (rank := header_rank(column.header, definition)) and _fits(column, name, definition, rank[0] == 0)
    ]
    # Required fields choose first, so that a lone "Original Hire Date" is the hire date and "Team" the department.
    first = ("hire_date", "department", "benefit")
    for *_, name, column in sorted(candidates, key=lambda each: (each[0], each[-2] not in first, each[1:5])):
        if column not in mapping.roles and (fields[name].several or not mapping.get(name)):
            mapping.roles[column] = name


def _recognise_by_content(sheet: Sheet, mapping: ColumnMap) -> None:
    """Find id and e-mail columns with unfamiliar headings, among those whose values are nearly all distinct."""
    for position, column in enumerate(sheet.columns):
        words = header_words(column.header)
        if column in mapping.roles or len(column.counts) < 0.9 * len(sheet):
            continue
        if not mapping.get("email") and _has_emails(column) and set(words).isdisjoint(WORDS["changes_meaning"]):
            mapping.roles[column] = "email"
        elif not mapping.get("id") and position < 3 and words[-1:] == ("id",) and _is_about_the_person(words[:-1]):
            mapping.roles[column] = "id"


def _is_about_the_person(words: tuple[str, ...]) -> bool:
    others = WORDS["changes_meaning"] + WORDS["attributes"]["never"]["private"] + ["department", "location", "national"]
    return not has_phrase(words, others)


def _is_poor(column: Column, name: str) -> bool:
    """Whether the column is a weak candidate: empty, or numeric codes for a field that should hold names."""
    return not column.counts or (name in _NAMED and column.share(str.isdigit) > 0.5)


def _has_emails(column: Column) -> bool:
    return bool(column.counts) and column.share(lambda cell: "@" in cell) > 0.5


def _is_number(cell: str) -> bool:
    return isinstance(parse_amount(cell), WrittenNumber)


def _fits(column: Column, name: str, definition: Field, well_named: bool) -> bool:
    """Whether the column's cells look right for the field that its heading suggests."""
    holds = definition.holds
    if holds == "date":  # a clear heading such as "Exit Date" is enough, so that bad cells get reported
        return well_named or column.share(looks_like_date, NO_DATE) > 0.5
    if holds is None:
        return well_named or _fits_text(column, name)
    checks: dict[str, Callable[[str], object]] = {
        "email": lambda cell: "@" in cell,
        "number": _is_number,
        "rating": lambda cell: cell[0].isdigit() or meaning("rating", cell),
        "status": lambda cell: meaning("status", cell) or meaning("yes_no", cell),
        "exit_type": lambda cell: meaning("exit_type", cell) or meaning("exit_cause", cell) or meaning("yes_no", cell),
    }
    share = column.share(checks.get(holds) or (lambda cell: meaning(holds, cell)), NO_VALUE)
    is_own_word = holds == "employment_type" and well_named and not set(header_words(column.header)) & {"status"}
    return is_own_word or share >= (0.05 if holds == "exit_type" else 0.5)


def _fits_text(column: Column, name: str) -> bool:
    if not column.counts:
        return True
    if name == "id":
        is_distinct = 3 * len(column.counts) > column.counts.total()
        return is_distinct and column.share(lambda cell: " " not in cell and re.search(r"\d", cell)) > 0.5
    if name in ("name", "first_name", "last_name"):
        return column.share(lambda cell: not re.search(r"[\d@]", cell)) > 0.5
    if name == "job_title":
        return column.share(lambda cell: cell.lower().rstrip(".") in ("mr", "mrs", "ms", "miss", "dr", "mx")) < 0.5
    if name == "manager":
        return column.share(lambda cell: meaning("yes_no", cell)) < 1 or set(column.counts) == {"1"}
    return True
