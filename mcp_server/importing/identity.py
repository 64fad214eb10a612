"""Parsing names and ids, and finding the person that a cell refers to."""

import hashlib
import re
from collections import defaultdict
from collections.abc import Callable, Container, Iterable, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from core.errors import UserError
from core.text.words import plain_words
from mcp_server.importing.source import Source
from mcp_server.importing.vocabulary import WORDS

_GENERATIONS, _LETTERS = (frozenset(WORDS["after_a_name"][group]) for group in ("generations", "letters"))
_ACRONYM = re.compile(r"[A-Z]{3,5}[a-z]?(?:-[A-Z]{1,3})?®?")
_INITIAL = re.compile(r"[A-Z]|\w\.")  # not the "Ó" of Ó Briain, nor the "y" of Ortega y Gasset
_TWO_WORDS = re.compile(r"([^ ,]+)(,)? ([^ ,]+)")
_NUMBER_WITH_POINT = re.compile(r"(\d+)[.,]0+")
_GROUPED_NUMBER = re.compile(r"(\d{1,3}(?:[,. ]\d{3})+)(?:[.,]00?)?")
_ROUNDED_NUMBER = re.compile(r"\d[.,]?\d*[eE]\+\d+")
_ID_IN_BRACKETS = re.compile(r"(.*?) ?[(\[<]([^()\[\]<>]+)[)\]>]")


class Name(NamedTuple):
    full: str  # "First Last"
    first: str
    last: str


def read_names(source: Source) -> list[Name]:
    if (whole := source.mapping.get("name")) and not any(map(source.mapping.get, ("first_name", "last_name"))):
        return [name or Name("", "", "") for name in whole.read(split_name)]
    return list(
        map(lru_cache(40_000)(_name), source.cells("name"), source.cells("first_name"), source.cells("last_name"))
    )


def _name(whole: str, first: str, last: str) -> Name:
    if first and last:
        return Name(f"{first} {last}", first, last)
    # A "Name" column next to "Surname" holds the first name.
    if whole and (first or last) and (first or last) not in whole:
        return _name("", first or whole, last or whole)
    return split_name(whole) if whole else Name(first or last, first, last)


def split_name(text: str) -> Name:
    """ "Doe, Jane K" and "Jane K. Doe" are both Jane Doe."""
    if match := _TWO_WORDS.fullmatch(text):
        first, last = (match[3], match[1]) if match[2] else (match[1], match[3])
        return Name(f"{first} {last}", first, last)
    parts = [part.strip() for part in text.split(",") if part.strip(" .").lower() not in {"", *_GENERATIONS}]
    while len(parts) > 1 and " " in " ".join(parts[:-1]) and _is_qualification(parts[-1], parts[0]):
        parts.pop()
    words = " ".join(parts[1:] + parts[:1]).split()
    words = [
        word for position, word in enumerate(words) if not (0 < position < len(words) - 1 and _INITIAL.fullmatch(word))
    ]
    if len(words) < 2:
        return Name(text, text, "")
    return Name(" ".join(words), words[0], parts[0] if len(parts) > 1 else words[-1])


def _is_qualification(part: str, name: str) -> bool:
    """Whether `part` is a qualification such as "CPA". Unknown acronyms count only if the name is not all capitals."""
    return all(
        (word.replace(".", "").lower() in _LETTERS and (len(word) > 2 or word.isupper()))
        or (_ACRONYM.fullmatch(word) and not name.isupper())
        for word in re.split(r"[ /]+", part)
    )


def plain_id(cell: str) -> str:
    """Strip the number formatting that a spreadsheet adds to an id: "1,234" and "1234.0" become "1234"."""
    if cell.isalnum():
        return cell
    if match := _GROUPED_NUMBER.fullmatch(cell) or _NUMBER_WITH_POINT.fullmatch(cell):
        return re.sub(r"\D", "", match[1])
    return cell


def read_ids(source: Source, names: Sequence[Name], hires: Sequence[object]) -> list[str]:
    """Each row's employee id. A missing one is a stable hash of the e-mail address, or of name and hire date."""
    column, emails = source.mapping.get("id"), source.cells("email")
    ids = source.cells("id")
    if column and all(map(str.isalnum, ids)):
        return ids
    if column and (rounded := next((cell for cell in column.counts if _ROUNDED_NUMBER.fullmatch(cell)), None)):
        place = source.sheet.place(column.cells.index(rounded))
        raise UserError(
            f"A spreadsheet has rounded the ids in “{column.header}”: {place} has {rounded}. "
            "Export the file again, and import it without opening it."
        )
    if column is None:
        source.note("No column holds an employee id, so ids are made from each e-mail address, or name and hire date.")
    ids = list(map(plain_id, ids))
    for row in (row for row, person_id in enumerate(ids) if not person_id):
        seed = emails[row].lower() or f"{names[row].full or row} {hires[row]}"
        ids[row] = "P-" + hashlib.sha256(seed.encode()).hexdigest()[:12]
    return ids


class Directory:
    """Finds people by id, e-mail address or exact name. Never fuzzy, because access rights depend on the match."""

    def __init__(
        self, people: Callable[[], Iterable[tuple[str, str | None, str | None]]], ids: Container[str] = ()
    ) -> None:
        self._people = people  # id, name and e-mail address
        self._ids = ids  # checked first, so that most files need no index

    @cached_property
    def _by_id(self) -> dict[str, str]:
        return {person_id.casefold(): person_id for person_id, _, _ in self._people()}

    @cached_property
    def _by_number(self) -> dict[str, list[str]]:
        return _grouped((person_id.lstrip("0"), person_id) for person_id in self._by_id.values() if person_id.isdigit())

    @cached_property
    def _by_email(self) -> dict[str, list[str]]:
        return _grouped((email.casefold(), person_id) for person_id, _, email in self._people() if email)

    @cached_property
    def _by_name(self) -> dict[str, list[str]]:
        return _grouped((key, person_id) for person_id, name, _ in self._people() if name for key in _name_keys(name))

    def find(self, reference: str) -> list[str]:
        if reference in self._ids:
            return [reference]
        key = plain_id(reference).casefold()
        if key in self._by_id:
            return [self._by_id[key]]
        if key.isdigit():
            return self._by_number.get(key.lstrip("0"), [])
        if match := _ID_IN_BRACKETS.fullmatch(reference):
            return self.find(match[2]) or self.find(match[1])
        if "@" in key:
            return self._by_email.get(key, [])
        if re.search(r"\d", key):
            return []
        return self._by_name.get(_name_keys(split_name(reference).full)[0], [])


def _name_keys(name: str) -> list[str]:
    """A name's lookup keys: its words sorted, with and without middle names."""
    words = plain_words(name)
    return [" ".join(sorted(form)) for form in ([words, [words[0], words[-1]]] if len(words) > 2 else [words])]


def _grouped(pairs: Iterable[tuple[str, str]]) -> dict[str, list[str]]:
    groups = defaultdict(list)
    for key, person_id in pairs:
        groups[key].append(person_id)
    return dict(groups)
