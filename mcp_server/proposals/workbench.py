"""The saved rules, the documents and the places, read once for a request."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from typing import Any

from core.errors import UserError
from mcp_server.company import Company
from mcp_server.proposals.checking import CheckedDraft, checked, open_documents
from mcp_server.proposals.drafts import RuleDraft, digest
from mcp_server.proposals.forms import field_label, form_at, owner_path, rule_label, subject_label
from mcp_server.proposals.places import Places
from mcp_server.proposals.rules_file import RulesFile
from mcp_server.rules.rulebook import bound_rules
from mcp_server.rules.schema import Rulebook
from rag.library import Library


@dataclass(frozen=True)
class Workbench:
    file: RulesFile
    library: Library
    places: Places
    today: date
    mistake: str | None  # the error, if rules.yaml as a whole is invalid

    @classmethod
    def of(cls, company: Company, today: date, library: Library | None = None) -> "Workbench":
        library = library or company.handbook().library
        file, rules, mistake = RulesFile(company.workspace.rules_file), None, None
        try:
            rules = bound_rules(company.workspace, library, today)
        except UserError as error:
            mistake = str(error)
        places = Places.of(company, open_documents(library, today), rules or Rulebook(format=1))
        return cls(file, library, places, today, mistake)

    def check(self, draft: RuleDraft) -> CheckedDraft:
        sound = checked(draft, self.library, self.places, self.today)
        for each in form_at(draft.path).owner_inputs:
            path = [*owner_path(draft.path, each.name), each.name]
            if each.required and not (each.name in sound.owner or self.written(draft.place, path)):
                raise UserError(f"“{field_label(each.name)}”: this is missing.")
        return sound

    def fault(self, draft: RuleDraft) -> str | None:
        try:
            self.check(draft)
        except UserError as error:
            return str(error)
        return None

    def name(self, draft: RuleDraft) -> str:
        place = f" ({self.places.label(draft.place)})" if draft.place else ""
        return f"{subject_label(draft)}{place}, {rule_label(draft.path).lower()}"

    def written(self, place: str, path: list[str]) -> Any:
        sort, _, key = self.places.settled(place).partition(":")
        return self.file.get(["regions", key, *path] if sort == "region" else path) if sort in ("", "region") else None

    def version(self, draft: RuleDraft) -> str:
        """A hash of the rule that is saved in the draft's place now; "" if there is none."""
        written = self.written(draft.place, draft.path)
        return digest(written) if written else ""

    def is_inherited(self, draft: RuleDraft) -> bool:
        """Whether the region's saved rule is just a copy of the company-wide one."""
        return bool(draft.place) and self.written(draft.place, draft.path) == self.file.get(draft.path)

    def saved(self) -> list[RuleDraft]:
        """The saved rules as drafts, except superseded wordings, inherited copies and those with a hidden clause."""
        root = self.file.get([])
        regions = root.pop("regions", None)
        parts = {"": root} | {
            f"region:{key}": each for key, each in (regions if isinstance(regions, dict) else {}).items()
        }
        drafts = (draft for place, part in parts.items() for draft in self._drafts(place, part, []))
        return [draft for draft in drafts if not self.is_inherited(draft) and self._may_be_seen(draft)]

    def _may_be_seen(self, draft: RuleDraft) -> bool:
        return not self.library.hides(draft.fields.get("clause", ""))

    def _drafts(self, place: str, node: Any, path: list[str]) -> Iterator[RuleDraft]:
        try:
            form = form_at(path)
        except UserError:
            for key, child in node.items() if isinstance(node, dict) and len(path) < 4 else ():
                yield from self._drafts(place, child, [*path, key])
            return
        owner = {
            each.name: self.written(place, [*owner_path(path, each.name), each.name]) for each in form.owner_inputs
        }
        wordings = dict(enumerate(node if isinstance(node, list) else [node]))
        starts = {at: str(each.get("from", "")) for at, each in wordings.items() if isinstance(each, dict)}
        current = max((start for start in starts.values() if start <= str(self.today)), default="")
        for at in (at for at, start in starts.items() if start >= current):
            name = digest([place, path, at])
            yield RuleDraft.of(path, wordings[at], owner, id=name, place=place, wording=at, was=digest(node))
