"""A report as an envelope: the finding, its table and chart, the small print and the working."""

from collections.abc import Sequence

from core import markdown
from core.blocks import Block
from core.envelope import Attachment, Chart, Envelope, Explanation, PersonRef, Table
from core.markdown import escape
from core.reading import SINGLED_OUT
from core.spreadsheet import csv_text
from core.wording import count, day, listed, number
from mcp_server.analytics.dimensions import NOT_RECORDED
from mcp_server.analytics.disclosure import RULE
from mcp_server.analytics.groups import Organisation
from mcp_server.analytics.layouts import Layout, lay_out
from mcp_server.analytics.report import Report
from mcp_server.warehouse.currencies import as_run

MOST_ROWS_IN_TEXT = 25
MOST_COLUMNS_IN_TEXT = 12
_SMALL_BASE = 20
_MOST_NAMED = 8


def present(report: Report, layout: Layout | None = None, others: Sequence[Report] = ()) -> Envelope:
    """`others` are further reports that the layout draws on."""
    question, layout = report.question, layout or lay_out(report)
    metric, group = question.metric, question.group
    if len(question.window.periods) > 1 or (question.window.point and metric.unit == "money"):
        layout.finding += "".join(f" {escape(gap)}" for gap in question.gaps)
    gaps = [gap for gap in question.gaps if escape(gap) not in layout.finding]
    caveats = list(dict.fromkeys([*gaps, *question.window.caveats, *layout.notes, *_caveats(report)]))
    caveats += _coarsened([report, *others])
    table = Table(columns=layout.columns, rows=[[cell for cell, _ in row] for row in layout.rows])
    small_print = footnote(metric.formula, group.scope_words, day(question.dataset.warehouse.data_date), caveats)
    return Envelope.of(
        [Block("headline", layout.finding), *_table_blocks(layout), small_print],
        status="answered",
        value=layout.value,
        table=table if table.rows else None,
        chart=_chart(report, layout),
        attachments=[csv_attachment(metric.name, table)] if table.rows else [],
        explanation=_explanation(report, caveats, others),
        data={"metric": metric.name, "unit": metric.unit, "scope": group.name, "period": question.window.words}
        | ({SINGLED_OUT: layout.first} if layout.first else {}),
        people=list({person.id: person for each in (report, *others) for person in _people(each)}.values()),
    )


def caveats_of(report: Report) -> list[str]:
    return [*report.question.gaps, *report.question.window.caveats, *_caveats(report), *_coarsened([report])]


def footnote(definition: str, scope: str, data_date: str, caveats: list[str]) -> Block:
    text = f"*Definition:* {escape(definition)} *Scope:* {escape(scope)}. *Data as of* {data_date}."
    return Block("note", text + (f"\n\n*Note:* {escape(' '.join(caveats))}" if caveats else ""))


def csv_attachment(name: str, table: Table) -> Attachment:
    return Attachment(name=f"{name}.csv", media_type="text/csv", content=csv_text(table))


def _table_blocks(layout: Layout) -> list[Block]:
    if not layout.rows:
        return []
    trend = layout.chart == "line"
    rows = layout.rows[-MOST_ROWS_IN_TEXT:] if trend else layout.rows[:MOST_ROWS_IN_TEXT]
    columns = layout.columns[:MOST_COLUMNS_IN_TEXT]
    blocks = [Block("table", markdown.table(columns, [[text for _, text in row[: len(columns)]] for row in rows]))]
    if len(rows) < len(layout.rows) or len(columns) < len(layout.columns):
        whole = f"The download has all {len(layout.rows):,} rows and {len(layout.columns):,} columns."
        blocks.append(Block("details", whole))
    return blocks


def _chart(report: Report, layout: Layout) -> Chart | None:
    if layout.chart is None:
        return None
    question = report.question
    plots_the_metric = layout.columns[0] not in ("Stage", "Step")
    return Chart(
        kind=layout.chart,
        title=layout.title or f"{question.metric.label} for {question.group.name}, {question.window.words}",
        x=layout.columns[0],
        total_row=layout.total_row,
        y=layout.columns[1 : 1 + layout.series],
        unit=layout.unit or (report.unit if plots_the_metric else ""),
    )


def _caveats(report: Report) -> list[str]:
    question = report.question
    metric, periods = question.metric, question.window.periods
    totals = [figure for (_, group), figure in report.figures.items() if group is None]
    caveats = [metric.caveat] if metric.caveat else []
    hidden = any(figure.hidden for figure in report.figures.values())
    if question.sensitive and question.group_by and not question.compared:
        # The same words whether a group is small or empty.
        if hidden or not set(question.group_by.values) <= set(report.groups):
            caveats.append(f"Some groups may be left out. {RULE}")
    elif hidden:
        caveats.append(f"Some figures are hidden. {RULE}")
    if len(periods) > 1 and report.partial_steps:
        caveats.append(f"A part of a {question.asked.trend} is not comparable with a whole one.")
    if not question.protected and (untyped := sum(figure.terms.get("untyped_exits", 0) for figure in totals)):
        caveats.append(f"Not counted: {count(untyped, 'exit')} with no recorded type.")
    sizes = [f.terms.get("headcount", 0) for (_, group), f in report.figures.items() if group != NOT_RECORDED]
    if metric.unit == "percent" and metric.timing == "period" and any(0 < size < _SMALL_BASE for size in sizes):
        caveats.append(f"In a group of under {_SMALL_BASE}, one person moves the rate a lot.")
    if not question.protected and (unknown := max((f.terms.get("without_fte", 0) for f in totals), default=0)):
        caveats.append(f"Not counted: {count(unknown, 'person', 'people')} with no recorded FTE or hours.")
    if metric.caveat_without and not question.dataset.holds(metric.caveat_without[0]):
        caveats.append(metric.caveat_without[1])
    meta = question.dataset.warehouse.meta
    return caveats + [meta[f"caveat_{need}"] for need in metric.needs if f"caveat_{need}" in meta]


def _coarsened(reports: Sequence[Report]) -> list[str]:
    """The table and its download hold bare numbers, so the note names them."""
    names: dict[float, dict[str, None]] = {}
    groups, windows = ({report.question.group.name for report in reports}, {r.question.window.words for r in reports})
    for report in reports:
        question = report.question
        for (position, group), figure in report.figures.items():
            if figure.coarse:
                parts = [
                    group and report.group_name(group),
                    question.group.name * (len(groups) > 1),
                    question.window.periods[position].label or question.window.words * (len(windows) > 1),
                ]
                first, *rest = list(filter(None, parts)) or [question.group.name]
                names.setdefault(figure.coarse, {})[first + "".join(f" ({part})" for part in rest)] = None
    return [
        f"To protect individuals, the average is rounded to the nearest {number(step)} for {_some(list(named))}."
        for step, named in sorted(names.items())
    ]


def _some(names: list[str]) -> str:
    return listed(names if len(names) <= _MOST_NAMED else [*names[:_MOST_NAMED], "the others marked “about”"])


def _steps(report: Report) -> dict[str, object]:
    steps: dict[str, object] = {}
    for position, period in enumerate(report.question.window.periods):
        for group in [None, *report.groups]:
            if (figure := report.figures.get((position, group))) and figure.value is not None:
                name = ", ".join(filter(None, [period.label, group and report.group_name(group)])) or "Overall"
                steps[name] = figure.terms | {"value": figure.value}
    return steps


def _explanation(report: Report, caveats: list[str], others: Sequence[Report]) -> Explanation:
    question, steps = report.question, _steps(report)
    metric = question.metric
    for other in others:
        side = f"{other.question.group.name}, {other.question.window.words}"
        steps |= {f"{side}: {name}": step for name, step in _steps(other).items()}
    only = steps.get("Overall") if len(steps) == 1 else None
    return Explanation(
        method=metric.name,
        version=str(metric.version),
        formula=f"{metric.formula} As arithmetic: {metric.value}",
        inputs={
            "filters": {dimension.name: list(values) for dimension, values in question.group.population.filters},
            "group_by": question.group_by.name if question.group_by else None,
            "sql_parameters": {name: str(value) for name, value in report.statement.parameters.items()},
        },
        intermediate=only if isinstance(only, dict) else steps,
        scope=question.group.scope_words,
        period=question.window.words,
        data_date=question.dataset.warehouse.data_date,
        caveats=caveats,
        sql=as_run(question.dataset.warehouse, report.statement.sql),
    )


def _people(report: Report) -> list[PersonRef]:
    question = report.question
    people = {question.group.leader.id: question.group.leader.ref} if question.group.leader else {}
    if question.group_by and question.group_by.names_leaders:
        name_of = question.dataset.warehouse.derived(Organisation).name_of
        people = {g: PersonRef(id=g, name=name_of(g)) for g in report.groups if g != NOT_RECORDED} | people
    return list(people.values())
