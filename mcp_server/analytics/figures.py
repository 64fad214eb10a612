"""Running a metric question, and turning its raw measures into the figures that may be shown."""

from collections import defaultdict
from dataclasses import dataclass, replace

from core.markdown import escape
from mcp_server.access.rights import Rights
from mcp_server.analytics.compiler import Population, SqlStatement, Tree, compile_measures
from mcp_server.analytics.dimensions import NOT_RECORDED, Dimension
from mcp_server.analytics.disclosure import RULE, DisclosureGuard
from mcp_server.analytics.model import MODEL, evaluate, facts_of, measures_of, rounded, to_step
from mcp_server.analytics.privacy.contributors import PRIVATE, Behind, Members
from mcp_server.analytics.privacy.seen_figures import Wanted
from mcp_server.analytics.question import MetricQuestion
from mcp_server.analytics.report import Figure, Report
from mcp_server.analytics.sanity import check
from mcp_server.analytics.suppression import SMALLEST_GROUP
from mcp_server.early_exits import NotCovered, Refusal
from mcp_server.records.people import People

MOST_PROTECTED_LEADERS = 60
HIDDEN = Figure(None, {}, hidden=True)
Key = tuple[int, str | None]  # the period's position, and the group or None for the total


@dataclass(frozen=True)
class Measured:
    """Raw results, which may be shown only through `report`, since it applies disclosure control."""

    question: MetricQuestion
    statement: SqlStatement
    readings: dict[Key, dict[str, float]]

    def report(self, rights: Rights) -> Report:
        question = self.question
        if question.protected:
            rights.require("protected_aggregate")
        periods, groups = range(len(question.window.periods)), self._groups()
        # Moves between the groups are no transfers for the whole, so a bridge's groups have no total.
        total: list[str | None] = [] if groups and question.metric.layout == "bridge" else [None]
        figures = {(period, group): self._figure(period, group) for period in periods for group in [*total, *groups]}
        check(question, figures)
        for key in self._hidden(figures):
            figures[key] = HIDDEN
        self._hide_counts(figures)
        if self._private_facts:
            figures |= self._as_admitted(figures)

        wanted = [figure for (_, group), figure in figures.items() if (group is None) == (question.group_by is None)]
        if all(figure.value is None for figure in wanted):
            raise self._nothing_to_show(question.sensitive or any(figure.hidden for figure in wanted))
        if question.sensitive and not question.compared:  # even a hidden group's name says that someone is in it
            groups = [group for group in groups if not all(figures[period, group].hidden for period in periods)]
        return Report(question, self.statement, groups, figures)

    @property
    def _private_facts(self) -> list[str]:
        return [fact for fact in facts_of(measures_of(self.question.metric)) if fact in PRIVATE.facts]

    def _groups(self) -> list[str]:
        return list(self.question.compared) or sorted({group for _, group in self.readings if group is not None})

    def _figure(self, position: int, group: str | None, coarse: float | None = None) -> Figure:
        question = self.question
        metric, period = question.metric, question.window.periods[position]
        terms: dict[str, float | None] = {}
        for name, part in measures_of(metric):
            split = question.group_by is not None and MODEL.facts[part.fact].has(question.group_by)
            reading = self.readings.get((position, group if split else None), {})
            terms[name] = reading.get(name, 0 if part.counts else None)
            if coarse and not part.counts and name in reading:
                terms[name] = to_step(reading[name], coarse)
        if "months" in metric.terms:
            terms |= {"months": period.months, "readings": len(period.month_ends)}
        if "workdays" in metric.terms:
            terms["workdays"] = period.workdays
        value = evaluate(metric.value, terms)
        # A protected mean leaves only as the rounded value: its exact form would sharpen any subtraction.
        counts = {name for name, part in measures_of(metric) if part.counts}
        kept = {n: v for n, v in terms.items() if v is not None and (n in counts or not question.protected)}
        return Figure(
            None if value is None else rounded(value, metric.decimals),
            {name: int(number) if number == int(number) else rounded(number, 4) for name, number in kept.items()},
            coarse=coarse,
        )

    def _as_admitted(self, figures: dict[Key, Figure]) -> dict[Key, Figure]:
        """Round or hide pay and scores that would, with figures this caller has seen, reveal one person's value.

        Later periods and larger groups have precedence.
        """
        question, facts = self.question, self._private_facts
        behind = [self._behind(fact) for fact in facts]
        parts = {key: [each[key] for each in behind] for key, figure in figures.items() if figure.value is not None}
        keys = sorted(parts, key=lambda key: (-key[0], key[1] is not None, -parts[key][0].people))
        is_median = any(part.sql == "median" for _, part in measures_of(question.metric))
        wanted = [Wanted(medians=parts[key]) if is_median else Wanted(parts[key]) for key in keys]
        steps = PRIVATE.facts[facts[0]].steps
        return {
            key: HIDDEN if rung is None else replace(self._figure(*key, steps[rung]), terms=figures[key].terms)
            for key, rung in zip(keys, question.ledger.admit(wanted), strict=True)
            if rung != 0
        }

    def _behind(self, fact: str) -> dict[Key, Behind]:
        question = self.question
        members = question.dataset.warehouse.derived(Members)
        return {
            (period, cell[0] if cell else None): behind
            for by in self._breakdowns()
            for (period, cell), behind in members.behind(
                fact, question.group.population, question.window.periods, by
            ).items()
        }

    def _hide_counts(self, figures: dict[Key, Figure]) -> None:
        """The numbers of women and men beside a pay gap stay hidden where a headcount by gender would hide them."""
        question = self.question
        names = (PRIVATE.counted_by.get(fact) for fact in facts_of(measures_of(question.metric)))
        trait = question.dataset.dimensions.all.get(next(filter(None, names), ""))
        if trait is None or not trait.sensitive:
            return
        is_made_of_counts = all(part.counts for _, part in measures_of(question.metric))
        if is_made_of_counts and question.group.population == Population():
            return  # they tell only how many in the whole company are neither
        guard = question.dataset.warehouse.derived(DisclosureGuard)
        for by in self._breakdowns():
            hidden = guard.hidden(["paid"], question.group, question.window.periods, (*by, trait))
            for key in {(n, cell[0] if by else None) for n, cells in enumerate(hidden) for cell in cells}:
                if key in figures and not figures[key].hidden:
                    figures[key] = HIDDEN if is_made_of_counts else replace(figures[key], terms={})

    def _breakdowns(self) -> list[tuple[Dimension, ...]]:
        return [(), (self.question.group_by,)] if self.question.group_by else [()]

    def _hidden(self, figures: dict[Key, Figure]) -> set[Key]:
        question = self.question
        if not question.protected:
            return set()
        guard, facts = question.dataset.warehouse.derived(DisclosureGuard), facts_of(measures_of(question.metric))
        keys: set[Key] = set()
        by_rule = question.sensitive or not self._private_facts  # the ledger protects values, and not traits
        for by in self._breakdowns() if by_rule else []:
            for period, cells in enumerate(guard.hidden(facts, question.group, question.window.periods, by)):
                keys |= {(period, cell[0] if cell else None) for cell in cells}
        if by_rule and question.group_by and question.group_by.heads:
            keys |= self._hidden_as_leaders(guard, facts)
        for name in question.metric.at_least_five:
            keys |= {key for key, figure in figures.items() if figure.terms[name] < SMALLEST_GROUP}
        if question.group_by and question.group_by.names_leaders:  # those in nobody's branch are no group
            keys |= {key for key in figures if key[1] == NOT_RECORDED}
        if question.sensitive:  # "nobody" must look the same as "fewer than five"
            keys |= {key for key in figures if key not in self.readings}
        return keys & figures.keys()

    def _hidden_as_leaders(self, guard: DisclosureGuard, facts: list[str]) -> set[Key]:
        """A tree that is hidden when it is asked for alone stays hidden among those of its level."""
        question, leaders = self.question, [group for group in self._groups() if group != NOT_RECORDED]
        if len(leaders) > MOST_PROTECTED_LEADERS:
            raise Refusal(f"I can show this for at most {MOST_PROTECTED_LEADERS} leaders at once. Name a department.")
        people, keys = question.dataset.warehouse.derived(People), set[Key]()
        for leader in leaders:
            person = people.get(leader, question.window.periods[-1].last)
            population = replace(question.group.population, tree=Tree((leader,)))
            found = guard.hidden(
                facts, replace(question.group, population=population, leader=person), question.window.periods
            )
            keys |= {(period, leader) for period, cells in enumerate(found) if cells or person is None}
        return keys

    def _nothing_to_show(self, hidden: bool) -> Refusal | NotCovered:
        question = self.question
        subject = escape(f"{question.metric.label.lower()} for {question.group.name}{question.split_words}")
        people = [question.group.leader.ref] if question.group.leader else []
        if hidden:
            return Refusal(f"I can't show {subject}. {RULE} Ask about a larger group.", people=people)
        when = f"{'on' if question.window.point else 'for'} {question.window.words}"
        return NotCovered(
            f"There is no figure of {subject} {when}: the data holds nothing to base it on.", people=people
        )


def measure(question: MetricQuestion) -> Measured:
    measures = measures_of(question.metric)
    statement = compile_measures(measures, question.group.population, question.window.periods, question.group_by)
    readings: dict[Key, dict[str, float]] = defaultdict(dict)
    for period, group, *values in question.dataset.cached(statement):
        readings[period, group] |= {
            n: value for (n, _), value in zip(measures, values, strict=True) if value is not None
        }
    return Measured(question, statement, dict(readings))
