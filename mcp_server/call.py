"""A tool's first argument: the company, and the caller's rights."""

from dataclasses import dataclass
from datetime import date

from core.markdown import escape
from mcp_server.access.caller import Caller
from mcp_server.access.rights import Rights
from mcp_server.company import Company
from mcp_server.early_exits import NotCovered, Unclear
from mcp_server.records.names import Names, current_first, name_words
from mcp_server.records.people import Person

MOST_CANDIDATES = 6
_SELF = {"", "me", "i", "myself", "self"}


@dataclass(frozen=True)
class Call:
    company: Company  # as the caller sees it: its handbook lacks the documents that they may not read
    rights: Rights
    today: date
    visitor: str  # every read and write of the state is filtered by it
    about: Person | None = None  # the one person whom the tool was asked about

    @property
    def caller(self) -> Caller:
        return self.rights.caller

    def find_person(self, reference: str | None) -> Person:
        """One person by id, e-mail address or name; the caller if none is given. Checks no right to their record."""
        people = self.company.people()
        if reference is None or reference.strip().lower() in _SELF:
            if self.caller.person is None:
                raise Unclear("Who is this about? You have no employee record here, so give me a name or an id.")
            return self.caller.person
        self.rights.require("directory")
        exact = people.id_for(reference)
        ids = [exact] if exact else self._ids_named(reference)
        found = self.in_the_directory(ids[:MOST_CANDIDATES])
        if not found:
            raise NotCovered(f"I can't find anyone called “{escape(reference)}” in the directory.")
        if len(found) > 1 or len(ids) > MOST_CANDIDATES:
            raise _which_one(reference, found, len(ids))
        return found[0]

    def in_the_directory(self, ids: list[str]) -> list[Person]:
        """The people with these ids. A future hire is left out unless the caller may see their record."""
        found = filter(None, (self.company.people().get(person_id, self.today) for person_id in ids))
        return [person for person in found if person.hire_date <= self.today or self.rights.may_see("record", person)]

    def _ids_named(self, reference: str) -> list[str]:
        if "@" in reference or any(character.isdigit() for character in reference):
            return []  # an id or address that is nearly right is someone else's
        matches = self.company.warehouse().derived(Names).search(name_words(reference))
        return [match.person_id for match in current_first(matches, self.today)]


def _which_one(reference: str, shown: list[Person], total: int) -> Unclear:
    lines = [
        f"- {escape(', '.join(filter(None, [f'{p.name} ({p.id})', p.job_title, p.department, p.office])))}"
        for p in shown
    ]
    if total > len(shown):
        lines.append(f"- and {total - len(shown)} more: give me the full name or the id")
    choices = [f"{person.name} ({person.id})" for person in shown]
    return Unclear(
        f"{total} people match “{escape(reference)}”. Which one do you mean?\n\n" + "\n".join(lines),
        suggestions=choices,
        choices=choices,
        people=[person.ref for person in shown],
    )
