"""Which kind of leave each name in a time-off file stands for."""

import re
from collections.abc import Mapping

from core.errors import UserError
from core.text.words import plain_words
from core.wording import listed
from mcp_server.importing.remedies import remedy
from mcp_server.importing.report import ImportReport
from mcp_server.importing.vocabulary import WORDS, words_with_not
from mcp_server.records.absences import MAIN
from mcp_server.rules.leave_names import (
    COMMON_KINDS,
    NOT_LEAVE,
    Names,
    common_key,
    common_label,
    kinds_in,
    telling_words,
)

_OF_LEAVE = frozenset(WORDS["leave"]["after_a_kind"])
LONGEST_KIND, MOST_KINDS = 60, 200


class Kinds:
    """Resolves names of leave to kinds. `own` are the names in rules.yaml; `chosen` are the user's mappings."""

    def __init__(self, own: Names, chosen: Mapping[str, str], report: ImportReport) -> None:
        self._own, self._report = own, report
        self._chosen = {name.casefold(): self._key_chosen(name, words) for name, words in chosen.items()}
        ruled = {common_key(key) for key in own}
        keys = (MAIN, NOT_LEAVE, *own, *self._chosen.values(), *(key for key in COMMON_KINDS if key not in ruled))
        report.kind_labels = {key: self.label(key) for key in keys}

    def named_in(self, name: str) -> set[str]:
        return {self._chosen[name.casefold()]} if name.casefold() in self._chosen else kinds_in(name, self._own)

    def is_a_name(self, text: str) -> bool:
        return text.casefold() in self._chosen or bool(kinds_in(text, self._own, whole=True))

    def in_a_title(self, title: str) -> bool:
        """Whether a title names a kind of leave: "Sick" and "Acme sick leave" do, "Acme Medical Ltd" does not."""
        if self.is_a_name(title):
            return True
        words = plain_words(title)
        ends = [end for end, word in enumerate(words) if word in _OF_LEAVE]
        return any(kinds_in(" ".join(words[max(end - 1, 0) : end + 1]), self._own, whole=True) for end in ends)

    def place(self, name: str) -> str | None:
        """The key of the kind of leave that a name stands for, or None if that is not clear.

        `require_placed` then stops the import, naming all such names at once.
        """
        placed = self._report.kinds
        if name not in placed:
            if len(placed) >= MOST_KINDS:
                raise UserError(f"The file names more than {MOST_KINDS} kinds of leave. Check which column holds them.")
            keys = self.named_in(name) - self._negated_in(name)
            placed[name] = key = keys.pop() if len(keys) == 1 else None
            if key:
                self._report.kind_labels.setdefault(key, self.label(key))
        return placed[name]

    def _negated_in(self, name: str) -> set[str]:
        """The kinds that a name says it is not, as "Non-sick absence" and "Non-paid leave" do."""
        if self.is_a_name(name):
            return set()
        words = words_with_not(name)
        negated = (words[at + 1 : at + end] for at, word in enumerate(words) if word == "not" for end in (2, 3))
        return {key for each in negated for key in kinds_in(" ".join(each), self._own, whole=True)}

    def require_placed(self) -> None:
        if unplaced := [name for name, key in self._report.kinds.items() if key is None]:
            names = listed([f"“{name[:LONGEST_KIND]}”" for name in unplaced[:8]] + ["others"] * (len(unplaced) > 8))
            raise UserError(
                f"Nothing was imported, because nothing shows which kind of leave is meant by {names}. "
                f"{remedy('leave_kind', written=unplaced[0][:LONGEST_KIND])}."
            )

    def label(self, key: str) -> str:
        known = {MAIN: "the main paid leave", NOT_LEAVE: "not leave"}
        return known.get(key) or next(iter(self._own.get(key, [])), None) or common_label(key)

    def _key_chosen(self, name: str, words: str) -> str:
        """The key of the kind that the user gave for `name`. Unknown words create a new kind."""
        if words in (MAIN, NOT_LEAVE, *self._own, *COMMON_KINDS):
            return words
        if len(keys := kinds_in(words, self._own, whole=True)) == 1:
            return keys.pop()
        if not telling_words(words) or len(words) > LONGEST_KIND:
            raise UserError(f"“{words[:LONGEST_KIND]}”, given for “{name}”, cannot be the name of a kind of leave.")
        kept = [
            word for word in re.sub(r"\(.*?\)", " ", words).lower().split() if word not in WORDS["leave"]["balance"]
        ]
        return common_key(" ".join(kept) or words.lower())
