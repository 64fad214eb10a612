"""Making one change to the policies folder, and describing its effect on answers."""

from pathlib import Path

from core.audience import Audience
from core.envelope import Envelope
from core.markdown import escape
from core.settings_file import editing_settings
from core.wording import count, day, listed
from mcp_server.audience.choices import matching_nobody
from mcp_server.audience.entries import set_audience
from mcp_server.audience.wording import applies_to, read_by
from mcp_server.call import Call
from mcp_server.health import problems_in_rules
from mcp_server.policy_files.listing import if_withdrawn, standing
from mcp_server.policy_files.placing import Folder
from rag.documents import Document
from rag.editions import edition_in_force, start_of


class FolderChange:
    def __init__(self, call: Call) -> None:
        self.call, self.folder = call, Folder.seen_in(call)
        self._rule_problems = self._problems_for_everyone()

    def place(
        self, file: Path, new: Document, audience: Audience | None, earlier: Document | None, separate: bool = False
    ) -> Envelope:
        source, kept = self.folder.place(file, new, audience, earlier, separate)
        now = Folder.seen_in(self.call)
        lines = [f"It is stored as {source}." * (source != new.source)]
        if placed := now.document_at(source):
            lines.append(_standing(placed, now))
        lines.append(f"It replaces the file of that name, which is kept as {kept}." if kept else "")
        lines += self._audience_lines(source)
        lines += [problem.cause for problem in now.library.problems if problem.source == source]
        added = f"Added **{escape(new.title)}**, with {count(len(new.clauses), 'clause')}."
        return self._result(added, lines, source=source, id=(placed or new).id, title=new.title)

    def withdraw(self, source: str) -> Envelope:
        kept, gone = self.folder.withdraw(source), self.folder.document_at(source)
        lines = [if_withdrawn(gone, self.folder.library.editions_of(gone), self.call.today)] if gone else []
        done = f"Withdrew {escape(source)}. It is no longer quoted, and is kept as {escape(kept)}."
        return self._result(done, lines, source=source)

    def set_audience(self, source: str, audience: Audience, all_editions: bool) -> Envelope:
        self.folder.require_file(source)
        document = self.folder.document_at(source)
        editions = self.folder.library.editions_of(document) if document and all_editions else []
        with editing_settings(self.folder.workspace) as settings:
            for each in [edition.source for edition in editions] or [source]:
                set_audience(settings, each, audience)
        saved = f"Saved for {escape(source)}" + (" and its other editions." if len(editions) > 1 else ".")
        return self._result(saved, self._audience_lines(source), source=source)

    def _audience_lines(self, source: str) -> list[str]:
        audience = self.folder.workspace.document_settings().audience_of(source)
        whom, readers = applies_to(audience), read_by(audience)
        lines = [f"It is for {whom or 'everyone'}." * bool(whom or not readers)]
        if nobody := matching_nobody(self.call, audience):
            lines.append(f"Nobody in the records is known to be in {listed(nobody, 'or')}.")
        if readers:
            lines.append(
                f"Only {readers} may read it{'' if audience.is_open_to(self.folder.roles) else ', so you cannot'}."
            )
            lines += self._what_others_get(source)
        return [" ".join(filter(None, lines))]

    def _what_others_get(self, source: str) -> list[str]:
        now = Folder.seen_in(self.call)
        editions = now.library.editions_of(document) if (document := now.document_at(source)) else []
        open_ones = [one for one in editions if not one.audience or one.audience.readers is None]
        theirs = edition_in_force(open_ones, now.today)
        return [f"Everyone else is answered from {theirs.source}."] if theirs else []

    def _problems_for_everyone(self) -> list[str]:
        return problems_in_rules(self.call.company.seen_by(()), self.call.today)

    def _result(self, done: str, lines: list[str], **data: str) -> Envelope:
        if (broken := len(self._problems_for_everyone()) - len(self._rule_problems)) > 0:
            lines = [*lines, f"No verdict is now given from {count(broken, 'rule')}: see the Rules page."]
        summary = " ".join([done, *(escape(line) for line in lines if line)])
        return Envelope(status="answered", summary=summary, data=data)


def _standing(edition: Document, folder: Folder) -> str:
    editions = folder.library.editions_of(edition)
    current, place = edition_in_force(editions, folder.today), editions.index(edition)
    match standing(edition, editions, folder.today):
        case "in force":
            return (
                f"It is in force, and {editions[place - 1].source} is a past edition." if place else "It is in force."
            )
        case "future":
            until_then = f"{current.source} stays in force" if current else "no edition of it is in force"
            return f"It comes into force on {day(start_of(edition) or folder.today)}. Until then {until_then}."
    return f"It is a past edition, and answers nothing: {(current or editions[-1]).source} is later."
