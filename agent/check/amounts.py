"""Checks that each figure and date in a draft comes from a tool, with the same meaning, or can be recalculated."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from agent.check.arithmetic import is_worked_out, spans
from agent.check.draft import Claim
from agent.check.evidence import Evidence
from agent.check.faults import Fault
from agent.check.figures import LENGTHS, StatedFigure
from agent.check.statement import StatedDate, Statement
from agent.check.words import ENGLISH, UNKNOWN, is_a_row, keywords, terms
from core.text.words import blanked

Source = tuple[StatedFigure, Statement]
# Words before a figure that deny it or make it hypothetical, so the sentence does not assert it.
_NOT_CONFIRMED = re.compile(
    r"(?:(?:\bnot|n't)(?: \w+)?|rather than|instead of|\b(?:if|assuming|you said|your)\b[^,;.]*) ?$"
)
_STARTS_OR_ENDS = re.compile(r"\b(?:(?:ends|starts|begins|expires)(?: on)?|until|available from) $")
_OPENING_SUBJECT = re.compile(r"(\w\w\w+)(?::| (?:was|is|had|has)\b)")
_RATE_WORDS = terms("per pay period calendar")
_PERIOD_SIGNS = {"year": "year|annu|12 months", "day": "day|daily|night|diem"}
_UNIT_SIGNS = {"percent": "%|percent|rate|share", "USD": r"\$|usd|pay|salary", "EUR": "€|eur", "GBP": "£|gbp"}


def figure_faults(claims: Sequence[Claim], evidence: Evidence) -> Iterator[tuple[Claim, Fault]]:
    """Yield a fault for each figure that the sources do not support.

    A figure that no source has passes if it follows from two that the draft, the question or its sources state.
    """
    stated: dict[Claim, list[StatedFigure]] = {claim: [] for claim in claims}
    unmatched = []
    for claim in claims:
        said = claim.statement
        offered = [(figure, source) for source in sources_of(claim, evidence) for figure in source.figures]
        for figure in said.figures:
            origins = [source for source in offered if _comes_from(figure, source, evidence)]
            # The sentence is about a tool's result, so prefer that to a clause with the same figure.
            if not claim.cited or _names_the_request(figure, said, evidence):
                origins = [origin for origin in origins if not origin[1].quoted] or origins
            if origins and not (
                _belongs_elsewhere(figure, said, origins, offered, evidence)
                or _is_from_another_sentence(figure, claim, [source for _, source in origins], evidence)
            ):
                stated[claim].append(replace(figure, unit=figure.unit or origins[0][0].unit))
            elif _repeats_the_user(figure, said, offered, evidence):
                stated[claim].append(figure)
            else:
                unmatched.append((claim, figure, offered, "misplaced_figure" if origins else "figure"))
    dates = [when for claim in claims for when in claim.statement.dates]
    for claim, figure, offered, kind in unmatched:
        said = claim.statement
        # Almost any small number can be made from two of a result's figures, so only figures that the sentence refers
        # to may be operands.
        drafted = [each for figures in stated.values() for each in figures]
        has_its_operands = not stated[claim] and sum(each.unit == figure.unit for each in drafted) > 1
        named = _figures_referred_to(said, offered) if kind == "figure" and not has_its_operands else []
        others = [*evidence.asked.figures, *drafted, *named]
        is_converted = any(
            figure.follows_from(each, evidence.hours_a_day)
            for each in stated[claim]
            if each.unit != figure.unit and each.unit
        )
        counts = (len(said.dates), sum(each.is_bullet for each in claims))  # "four holidays: ..."
        is_counted = figure.unit is None and figure.value in counts and figure.value > 1
        is_a_section = figure.unit is None and any(
            re.search(rf"(?<![\d.]){re.escape(said.plain[figure.start : figure.end])}(?!\.?\d)", source.heading)
            and re.search(r"(?:policy|article|rule) $", said.plain[: figure.start])
            for source in evidence.quotes
        )
        if (
            is_counted
            or is_a_section
            or is_converted
            or is_worked_out(figure, said, stated[claim], others, evidence.hours_a_day)
            or spans(figure, dates)
        ):
            stated[claim].append(figure)
        else:
            yield claim, Fault(kind, said.plain[figure.start : figure.end])


def _names_the_request(figure: StatedFigure, said: Statement, evidence: Evidence) -> bool:
    """Whether the figure's phrase names a month or year of a request that a tool judged."""
    start, end = said.phrase_of(figure)
    dates = [when for when in said.dates if start <= when.start < end]
    return any(keywords(said.plain[when.start : when.end]) & fact.request for when in dates for fact in evidence.facts)


def _figures_referred_to(said: Statement, offered: list[Source]) -> list[StatedFigure]:
    """The figures of the rows or phrases that a sentence names; if it names none, those of a table's headline."""
    marked = [(figure, source.near(figure)) for figure, source in offered]
    distinctive = {word for word in said.terms if sum(word in near for _, near in marked) <= max(len(marked) / 4, 2)}
    return [figure for figure, near in marked if near & distinctive] or [f for f, source in offered if source.leads]


def date_faults(claim: Claim, evidence: Evidence) -> Iterator[Fault]:
    said = claim.statement
    sources = [*sources_of(claim, evidence), evidence.today]
    known = [when for source in sources for when in [*source.dates, *source.implied_dates]]
    known += [StatedDate(evidence.links.caller.today.year + shift) for shift in (-1, 1) if not evidence.findings]
    for when in said.dates:
        is_from_question = any(map(when.follows_from, evidence.asked.dates))
        is_unknown = not is_from_question and not any(map(when.follows_from, known))
        if (
            is_unknown
            or _is_another_rows_date(when, said, sources)
            or (
                when.day
                and _STARTS_OR_ENDS.search(said.plain[: when.start])
                and _date_belongs_elsewhere(when, said, evidence)
            )
        ):
            yield Fault("date", said.plain[when.start : when.end])
    ranges = [each for source in [*sources, evidence.asked] for each in source.ranges]
    for first, last in said.ranges:
        shares_an_end = any(first.follows_from(start) or last.follows_from(end) for start, end in ranges)
        if shares_an_end and not any(_lies_within((first, last), each) for each in ranges):
            yield Fault("date", said.plain[first.start : last.end])


def _lies_within(inner: tuple[StatedDate, StatedDate], outer: tuple[StatedDate, StatedDate]) -> bool:
    """Whether the inner period lies within the outer, by day of the year, since the year is often left out."""

    def place(when: StatedDate) -> int:
        return ((when.month or 0) - (outer[0].month or 0)) * 31 + (when.day or 0) - (outer[0].day or 0)

    first, last, end = (place(when) % (12 * 31) for when in (*inner, outer[1]))
    return first <= last <= end


def _is_another_rows_date(when: StatedDate, said: Statement, sources: list[Statement]) -> bool:
    """Whether, in a table of dates, another row matches the sentence's words better than this date's row does."""
    rows = [source for source in sources if source.dates and is_a_row(source.plain)]
    fits = [(any(map(when.follows_from, row.dates)), said.terms & terms(blanked(row.plain, row.dates))) for row in rows]
    ours = [fit for has_it, fit in fits if has_it]
    return len(said.dates) == 1 and bool(ours) and any(all(fit > each for each in ours) for _, fit in fits)


def _date_belongs_elsewhere(when: StatedDate, said: Statement, evidence: Evidence) -> bool:
    """Whether the words around this date appear in the results only next to other dates."""
    near, dated = said.near(when), [each for each in [*evidence.facts, *evidence.quotes] if each.dates]
    fits = [
        (any(map(when.follows_from, each.dates)), max(len(near & each.near(d)) for d in each.dates)) for each in dated
    ]
    ours = [fit for has_it, fit in fits if has_it]
    return len(said.dates) == 1 and bool(ours) and not any(ours) and any(fit for _, fit in fits)


def sources_of(claim: Claim, evidence: Evidence) -> list[Statement]:
    """The statements that a claim may draw on: the tools' facts, and the policy sentences that it relies on.

    A claim with no citation of its own uses its paragraph's and the tools'. If there are none, any clause will do.
    """
    applied = {citation.id for result in evidence.findings for citation in result.citations}
    cited = {*claim.rests_on, *(() if claim.cited else applied)}
    return evidence.facts + [quote for quote in evidence.quotes if not cited or quote.clause_ids & cited]


def _comes_from(said: StatedFigure, source: Source, evidence: Evidence) -> bool:
    figure, statement = source
    in_full = f"{statement.heading.lower()} {statement.plain}"
    if said.per and not figure.per and not re.search(_PERIOD_SIGNS.get(said.per, said.per), in_full):
        return False
    if said.unit and not figure.unit and not re.search(_UNIT_SIGNS.get(said.unit, said.unit), in_full):
        return False  # a bare number has the unit that its sentence or column names
    return said.follows_from(figure, evidence.hours_a_day)


def _repeats_the_user(figure: StatedFigure, said: Statement, offered: list[Source], evidence: Evidence) -> bool:
    """Whether the figure only repeats one from the user's question.

    If a source has a figure of the same kind, the sentence must compare the two, or deny or suppose the user's.
    """
    if said.language is UNKNOWN or not (said.language is ENGLISH or figure.unit):  # it may be a date
        dates = [when for source in [*evidence.facts, *evidence.quotes] for when in source.dates]
        if any(figure.value in (when.day, when.month) for when in dates):
            return True
    if not any(figure.follows_from(theirs, evidence.hours_a_day) for theirs in evidence.asked.figures):
        return False
    rivals = [other for other, _ in offered if other.measured_as(figure, None) is not None and other.unit]
    is_compared = any(other.follows_from(rival) for other in said.figures for rival in rivals if other is not figure)
    return not rivals or is_compared or bool(_NOT_CONFIRMED.search(said.plain[: figure.start]))


def _is_from_another_sentence(figure: StatedFigure, claim: Claim, origins: list[Statement], evidence: Evidence) -> bool:
    """Whether the claim has the words of one sentence of the clause, but the figure of a different sentence."""
    said = claim.statement
    if said.language is not ENGLISH or not all(origin.quoted and ": " not in origin.plain for origin in origins):
        return False  # an entry of a list or table has its subject elsewhere
    near = said.near(figure) - _RATE_WORDS
    quotes = [quote for quote in sources_of(claim, evidence) if quote.quoted]
    # A sentence may take its subject from the one before it.
    context = [*origins, *(before for before, quote in pairwise(quotes) if quote in origins and not before.figures)]
    ours = near & frozenset().union(*(terms(each.plain) for each in context))
    rivals = [quote for quote in quotes if not any(a.follows_from(b) for a in said.figures for b in quote.figures)]
    return any(len(near & terms(rival.plain) - ours) >= 2 + len(ours) + (not rival.figures) for rival in rivals)


def _has_unknown_subject(said: Statement, origins: list[Source], offered: list[Source]) -> bool:
    """Whether the sentence gives a table row's figure to a subject that no source names.

    For example "Legal was at 13.1%", where that is Product's figure and there is no Legal.
    """
    subject = terms(found[1]) if (found := _OPENING_SUBJECT.match(said.plain)) else frozenset()
    is_unknown = subject and not any(subject & source.terms for _, source in offered)
    return bool(is_unknown) and all(source.row and not terms(source.row) & said.terms for _, source in origins)


def _belongs_elsewhere(
    figure: StatedFigure, said: Statement, origins: list[Source], offered: list[Source], evidence: Evidence
) -> bool:
    """Whether the words around the figure describe a different figure in the sources, so that it is misattributed."""
    if said.language is not ENGLISH:
        return False
    near = said.near(figure) - terms(evidence.links.caller.company)
    beside = [other for other in said.figures if said.phrase_of(other) == said.phrase_of(figure)]
    if sum((other.unit, other.kind) == (figure.unit, figure.kind) for other in beside) > 1:
        return False  # there is no telling which of them the words go with

    ruled = [other for other, source in offered if source.rule and terms(source.rule) <= near]
    fits_an_origin = any(source.quoted or near & source.near(other) for other, source in origins)
    if (
        any(other.unit == figure.unit for other in ruled)
        and not fits_an_origin
        and not any(map(figure.follows_from, ruled))
    ):
        return True  # "30 days of notice", where the check of the notice has no 30

    is_borrowed = not any((near - _RATE_WORDS) & source.terms for _, source in origins)
    if evidence.finds_no_policy and is_borrowed and len(near & evidence.asked.terms) > 1:
        return True  # "union dues are $45", where the policies have a $45 and no dues
    if _has_unknown_subject(said, origins, offered):
        return True

    def is_taken_for(rival: Source, origin: Source) -> bool:
        is_a_sibling = rival[1].group == origin[1].group or not (rival[1].quoted or origin[1].quoted)
        are_lengths = rival[1] is origin[1] and {rival[0].unit, origin[0].unit} <= set(LENGTHS)
        if not is_a_sibling or not (are_lengths or rival[0].unit in (origin[0].unit, None)):
            return False
        rival_words, origin_words = rival[1].near(rival[0]), origin[1].near(origin[0])
        origin_context = (
            origin_words
            if rival[1] is origin[1]
            else keywords(f"{origin[1].heading.lower()} {origin[1].plain}") | origin_words
        )
        for_rival, for_origin = (
            near & (rival_words - origin_context - origin[1].request),
            near & (origin_words - rival_words),
        )
        is_the_exception = rival[1] is origin[1] and rival[1].quoted and rival[0].start > origin[0].start
        if (
            is_the_exception
            and for_rival
            and rival_words <= near
            and not any(f.follows_from(rival[0]) for f in said.figures)
        ):
            return True  # in "staff get 5 days, and interns 2", "get" describes both figures
        if rival[0].unit not in (origin[0].unit, None):
            return False
        is_named = for_rival & said.labels & rival[1].labels and not for_origin & origin[1].labels
        return bool(for_rival) and (not for_origin or bool(is_named and not origin[1].quoted))

    rivals = [source for source in offered if not any(_comes_from(other, source, evidence) for other in beside)]
    return all(any(is_taken_for(rival, origin) for rival in rivals) for origin in origins)
