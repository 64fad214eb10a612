"""Which columns of a time-off file hold balances, and of which kind of leave."""

import re
from dataclasses import dataclass
from functools import cached_property

from core.errors import UserError
from core.wording import listed
from mcp_server.importing.amounts import NO_VALUE
from mcp_server.importing.dates import holds_dates
from mcp_server.importing.leave_amounts import is_unlimited
from mcp_server.importing.leave_kinds import Kinds
from mcp_server.importing.mapping import UNUSED
from mcp_server.importing.remedies import remedy
from mcp_server.importing.sheet import Column
from mcp_server.importing.source import Source
from mcp_server.importing.vocabulary import (
    FIELDS,
    WORDS,
    has_phrase,
    header_rank,
    header_words,
    is_known_header,
    meaning,
)
from mcp_server.records.absences import MAIN
from mcp_server.rules.leave_names import NOT_LEAVE, telling_words

_WORDS = WORDS["leave"]
_LEDGER = [
    phrase for sort in ("balance", "opening", "carried", "movement", "never", "totals") for phrase in _WORDS[sort]
]
_NO_NAME = {word for phrase in (*_LEDGER, *_WORDS["harmless"]) for word in phrase.split()}
_AMOUNT_ROLES = ("balance", "carried_over", "floating_days")
_NUMBERED = re.compile(r"^\(column \d+\)$| \(\d+\)$")


@dataclass(eq=False)
class LeaveColumn:
    column: Column
    heading: str  # both rows joined, if the header has two
    kind: str | None = None  # None: each row names its own kind

    @cached_property
    def words(self) -> tuple[str, ...]:
        return header_words(self.heading.replace("(s)", ""))

    @cached_property
    def unit(self) -> str | None:
        """The unit that the heading names. One in brackets wins, so "Sick Days (Hours)" is in hours."""
        return meaning("time_unit", " ".join(re.findall(r"[(\[](.*?)[)\]]", self.heading))) or meaning(
            "time_unit", " ".join(self.words)
        )

    @cached_property
    def has_a_name(self) -> bool:
        return any(word not in _NO_NAME for word in telling_words(" ".join(self.words))) or self.says("only_a_name")

    def says(self, sort: str) -> bool:
        return has_phrase(self.words, _WORDS[sort])


def has_second_heading_row(source: Source) -> bool:
    """Whether the first row holds more headings, as when "Vacation" stands above "Accrued", "Used" and "Balance"."""
    cells = [column.cells[0] for column in source.sheet.columns if column.cells[0]]
    below = [cell for cell in cells if has_phrase(header_words(cell), _LEDGER) or meaning("time_unit", cell)]
    return len(below) > 1 and not any(character.isdigit() for cell in cells for character in cell)


def find_kind_column(source: Source, kinds: Kinds) -> None:
    """Find and map the column that names the kind of leave, by its cells, since its heading varies widely."""
    mapping, known = source.mapping, source.mapping.get("leave_type")
    if known and (known in mapping.chosen or known.share(kinds.named_in) > 0):
        return
    for column in source.sheet.columns:
        is_free = column not in mapping.roles and not is_known_header("people", column.header)
        is_text = column.counts and column.share(lambda cell: cell[0].isalpha()) > 0.5
        if is_free and is_text and column.share(kinds.in_a_title) >= 0.5:
            if known:
                del mapping.roles[known]
            mapping.roles[column] = "leave_type"
            return


class LeaveColumns:
    """Finds the balance and carry-over columns, and gives a role to each that the user has not mapped."""

    def __init__(self, source: Source, kinds: Kinds) -> None:
        self._source, self._kinds, self._mapping = source, kinds, source.mapping
        roles, chosen = self._mapping.roles, self._mapping.chosen
        self._all = _with_headings(source, kinds)
        for each in self._all:
            is_about_units = header_rank(each.column.header, FIELDS["time-off"]["unit"]) and each.column.counts
            if is_about_units and each.column not in roles and each.column.share(_is_another_unit) > 0.5:
                roles[each.column] = "unit"
            if each.column not in chosen and self._may_hold_leave(each):
                roles.pop(each.column, None)
        self._free = [each for each in self._all if each.column not in roles and self._has_amounts(each)]
        self.carried = self._with_role("carried_over") + [each for each in self._free if _is_carried_over(each)]
        self.balances = self._balances()
        for each in self.carried:
            each.kind = self._sole_kind(each)
            roles[each.column] = "carried_over"
        for each in self.balances:
            roles.setdefault(each.column, "floating_days" if each.kind == "floating" else "balance")
            if each.kind:
                self._mapping.remarks[each.column] = kinds.label(each.kind)

    def _may_hold_leave(self, each: LeaveColumn) -> bool:
        role = self._mapping.roles.get(each.column)
        is_plain = role == "amount" and each.heading == each.column.header
        return role in _AMOUNT_ROLES or (role not in (None, "employee") and not is_plain and _is_a_balance(each))

    def _has_amounts(self, each: LeaveColumn) -> bool:
        """Whether a column holds amounts. A clear balance heading is enough, so that bad cells get reported."""
        column = each.column
        if not column.counts or (holds_dates(column) and column.share(_has_date_separators) > 0.5):
            return False
        is_a_kind = not self._mapping.get("start_date") and self._kinds.is_a_name(each.heading)
        is_plain = _is_a_balance(each) or (is_a_kind and column.share(lambda cell: meaning("yes_no", cell)) < 1)
        return is_plain or column.share(lambda cell: re.match(r"\W*\d", cell) or is_unlimited(cell), NO_VALUE) >= 0.5

    def _with_role(self, role: str) -> list[LeaveColumn]:
        return [each for each in self._all if self._mapping.roles.get(each.column) == role]

    def _sole_kind(self, each: LeaveColumn) -> str | None:
        keys = self._kinds.named_in(each.heading) or self._kinds.named_in(" ".join(each.words))
        return keys.pop() if len(keys) == 1 else None

    def _balances(self) -> list[LeaveColumn]:
        chosen = self._with_role("balance")
        for each in (floating := self._with_role("floating_days")):
            each.kind = "floating"
        for each in chosen:
            is_named = each.has_a_name and (len(chosen) > 1 or self._kinds.named_in(each.heading))
            each.kind = self._place(each) if is_named else None
        found = self._recognised(taken={each.kind or MAIN for each in chosen + floating})
        self._kinds.require_placed()
        return [each for each in chosen + floating + found if each.kind != NOT_LEAVE]

    def _recognised(self, taken: set[str]) -> list[LeaveColumn]:
        free = [each for each in self._free if each not in self.carried and not each.says("never")]
        plain = [each for each in free if _is_a_balance(each)]
        parts = [each for each in plain if not each.says("totals")]
        plain = parts if any(not each.has_a_name for each in parts) or len(parts) > 1 else plain
        plain = [each for each in plain if not (taken and each.has_a_name and not self._sole_kind(each))]
        for each in plain:
            each.kind = self._place(each) if each.has_a_name else None
        taken_or_plain = taken | {each.kind or MAIN for each in plain}
        found = [each for each in plain if (each.kind or MAIN) not in taken]
        found += self._named_by_kind_alone([each for each in free if not each.says("balance")], taken_or_plain)
        if not found and not taken and not any(each.says("movement") for each in self._all):
            # With nothing accrued or taken, the opening balance is current.
            return [each for each in free if each.says("opening")][:1]
        return found

    def _named_by_kind_alone(self, free: list[LeaveColumn], taken: set[str]) -> list[LeaveColumn]:
        """The balance columns headed only by a kind, such as "Vacation (Days)".

        Kinds in `taken` already have a balance column, so for them such a column is the allowance, and is skipped.
        """
        bare = [each for each in free if each.has_a_name and not (each.says("opening") or _is_a_movement(each))]
        known = [each for each in bare if self._kinds.named_in(each.heading) or self._sole_kind(each)]
        if self._mapping.get("leave_type"):
            known = [each for each in known if self._sole_kind(each) == "floating"]
        else:  # next to columns named after known kinds, an unknown name is a kind too
            is_wide = any(self._sole_kind(each) not in (*taken, "floating") for each in known)
            others = [each for each in bare if each not in known and not is_known_header("people", each.heading)]
            known += [
                each
                for each in others
                if (each.unit and any(map(self._sole_kind, self._free)))
                or (is_wide and not has_phrase(each.words, WORDS["changes_meaning"]))
            ]
        found = [each for each in known if self._sole_kind(each) not in taken]
        for each in found:
            each.kind = self._place(each)
            used = [other for other in self._all if other.says("spent") and self._sole_kind(other) == each.kind]
            if each.kind and used:
                raise UserError(
                    f"Nothing shows whether “{each.heading}” is the allowance or what is left after "
                    f"“{used[0].heading}”. If it is what is left, "
                    f"{remedy('role', role='balance', column=each.column.header)}."
                )
        return found

    def _place(self, each: LeaveColumn) -> str | None:
        is_run_together = not self._kinds.named_in(each.heading) and self._sole_kind(each)  # "SickBalance"
        return self._kinds.place(" ".join(each.words) if is_run_together else each.heading)

    def note_unread(self) -> None:
        """Add a note about kinds of leave that have columns of amounts but no balance column."""
        held = {each.kind or MAIN for each in self.balances} | {None, NOT_LEAVE}
        unread = [each for each in self._free if self._mapping.roles.get(each.column, UNUSED) == UNUSED]
        headings = [f"“{each.heading}”" for each in unread if self._sole_kind(each) not in held]
        if headings and self.balances:
            self._source.note(f"No balance was taken from {listed(headings)}: none says what is left.")


def _with_headings(source: Source, kinds: Kinds) -> list[LeaveColumn]:
    """Each column with its full heading. In a two-row header, an upper cell also covers the empty ones to its right."""
    columns, has_second = source.sheet.columns, has_second_heading_row(source)
    above = [column.above for column in columns if column.above]
    has_upper = not has_second and len(above) > 1 and any(map(kinds.in_a_title, above))
    found, upper = [], ""
    for column in columns:
        own = _NUMBERED.sub("", column.header)
        top, bottom = (own, column.cells[0]) if has_second else (column.above, own)
        upper = top or upper
        is_a_part = has_second or (has_upper and top != bottom and not LeaveColumn(column, bottom).has_a_name)
        found.append(LeaveColumn(column, f"{upper} {bottom}".strip() if bottom and is_a_part else column.header))
    return found


def _is_a_balance(each: LeaveColumn) -> bool:
    return each.says("balance") and not any(map(each.says, ("opening", "carried", "never", "spent")))


def _is_carried_over(each: LeaveColumn) -> bool:
    return each.says("carried") and not each.says("never") and not each.says("spent")


def _is_a_movement(each: LeaveColumn) -> bool:
    return each.says("movement") and not each.says("only_a_name")


def _is_another_unit(cell: str) -> bool:
    return has_phrase(header_words(cell), _WORDS["other_units"])


def _has_date_separators(cell: str) -> bool:
    return bool(re.search(r"\d[-/. ]\w+[-/. ]+\d", cell))
