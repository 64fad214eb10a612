"""A people report as an Excel workbook. Strings are stored as text, so none is read as a formula."""

import io
import re
from collections.abc import Sequence

from openpyxl import Workbook
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.chart import BarChart, LineChart, Reference
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.worksheet import Worksheet

from core.envelope import Cell
from core.people_report import Exhibit, PeopleReport, ReportFigure
from core.wording import day

_LONGEST_SHEET_NAME = 31
_TABLE_ROW = 4  # under the title, a line about it and a gap


def workbook(report: PeopleReport) -> bytes:
    book = Workbook()
    book.remove(book.worksheets[0])
    book.properties.creator = "HR Desk"
    _summary(book, report)
    for exhibit in report.exhibits:
        _exhibit(book, exhibit)
    notes: list[Sequence[Cell]] = [*enumerate(report.notes, 1), *(("Left out", line) for line in report.left_out)]
    _sheet(book, "Notes", f"Scope: {report.scope}.", ["Note", "Text"], notes, [10, 110])
    about = f"Data as of {day(report.data_date)}."
    _sheet(book, "Definitions", about, ["Figure", "Definition"], list(report.definitions.items()), [30, 110])
    book.save(file := io.BytesIO())
    return file.getvalue()


def _summary(book: Workbook, report: PeopleReport) -> None:
    def cell(reading: ReportFigure) -> Cell:
        return reading.text or None if reading.value is None else reading.value

    rows = [
        [
            each.label,
            each.unit,
            *map(cell, (each.now, each.before, each.change)),
            " against ".join(filter(None, [each.now.period, each.before.period])),
            _numbers(each.notes),
        ]
        for each in report.headlines
    ]
    about = f"{report.period}, against {report.period_before}. Data as of {day(report.data_date)}."
    columns = ["Figure", "Unit", "This period", "Period before", "Change", "Other dates", "Notes"]
    title = f"{report.company}: people report for {report.group}"
    sheet = _sheet(book, "Summary", about, columns, rows, [30, 8, 16, 16, 16, 50, 12], title)
    for row, each in enumerate(report.headlines, _TABLE_ROW + 1):
        digits = "#,##0" + ("." + "0" * each.decimals if each.decimals else "")
        for column, shape in ((3, digits), (4, digits), (5, f"+{digits};-{digits};0")):
            sheet.cell(row, column).number_format = shape


def _exhibit(book: Workbook, exhibit: Exhibit) -> None:
    table, about = exhibit.table, exhibit.period + (f". See notes {_numbers(exhibit.notes)}." if exhibit.notes else "")
    sheet = _sheet(book, exhibit.title, about, table.columns, table.rows, [30] + [24] * (len(table.columns) - 1))
    last, width = _TABLE_ROW + len(table.rows), len(table.columns)
    chart = LineChart() if exhibit.chart.kind == "line" else BarChart()
    chart.add_data(Reference(sheet, 2, _TABLE_ROW, width, last), titles_from_data=True)
    chart.set_categories(Reference(sheet, 1, _TABLE_ROW + 1, 1, last))
    chart.x_axis.delete = chart.y_axis.delete = False  # Excel otherwise draws no axes
    chart.width, chart.height = 22, 10
    for series in chart.series:
        series.smooth = False
    sheet.add_chart(chart, f"{get_column_letter(width + 2)}{_TABLE_ROW}")


def _sheet(
    book: Workbook,
    name: str,
    about: str,
    columns: Sequence[str],
    rows: Sequence[Sequence[Cell]],
    widths: Sequence[int],
    title: str | None = None,
) -> Worksheet:
    sheet: Worksheet = book.create_sheet(re.sub(r"[^\w ]", " ", name)[:_LONGEST_SHEET_NAME])
    for position, row in enumerate([[title or name], [about], [], columns, *rows], 1):
        for column, value in enumerate(row, 1):
            cell = sheet.cell(position, column)
            cell.value = ILLEGAL_CHARACTERS_RE.sub(" ", value) if isinstance(value, str) else value
            if isinstance(value, str):
                cell.data_type, cell.quotePrefix = "s", True
            if position >= _TABLE_ROW:
                cell.alignment = Alignment(wrap_text=True, vertical="top")
    sheet["A1"].font = Font(bold=True, size=14)
    for heading in sheet[_TABLE_ROW][: len(columns)]:
        heading.font, heading.fill = Font(bold=True), PatternFill("solid", fgColor="E1F2EF")
    for column, width in enumerate(widths, 1):
        sheet.column_dimensions[get_column_letter(column)].width = width
    return sheet


def _numbers(notes: list[int]) -> str:
    return ", ".join(map(str, notes))
