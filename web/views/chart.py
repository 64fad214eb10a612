"""The geometry of a chart. Bars are horizontal, so that long labels and narrow screens both fit."""

import math
from dataclasses import dataclass, replace

from core.envelope import Cell, Chart, Table
from core.wording import number, with_currency

MOST_BARS = 40
MOST_SERIES = 16  # eight colours, and the same again in outline
MOST_AXIS_LABELS = 5


@dataclass(frozen=True)
class Bar:
    series: int
    start: float  # positions and lengths are percentages of the plot
    length: float
    text: str


@dataclass(frozen=True)
class Point:
    x: float
    y: float
    text: str


@dataclass(frozen=True)
class Bars:
    groups: list[tuple[str, list[Bar]]]
    left_out: int


@dataclass(frozen=True)
class Lines:
    runs: list[tuple[int, list[Point]]]  # a series breaks where a value is missing or hidden
    levels: list[tuple[float, str]]
    labels: list[tuple[float, str]]


@dataclass(frozen=True)
class ChartView:
    title: str
    series: list[str]
    bars: Bars | None = None
    lines: Lines | None = None
    series_left_out: int = 0


def chart_view(chart: Chart | None, table: Table | None) -> ChartView | None:
    if chart is None or table is None or chart.x not in table.columns:
        return None
    wanted = [name for name in chart.y if name in table.columns]
    series, rows = wanted[:MOST_SERIES], table.rows[: -1 if chart.total_row else None]
    labels = [str(row[table.columns.index(chart.x)]) for row in rows]
    values = [[_figure(row[table.columns.index(name)]) for name in series] for row in rows]
    known = [value for row in values for value in row if value is not None]
    if not known:
        return None
    view = ChartView(chart.title, series, series_left_out=len(wanted) - len(series))
    if chart.kind == "line" and len(labels) > 1:
        return replace(view, lines=_lines(labels, values, known, chart.unit))
    return replace(view, bars=_bars(labels, values, known, chart.unit))


def _figure(cell: Cell) -> float | None:
    return cell if isinstance(cell, int | float) and math.isfinite(cell) else None


def _with_unit(value: float, unit: str, short: bool = False) -> str:
    if unit in ("%", "percent"):
        return f"{number(value)}%"
    sign, digits = "-" * (value < 0), number(abs(value), 3)
    if short and abs(value) >= 1e6:  # the axis has no room for nine digits
        digits = f"{number(abs(value) / 1e6, 6)}M"
    if unit in ("$", "€", "£"):
        return f"{sign}{unit}{digits}"
    return sign + (with_currency(digits, unit) if unit.isupper() else digits)


def _bars(labels: list[str], values: list[list[float | None]], known: list[float], unit: str) -> Bars:
    low, high = min(0, *known), max(0, *known)
    scale = 100 / (high - low or 1)

    def bar(series: int, value: float | None) -> Bar:
        if value is None:
            return Bar(series, 0, 0, "not shown")
        return Bar(
            series, round((min(value, 0) - low) * scale, 2), round(abs(value) * scale, 2), _with_unit(value, unit)
        )

    groups = [(label, [bar(*item) for item in enumerate(row)]) for label, row in zip(labels, values, strict=True)]
    return Bars(groups[:MOST_BARS], max(0, len(groups) - MOST_BARS))


def _lines(labels: list[str], values: list[list[float | None]], known: list[float], unit: str) -> Lines:
    levels = _round_levels(min(known), max(known), all(value % 1 == 0 for value in known))

    def across(position: int) -> float:
        return round(100 * position / (len(labels) - 1), 2)

    def down(value: float) -> float:
        return round(100 * (levels[-1] - value) / (levels[-1] - levels[0]), 2)

    runs: list[tuple[int, list[Point]]] = []
    for series, column in enumerate(zip(*values, strict=True)):
        for position, value in enumerate(column):
            if value is None:
                continue
            if position == 0 or column[position - 1] is None:
                runs.append((series, []))
            runs[-1][1].append(Point(across(position), down(value), f"{labels[position]}: {_with_unit(value, unit)}"))
    every = math.ceil(len(labels) / MOST_AXIS_LABELS)
    names = [label.partition(" (")[0] for label in labels]  # a remark such as "(so far)" stays in the tooltip
    named = [(across(position), names[position]) for position in range(len(labels) - 1, -1, -every)]
    return Lines(runs, [(down(level), _with_unit(level, unit, short=True)) for level in levels], named)


def _round_levels(low: float, high: float, are_whole: bool) -> list[float]:
    """Grid lines at round numbers that enclose the values."""
    if low == high:
        high += 1
    rough = max((high - low) / 4, 1 if are_whole else 0)
    power = 10.0 ** math.floor(math.log10(rough))
    step = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= rough)
    return [step * count for count in range(math.floor(low / step), math.ceil(high / step) + 1)]
