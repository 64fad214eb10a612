"""Every figure and date has to come from a tool, and has to mean there what it means here."""

import re
from collections.abc import Iterator, Sequence

from agent.check.draft import Claim
from agent.check.evidence import Evidence
from agent.check.faults import Fault
from agent.check.figures import DURATIONS, Figure
from agent.check.statement import Statement
from agent.check.words import VOCABULARY

Source = tuple[Figure, Statement]
# The user's own figure may be denied or supposed, which confirms nothing.
_NOT_CONFIRMED = re.compile(
    r"(?:\bnot(?: the)?|\brather than|\binstead of|\b(?:if|assuming|you (?:said|say|mention(?:ed)?))\b[^,;.]*) ?$", re.I
)
_PERIOD_SIGNS = {"year": "year|annu|12 months", "day": "day|daily|night|diem", "night": "day|night"}
_UNIT_SIGNS = {"percent": "%|percent|rate|share", "USD": r"\$|usd", "EUR": "€|eur", "GBP": "£|gbp", "people": ""}


def figure_faults(claim: Claim, sources: Sequence[Statement], evidence: Evidence) -> Iterator[Fault]:
    said = claim.statement
    offered = [(figure, source) for source in sources for figure in source.figures]
    for figure in said.figures:
        written = said.text[figure.start : figure.end].strip()
        origins = [source for source in offered if _comes_from(figure, source, evidence)]
        if claim.cited and not claim.is_suggestion:
            origins = _under_citation(figure, origins, claim, evidence)
        if not origins and not _only_repeats_the_user(figure, said, evidence):
            yield Fault("figure", written)
        elif origins and _belongs_elsewhere(figure, said, origins, offered, evidence):
            yield Fault("misplaced_figure", written)


def date_faults(claim: Claim, sources: Sequence[Statement], evidence: Evidence) -> Iterator[Fault]:
    known = [when for source in sources for when in source.dates]
    known += [evidence.today] * ("today" in claim.statement.text.lower())
    if not all(any(said.follows_from(when) for when in known) for said in claim.statement.dates):
        yield Fault("date", claim.statement.text)


def _comes_from(said: Figure, source: Source, evidence: Evidence) -> bool:
    figure, statement = source
    if said.per and not figure.per and not re.search(_PERIOD_SIGNS.get(said.per, said.per), statement.in_full, re.I):
        return False
    if said.unit and not figure.unit:  # a bare number has the unit that its sentence or column names
        sign = _UNIT_SIGNS.get(said.unit, VOCABULARY["units"].get(said.unit, "").replace(" ", r"\b|\b"))
        if not re.search(sign, statement.in_full, re.I):
            return False
    return said.follows_from(figure, evidence.hours_a_day)


def _under_citation(figure: Figure, origins: list[Source], claim: Claim, evidence: Evidence) -> list[Source]:
    """In the cited clause itself; or worked out by a tool that applied that clause, and no other clause's figure."""
    if in_the_clause := [origin for origin in origins if not origin[1].clause_ids.isdisjoint(claim.cited)]:
        return in_the_clause + [origin for origin in origins if not origin[1].quoted]
    applied = any(citation.id in claim.cited for result in evidence.findings for citation in result.citations)
    borrowed = any(figure.follows_from(other) for quote in evidence.quotes for other in quote.figures if other.unit)
    unmarked = [origin for origin in origins if not origin[1].clause_ids]
    return [] if not applied else unmarked if borrowed else origins


def _only_repeats_the_user(figure: Figure, said: Statement, evidence: Evidence) -> bool:
    is_theirs = any(figure.follows_from(theirs) for theirs in evidence.asked.figures)
    return is_theirs and bool(_NOT_CONFIRMED.search(said.text[: figure.start]))


def _belongs_elsewhere(
    figure: Figure, said: Statement, origins: list[Source], offered: list[Source], evidence: Evidence
) -> bool:
    """Whether the words around it fit another figure of the results in every way that they fit this one, and more."""
    near, around = said.near(figure), said.around(figure)
    beside = [
        other for other in said.figures if other is not figure and said.phrase_of(other) == said.phrase_of(figure)
    ]

    def fit(source: Source) -> tuple[frozenset[str], frozenset[str], frozenset[str]]:
        other, statement = source
        return near & statement.near(other), near & statement.around(other), around & statement.around(other)

    def fits_better(rival: Source, origin: Source) -> bool:
        theirs, ours = fit(rival), fit(origin)
        if rival[1] is origin[1]:
            return theirs[0] > ours[0]
        is_also_said = any(_comes_from(other, rival, evidence) for other in said.figures)
        is_another_row = origin[1].quoted and rival[1].heading == origin[1].heading and not is_also_said
        return theirs[1] > ours[1] or (
            is_another_row and theirs[2] > ours[2] and theirs[1] >= ours[1] and theirs[0] >= ours[0]
        )

    rivals = [
        source
        for source in offered
        if source not in origins
        and any(_same_kind(source[0], origin) for origin, _ in origins)
        and not any(_comes_from(other, source, evidence) for other in beside)
    ]
    return any(all(fits_better(rival, origin) for origin in origins) for rival in rivals)


def _same_kind(first: Figure, second: Figure) -> bool:
    leave = {first.unit, second.unit} <= {"hour", "day"}
    return first.unit == second.unit or leave or (None in (first.unit, second.unit) and first.unit in DURATIONS)
