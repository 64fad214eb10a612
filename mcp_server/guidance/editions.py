"""Which editions of a policy a caller may compare, and which of them a question means."""

import re
from functools import lru_cache
from pathlib import Path

from core.text.words import STOP_WORDS, stem
from core.workspace import Workspace
from mcp_server.call import Call
from mcp_server.guidance.english import stems_of
from mcp_server.policy_files.withdrawn import WITHDRAWN, withdrawn_files
from rag.documents import Document
from rag.library import Library
from rag.words import terms, words

_CHANGING = stems_of("changing")
_VERSION = re.compile(
    r"\b(?:v|version|edition)\.? ?(\d{1,3}(?:\.\d+)*)(?!\d)(?:\s*(?:and|to|vs\.?|with)\s*(\d+(?:\.\d+)*)\b)?", re.I
)
_YEAR = re.compile(r"\b(?:19|20)\d\d\b")


def editions_by_id(call: Call) -> dict[str, list[Document]]:
    """The editions of each document in force, by its id, oldest first.

    Only those who manage the files get future editions and overwritten files, which may be unannounced or wrong.
    """
    library, workspace = call.company.handbook().library, call.company.workspace
    manages = call.rights.scope("imports").company
    replaced = _withdrawn(workspace, call.caller.roles) if manages else []
    found = {}
    for current in library.in_force(call.today):
        editions = library.editions_of(current)
        place = editions.index(current)
        earlier = [each for source, each in replaced if source == current.source]
        found[current.id] = [*editions[:place], *earlier, current, *editions[place + 1 :] * manages]
    return found


def subject_of(question: str) -> str:
    """The question without the words that ask for changes, and without versions and years."""
    bare = words(_YEAR.sub(" ", _VERSION.sub(" ", question)))
    return " ".join(word for word in bare if stem(word) not in _CHANGING)


def named_in(question: str, documents: list[Document]) -> list[Document]:
    """The documents that a question names: by id, or else by the best match with a title.

    A partial title counts only if the question has no other subject, or says "policy" or "handbook".
    """
    by_id = [one for one in documents if re.search(rf"(?<![\w-]){re.escape(one.id)}(?![\w-])", question, re.I)]
    asked = set(terms(subject_of(question)))
    shares = [len(asked & set(terms(one.title))) / (len(set(terms(one.title))) or 1) for one in documents]
    best = [one for one, share in zip(documents, shares, strict=True) if share == max(shares) > 0]
    is_plain = max(shares, default=0) == 1 or {"policy", "handbook"} & set(words(question))
    return by_id or [one for one in best if is_plain or asked <= set(terms(one.title))]


def beyond_the_name(question: str, document: Document) -> str:
    name = set(terms(f"{document.id} {document.title}"))
    rest = [word for word in subject_of(question).split() if stem(word) not in name]
    return " ".join(rest) if set(rest) - STOP_WORDS else ""


def meant(question: str, editions: list[Document], current: Document) -> tuple[Document, Document] | None:
    """The older and newer edition to compare, or None if the question names a version or year that none matches."""
    versions = [version for pair in _VERSION.findall(question) for version in pair if version]
    found = [next((n for n, one in enumerate(editions) if one.version == wanted), None) for wanted in versions]
    found += [_in_year(editions, int(year)) for year in _YEAR.findall(question)]
    if None in found:
        return None
    places, now = sorted({place for place in found if place is not None}), editions.index(current)
    if len(places) > 1:
        return editions[places[0]], editions[places[-1]]
    place = places[0] if places else now
    if place < now and (place == 0 or re.search(r"\b(since|from|with|to|than)\b", question, re.I)):
        return editions[place], current
    return (editions[place - 1], editions[place]) if place else (editions[0], editions[1])


def _in_year(editions: list[Document], year: int) -> int | None:
    named = [place for place, one in enumerate(editions) if str(year) in f"{one.effective} {one.title} {one.source}"]
    begun = [place for place, one in enumerate(editions) if one.effective and one.effective.year <= year]
    return max(named or begun, default=None)


def _withdrawn(workspace: Workspace, roles: list[str]) -> list[tuple[str, Document]]:
    """The withdrawn documents, oldest first, each with its former path in the policies folder."""
    if not (files := withdrawn_files(workspace, roles)):
        return []
    library = _library_of(workspace.root / WITHDRAWN, workspace.index)
    library.refresh()
    read = {document.source: document for document in library.documents}
    return [(each.source, read[each.key]) for each in files if each.key in read]


@lru_cache(maxsize=1)
def _library_of(folder: Path, index: Path) -> Library:
    return Library(folder, index / "withdrawn")
