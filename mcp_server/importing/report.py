"""What an import did, or would do."""

import csv
import io
from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from core.markdown import escape, table
from core.wording import count

SHOWN_PER_REASON = 5


class Issue(NamedTuple):
    place: str  # "line 12", or "row 12 of Leavers"
    left_out: bool
    reason: str  # the same words for every row with this fault
    detail: str = ""  # never a person's pay or rating

    @property
    def outcome(self) -> str:
        return "left out" if self.left_out else "kept"

    def __str__(self) -> str:
        return f"{self.place}: {self.reason}" + (f" ({self.detail})" if self.detail else "")


class ColumnReport(NamedTuple):
    header: str
    role: str
    remark: str
    holds: str  # "dates", "12 different values": never a cell, which may be someone's pay


@dataclass
class ImportReport:
    source: str
    rows: int = 0
    result: str = ""  # "311 people, of whom 207 are employed on ..."
    mapping: list[tuple[str, str]] = field(default_factory=list)  # each column, and what became of it
    columns: list[ColumnReport] = field(default_factory=list)  # known even when the import stops
    sheets: list[str] = field(default_factory=list)
    encoding: str | None = None  # of a text file that is not Unicode
    removals: list[str] = field(default_factory=list)
    removes_most: bool = False  # it removes more than half of a table, or the roster history
    warnings: list[str] = field(default_factory=list)
    looks_partial: bool = False  # a roster that lacks too many people
    changes_title: str = ""  # "From 31 May 2026 to 30 June 2026"
    changes: list[str] = field(default_factory=list)  # who joined, left and moved
    looks_like: str | None = None  # the detected kind of file, if it differs from the one given
    kinds: dict[str, str | None] = field(default_factory=dict)  # name of leave in the file -> kind, if known
    kind_labels: dict[str, str] = field(default_factory=dict)  # by key
    notes: list[str] = field(default_factory=list)
    issues: list[Issue] = field(default_factory=list)
    not_saved: str = ""  # the sentence that says so, if the data was imported but its mapping or report was not saved

    @property
    def left_out(self) -> int:
        return sum(issue.left_out for issue in self.issues)

    def headline(self, verb: str) -> str:
        rows = f"{self.source} has {count(self.rows, 'row')}; {self.left_out:,} left out."
        return f"{verb} {self.result}. {rows} {self.not_saved}".rstrip()

    def issue_lines(self) -> list[str]:
        """The first few rows of each fault, those left out first."""
        totals = Counter((issue.left_out, issue.reason) for issue in self.issues)
        seen: Counter[tuple[bool, str]] = Counter()
        lines = []
        for issue in sorted(self.issues, key=lambda issue: (not issue.left_out, issue.reason)):
            fault = issue.left_out, issue.reason
            seen[fault] += 1
            if seen[fault] <= SHOWN_PER_REASON:
                lines.append(f"{issue.outcome.capitalize()}, {issue}")
            elif seen[fault] == SHOWN_PER_REASON + 1:
                lines.append(f"... and {count(totals[fault] - SHOWN_PER_REASON, 'more row')} like that")
        return lines

    def _effects(self) -> dict[str, list[str]]:
        return {"Warning": self.warnings, "Removes": self.removals, self.changes_title: self.changes}

    def as_text(self, verb: str) -> str:
        width = min(40, max((len(column) for column, _ in self.mapping), default=0))
        mapping = [f"{column:<{width}}  {role}" for column, role in self.mapping]
        sections = {
            **self._effects(),
            "Columns": mapping,
            "Notes": self.notes,
            "Rows to look at": self.issue_lines(),
        }
        blocks = ["\n  ".join([f"{title}:", *lines]) for title, lines in sections.items() if lines]
        return "\n\n".join([self.headline(verb), *blocks])

    def as_markdown(self, verb: str) -> str:
        sections = {**self._effects(), "Notes": self.notes, "Rows to look at": self.issue_lines()}
        blocks = [
            f"**{title}**\n\n" + "\n".join(f"- {escape(line)}" for line in lines)
            for title, lines in sections.items()
            if lines
        ]
        return "\n\n".join([escape(self.headline(verb)), *blocks, table(["Column", "Read as"], self.mapping)])

    def issues_as_csv(self) -> str:
        """All issues as CSV. No cell starts with text from the file, so none can run as a spreadsheet formula."""
        output = io.StringIO()
        writer = csv.writer(output, lineterminator="\n")
        writer.writerow(["where", "outcome", "reason"])
        writer.writerows(
            [issue.place, issue.outcome, str(issue).removeprefix(f"{issue.place}: ")] for issue in self.issues
        )
        return output.getvalue()
