"""Renders the Jinja templates. Values are escaped unless they are `Markup`."""

import base64
import operator
from collections.abc import Iterable
from datetime import date
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader

from core import people_report, wording
from core.envelope import Attachment, Cell, Table
from web.views.answer import answer_body, answer_sections, section_of, unnamed_model
from web.views.chart import chart_view
from web.views.month import full_days
from web.views.prose import prose


def render(template: str, **values: Any) -> str:
    return _TEMPLATES.get_template(template).render(values)


def _day(when: date | str) -> str:
    return wording.day(date.fromisoformat(when[:10]) if isinstance(when, str) else when)


def _cell(value: Cell) -> str:
    if isinstance(value, float) or (isinstance(value, int) and abs(value) >= 10_000):  # a year takes no comma
        return wording.number(value, places=4)
    return "–" if value is None else str(value)


def _duration(milliseconds: float) -> str:
    return f"{milliseconds / 1000:.1f} s" if milliseconds >= 1000 else f"{max(milliseconds, 1):.0f} ms"


def _label(name: object) -> str:
    words = str(name).replace("_", " ")
    return words[:1].upper() + words[1:]


def _data_url(file: Attachment) -> str:
    """A data URL for a file that is not stored on the server, such as an import's report."""
    return "data:application/octet-stream;base64," + base64.b64encode(file.content.encode("utf-8-sig")).decode()


def _rows(items: Iterable[object], *attributes: str) -> list[list[object]]:
    return [[getattr(item, name) for name in attributes] for item in items]


def _records(table: Table | None) -> list[dict[str, Cell]]:
    return [dict(zip(table.columns, row, strict=True)) for row in table.rows] if table else []


_TEMPLATES = Environment(
    loader=FileSystemLoader(Path(__file__).parent.parent / "templates"),
    autoescape=True,
    auto_reload=False,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.filters.update(
    prose=prose,
    day=_day,
    cell=_cell,
    duration=_duration,
    label=_label,
    data_url=_data_url,
    rows=_rows,
    records=_records,
    number=wording.number,
    counted=wording.count,
    listed=wording.listed,
    until=wording.days_between,
)
_TEMPLATES.tests.update(holds=operator.contains)
_TEMPLATES.globals.update(
    PEOPLE_REPORT=people_report.MEDIA_TYPE,
    answer_body=answer_body,
    answer_sections=answer_sections,
    chart_view=chart_view,
    full_days=full_days,
    unnamed_model=unnamed_model,
    section_of=section_of,
)
