"""Searching the directory by name, title or department."""

import re
from datetime import date

from mcp_server.records.names import Names, current_first, name_words
from mcp_server.warehouse.store import Warehouse

_FILLER = {"the", "our", "a", "an", "of", "in", "on", "for", "at", "team", "department", "office", "is", "are", "who"}
_LEADS = {"head", "heads", "leads", "runs", "manages", "leader", "boss"}
_SHORT_TITLES = {
    "ceo": "chief executive", "cfo": "chief financial", "cto": "chief technology", "coo": "chief operating",
    "hr": "human resources", "vp": "vice president",
}  # fmt: skip
_DESCRIBED = "lower(concat_ws(' ', '', a.job_title, a.department, a.team, a.office, ''))"
_CURRENT = "$day BETWEEN a.valid_from AND a.valid_to"


def search_directory(warehouse: Warehouse, query: str, today: date) -> list[str]:
    """Ids, by name if any name matches, and otherwise by what people do and where."""
    names, words = warehouse.derived(Names), name_words(query)
    exact = current_first(names.search(words, loosely=False), today)
    described = [] if exact else _by_description(warehouse, query, today)
    return described or [match.person_id for match in exact or current_first(names.search(words), today)]


def _by_description(warehouse: Warehouse, query: str, today: date) -> list[str]:
    words = [word for word in re.findall(r"[^\W_]+", query.lower()) if word not in _FILLER]
    wanted = [word for word in words if word not in _LEADS][:6]
    if not wanted:
        return []
    tests = [f"({_DESCRIBED} LIKE $short{n} OR {_DESCRIBED} LIKE $long{n})" for n in range(len(wanted))]
    patterns = {f"short{n}": f"% {word}{' ' * (len(word) < 4)}%" for n, word in enumerate(wanted)}
    patterns |= {
        f"long{n}": f"% {_SHORT_TITLES.get(word, word.removesuffix('s') + ' ')}%" for n, word in enumerate(wanted)
    }
    sql = f"SELECT a.person_id, a.manager_id FROM assignments a WHERE {_CURRENT} AND {' AND '.join(tests)} ORDER BY 1"
    managers = dict(warehouse.rows(sql, day=today, **patterns))
    if len(wanted) == len(words):
        return list(managers)
    # A group's head is the one in it who manages others in it and reports to nobody in it.
    leading = set(managers.values())
    return [person_id for person_id, manager in managers.items() if manager not in managers and person_id in leading]
