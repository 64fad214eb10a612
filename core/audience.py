"""The settings of workspace.toml that say where people work, whom each document applies to, and who may read it."""

import unicodedata
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import cache, lru_cache
from importlib import resources
from typing import Any

from core.errors import UserError

EVERYONE = "everyone"
READERS = ("hr", "manager", "analyst", "admin")
LIMITS = ("countries", "offices", "departments", "types")
_LISTS, _TEXTS = (*LIMITS, "readers"), ("match", "replaces", "id")


@dataclass(frozen=True)
class Audience:
    """A document applies to those who meet every limit that is not empty."""

    countries: tuple[str, ...] = ()
    offices: tuple[str, ...] = ()
    departments: tuple[str, ...] = ()
    types: tuple[str, ...] = ()
    readers: tuple[str, ...] | None = None  # None: everyone

    @property
    def limits(self) -> dict[str, tuple[str, ...]]:
        return {name: values for name in LIMITS if (values := getattr(self, name))}

    def is_open_to(self, roles: Collection[str]) -> bool:
        return self.readers is None or any(role in roles for role in self.readers)

    def is_apart_from(self, other: "Audience") -> bool:
        """Whether the two audiences' limits show that nobody is in both."""
        theirs = other.limits
        shared = ((ours, theirs[name]) for name, ours in self.limits.items() if name in theirs)
        return any(set(map(name_key, ours)).isdisjoint(map(name_key, others)) for ours, others in shared)


@dataclass(frozen=True)
class DocumentSettings:
    """The [[documents]] entries. A file's own entry beats a pattern, key by key."""

    entries: tuple[dict[str, Any], ...] = ()

    def audience_of(self, source: str) -> Audience:
        """The audience of a file.

        Of several matching patterns the last sets each limit, and a reader must be named by them all.
        """
        patterns = [entry for entry in self.entries if covers(entry["match"], source)]
        own = [entry for entry in patterns if is_path(entry["match"], source)]
        limits = {name: entry[name] for entry in patterns + own for name in LIMITS if name in entry}
        guards = [entry["readers"] for entry in own if "readers" in entry]
        guards = guards or [entry["readers"] for entry in patterns if "readers" in entry]
        guards = [names for names in guards if EVERYONE not in names]
        readers = tuple(role for role in READERS if all(role in names for names in guards))
        return Audience(**limits, readers=readers if guards else None)

    def stated(self, source: str, key: str) -> str | None:
        found = (entry[key] for entry in reversed(self.entries) if key in entry and is_path(entry["match"], source))
        return next(found, None)

    def predecessors_of(self, source: str) -> Iterator[str]:
        """Yield the file that `source` replaces, then the one that that file replaced, and so on."""
        seen = {source}
        while (earlier := self.stated(source, "replaces")) and earlier not in seen:
            seen.add(source := earlier)
            yield earlier

    def shut_out(self, roles: Collection[str]) -> bool:
        """Whether any entry is closed to these roles, be there a file for it or not."""
        return any({EVERYONE, *roles}.isdisjoint(entry.get("readers", [EVERYONE])) for entry in self.entries)

    def lets_in(self, roles: Collection[str]) -> bool:
        """Whether any restricted entry is open to these roles."""
        readers = (entry.get("readers", [EVERYONE]) for entry in self.entries)
        return any(EVERYONE not in each and not set(roles).isdisjoint(each) for each in readers)


def name_key(name: str) -> str:
    """For offices, departments and types, so that "Part time" is "part-time"."""
    return " ".join(name.casefold().replace("-", " ").replace("_", " ").split())


def is_path(match: str, source: str) -> bool:
    return _path_key(match) == _path_key(source)


def covers(match: str, source: str) -> bool:
    """A folder's name stands for all that is below it."""
    pattern, path = _path_key(match), _path_key(source)
    return pattern == path or path.startswith(f"{pattern}/") or fnmatchcase(path, pattern)


@lru_cache(4096)
def _path_key(path: str) -> str:
    # A guard must hold on systems that ignore case, and on those that store an accent apart from its letter.
    return unicodedata.normalize("NFC", path).casefold().replace("\\", "/").removeprefix("./").strip("/")


def read_documents(entries: object, file: str) -> DocumentSettings:
    """Parse the [[documents]] entries strictly, since a misspelt key that was ignored would leave a document open."""
    if not isinstance(entries, list) or not all(isinstance(entry, dict) for entry in entries):
        raise UserError(f"In {file}, each document's settings start with [[documents]].")
    return DocumentSettings(
        tuple(_entry(entry, f"In {file}, [[documents]] number {number}") for number, entry in enumerate(entries, 1))
    )


def _entry(written: dict[str, Any], place: str) -> dict[str, Any]:
    entry = dict(written)
    for name, value in written.items():
        if name in _TEXTS:
            if not isinstance(value, str) or not value.strip():
                raise UserError(f"{place}: `{name}` must be text in quotes.")
        elif name == "separate":
            if not isinstance(value, bool):
                raise UserError(f"{place}: `separate` must be true or false.")
        elif name not in _LISTS:
            raise UserError(f"{place} has `{name}`. It may have: {', '.join((*_TEXTS, *_LISTS))}, separate.")
        elif not isinstance(value, list) or not all(isinstance(each, str) and each.strip() for each in value):
            raise UserError(f'{place}: `{name}` must be a list of texts, such as ["a", "b"].')
        else:
            entry[name] = tuple(each.strip() for each in value)
    if "match" not in entry:
        raise UserError(f"{place} needs a `match`: a path or pattern below policies/.")
    if "countries" in entry:
        entry["countries"] = tuple(_country(code, f"{place}: a country") for code in entry["countries"])
    if "readers" in entry:
        entry["readers"] = tuple(role.lower() for role in entry["readers"])
        if not entry["readers"] or not {EVERYONE, *READERS}.issuperset(entry["readers"]):
            raise UserError(f"{place}: `readers` must name one or more of {', '.join(READERS)}, or {EVERYONE}.")
    return entry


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
