"""A folder of policies that can be asked questions, and that follows changes to its files."""

import threading
import time
from collections.abc import Collection, Sequence
from copy import copy
from datetime import date
from pathlib import Path

from core.errors import UserError
from core.wording import count
from rag.answers import PolicyAnswer, answer_question
from rag.documents import Document
from rag.encoder import DEFAULT_MODEL
from rag.index import Index
from rag.library import Library
from rag.question_file import QuestionLine, read_lines
from rag.segments import Chunk, chunks_of, texts_to_embed
from rag.table_bands import Asker
from rag.thesaurus import Thesaurus, built_in_entries, read_entries
from rag.vectors import EmbedderUnavailable, Progress, VectorStore
from rag.written_questions import by_question, texts_of

LONGEST_QUESTION = 2000  # characters
_QUIET = 4  # seconds between two reports on one stage
_CHUNKS_IN_VIEWS = 20_000  # beyond which the index that was used longest ago is dropped


class Handbook:
    """`embedder` names a fastembed model; None is the default one, and "none" searches by words alone."""

    def __init__(
        self,
        policies: Path,
        index: Path,
        embedder: str | None = None,
        thesaurus: Path | None = None,
        questions: Path | None = None,
    ) -> None:
        self.library = Library(policies, index / "documents")
        model = (embedder or DEFAULT_MODEL).strip()
        self._store = None if model.lower() == "none" else VectorStore(index / "vectors", model)
        self._thesaurus_file, self._questions_file = thesaurus, questions
        self._lock = threading.Lock()
        self._index: Index | None = None
        self._lines: list[QuestionLine] = []
        self._built_from: object = None
        self._notices: dict[str, str] = {}
        self._views: dict[tuple[frozenset[str], bool], Handbook] = {}
        self._is_view = False

    @property
    def notice(self) -> str | None:
        """Why search is weaker than it should be, in plain text."""
        return " ".join(list(self._notices.values())) or None

    @property
    def index(self) -> Index | None:
        """The search index, built on first use; None when there is nothing to search."""
        if self._built_from is None:
            self.refresh()
        return self._index

    def refresh(self, progress: Progress | None = None) -> None:
        """Catch up with the files. When nothing has changed, this costs one look at each file's size and date."""
        if self._is_view:
            return
        progress = _sparing(progress) if progress else None
        with self._lock:
            if self.library.refresh(progress):
                self._views.clear()
            documents = self.library.documents
            state = (documents, _stamp(self._thesaurus_file), _stamp(self._questions_file))
            if state != self._built_from:
                self._views.clear()
                chunks = [found for found in map(chunks_of, documents) if found]
                thesaurus = self._read_thesaurus()
                self._lines = self._read_questions()
                self._index = self._build(chunks, thesaurus, self._lines, progress) if chunks else None
                self._built_from = state

    def seen_by(self, roles: Collection[str]) -> "Handbook":
        """A snapshot of the handbook without the files that these roles may not read.

        It has an index of its own, so that no score, spelling or topic tells of them, and it follows no later change.
        """
        self.refresh()
        with self._lock:
            closed = self.library.closed_to(roles)
            view = self._views.pop(closed, None) or self._without(*closed)
            while self._views and sum(map(self._own_chunks, [view, *self._views.values()])) > _CHUNKS_IN_VIEWS:
                del self._views[next(iter(self._views))]
            self._views[closed] = view
            return view

    def _own_chunks(self, view: "Handbook") -> int:
        return len(view._index.chunks) if view._index and view._index is not self._index else 0

    def _without(self, hidden: frozenset[str], is_partial: bool) -> "Handbook":
        view = copy(self)
        view.library, view._is_view = self.library.without(hidden, is_partial), True
        view._views, view._notices = {}, dict(self._notices)
        if hidden and self._index:
            view._store = self._store.borrowed() if self._store and self._index.encoder else None
            chunks = [found for found in map(chunks_of, view.library.documents) if found]
            lines = self._index.written.lines_without(hidden) if self._index.written else []
            view._index = view._build(chunks, self._index.thesaurus, lines, None) if chunks else None
        return view

    def answer(
        self,
        question: str,
        today: date,
        previous_question: str | None = None,
        answer_from: float | None = None,
        among: Sequence[Document] | None = None,
        asker: Asker | None = None,
    ) -> PolicyAnswer:
        """Answer a question from the editions in force, or from the documents in `among`.

        `previous_question` completes a follow-up such as "and overseas?"; `answer_from` replaces the confidence from
        which an answer is claimed.
        """
        if max(len(question), len(previous_question or "")) > LONGEST_QUESTION:
            raise UserError(f"That question is too long: the limit is {LONGEST_QUESTION:,} characters.")
        index = self.index
        documents = self.library.in_force(today) if among is None else among
        if index is None:
            return PolicyAnswer("abstained")
        return answer_question(index, documents, question, previous_question, answer_from, asker)

    def _build(
        self, chunks: list[list[Chunk]], thesaurus: Thesaurus, lines: list[QuestionLine], progress: Progress | None
    ) -> Index:
        if store := self._store:
            try:
                groups = texts_of(self._lines)  # all of them, as they are stored
                vectors = store.vectors([*map(texts_to_embed, chunks), *groups], progress)
                of_questions = by_question(groups, vectors[len(chunks) :])
                index = Index(chunks, thesaurus, store.encoder(), vectors[: len(chunks)], lines, of_questions)
            except EmbedderUnavailable as cause:
                self._notices["embedder"] = (
                    f"The search model {store.model} could not be downloaded or loaded ({cause}), "
                    "so search is by words alone."
                )
            else:
                self._notices.pop("embedder", None)
                return index
        return Index(chunks, thesaurus, lines=lines)

    def _read_questions(self) -> list[QuestionLine]:
        self._notices.pop("questions", None)
        if self._questions_file is None:
            return []
        try:
            lines, unread = read_lines(self._questions_file)
        except UserError as error:
            self._notices["questions"] = f"{error} Search does without it."
            return []
        if unread:
            self._notices["questions"] = (
                f"In {self._questions_file.name}, {count(len(unread), 'line')} could not be read, first line "
                f'{unread[0]}. A line is JSON with a "quote" and a list of "questions".'
            )
        return lines

    def _read_thesaurus(self) -> Thesaurus:
        self._notices.pop("thesaurus", None)
        if self._thesaurus_file and self._thesaurus_file.is_file():
            try:
                return Thesaurus(read_entries(self._thesaurus_file) + built_in_entries())
            except UserError as error:
                self._notices["thesaurus"] = f"{error} Only the built-in thesaurus is in use."
        return Thesaurus(built_in_entries())


def _sparing(progress: Progress) -> Progress:
    """Wrap `progress` to report the start of each stage, and then only now and again.

    A message's first word names its stage.
    """
    reported: dict[str, float] = {}

    def report(message: str) -> None:
        stage, now = message.partition(" ")[0], time.monotonic()
        if stage not in reported or now - reported[stage] >= _QUIET:
            reported[stage] = now
            progress(message)

    return report


def _stamp(path: Path | None) -> tuple[int, int] | None:
    try:
        status = path.stat() if path else None
    except OSError:
        return None
    return (status.st_size, status.st_mtime_ns) if status else None
