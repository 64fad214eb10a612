"""Keeping unmapped columns as custom attributes, if they have few values and reveal no protected data."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from core.text.words import plain_words
from mcp_server.importing.amounts import NO_VALUE, currency_in
from mcp_server.importing.dates import holds_dates
from mcp_server.importing.mapping import ATTRIBUTE, SENSITIVE, UNUSED, ColumnMap
from mcp_server.importing.sheet import Column, Sheet
from mcp_server.importing.vocabulary import WORDS, has_phrase, header_words, meaning
from mcp_server.records.countries import COUNTRY_COLUMNS

MOST_VALUES, LONGEST_VALUE, MOST_ATTRIBUTES = 100, 60, 40
_RULES = WORDS["attributes"]
_PROTECTED = ("rating", "engagement", "exit_reason", "pay")
_RESERVED = ("department", "team", "office", "level", "job_title", "employment_type", "work_mode", "source", "leader")


class Attribute(NamedTuple):
    name: str
    label: str
    sensitive: bool
    values: list[str | None]


def choose_attributes(sheet: Sheet, mapping: ColumnMap, has_left: Sequence[bool]) -> list[Attribute]:
    """The columns to keep as attributes. It also settles the role of every column that has none yet."""
    protected = [column for role in _PROTECTED for column in mapping.all(role)]
    chosen: list[Column] = []
    for column in sheet.columns:
        role = mapping.roles.get(column)
        if role not in (None, ATTRIBUTE, SENSITIVE):
            continue
        secret = _why_revealing(column, protected, has_left)
        if role is None:
            objection = secret or (None if _is_the_country(column) else _why_not_a_category(column))
            role = SENSITIVE if _is_sensitive(column) else ATTRIBUTE
        else:
            objection = "too many values" if len(column.counts) > MOST_VALUES else None
            role = SENSITIVE if secret else role
        if objection := objection or ("too many attributes" if len(chosen) == MOST_ATTRIBUTES else None):
            mapping.roles[column], mapping.remarks[column] = UNUSED, objection
        else:
            mapping.roles[column] = role
            chosen.append(column)
    for column in chosen:
        if any(_mirrors(column, other) for other in mapping.all(SENSITIVE) if other is not column):
            mapping.roles[column] = SENSITIVE
    taken = set(_RESERVED)
    return [_attribute(column, mapping.roles[column] == SENSITIVE, taken) for column in chosen]


def _why_revealing(column: Column, protected: list[Column], has_left: Sequence[bool]) -> str | None:
    words = header_words(column.header)
    is_age_band = "age" in words and "band" in words
    for objection, phrases in _RULES["never"].items():
        if has_phrase(words, phrases) and not is_age_band:
            return str(objection)
    if not 1 < len(column.counts) <= MOST_VALUES:
        return None
    if (
        column.share(
            lambda cell: re.search(r"\d", cell) and (currency_in(cell) or re.search(r"\d(k|,?000)\b", cell, re.I))
        )
        > 0.5
    ):
        return "about pay"
    if column.share(lambda cell: meaning("rating", cell)) > 0.6:
        return "about ratings or surveys"
    of_stayers = {cell for cell, left in zip(column.cells, has_left, strict=True) if not left}
    if len(of_stayers) == 1 and len(column.counts.keys() - of_stayers) > 1 and has_left.count(False) >= 5:
        return "about exits"
    return next((f"mirrors {other.header}" for other in protected if _mirrors(column, other)), None)


def _mirrors(column: Column, other: Column) -> bool:
    """Whether the two columns' values map one to one, over enough rows to rule out chance."""
    if not 1 < other.distinct <= MOST_VALUES or column.counts.total() < 10 + 3 * len(column.counts):
        return False
    pairs = {pair for pair in set(zip(column.cells, other.cells, strict=True)) if all(pair)}
    ours, theirs = {pair[0] for pair in pairs}, {pair[1] for pair in pairs}
    return min(len(ours), len(theirs)) > 1 and len(pairs) == len(ours) == len(theirs)


def _is_the_country(column: Column) -> bool:
    """Whether the column holds the country. It selects the rules, so it is kept even if its values rarely repeat."""
    return "_".join(header_words(column.header)) in COUNTRY_COLUMNS and 0 < len(column.counts) <= MOST_VALUES


def _why_not_a_category(column: Column) -> str | None:
    distinct, filled = len(column.counts), column.counts.total()
    if distinct < 2:
        return "one value only" if distinct else "empty"
    if holds_dates(column):
        return "dates"
    if (
        column.share(lambda cell: re.fullmatch(r"[-+\d.,% ]+", cell) and not re.search(r"\d ?[-+]", cell), NO_VALUE)
        > 0.5
    ):
        return "numbers or codes"
    if distinct > MOST_VALUES or (2 * distinct > filled and not _sensitive_name(column)):
        return "too many values"
    if any(len(cell) > LONGEST_VALUE or "@" in cell for cell in column.counts):
        return "free text"
    return "no heading" if column.header.startswith("(column ") else None


def _sensitive_name(column: Column) -> str | None:
    words = header_words(column.header)
    names = (name or "_".join(words) for name, phrases in _RULES["sensitive"].items() if has_phrase(words, phrases))
    return next(names, None)


def _is_sensitive(column: Column) -> bool:
    """Whether the heading or the values look sensitive. Yes/no columns always do: the flag could mean anything."""
    telling = column.share(lambda cell: has_phrase(plain_words(cell), _RULES["sensitive_values"]))
    return bool(_sensitive_name(column)) or telling > 0.3 or column.share(lambda cell: meaning("yes_no", cell)) > 0.9


def _attribute(column: Column, sensitive: bool, taken: set[str]) -> Attribute:
    own_name = "_".join(header_words(column.header)) or "column"
    names = (_sensitive_name(column), own_name, *(f"{own_name}_{number}" for number in range(2, MOST_ATTRIBUTES + 2)))
    name = next(name for name in names if name and name not in taken)
    taken.add(name)
    values = column.labels()
    if name == "gender":
        spelt_out = {value: meaning("gender", value) or value for value in set(values) if value}
        values = [spelt_out.get(value or "") for value in values]
    return Attribute(name, name.replace("_", " ").capitalize(), sensitive, values)
