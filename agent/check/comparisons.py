"""Checks rankings ("highest"), comparisons ("more than") and trends ("rose") against the figures."""

import re
from collections.abc import Iterator

from agent.check.draft import Claim
from agent.check.evidence import Evidence
from agent.check.faults import Fault
from agent.check.statement import Statement
from agent.check.words import ENGLISH, NEGATION, terms
from core.envelope import Table
from core.text.words import folded

_EXTREME = re.compile(r"\b(?:(?P<up>highest|largest|biggest|top|the most)|lowest|smallest|fewest|the least)\b")
_QUALIFIED = re.compile(r"\b(?:second|third|next|among|one of|after|behind|of the|apart|except|two|three|follow\w*)\b")
_COMPARED = re.compile(r"\b(?:(?P<up>higher|larger|bigger|more)|lower|smaller|fewer|less)\b[^,;]*?\bthan\b")
_MOVED = re.compile(r"\b(?:(?P<up>up|rose|risen|grew|grown|increased?)|down|fell|fallen|dropped|shrank|decreased?)\b")
_OF_A_CHANGE = re.compile(r"\b(?:gr[eo]w|add|gain|ris|rose|increas|f[ae]ll|drop|decreas|chang|jump|shr[ai]nk|gap)")

Column = dict[str, float]  # by the label of the row


def comparison_faults(claim: Claim, evidence: Evidence) -> Iterator[Fault]:
    said = claim.statement
    if said.language is not ENGLISH or not evidence.findings or NEGATION.search(said.plain.removeprefix("no, ")):
        return
    tables = [result.table for result in evidence.findings if result.table]
    parts = [part for part in said.clauses if not _OF_A_CHANGE.search(part)]  # a table may have no column for a change
    if (
        _moves_the_wrong_way(said)
        or _compares_wrongly(said)
        or any(_misranks(part, _columns_meant(part, tables)) for part in parts)
    ):
        yield Fault("comparison", said.text)


def _moves_the_wrong_way(said: Statement) -> bool:
    """Whether a stated rise or fall contradicts its figures, as in "it rose from 604 to 599"."""
    moves = list(_MOVED.finditer(said.plain))
    starts = [each for each in said.figures if said.plain.endswith("from ", 0, each.start)]
    if len(moves) != 1 or len(starts) != 1:
        return False
    alike = [each for each in said.figures if each is not starts[0] and each.unit == starts[0].unit]
    ends = [each for each in alike if said.plain.endswith(" to ", 0, each.start)]
    ends = ends or [each for each in alike if said.plain.startswith(" from", moves[0].end())]
    return len(ends) == 1 and (ends[0].value > starts[0].value) != bool(moves[0]["up"])


def _compares_wrongly(said: Statement) -> bool:
    """Whether a comparison contradicts its figures, as in "fewer in 2025 (811) than in 2023 (792)"."""
    if len(said.figures) != 2 or not (compared := _COMPARED.search(said.plain)):
        return False
    first, second = said.figures
    is_a_pair = compared.start() < first.start < compared.end() < second.start and first.unit == second.unit
    return is_a_pair and (first.value > second.value) != bool(compared["up"])


def _columns_meant(part: str, tables: list[Table]) -> list[Column]:
    """The numeric columns whose heading `part` names, or all of them if it names none."""
    columns = []
    for table in tables:
        for position, heading in enumerate(table.columns):
            cells = {folded(str(row[0])): row[position] for row in table.rows}
            figures = {label: cell for label, cell in cells.items() if isinstance(cell, int | float)}
            if position and len(figures) > 1:
                columns.append((terms(heading.lower()) <= terms(part), figures))
    counts_people = re.search(r"\b(?:people|employees|staff|number|terms)\b", part)
    return [figures for is_named, figures in columns if is_named and not counts_people] or [c for _, c in columns]


def _misranks(part: str, columns: list[Column]) -> bool:
    extremes, compared = list(_EXTREME.finditer(part)), _COMPARED.search(part)
    holds = []
    for column in columns:
        if compared and not extremes:
            first, second = _rows_in(part[: compared.end()], column), _rows_in(part[compared.end() :], column)
            if len(first) == len(second) == 1:
                holds.append((first[0] > second[0]) == bool(compared["up"]))
        elif len(extremes) == 1 and not _QUALIFIED.search(part) and len(rows := _rows_in(part, column)) == 1:
            holds.append(rows[0] == (max if extremes[0]["up"] else min)(column.values()))
    return bool(holds) and not any(holds)


def _rows_in(words: str, column: Column) -> list[float]:
    return [value for label, value in column.items() if re.search(rf"(?<!\w){re.escape(label)}(?!\w)", words)]
