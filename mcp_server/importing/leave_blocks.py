"""Reading grouped time-off reports, where a kind of leave or a person is named once for the rows below."""

from collections import Counter

from core.errors import UserError
from mcp_server.importing.identity import Directory
from mcp_server.importing.leave_columns import has_second_heading_row
from mcp_server.importing.leave_kinds import Kinds
from mcp_server.importing.source import Source
from mcp_server.importing.vocabulary import WORDS, has_phrase, header_words

_ABOUT_THE_PERSON = ("employee", "first_name", "last_name")
_FIGURES = ("balance", "floating_days", "amount", "start_date", "end_date")


class Blocks:
    """Fills in each row's kind of leave and employee from the group heading above it."""

    def __init__(self, source: Source, kinds: Kinds, directory: Directory) -> None:
        self._source, self._sheet, self._kinds, self._directory = source, source.sheet, kinds, directory
        self._person = [column for role in _ABOUT_THE_PERSON for column in source.mapping.all(role)]
        self._figures = [column.cells for role in _FIGURES for column in source.mapping.all(role)]
        self._titled: dict[tuple[str, ...], str] = {}
        self.names = list(source.cells("leave_type"))
        self.headings = {0} if has_second_heading_row(source) else set[int]()  # rows that hold no record
        self._leave_out_totals()
        self._fill_down_people()
        self._fill_down_kinds()

    def _rows(self) -> list[int]:
        return [row for row in range(len(self._sheet)) if row not in self.headings]

    def _reference(self, row: int) -> str:
        return next((column.cells[row] for column in self._person if column.cells[row]), "")

    def _is_about_someone(self, row: int) -> bool:
        return bool(self._reference(row) and self._directory.find(self._reference(row)))

    def _has_figures(self, row: int) -> bool:
        return any(cells[row] for cells in self._figures)

    def _filled(self, row: int) -> dict[int, str]:
        return {at: column.cells[row] for at, column in enumerate(self._sheet.columns) if column.cells[row]}

    def _leave_out_totals(self) -> None:
        for column in {*self._sheet.columns[:2], *self._person, *self._source.mapping.all("leave_type")}:
            totals = {cell for cell in column.counts if "total" in cell.lower() and _is_a_total(cell)}
            for row in (row for row, cell in enumerate(column.cells) if cell in totals) if totals else ():
                if row not in self.headings:
                    self.headings.add(row)
                    self._sheet.leave_out(row, "it is a total")

    def _fill_down_people(self) -> None:
        rows, typed = self._rows(), self._source.mapping.get("leave_type")
        if not typed:  # the name column may list kinds of leave under each person
            references = {cell for column in self._person for cell in column.counts if not self._directory.find(cell)}
            names = {cell for cell in references if self._kinds.in_a_title(cell)}
            for row in (row for row in rows if names and self._reference(row) in names and self._has_figures(row)):
                self.names[row] = self._reference(row)
        under = {row for row in rows if self.names[row] and (not typed or not self._reference(row))}
        under = {row for row in under if self._has_figures(row)}
        named = [row for row in rows if row not in under and self._reference(row)] if under else []
        is_named_once = max(Counter(map(self._reference, named)).values(), default=0) == 1
        lacks_kinds = any(self._has_figures(row) and not self.names[row] for row in named)
        if not is_named_once or (typed and lacks_kinds) or (min(under) > named[-1] and self._has_figures(named[-1])):
            return
        self._source.note("A row with no employee is taken to be about the one above it.")
        above = None
        for row in range(len(self._sheet)):
            if row in under and above is not None:
                for column in self._person:
                    column.cells[row] = column.cells[above]
            else:
                above = row if row not in self.headings and self._reference(row) else None
                if above is not None and not self._has_figures(row):
                    self.headings.add(row)

    def _fill_down_kinds(self) -> None:
        rows, written = self._rows(), self._source.cells("leave_type")
        headings = self._heading_rows(rows)
        self.headings |= headings.keys()
        filled = Counter(written[row] for row in rows if written[row])
        # A report may name each kind only on the first row of its block.
        only_first = len(filled) > 1 and max(filled.values()) == 1 and not self._source.mapping.get("start_date")
        above, unnamed = "", []
        for row in rows:
            if self._sheet.starts_a_part(row):
                above = ""
            if row in headings or (only_first and written[row]):
                above = headings.get(row) or written[row]
            elif not self.names[row]:
                self.names[row] = above or self._in_the_titles(row)
                unnamed += [row] * bool(headings and not self.names[row] and self._has_figures(row))
        if unnamed:
            raise UserError(
                f"The rows stand under headings that name a kind of leave, but {self._sheet.place(unnamed[0])} is "
                "under none. Put a row with its kind above it."
            )

    def _heading_rows(self, rows: list[int]) -> dict[int, str]:
        """The group headings and their text, by row.

        These are rows with no figures that fill the same columns as a row that names a kind of leave.
        """
        written, typed = self._source.cells("leave_type"), self._source.mapping.get("leave_type")
        lone = {row: self._filled(row) for row in rows if not self._has_figures(row)}
        lone = {row: cells for row, cells in lone.items() if not self._is_about_someone(row)}
        texts = {row: written[row] or " ".join(cells.values()) for row, cells in lone.items()}
        shapes = {tuple(lone[row]) for row, text in texts.items() if self._kinds.in_a_title(text)}
        found = {row: text for row, text in texts.items() if tuple(lone[row]) in shapes or written[row]}
        found = {row: text for row, text in found.items() if not (written[row] and self._reference(row))}
        if typed and any(self._reference(row) and self._has_figures(row) and not written[row] for row in rows):
            # Headings that also hold a subtotal.
            found |= {row: written[row] for row in rows if written[row] and not self._reference(row)}
        return found

    def _in_the_titles(self, row: int) -> str:
        titles = self._sheet.titles(row)
        if titles not in self._titled:
            self._titled[titles] = next(filter(self._kinds.in_a_title, titles), "")
        return self._titled[titles]


def _is_a_total(cell: str) -> bool:
    words = header_words(cell)
    return has_phrase(words[:2], WORDS["leave"]["totals"]) or has_phrase(words[-1:], WORDS["leave"]["totals"])
