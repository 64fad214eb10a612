"""Putting a file into the policies folder, and taking one out, with its entry in workspace.toml."""

import shutil
from collections.abc import Collection
from dataclasses import dataclass
from datetime import date
from itertools import chain, count
from pathlib import Path, PurePosixPath

from core.audience import Audience, is_path
from core.durable import flush
from core.errors import UserError
from core.settings_file import editing_settings
from core.workspace import Workspace
from mcp_server.audience.entries import forget_editions, set_audience, set_keys
from mcp_server.call import Call
from mcp_server.policy_files.withdrawn import keep_a_copy
from rag.documents import Document
from rag.editions import start_of
from rag.library import MAX_FILES, Library, policy_files
from rag.readers import path_id


@dataclass(frozen=True)
class Folder:
    workspace: Workspace
    library: Library  # as the caller sees it
    roles: Collection[str]
    today: date

    @classmethod
    def seen_in(cls, call: Call) -> "Folder":
        return cls(call.company.workspace, call.company.handbook().library, call.caller.roles, call.today)

    def require_file(self, source: str) -> None:
        """Raise UserError if there is no such policy file, or the caller may not read it."""
        if source not in self.library.audiences:
            raise UserError(f"There is no policy file called “{source}”.")

    def document_at(self, source: str) -> Document | None:
        return next((one for one in self.library.documents if one.source == source), None)

    def place(
        self, file: Path, new: Document, audience: Audience | None, earlier: Document | None, separate: bool = False
    ) -> tuple[str, str | None]:
        """Copy a file into the policies folder. Returns its path, and the backup's path if it overwrote a file.

        With no `audience`, it gets that of the `earlier` edition, or else what the settings give its path.
        """
        source = self._path_for(new, earlier)
        target = self.workspace.policies / source
        if audience is None and earlier:
            audience = earlier.audience or Audience()
        target.parent.mkdir(parents=True, exist_ok=True)
        draft = target.with_name(f".{target.name}.new")  # hidden, so that a partial copy is never indexed
        shutil.copyfile(file, draft)
        flush(draft)
        try:
            # Save its audience first, so that the file is never readable without it.
            with editing_settings(self.workspace) as settings:
                kept = keep_a_copy(self.workspace, source) if target.exists() else None
                if not kept:
                    forget_editions(settings, source)
                if audience is not None:
                    set_audience(settings, source, audience)
                if earlier:
                    self._link(settings, source, new, earlier)
                elif separate:
                    set_keys(settings, source, separate=True)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
        return source, kept

    def withdraw(self, source: str) -> str:
        """Move a file to the `withdrawn` folder, and return its path there."""
        self.require_file(source)
        with editing_settings(self.workspace) as settings:
            kept = keep_a_copy(self.workspace, source)
            forget_editions(settings, source)
            (self.workspace.policies / source).unlink()
        return kept

    def _path_for(self, new: Document, earlier: Document | None) -> str:
        """Choose the new file's path. An edition goes in the earlier one's folder, so the same patterns match it."""
        path = PurePosixPath(earlier.source).with_name(new.source) if earlier else PurePosixPath(new.source)
        start = start_of(new)
        if earlier and is_path(str(path), earlier.source):
            # Overwrite, unless both are needed.
            if not (start and start > max(self.today, start_of(earlier) or date.min)):
                return earlier.source
        elif str(path) in self.library.audiences and not self.document_at(str(path)):
            return str(path)  # overwrite an unreadable file of that name
        files = policy_files(self.workspace.policies) if self.workspace.policies.is_dir() else []
        if len(files) >= MAX_FILES:
            raise UserError(f"There are {MAX_FILES:,} documents, which is the limit. Withdraw one first.")
        taken = [file.relative_to(self.workspace.policies).as_posix() for file in files]
        # Treat a path that the caller may not read as taken, so that the result does not reveal whether it exists.
        is_open = self.workspace.document_settings().audience_of(str(path)).is_open_to(self.roles)
        # A date suffix keeps it grouped as an edition.
        dated = [path.with_stem(f"{path.stem} {start}")] if start else []
        names = chain([path] * is_open, dated, (path.with_stem(f"{path.stem} ({number})") for number in count(2)))
        return next(str(name) for name in names if not any(is_path(str(name), other) for other in taken))

    def _link(self, settings: object, source: str, new: Document, earlier: Document) -> None:
        """Record in the settings that the new file replaces the earlier edition.

        It inherits the id that rules and approved answers cite, and is ordered before editions that start later.
        """
        keeps_id = new.id == path_id(new.source) and earlier.id != path_id(source)
        set_keys(settings, source, id=earlier.id if keeps_id else None)
        if source != earlier.source:
            set_keys(settings, source, replaces=earlier.source)
        after = max(self.today, start_of(new) or date.min)
        editions = self.library.editions_of(earlier)
        for later in editions[editions.index(earlier) + 1 :]:
            if (start_of(later) or date.min) > after:
                set_keys(settings, later.source, replaces=source)
                source = later.source
