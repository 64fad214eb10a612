"""The shapes that a report can take: one figure, a breakdown, a trend, several trends, a funnel and a bridge."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from core.envelope import Cell
from core.markdown import escape
from core.wording import count, day, listed, number
from mcp_server.analytics.model import facts_of, measures_of, rounded
from mcp_server.analytics.periods import ONE_DAY
from mcp_server.analytics.report import Figure, Report
from mcp_server.analytics.sanity import BRIDGE

_MOST_IN_A_SENTENCE = 4

Entry = tuple[Cell, str]  # for programs, and for people


@dataclass
class Layout:
    finding: str
    value: int | float | None = None
    columns: list[str] = field(default_factory=list)
    rows: list[list[Entry]] = field(default_factory=list)
    chart: Literal["bar", "line"] | None = None
    series: int = 1  # how many columns after the first are plotted
    notes: list[str] = field(default_factory=list)
    title: str | None = None  # of the chart, and `unit` its unit, where they are not the metric's
    unit: str | None = None
    total_row: bool = False
    first: dict[str, str] | None = None  # the dimension and name of the one group that leads a ranking


def lay_out(report: Report) -> Layout:
    question = report.question
    if len(question.window.periods) > 1:
        return _series(report) if question.group_by else _trend(report)
    if question.group_by and len(question.compared) != 1:
        return _breakdown(report)
    figure = report.figures[0, report.groups[0] if report.groups else None]
    shapes = {"plain": _single, "funnel": _funnel, "bridge": _bridge, "quartiles": _quartiles}
    return shapes[question.metric.layout](report, figure)


def in_order(report: Report) -> list[str]:
    """Bands in their own order, and other groups by their figure."""
    by = report.question.group_by
    if by and by.edges:
        return [band for band in by.values if band in report.groups]
    ranked = [
        group for group, _ in _ranked([(g, report.figures[0, g]) for g in report.groups], report.question.asked.order)
    ]
    return sorted(ranked, key=lambda g: (report.group_name(g) in report.leftovers, report.figures[0, g].value is None))


def subject(report: Report) -> str:
    return escape(f"{report.question.metric.label} for {report.question.group.name}")


def when(report: Report) -> str:
    window = report.question.window
    hired = "among those hired " * ("intake" in facts_of(measures_of(report.question.metric)))
    return f"{hired}{'from' if ' to ' in window.words else 'on'} {window.words}"


def _single(report: Report, figure: Figure) -> Layout:
    shown = {label: figure.terms[name] for name, label in report.shown_terms.items() if name in figure.terms}
    basis = ", ".join(f"{escape(label.lower())} {number(value)}" for label, value in shown.items())
    if list(report.shown_terms) == ["part", "whole"]:
        basis = " of ".join(map(number, shown.values()))
    if list(shown) == ["People"]:
        basis = f"across {number(shown['People'])} {'person' if shown['People'] == 1 else 'people'}"
    finding = f"{subject(report)}: **{escape(report.text(figure))}** {when(report)}"
    return Layout(finding + (f" ({basis})." if basis else "."), figure.value)


def _breakdown(report: Report) -> Layout:
    question = report.question
    assert question.group_by is not None
    order, total = question.asked.order, report.figures.get((0, None))
    named = [(report.group_name(group), report.figures[0, group]) for group in report.groups]
    known = [pair for pair in named if pair[1].value is not None]
    ranked = _ranked([pair for pair in known if pair[0] not in report.leftovers] or known, order)
    heading = ", ".join(filter(None, [subject(report), escape(question.split_words), when(report)]))
    finding = f"{heading}: {_extremes(report, ranked, order)}."
    if total and total.value is not None and not question.compared:
        finding += f" Overall: {escape(report.text(total))}."
    if len(ranked) == 2:
        finding += difference(report, ranked[1][1], ranked[0][1])

    pairs = [(report.group_name(group), report.figures[0, group]) for group in in_order(report)]
    pairs = (ranked if order and question.group_by.edges else pairs)[: question.asked.limit]
    layout = _listing(report, finding, question.group_by.label, pairs, "bar")
    layout.value = ranked[0][1].value if order else None
    if order and not any(figure.value == layout.value for _, figure in ranked[1:]):
        layout.first = {question.group_by.name: ranked[0][0]}
    if question.metric.additive and total and total.value and not question.compared:
        layout.columns.append("Share (%)")
        for row, (_, figure) in zip(layout.rows, pairs, strict=True):
            row.append(_share(figure.value, total.value))
    if len(pairs) < len(named):
        layout.notes.append(f"These are the {order or 'highest'} {len(pairs)} of {len(named)} groups.")
    return layout


def _trend(report: Report) -> Layout:
    question = report.question
    steps, order = _steps(report, None), question.asked.order
    comparable = _comparable(report, None)
    ranked = _ranked(comparable, order)
    parts = [_movement(report, comparable)]
    if order or len(comparable) > 2:
        parts.insert(0 if order else 1, _extremes(report, ranked, order))
    finding = f"{subject(report)}, by {question.asked.trend}: {'; '.join(parts)}."
    if len(comparable) > 1 and not order:
        gap = difference(report, comparable[0][1], comparable[-1][1])
        finding += gap.replace("The difference", "From first to last, the difference") if comparable[2:] else gap
    if question.metric.additive and not question.window.point and not (question.protected or question.window.uncut):
        finding += f" In all: {number(sum(figure.value or 0 for _, figure in steps))}."
    layout = _listing(report, finding, str(question.asked.trend).capitalize(), steps, "line")
    layout.value = ranked[0][1].value if order else None
    return layout


def _series(report: Report) -> Layout:
    question = report.question
    assert question.group_by is not None
    latest = [(group, steps[-1][1]) for group in report.groups if (steps := _comparable(report, group))]
    ranked = [group for group, _ in _ranked(latest, question.asked.order)]
    groups = (ranked + [group for group in report.groups if group not in ranked])[: question.asked.limit]
    told = [group for group in groups if group in ranked]
    if len(told) > _MOST_IN_A_SENTENCE:
        named = [group for group in told if report.group_name(group) not in report.leftovers]
        by_change = sorted(named, key=lambda group: _change(_comparable(report, group)))
        told = [by_change[-1], by_change[0]]
    movements = [f"{escape(report.group_name(g))} {_movement(report, _comparable(report, g))}" for g in told]
    heading = f"{subject(report)}, by {escape(question.group_by.label.lower())} and {question.asked.trend}"
    lead = ", the two ends of the range of changes" if len(told) < len(groups) and len(told) == 2 else ""
    rows = [
        [(period.label, period.label), *(_entry(report, report.figures[position, group]) for group in groups)]
        for position, period in enumerate(question.window.periods)
    ]
    columns = [str(question.asked.trend).capitalize(), *map(report.group_name, groups)]
    finding = f"{heading}{lead}: {'; '.join(movements)}."
    return Layout(finding, None, columns, rows, "line", series=len(groups))


def _funnel(report: Report, figure: Figure) -> Layout:
    stages = [(label, figure.terms[name]) for name, label in report.shown_terms.items()]
    rows = [
        [(label, label), _count(people), _share(people, before), _share(people, stages[0][1])]
        for (label, people), (_, before) in zip(stages, [("", 0), *stages], strict=False)
    ]
    finding = (
        f"{subject(report)}: **{report.text(figure)}** {when(report)} "
        f"({number(stages[-1][1])} accepted offers from {number(stages[0][1])} applications)."
    )
    columns = ["Stage", "Applications", "Of the stage before (%)", "Of all (%)"]
    return Layout(finding, figure.value, columns, rows, "bar")


def _quartiles(report: Report, figure: Figure) -> Layout:
    rows: list[list[Entry]] = []
    for n, name in enumerate(("Lower", "Lower middle", "Upper middle", "Upper"), 1):
        counts = [figure.terms[f"{sex}_in_q{n}"] for sex in ("women", "men")]
        rows.append([(name, name), *(_share(people, sum(counts)) for people in counts), *map(_count, counts)])
    finding = f"{subject(report)}: **{report.text(figure)}** {when(report)}, against {rows[0][1][1]} of the lower one."
    return Layout(finding, figure.value, ["Pay quartile", "Women (%)", "Men (%)", "Women", "Men"], rows, "bar", 2)


def _bridge(report: Report, figure: Figure) -> Layout:
    terms, period = figure.terms, report.question.window.periods[0]
    opening, closing = day(period.first - ONE_DAY), day(period.last)
    labels = report.shown_terms | {
        "opening_headcount": f"Headcount on {opening}",
        "opening_day_exits": f"Last day was {opening}",
        "closing_day_exits": f"Exits still counted on {closing}",
    }
    steps = [(labels[n], sign * terms[n]) for n, sign in BRIDGE.items() if terms[n] or not n.endswith("day_exits")]
    steps.append((f"Headcount on {closing}", terms["headcount"]))
    if report.question.dataset.holds("leaves"):
        away, was_away = terms["on_leave"], terms["opening_on_leave"]
        steps[:0] = [
            (f"Active on {opening}", terms["opening_headcount"] - was_away),
            (f"On leave on {opening}", was_away),
        ]
        steps += [(f"On leave on {closing}", -away), (f"Active on {closing}", terms["headcount"] - away)]
    finding = (
        f"{subject(report)}: from {number(terms['opening_headcount'])} to {number(terms['headcount'])}, "
        f"a net change of **{report.text(figure)}** {when(report)}."
    )
    return Layout(finding, figure.value, ["Step", "People"], [[(s, s), _count(n)] for s, n in steps], "bar")


def _listing(
    report: Report, finding: str, heading: str, pairs: Sequence[tuple[str, Figure]], chart: Literal["bar", "line"]
) -> Layout:
    terms = report.shown_terms
    columns = [heading, report.heading, *terms.values()]
    rows = [
        [(name, name), _entry(report, figure), *(_count(figure.terms.get(term)) for term in terms)]
        for name, figure in pairs
    ]
    return Layout(finding, None, columns, rows, chart)


def _steps(report: Report, group: str | None) -> list[tuple[str, Figure]]:
    return [(period.label, report.figures[n, group]) for n, period in enumerate(report.question.window.periods)]


def _comparable(report: Report, group: str | None) -> list[tuple[str, Figure]]:
    """A partial step is compared only if nothing else can be."""
    known = [(label, figure) for label, figure in _steps(report, group) if figure.value is not None]
    whole = [(label, figure) for label, figure in known if label not in report.partial_steps]
    return whole if len(whole) > 1 else known


def _change(steps: Sequence[tuple[str, Figure]]) -> float:
    return (steps[-1][1].value or 0) - (steps[0][1].value or 0)


def _movement(report: Report, steps: Sequence[tuple[str, Figure]]) -> str:
    at = "at the end of" if report.question.window.point else "in"
    first, last = (f"**{escape(report.text(figure))}** {at} {label}" for label, figure in (steps[0], steps[-1]))
    if len(steps) == 1:
        return f"was {first}"
    if steps[0][1].coarse or steps[-1][1].coarse:  # the direction could be the rounding's
        return f"was {first} and {last}"
    if _change(steps) == 0:
        return f"was the same, {first} and {last}"
    return f"{'rose' if _change(steps) > 0 else 'fell'} from {first} to {last}"


def difference(report: Report, base: Figure, other: Figure) -> str:
    """A sentence on the difference between two figures, or "".

    It uses the figures as they are shown, so that it tells nothing that they do not.
    """
    metric = report.question.metric
    if base.value is None or other.value is None or base.value == other.value or base.coarse or other.coarse:
        return ""
    gap = rounded(abs(other.value - base.value), metric.decimals)
    amount = count(gap, "percentage point") if metric.unit == "percent" else report.text(Figure(gap, {})).lstrip("+")
    share = f", or {number(100 * gap / base.value, 1)}% of {report.text(base)}" if base.value > 0 else ""
    return f" The difference is {escape(amount + share)}."


def _ranked(pairs: Sequence[tuple[str, Figure]], order: str | None) -> list[tuple[str, Figure]]:
    return sorted(pairs, key=lambda pair: (pair[1].value or 0) * (1 if order == "lowest" else -1))


def _extremes(report: Report, ranked: Sequence[tuple[str, Figure]], order: str | None) -> str:
    def holders(figure: Figure) -> str:
        names = [escape(name) for name, other in ranked if other.value == figure.value]
        if len(names) > _MOST_IN_A_SENTENCE:
            names = [*names[:2], f"{len(names) - 2} others"]
        return f"**{listed(names)}** at **{escape(report.text(figure))}**"

    first, last = ranked[0][1], ranked[-1][1]
    if first.value == last.value:
        return holders(first)
    shown = " shown" if any(figure.hidden for figure in report.figures.values()) else ""
    ends = ("lowest", "highest") if order == "lowest" else ("highest", "lowest")
    lead = f"the {ends[0]}{shown} is {holders(first)}"
    return lead if order else f"{lead}, the {ends[1]}{shown} {holders(last).replace('**', '')}"


def _entry(report: Report, figure: Figure) -> Entry:
    return figure.value, report.text(figure)


def _count(value: float | None) -> Entry:
    return value, "" if value is None else number(value)


def _share(part: float | None, whole: float) -> Entry:
    if part is None or not whole:
        return None, ""
    share = rounded(100 * part / whole, 1)
    return share, f"{share:.1f}%"
