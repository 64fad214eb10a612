"""Exports a people report as an HTML or Excel file."""

from pathlib import Path
from typing import Literal

from markupsafe import Markup

from core.people_report import PeopleReport
from web.views.render import render

Format = Literal["html", "xlsx"]
MEDIA_TYPES: dict[Format, str] = {
    "html": "text/html",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}
_STYLES = ("base.css", "chart.css", "people-report.css")


def report_file(report: PeopleReport, kind: Format) -> bytes:
    if kind == "xlsx":
        from web.views.workbook import workbook

        return workbook(report)
    folder = Path(__file__).parent.parent / "static"
    styles = Markup("\n".join((folder / name).read_text("utf-8") for name in _STYLES))
    return render("people-report/file.html", report=report, styles=styles).encode()
